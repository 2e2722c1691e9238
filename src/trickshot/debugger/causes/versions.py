"""A list less what a program may print and yet not count: repeats, and a test on the example."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE, Pair


class Version(NamedTuple):
    listed: Counter[Pair]
    name: str
    left_out: str
    """What the other pairs are, for a note."""


def versions(listed: Counter[Pair], hits: Hits) -> Iterator[Version]:
    """The whole list, and then each shorter version of it that still has a pair."""
    yield Version(listed, "your list", "")
    if listed.total() > len(listed):
        yield Version(Counter(listed.keys()), "your list without its repeats", "printed again")
    from_example = example_misses(listed, hits)
    if 0 < len(from_example) < len(listed):
        own = Counter(pair for pair in listed if pair not in from_example)
        name = "your list without any repeats or the extras that hit the example"
        yield Version(own, name, "printed again or for the puzzle's example")


def example_hits(listed: Container[Pair]) -> list[Pair]:
    """The listed pairs that hit the puzzle's example."""
    return [pair for pair in Hits(EXAMPLE) if pair in listed]


def all_hit_the_example(listed: Counter[Pair]) -> bool:
    return len(example_hits(listed)) == len(listed)


def example_misses(listed: Container[Pair], hits: Hits) -> list[Pair]:
    """The listed pairs that hit the example, but miss the target."""
    return [pair for pair in example_hits(listed) if pair not in hits]
