"""An output with its numbers taken out, so that the lines which it prints alike become equal.

A line's *outline* has a HOLE for each number. A *passage* is one line, or all the lines of one
bracket. An *index* says which of the output's numbers is meant, counting from 0.
"""

import re
from array import array
from collections.abc import Iterator, Sized
from functools import lru_cache
from io import StringIO
from itertools import accumulate

from trickshot.core.model import InputError
from trickshot.debugger.output.text import NUMBER, quote_line

HOLE = "\0"
NOISE = r"""(?x) (?=[\#/:@x])                 # Only to pass quickly over other text.
    (?: (?<!\S)(?:\#|//)[ ](?!v?y\b).*        # A comment, unless it may be a header.
      | :\d\d:\d\d(?:[.,]\d{3,9}\b)?          # The minutes and seconds in a log.
      | (?:@|(?<=0)x)[0-9a-f]{6,}             # An object's address.
      | (?<!\S):-?\((?!\S) )                  # A sad face, which opens no bracket.
"""
MOST_KINDS = 5000
"""Each kind of line costs time and memory. A kind for each length of flight is a few hundred."""


class Output:
    """The numbers of a text, and the passages that they stand in."""

    def __init__(self, text: str) -> None:
        if HOLE in text:
            raise InputError("the input is binary or UTF-16, not UTF-8 text.")
        self.text = text
        self.numbers, self.outlines = take_out_numbers(text)
        self.open_brackets = open_after_each_line(self.outlines)
        self.kinds: dict[str, array[int]] = {}
        """For each outline of a passage, the indexes at which such a passage starts."""
        self.starts = array("q", [0])
        """The index at which each passage with numbers starts, and then the end of the last."""
        self.headings: dict[int, str] = {}
        """The line of words that stands above a passage, by the passage's start."""
        for passage in self.passages():
            self.add(passage)

    def passages(self) -> Iterator[str]:
        """Their outlines. A passage ends where no later line closes a bracket that is open."""
        fewest_from_here = array("i", accumulate(reversed(self.open_brackets), min))
        fewest_from_here.reverse()
        first = 0
        for last, still_open in enumerate(self.open_brackets):
            if still_open == fewest_from_here[last]:
                yield "".join(self.outlines[first : last + 1])
                first = last + 1

    def add(self, passage: str) -> None:
        start = self.starts[-1]
        if HOLE in passage:
            if passage not in self.kinds:
                self.kinds[passage] = array("q")
                require_few(self.kinds)
            self.kinds[passage].append(start)
            self.starts.append(start + passage.count(HOLE))
        elif re.search(r"\w", passage):
            self.headings[start] = passage

    def quote(self, index: int) -> str:
        """The line that has this number."""
        totals = accumulate(outline.count(HOLE) for outline in self.outlines)
        lines_above = next(line for line, total in enumerate(totals) if total > index)
        return quote_line(self.text, lines_above)


def take_out_numbers(text: str) -> tuple["array[float]", list[str]]:
    """All the numbers, and the outline of each line."""
    numbers = array("d")
    outlines: list[str] = []
    kinds: dict[str, str] = {}

    def take_out(number: re.Match[str]) -> str:
        numbers.append(float(number[0]))
        return HOLE

    for line in StringIO(re.sub(NOISE, "", text)):
        outline = NUMBER.sub(take_out, line)
        if HOLE in outline:
            outline = kinds.setdefault(outline, outline)  # One copy serves a million lines.
            require_few(kinds)
        outlines.append(outline)
    return numbers, outlines


def require_few(kinds: Sized) -> None:
    if len(kinds) > MOST_KINDS:
        raise InputError(
            f"its lines are worded in more than {MOST_KINDS:,} ways, too many to search."
        )


def open_after_each_line(outlines: list[str]) -> "array[int]":
    """How many brackets are open. One that closes nothing is passed over."""
    counts = array("i")
    count = 0
    for outline in outlines:
        count = max(count + depth(outline), 0)
        counts.append(count)
    return counts


@lru_cache(1024)
def depth(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))
