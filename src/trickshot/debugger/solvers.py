"""A model of someone's solver, whose parts can each be swapped for a wrong one."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from trickshot.core import formulas
from trickshot.core.formulas import columns, resting_columns, rows, x_after, y_after
from trickshot.core.model import Pair, Target
from trickshot.core.timeline import early_steps, last_level_step


class Visit(NamedTuple):
    """A probe inside the target on one step."""

    vx: int
    vy: int
    step: int
    x: int
    y: int
    height: int


Visits = list[Visit]


def flights(
    target: Target, steps: range, over: Iterator[range], x_at: Callable[[int, int], int]
) -> Visits:
    """The visits on these steps, in order, given the columns that are over the target on each."""
    found = []
    for step, vxs, vys in zip(steps, over, rows(target, steps), strict=True):
        xs = [(vx, x_at(vx, step)) for vx in vxs if vys]
        ys = [(vy, y_after(vy, step), formulas.height(vy, step)) for vy in vys if vxs]
        found += [Visit(vx, vy, step, x, y, top) for (vx, x), (vy, y, top) in product(xs, ys)]
    return found


def true_visits(target: Target) -> Visits:
    """Every step that any probe spends inside a bounded target, if it flies on after its hit."""
    steps = (
        range(1, last_level_step(target) + 1) if resting_columns(target) else early_steps(target)
    )
    return flights(target, steps, columns(target, steps), x_after)


def first_visits(visits: Visits) -> Visits:
    """The hits: each shot's first visit."""
    return list({visit[:2]: visit for visit in reversed(visits)}.values())


def landing(visit: Visit) -> Pair:
    return visit.x, visit.y


def greatest_height(solver: "Solver") -> int:
    return max((hit.height for hit in solver.hits()), default=0)


class Solver(NamedTuple):
    """What a solver sees, and what it makes of it. By default it is sound."""

    target: Target
    visits: Visits
    counts: Callable[[Visits], Visits] = first_visits
    """Which of the visits it takes for hits."""
    prints: Callable[[Visit], Pair] = lambda hit: (hit.vx, hit.vy)
    best: Callable[["Solver"], int] = greatest_height
    """Its answer to part 1."""
    setting: str = ""
    """Which variant of its mistake it makes, where that helps to find it."""

    def only(self, seen: Callable[[Visit], bool]) -> "Solver":
        """This solver, blind to the other visits."""
        return self._replace(visits=list(filter(seen, self.visits)))

    def giving(self, height: int, setting: str = "") -> "Solver":
        """This solver, with a part 1 that does not come from its hits."""
        return self._replace(best=lambda _: height, setting=setting)

    def hits(self) -> Visits:
        return self.counts(self.visits)

    def answer(self, part: int) -> int:
        return self.best(self) if part == 1 else len(self.hits())
