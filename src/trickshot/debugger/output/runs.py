"""A list with several *runs* of a program's search in it, such as a first one on the example."""

from collections.abc import Iterator
from itertools import groupby

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE, Pair
from trickshot.debugger.solvers import all_solvers, sightings

FEWEST_MISSES = 20
"""So many different shots at the example in a row, all missing this target, are no accident."""


def runs(pairs: list[Pair]) -> Iterator[list[Pair]]:
    """The pairs, cut wherever one comes back. A search never returns to a shot that it has left."""
    run: list[Pair] = []
    seen: set[Pair] = set()
    for pair in pairs:
        if pair in seen and pair != run[-1]:
            yield run
            run = []
            seen = set()
        run.append(pair)
        seen.add(pair)
    yield run


def example_pairs(pairs: list[Pair], hits: Hits) -> set[Pair]:
    """What this program would print for the example, where it would make the same slips.

    That is the output of the model solver that accounts for the most of its misses.
    """
    if hits.target.left <= EXAMPLE.right and hits.target.top >= EXAMPLE.bottom:
        return set(Hits(EXAMPLE))  # So near it, a slip on this target would pass for one on that.
    solvers = all_solvers(EXAMPLE, sightings(EXAMPLE))
    outputs = [set(map(solver.prints, solver.seen)) for solver in solvers]
    possible = set().union(*outputs)
    misses = {pair for pair in possible.intersection(pairs) if pair not in hits}
    return max(outputs, key=lambda output: len(output & misses))


def without_example_runs(pairs: list[Pair], example: set[Pair], hits: Hits) -> list[Pair]:
    """The pairs, less each long stretch of the example's. If that is all there is, it stays."""
    own: list[Pair] = []
    for is_example, group in groupby(pairs, example.__contains__):
        stretch = list(group)
        if is_example and sum(pair not in hits for pair in set(stretch)) >= FEWEST_MISSES:
            own += real_ends(stretch, hits)
        else:
            own += stretch
    return own or pairs


def real_ends(stretch: list[Pair], hits: Hits) -> list[Pair]:
    """The pairs at the ends of a stretch of the example's that belong to the real runs beside it.

    A real run may start or end with shots that hit both targets. The example's run has those too,
    so they are repeats, and `runs` cuts them off as a run in which every shot hits this target.
    """
    *_, first_reversed = runs(stretch[::-1])
    *_, last = runs(stretch)
    ends: list[Pair] = []
    for run in first_reversed[::-1], last:
        if all(pair in hits for pair in run):
            ends += run
    return ends
