"""The state of a game: the shots fired, and what they found."""

from contextlib import suppress

from trickshot.core.answers import part1, part2
from trickshot.core.model import Target, UnboundedError, Velocity
from trickshot.core.shot import Shot


class Game:
    """A hunt for the hits of one target."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.fired = 0
        self.tried: dict[Velocity, int | None] = {}
        """The step on which each shot hit, or None for a miss."""
        self.found = 0
        self.helped: set[Velocity] = set()
        """Those of the hits found that a hint or the preview had given away."""
        self.best: int | None = None
        # An unbounded target has neither a total nor a highest hit.
        self.total: int | None = None
        self.highest: int | None = None
        with suppress(UnboundedError):
            self.total, self.highest = part2(target), part1(target)

    def record(self, shot: Shot, helped: bool = False) -> bool:
        """Count a shot, and return whether it is new. A repeat is fired, but finds nothing."""
        self.fired += 1
        if shot.velocity in self.tried:
            return False
        self.tried[shot.velocity] = shot.steps if shot.hit else None
        if shot.hit:
            self.found += 1
            self.best = max(shot.height, self.best or 0)
            if helped:
                self.helped.add(shot.velocity)
        return True

    @property
    def is_over(self) -> bool:
        return self.found == self.total
