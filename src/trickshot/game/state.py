"""The state of a game: the aim, the shots fired and the score."""

from collections import deque
from contextlib import suppress

from trickshot.core.answers import part1, part2
from trickshot.core.model import LIMIT, Target, UnboundedError, Velocity
from trickshot.core.shot import Shot, shoot
from trickshot.game.hints import Hints

RECENT = 8


class Game:
    """A hunt for the hits of one target."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.aim = Velocity(3 if target.right >= 0 else -3, 3)
        self.fired = 0
        self.recent: deque[Shot] = deque(maxlen=RECENT)
        self.tried: set[Velocity] = set()
        self.repeated = False
        self.found = 0
        self.best: int | None = None
        # An unbounded target has neither a total nor a highest hit.
        self.total: int | None = None
        self.highest: int | None = None
        self.hints = Hints(target)
        with suppress(UnboundedError):
            self.total, self.highest = part2(target), part1(target)

    def move(self, dx: int, dy: int) -> None:
        """Shift the aim, as far as the limit allows."""
        speeds = self.aim.vx + dx, self.aim.vy + dy
        self.aim = Velocity(*(min(max(speed, -LIMIT), LIMIT) for speed in speeds))

    def fire(self) -> Shot:
        """Shoot at the aim. A repeat counts as a shot fired, but not as another hit."""
        shot = shoot(self.aim, self.target)
        self.fired += 1
        self.recent.appendleft(shot)
        self.repeated = self.aim in self.tried
        self.tried.add(self.aim)
        if shot.hit and not self.repeated:
            self.found += 1
            self.best = max(shot.height, self.best or 0)
        return shot

    def hint(self) -> None:
        """Aim at a hit not yet found, near the present aim. There may be none left."""
        self.aim = self.hints.near(self.aim, self.tried) or self.aim
