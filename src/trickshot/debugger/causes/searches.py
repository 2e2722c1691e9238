"""Searches that are too narrow: their bounds, and what can be said of where one is set."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import combinations

from trickshot.core.formulas import FOREVER
from trickshot.debugger.causes.mistakes import ADVICE, Mistake
from trickshot.debugger.causes.solvers import Sighting, Sightings

BOUNDS: dict[str, Callable[[Sighting], int]] = {
    "highest-vx": lambda s: s.vx,
    "lowest-vy": lambda s: -s.vy,
    "highest-vy": lambda s: s.vy,
    "step-cap": lambda s: s.step,
    "lowest-vx": lambda s: -s.vx,
}
"""How far each bound must *reach* to see a sighting. Further is greater: vy=-100 is reach 100."""

Search = dict[str, int]
"""The reach of each bound that it has."""
Fits = Callable[[Search], bool]
"""Whether a search gives someone's list or number."""


def narrowest(seen: Sightings) -> Search:
    """The narrowest search that sees all of these."""
    return {bound: max(map(reach_of, seen)) for bound, reach_of in BOUNDS.items()}


def narrowed(seen: Sightings, search: Search) -> Sightings:
    for bound, reach in search.items():
        reach_of = BOUNDS[bound]
        seen = [sighting for sighting in seen if reach_of(sighting) <= reach]
    return seen


def parts_of(search: Search, size: int) -> Iterator[Search]:
    """Each search with just so many of these bounds."""
    return (dict(bounds) for bounds in combinations(search.items(), size))


def enclosing(hits: Sightings, kept: Sightings) -> list[Search]:
    """Each search with the fewest bounds, at any setting, that finds just these of the hits."""
    tightest = narrowest(kept)
    for size in range(1, len(BOUNDS) + 1):
        searches = parts_of(tightest, size)
        if found := [search for search in searches if len(narrowed(hits, search)) == len(kept)]:
            return found
    return []


def setting(bound: str, reach: int) -> int:
    """The speed or step that stands in the program's code."""
    return -reach if bound.startswith("lowest") else reach


def narrow_bound(bound: str, search: Search, reaches: range, remark: str = "") -> Mistake:
    """This bound of a search, as a mistake. Its advice gives all the `reaches` that fit as well."""
    low, high = sorted([setting(bound, reaches[0]), setting(bound, reaches[-1])])
    unit = "step " if bound == "step-cap" else f"{bound[-2:]}="
    if low == high:
        where = f"at {unit}{low}"
    elif low == -FOREVER:
        where = f"at {unit}{high} or below"
    elif high == FOREVER:
        where = f"at {unit}{low} or above"
    else:
        where = f"somewhere from {unit}{low} to {high}"
    return Mistake(bound, setting(bound, search[bound]), ADVICE[bound].format(where + remark))


def reaches_that_fit(bound: str, search: Search, seen: Sightings, fits: Fits) -> range:
    """The reaches around this bound's own with which the search would fit just as well."""

    def fails(reach: int) -> bool:
        return not fits(search | {bound: reach})

    own = search[bound]
    reaches = list(map(BOUNDS[bound], seen))
    wider = range(own + 1, max(reaches) + 1)
    most = own + bisect_left(wider, True, key=fails)
    if not fails(-FOREVER):  # An answer of 0 may come from finding nothing at all.
        return range(-FOREVER, most + 1)
    narrower = range(own - 1, min(reaches) - 1, -1)
    least = own - bisect_left(narrower, True, key=fails)
    return range(least, most + 1)
