"""The number of hits, in O(sqrt N) time and constant memory, without finding any of them.

Let every probe fly on through the target, and call each unbroken stay inside it a *visit*. Then

    hits = visits that begin on an early step - second visits among those + lobs that hit

For x=20..30, y=-10..-5 that is 98 - 0 + 14. Only a target that reaches above the launcher can be
visited twice: once on the way up, and once on the way down.

These loops run for a million steps, so they compare where `min` and `max` would cost double.
"""

from collections.abc import Iterator
from itertools import pairwise, tee

from trickshot.core.formulas import (
    inside,
    least_vxs,
    least_vys,
    resting_columns,
    speed_to_reach,
    steps_above,
    y_after,
)
from trickshot.core.model import Target
from trickshot.core.timeline import early_steps, lowest_lob


def count_hits(target: Target) -> int:
    """The number of velocities that hit a bounded target."""
    left, right, bottom, top = target
    if right < 0:
        target = Target(-right, -left, bottom, top)  # The mirror image has as many.
    return early_visits(target) - second_visits(target) + lob_hits(target)


def early_visits(target: Target) -> int:
    """The sum over the early steps of the probes inside, less those that were a step before."""
    visits = old_vx_start = old_vy_start = old_vy_stop = 0
    for vx_start, vx_stop, vy_start, vy_stop in inside(target, early_steps(target)):
        visits += (vx_stop - vx_start) * (vy_stop - vy_start)
        # The two steps' rectangles overlap in the probes that stayed. `vx_stop` never grows.
        if old_vx_start < vx_stop and old_vy_start < vy_stop and vy_start < old_vy_stop:
            width = vx_stop - (vx_start if vx_start > old_vx_start else old_vx_start)
            start = vy_start if vy_start > old_vy_start else old_vy_start
            stop = vy_stop if vy_stop < old_vy_stop else old_vy_stop
            visits -= width * (stop - start)
        old_vx_start, old_vy_start, old_vy_stop = vx_start, vy_start, vy_stop
    return visits


def second_visits(target: Target) -> int:
    """How many shots visit the target twice within the early steps: on the way up, and down.

    For x=4..30, y=2..3, only vy=3 is level twice by then, on steps 1 and 6. Columns 4..30 are over
    the target on the first and 3..7 on the second. They share 4..7, so the result is 4.
    """
    # As steps pass, columns join at the slow end and leave at the fast end. So the shared ones
    # start where those of the way up do, and stop where those of the way down do. Where the target
    # spans x=0, all are over it from step 1 and leave at both ends, so the way down decides both.
    for_starts, for_stops = tee(early_returns(target))
    starts = least_vxs(target.left, (up if target.left > 0 else down for up, down in for_starts))
    stops = least_vxs(target.right + 1, (down for _, down in for_stops))
    return sum(stop - start for start, stop in zip(starts, stops, strict=True) if start < stop)


def early_returns(target: Target) -> Iterator[tuple[int, int]]:
    """For each row that is level twice and is no lob, its last step up and its first step down."""
    _, _, bottom, top = target
    # Any slower never clears the top edge. Any faster is above it from step 1.
    for vy in range(speed_to_reach(top + 1), min(top + 1, lowest_lob(target))):
        above = steps_above(vy, top + 1)
        if y_after(vy, above.stop) >= bottom:
            yield above.start - 1, above.stop


def lob_hits(target: Target) -> int:
    """How many shots first hit after the early steps. By then only the resting columns are left."""
    resting = resting_columns(target)
    if not resting:
        return 0
    if target.top < 0:
        return len(resting) * sum(lobs_by_step(target))
    # A lob passes through a target above on its way up too. Columns that were there have hit.
    if target.left <= 0:
        return 0  # All are there from step 1.
    arrived = least_vxs(target.left, early_steps(target))
    start, stop = resting.start, resting.stop
    return sum(
        lobs * ((slowest if slowest < stop else stop) - start)
        for lobs, slowest in zip(lobs_by_step(target), arrived, strict=False)
        if lobs
    )


def lobs_by_step(target: Target) -> Iterator[int]:
    """For early steps 1, 2, ..., how many rows of lobs land as the mirror image of that step.

    An arc is symmetric. Below the launcher, vy comes back to y=0 and then flies as -vy - 1 does
    from the launch. Above it, a row falls into the target at the y where it rose out.

    In the example, step 1 is level for vy=-10..-5, which the lobs 4..9 mirror. Step 2 is level for
    -4..-2, mirrored by 1..3, of which only 3 is a lob. So the result is 6, 1.
    """
    steps, lowest = early_steps(target), lowest_lob(target)
    starts, stops = least_vys(target.bottom, steps), least_vys(target.top + 1, steps)
    if target.top < 0:
        starts, stops = (-stop for stop in stops), (-start for start in starts)
    for start, (stop, next_stop) in zip(starts, pairwise(stops), strict=False):
        if stop <= lowest:
            break
        start = start if start > next_stop else next_stop  # A row counts on its last level step.
        yield stop - (start if start > lowest else lowest)
