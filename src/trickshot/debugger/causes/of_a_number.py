"""The causes of a wrong number: the mistakes with which a solver gives exactly that answer."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from trickshot.core.formulas import speed_to_reach, triangle
from trickshot.core.model import Target
from trickshot.debugger.causes.mistakes import Cause, Mistake, commonest_first, mistake
from trickshot.debugger.causes.searches import (
    BOUNDS,
    Fits,
    Search,
    narrow_bound,
    narrowed,
    narrowest,
    reaches_that_fit,
)
from trickshot.debugger.causes.solvers import Sightings, firsts, sightings, wrong_solvers
from trickshot.debugger.causes.usual import usual_boxes, usual_reaches


class Answers(NamedTuple):
    """Someone's answers to part 1 and part 2, where they gave them."""

    height: int | None
    hit_count: int | None

    def count_fits(self, hits: Sightings) -> bool:
        return self.hit_count is None or self.hit_count == len(hits)

    def come_from(self, hits: Sightings) -> bool:
        if not self.count_fits(hits):
            return False
        return self.height is None or self.height == max((hit.height for hit in hits), default=0)


def number_causes(given: Answers, target: Target) -> tuple[Cause, ...]:
    """The single slips, narrow searches and wrong heights that give these answers."""
    table = sightings(target)
    hits = firsts(table)

    def fits(search: Search) -> bool:
        return given.come_from(narrowed(hits, search))

    found = []
    for solver in wrong_solvers(target, table):
        if given.come_from(solver.counts(solver.seen)):
            found.append(Cause((mistake(solver.slip, solver.setting),)))
    for search in narrow_searches(given, hits, target, fits):
        mistakes = []
        for bound in search:
            reaches = reaches_that_fit(bound, search, hits, fits)
            mistakes.append(narrow_bound(bound, search, reaches))
        found.append(Cause(tuple(mistakes)))
    if given.height is not None and given.count_fits(hits):
        found += [Cause((slip,)) for slip in wrong_heights(given.height, hits, target)]
    return commonest_first(found)


def narrow_searches(
    given: Answers, hits: Sightings, target: Target, fits: Fits
) -> Iterator[Search]:
    """The searches that people write and that give the answers, with the commonest settings."""
    needed = narrowest(hits)
    for bound, reach_of in BOUNDS.items():
        ordered = sorted(hits, key=reach_of)  # So that each reach finds a first slice of them.
        for reach in usual_reaches(bound, target, needed[bound]):
            found = ordered[: bisect_right(ordered, reach, key=reach_of)]
            # Of the bounds that people write, only a start at 0 can lose every hit.
            if (found or reach == 0) and given.come_from(found):
                yield {bound: reach}
                break
    for box in usual_boxes():
        found = narrowed(hits, box)
        if found and given.come_from(found):
            yield without_needless_bounds(box, fits)


def without_needless_bounds(search: Search, fits: Fits) -> Search:
    for bound in list(search):
        others = {name: reach for name, reach in search.items() if name != bound}
        if fits(others):
            search = others
    return search


def wrong_heights(height: int, hits: Sightings, target: Target) -> Iterator[Mistake]:
    """The mistakes that give this part 1 although every hit is found."""
    best = max(hits, key=lambda hit: (hit.height, hit.vy))
    for n, remark in misused_formulas(target, best.height):
        if triangle(n) == height:
            yield mistake("formula", f"n={n}", remark)
    if height == best.vy:
        yield mistake("vy-for-height")
    vy = speed_to_reach(height)
    if triangle(vy) == height and vy > max(hit.vy for hit in hits):
        yield mistake("height-of-a-miss", f"vy={vy}")


def misused_formulas(target: Target, best_height: int) -> list[tuple[int, str]]:
    """Each n that people put into n*(n+1)/2, and what is wrong with it."""
    _, _, bottom, top = target
    edges = bottom, abs(bottom), top, abs(top)
    if triangle(bottom) != best_height:
        return [(n, ", but the popular formula does not hold for this target") for n in edges]
    if top >= 0:
        return [(n, ", but that formula is for a target below the launcher") for n in edges]
    fall = "a shot falls from y=0 by 1 more than its vy"
    from_the_top = ", from the top edge, but it is the bottom edge that limits a shot"
    return [
        (-bottom, f", and n is one too high: {fall}"),
        (-bottom - 2, f", and n is one too low: {fall}, and may land on the bottom edge itself"),
        (top, from_the_top),
        (-top, from_the_top),
    ]
