"""Someone's list of velocities against the hits, in time that follows the list and not the hits."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, islice

from trickshot.core.hits import Hits
from trickshot.core.model import (
    EXAMPLE,
    Integers,
    Pair,
    Target,
    Velocity,
    as_pair,
    as_target,
    not_a,
)
from trickshot.core.shot import Shot, shoot
from trickshot.debugger.causes import example_misses, is_right, is_too_big, list_causes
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


class Subject(Enum):
    """What the causes were last sought in, in the report's words."""

    WHOLE = "your list"
    ONCE = "your list without its repeats"
    OWN = "your list without any repeats or the extras that hit the example"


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

    # The rest is for the report alone.
    target: Target = field(repr=False)
    from_example: Tally = field(repr=False)
    """The extras that hit the puzzle's example."""
    strays: Tally = field(repr=False)
    """The other extras."""
    example_hits: int = field(repr=False)
    """How many different pairs hit the example, whether or not they hit this target."""
    repeated_pairs: int = field(repr=False)
    """How many different pairs the repeats are of."""
    covered: tuple[range, range] = field(repr=False)
    """The ranges of vx and vy that the list covers."""
    subject: Subject = field(repr=False)
    enclosing: tuple[Search, ...] = field(repr=False)
    """Where there is no cause, any searches with odd bounds that find just the subject."""
    seems_current: bool = field(repr=False)
    """Where there is no cause, whether it has misses, and only velocities that probes hit with."""
    shortest: Shot | None = field(repr=False)
    """Where there is no cause, a wrong shot with few steps."""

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
    covered = extents(listed)
    from_example = example_misses(listed, hits)
    strays = [pair for pair in extra if pair not in from_example]

    subject, sought_in, causes = seek_causes(listed, from_example, hits)

    too_big = is_too_big(target)
    wants_clues = bool(listed) and not causes and not too_big
    only_lacks_hits = bool(missing) and len(sought_in) == right_count
    return Comparison(
        right=tally(right_count, (pair for pair in listed if pair in hits)),
        missing=tally(missing_count, missing),
        extra=tally(len(extra), extra),
        duplicated=tally(listed.total() - len(listed), repeated),
        traits=shared_traits(missing, covered, target) if 0 < missing_count <= MOST_MISSING else (),
        hits_if_swapped=hits_if_swapped(listed, len(extra), hits) if extra else None,
        causes=causes,
        too_big=too_big,
        target=target,
        from_example=tally(len(from_example), sorted(from_example)),
        strays=tally(len(strays), strays),
        example_hits=sum(pair in listed for pair in Hits(EXAMPLE)),
        repeated_pairs=len(repeated),
        covered=covered,
        subject=subject,
        enclosing=enclosing_searches(sought_in, target) if wants_clues and only_lacks_hits else (),
        seems_current=wants_clues and bool(strays) and are_current_velocities(listed, target),
        shortest=None if causes else shortest_wrong(missing, strays, extents(sought_in), target),
    )


def seek_causes(
    listed: Counter[Pair], from_example: set[Pair], hits: Hits
) -> tuple[Subject, Counter[Pair], tuple[Cause, ...]]:
    """The causes of the list, or else of what is left once repeats and a test are set aside."""
    subject = Subject.WHOLE
    causes = causes_if_wrong(listed, hits)
    if not causes and listed.total() > len(listed):
        subject = Subject.ONCE
        listed = Counter(listed.keys())
        causes = causes_if_wrong(listed, hits)
    # A few of the example's shots may hit this target too. Alone, they are no run on it.
    if not causes and from_example and not listed.keys() <= set(Hits(EXAMPLE)):
        subject = Subject.OWN
        listed = Counter(pair for pair in listed if pair not in from_example)
        causes = causes_if_wrong(listed, hits)
    return subject, listed, causes


def causes_if_wrong(listed: Counter[Pair], hits: Hits) -> tuple[Cause, ...]:
    return () if is_right(listed, hits) else list_causes(listed, hits.target)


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


def shortest_wrong(
    missing: list[Pair], extra: list[Pair], covered: tuple[range, range], target: Target
) -> Shot | None:
    """The wrong shot with the fewest steps. One outside the list's range has seldom been fired."""
    vxs, vys = covered
    in_range = ((vx, vy) for vx, vy in missing if vx in vxs and vy in vys)
    wrong = chain(islice(in_range, MOST_FLOWN), extra[:MOST_FLOWN])
    shots = (shoot(pair, target) for pair in wrong)
    return min(shots, key=lambda shot: shot.steps, default=None)
