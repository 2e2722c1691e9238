"""Someone's list of velocities against the hits, in time that follows the list and not the hits."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import filterfalse, islice

from trickshot.core.answers import part2
from trickshot.core.hits import Hits
from trickshot.core.model import Integers, Pair, Target, Velocity, as_pair, as_target, not_a
from trickshot.core.shot import Shot, shoot
from trickshot.debugger.causes import MOST_HITS, is_too_big, list_causes
from trickshot.debugger.mistakes import Cause
from trickshot.debugger.traits import MOST_MISSING, Trait, shared_traits

SHOWN = 5
"""How many velocities of each kind are kept."""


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
    traits: tuple[Trait, ...]
    """What is true of every missing shot, unless more than a million are missing."""
    covered: tuple[range, range]
    """The ranges of vx and vy that the list covers."""
    hits_if_swapped: int | None
    """How many pairs hit with vx and vy swapped, if that would at least halve the extras."""
    causes: tuple[Cause, ...]
    too_big: bool
    """Whether the target is too big to look for causes."""
    shortest: Shot | None
    """Where there is no cause, the wrong shot with the fewest steps, of the first MOST_HITS."""

    @property
    def exact(self) -> bool:
        return not (self.missing or self.extra or self.duplicated)


def check(pairs: Iterable[Integers], target: Target) -> Comparison:
    """How a list of (vx, vy) differs from the hits."""
    if isinstance(pairs, str | bytes) or not isinstance(pairs, Iterable):
        raise not_a("a list of pairs; read text with parse_velocities(text, target)", pairs)
    return compare(map(as_pair, pairs), Hits(as_target(target)))


def compare(pairs: Iterable[Pair], hits: Hits) -> Comparison:
    target, listed = hits.target, Counter(pairs)
    extra = list(filterfalse(hits.__contains__, listed))
    repeated = [pair for pair, times in listed.items() if times > 1]
    right = len(listed) - len(extra)
    missing = part2(target) - right
    looked_at = missing if missing <= MOST_MISSING else SHOWN
    unlisted = list(islice(filterfalse(listed.__contains__, hits), looked_at))
    covered = extent([vx for vx, _ in listed]), extent([vy for _, vy in listed])
    wrong = unlisted[:MOST_HITS] + extra[:MOST_HITS] or repeated[:MOST_HITS]
    causes = list_causes(listed, target) if wrong else ()
    shots = (shoot(pair, target) for pair in wrong if not causes)
    return Comparison(
        target,
        tally(right, (pair for pair in listed if pair in hits)),
        tally(missing, unlisted),
        tally(len(extra), extra),
        tally(listed.total() - len(listed), repeated),
        shared_traits(unlisted, covered, target) if 0 < missing <= MOST_MISSING else (),
        covered,
        hits_if_swapped(listed, len(extra), hits) if extra else None,
        causes,
        is_too_big(target),
        min(shots, key=lambda shot: shot.steps, default=None),
    )


def tally(size: int, members: Iterable[Pair]) -> Tally:
    return Tally(size, tuple(map(Velocity._make, islice(members, min(size, SHOWN)))))


def extent(speeds: list[int]) -> range:
    return range(min(speeds), max(speeds) + 1) if speeds else range(0)


def hits_if_swapped(listed: Collection[Pair], extra: int, hits: Hits) -> int | None:
    still_extra = (1 for vx, vy in listed if (vy, vx) not in hits)
    misses = sum(islice(still_extra, extra // 2 + 1))
    return len(listed) - misses if misses <= extra // 2 else None
