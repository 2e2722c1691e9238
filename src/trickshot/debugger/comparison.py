"""Someone's list of velocities against the hits, in time that follows the list and not the hits."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain, islice

from trickshot.core.hits import Hits
from trickshot.core.model import Integers, Pair, Target, Velocity, as_pair, as_target, not_a
from trickshot.core.shot import Shot, shoot
from trickshot.debugger.causes import is_too_big, list_causes
from trickshot.debugger.clues import are_current_velocities, enclosing_searches
from trickshot.debugger.mistakes import Cause
from trickshot.debugger.searches import Search
from trickshot.debugger.traits import MOST_MISSING, Trait, shared_traits

SHOWN = 5
"""How many velocities of each kind are kept."""
MOST_FLOWN = 50_000
"""How many wrong shots of each kind are flown to find a short one. More would keep us waiting."""


@dataclass(frozen=True)
class Tally:
    """How many velocities there are of one kind, and the first few."""

    size: int
    first: tuple[Velocity, ...]

    def __bool__(self) -> bool:
        return self.size > 0


@dataclass(frozen=True)
class Comparison:
    """How a list differs from the hits."""

    target: Target
    right: Tally
    missing: Tally
    extra: Tally
    duplicated: Tally
    """Its size counts the repeats, so right + extra + duplicated is the list's length."""
    repeated_pairs: int
    """How many different pairs those are repeats of."""
    traits: tuple[Trait, ...]
    """What is true of every missing shot, unless more than a million are missing."""
    covered: tuple[range, range]
    """The ranges of vx and vy that the list covers."""
    hits_if_swapped: int | None
    """How many pairs hit with vx and vy swapped, if that would at least halve the extras."""
    causes: tuple[Cause, ...]
    repeats_aside: bool
    """Whether the list has repeats that the causes do not account for."""
    too_big: bool
    """Whether the target is too big to look for causes."""
    enclosing: tuple[Search, ...]
    """Where there is no cause, any searches with odd bounds that find just the listed hits."""
    seems_current: bool
    """Where there is no cause, whether it has misses, and only velocities that probes hit with."""
    shortest: Shot | None
    """Where there is no cause, a wrong shot that the program tried, with few steps."""

    @property
    def exact(self) -> bool:
        return not (self.missing or self.extra or self.duplicated)


def check(pairs: Iterable[Integers], target: Target) -> Comparison:
    """How a list of (vx, vy) differs from the hits."""
    if isinstance(pairs, str | bytes) or not isinstance(pairs, Iterable):
        raise not_a("a list of pairs; read text with parse_velocities(text, target)", pairs)
    return compare(map(as_pair, pairs), Hits(as_target(target)))


def compare(pairs: Iterable[Pair], hits: Hits) -> Comparison:
    target = hits.target
    listed = Counter(pairs)
    extra = [pair for pair in listed if pair not in hits]
    repeated = [pair for pair, times in listed.items() if times > 1]
    right_count = len(listed) - len(extra)
    missing_count = hits.size - right_count
    looked_at = missing_count if missing_count <= MOST_MISSING else SHOWN
    missing = list(islice((hit for hit in hits if hit not in listed), looked_at))
    covered = extent([vx for vx, _ in listed]), extent([vy for _, vy in listed])

    causes = list_causes(listed, target) if missing or extra or repeated else ()
    repeats_aside = bool(repeated) and not causes
    if repeats_aside and (missing or extra):
        causes = list_causes(Counter(listed.keys()), target)

    too_big = is_too_big(target)
    wants_clues = bool(listed) and not causes and not too_big
    only_lacks_hits = bool(missing) and not extra
    return Comparison(
        target=target,
        right=tally(right_count, (pair for pair in listed if pair in hits)),
        missing=tally(missing_count, missing),
        extra=tally(len(extra), extra),
        duplicated=tally(listed.total() - len(listed), repeated),
        repeated_pairs=len(repeated),
        traits=shared_traits(missing, covered, target) if 0 < missing_count <= MOST_MISSING else (),
        covered=covered,
        hits_if_swapped=hits_if_swapped(listed, len(extra), hits) if extra else None,
        causes=causes,
        repeats_aside=repeats_aside,
        too_big=too_big,
        enclosing=enclosing_searches(listed, target) if wants_clues and only_lacks_hits else (),
        seems_current=wants_clues and bool(extra) and are_current_velocities(listed, target),
        shortest=None if causes else shortest_tried(missing, extra, covered, target),
    )


def tally(size: int, members: Iterable[Pair]) -> Tally:
    return Tally(size, tuple(map(Velocity._make, islice(members, min(size, SHOWN)))))


def extent(speeds: list[int]) -> range:
    return range(min(speeds), max(speeds) + 1) if speeds else range(0)


def hits_if_swapped(listed: Collection[Pair], extra: int, hits: Hits) -> int | None:
    misses = 0
    for vx, vy in listed:
        if (vy, vx) not in hits:
            misses += 1
            if misses > extra // 2:
                return None
    return len(listed) - misses


def shortest_tried(
    missing: list[Pair], extra: list[Pair], covered: tuple[range, range], target: Target
) -> Shot | None:
    """The wrong shot with the fewest steps. One outside the list's range may never have flown."""
    vxs, vys = covered
    tried = ((vx, vy) for vx, vy in missing if vx in vxs and vy in vys)
    wrong = chain(islice(tried, MOST_FLOWN), extra[:MOST_FLOWN])
    shots = (shoot(pair, target) for pair in wrong)
    return min(shots, key=lambda shot: shot.steps, default=None)
