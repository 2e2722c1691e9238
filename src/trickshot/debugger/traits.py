"""Facts that all the missing shots can share."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from trickshot.core.model import Pair, Target
from trickshot.core.shot import shoot

MOST_MISSING = 1_000_000
"""Traits come from looking at each missing shot, so they are sought among this many at most."""


class Trait(Enum):
    DOWNWARD = auto()
    AT_REST = auto()
    ON_EDGE = auto()
    OUTSIDE_VX = auto()
    OUTSIDE_VY = auto()
    OUTSIDE_EITHER = auto()


def shared_traits(
    missing: Iterable[Pair], covered: tuple[range, range], target: Target
) -> tuple[Trait, ...]:
    """What is true of every one of these hits. `covered` is the list's range of vx and of vy."""
    vxs, vys = covered
    tests: dict[Trait, Callable[[int, int], bool]] = {
        Trait.DOWNWARD: lambda vx, vy: vy < 0,
        Trait.AT_REST: lambda vx, vy: shoot((vx, vy), target).steps >= abs(vx),
        Trait.ON_EDGE: lambda vx, vy: is_on_edge(*shoot((vx, vy), target).end, target),
    }
    if vxs:
        tests[Trait.OUTSIDE_VX] = lambda vx, vy: vx not in vxs
        tests[Trait.OUTSIDE_VY] = lambda vx, vy: vy not in vys
        tests[Trait.OUTSIDE_EITHER] = lambda vx, vy: vx not in vxs or vy not in vys
    for velocity in missing:
        tests = {trait: holds for trait, holds in tests.items() if holds(*velocity)}
        if not tests:
            break
    if Trait.OUTSIDE_VX in tests or Trait.OUTSIDE_VY in tests:
        del tests[Trait.OUTSIDE_EITHER]  # It would add nothing.
    return tuple(tests)


def is_on_edge(x: int, y: int, target: Target) -> bool:
    return x in (target.left, target.right) or y in (target.bottom, target.top)
