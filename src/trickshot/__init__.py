"""Advent of Code 2021, day 17, "Trick Shot": exact answers for any target."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from trickshot.core.answers import part1, part2
from trickshot.core.hits import Hits, velocities
from trickshot.core.model import (
    InputError,
    Position,
    Probe,
    Target,
    UnboundedError,
    Velocity,
    as_target,
)
from trickshot.core.parsing import parse
from trickshot.core.physics import beyond, collides, launch, simulate, step
from trickshot.core.search import search
from trickshot.core.shot import Shot, shoot
from trickshot.debugger.causes.mistakes import Cause, Mistake
from trickshot.debugger.comparison import Comparison, check
from trickshot.debugger.judgement import Judgement, why
from trickshot.debugger.traits import Trait

if TYPE_CHECKING:
    from matplotlib.figure import Figure

__version__ = "4.6.3"

__all__ = [
    "Cause",
    "Comparison",
    "InputError",
    "Judgement",
    "Mistake",
    "Position",
    "Probe",
    "Shot",
    "Target",
    "Trait",
    "UnboundedError",
    "Velocity",
    "beyond",
    "check",
    "collides",
    "launch",
    "parse",
    "parse_velocities",
    "part1",
    "part2",
    "plot",
    "search",
    "shoot",
    "simulate",
    "step",
    "velocities",
    "why",
]


def parse_velocities(text: str, target: Target | None = None) -> Iterator[tuple[int, int]]:
    """The (vx, vy) pairs of the list in a program's output. The target helps to find it."""
    from trickshot.debugger.output import read_output

    hits = None if target is None else Hits(as_target(target))
    return iter(read_output(text, hits).pairs)


def plot(target: Target) -> "Figure":
    """A figure of hitting arcs and of all the hitting velocities. It needs matplotlib."""
    from trickshot.views.figure import figure

    return figure(target)
