"""The hits themselves, for whatever lists, checks or draws them: `Hits` and `blocks`.

A column is over the target for one run of steps. Its *span* reaches from the lowest to the highest
row that is level during that run, and it hits with every row of the span that does not jump the
target. Neighbouring columns with the same run form a *band*. For x=20..30, y=-10..-5:

    band of vx    over on steps    span of vy
    8             3 to 5            -2..1
    11            2 and 3           -4..-1
    20..30        1                -10..-5
"""

from array import array
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from heapq import merge
from itertools import chain, islice, pairwise
from typing import NamedTuple

from trickshot.core.answers import part2
from trickshot.core.formulas import (
    FOREVER,
    clamp,
    columns,
    least_vxs,
    least_vys,
    require_bounded,
    resting_columns,
    rows,
    speed_to_reach,
    steps_over,
)
from trickshot.core.level_rows import LevelRows
from trickshot.core.model import Pair, Target, Velocity, as_target
from trickshot.core.timeline import busy_steps, early_steps, lowest_lob

TALL = 10_000
"""A band's rows are found once and kept, unless there are this many. Thin targets need that."""


def velocities(target: Target) -> Iterator[Velocity]:
    """Every velocity that hits, once, sorted by vx and then vy."""
    return map(Velocity._make, Hits(as_target(target)))


class Hits:
    """The hits of a bounded target, as a sorted collection of (vx, vy) that stores none of them."""

    def __init__(self, target: Target) -> None:
        require_bounded(target)
        self.target = target
        self._level = LevelRows(target)
        # A long list asks about the same columns again and again. This makes asking 8 times faster.
        self._span = lru_cache(4096)(partial(span, target))

    @cached_property
    def size(self) -> int:
        """How many there are. Counting takes seconds on the largest targets, so it is done once."""
        return part2(self.target)

    def __iter__(self) -> Iterator[Pair]:
        for start, stop in pairwise(band_edges(self.target)):
            if start == stop:
                continue
            kept = list(islice(self._column(start), TALL))
            if not kept:
                continue
            for vx in range(start, stop):
                vys = kept if len(kept) < TALL else self._column(vx)
                for vy in vys:
                    yield vx, vy

    def __contains__(self, velocity: Pair) -> bool:
        vx, vy = velocity
        return vy in self._span(vx) and vy in self._level

    def _column(self, vx: int) -> Iterator[int]:
        return chain.from_iterable(self._level.within(span(self.target, vx)))


def band_edges(target: Target) -> Iterator[int]:
    """The vx at which a band may start, ascending. Between two of these, all columns hit alike.

    They are the start and stop of the columns that are over the target, on each step that has a
    hit. In the example step 1 gives 20 and 31, step 2 gives 11 and 16, and so on down to 6 and 8.
    """
    steps = array("q", busy_steps(target, early_steps(target)))
    steps.append(FOREVER)  # For the resting columns.
    # A later step has slower columns, and slower means a lower vx only to the right.
    edges = target.left, target.right + 1
    return merge(*(least_vxs(x, reversed(steps) if x > 0 else steps) for x in edges))


def span(target: Target, vx: int) -> range:
    """The rows from the lowest to the highest that can be level while this column is over."""
    over = steps_over(vx, target.left, target.right)
    if not over:
        return range(0)
    # The level rows sink until the step on which the slowest peaks in the target, and then climb.
    first, last = over[0], over[-1]
    turn = clamp(speed_to_reach(target.bottom), first, last)
    [start] = least_vys(target.bottom, [turn])
    return range(start, max(least_vys(target.top + 1, [first, last])))


class Block(NamedTuple):
    """A rectangle of velocities that all hit."""

    vxs: range
    vys: range


def blocks(target: Target) -> Iterator[Block]:
    """O(sqrt N) overlapping blocks that cover the hits: those of each early step, then the lobs."""
    steps = early_steps(target)
    for vxs, vys in zip(columns(target, steps), rows(target, steps), strict=True):
        if vxs and vys:
            yield Block(vxs, vys)
    if resting := resting_columns(target):
        for vys in LevelRows(target).within(range(lowest_lob(target), FOREVER)):
            yield Block(resting, vys)
