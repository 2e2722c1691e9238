"""All the hits, as O(sqrt N) disjoint rectangles of velocities, in constant memory.

Step n hits with a rectangle: the columns over the target times the rows level with it. For
x=20..30, y=-10..-5:

    step 1    vx 20..30    vy -10..-5
    step 2    vx 11..15    vy  -4..-2
    step 3    vx  8..11    vy  -2..-1

11,-2 is inside on steps 2 and 3, but its flight ends on the first. A column is over the target
for one unbroken run of steps, so a row's first hits are the columns that have arrived since the
row was last level. Once the columns are at rest only lobs are left. They land after up to 2N
steps, but an arc is symmetric, so each mirrors one of the first O(sqrt N).
"""

from collections.abc import Iterator

from trickshot.core.formulas import (
    FOREVER,
    columns,
    least_vx,
    least_vy,
    resting_columns,
    speed_to_reach,
)
from trickshot.core.model import Target

Rectangle = tuple[int, int, int, int, int, int]
"""(near, far, low, high, step, lag): `range(near, far)` of vx by `range(low, high)` of vy.

Row vy first hits on `step + lag * vy`. Only lobs have a lag: 2 steps, one up and one down.
These are bare tuples because there can be millions.
"""


def rectangles(target: Target) -> Iterator[Rectangle]:
    """Every hit, in exactly one rectangle; of an unbounded target, only the early ones."""
    if target.right >= 0:
        return first_hits(target)
    return (
        (1 - far, 1 - near, low, high, step, lag)
        for near, far, low, high, step, lag in first_hits(rightward(target))
    )


def rightward(target: Target) -> Target:
    """The target or its mirror image, whichever is not wholly left of the launcher."""
    left, right, bottom, top = target
    return Target(-right, -left, bottom, top) if right < 0 else target


def last_moving_step(target: Target) -> int:
    """The step after which the columns no longer change, or no row is level any more."""
    left, right, bottom, top = target
    last_level = FOREVER if bottom <= 0 <= top else 2 * max(-bottom, top)
    return min(speed_to_reach(max(-left, right) + 1), last_level)


def lob_boundary(target: Target) -> tuple[int, int]:
    """The last step that must be looked at, and the least vy that is still too high on it."""
    if not resting_columns(target) or target.bottom <= 0 <= target.top:
        return last_moving_step(target), FOREVER
    last = max(last_moving_step(target), speed_to_reach(abs(target.top) + 1))
    return last, least_vy(target.top + 1, last)


def first_hits(target: Target) -> Iterator[Rectangle]:
    """The rectangles of a rightward target.

    This loop is all of the solver's time, and a call costs as much as the rest of a turn. So
    `least_vx`, `least_vy`, `min` and `max` are spelled out, and the loop is not split up.
    """
    left, right, bottom, top = target
    last, lowest_lob = lob_boundary(target)
    rest_near, rest_far = columns(target, FOREVER)
    short, under, settled, mirror = left - 1, bottom - 1, abs(rest_near), -lowest_lob
    # Nothing was level before step 1: its rows rise into a target above, or fall into one below.
    was_near = left
    was_low = was_high = bottom if top < 0 else top + 1
    drop = 0
    for step in range(1, last + 1):
        drop += step
        low, high = (under + drop) // step, (top + drop) // step
        far = (right + drop) // step if step < rest_far else rest_far
        if step > settled:
            near = rest_near
        else:
            near = (short + drop) // step if left > 0 else 1 - (drop - left) // step

        if high < was_high and was_high > lowest_lob and rest_near < was_near:
            # Rows that rose out will fall back in, to hit in the columns still to come to rest.
            start = high if high > was_low else was_low
            if start < was_high:
                start = start if start > lowest_lob else lowest_lob
                end = was_near if was_near < rest_far else rest_far
                yield rest_near, end, start, was_high, 2 - step, 2

        if low < high:
            start, stop = low, high  # Narrowed below to the rows that were level a step ago.
            if low < was_low:  # Rows that rose in are level for the first time.
                start = was_low if was_low < high else high
                if near < far:
                    yield near, far, low, start, step, 0
            if high > was_high:  # Rows that fell in.
                stop = was_high if was_high > low else low
                end = far
                if top > 0:  # There is one, and it may have been level on its way up as well.
                    if near < far and (rising := 2 * stop + 1 - step):
                        end = least_vx(left, rising)
                        end = end if end < far else far
                elif stop < mirror:  # The lob -vy - 1 is back at y=0 with velocity vy.
                    lob = -high if high < mirror else lowest_lob
                    yield rest_near, rest_far, lob, -stop, step + 1, 2
                if near < end:
                    yield near, end, stop, high, step, 0
            if start < stop and near < was_near and near < far:  # Rows that stayed.
                yield near, was_near if was_near < far else far, start, stop, step, 0
        was_near, was_low, was_high = near, low, high
