"""Each pattern of an output, with all the pairs that fit it."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import merge
from typing import NamedTuple

from trickshot.debugger.outline import Outline
from trickshot.debugger.patterns import Pattern, patterns

ONE_OFFS = 8
"""So many lines that differ only in their words, such as an id, are tried as one pattern too."""


class Find(NamedTuple):
    pattern: Pattern
    places: "array[int]"
    """For each pair, the index of its first number in the output, ascending."""
    passages: dict[str, int]
    """The outlines that have the pattern, and how many times each has it."""


def gather(outline: Outline) -> list[Find]:
    """A find for each pattern."""
    finds: dict[Pattern, Find] = {}

    @lru_cache(4096)
    def slots(passage: str) -> list[tuple["array[int]", list[int]]]:
        """For each pattern of the passage, the list to add to, and its places there."""
        found = patterns(passage)
        for pattern, places in found.items():
            if pattern not in finds:
                finds[pattern] = Find(pattern, array("q"), {})
            finds[pattern].passages[passage] = len(places)
        return [(finds[pattern].places, places) for pattern, places in found.items()]

    for passage, first in zip(outline.passages, outline.firsts, strict=False):
        for all_places, places in slots(passage):
            for place in places:
                all_places.append(first + place)
    return [*finds.values(), *pool_one_offs(finds.values(), outline)]


def pool_one_offs(finds: Iterable[Find], outline: Outline) -> Iterator[Find]:
    """The rare patterns, joined where they are equally far from the ends of their lines."""
    pools = defaultdict(list)
    for find in finds:
        if len(find.places) <= 2 and max(find.passages.values()) == 1:
            place = find.places[0]
            position = outline.firsts[outline.passage_of(place) + 1] - place
            pools[find.pattern.form, position].append(find)
    return (joined(pool) for pool in pools.values() if len(pool) >= ONE_OFFS)


def joined(finds: list[Find]) -> Find:
    """The first find, with the pairs of the others added."""
    places = array("q", merge(*(find.places for find in finds)))
    passages = {passage: times for find in finds for passage, times in find.passages.items()}
    return Find(finds[0].pattern, places, passages)
