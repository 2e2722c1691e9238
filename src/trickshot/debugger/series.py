"""A program's output, taken apart into *series*: the pairs of numbers that it prints alike."""

import re
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice

from trickshot.core.model import InputError
from trickshot.core.parsing import as_text, excerpt
from trickshot.debugger.forms import MARK, Form, depth, forms, named_first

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


@dataclass(slots=True, eq=False)
class Series:
    form: Form
    places: "array[int]"
    """Which of the output's numbers start its pairs."""
    passages: int = 0
    y_first: bool = False

    def __len__(self) -> int:
        return len(self.places)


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
        self.series = gather(alike)
        for series in self.series:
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
            opened = self.outline.count("\n") + 2 - len(lines)
            raise InputError(
                f"the list is cut short: a bracket never closes on {self.line(opened)}"
            )

    def puts_y_first(self, series: Series) -> bool:
        """Whether names or a header say so. A header has no more words than there are columns."""
        if axis := named_first(series.form.before, series.form.joint):
            return axis == "y"
        passage = self.passage_of(series.places[0])
        heading = self.headings.get(passage.start, "")
        if len(re.findall(r"\w+", heading)) <= len(passage) and re.search(Y_THEN_X, heading):
            return True
        return bool(re.search(rf"{Y_THEN_X} ?\)", heading + series.form.before))  # As in (vy, vx).

    def passage_of(self, place: int) -> range:
        """The places of all the numbers in the same passage as this one."""
        after = bisect_right(self.starts, place)
        return range(self.starts[after - 1], self.starts[after])

    def pairs(self, series: Series, every: int = 1) -> Iterator[tuple[float, float]]:
        """Each (vx, vy) of the series."""
        numbers, (x, y) = self.numbers, (1, 0) if series.y_first else (0, 1)
        return ((numbers[at + x], numbers[at + y]) for at in series.places[::every])

    def quote(self, place: int) -> str:
        """The line that has this number."""
        mark = next(islice(re.finditer(MARK, self.outline), place, None))
        return self.line(self.outline.count("\n", 0, mark.start()) + 1)

    def line(self, number: int) -> str:
        return f"line {number}: {excerpt(next(islice(StringIO(self.text), number - 1, None)), 60)}"


def gather(alike: dict[str, "array[int]"]) -> list[Series]:
    """The series, in order, given the starts of the passages that have each outline."""
    found: dict[tuple[Form, int | None], Series] = {}

    def add(form: Form, columns: range, starts: "array[int]", key: int | None = None) -> None:
        series = found.setdefault((form, key), Series(form, array("q")))
        series.places.extend(start + column for start in starts for column in columns)
        series.passages += len(starts)

    for outline, starts in alike.items():
        for form, columns in forms(outline):
            if form.is_list:
                for start in starts:
                    add(form, columns, array("q", [start]), key=start)
            else:
                add(form, columns, starts)
    # A grid may have rows of one pair, but not mostly.
    for grid in [series for series in found.values() if series.form.is_row]:
        key = grid.form._replace(bare=True, is_row=False), None
        if key in found and len(found[key]) < len(grid):
            grid.passages += len(found[key])
            grid.places.extend(found.pop(key).places)
    for series in found.values():
        series.places = array("q", sorted(series.places))
    return sorted(found.values(), key=lambda series: series.places[0])
