"""Where a passage may have pairs, going by its outline alone.

An *offset* says which of a passage's numbers is meant, counting from 0. The *gaps* are the text
around the numbers: gap n comes before the number at offset n. A *record* is all the numbers that a
program prints about one shot.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from trickshot.debugger.output.inferred.lines import HOLE, depth

LONGEST_RECORD = 12
"""Room for a velocity, a start, a landing point, a height, a step and a log's prefix."""
FEWEST_RECORDS = 3
"""Two could be a target's corners, or a velocity and its landing point."""
FEWEST_IF_FLAT = 10
"""Fewer numbers than this, with the same gap between them all, may be one record."""
PUNCTUATION = frozenset(",;:.=/|<>()[]{}")
"""Any other symbol counts as a word, since it may be a tick or a cross."""
APART = r"[()\[\]{}]|\. \."
"""A bracket, or the dots of a range, is never the middle of a pair."""


class Form(NamedTuple):
    """How a pair is printed. In `hit 8,2 at 35,-7`, the last pair is after `at`, at offset 2."""

    words: frozenset[str]
    """All those of its passage."""
    before: str
    joint: str
    """The gap between its two numbers."""
    offset: int = 0
    width: int = 0
    """For a passage with no words to tell it by, how many numbers it has."""
    is_bare: bool = False
    is_grid: bool = False
    """Whether the passage is several pairs and nothing else."""
    records: range = range(0)
    """The offsets that its records take up, if the passage is a whole list by itself."""


def forms(outline: str) -> Iterator[tuple[Form, range]]:
    """Each form in a passage, and the offsets at which its pairs start.

    A passage of nothing but pairs has one form. In any other, each two neighbouring numbers may be
    a pair: along a record that repeats, or else on their own.
    """
    outline = outline.replace(f"({HOLE})", f" {HOLE} ")  # NumPy prints np.int64(8), Haskell (-3).
    gaps = [tidy(gap) for gap in outline.split(HOLE)]
    words = frozenset(token for gap in set(gaps) for token in gap.split()) - PUNCTUATION
    count = len(gaps) - 1
    if not words and is_only_pairs(gaps):
        yield form_of_only_pairs(gaps), range(0, count, 2)
        return
    records, size = repeated_record(gaps)
    first_record = records[:size]
    for offset in pair_starts(gaps, first_record[:-1]):  # No pair reaches into the next record.
        form = Form(words, gaps[offset], gaps[offset + 1], offset, records=records)
        yield form, range(offset, records.stop - 1, size)
    others = (offset for offset in range(count - 1) if offset not in records)
    for offset in pair_starts(gaps, islice(others, LONGEST_RECORD)):
        form = Form(words, gaps[offset], gaps[offset + 1], offset, width=0 if words else count)
        yield form, range(offset, offset + 1)


def is_only_pairs(gaps: list[str]) -> bool:
    """Whether the numbers pair up evenly, with one gap in each pair and one between pairs."""
    count = len(gaps) - 1
    joints = set(gaps[1:-1:2])
    between_pairs = set(gaps[2:-1:2])
    is_even = count % 2 == 0 and len(joints) == 1 and len(between_pairs) <= 1
    return is_even and not re.search(APART, gaps[1])


def form_of_only_pairs(gaps: list[str]) -> Form:
    before, joint, after_first = gaps[:3]
    count = len(gaps) - 1
    is_grid = count > 2
    is_flat = is_grid and joint == after_first  # `8 2 10 0` may be any four numbers.
    is_in_one_bracket = depth(before) > sum(map(after_first.count, ")]}"))
    is_list = is_in_one_bracket and count >= 2 * FEWEST_RECORDS
    return Form(
        frozenset(),
        before,
        joint,
        is_bare=not is_flat,
        is_grid=is_grid,
        records=range(count if is_list else 0),
    )


def repeated_record(gaps: list[str]) -> tuple[range, int]:
    """The offsets at which one record repeats, and its size, if that is most of the passage.

    It tries each size from the smallest up. For `good[3] = [(8, 2), (10, 0), (18, -3)]` the result
    is offsets 1 to 6, and size 2.
    """
    count = len(gaps) - 1
    largest = min(count // FEWEST_RECORDS, LONGEST_RECORD)
    for size in range(2, largest + 1):
        records = repeats_around_the_middle(gaps, size)
        one_round = gaps[records.start + 1 : records.start + 1 + size]
        is_flat = len(set(one_round)) == 1
        fewest = FEWEST_IF_FLAT if is_flat else FEWEST_RECORDS * size
        left_over = count - len(records)
        if len(records) >= fewest and left_over <= min(len(records), LONGEST_RECORD):
            return records, size
    return range(0), 0


def repeats_around_the_middle(gaps: list[str], size: int) -> range:
    """The offsets, from the middle outward, for as long as the gaps repeat every `size` numbers."""
    count = len(gaps) - 1
    start = (count - size) // 2
    stop = start + size + 1
    while start > 0 and gaps[start] == gaps[start + size]:
        start -= 1
    while stop < count and gaps[stop] == gaps[stop - size]:
        stop += 1
    return range(start, stop)


def pair_starts(gaps: list[str], offsets: Iterable[int]) -> Iterator[int]:
    """Those of the offsets at which a pair may start.

    The number must not be kept APART from the next. Nor may its name make it the second of a pair:
    in `x=8 y=2 x=9 y=0`, the 2 belongs with the 8, and so not with the 9.
    """
    second_by_name = None
    for offset in offsets:
        before, joint = gaps[offset], gaps[offset + 1]
        if offset == second_by_name or re.search(APART, joint):
            continue
        yield offset
        if axis_named_first(before, joint):
            second_by_name = offset + 1


def axis_named_first(before: str, joint: str) -> str | None:
    """The first axis, if the pair's names differ only in that: "y" for `velY=2 velX=8`."""
    first_names = set(before.lower().split())
    for first, second in "xy", "yx":
        for name in joint.lower().split():
            if second in name and name.replace(second, first) in first_names:
                return first
    return None


@lru_cache(1024)
def tidy(gap: str) -> str:
    """A gap's words and symbols, without what varies from pair to pair: padding, quotes, a sign."""
    return " ".join(re.findall(r"""[^\W\d]+|[^\s\d"']""", gap.replace("+", "-")))
