"""Where a passage of a program's output may have velocities, going by its outline alone.

A *passage* is a line, or the lines of one bracket. Its *outline* has a MARK for each number, and
its *gaps* are the text around those: gap n comes before number n.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

MARK = "\0"
RECORD = 12
"""The most numbers that a program prints about one shot."""
PUNCTUATION = frozenset(",;:.=/|<>()[]{}")
"""Any other symbol counts as a word, since it may be a tick or a cross."""
APART = r"[()\[\]{}]|\. \."
"""A bracket, or the dots of a range, is never the middle of a pair."""


class Place(NamedTuple):
    """Where a pair stands: after which gap, with which between its numbers, and how far along."""

    before: str
    joint: str
    column: int = 0

    @property
    def named_first(self) -> str | None:
        """The first axis, if the pair's names differ only in that: "y" for `velY=2 velX=8`."""
        names = self.joint.lower().split()
        for first, second in "xy", "yx":
            twins = {name.replace(second, first) for name in names if second in name}
            if not twins.isdisjoint(self.before.lower().split()):
                return first
        return None


class Form(NamedTuple):
    """How a pair is printed. The pairs with one form are a series."""

    words: frozenset[str]
    place: Place
    width: int = 0
    """For a line with no words to tell it by, how many numbers it has."""
    bare: bool = False
    is_row: bool = False
    """Whether the passage is several pairs and nothing else, like a row of a grid."""
    is_list: bool = False
    """Whether the passage is a list of its own, which no other continues."""


def forms(outline: str) -> Iterator[tuple[Form, range]]:
    """Each form in a passage, and which of its numbers start a pair of that form.

    A passage of nothing but pairs has one form. In any other, each two neighbouring numbers may be
    a pair: along a record that repeats, or else on their own.
    """
    # NumPy prints np.int64(8), and Haskell (-3).
    gaps = list(map(tidy, outline.replace(f"({MARK})", f" {MARK} ").split(MARK)))
    words = frozenset(token for gap in set(gaps) for token in gap.split()) - PUNCTUATION
    count = len(gaps) - 1
    if not words and (form := form_of_only_pairs(gaps)):
        yield form, range(0, count, 2)
        return
    listed, size = repeated_record(gaps)
    first_record = listed[:size]
    for place in places(gaps, first_record[:-1]):  # No pair reaches into the next record.
        yield Form(words, place, is_list=True), range(place.column, listed.stop - 1, size)
    unlisted = (column for column in range(count - 1) if column not in listed)
    for place in places(gaps, islice(unlisted, RECORD)):
        yield Form(words, place, 0 if words else count), range(place.column, place.column + 1)


def form_of_only_pairs(gaps: list[str]) -> Form | None:
    """The form of a passage with no words, if its numbers pair up evenly.

    In `[(8, 2), (10, 0), (18, -3)]` each pair has the joint `,`, and `), (` parts it from the next.
    """
    count, joints, partings = len(gaps) - 1, set(gaps[1:-1:2]), set(gaps[2:-1:2])
    if count % 2 or len(joints) != 1 or len(partings) > 1 or re.search(APART, gaps[1]):
        return None
    return Form(
        frozenset(),
        Place(gaps[0], gaps[1]),
        bare=joints != partings,  # `8 2 10 0` may be any four numbers.
        is_row=count > 2,
        # Three pairs or more, in a bracket that is still open after the first.
        is_list=count > 4 and depth(gaps[0]) > sum(map(gaps[2].count, ")]}")),
    )


def repeated_record(gaps: list[str]) -> tuple[range, int]:
    """The numbers that are one record again and again, if most are, and how many the record has.

    For `good[3] = [(8, 2), (10, 0), (18, -3)]` that is numbers 1 to 6, and 2.
    """
    count = len(gaps) - 1
    for size in range(2, min(count // 3, RECORD) + 1):
        # From the middle outward, for as long as each gap is the same as one record later.
        first = last = (count - size) // 2 + 1
        while first > 1 and gaps[first - 1] == gaps[first - 1 + size]:
            first -= 1
        while last + size < count and gaps[last] == gaps[last + size]:
            last += 1
        length = last + size - (first - 1)
        # Up to nine numbers with the same gap between them all are the fields of one record.
        fewest = 10 if len(set(gaps[first : first + size])) == 1 else 3 * size
        if length >= fewest and count - length <= min(length, RECORD):
            return range(first - 1, last + size), size
    return range(0), 0


def places(gaps: list[str], columns: Iterable[int]) -> Iterator[Place]:
    """Where these numbers may pair with the next. In `x=8 y=2 x=9`, the 2 is taken."""
    taken = None
    for column in columns:
        if column != taken and not re.search(APART, gaps[column + 1]):
            yield (place := Place(gaps[column], gaps[column + 1], column))
            taken = column + 1 if place.named_first else None


@lru_cache(1024)
def tidy(gap: str) -> str:
    """A gap's words and symbols, without what varies from pair to pair: padding, quotes, a sign."""
    return " ".join(re.findall(r"""[^\W\d]+|[^\s\d"']""", gap.replace("+", "-")))


@lru_cache(1024)
def depth(text: str) -> int:
    """How many brackets the text leaves open."""
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))
