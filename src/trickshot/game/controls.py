"""What each key does: aiming, typing, firing and asking for help."""

from trickshot.core.formulas import clamp, speed_to_reach
from trickshot.core.model import LIMIT, InputError, Target, Velocity
from trickshot.core.parsing import parse_velocity
from trickshot.core.shot import Shot, shoot
from trickshot.game.hints import Hints
from trickshot.game.news import News
from trickshot.game.score import repeat_note
from trickshot.game.state import Game

WELCOME = "Find every velocity that hits, and the highest. The hits form blocks: fill in the map."
LONGEST_TYPED = 40


class Controls:
    """A game as one player sees it between two keys."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.hints = Hints(game.target)
        self.reporter = News(game)
        self.aim = first_aim(game.target)
        self.stride = 1
        self.typed = ""
        self.previewing = False
        self.given_away: set[Velocity] = set()
        self.shot: Shot | None = None
        """The last shot, until the aim moves on."""
        self.flown = 1.0
        """How much of that shot's flight has been shown. Its verdict waits until all has."""
        self.news = WELCOME

    def aim_at(self, aim: Velocity) -> None:
        self.aim = aim
        self.shot = None
        self.news = ""
        if self.previewing:
            self.given_away.add(aim)

    def move(self, dx: int, dy: int) -> None:
        """Shift the aim by a stride, as far as the limit allows."""
        vx = clamp(self.aim.vx + dx * self.stride, -LIMIT, LIMIT)
        vy = clamp(self.aim.vy + dy * self.stride, -LIMIT, LIMIT)
        self.typed = ""
        self.aim_at(Velocity(vx, vy))

    def scale_stride(self, up: bool) -> None:
        self.stride = min(self.stride * 10, LIMIT) if up else max(self.stride // 10, 1)

    def type(self, typed: str) -> None:
        """Change the typed text, which keeps every character. The aim follows it when it can."""
        self.typed = typed if len(typed) <= LONGEST_TYPED else f"{typed[:LONGEST_TYPED]}?"
        self.aim_as_typed()

    def aim_as_typed(self) -> str:
        """Aim at the typed velocity, or say why not."""
        try:
            self.aim_at(parse_velocity(self.typed))
        except InputError as error:
            return f"{error}."
        return ""

    def fire(self) -> None:
        """Launch the probe, unless what is typed is no velocity."""
        complaint = self.aim_as_typed() if self.typed else ""
        self.typed = ""
        self.news = complaint
        if complaint:
            self.shot = None
        else:
            self.shot = shoot(self.aim, self.game.target)
            self.flown = 0.0

    def fly(self, share: float) -> None:
        """Show this much of a flight in progress. At 1 the probe lands, and only then scores."""
        if self.shot and self.flown < 1:
            self.flown = min(share, 1)
            if self.flown == 1:
                self.news = self.score_shot(self.shot)

    def score_shot(self, shot: Shot) -> str:
        if not self.game.record(shot, helped=shot.velocity in self.given_away):
            return repeat_note(shot)
        return self.reporter.of_new_hit(shot) if shot.hit else ""

    def hint(self) -> None:
        self.typed = ""
        if self.game.is_over:
            self.news = "No hit is left to find."
        else:
            self.aim_at(self.hints.near(self.aim, self.game.tried))
            self.given_away.add(self.aim)
            self.news = "This one hits. Press Enter, or try beside it for a hit of your own."

    def toggle_preview(self) -> None:
        self.previewing = not self.previewing
        self.aim_at(self.aim)
        self.news = "Hits that the preview shows count as helped." if self.previewing else ""


def first_aim(target: Target) -> Velocity:
    """A gentle shot that just fails to reach the target, so that hits are a key or two away."""
    left, right, bottom, _ = target
    if left > 0:
        vx = speed_to_reach(left) - 1
    elif right < 0:
        vx = 1 - speed_to_reach(-right)
    else:
        vx = 0
    return Velocity(vx, speed_to_reach(bottom) if bottom > 0 else 2)
