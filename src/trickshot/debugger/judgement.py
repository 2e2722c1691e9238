"""The causes of a wrong number: the mistakes with which a solver gives exactly that answer."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, SupportsIndex

from trickshot.core.answers import part1, part2
from trickshot.core.formulas import speed_to_reach, triangle
from trickshot.core.model import InputError, Target, as_int, as_target
from trickshot.debugger.causes import is_too_big
from trickshot.debugger.mistakes import Cause, Mistake, commonest_first, mistake
from trickshot.debugger.searches import BOUNDS, Search, narrowed, narrowest, setting, usual_reaches
from trickshot.debugger.solvers import Sightings, firsts, sightings, wrong_solvers

MOST_CAUSES = 3

Verdict = Literal["right", "too low", "too high"]


@dataclass(frozen=True)
class Judgement:
    """What can be said about an answer without giving the right one away."""

    part: int
    number: int
    verdict: Verdict
    other: int | None
    other_verdict: Verdict | None
    answers_other_part: bool
    causes: tuple[Cause, ...]
    too_big: bool
    """Whether the target is too big to look for causes."""


def why(
    part: int, number: SupportsIndex, target: Target, other: SupportsIndex | None = None
) -> Judgement:
    """Whether the number answers part 1 or 2, and if not, which mistakes give it.

    `other` is the same program's answer to the other part. A cause must then give both.
    """
    part, number, target = as_int(part), as_int(number), as_target(target)
    other = None if other is None else as_int(other)
    if part not in (1, 2):
        raise InputError("the part must be 1 or 2")
    right = {1: part1(target), 2: part2(target)}
    given = {part: number} if other is None else {part: number, 3 - part: other}
    is_wrong = number != right[part]
    too_big = is_wrong and is_too_big(target)
    return Judgement(
        part,
        number,
        verdict(number, right[part]),
        other,
        None if other is None else verdict(other, right[3 - part]),
        is_wrong and number == right[3 - part],
        number_causes(given, target)[:MOST_CAUSES] if is_wrong and not too_big else (),
        too_big,
    )


def verdict(number: int, answer: int) -> Verdict:
    return "right" if number == answer else "too low" if number < answer else "too high"


def number_causes(given: dict[int, int], target: Target) -> tuple[Cause, ...]:
    """The single slips and narrow searches that give each of these answers, which are by part."""

    def gives_them(hits: Sightings) -> bool:
        return given.get(2, len(hits)) == len(hits) and (
            1 not in given or given[1] == max((hit.height for hit in hits), default=0)
        )

    table = sightings(target)
    hits = firsts(table)
    found = [
        Cause((mistake(solver.slip, solver.setting),))
        for solver in wrong_solvers(target, table)
        if gives_them(solver.counts(solver.seen))
    ]
    for search, kept in narrow_searches(hits, target):
        if gives_them(kept):
            found.append(
                Cause(tuple(mistake(name, setting(name, search[name])) for name in search))
            )
    if 1 in given and given.get(2, len(hits)) == len(hits):
        found += [Cause((each,)) for each in wrong_heights(given[1], hits, target)]
    return commonest_first(found)


def narrow_searches(hits: Sightings, target: Target) -> Iterator[tuple[Search, Sightings]]:
    """Each search that people write and that is too narrow, with the hits that it finds."""
    needed = narrowest(hits)
    for bound, reach_of in BOUNDS.items():
        ordered = sorted(hits, key=reach_of)
        for reach in usual_reaches(bound, target, needed[bound]):
            kept = bisect_right(ordered, reach, key=reach_of)
            if kept < len(hits) and (kept or reach == 0):  # Only a start at 0 is ever that far out.
                yield {bound: reach}, ordered[:kept]
    # One round number in several places, as in range(100) and range(-100, 100).
    for size, short, from_0, vx_too in product((100, 50, 200, 500, 1000), (0, 1), (0, 1), (1, 0)):
        search = {"highest-vx": size - short} if vx_too else {}
        search |= {"lowest-vy": 0 if from_0 else size, "highest-vy": size - short}
        search = {bound: reach for bound, reach in search.items() if reach < needed[bound]}
        if len(search) > 1 and (found := narrowed(hits, search)):
            yield search, found


def wrong_heights(number: int, hits: Sightings, target: Target) -> Iterator[Mistake]:
    """The mistakes that give this part 1 although every hit is found."""
    best, (_, _, bottom, top) = max(hits, key=lambda hit: (hit.height, hit.vy)), target
    for n in bottom, abs(bottom), top, abs(top):
        if triangle(n) != number:
            continue
        if triangle(bottom) != best.height:
            remark = ", but the popular formula does not hold for this target"
        elif top >= 0:
            remark = ", but that formula is for a target below the launcher"
        elif n == -bottom:
            remark = ", and n is one too high: a shot falls from y=0 by 1 more than its vy"
        else:
            remark = ", from the top edge, but it is the bottom edge that limits a shot"
        yield mistake("formula", f"n={n}", remark)
    if number == best.vy:
        yield mistake("vy-for-height")
    if triangle(vy := speed_to_reach(number)) == number and vy > max(hit.vy for hit in hits):
        yield mistake("height-of-a-miss", f"vy={vy}")
