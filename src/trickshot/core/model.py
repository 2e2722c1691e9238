"""The puzzle's values, and the two ways in which a question can have no answer."""

from collections.abc import Iterable
from typing import NamedTuple, Self

LIMIT = 10**12
"""The largest coordinate or speed. It keeps the slowest answer to a second or two."""

PAST_LIMIT = "a number is past the limit of +/-10^12"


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


class Target(Box):
    """The box to hit: never empty, and within the limit."""

    __slots__ = ()

    def __new__(cls, left: int, right: int, bottom: int, top: int) -> Self:
        if max(map(abs, (left, right, bottom, top))) > LIMIT:
            raise InputError(PAST_LIMIT)
        if left > right or bottom > top:
            raise InputError("a target needs left <= right and bottom <= top")
        return super().__new__(cls, left, right, bottom, top)

    @classmethod
    def _make(cls, edges: Iterable[int]) -> Self:  # type: ignore[override]
        return cls(*edges)  # `_replace` comes through here, and would skip the checks.


LAUNCHER = Position(0, 0)
EXAMPLE = Target(20, 30, -10, -5)
