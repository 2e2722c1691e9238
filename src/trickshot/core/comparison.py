"""Someone's list of velocities against the hits, in time that never follows the number of hits."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto
from itertools import islice, product
from typing import NamedTuple

from trickshot.core.answers import part2
from trickshot.core.formulas import FOREVER, x_after, y_after
from trickshot.core.hits import Hits
from trickshot.core.model import Integers, Target, Velocity, as_pair, as_target
from trickshot.core.rectangles import rectangles

FEW = 5
"""How many examples of each kind are kept."""

Pairs = Collection[tuple[int, int]]
Patch = tuple[range, range]
"""Some vx by some vy."""


class Trait(Enum):
    """Something that all the missing shots can share."""

    DOWNWARD = auto()
    AT_REST = auto()
    ON_EDGE = auto()
    OUTSIDE_VX = auto()
    OUTSIDE_VY = auto()
    OUTSIDE_EITHER = auto()


class Group(NamedTuple):
    """How many velocities there are of one kind, and the first few."""

    size: int
    first: tuple[Velocity, ...]


class Comparison(NamedTuple):
    target: Target
    right: Group
    missing: Group
    extra: Group
    duplicated: Group
    """Its size counts the repeats, so right + extra + duplicated is the list's length."""
    traits: tuple[Trait, ...]
    """What is true of every missing shot."""
    covered: Patch
    """The ranges of vx and vy that the list covers."""
    hits_if_swapped: int | None
    """How many pairs hit with vx and vy swapped, if that would at least halve the extras."""

    @property
    def exact(self) -> bool:
        return not (self.missing.size or self.extra.size or self.duplicated.size)


def check(pairs: Iterable[Integers], target: Target) -> Comparison:
    """How a list of (vx, vy) differs from the hits."""
    target = as_target(target)
    hits = Hits(target)
    listed = Counter(map(as_pair, pairs))
    extra = dict.fromkeys(hits.misses(listed))
    right = len(listed) - len(extra)
    missing = group(part2(target) - right, (pair for pair in hits if pair not in listed))
    repeats = listed.total() - len(listed)
    covered = span({vx for vx, _ in listed}), span({vy for _, vy in listed})
    return Comparison(
        target,
        group(right, (pair for pair in listed if pair not in extra)),
        missing,
        group(len(extra), extra),
        group(repeats, (pair for pair, times in listed.items() if times > 1)),
        tuple(shared_traits(missing, listed, covered, target)) if missing.size else (),
        covered,
        hits_if_swapped(listed, len(extra), hits) if extra else None,
    )


def group(size: int, members: Iterable[tuple[int, int]]) -> Group:
    return Group(size, tuple(map(Velocity._make, islice(members, min(size, FEW)))))


def span(speeds: set[int]) -> range:
    return range(min(speeds), max(speeds) + 1) if speeds else range(0)


def hits_if_swapped(listed: Pairs, extra: int, hits: Hits) -> int | None:
    swapped = hits.misses([(vy, vx) for vx, vy in listed])
    misses = sum(1 for _ in islice(swapped, extra // 2 + 1))
    return len(listed) - misses if misses <= extra // 2 else None


def shared_traits(missing: Group, listed: Pairs, covered: Patch, target: Target) -> Iterator[Trait]:
    """All the missing shots have a trait exactly when the list has every hit without it."""

    def has_all(patches: Iterable[Patch]) -> bool:
        # Each pair tried is in the list or ends the walk, so the list's length bounds the cost.
        return all(
            len(vxs) * len(vys) <= len(listed) and all(map(listed.__contains__, product(vxs, vys)))
            for vxs, vys in patches
            if vxs and vys
        )

    def has_all_within(vxs: range, vys: range) -> bool:
        # A missing shot that is already known can save a pass over the rectangles.
        refuted = any(vx in vxs and vy in vys for vx, vy in missing.first)
        return not refuted and has_all(hits_within(target, vxs, vys))

    everything = range(-FOREVER, FOREVER)
    if has_all_within(everything, range(FOREVER)):
        yield Trait.DOWNWARD
    if has_all(hits_still_moving(target)):
        yield Trait.AT_REST
    if has_all(hits_off_the_edge(target)):
        yield Trait.ON_EDGE
    if listed and has_all_within(*covered):
        outside_vx = has_all_within(covered[0], everything)
        outside_vy = has_all_within(everything, covered[1])
        if outside_vx:
            yield Trait.OUTSIDE_VX
        if outside_vy:
            yield Trait.OUTSIDE_VY
        if not (outside_vx or outside_vy):
            yield Trait.OUTSIDE_EITHER


def hits_within(target: Target, vxs: range, vys: range) -> Iterator[Patch]:
    left, right, bottom, top = vxs.start, vxs.stop, vys.start, vys.stop
    for near, far, low, high, _, _ in rectangles(target):
        if near < right and left < far and low < top and bottom < high:
            yield range(max(near, left), min(far, right)), range(max(low, bottom), min(high, top))


def hits_still_moving(target: Target) -> Iterator[Patch]:
    """The hits with some vx left: drag takes |vx| steps to stop a probe, and lobs take longer."""
    for near, far, low, high, step, lag in rectangles(target):
        if not lag and far > step + 1:
            yield range(max(near, step + 1), far), range(low, high)
        if not lag and near < -step:
            yield range(near, min(far, -step)), range(low, high)


def is_all_edge(target: Target) -> bool:
    return target.right - target.left < 2 or target.top - target.bottom < 2


def hits_off_the_edge(target: Target) -> Iterator[Patch]:
    """Neighbours in a rectangle land apart, so only its own border can land on an edge."""
    left, right, bottom, top = target
    if is_all_edge(target):
        return
    for near, far, low, high, step, lag in rectangles(target):
        first, last = step + lag * low, step + lag * (high - 1)
        ends = y_after(low, first), y_after(high - 1, last)
        vxs = range(near + (x_after(near, first) == left), far - (x_after(far - 1, first) == right))
        yield vxs, range(low + (ends[0] in (bottom, top)), high - (ends[1] in (bottom, top)))
