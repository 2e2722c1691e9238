"""What the table of sightings can still tell where no known mistake is sure."""

from collections import Counter

from trickshot.core.model import Pair, Target, Velocity
from trickshot.debugger.searches import BOUNDS, Search, narrowed, narrowest, parts_of
from trickshot.debugger.solvers import CURRENT_VELOCITY, VELOCITY, firsts, sightings


def enclosing_searches(listed: Counter[Pair], target: Target) -> tuple[Search, ...]:
    """Each search with the fewest bounds, at any setting, that finds just these of the hits."""
    hits = firsts(sightings(target))
    tightest = narrowest([hit for hit in hits if VELOCITY(hit) in listed])
    for size in range(1, len(BOUNDS) + 1):
        searches = parts_of(tightest, size)
        if found := [search for search in searches if len(narrowed(hits, search)) == len(listed)]:
            return tuple(found)
    return ()


def are_current_velocities(listed: Counter[Pair], target: Target) -> bool:
    """Whether each pair is the velocity of some probe inside the target."""
    table = sightings(target)
    return any(listed.keys() <= set(map(prints, table)) for prints in CURRENT_VELOCITY.values())


def next_higher_hit(height: int, target: Target) -> Velocity | None:
    """The lowest hit that flies higher than this, unless it would give part 1 away."""
    higher = [hit for hit in firsts(sightings(target)) if hit.height > height]
    lowest = min(higher, key=lambda hit: (hit.height, hit.step, abs(hit.vx)))
    if lowest.height == max(hit.height for hit in higher):
        return None
    return Velocity(lowest.vx, lowest.vy)
