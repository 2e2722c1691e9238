"""The wrong solvers that take more than a line to describe. `mistakes.py` has the table."""

from collections.abc import Iterator

from trickshot.core.formulas import overlap, rows, triangle, x_after, y_after
from trickshot.core.model import Box, Target
from trickshot.core.search import bounds
from trickshot.core.timeline import last_level_step
from trickshot.debugger.solvers import (
    Sighting,
    Sightings,
    Solver,
    first_sightings,
    flights,
    landing,
    true_sightings,
)


def without_edges(sound: Solver, edges: str) -> Solver:
    """Blind to the edges that are named."""
    inward = zip(Box._fields, sound.target, (1, -1, 1, -1), strict=True)
    box = Box(*(at + shift * (edge in edges) for edge, at, shift in inward))
    return sound.only(lambda sighting: box.holds(sighting.x, sighting.y))._replace(setting=edges)


def until_right(sound: Solver) -> Solver:
    """Flies only while x < right, and so loses a probe that comes to rest on that edge."""
    seen = sound.only(lambda s: x_after(s.vx, s.step - 1) < sound.target.right)
    return seen._replace(setting="right, in the test that ends a flight")


def falling_from(sound: Solver, lowest: int) -> Solver:
    """Gives a flight up once it is falling and under this y."""
    return sound.only(lambda s: s.step <= s.vy or y_after(s.vy, s.step - 1) >= lowest)


def until_a_gap(sound: Solver, inner_loop: bool, direction: int) -> Solver:
    """Walks vy up (1) or down (-1), in the inner loop or the outer, until a miss follows a hit."""

    def counts(sightings: Sightings) -> Sightings:
        kept: Sightings = []
        last_hit: dict[int | None, int] = {}
        for hit in sorted(first_sightings(sightings), key=lambda hit: direction * hit.vy):
            loop = hit.vx if inner_loop else None
            if abs(hit.vy - last_hit.get(loop, hit.vy)) <= 1:
                last_hit[loop] = hit.vy
                kept.append(hit)
        return kept

    return sound._replace(counts=counts)


def with_endless_drag(sound: Solver) -> Solver:
    """Takes 1 from vx on every step, so that x flies as y does."""
    target, (vxs, vys) = sound.target, bounds(sound.target)
    steps = range(1, min(last_level_step(target), 3 * max(map(abs, target))) + 1)
    sideways = Target(0, 0, target.left, target.right)
    over = (overlap(speeds, vxs) for speeds in rows(sideways, steps))
    return Solver(target, flights(target, steps, over, y_after)).only(lambda s: s.vy in vys)


def stopping_past_the_target(solver: Solver) -> Solver:
    """Gives a flight up once x has passed the target, so it never sees a probe blow back."""
    return solver.only(lambda s: s.step <= s.vx or triangle(max(s.vx, 0)) <= solver.target.right)


def updating_first(sound: Solver, what: str) -> Solver:
    """Slows the probe before its first move, so each flight needs a launch that is 1 faster."""

    def launches(vx: int) -> list[int]:
        if "drag" not in what:
            return [vx]
        return [vx + 1] if vx > 0 else [vx - 1] if vx < 0 else [-1, 0, 1]

    lift = int("gravity" in what)
    sightings = [
        Sighting(vx, s.vy + lift, *s[2:]) for s in sound.sightings for vx in launches(s.vx)
    ]
    return sound._replace(sightings=sightings, setting=what)


def within_true_bounds(solver: Solver) -> Solver:
    """Searches just as far as a right solver needs to."""
    vxs, vys = bounds(solver.target)
    return solver.only(lambda sighting: sighting.vx in vxs and sighting.vy in vys)


def without_minus_signs(sound: Solver) -> Solver:
    """Solves the target's mirror image, which is bounded if the target is."""
    edges = list(map(abs, sound.target))
    target = Target(*sorted(edges[:2]), *sorted(edges[2:]))
    return Solver(target, true_sightings(target))


def one_a_landing(sound: Solver, reverse: bool) -> Solver:
    """Keeps one shot for each point at which any lands: the last that it tries, or the first."""

    def counts(sightings: Sightings) -> Sightings:
        hits = sorted(first_sightings(sightings), reverse=reverse)
        return list({landing(hit): hit for hit in hits}.values())

    return sound._replace(counts=counts)


def peaks_of_misses(sound: Solver) -> Iterator[Solver]:
    """Gives the peak of the last vy in its search, for each place at which a search may stop."""
    best = max(0, *(sighting.vy for sighting in sound.sightings))
    for vy in *range(best + 1, 2002), 4999, 5000, 9999, 10_000:
        yield sound.giving(triangle(vy), f"vy={vy}")
