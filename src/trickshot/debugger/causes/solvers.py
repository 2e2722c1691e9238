"""Model solvers: a sound one, and one for each way to make each slip.

They share one table, with a *sighting* for every step that any probe spends inside the target. A
*slip* is any mistake but a narrow search, and most slips are a filter over that table.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from trickshot.core.formulas import (
    farthest_edge,
    height,
    overlap,
    rows,
    triangle,
    velocity_after,
    x_after,
    y_after,
)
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
Counts = Callable[[Sightings], Sightings]
Prints = Callable[[Sighting], Pair]
VELOCITY: Prints = attrgetter("vx", "vy")
SWAPPED: Prints = attrgetter("vy", "vx")
LANDING: Prints = attrgetter("x", "y")
CURRENT_VELOCITY: dict[str, Prints] = {
    "before drag and gravity": lambda s: velocity_after(s.vx, s.vy, s.step - 1),
    "after drag and gravity": lambda s: velocity_after(s.vx, s.vy, s.step),
}
OPEN_EDGES = "left right bottom top", "right top", "right bottom", *Box._fields
"""What < throughout, half-open ranges or one stray < leave out. Rarer sets match by chance."""


def sightings(target: Target, x_at: Callable[[int, int], int] = x_after) -> Sightings:
    """The table, in the order of the steps, for probes that fly on after they hit.

    `x_at` gives x for a vx and a step. With any drag, a greater vx is never further left.
    """
    far = farthest_edge(target)
    all_vxs = range(-far, far + 1)

    def over_the_target(step: int) -> range:
        start = bisect_left(all_vxs, target.left, key=lambda vx: x_at(vx, step))
        stop = bisect_right(all_vxs, target.right, key=lambda vx: x_at(vx, step))
        return all_vxs[start:stop]

    _, useful_vys = bounds(target)
    steps = range(1, 3 * far + 1)  # No flight is longer, whatever the drag.
    table = []
    for step, level in zip(steps, rows(target, steps), strict=True):
        if vys := overlap(level, useful_vys):
            for vx, vy in product(over_the_target(step), vys):
                x, y = x_at(vx, step), y_after(vy, step)
                table.append(Sighting(vx, vy, step, x, y, height(vy, step)))
    return table


def firsts(seen: Sightings) -> Sightings:
    """The hits: each shot's first sighting."""
    by_shot = {VELOCITY(sighting): sighting for sighting in reversed(seen)}  # The last one stays.
    return list(by_shot.values())


class Solver(NamedTuple):
    """What a solver sees, which of that it counts as hits, and what it prints of each."""

    slip: str
    seen: Sightings
    setting: str = ""
    counts: Counts = firsts
    prints: Prints = VELOCITY


def all_solvers(target: Target, table: Sightings) -> Iterator[Solver]:
    """The sound solver, and then every one whose list may be wrong."""
    yield Solver("", table)
    yield from wrong_solvers(target, table)
    yield from wrong_prints(table)


def wrong_solvers(target: Target, table: Sightings) -> Iterator[Solver]:
    """A solver for each way in which people make each slip that can change an answer."""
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
    yield Solver("gives-up-at-top", [s for s in table if flies_on(s, s.step - 1, target.top)])
    yield Solver("gives-up-at-top", [s for s in table if flies_on(s, s.step - 1, target.top + 1)])
    yield Solver("gives-up-at-top", [s for s in table if flies_on(s, s.step, target.top)])
    yield Solver("zero-height", [s for s in table if s.height])
    yield Solver("zero-height", [s for s in table if s.vy])  # Where a height can be negative.


def flies_on(sighting: Sighting, tested_step: int, floor: int) -> bool:
    """Whether it is seen by a solver that gives up on a falling probe under the floor."""
    is_rising = sighting.step <= sighting.vy
    return is_rising or y_after(sighting.vy, tested_step) >= floor


def wrong_flights(target: Target, table: Sightings) -> Iterator[Solver]:
    """Those that fly by other rules, or at another target."""
    vxs, vys = bounds(target)
    endless = [s for s in sightings(target, y_after) if s.vx in vxs]  # x flies as y does.
    yield Solver("drag-past-zero", endless)
    # One that gives up once x is past the target never sees a probe blow back into it.
    not_past = [s for s in endless if s.step <= s.vx or triangle(max(s.vx, 0)) <= target.right]
    yield Solver("drag-past-zero", not_past)
    yield from restless_solvers(target)
    for forces in "drag and gravity", "gravity", "drag":
        faster = slowed_first(table, forces)
        yield Solver("update-first", faster, forces)
        yield Solver("update-first", [s for s in faster if s.vx in vxs and s.vy in vys], forces)
    if min(target) < 0:
        yield Solver("lost-minus", sightings(without_signs(target)))
        yield Solver("lost-minus", [])  # Unsorted, the range is back to front.
    if target != EXAMPLE:
        yield Solver("wrong-target", sightings(EXAMPLE), str(EXAMPLE))


def restless_solvers(target: Target) -> Iterator[Solver]:
    """Those whose drag does not leave vx alone at 0, so that the probe creeps right or left."""
    vxs, _ = bounds(target)
    # Even a shot that starts away from the target can creep into it. So try a search that has such
    # shots, one that has just the vx that a sound solver needs, and one that also skips vx=0.
    rightward = sightings(target, x_if_it_creeps_right)
    yield Solver("never-rests", rightward)
    yield Solver("never-rests", [s for s in rightward if s.vx in vxs])
    yield Solver("never-rests", [s for s in rightward if s.vx in vxs and s.vx != 0])
    leftward = [s for s in sightings(target, x_if_it_creeps_left) if s.vx in vxs]
    yield Solver("never-rests", leftward)
    # One that gives up once x is past the right edge never sees a probe creep back in. The creeping
    # starts where a sound probe rests, so `x_after` shows whether it had to come from that side.
    yield Solver("never-rests", [s for s in leftward if x_after(s.vx, s.step) <= target.right])


def without_signs(target: Target) -> Target:
    """The target of a program that reads no minus sign, and then sorts each range."""
    left, right = sorted([abs(target.left), abs(target.right)])
    bottom, top = sorted([abs(target.bottom), abs(target.top)])
    return Target(left, right, bottom, top)


def x_if_it_creeps_right(vx: int, step: int) -> int:
    """Once vx is 0 it flips between 1 and 0, so x gains 1 on every second step."""
    return x_after(vx, step) + max(step - abs(vx), 0) // 2


def x_if_it_creeps_left(vx: int, step: int) -> int:
    """The mirror image, where vx flips between -1 and 0."""
    return -x_if_it_creeps_right(-vx, step)


def slowed_first(table: Sightings, forces: str) -> Sightings:
    """The table if these forces act before the first move: each launch must be 1 faster."""
    seen = []
    for vx, vy, step, x, y, peak in table:
        launch_vy = vy + 1 if "gravity" in forces else vy
        for launch_vx in before_drag(vx) if "drag" in forces else [vx]:
            seen.append(Sighting(launch_vx, launch_vy, step, x, y, peak))
    return seen


def before_drag(vx: int) -> list[int]:
    """The speeds that drag turns into this one."""
    if vx == 0:
        return [-1, 0, 1]
    return [vx + 1] if vx > 0 else [vx - 1]


def wrong_counts(target: Target, table: Sightings) -> Iterator[Solver]:
    """Those that see the whole table, and then stop early, or count the wrong thing."""
    outward = -1 if target.right < 0 else 1
    loops: dict[str, Callable[[Sighting], Pair]] = {
        "vy": lambda s: (s.vx, s.vy),
        "vy, over whole rows from 0": lambda s: (min(s.vy, 0), s.vy),
        "vx, over whole columns": lambda s: (0, outward * s.vx),
        "vx": lambda s: (s.vy, outward * s.vx),
    }
    for name, loop_and_turn in loops.items():
        yield Solver("stops-at-first-gap", table, name, until_a_gap(loop_and_turn))
    yield Solver("counts-every-step", table, counts=list)
    yield Solver("counts-places", table, counts=into_a_set(firsts, LANDING), prints=LANDING)
    yield Solver("counts-places", table, prints=LANDING)


def wrong_prints(table: Sightings) -> Iterator[Solver]:
    """Those that find every hit, and print something else."""
    yield Solver("swapped", table, prints=SWAPPED)
    stops_at_the_hit_or_not: list[Counts] = [firsts, list]
    for when, prints in CURRENT_VELOCITY.items():
        for counts in stops_at_the_hit_or_not:
            yield Solver("current-velocity", table, when, counts, prints)
            yield Solver("current-velocity", table, when, into_a_set(counts, prints), prints)


def until_a_gap(loop_and_turn: Callable[[Sighting], Pair]) -> Counts:
    """Count each loop up to its first miss after a hit, given a hit's loop and its turn in that."""

    def counts(seen: Sightings) -> Sightings:
        kept = []
        last_turn: dict[int, int] = {}
        for hit in sorted(firsts(seen), key=loop_and_turn):
            loop, turn = loop_and_turn(hit)
            if loop not in last_turn or turn <= last_turn[loop] + 1:
                last_turn[loop] = turn
                kept.append(hit)
        return kept

    return counts


def into_a_set(counts: Counts, prints: Prints) -> Counts:
    """Count only the highest of the hits that print the same pair."""

    def counts_once(seen: Sightings) -> Sightings:
        lowest_first = sorted(counts(seen), key=lambda hit: hit.height)
        return list({prints(hit): hit for hit in lowest_first}.values())

    return counts_once
