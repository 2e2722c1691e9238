"""What a cause is, and how likely: one slip at most, with any bounds that narrow the search."""

from collections.abc import Iterable, Iterator
from itertools import compress
from math import prod
from typing import NamedTuple

from trickshot.core.answers import part2
from trickshot.core.model import Target
from trickshot.debugger.mistakes import SLIPS, Bound
from trickshot.debugger.solvers import Solver

FARTHEST = 2000
MOST_HITS = 50_000
"""Causes come from replaying every hit, so they are sought only on targets within these."""

ROUND = 100, 1000, 50, 200, 500, 0, 150, 250, 300, 400, 10, 20, 25, 30, 256, 2000
"""The limits that people pick, the commonest first."""

Reaches = dict[Bound, int]
"""How far each bound of a narrow search reaches."""


class Mistake(NamedTuple):
    name: str
    setting: int | str
    """A bound's last speed or step, or which variant of a slip, or "" if there is no choice."""
    advice: str
    odds: float


class Cause(NamedTuple):
    """Mistakes that together give exactly someone's list or number."""

    mistakes: tuple[Mistake, ...]

    @property
    def name(self) -> str:
        return " + ".join(mistake.name for mistake in self.mistakes)


def is_too_big(target: Target) -> bool:
    return max(map(abs, target)) > FARTHEST or part2(target) > MOST_HITS


def slips(sound: Solver, shown_in: int) -> Iterator[tuple[Mistake, Solver]]:
    """Each variant of each slip that can show in a list or in one part, with its solver."""
    for slip in SLIPS:
        if shown_in in slip.shows_in:
            for solver in slip.variants(sound):
                advice = slip.advice.format(solver.setting)
                yield Mistake(slip.name, solver.setting, advice, slip.odds), solver


def narrowed(solver: Solver, reaches: Reaches) -> Solver:
    for bound, reach in reaches.items():
        let_in = map(reach.__ge__, bound.reaches(solver.sightings))
        solver = solver._replace(sightings=list(compress(solver.sightings, let_in)))
    return solver


def full_reach(bound: Bound, solver: Solver) -> int:
    """How far the bound must reach to lose none of the solver's hits."""
    return max(bound.reaches(solver.hits()))


def narrow_bound(bound: Bound, fitting: range, needed: int) -> Mistake:
    """The mistake of a bound with any of these reaches. Its setting is the likeliest of them."""
    # People pick a round number or fall one short of the true one. Any other reach is unlikely.
    chances = {size - short: 1.0 for short in (0, 1) for size in ROUND}
    chances.setdefault(needed - 1, 0.7)
    reach = next((reach for reach in chances if reach in fitting), fitting[0])
    setting, odds = bound.sign * reach, bound.odds * chances.get(reach, 0.1)
    low, high = sorted((bound.sign * fitting[0], bound.sign * fitting[-1]))
    stated = f"{setting} (or anywhere in {low}..{high})" if low < high else setting
    return Mistake(bound.name, setting, bound.advice.format(stated), odds)


def likeliest_first(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """The likeliest cause of each name, in order."""
    ranked = sorted(causes, key=lambda cause: -prod(each.odds / 20 for each in cause.mistakes))
    distinct: dict[str, Cause] = {}
    for cause in ranked:
        distinct.setdefault(cause.name, cause)
    return tuple(distinct.values())
