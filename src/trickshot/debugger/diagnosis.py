"""The causes of a wrong list: the fewest mistakes with which a solver prints exactly that list."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, compress

from trickshot.core.model import Pair, Target
from trickshot.debugger.causes import (
    Cause,
    Mistake,
    Reaches,
    full_reach,
    likeliest_first,
    narrow_bound,
    narrowed,
    slips,
)
from trickshot.debugger.mistakes import BOUNDS, LIST, Bound
from trickshot.debugger.solvers import Sightings, Solver, first_sightings, landing, true_sightings


def diagnose(listed: Counter[Pair], target: Target) -> tuple[Cause, ...]:
    """Every cause of a wrong list that takes no more mistakes than the simplest."""
    sound = Solver(target, true_sightings(target))
    suspects: list[tuple[tuple[Mistake, ...], Solver]] = [((), sound)]
    suspects += [((slip,), solver) for slip, solver in slips(sound, LIST)]
    suspects = [(slip, solver) for slip, solver in suspects if could_print(solver, listed)]
    fits = [(slip, Fit(solver, listed)) for slip, solver in suspects]
    for size in range(1, len(BOUNDS) + 2):
        causes = [
            Cause((*slip, *fit.describe(reaches, sound)))
            for slip, fit in fits
            for reaches in fit.searches(size - len(slip))
        ]
        if causes:
            return likeliest_first(causes)
    return ()


def could_print(solver: Solver, listed: Counter[Pair]) -> bool:
    """Whether the solver sees every listed pair. A bound only ever takes some away."""
    if len(listed) > len(solver.sightings):
        return False
    return listed.keys() <= set(map(solver.prints, solver.sightings))


class Fit:
    """The ways to narrow one solver's search so that it prints one list."""

    def __init__(self, solver: Solver, listed: Counter[Pair]) -> None:
        self.solver, self.listed = solver, listed

    def searches(self, bounds: int) -> Iterator[Reaches]:
        """Each search with this many narrow bounds that prints the list."""
        if self.solver.prints is landing and bounds:
            tried = self.widest_searches() if bounds == 1 else []
        else:
            enough = (some for some in combinations(BOUNDS, bounds) if self.shut_out_all(some))
            tried = [{bound: self.shown[bound] for bound in some} for some in enough]
        return filter(self.prints_the_list, tried)

    def prints_the_list(self, reaches: Reaches) -> bool:
        solver = narrowed(self.solver, reaches)
        return self.listed.items() == Counter(map(solver.prints, solver.hits())).items()

    def unlisted(self, sightings: Sightings) -> Sightings:
        return [
            sighting for sighting in sightings if self.solver.prints(sighting) not in self.listed
        ]

    def shut_out_all(self, bounds: tuple[Bound, ...]) -> bool:
        """Whether each hit that the list lacks lies beyond one of these bounds."""
        if not bounds:
            return not self.lacking
        return all(not beyond.isdisjoint(bounds) for beyond in self.beyond)

    @cached_property
    def lacking(self) -> Sightings:
        return self.unlisted(self.solver.hits())

    @cached_property
    def beyond(self) -> list[set[Bound]]:
        """For each kind of hit that the list lacks, the bounds that it lies beyond."""
        outside = (map(self.shown[bound].__lt__, bound.reaches(self.lacking)) for bound in BOUNDS)
        return [set(compress(BOUNDS, kind)) for kind in set(zip(*outside, strict=True))]

    @cached_property
    def shown(self) -> Reaches:
        """The reaches that the list shows: its extreme speeds and its longest flight."""
        unmatched, seen = dict(self.listed), []
        for sighting in self.solver.sightings:
            if unmatched.get(pair := self.solver.prints(sighting)):
                unmatched[pair] -= 1
                seen.append(sighting)
        return {bound: max(bound.reaches(seen)) for bound in BOUNDS}

    def widest_searches(self) -> list[Reaches]:
        """For a list of landing points, which shows no bounds: each bound, as wide as it can be."""
        lacking = self.unlisted(first_sightings(self.solver.sightings))
        return [{bound: min(bound.reaches(lacking)) - 1} for bound in BOUNDS if lacking]

    def describe(self, reaches: Reaches, sound: Solver) -> Iterator[Mistake]:
        """Each bound as a mistake, with all the settings that would print the same list."""
        for bound, reach in reaches.items():
            further = sorted({at for at in bound.reaches(self.solver.sightings) if at > reach})
            changes = (at for at in further if not self.prints_the_list(reaches | {bound: at}))
            needed = full_reach(bound, sound)
            mistake = narrow_bound(bound, range(reach, next(changes, reach + 1)), needed)
            reaches = reaches | {bound: bound.sign * int(mistake.setting)}
            proof = f", but shots {bound.needed.format(bound.sign * needed)} hit"
            yield mistake._replace(advice=mistake.advice + (proof if reach < needed else ""))
