"""The causes of a wrong number: the mistakes with which a solver gives exactly that answer."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, SupportsIndex

from trickshot.core.answers import part1, part2
from trickshot.core.model import InputError, Target, as_int, as_target
from trickshot.debugger.causes import (
    ROUND,
    Cause,
    full_reach,
    is_too_big,
    likeliest_first,
    narrow_bound,
    narrowed,
    slips,
)
from trickshot.debugger.mistakes import BOUNDS, Bound
from trickshot.debugger.solvers import Solver, true_sightings

MOST_CAUSES = 3

Verdict = Literal["right", "too low", "too high"]


class Judgement(NamedTuple):
    """What can be said about an answer without giving the right one away."""

    part: int
    number: int
    verdict: Verdict
    answers_other_part: bool
    causes: tuple[Cause, ...]
    """The likeliest first."""
    too_big: bool
    """Whether the target is too big to look for causes."""


def why(part: int, number: SupportsIndex, target: Target) -> Judgement:
    """Whether the number is the answer to part 1 or 2, and if not, what may have led to it."""
    part, number, target = as_int(part), as_int(number), as_target(target)
    if part not in (1, 2):
        raise InputError("the part must be 1 or 2")
    answers = {1: part1(target), 2: part2(target)}
    answer, other = answers[part], answers[3 - part]
    if number == answer:
        return Judgement(part, number, "right", False, (), False)
    too_big = is_too_big(target)
    causes = () if too_big else explain(part, number, target)[:MOST_CAUSES]
    verdict: Verdict = "too low" if number < answer else "too high"
    return Judgement(part, number, verdict, number == other, causes, too_big)


def explain(part: int, number: int, target: Target) -> tuple[Cause, ...]:
    sound = Solver(target, true_sightings(target))
    causes = [
        Cause((slip,)) for slip, solver in slips(sound, part) if solver.answer(part) == number
    ]
    if number < sound.answer(part):
        for bound in BOUNDS:
            if fitting := reaches_that_give(number, part, bound, sound):
                causes.append(Cause((narrow_bound(bound, fitting, full_reach(bound, sound)),)))
        causes += round_searches_that_give(number, sound) if part == 2 else []
    return likeliest_first(causes)


def reaches_that_give(number: int, part: int, bound: Bound, sound: Solver) -> range:
    """The reaches of one bound that give the number. An answer only grows as a bound widens."""
    reaches = sorted(set(bound.reaches(sound.sightings)))

    @cache
    def answer(reach: int) -> int:
        return narrowed(sound, {bound: reach}).answer(part)

    start, stop = (bisect_left(reaches, at, key=answer) for at in (number, number + 1))
    return range(reaches[start], reaches[stop])


def round_searches_that_give(number: int, sound: Solver) -> Iterator[Cause]:
    """Searches in which one round number is too small for several speeds at once."""
    needed = {bound: full_reach(bound, sound) for bound in BOUNDS}
    for search in round_searches():
        reaches = {each: search[each.name] for each in BOUNDS if each.name in search}
        narrow = {each: reach for each, reach in reaches.items() if reach < needed[each]}
        if len(narrow) > 1 and narrowed(sound, narrow).answer(2) == number:
            found = (
                narrow_bound(each, range(at, at + 1), needed[each]) for each, at in narrow.items()
            )
            yield Cause(tuple(found))


def round_searches() -> Iterator[dict[str, int]]:
    """The reaches of loops such as range(-100, 100) and 0..=100: for vy alone, and for vx too."""
    for size in (size for size in ROUND if size >= 50):
        for last, depth in product((size, size - 1), (size, 0)):
            yield {"lowest-vy": depth, "highest-vy": last}
            yield {"lowest-vy": depth, "highest-vy": last, "highest-vx": last}
