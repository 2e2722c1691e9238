"""The rules in closed form, in integers alone.

After n steps, y = n*vy - triangle(n - 1), and x is the same until it comes to rest. Given any
two of speed, step and place, this module finds the third.

A probe is *over* the target when its x is in range, and *level* with it when its y is. A *column*
is all the velocities with one vx, and a *row* all those with one vy.
"""

from math import isqrt

from trickshot.core.model import LIMIT, Target, UnboundedError

FOREVER = 10 * LIMIT
"""A step later than the end of any flight."""


def triangle(n: int) -> int:
    """1 + 2 + ... + n: how far a speed of n carries."""
    return n * (n + 1) // 2


def speed_to_reach(distance: int) -> int:
    """The least speed that carries `distance` or more."""
    return (isqrt(8 * distance - 1) + 1) // 2 if distance > 0 else 0


# Where is the probe?


def y_after(vy: int, step: int) -> int:
    return step * (2 * vy + 1 - step) // 2


def x_after(vx: int, step: int) -> int:
    return y_after(vx, min(step, vx)) if vx >= 0 else -x_after(-vx, step)


def height(vy: int, step: int) -> int:
    """The highest y from the launch to this step."""
    return y_after(vy, min(step, vy)) if vy > 0 else 0


# Which speeds are there on a given step?


def least_vy(y: int, step: int) -> int:
    """The least vy that is at `y` or higher on this step."""
    return (y - 1 + triangle(step)) // step


def least_vx(x: int, step: int) -> int:
    """The least vx that is at `x` or further right on this step."""
    if x <= 0:
        return 1 - least_vx(1 - x, step)
    vx = least_vy(x, step)
    return vx if vx > step else speed_to_reach(x)


def columns(target: Target, step: int) -> tuple[int, int]:
    """The start and stop of the vx that are over the target on this step."""
    return least_vx(target.left, step), least_vx(target.right + 1, step)


def resting_columns(target: Target) -> range:
    """The vx that come to rest over the target."""
    return range(*columns(target, FOREVER))


def require_bounded(target: Target) -> None:
    """Raise UnboundedError if infinitely many shots hit."""
    if target.bottom <= 0 <= target.top and (resting := resting_columns(target)):
        vx = min(max(0, resting[0]), resting[-1])
        raise UnboundedError(
            f"the answer is unbounded: vx={vx} comes to rest at x={x_after(vx, FOREVER)}, over "
            "the target, and every upward shot falls back through y=0, which is level with it"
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
    return tuple(run for start, stop in runs if (run := range(max(1, start), stop)))
