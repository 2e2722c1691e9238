"""The causes of a wrong list: the fewest mistakes with which a solver prints exactly that list."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from trickshot.core.answers import part2
from trickshot.core.formulas import farthest_edge
from trickshot.core.hits import Hits
from trickshot.core.model import Pair, Target, UnboundedError
from trickshot.debugger.causes.mistakes import Cause, Mistake, commonest_first, mistake
from trickshot.debugger.causes.searches import (
    BOUNDS,
    Search,
    narrow_bound,
    narrowed,
    narrowest,
    parts_of,
    reaches_that_fit,
    setting,
)
from trickshot.debugger.causes.solvers import Sightings, Solver, all_solvers, firsts, sightings
from trickshot.debugger.causes.usual import usual_reaches

FARTHEST = 2000
MOST_HITS = 50_000
"""Causes come from replaying every hit, so they are sought only on targets within these."""


def is_too_big(target: Target) -> bool:
    return farthest_edge(target) > FARTHEST or part2(target) > MOST_HITS


def is_right(listed: Counter[Pair], hits: Hits) -> bool:
    return listed.total() == hits.size and all(hit in listed for hit in hits)


def list_causes(listed: Counter[Pair], hits: Hits) -> tuple[Cause, ...]:
    """Every cause with the fewest mistakes: one slip at most, and any narrow bounds."""
    target = hits.target
    if not listed or is_too_big(target) or is_right(listed, hits):
        return ()
    table = sightings(target)
    needed = narrowest(firsts(table))
    usual = {bound: usual_reaches(bound, target, needed[bound]) for bound in BOUNDS}
    suspects = []
    for solver in all_solvers(target, table):
        if listed.keys() <= set(map(solver.prints, solver.seen)):
            search = tightest_search(solver, listed, usual)
            if prints_it(solver, listed, search):
                suspects.append((solver, search))
    found = []
    if other := other_target(listed):
        found.append(Cause((mistake("wrong-target", str(other)),)))
    for size in range(1, len(BOUNDS) + 2):
        for solver, tightest in suspects:
            bounds = size - 1 if solver.slip else size
            for search in parts_of(tightest, bounds):
                if prints_it(solver, listed, search):
                    found.append(Cause(tuple(mistakes_of(solver, search, listed, needed))))
        if found:
            break
    return commonest_first(found)


def tightest_search(solver: Solver, listed: Counter[Pair], usual: dict[str, list[int]]) -> Search:
    """The narrowest search that people write, and in which this solver sees all of the list.

    Each bound is set just past the list's own extreme, and is left out if it then loses no shot.
    Where the list ends at vx=95 and the next hit has vx=150, highest-vx is 100.
    """
    search = {}
    for bound, extreme in narrowest(behind(listed, solver)).items():
        wide_enough = [reach for reach in usual[bound] if reach >= extreme]
        if not wide_enough:
            continue
        tightest = min(wide_enough)
        lost = [reach for reach in map(BOUNDS[bound], solver.seen) if reach > tightest]
        if lost:
            first_lost = min(lost)
            lose_the_same = [reach for reach in wide_enough if reach < first_lost]
            search[bound] = lose_the_same[0]  # The commonest.
    return search


def behind(listed: Counter[Pair], solver: Solver) -> Sightings:
    """The sightings that the list shows: for a pair that it has n times, the solver's first n.

    Where several shots print the same pair, that is only a guess. `prints_it` has the last word.
    """
    unmatched = dict(listed)
    shown = []
    for sighting in solver.seen:
        pair = solver.prints(sighting)
        if unmatched.get(pair):
            unmatched[pair] -= 1
            shown.append(sighting)
    return shown


def prints_it(solver: Solver, listed: Counter[Pair], search: Search) -> bool:
    hits = solver.counts(narrowed(solver.seen, search))
    return len(hits) == listed.total() and Counter(map(solver.prints, hits)) == listed


def mistakes_of(
    solver: Solver, search: Search, listed: Counter[Pair], needed: Search
) -> Iterator[Mistake]:
    """The solver's slip, if it has one, and then each bound of its search."""
    if solver.slip:
        yield mistake(solver.slip, solver.setting)
    for bound in search:
        reaches = reaches_that_fit(bound, search, solver.seen, partial(prints_it, solver, listed))
        if reaches.start < needed[bound]:
            remark = what_it_needs(bound, needed[bound])
        else:  # Wherever among these it is set, only the slip makes it too narrow.
            enough = "long enough" if bound == "step-cap" else "wide enough"
            remark = f", which is {enough} once {solver.slip} is mended"
        yield narrow_bound(bound, search, reaches, remark)


def what_it_needs(bound: str, reach: int) -> str:
    if bound.startswith("lowest"):
        return f", but must start at {setting(bound, reach)} or below"
    return f", but must reach {setting(bound, reach)}"


def other_target(listed: Counter[Pair]) -> Target | None:
    """A target for which the list is exactly right, guessed from its hits on step 1.

    None does not show that there is no such target: the guess can be wrong, or too big to check.
    """
    far = max((vx for vx, _ in listed), key=abs)
    far_edge = [vy for vx, vy in listed if vx == far]  # Shots this fast are past it by step 2.
    bottom, top = min(far_edge), max(far_edge)
    inward = -1 if far > 0 else 1
    near = far
    while (near + inward, bottom) in listed and (near + inward, top) in listed:
        near += inward
    other = Target(min(near, far), max(near, far), bottom, top)
    if all(other.holds(*pair) for pair in listed):
        return None  # A list of direct shots alone could be any rectangle of numbers.
    try:
        return other if not is_too_big(other) and is_right(listed, Hits(other)) else None
    except UnboundedError:
        return None
