"""A list less what a program may print and yet not count: repeats, and a test on the example."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE, Pair


class Version(NamedTuple):
    listed: Counter[Pair]
    name: str


def versions(listed: Counter[Pair], hits: Hits) -> Iterator[Version]:
    """The whole list, and then each shorter version of it that still has a pair."""
    yield Version(listed, "your list")
    if has_repeats(listed):
        yield Version(Counter(listed.keys()), "your list without its repeats")
    from_example = example_misses(listed, hits)
    if 0 < len(from_example) < len(listed):
        own = Counter(pair for pair in listed if pair not in from_example)
        yield Version(own, "your list without any repeats or the extras that hit the example")


def has_repeats(listed: Counter[Pair]) -> bool:
    return listed.total() > len(listed)


def example_misses(listed: Container[Pair], hits: Hits) -> list[Pair]:
    """The listed pairs that miss the target, but hit the puzzle's example."""
    return [pair for pair in Hits(EXAMPLE) if pair in listed and pair not in hits]
