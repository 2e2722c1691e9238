"""The rows that are level with the target on some step. The others jump it, in any column."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain

from trickshot.core.formulas import rows, speed_to_reach
from trickshot.core.model import LIMIT, Target


class LevelRows:
    """The rows that are ever level, as sorted runs. They take O(sqrt N) memory at worst."""

    def __init__(self, target: Target) -> None:
        self.starts, self.stops = array("q"), array("q")
        _, _, bottom, top = target
        if bottom > 0:
            # Each is level by the time that the slowest gets up there, and the faster, the sooner.
            self.add(rows(target, range(speed_to_reach(bottom), 0, -1)))
        elif top < 0:
            # The downward rows, until all have arrived. Then -vy - 1 lands wherever vy does.
            self.add(rows(target, range(1, speed_to_reach(-top) + 1)))
            downward = zip(self.starts[::-1], self.stops[::-1], strict=True)
            self.add(range(-stop, -start) for start, stop in downward)
        else:
            self.add([range(bottom, LIMIT + 1)])  # Every upward shot falls back through y=0.

    def add(self, runs: Iterable[range]) -> None:
        """Append ascending runs, and join those that touch."""
        for run in filter(None, runs):
            if self.stops and run.start <= self.stops[-1]:
                self.stops[-1] = run.stop
            else:
                self.starts.append(run.start)
                self.stops.append(run.stop)

    def __contains__(self, vy: int) -> bool:
        begun = bisect_right(self.starts, vy)
        return begun > 0 and vy < self.stops[begun - 1]

    def within(self, span: range) -> Iterator[range]:
        """The runs of level rows in the span, ascending."""
        inside = slice(bisect_right(self.stops, span.start), bisect_left(self.starts, span.stop))
        starts, stops = memoryview(self.starts)[inside], memoryview(self.stops)[inside]
        if not starts:
            return iter(())
        first, last = max(starts[0], span.start), min(stops[-1], span.stop)
        return map(range, chain([first], starts[1:]), chain(stops[:-1], [last]))
