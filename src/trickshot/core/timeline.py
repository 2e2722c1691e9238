"""Which steps matter. A flight may last 2N steps, but only the first sqrt(2N) need a look.

These are the *early* steps. After them, a probe can be over the target only at rest, and can
become level with it only by falling from above. A shot that is still above the target when the
early steps end is a *lob*. For x=20..30, y=-10..-5, they are steps 1 to 8, and the lobs have vy
from 3 up.
"""

from collections.abc import Iterator, Sequence

from trickshot.core.formulas import FOREVER, farthest_edge, inside, least_vys, speed_to_reach
from trickshot.core.model import Target


def early_steps(target: Target) -> range:
    """The steps that it takes for any speed to pass the target's farthest edge, or to run out."""
    all_settled = speed_to_reach(farthest_edge(target) + 1)
    return range(1, min(all_settled, last_level_step(target)) + 1)


def last_level_step(target: Target) -> int:
    """The last step on which any row is level with the target.

    Below the launcher, that row is the one that drops from y=0 to the bottom edge in one step.
    Above it, it is the one that drops from the top edge to y=0. Any faster row jumps the target.
    """
    _, _, bottom, top = target
    return FOREVER if bottom <= 0 <= top else 2 * max(-bottom, top)


def lowest_lob(target: Target) -> int:
    """The least vy that is above the target when the early steps end."""
    return next(least_vys(target.top + 1, early_steps(target)[-1:]))


def busy_steps(target: Target, steps: Sequence[int]) -> Iterator[int]:
    """Those of the steps on which some probe is inside the target."""
    rectangles = zip(steps, inside(target, steps), strict=True)
    for step, (vx_start, vx_stop, vy_start, vy_stop) in rectangles:
        if vx_start < vx_stop and vy_start < vy_stop:
            yield step
