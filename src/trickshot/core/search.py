"""The literal search: simulate every velocity that could hit. This is the specification."""

from itertools import product
from math import isqrt

from trickshot.core.formulas import require_bounded
from trickshot.core.model import Target, Velocity, as_target
from trickshot.core.physics import launch, simulate


def reachable_vxs(target: Target) -> range:
    """The vx outside which step 1 is past the target for good."""
    return range(min(target.left, 0), max(target.right, 0) + 1)


def bounds(target: Target) -> tuple[range, range]:
    """The vx and the vy outside which nothing hits."""
    require_bounded(target)
    left, right, bottom, top = target
    # Any lower, and step 1 is below the target and falling.
    lowest = min(bottom, 0)
    if top < 0:
        # Any higher, and the shot comes back to y=0 and clears the target in its next step.
        highest = -bottom - 1
    elif bottom > 0:
        # Any higher, and it clears the target on step 1, and again in its last step down to y=0.
        highest = top
    else:
        # Nothing rests over this target, so x is still moving at a hit, which limits the steps.
        # Any higher, and the shot is above the target on all of them.
        highest = top + isqrt(2 * max(-left, right))
    return reachable_vxs(target), range(lowest, highest + 1)


def search(target: Target) -> dict[Velocity, int]:
    """Every velocity that hits, with its height."""
    target = as_target(target)
    velocities = map(Velocity._make, product(*bounds(target)))
    heights = ((velocity, simulate(launch(velocity), target)) for velocity in velocities)
    return {velocity: height for velocity, height in heights if height is not None}
