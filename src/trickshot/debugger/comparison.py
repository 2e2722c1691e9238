"""Someone's list of velocities against the hits, in time that follows the list and not the hits."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import filterfalse, islice
from typing import NamedTuple

from trickshot.core.answers import part2
from trickshot.core.hits import Hits
from trickshot.core.model import Integers, Pair, Target, Velocity, as_pair, as_target
from trickshot.debugger.causes import Cause, is_too_big
from trickshot.debugger.diagnosis import diagnose
from trickshot.debugger.traits import MOST_MISSING, Trait, shared_traits

SHOWN = 5
"""How many velocities of each kind are kept."""


class Tally(NamedTuple):
    """How many velocities there are of one kind, and the first few."""

    size: int
    first: tuple[Velocity, ...]


class Comparison(NamedTuple):
    """How a list differs from the hits."""

    target: Target
    right: Tally
    missing: Tally
    extra: Tally
    duplicated: Tally
    """Its size counts the repeats, so right + extra + duplicated is the list's length."""
    traits: tuple[Trait, ...]
    """What is true of every missing shot, unless more than a million are missing."""
    covered: tuple[range, range]
    """The ranges of vx and vy that the list covers."""
    hits_if_swapped: int | None
    """How many pairs hit with vx and vy swapped, if that would at least halve the extras."""
    causes: tuple[Cause, ...]
    """The mistakes that give exactly this list, the likeliest first."""
    too_big: bool
    """Whether the target is too big to look for causes."""

    @property
    def exact(self) -> bool:
        return not (self.missing.size or self.extra.size or self.duplicated.size)


def check(pairs: Iterable[Integers], target: Target) -> Comparison:
    """How a list of (vx, vy) differs from the hits."""
    target = as_target(target)
    return compare(map(as_pair, pairs), Hits(target))


def compare(pairs: Iterable[Pair], hits: Hits) -> Comparison:
    target, listed = hits.target, Counter(pairs)
    extra = list(filterfalse(hits.__contains__, listed))
    right = len(listed) - len(extra)
    missing = part2(target) - right
    covered = extent([vx for vx, _ in listed]), extent([vy for _, vy in listed])
    looked_at = missing if missing <= MOST_MISSING else SHOWN
    unlisted = list(islice(filterfalse(listed.__contains__, hits), looked_at))
    repeats, too_big = listed.total() - len(listed), is_too_big(target)
    differs = missing or extra or repeats
    return Comparison(
        target,
        tally(right, (pair for pair in listed if pair in hits)),
        tally(missing, unlisted),
        tally(len(extra), extra),
        tally(repeats, (pair for pair in listed if listed[pair] > 1)),
        shared_traits(unlisted, covered, target) if 0 < missing <= MOST_MISSING else (),
        covered,
        hits_if_swapped(listed, len(extra), hits) if extra else None,
        diagnose(listed, target) if listed and differs and not too_big else (),
        too_big,
    )


def tally(size: int, members: Iterable[Pair]) -> Tally:
    return Tally(size, tuple(map(Velocity._make, islice(members, min(size, SHOWN)))))


def extent(speeds: list[int]) -> range:
    return range(min(speeds), max(speeds) + 1) if speeds else range(0)


def hits_if_swapped(listed: Collection[Pair], extra: int, hits: Hits) -> int | None:
    still_extra = (1 for vx, vy in listed if (vy, vx) not in hits)
    misses = sum(islice(still_extra, extra // 2 + 1))
    return len(listed) - misses if misses <= extra // 2 else None
