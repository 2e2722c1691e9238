"""Of several runs in one output, the one on this target.

A *run* is some marks, and the lines `Part 2: N` between them and the next mark. A program often has
one on the example and one on its own input, in either order, and its author may check either. A bug
spoils both counts, so only the pairs show which run is meant.
"""

from bisect import bisect
from collections.abc import Collection
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import Pair
from trickshot.debugger.output.marks import Marks
from trickshot.debugger.output.stated import Part2Line, answer_of_a_test, chosen_line


class Run(NamedTuple):
    pairs: list[Pair]
    start: int
    """Where its first mark is in the text."""
    lines: list[Part2Line]


def run_to_read_alone(marks: Marks, lines: list[Part2Line], hits: Hits) -> Run | None:
    """The last run on this target, if there are other runs and its line counts just its marks.

    The last, so that a right run never hides a wrong one after it. Any other count may come from a
    list that is never cleared, and only the whole output can show that.
    """
    runs = split_into_runs(marks, lines)
    if len(runs) == 1:
        return None
    tests_answer = answer_of_a_test(hits)
    for run in reversed(runs):
        line = chosen_line(run.lines, tests_answer)
        if line and line.number == tests_answer:
            continue
        # Not a set: `hits` answers much faster when it is asked in the order of the search.
        different = dict.fromkeys(run.pairs)
        if is_on_the_target(different, hits):
            counts_just_these = line and line.number in (len(run.pairs), len(different))
            return run if counts_just_these else None
    return None


def split_into_runs(marks: Marks, lines: list[Part2Line]) -> list[Run]:
    """The runs, in order. A line above the first mark is in none, and the last may have no line."""
    runs = []
    next_mark = 0  # The first that is in no run yet.
    for line in lines:
        marks_above = bisect(marks.starts, line.start)
        if marks_above > next_mark:  # There are new marks since the last line.
            runs.append(Run(marks.pairs[next_mark:marks_above], marks.starts[next_mark], []))
            next_mark = marks_above
        if runs:
            runs[-1].lines.append(line)
    if next_mark < len(marks.pairs):
        runs.append(Run(marks.pairs[next_mark:], marks.starts[next_mark], []))
    return runs


def is_on_the_target(pairs: Collection[Pair], hits: Hits) -> bool:
    """Whether two thirds hit. Up to 59 of the example's 112 hits also hit a puzzle's own target."""
    hitting = sum(pair in hits for pair in pairs)
    return 3 * hitting >= 2 * len(pairs)
