"""The state of a game: the aim, the shots fired and the score."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from trickshot.core.answers import part1, part2
from trickshot.core.formulas import resting_columns
from trickshot.core.model import LIMIT, Target, UnboundedError, Velocity
from trickshot.core.rectangles import Rectangle, rectangles
from trickshot.core.shot import Shot, shoot

RECENT = 8
HINTS = 128
"""How many rectangles are kept for hints: few enough to search on a key press."""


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
        self.hints = list(islice(rectangles(target), HINTS))
        try:
            self.total, self.highest = part2(target), part1(target)
        except UnboundedError:
            resting = resting_columns(target)
            # Any lob hits if it stays up until its column is at rest.
            lowest = max(-resting.start, resting.stop)
            self.hints.append((resting.start, resting.stop, lowest, LIMIT, 1, 2))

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
        if self.found == self.total:
            return
        vx, vy = self.aim

        def distance(rectangle: Rectangle) -> int:
            hit = nearest(vx, vy, rectangle)
            return abs(hit.vx - vx) + abs(hit.vy - vy)

        candidates = chain(sorted(self.hints, key=distance), rectangles(self.target))
        hits = (hit for rectangle in candidates for hit in nearest_first(vx, vy, rectangle))
        self.aim = next(hit for hit in hits if hit not in self.tried)


def nearest(vx: int, vy: int, rectangle: Rectangle) -> Velocity:
    near, far, low, high, _, _ = rectangle
    return Velocity(min(max(vx, near), far - 1), min(max(vy, low), high - 1))


def nearest_first(vx: int, vy: int, rectangle: Rectangle) -> Iterator[Velocity]:
    """The velocity of the rectangle that is nearest to vx,vy, and then all of them."""
    yield nearest(vx, vy, rectangle)
    near, far, low, high, _, _ = rectangle
    yield from (Velocity(vx, vy) for vx in range(near, far) for vy in range(low, high))
