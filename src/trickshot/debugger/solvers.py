"""A model of someone's solver, whose parts can each be swapped for a wrong one."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from trickshot.core import formulas
from trickshot.core.formulas import columns, resting_columns, rows, x_after, y_after
from trickshot.core.model import Pair, Target
from trickshot.core.timeline import early_steps, last_level_step


class Sighting(NamedTuple):
    """A probe inside the target on one step."""

    vx: int
    vy: int
    step: int
    x: int
    y: int
    height: int


Sightings = list[Sighting]


def flights(
    target: Target, steps: range, over: Iterator[range], x_at: Callable[[int, int], int]
) -> Sightings:
    """The sightings on these steps, in order, given the columns that are over on each."""
    found = []
    for step, vxs, vys in zip(steps, over, rows(target, steps), strict=True):
        xs = [(vx, x_at(vx, step)) for vx in vxs if vys]
        ys = [(vy, y_after(vy, step), formulas.height(vy, step)) for vy in vys if vxs]
        found += [Sighting(vx, vy, step, x, y, top) for (vx, x), (vy, y, top) in product(xs, ys)]
    return found


def true_sightings(target: Target) -> Sightings:
    """Every step that any probe spends inside a bounded target, if it flies on after its hit."""
    steps = (
        range(1, last_level_step(target) + 1) if resting_columns(target) else early_steps(target)
    )
    return flights(target, steps, columns(target, steps), x_after)


def first_sightings(sightings: Sightings) -> Sightings:
    """The hits: each shot's first sighting."""
    return list({sighting[:2]: sighting for sighting in reversed(sightings)}.values())


def landing(sighting: Sighting) -> Pair:
    return sighting.x, sighting.y


def greatest_height(solver: "Solver") -> int:
    return max((hit.height for hit in solver.hits()), default=0)


class Solver(NamedTuple):
    """What a solver sees, and what it makes of it. By default it is sound."""

    target: Target
    sightings: Sightings
    counts: Callable[[Sightings], Sightings] = first_sightings
    """Which of the sightings it takes for hits."""
    prints: Callable[[Sighting], Pair] = lambda hit: (hit.vx, hit.vy)
    best: Callable[["Solver"], int] = greatest_height
    """Its answer to part 1."""
    setting: str = ""
    """Which variant of its mistake it makes, where that helps to find it."""

    def only(self, seen: Callable[[Sighting], bool]) -> "Solver":
        """This solver, blind to the other sightings."""
        return self._replace(sightings=list(filter(seen, self.sightings)))

    def giving(self, height: int, setting: str = "") -> "Solver":
        """This solver, with a part 1 that does not come from its hits."""
        return self._replace(best=lambda _: height, setting=setting)

    def hits(self) -> Sightings:
        return self.counts(self.sightings)

    def answer(self, part: int) -> int:
        return self.best(self) if part == 1 else len(self.hits())
