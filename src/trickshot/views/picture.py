"""A shot in the puzzle's notation, in time that follows the picture's size and not the flight's.

Each axis is a list of *cuts*: cell i holds the coordinates from cuts[i] up to cuts[i + 1].
"""

from bisect import bisect_right
from collections.abc import Iterator

from trickshot.core.formulas import FOREVER, steps_level, steps_over
from trickshot.core.model import LAUNCHER, Box, Position
from trickshot.core.shot import Shot
from trickshot.views.verdict import verdict

LARGEST_SIDE = 1000
"""The most rows or columns to draw, whatever size the terminal claims."""
FEWEST_ROWS = 7
"""Enough for the most cuts that keep launcher, target and end apart."""
CLOSE_UP_ROWS = range(5, 16)
CLOSE_UP_WIDTH = 61


def shot_lines(shot: Shot, width: int, height: int) -> list[str]:
    """The picture and then the verdict, within `height` rows if the terminal allows."""
    text = [verdict(shot)]
    return picture(shot, width, height - rows_taken(text, width)) + text


def picture(shot: Shot, width: int, height: int) -> list[str]:
    """The lines of the flight: unscaled if they fit, or else scaled and with a close-up."""
    target, end = shot.target, shot.end
    box = Box(
        min(0, target.left, end.x),
        max(0, target.right, end.x),
        min(0, target.bottom, end.y),
        max(shot.height, target.top),
    )
    if box.right - box.left < width and box.top - box.bottom < height:
        return draw_unscaled(shot, box)
    close = close_up(shot, box, width, height // 3)
    # The note's length depends on the scale, and the scale on the room that the note leaves.
    longest_note = scale_note(box, 1, 1)
    height -= rows_taken([longest_note, *close], width)
    if close and height < FEWEST_ROWS:
        close, height = [], height + rows_taken(close, width)
    xs = cuts(box.left, box.right, width, target.left, target.right, end.x)
    ys = cuts(box.bottom, box.top, height, target.bottom, target.top, end.y)
    return [*draw(shot, xs, ys), scale_note(box, len(xs) - 1, len(ys) - 1), *close]


def rows_taken(lines: list[str], width: int) -> int:
    """The rows that these lines fill on a terminal that wraps them."""
    return sum(max(1, -(-len(line) // width)) for line in lines)


def scale_note(box: Box, width: int, height: int) -> str:
    def scale(units: int, cells: int) -> str:
        return f"{units / cells:.2g}" if units < 10 * cells else f"{units // cells:,}"

    wide, high = scale(box.right - box.left + 1, width), scale(box.top - box.bottom + 1, height)
    return f"Scaled to fit: a character is about {wide} wide and {high} high."


def cuts(first: int, last: int, cells: int, low: int, high: int, end: int) -> list[int]:
    """Even cuts, and more to keep the launcher, the target `low..high` and the `end` apart."""
    units = last - first + 1
    if units <= cells:
        return list(range(first, last + 2))
    marks = {low, high + 1}
    if end:
        marks.add(1 if end > 0 else 0)
    for inside in {0, end}:
        if low <= inside <= high:  # Its own cell, so that it cannot hide the whole target.
            marks |= {inside, inside + 1}
    even = max(1, cells - len(marks - {first, last + 1}))
    return sorted(marks.union(first + units * cell // even for cell in range(even + 1)))


def close_up(shot: Shot, box: Box, width: int, height: int) -> list[str]:
    """A heading and the unscaled part of the box where the probe comes nearest the target."""
    if height < CLOSE_UP_ROWS.start:
        return []
    step = nearest_step(shot)
    position = shot.position(step)
    dx, dy = offset(position, shot.target)
    window = Box(
        *frame(position.x, dx, min(width, CLOSE_UP_WIDTH), box.left, box.right),
        *frame(position.y, dy, min(height, CLOSE_UP_ROWS[-1]), box.bottom, box.top),
    )
    sides = [f"{abs(dx)} {'left' if dx < 0 else 'right'} of"] if dx else []
    sides += [f"{abs(dy)} {'below' if dy < 0 else 'above'}"] if dy else []
    where = " and ".join(sides) or "in"
    heading = f"Close-up, unscaled: step {step} is at {position}, {where} the target."
    return [heading, *draw_unscaled(shot, window)]


def nearest_step(shot: Shot) -> int:
    """The step nearest the target, of those on which the probe passes one of its edges."""
    edges = [edge for run in (shot.over, *shot.level) for edge in (run.start, run.stop)]
    steps = {step for edge in (*edges, shot.steps) for step in (edge - 1, edge)}
    return min(
        (step for step in sorted(steps | {shot.velocity.vy}) if 1 <= step <= shot.steps),
        key=lambda step: sum(map(abs, offset(shot.position(step), shot.target))),
    )


def offset(position: Position, box: Box) -> tuple[int, int]:
    """How far the position is right of and above the nearest point of the box."""
    x, y = position
    return x - min(max(x, box.left), box.right), y - min(max(y, box.bottom), box.top)


def frame(at: int, gap: int, cells: int, first: int, last: int) -> tuple[int, int]:
    """The ends of a window in first..last that shows `at`, and `at - gap` too if it can."""
    start = min(max(at - gap // 2 - cells // 2, at - cells + 1), at)
    start = max(min(start, last - cells + 1), first)
    return start, min(start + cells - 1, last)


def draw_unscaled(shot: Shot, box: Box) -> list[str]:
    return draw(shot, [*range(box.left, box.right + 2)], [*range(box.bottom, box.top + 2)])


def draw(shot: Shot, xs: list[int], ys: list[int]) -> list[str]:
    """The rows of the cells, top first."""
    left, right, bottom, top = shot.target
    sky = ["."] * (len(xs) - 1)
    level = ["T" if left <= x <= right else "." for x in xs[:-1]]
    grid = [(level if bottom <= y <= top else sky).copy() for y in ys[:-1]]
    for mark, positions in ("#", path(shot, xs, ys)), ("S", [LAUNCHER]):
        for x, y in positions:
            if xs[0] <= x < xs[-1] and ys[0] <= y < ys[-1]:
                grid[bisect_right(ys, y) - 1][bisect_right(xs, x) - 1] = mark
    return ["".join(row) for row in reversed(grid)]


def path(shot: Shot, xs: list[int], ys: list[int]) -> Iterator[Position]:
    """A position in each cell that the probe visits, skipping to the step on which it leaves."""
    vx, vy = shot.velocity
    step = next_column = next_row = 1
    while step <= shot.steps:
        x, y = position = shot.position(step)
        yield position
        if step == next_column:
            next_column = steps_over(vx, *cell(xs, x)).stop
        if step == next_row:
            next_row = next(run.stop for run in steps_level(vy, *cell(ys, y)) if step in run)
        step = min(next_column, next_row)


def cell(cuts: list[int], at: int) -> tuple[int, int]:
    """The ends of the cell that holds `at`. All that is off one side counts as one cell."""
    index = bisect_right(cuts, at)
    far = FOREVER**2
    return cuts[index - 1] if index else -far, cuts[index] - 1 if index < len(cuts) else far
