"""Model solvers: a sound one, and one for each way to make each slip.

They share one table, with a *sighting* for every step that any probe spends inside the target. A
*slip* is any mistake but a narrow search, and most slips are a filter over that table.
"""

from collections.abc import Callable, Iterator
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from trickshot.core.formulas import columns, height, overlap, rows, triangle, x_after, y_after
from trickshot.core.model import EXAMPLE, Box, Pair, Target
from trickshot.core.search import bounds


class Sighting(NamedTuple):
    vx: int
    vy: int
    step: int
    x: int
    y: int
    height: int


Sightings = list[Sighting]
VELOCITY, SWAPPED, LANDING = itemgetter(0, 1), itemgetter(1, 0), itemgetter(3, 4)
OPEN_EDGES = "left right bottom top", "right top", "right bottom", *Box._fields
"""What < throughout, half-open ranges or one stray < leave out. Rarer sets match by chance."""


def sightings(target: Target, endless_drag: bool = False) -> Sightings:
    """The table, in the order of the steps, for probes that fly on after they hit."""
    steps, (useful_vxs, useful_vys) = range(1, 3 * max(map(abs, target)) + 1), bounds(target)
    sideways = Target(0, 0, target.left, target.right)  # With endless drag, x flies as y does.
    over = rows(sideways, steps) if endless_drag else columns(target, steps)
    x_at = y_after if endless_drag else x_after
    return [
        Sighting(vx, vy, step, x_at(vx, step), y_after(vy, step), height(vy, step))
        for step, vxs, vys in zip(steps, over, rows(target, steps), strict=True)
        for vx, vy in product(overlap(vxs, useful_vxs), overlap(vys, useful_vys))
    ]


def firsts(seen: Sightings) -> Sightings:
    """The hits: each shot's first sighting."""
    return list({sighting[:2]: sighting for sighting in reversed(seen)}.values())


class Solver(NamedTuple):
    """What a solver sees, which of that it counts as hits, and what it prints of each."""

    slip: str
    seen: Sightings
    setting: str = ""
    counts: Callable[[Sightings], Sightings] = firsts
    prints: Callable[[Sighting], Pair] = VELOCITY


def wrong_solvers(target: Target, table: Sightings) -> Iterator[Solver]:
    """A solver for each way in which people make each slip."""
    yield from blind_solvers(target, table)
    yield from wrong_flights(target, table)
    yield from wrong_counts(target, table)


def blind_solvers(target: Target, table: Sightings) -> Iterator[Solver]:
    """Those that fail to see some of the table."""
    yield Solver("no-direct-shots", [s for s in table if not target.holds(s.vx, s.vy)])
    yield Solver("no-direct-shots", [s for s in table if s.step > 1])
    for edges in OPEN_EDGES:
        xs = {getattr(target, edge) for edge in ("left", "right") if edge in edges}
        ys = {getattr(target, edge) for edge in ("bottom", "top") if edge in edges}
        yield Solver("open-edges", [s for s in table if s.x not in xs and s.y not in ys], edges)
    if target.left > 0:  # `while x < right` loses a probe that comes to rest on that edge.
        seen = [s for s in table if x_after(s.vx, s.step - 1) < target.right]
        yield Solver("open-edges", seen, "right, in the test that ends a flight")
    # The test that ends a flight may come before the move, after it, or after the test for a hit.
    for late in 0, -1, 1:
        yield Solver("gives-up-at-rest", [s for s in table if s.step <= abs(s.vx) + late])
    for floor, lag in (target.top, 1), (target.top + 1, 1), (target.top, 0):
        seen = [s for s in table if s.step <= s.vy or y_after(s.vy, s.step - lag) >= floor]
        yield Solver("gives-up-at-top", seen)
    yield Solver("zero-height", [s for s in table if s.height])
    yield Solver("zero-height", [s for s in table if s.vy])  # Where a height can be negative.


def wrong_flights(target: Target, table: Sightings) -> Iterator[Solver]:
    """Those that fly by other rules, or at another target."""
    endless = sightings(target, endless_drag=True)
    yield Solver("drag-past-zero", endless)
    # One that gives up once x is past the target never sees a probe blow back into it.
    not_past = [s for s in endless if s.step <= s.vx or triangle(max(s.vx, 0)) <= target.right]
    yield Solver("drag-past-zero", not_past)
    vxs, vys = bounds(target)
    for forces, drag, gravity in ("drag and gravity", 1, 1), ("gravity", 0, 1), ("drag", 1, 0):
        # Slowed before it first moves, a probe needs a launch that is 1 faster.
        faster = [
            Sighting(vx, s.vy + gravity, *s[2:])
            for s in table
            for vx in ([s.vx + drag * s.vx // abs(s.vx)] if s.vx else range(-drag, drag + 1))
        ]
        yield Solver("update-first", faster, forces)
        yield Solver("update-first", [s for s in faster if s.vx in vxs and s.vy in vys], forces)
    if min(target) < 0:
        edges = list(map(abs, target))
        yield Solver("lost-minus", sightings(Target(*sorted(edges[:2]), *sorted(edges[2:]))))
        yield Solver("lost-minus", [])  # Unsorted, the range is back to front.
    if target != EXAMPLE:
        yield Solver("wrong-target", sightings(EXAMPLE), str(EXAMPLE))


def wrong_counts(target: Target, table: Sightings) -> Iterator[Solver]:
    """Those that see the whole table, and then stop early, or count or print the wrong thing."""
    outward = -1 if target.right < 0 else 1
    loops: dict[str, Callable[[Sighting], Pair]] = {
        "vy": lambda s: (s.vx, s.vy),
        "vy, over whole rows from 0": lambda s: (min(s.vy, 0), s.vy),
        "vx, over whole columns": lambda s: (0, outward * s.vx),
        "vx": lambda s: (s.vy, outward * s.vx),
    }
    for name, place in loops.items():
        yield Solver("stops-at-first-gap", table, name, until_a_gap(place))
    yield Solver("counts-every-step", table, counts=list)
    yield Solver("counts-places", table, counts=one_a_landing, prints=LANDING)
    yield Solver("counts-places", table, prints=LANDING)
    yield Solver("swapped", table, prints=SWAPPED)


def until_a_gap(place: Callable[[Sighting], Pair]) -> Callable[[Sightings], Sightings]:
    """Count each loop up to its first miss after a hit. `place` is a hit's (loop, turn in it)."""

    def counts(seen: Sightings) -> Sightings:
        kept, last_turn = [], dict[int, int]()
        for hit in sorted(firsts(seen), key=place):
            loop, turn = place(hit)
            if turn <= last_turn.get(loop, turn) + 1:
                last_turn[loop] = turn
                kept.append(hit)
        return kept

    return counts


def one_a_landing(seen: Sightings) -> Sightings:
    """The highest hit for each point at which any lands."""
    return list(
        {LANDING(hit): hit for hit in sorted(firsts(seen), key=lambda s: s.height)}.values()
    )
