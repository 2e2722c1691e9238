"""An output's series: the pairs of numbers that it prints alike."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from trickshot.core.model import InputError
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.inferred.forms import (
    FEWEST_RECORDS,
    LONGEST_RECORD,
    Form,
    axis_named_first,
    forms,
)
from trickshot.debugger.output.inferred.lines import Output
from trickshot.debugger.output.text import as_speed

Y_THEN_X = r"(?i)\b(?:v|vel_?)?y\W+(?:v|vel_?)?x\b"
SAMPLE = 10_000
"""How many pairs are enough to judge a series by. A puzzle's whole list is shorter."""


@dataclass(slots=True, eq=False)
class Series:
    form: Form
    numbers: "array[float]"
    """All the numbers of the output."""
    indexes: "array[int]" = field(default_factory=lambda: array("q"))
    """Where its pairs start."""
    passages: "array[int]" = field(default_factory=lambda: array("q"))
    """Where its passages start."""
    y_first: bool = False

    def __len__(self) -> int:
        return len(self.indexes)

    def __iter__(self) -> Iterator[tuple[float, float]]:
        numbers = self.numbers
        x, y = (1, 0) if self.y_first else (0, 1)
        return ((numbers[index + x], numbers[index + y]) for index in self.indexes)

    def add(self, passages: Sequence[int], offsets: range) -> None:
        """Take in the pairs at these offsets of each of these passages."""
        self.passages.extend(passages)
        self.indexes.extend(start + offset for start in passages for offset in offsets)

    def sample(self) -> list[tuple[float, float]]:
        """Its pairs, or an even spread of them if there are very many."""
        stride = len(self) // SAMPLE + 1
        return list(replace(self, indexes=self.indexes[::stride]))

    @property
    def is_everything(self) -> bool:
        return 2 * len(self) == len(self.numbers)


def gather(output: Output) -> list[Series]:
    """Every series, in order. Pairs with one form make one, but whole lists stay apart."""
    lists: list[Series] = []
    by_form: dict[Form, Series] = {}
    for outline, passages in output.kinds.items():
        for form, offsets in forms(outline):
            if form.records:
                for passage in passages:
                    lists.append(Series(form, output.numbers))
                    lists[-1].add([passage], offsets)
            else:
                by_form.setdefault(form, Series(form, output.numbers)).add(passages, offsets)
    finish_grids(by_form)
    gathered = [*lists, *by_form.values()]
    for series in gathered:
        series.indexes = array("q", sorted(series.indexes))
        series.y_first = puts_y_first(series, output)
    return sorted(gathered, key=lambda series: series.indexes[0])


def finish_grids(by_form: dict[Form, Series]) -> None:
    """Give a grid its last line, if that has just one pair and no other line is like it."""
    for grid in list(by_form.values()):
        lone_form = grid.form._replace(is_bare=True, is_grid=False)
        if not grid.form.is_grid or lone_form not in by_form:
            continue
        after_the_grid = max(grid.indexes) + 2
        if list(by_form[lone_form].indexes) == [after_the_grid]:
            grid.add([after_the_grid], range(1))
            del by_form[lone_form]


def puts_y_first(series: Series, output: Output) -> bool:
    """Whether the pair's names say so, or else the heading above the series."""
    if axis := axis_named_first(series.form.before, series.form.joint):
        return axis == "y"
    passage = passage_of(series.indexes[0], output)
    heading = output.headings.get(passage.start, "")
    is_header = len(re.findall(r"\w+", heading)) <= len(passage)  # At most a word for each number.
    if is_header and re.search(Y_THEN_X, heading):
        return True
    in_brackets = rf"{Y_THEN_X} ?\)"  # As in `Hits (vy, vx):`, which may have more words.
    return bool(re.search(in_brackets, heading + series.form.before))


def passage_of(index: int, output: Output) -> range:
    """The indexes of all the numbers in the same passage as this one."""
    after = bisect_right(output.starts, index)
    return range(output.starts[after - 1], output.starts[after])


def could_be_a_table(series: Series) -> bool:
    """Whether it is a grid with even lines, each short enough to be about one shot."""
    lines = len(series.passages)
    if not series.form.is_grid or lines < FEWEST_RECORDS or len(series) % lines:
        return False
    # Numbers that are printed in pairs are a velocity and its landing point at most.
    most_pairs = 2 if series.form.is_bare else LONGEST_RECORD // 2
    return 2 <= len(series) // lines <= most_pairs


def as_table(grid: Series) -> list[Series]:
    """A series for each two neighbouring numbers of a line. `8 2 35 -7` gives three."""
    pairs_a_line = len(grid) // len(grid.passages)
    line_starts = grid.indexes[::pairs_a_line]
    table = []
    for offset in range(2 * pairs_a_line - 1):
        form = grid.form._replace(offset=offset, is_bare=False, is_grid=False)
        indexes = array("q", (start + offset for start in line_starts))
        table.append(replace(grid, form=form, indexes=indexes))
    return table


def outside(series: Series, output: Output) -> Iterator[range]:
    """The indexes of the other passages, and of what stands around a list in its own passage."""
    own = set(series.passages)
    records = series.form.records
    for start, stop in pairwise(output.starts):
        if start not in own:
            yield range(start, stop)
        elif records:
            yield range(start, start + records.start)
            yield range(start + records.stop, stop)


def read_series(series: Series, output: Output) -> Found:
    """The series as velocities."""
    found = Found(first_line=output.quote(series.indexes[0]))
    for index, (vx, vy) in zip(series.indexes, series, strict=True):
        try:
            found.pairs.append((as_speed(vx), as_speed(vy)))
        except InputError as error:
            raise InputError(f"{error} on {output.quote(index)}") from None
    if series.y_first or not series.is_everything:
        vx, vy = found.pairs[0]
        found.notes.append(f"Took vx={vx} and vy={vy} from {found.first_line}")
    return found
