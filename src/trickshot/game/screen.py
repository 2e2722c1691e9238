"""The full screen: the score, the flight and its verdict beside the map, and the keys."""

from functools import lru_cache, partial
from itertools import zip_longest
from textwrap import wrap

from trickshot.core.formulas import clamp
from trickshot.core.shot import Shot, shoot
from trickshot.game.camera import Camera
from trickshot.game.controls import Controls
from trickshot.game.score import score
from trickshot.game.velocity_map import VelocityMap
from trickshot.views.grid import Line, length
from trickshot.views.verdict import verdict, verdict_colour

KEYS = "arrows or 7,2 aim | Enter fire | h hint | p preview | [ ] stride {} | q quit"
MAP_FROM = 56
"""The narrowest terminal that has room for the map."""
FLIGHT_FROM = 8
"""The fewest rows in which a flight can be drawn."""


class Screen:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.map = VelocityMap(controls.game)
        self.camera = lru_cache(1)(partial(Camera, controls.game.target))

    def render(self, width: int, height: int) -> list[Line]:
        """Every row of the screen, none wider than it."""
        rows = max(height - 2, 3)
        map_width = width * 7 // 16 if width >= MAP_FROM else 0
        left_width = width - map_width - 2 if map_width else width
        left = self.flight_column(left_width, rows)
        right = self.map.draw(self.controls.aim, map_width, rows) if map_width else []
        body = [
            fitted(flight, left_width) + fitted([("", "  "), *velocities], width - left_width)
            for flight, velocities in zip_longest(left, right, fillvalue=[("", "")])
        ]
        top = fitted([("bold", score(self.controls.game))], width)
        keys = fitted([("reverse", KEYS.format(self.controls.stride).ljust(width))], width)
        return [top, *body, keys][-height:]

    def flight_column(self, width: int, height: int) -> list[Line]:
        """The target, the flight, the words about it and the aim, each always in the same rows."""
        controls = self.controls
        target = controls.game.target
        shot, share = controls.shot, controls.flown
        if controls.previewing and not shot:
            shot, share = shoot(controls.aim, target), 1
        word_rows = clamp(height - 12, 2, 4) + len(str(target)) // width
        flight_rows = height - word_rows - 2
        picture: list[Line] = []
        if flight_rows >= FLIGHT_FROM and width >= 20:
            camera = self.camera(width, flight_rows)
            picture = camera.flight(shot, share) if shot else camera.sight(controls.aim)
        word_rows = height - len(picture) - 2
        aim = f"{ascii(controls.typed)[1:-1]}_" if controls.typed else controls.aim
        preview = "  (preview on)" if controls.previewing else ""
        return [
            [("", f"Target {target}")],
            *picture,
            *words(shot if share == 1 else None, controls.news, width, word_rows),
            [("bold", f"Aim: {aim}"), ("", preview)],
        ]


def words(shot: Shot | None, news: str, width: int, rows: int) -> list[Line]:
    """The verdict and the news in exactly so many rows. If they need more, the verdict is cut."""
    lines = partial(wrap, width=max(width, 10), placeholder="...", break_on_hyphens=False)
    news_rows = rows - 1 if shot else rows
    said = [[("bold", line)] for line in lines(news, max_lines=max(news_rows, 1))]
    room = rows - len(said)
    if shot and room > 0:
        colour = verdict_colour(shot.hit)
        said = [[(colour, line)] for line in lines(verdict(shot), max_lines=room)] + said
    return said + [[] for _ in range(rows - len(said))]


def fitted(line: Line, width: int) -> Line:
    """The line, padded or cut to exactly this width. A cut shows, so that no number misleads."""
    spare = width - length(line)
    if spare >= 0:
        return [*line, ("", " " * spare)]
    kept = []
    room = max(width - len("..."), 0)
    for style, text in line:
        kept.append((style, text[:room]))
        room -= len(text[:room])
    return [*kept, ("", "..."[:width])]
