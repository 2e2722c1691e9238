"""Pairs that a program prints like its hits, but does not count.

A *reading* is one way in which it may count them. Pairs go only if the program's answers have the
length of a reading, and all such readings agree. When in doubt we keep too much, since leaving
out too much could make a wrong program look right.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import Pair
from trickshot.debugger.causes import is_right, list_causes
from trickshot.debugger.output.found import Found
from trickshot.debugger.versions import example_misses


class Reading(NamedTuple):
    pairs: list[Pair]
    left_out: str
    """What the other pairs are, for the note."""


def leave_out_uncounted(found: Found, hits: Hits) -> None:
    counted = counted_readings(found.pairs, found.answers, hits)
    if not counted:
        return
    first, *others = counted
    if any(Counter(other.pairs) != Counter(first.pairs) for other in others):
        return
    if fewer := len(found.pairs) - len(first.pairs):
        noun = "pair" if fewer == 1 else "pairs"
        found.notes.append(
            f"Left out {fewer} {noun} {first.left_out}, "
            f"as your answer {len(first.pairs)} counts just the rest."
        )
        found.pairs = first.pairs


def counted_readings(pairs: list[Pair], answers: list[float], hits: Hits) -> list[Reading]:
    """The readings whose length is among the answers."""
    if not answers:
        return []
    return [reading for reading in readings(pairs, answers, hits) if len(reading.pairs) in answers]


def readings(pairs: list[Pair], answers: list[float], hits: Hits) -> Iterator[Reading]:
    yield Reading(pairs, "")
    different = dict.fromkeys(pairs)
    from_example = example_misses(different, hits)
    if len(different) == len(pairs) and not from_example:
        return
    # It may keep a set, or run one search twice. It may test itself on the example too.
    yield Reading(list(different), "printed again")
    own = [pair for pair in different if pair not in from_example]
    yield Reading(own, "printed again or for the puzzle's example")
    # It may have a search for each part. A small number, such as the 2 of `Part 2`, is no sign.
    for answer in set(answers):
        if answer.is_integer() and len(different) / 2 < answer < len(pairs):
            last = pairs[-int(answer) :]
            listed = Counter(last)
            if is_right(listed, hits) or list_causes(listed, hits.target):
                yield Reading(last, "from the start")
