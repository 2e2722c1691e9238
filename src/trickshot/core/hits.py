"""The hits by column: for listing them in order, and for sorting many velocities at once.

The rectangles come in order of step. Sorting them by vx would take millions in memory, so this
reads them across instead. A column is over the target for a run of steps. It hits with every
row between the lowest and the highest of those steps' rectangles, except the rows that jump the
target, which miss in any column.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from itertools import chain, islice, product

from trickshot.core.formulas import (
    FOREVER,
    columns,
    least_vy,
    require_bounded,
    speed_to_reach,
    steps_over,
)
from trickshot.core.model import Target, Velocity, as_target
from trickshot.core.rectangles import last_moving_step, rectangles

BLOCK = 4096
"""The most velocities in a block: enough to hide the cost of making one."""


def velocities(target: Target) -> Iterator[Velocity]:
    """Every velocity that hits, once, sorted by vx and then vy."""
    return map(Velocity._make, Hits(as_target(target)))


class Hits:
    """The hits of a bounded target."""

    def __init__(self, target: Target) -> None:
        require_bounded(target)
        self.target = target
        self.live = live_steps(target)
        self.edges = level_edges(target)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return chain.from_iterable(product(vxs, vys) for vxs, vys in self.blocks())

    def blocks(self) -> Iterator[tuple[range, list[int]]]:
        """Small (vxs, vys) whose products are the hits in order."""
        vx = min(self.target.left, 0)
        while vx <= max(self.target.right, 0):
            stop, span = self.band(vx)
            band, vx = range(vx, stop), stop
            vys = list(islice(self.level_rows(span), BLOCK + 1))
            if len(vys) > BLOCK:
                for column in band:
                    tall = self.level_rows(span)
                    while vys := list(islice(tall, BLOCK)):
                        yield range(column, column + 1), vys
            elif vys:
                width = BLOCK // len(vys)
                for start in band[::width]:
                    yield range(start, min(start + width, stop)), vys

    def misses(self, pairs: Collection[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Those of the velocities that do not hit."""
        spans, edges = {}, self.edges
        stop, span = -FOREVER, range(0)
        for vx in sorted({vx for vx, _ in pairs}):
            if vx >= stop:
                stop, span = self.band(vx)
            spans[vx] = span
        return (
            (vx, vy) for vx, vy in pairs if vy not in spans[vx] or not bisect_right(edges, vy) & 1
        )

    def band(self, vx: int) -> tuple[int, range]:
        """The end of the columns that hit as vx does, and the span of rows in which they do."""
        target, live = self.target, self.live
        over = steps_over(vx, target.left, target.right)
        # The hits change only where a live step joins or leaves one end of the run.
        ends = min(over.start, len(live)), min(over.stop, len(live))
        steps = {step for end in ends for step in (live.rfind(1, 0, end), live.find(1, end))}
        changes = [edge for step in steps if step > 0 for edge in columns(target, step)]
        stop = min(edge for edge in (*changes, 0, FOREVER) if edge > vx)
        if not over:
            return stop, range(0)
        # The lowest row peaks in the target if it can. The highest is at one end of the run.
        peak = min(max(speed_to_reach(target.bottom), over[0]), over[-1])
        high = max(least_vy(target.top + 1, over[0]), least_vy(target.top + 1, over[-1]))
        return stop, range(least_vy(target.bottom, peak), high)

    def level_rows(self, span: range) -> Iterator[int]:
        """The rows of the span that do not jump the target."""
        first, last = bisect_right(self.edges, span.start), bisect_left(self.edges, span.stop)
        inner = memoryview(self.edges)[first:last]
        edges = chain([span.start] if first & 1 else [], inner, [span.stop])
        return chain.from_iterable(map(range, edges, edges))


def live_steps(target: Target) -> bytearray:
    """A 1 at each step that may have first hits. The last stands for all later steps too."""
    last = last_moving_step(target)
    if min(target.right - target.left, target.top - target.bottom) >= last:
        return bytearray(1) + b"\1" * last  # Too thick for any of these steps to be empty.
    live = bytearray(last) + b"\1"
    for _, _, _, _, step, lag in rectangles(target):
        if not lag:
            if step >= last:
                break
            live[step] = 1
    return live


def level_edges(target: Target) -> "array[int]":
    """Start, stop, start, stop... of the rows that are level on some step, ascending."""
    _, _, bottom, top = target
    if bottom <= 0 <= top:
        return array("q", [-FOREVER, FOREVER])  # Every arc passes through y=0.
    # vy and -vy - 1 are one parabola, so the negative rows are enough.
    edges = array("q")
    for step in range(1, speed_to_reach(max(bottom, -top)) + 1):
        low, high = least_vy(bottom, step), least_vy(top + 1, step)
        if bottom > 0:
            low, high = -high, -low
        if low < high and low < 0:
            if edges and low <= edges[-1]:
                edges[-1] = high
            else:
                edges.extend((low, high))
            if step - low <= top - bottom:
                # This row is too slow to jump the target, and the rest are slower still.
                edges[-1] = -speed_to_reach(bottom)
                break
    if edges[-1] >= 0:
        edges.pop()  # This run goes on into its own mirror image.
    return edges + array("q", (-edge for edge in reversed(edges)))
