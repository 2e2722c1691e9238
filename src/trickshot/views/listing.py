"""The hits as text."""

from collections.abc import Iterator
from itertools import islice

from trickshot.core.hits import Hits

LINES = 1000
"""How many lines go into one write."""


def listing(hits: Hits) -> Iterator[str]:
    """`vx,vy` lines, many at a time."""
    pairs = iter(hits)
    while lines := [f"{vx},{vy}\n" for vx, vy in islice(pairs, LINES)]:
        yield "".join(lines)
