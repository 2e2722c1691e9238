"""Advent of Code 2021, day 17, "Trick Shot": exact answers for any target."""

from importlib import import_module
from typing import TYPE_CHECKING

from trickshot.core.answers import part1, part2
from trickshot.core.model import InputError, Position, Probe, Target, UnboundedError, Velocity
from trickshot.core.parsing import parse

__version__ = "1.0.0"

__all__ = [
    "Comparison",
    "InputError",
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
]

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from trickshot.core.comparison import Comparison, Trait, check
    from trickshot.core.hits import velocities
    from trickshot.core.lists import parse_velocities
    from trickshot.core.physics import beyond, collides, launch, simulate, step
    from trickshot.core.search import search
    from trickshot.core.shot import Shot, shoot
else:

    def __getattr__(name: str) -> object:
        """Load the other names on first use, so that an answer does not wait for them."""
        if name in __all__:
            for module in "physics", "search", "shot", "hits", "lists", "comparison":
                if value := getattr(import_module(f"trickshot.core.{module}"), name, None):
                    return globals().setdefault(name, value)
        raise AttributeError(f"module 'trickshot' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def plot(target: Target) -> "Figure":
    """A figure of hitting arcs and of all the hitting velocities. It needs matplotlib."""
    from trickshot.views.figure import figure

    return figure(target)
