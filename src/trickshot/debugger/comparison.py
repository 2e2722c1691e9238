"""Someone's list of velocities against the hits, in time that follows the list and not the hits."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import Integers, Pair, Target, Velocity, as_pair, as_target, not_a
from trickshot.debugger.causes.mistakes import Cause
from trickshot.debugger.causes.of_a_list import is_too_big, list_causes
from trickshot.debugger.causes.versions import (
    Version,
    all_hit_the_example,
    example_misses,
    versions,
)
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

    right: Tally
    missing: Tally
    extra: Tally
    duplicated: Tally
    """Its size counts the repeats, so right + extra + duplicated is the list's length."""
    traits: tuple[Trait, ...]
    """What is true of every missing shot, unless more than a million are missing."""
    hits_if_swapped: int | None
    """How many pairs hit with vx and vy swapped, if that would at least halve the extras."""
    causes: tuple[Cause, ...]
    too_big: bool
    """Whether the target is too big to look for causes."""

    @property
    def exact(self) -> bool:
        return not (self.missing or self.extra or self.duplicated)


class Checked(NamedTuple):
    """A comparison, with the pairs that it was made from."""

    comparison: Comparison
    hits: Hits
    listed: Counter[Pair]
    subject: Version
    """The version of the list that has the causes, or else the shortest."""
    missing: list[Pair]
    """All of them, or the first few if there are over a million."""
    from_example: list[Pair]
    """The extras that hit the puzzle's example."""
    strays: list[Pair]
    """The other extras."""
    repeated: list[Pair]


def check(pairs: Iterable[Integers], target: Target) -> Comparison:
    """How a list of (vx, vy) differs from the hits."""
    if isinstance(pairs, str | bytes) or not isinstance(pairs, Iterable):
        raise not_a("a list of pairs; read text with parse_velocities(text, target)", pairs)
    return compare(map(as_pair, pairs), Hits(as_target(target))).comparison


def compare(pairs: Iterable[Pair], hits: Hits) -> Checked:
    listed = Counter(pairs)
    extra = [pair for pair in listed if pair not in hits]
    repeated = [pair for pair, times in listed.items() if times > 1]
    right_count = len(listed) - len(extra)
    missing_count = hits.size - right_count
    looked_at = missing_count if missing_count <= MOST_MISSING else SHOWN
    missing = list(islice((hit for hit in hits if hit not in listed), looked_at))
    has_traits = 0 < missing_count <= MOST_MISSING
    subject, causes = seek_causes(listed, hits)
    comparison = Comparison(
        right=tally(right_count, (pair for pair in listed if pair in hits)),
        missing=tally(missing_count, missing),
        extra=tally(len(extra), extra),
        duplicated=tally(listed.total() - len(listed), repeated),
        traits=shared_traits(missing, extents(listed), hits.target) if has_traits else (),
        hits_if_swapped=hits_if_swapped(listed, len(extra), hits) if extra else None,
        causes=causes,
        too_big=is_too_big(hits.target),
    )
    from_example = example_misses(listed, hits)
    set_aside = set(from_example)  # There may be a million extras to look up.
    strays = [pair for pair in extra if pair not in set_aside]
    return Checked(comparison, hits, listed, subject, missing, from_example, strays, repeated)


def seek_causes(listed: Counter[Pair], hits: Hits) -> tuple[Version, tuple[Cause, ...]]:
    """The first version of the list that has causes, and those. Or else the last, and none."""
    to_try = versions_to_try(listed, hits)
    for version in to_try:
        if causes := list_causes(version.listed, hits):
            return version, causes
    return to_try[-1], ()


def versions_to_try(listed: Counter[Pair], hits: Hits) -> list[Version]:
    """All of them, except that a list of nothing but the example's hits keeps its misses.

    Without those it is the few shots that hit both targets, which a narrow search fits by chance.
    """
    every = list(versions(listed, hits))
    if not all_hit_the_example(listed):
        return every
    return [version for version in every if len(version.listed) == len(listed)]


def tally(size: int, members: Iterable[Pair]) -> Tally:
    return Tally(size, tuple(map(Velocity._make, islice(members, min(size, SHOWN)))))


def extents(pairs: Collection[Pair]) -> tuple[range, range]:
    return extent([vx for vx, _ in pairs]), extent([vy for _, vy in pairs])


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
