"""The rules in closed form, in integers alone.

After n steps, y = n*vy - n*(n-1)/2, and x is the same until it comes to rest. Given any two of
speed, step and position, this module finds the third.

A probe is *over* the target when its x is in range, and *level* with it when its y is. A *column*
is all the velocities with one vx, and a *row* all those with one vy.

A target's edges are included, as in the puzzle. Any run of speeds or of steps is a `range`, or a
start and a stop that mean what they do in one.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import isqrt

from trickshot.core.model import LIMIT, Pair, Target, UnboundedError

FOREVER = 10 * LIMIT
"""A step later than the end of any flight."""


def triangle(n: int) -> int:
    """1 + 2 + ... + n: how far a speed of n carries."""
    return n * (n + 1) // 2


def speed_to_reach(distance: int) -> int:
    """The least speed that carries `distance` or more. It takes as many steps to run out."""
    return (isqrt(8 * distance - 1) + 1) // 2 if distance > 0 else 0


def overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def clamp(value: int, lowest: int, highest: int) -> int:
    """The number in lowest..highest that is nearest the value."""
    return min(max(value, lowest), highest)


def farthest_edge(target: Target) -> int:
    """How far the target reaches from the launcher, along either axis."""
    return max(map(abs, target))


# Where is the probe?


def y_after(vy: int, step: int) -> int:
    return step * (2 * vy + 1 - step) // 2


def x_after(vx: int, step: int) -> int:
    return y_after(vx, min(step, vx)) if vx >= 0 else -x_after(-vx, step)


def velocity_after(vx: int, vy: int, step: int) -> Pair:
    """The velocity once this step's drag and gravity have acted."""
    drag = clamp(vx, -step, step)
    return vx - drag, vy - step


def height(vy: int, step: int) -> int:
    """The highest y from the launch to this step."""
    return y_after(vy, min(step, vy)) if vy > 0 else 0


# Which speeds are there on given steps?


def least_vys(y: int, steps: Iterable[int]) -> Iterator[int]:
    """For each step, the least vy that is at `y` or higher on it: `y_after`, solved for vy.

    That is ceil((y + triangle(step - 1)) / step). This form of it multiplies nothing in the loop.
    """
    minus_2y = -2 * y  # Dividing the negative makes `//` round the other way.
    return ((step - minus_2y // step) // 2 for step in steps)


def least_vxs(x: int, steps: Iterable[int]) -> Iterator[int]:
    """For each step, the least vx that is at `x` or further right on it."""
    if x <= 0:
        return (1 - vx for vx in least_vxs(1 - x, steps))  # The mirror image.
    rest = speed_to_reach(x)  # The slowest probe to get there stops on this step.
    return least_vys(x, (step if step < rest else rest for step in steps))


def rows(target: Target, steps: Sequence[int]) -> Iterator[range]:
    """For each step, the vy that are level with the target."""
    return map(range, least_vys(target.bottom, steps), least_vys(target.top + 1, steps))


def columns(target: Target, steps: Sequence[int]) -> Iterator[range]:
    """For each step, the vx that are over the target."""
    return map(range, least_vxs(target.left, steps), least_vxs(target.right + 1, steps))


def inside(target: Target, steps: Sequence[int]) -> Iterator[tuple[int, int, int, int]]:
    """For each step, the start and stop of `columns` and then of `rows`, at half their cost."""
    xs = least_vxs(target.left, steps), least_vxs(target.right + 1, steps)
    ys = least_vys(target.bottom, steps), least_vys(target.top + 1, steps)
    return zip(*xs, *ys, strict=True)


def resting_columns(target: Target) -> range:
    """The vx that come to rest over the target."""
    return next(columns(target, [FOREVER]))


def require_bounded(target: Target) -> None:
    """Raise UnboundedError if infinitely many shots hit."""
    if target.bottom <= 0 <= target.top and (resting := resting_columns(target)):
        vx = clamp(0, resting[0], resting[-1])
        raise UnboundedError(
            f"the answer is unbounded: vx={vx} comes to rest at x={x_after(vx, FOREVER)}, in the "
            "target's x range, and every upward shot falls back through y=0, in its y range"
        )


# On which steps is a given speed there?


def steps_above(vy: int, y: int) -> range:
    """The steps at `y` or higher, counting those of the same parabola before the launch."""
    middle = 2 * vy + 1
    discriminant = middle * middle - 8 * y
    if discriminant < 0:
        return range(0)
    spread = isqrt(discriminant)
    return range((middle - spread + 1) // 2, (middle + spread) // 2 + 1)


def steps_over(vx: int, left: int, right: int) -> range:
    """The one run of steps on which x is in range. It stops at FOREVER if x rests there."""
    if vx < 0:
        return steps_over(-vx, -right, -left)
    arrived, passed = steps_above(vx, left), steps_above(vx, right + 1)
    return range(
        max(1, arrived.start) if arrived else FOREVER,
        max(1, passed.start) if passed else FOREVER,
    )


def steps_level(vy: int, bottom: int, top: int) -> tuple[range, ...]:
    """The runs of steps on which y is in range: none, one, or one up and one down."""
    reached, cleared = steps_above(vy, bottom), steps_above(vy, top + 1)
    runs = [(reached.start, reached.stop)]
    if cleared:
        runs = [(reached.start, cleared.start), (cleared.stop, reached.stop)]
    after_launch = (range(max(1, start), stop) for start, stop in runs)
    return tuple(run for run in after_launch if run)
