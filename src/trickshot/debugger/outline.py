"""A program's output with its numbers lifted out.

The outline of `hit 8,-2 in 7 steps` is `hit #,# in # steps`. A long output has only a few
different outlines, so each needs to be studied only once.
"""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice

from trickshot.core.model import InputError
from trickshot.core.parsing import as_text

NUMBER = r"""(?x)(
    (?=[-+.\d]) [-+]?
    (?<![^\W_]) (?<![^\W\d]_)                       # Not the digits of a name: Vec2, vx_0.
    (?: \d++ (?: \.(?!\.) \d*+ | ) | (?<!\.) \.\d++ )  # 8, 8., 8.0 or .5, but not the dots of 1..2.
    (?: [eE][-+]?\d++ | )
)"""
# Colour codes, the keys in PHP's print_r, and the [main.rs:7:46] of Rust's dbg!.
DECORATION = r"\x1b\[[0-9;?]*[A-Za-z]|\[\d+\] ?=>|\[[\w/]+\.\w+:[\d:]+\]"
# Times and addresses, whose parts would otherwise pair up or make every line different.
SERIAL = r"(?:\d{4}[-/]\d\d[-/]\d\d[ T])?\d\d?:\d\d:\d\d(?:[.,]\d{3,9}\b)?|(?:0x|@)[0-9a-f]{6,}"
COMMENT = r"(?m)^[ \t]*(?:#|//) .*"
AXIS = (
    r"(?i)(?:(?:init|initial|start|launch)_?)?(?:(?:[vdu]|vel|velocity|speed)_?)?([xy])"
    r"(?:_?(?:v|vel|velocity|speed|init|initial|start))?_?\d?"
)
CHUNK = r"(?s).{1,65536}[^\s,]*+"
"""Text is split a chunk at a time, so that the pieces never outweigh it."""


class Outline:
    """The numbers of a text, and the outline of each *passage*: a line, or lines that run on."""

    def __init__(self, text: str) -> None:
        if "\0" in (text := as_text(text)):
            raise InputError("the input is binary or UTF-16, not UTF-8 text")
        self.text = re.sub(DECORATION, "", text).replace("\r\n", "\n").replace("\r", "\n")
        self.numbers = array("d")  # A float holds every whole number within the limit exactly.
        pieces = []
        for chunk in re.finditer(CHUNK, without_false_numbers(self.text)):
            parts = re.split(NUMBER, chunk[0])
            self.numbers.extend(map(float, parts[1::2]))
            pieces.append("#".join(parts[::2]))
        self.passages = join_axes(join_brackets(shared_lines("".join(pieces))))
        self.firsts = array("q", accumulate(map(cache(count_numbers), self.passages), initial=0))
        """For each passage, the index of its first number."""

    def passage_of(self, place: int) -> int:
        """The passage that has the number with this index."""
        return bisect_right(self.firsts, place) - 1

    def line_of(self, place: int) -> int:
        """The line of the text that has the number with this index."""
        return self.line_at(self.passage_of(place), self.gap_before(place).end())

    def gap_before(self, place: int) -> re.Match[str]:
        """The text of its passage that leads up to this number, from the number before."""
        passage = self.passage_of(place)
        gaps = re.finditer(r"(?:^|(?<=#))[^#]*", self.passages[passage])
        return next(islice(gaps, place - self.firsts[passage], None))

    def line_at(self, passage: int, offset: int) -> int:
        """The line of the text that has this character of a passage."""
        joined = sum(earlier.count("\n") for earlier in islice(self.passages, passage))
        return 1 + passage + joined + self.passages[passage].count("\n", 0, offset)

    def line(self, number: int) -> str:
        return next(islice(re.finditer(r"(?m)^.*", self.text), number - 1, None))[0]


def without_false_numbers(text: str) -> str:
    """The text with one stand-in number for each comment or serial that has any, and no `#`."""
    if "# " in text or "// " in text:
        text = re.sub(COMMENT, lambda line: "0" if re.search(r"\d", line[0]) else "", text)
    if re.search(r":\d\d:", text) or "0x" in text or "@" in text:
        text = re.sub(SERIAL, " 0 serial ", text)
    return text.replace("#", "%")


def count_numbers(outline: str) -> int:
    return outline.count("#")


def shared_lines(text: str) -> list[str]:
    """The lines of the text, with equal lines stored once."""
    known: dict[str, str] = {}
    chunks = re.finditer(r"(?s).{1,65536}[^\n]*+\n?", f"{text}\n")
    lines = (line for chunk in chunks for line in chunk[0].removesuffix("\n").split("\n"))
    return [known.setdefault(line, line) for line in lines]


def balance(outline: str) -> int:
    """How many more brackets it opens than it closes."""
    return sum(map(outline.count, "([{")) - sum(map(outline.count, ")]}"))


def join_brackets(lines: list[str]) -> list[str]:
    """The lines, joined from each bracket that is left open to the line that closes it, if any."""
    balances = {line: balance(line) for line in set(lines)}
    if not any(balances.values()):
        return lines
    depths = list(accumulate(map(balances.__getitem__, lines), initial=0))
    lowest_ahead = list(accumulate(reversed(depths), min))[::-1]
    passages, start = [], 0
    for stop in range(1, len(depths)):
        if not depths[stop] > depths[start] >= lowest_ahead[stop]:
            passages.append("\n".join(lines[start:stop]))
            start = stop
    return passages


def join_axes(passages: list[str]) -> list[str]:
    """The passages, with a lone `x: 8` joined to a lone `y: 2` beside it, as in YAML."""
    lone = {
        passage for passage in set(passages) if count_numbers(passage) == 1 and any(axes(passage))
    }
    if not lone:
        return passages
    joined: list[str] = []
    for passage in passages:
        if passage in lone and joined and joined[-1] in lone:
            passage = f"{joined.pop()}\n{passage}"
        joined.append(passage)
    return joined


def axes(text: str) -> Iterator[str]:
    """An "x" or "y" for each name such as vx, y_vel or startX."""
    names = (re.fullmatch(AXIS, word) for word in re.findall(r"\w+", text))
    return (name[1].lower() for name in names if name)
