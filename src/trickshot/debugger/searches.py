"""Searches that are too narrow, and the settings at which people write their bounds."""

from collections.abc import Callable

from trickshot.core.model import Target
from trickshot.debugger.solvers import Sighting, Sightings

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


def narrowest(seen: Sightings) -> Search:
    """The narrowest search that sees all of these."""
    return {bound: max(map(reach_of, seen)) for bound, reach_of in BOUNDS.items()}


def narrowed(seen: Sightings, search: Search) -> Sightings:
    for bound, reach in search.items():
        reach_of = BOUNDS[bound]
        seen = [sighting for sighting in seen if reach_of(sighting) <= reach]
    return seen


def setting(bound: str, reach: int) -> int:
    return -reach if bound.startswith("lowest") else reach


def usual_reaches(bound: str, target: Target, needed: int) -> list[int]:
    """The reaches that people give a bound, going by 78 public solvers, the commonest first.

    `needed` is the least that loses no hit. With any setting allowed, half of all numbers near the
    answer would get a cause by chance.
    """
    sizes = [100, *range(50, 2 * max(map(abs, target)) + 51, 50)]
    round_numbers = [size - short for short in (0, 1) for size in sizes]
    own_edges = target[:2] if bound.endswith("vx") else target[2:]
    edges = [abs(edge) + off for off in (0, -1, 1) for edge in own_edges]
    if bound == "step-cap":
        return [reach for reach in round_numbers if reach >= 99]
    if bound.startswith("highest"):
        return [needed - 1, *(reach for reach in round_numbers + edges if reach >= 49)]
    tens = [*range(10, sizes[-1], 10)] if bound == "lowest-vy" else []
    either_sign = (sign * size for size in round_numbers + tens + edges for sign in (1, -1))
    return [0, -1, *either_sign, needed - 1]
