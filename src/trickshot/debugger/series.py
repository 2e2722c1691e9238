"""A program's output, taken apart into *series*: the pairs of numbers that it prints alike."""

import re
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from io import StringIO
from itertools import islice

from trickshot.core.model import InputError, Pair
from trickshot.core.parsing import as_text, excerpt
from trickshot.debugger.forms import MARK, RECORD, Form, depth, forms

NUMBER = r"""(?x) (?=[-+\d])
    (?: (?<!\d)[-+] | [-+](?=[\d.]++[ij]\b) )?  # 8-2 is 8 and 2, but the complex 8-2j has -2.
    (?: (?<!\w) | (?<=\d[x_]) )                 # The 2 of Vec2 is no number, but that of 8x2 is.
    \d++ (?: \.(?!\.)\d*+ )? (?: [eE][-+]?\d++ )?
"""
NOISE = r"""(?x) (?=[\x1b\#/:@x])
    (?: \x1b[\[(][\d;?]*+[A-Za-z]             # A colour code.
      | (?<!\S)(?:\#|//)[ ](?!v?y\b).*        # A comment, unless it may be a header.
      | :\d\d:\d\d(?:[.,]\d{3,9}\b)?          # The minutes and seconds in a log.
      | (?:@|(?<=0)x)[0-9a-f]{6,}             # An object's address.
      | (?<!\S):-?\((?!\S) )                  # A sad face, which opens no bracket.
"""
Y_THEN_X = r"(?i)\b(?:v|vel_?)?y\W+(?:v|vel_?)?x\b"
SAMPLE = 10_000


@dataclass(slots=True, eq=False)
class Series:
    form: Form
    numbers: "array[float]"
    """All the numbers of the output."""
    places: "array[int]"
    """Which of them start its pairs."""
    passages: int = 0
    start: int = 0
    """The place at which its first passage starts."""
    y_first: bool = False

    def __len__(self) -> int:
        return len(self.places)

    def __iter__(self) -> Iterator[tuple[float, float]]:
        numbers, (x, y) = self.numbers, (1, 0) if self.y_first else (0, 1)
        return ((numbers[at + x], numbers[at + y]) for at in self.places)

    def velocities(self) -> Iterator[Pair]:
        whole = lru_cache(1 << 14)(int)  # Equal speeds share one object, to spare memory.
        return ((whole(vx), whole(vy)) for vx, vy in self)

    def sample(self) -> list[tuple[float, float]]:
        """Enough pairs to judge it by, evenly spread: all of them, short of SAMPLE."""
        return list(replace(self, places=self.places[:: len(self) // SAMPLE + 1]))

    @property
    def is_everything(self) -> bool:
        return 2 * len(self) == len(self.numbers)

    def columns(self) -> "list[Series]":
        """A series for each two neighbouring columns, if its rows could be those of a table."""
        width, ragged = divmod(len(self), self.passages)
        narrow = width == 2 or (not self.form.bare and 2 < width <= RECORD // 2)
        if not (self.form.is_row and narrow and self.passages > 2) or ragged:
            return []
        return [
            replace(
                self,
                form=Form(self.form.words, self.form.place._replace(column=column)),
                places=array("q", (first + column for first in self.places[::width])),
            )
            for column in range(2 * width - 1)
        ]


class Output:
    """The numbers of a text, and its series."""

    def __init__(self, text: str) -> None:
        if MARK in (text := as_text(text)):
            raise InputError("the input is binary or UTF-16, not UTF-8 text")
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.numbers = array("d")  # A float holds every whole number within the limit exactly.
        self.outline = re.sub(NUMBER, self.lift, re.sub(NOISE, "", self.text))
        self.starts = array("q", [0])
        """For each passage that has numbers, the place of the first; and then the end."""
        self.headings: dict[int, str] = {}
        """The line of words that stands above a passage, by the passage's start."""
        alike: dict[str, array[int]] = defaultdict(lambda: array("q"))
        for passage in self.passages():
            if count := passage.count(MARK):
                alike[passage].append(self.starts[-1])
                self.starts.append(self.starts[-1] + count)
            elif re.search(r"\w", passage):
                self.headings[self.starts[-1]] = passage
        self.series = gather(alike, self.numbers)
        for series in self.series:
            series.start = self.passage_of(series.places[0]).start
            series.y_first = self.puts_y_first(series)

    def lift(self, number: re.Match[str]) -> str:
        self.numbers.append(float(number[0]))
        return MARK

    def passages(self) -> Iterator[str]:
        """The outline's lines, with those of one bracket joined."""
        lines, open_brackets = [], 0
        for line in StringIO(self.outline + "\n"):
            lines.append(line)
            open_brackets += depth(line)
            if open_brackets <= 0:
                yield "".join(lines)
                lines, open_brackets = [], 0
        if any(MARK in line for line in lines):
            opened = self.line_at(len(self.outline) + 1 - sum(map(len, lines)))
            raise InputError(f"the list is cut short: a bracket never closes on {opened}")

    def puts_y_first(self, series: Series) -> bool:
        """Whether names or a header say so. A header has no more words than there are columns."""
        if axis := series.form.place.named_first:
            return axis == "y"
        passage = self.passage_of(series.places[0])
        heading = self.headings.get(passage.start, "")
        if len(re.findall(r"\w+", heading)) <= len(passage) and re.search(Y_THEN_X, heading):
            return True
        in_brackets = rf"{Y_THEN_X} ?\)"  # As in `Hits (vy, vx):`, which may have more words.
        return bool(re.search(in_brackets, heading + series.form.place.before))

    def passage_of(self, place: int) -> range:
        """The places of all the numbers in the same passage as this one."""
        after = bisect_right(self.starts, place)
        return range(self.starts[after - 1], self.starts[after])

    def quote(self, place: int) -> str:
        """The line that has this number."""
        return self.line_at(next(islice(re.finditer(MARK, self.outline), place, None)).start())

    def line_at(self, offset: int) -> str:
        """The line that has this character of the outline, as it was printed."""
        above = self.outline.count("\n", 0, offset)
        return f"line {above + 1}: {excerpt(next(islice(StringIO(self.text), above, None)), 60)}"


def gather(alike: dict[str, "array[int]"], numbers: "array[float]") -> list[Series]:
    """The series, in order, given the starts of the passages that have each outline."""
    found: dict[tuple[Form, int], Series] = {}
    for outline, starts in alike.items():
        for form, columns in forms(outline):
            for group in (array("q", [start]) for start in starts) if form.is_list else [starts]:
                key = form, group[0] if form.is_list else 0
                series = found.setdefault(key, Series(form, numbers, array("q")))
                series.places.extend(start + column for start in group for column in columns)
                series.passages += len(group)
    # A grid may have rows of one pair, but not mostly.
    for grid in [series for series in found.values() if series.form.is_row]:
        key = grid.form._replace(bare=True, is_row=False), 0
        if key in found and len(found[key]) < len(grid):
            grid.passages += len(found[key])
            grid.places.extend(found.pop(key).places)
    for series in found.values():
        series.places = array("q", sorted(series.places))
    return sorted(found.values(), key=lambda series: series.places[0])
