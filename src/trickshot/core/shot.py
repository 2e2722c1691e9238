"""One shot in closed form: it hits where its steps over the target meet its steps level with it."""

from dataclasses import dataclass

from trickshot.core import formulas
from trickshot.core.formulas import (
    FOREVER,
    overlap,
    steps_above,
    steps_level,
    steps_over,
    x_after,
    y_after,
)
from trickshot.core.model import (
    InputError,
    Integers,
    Position,
    Target,
    Velocity,
    as_int,
    as_pair,
    as_target,
)


@dataclass(frozen=True)
class Shot:
    """A flight up to its hit, or up to the first step that leaves it `beyond` the target."""

    velocity: Velocity
    target: Target
    hit: bool
    steps: int
    over: range
    level: tuple[range, ...]

    def __repr__(self) -> str:
        names = "velocity", "hit", "steps", "end", "height"
        return f"Shot({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    def position(self, step: int) -> Position:
        """Where the probe is after this many steps, whatever is in its way."""
        step = as_int(step)
        if step < 0:
            raise InputError("a flight starts on step 0")
        return Position(x_after(self.velocity.vx, step), y_after(self.velocity.vy, step))

    @property
    def end(self) -> Position:
        return self.position(self.steps)

    @property
    def height(self) -> int:
        return formulas.height(self.velocity.vy, self.steps)


def shoot(velocity: Integers, target: Target) -> Shot:
    """What becomes of this velocity, in the same few operations at any size."""
    vx, vy = as_pair(velocity)
    velocity = Velocity(vx, vy)
    target = as_target(target)
    over = steps_over(vx, target.left, target.right)
    level = steps_level(vy, target.bottom, target.top)
    for run in level:
        if inside := overlap(run, over):
            return Shot(velocity, target, True, inside.start, over, level)
    steps = min(step_beyond_x(vx, over), step_beyond_y(vy, target.bottom))
    return Shot(velocity, target, False, steps, over, level)


def step_beyond_x(vx: int, over: range) -> int:
    """The first step past the target, or at rest short of it."""
    return max(1, abs(vx)) if over.start == FOREVER else over.stop


def step_beyond_y(vy: int, bottom: int) -> int:
    """The first step below the target and no longer rising."""
    return max(1, vy, steps_above(vy, bottom).stop)
