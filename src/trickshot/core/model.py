"""The puzzle's values, and the two ways in which a question can have no answer.

A caller's numbers come in through the `as_` functions, which make them plain `int`s. NumPy's
integers would overflow in the formulas, and a float would give an answer that only looks right.
"""

from collections.abc import Iterable
from operator import index
from typing import NamedTuple, Self, SupportsIndex

LIMIT = 10**12
"""The largest coordinate or speed. It keeps the slowest answer to a second or two."""

PAST_LIMIT = "a number is past the limit of +/-10^12"

Pair = tuple[int, int]
Integers = Iterable[SupportsIndex]
"""What a caller may give for a velocity or a target: a tuple, a list, a NumPy row."""

NOT_SEQUENCES = set, frozenset, dict, bytes
"""These unpack into integers too, but not into the ones that were meant."""


class InputError(ValueError):
    """The input is malformed, ambiguous or past a limit."""


class UnboundedError(ValueError):
    """Infinitely many shots hit the target, with no highest."""


class Position(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"


class Velocity(NamedTuple):
    vx: int
    vy: int

    def __str__(self) -> str:
        return f"{self.vx},{self.vy}"


class Probe(NamedTuple):
    position: Position
    velocity: Velocity


class Box(NamedTuple):
    """A rectangle of positions, edges included."""

    left: int
    right: int
    bottom: int
    top: int

    def __str__(self) -> str:
        return f"x={self.left}..{self.right}, y={self.bottom}..{self.top}"

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top


class Target(Box):
    """The box to hit: never empty, and within the limit."""

    __slots__ = ()

    def __new__(
        cls, left: SupportsIndex, right: SupportsIndex, bottom: SupportsIndex, top: SupportsIndex
    ) -> Self:
        left, right = as_pair((left, right))
        bottom, top = as_pair((bottom, top))
        if left > right or bottom > top:
            raise InputError("a target needs left <= right and bottom <= top")
        return super().__new__(cls, left, right, bottom, top)

    @classmethod
    def _make(cls, edges: Integers) -> Self:  # type: ignore[override]
        return cls(*edges)  # `_replace` comes through here, and would skip the checks.


def as_int(number: SupportsIndex) -> int:
    """The plain value of an integer of any kind."""
    try:
        return index(number)
    except TypeError:
        raise not_a("an integer", number) from None


def as_pair(pair: Integers) -> Pair:
    """The two integers in any sequence, if they are within the limit."""
    if isinstance(pair, NOT_SEQUENCES):
        raise not_a("a pair of integers", pair)
    try:
        first, second = pair
        first, second = index(first), index(second)
    except (TypeError, ValueError):
        raise not_a("a pair of integers", pair) from None
    if abs(first) > LIMIT or abs(second) > LIMIT:
        raise InputError(PAST_LIMIT)
    return first, second


def as_target(edges: Integers) -> Target:
    """The target with these four edges."""
    if isinstance(edges, Target):
        return edges
    wanted = "a Target; make one with Target(...) or parse(text)"
    if isinstance(edges, NOT_SEQUENCES):
        raise not_a(wanted, edges)
    try:
        left, right, bottom, top = edges
    except (TypeError, ValueError):
        raise not_a(wanted, edges) from None
    return Target(left, right, bottom, top)


def as_coordinates(probe: Probe) -> tuple[int, int, int, int]:
    """The probe's x, y, vx and vy. They have no limit, since a lob flies far above any target."""
    try:
        (x, y), (vx, vy) = probe
        return index(x), index(y), index(vx), index(vy)
    except (TypeError, ValueError):
        raise not_a("a Probe of integers; make one with launch(velocity)", probe) from None


def not_a(wanted: str, given: object) -> InputError:
    return InputError(f"{given!a:.60} is not {wanted}")


LAUNCHER = Position(0, 0)
EXAMPLE = Target(20, 30, -10, -5)
