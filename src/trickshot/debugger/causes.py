"""The causes of a wrong list: the fewest mistakes with which a solver prints exactly that list."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from trickshot.core.answers import part2
from trickshot.core.formulas import FOREVER
from trickshot.core.hits import Hits
from trickshot.core.model import Pair, Target, UnboundedError
from trickshot.debugger.mistakes import Cause, Mistake, commonest_first, mistake
from trickshot.debugger.searches import BOUNDS, Search, narrowed, narrowest, setting, usual_reaches
from trickshot.debugger.solvers import Sightings, Solver, firsts, sightings, wrong_solvers

FARTHEST = 2000
MOST_HITS = 50_000
"""Causes come from replaying every hit, so they are sought only on targets within these."""


def is_too_big(target: Target) -> bool:
    return max(map(abs, target)) > FARTHEST or part2(target) > MOST_HITS


def is_right(listed: Counter[Pair], target: Target) -> bool:
    return listed.total() == part2(target) and all(map(listed.__contains__, Hits(target)))


def list_causes(listed: Counter[Pair], target: Target) -> tuple[Cause, ...]:
    """Every cause with the fewest mistakes: one slip at most, and any narrow bounds."""
    if not listed or is_too_big(target):
        return ()
    table = sightings(target)
    needed = narrowest(firsts(table))
    usual = {bound: usual_reaches(bound, target, needed[bound]) for bound in BOUNDS}
    suspects = [
        (solver, search)
        for solver in (Solver("", table), *wrong_solvers(target, table))
        if (search := tightest_search(solver, listed, usual)) is not None
    ]
    found = [Cause((mistake("wrong-target", str(other)),)) for other in other_target(listed)]
    for size in range(1, len(BOUNDS) + 2):
        for solver, tightest in suspects:
            slip = [mistake(solver.slip, solver.setting)] if solver.slip else []
            for bounds in combinations(tightest, size - len(slip)):
                search = {bound: tightest[bound] for bound in bounds}
                if prints_it(solver, search, listed):
                    narrow = (narrow_bound(bound, search[bound], needed[bound]) for bound in bounds)
                    found.append(Cause((*slip, *narrow)))
        if found:
            break
    return commonest_first(found)


def tightest_search(
    solver: Solver, listed: Counter[Pair], usual: dict[str, list[int]]
) -> Search | None:
    """The narrowest search that people write and that sees the list, if it prints just the list.

    Each bound gets a usual reach just past the list's own extreme, and is left out if that loses no
    shot. Where the list ends at vx=95 and the next hit has vx=150, highest-vx is 100.
    """
    if not listed.keys() <= set(map(solver.prints, solver.seen)):
        return None
    search = {}
    for bound, least in narrowest(behind(listed, solver)).items():
        enough = [reach for reach in usual[bound] if reach >= least]
        tightest = min(enough, default=FOREVER)
        if lost := [at for at in map(BOUNDS[bound], solver.seen) if at > tightest]:
            first_lost = min(lost)  # A commoner setting may lose just the same shots.
            search[bound] = next(reach for reach in enough if reach < first_lost)
    return search if prints_it(solver, search, listed) else None


def behind(listed: Counter[Pair], solver: Solver) -> Sightings:
    """The sightings that the list shows: for a pair that it has n times, the solver's first n."""
    unmatched, shown = dict(listed), []
    for sighting in solver.seen:
        if unmatched.get(pair := solver.prints(sighting)):
            unmatched[pair] -= 1
            shown.append(sighting)
    return shown


def prints_it(solver: Solver, search: Search, listed: Counter[Pair]) -> bool:
    hits = solver.counts(narrowed(solver.seen, search))
    return len(hits) == listed.total() and Counter(map(solver.prints, hits)) == listed


def narrow_bound(bound: str, reach: int, needed: int) -> Mistake:
    remark = f", but must reach {setting(bound, needed)}" if reach < needed else ""
    return mistake(bound, setting(bound, reach), remark)


def other_target(listed: Counter[Pair]) -> Iterator[Target]:
    """The target for which the list is exactly right, if any: that of its hits on step 1."""
    far = near = max((vx for vx, _ in listed), key=abs)
    edge = [vy for vx, vy in listed if vx == far]  # Shots this fast are past it by step 2.
    bottom, top, inward = min(edge), max(edge), -1 if far > 0 else 1
    while (near + inward, bottom) in listed and (near + inward, top) in listed:
        near += inward
    other = Target(min(near, far), max(near, far), bottom, top)
    with suppress(UnboundedError):
        # A list of direct shots alone could be any rectangle of numbers.
        is_rectangle = all(other.holds(*pair) for pair in listed)
        if not is_rectangle and not is_too_big(other) and is_right(listed, other):
            yield other
