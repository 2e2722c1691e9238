"""The wrong solvers that take more than a line to describe. `mistakes.py` has the table."""

from collections.abc import Iterator
from contextlib import suppress

from trickshot.core.formulas import overlap, require_bounded, rows, triangle, x_after, y_after
from trickshot.core.model import Box, Target, UnboundedError
from trickshot.core.search import bounds
from trickshot.core.timeline import last_level_step
from trickshot.debugger.solvers import (
    Solver,
    Visit,
    Visits,
    first_visits,
    flights,
    landing,
    true_visits,
)


def without_edges(sound: Solver, edges: str) -> Solver:
    """Blind to the edges that are named."""
    inward = zip(Box._fields, sound.target, (1, -1, 1, -1), strict=True)
    box = Box(*(at + shift * (edge in edges) for edge, at, shift in inward))
    return sound.only(lambda visit: box.holds(visit.x, visit.y))._replace(setting=edges)


def until_right(sound: Solver) -> Solver:
    """Flies only while x < right, and so loses a probe that comes to rest on that edge."""
    seen = sound.only(lambda v: x_after(v.vx, v.step - 1) < sound.target.right)
    return seen._replace(setting="right, in the test that ends a flight")


def falling_from(sound: Solver, lowest: int) -> Solver:
    """Gives a flight up once it is falling and under this y."""
    return sound.only(lambda v: v.step <= v.vy or y_after(v.vy, v.step - 1) >= lowest)


def until_a_gap(sound: Solver, inner_loop: bool, direction: int) -> Solver:
    """Walks vy up (1) or down (-1), in the inner loop or the outer, until a miss follows a hit."""

    def counts(visits: Visits) -> Visits:
        kept: Visits = []
        last_hit: dict[int | None, int] = {}
        for hit in sorted(first_visits(visits), key=lambda hit: direction * hit.vy):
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
    return Solver(target, flights(target, steps, over, y_after)).only(lambda v: v.vy in vys)


def stopping_past_the_target(solver: Solver) -> Solver:
    """Gives a flight up once x has passed the target, so it never sees a probe blow back."""
    return solver.only(lambda v: v.step <= v.vx or triangle(max(v.vx, 0)) <= solver.target.right)


def updating_first(sound: Solver, what: str) -> Solver:
    """Slows the probe before its first move, so each flight needs a launch that is 1 faster."""

    def launches(vx: int) -> list[int]:
        if "drag" not in what:
            return [vx]
        return [vx + 1] if vx > 0 else [vx - 1] if vx < 0 else [-1, 0, 1]

    lift = int("gravity" in what)
    visits = [Visit(vx, v.vy + lift, *v[2:]) for v in sound.visits for vx in launches(v.vx)]
    return sound._replace(visits=visits, setting=what)


def within_true_bounds(solver: Solver) -> Solver:
    """Searches just as far as a right solver needs to."""
    vxs, vys = bounds(solver.target)
    return solver.only(lambda visit: visit.vx in vxs and visit.vy in vys)


def without_minus_signs(sound: Solver) -> Solver:
    """Solves the target's mirror image, unless that is unbounded and it would never finish."""
    edges = list(map(abs, sound.target))
    target = Target(*sorted(edges[:2]), *sorted(edges[2:]))
    with suppress(UnboundedError):
        require_bounded(target)
        return Solver(target, true_visits(target))
    return sound


def one_a_landing(sound: Solver, reverse: bool) -> Solver:
    """Keeps one shot for each point at which any lands: the last that it tries, or the first."""

    def counts(visits: Visits) -> Visits:
        hits = sorted(first_visits(visits), reverse=reverse)
        return list({landing(hit): hit for hit in hits}.values())

    return sound._replace(counts=counts)


def peaks_of_misses(sound: Solver) -> Iterator[Solver]:
    """Gives the peak of the last vy in its search, for each place at which a search may stop."""
    best = max(0, *(visit.vy for visit in sound.visits))
    for vy in *range(best + 1, 2002), 4999, 5000, 9999, 10_000:
        yield sound.giving(triangle(vy), f"vy={vy}")
