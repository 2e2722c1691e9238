"""Of several runs in one output, the one on this target.

A *run* is some marks, and the lines `Part 2: N` between them and the next mark. A program often has
one on the example and one on its own input, in either order, and its author may check either. A bug
spoils both counts, so only the pairs show which run is meant.

1. A run *fits* if two thirds of its different pairs hit. One whose line says 112 is passed over as
   a test, unless that is this target's answer too.
2. The last run that fits is read, so that a right run never hides a wrong one after it. A later
   target very near this one is thus taken for it: a search with an edge too wide looks the same.
3. It is read alone if its line counts just its marks, with or without their repeats. Any other
   count may come from a list that is never cleared, and only the whole output can show that.
4. If it is exactly right, each later run with a line must plainly be for another target, or the
   output is refused. One that mostly misses may be a faulty second search on this target, or a
   faulty run on another, so either verdict could be false.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE, InputError, Pair
from trickshot.debugger.causes.of_a_list import is_right, list_causes
from trickshot.debugger.output.marks import Marks
from trickshot.debugger.output.stated import Part2Line, answer_of_a_test, chosen_line
from trickshot.debugger.output.text import line_at


class Run(NamedTuple):
    pairs: list[Pair]
    start: int
    """Where its first mark is in the text."""
    lines: list[Part2Line]


def run_to_read_alone(text: str, marks: Marks, lines: list[Part2Line], hits: Hits) -> Run | None:
    """The last run that fits, if there are other runs and its line counts just its marks."""
    runs = split_into_runs(marks, lines)
    if len(runs) == 1:
        return None
    place = last_that_fits(runs, hits)
    if place is None:
        return None
    run, *later_runs = runs[place:]
    line = chosen_line(run.lines, answer_of_a_test(hits))
    if line is None or not counts_just(run.pairs, line):
        return None
    if line.number == hits.size:  # A wrong run cannot pass, whatever follows it.
        doubtful = first_doubtful_line(later_runs, hits)
        if doubtful and is_right(Counter(set(run.pairs)), hits):
            raise cannot_tell(text, line, doubtful)
    return run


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


def last_that_fits(runs: list[Run], hits: Hits) -> int | None:
    """The place of the last run that fits and is no test."""
    tests_answer = answer_of_a_test(hits)
    for place in reversed(range(len(runs))):
        run = runs[place]
        line = chosen_line(run.lines, tests_answer)
        if line and line.number == tests_answer:
            continue
        # Not a set: `hits` answers much faster when it is asked in the order of the search.
        if fits(dict.fromkeys(run.pairs), hits):
            return place
    return None


def fits(pairs: Collection[Pair], hits: Hits) -> bool:
    """Whether two thirds hit. Up to 59 of the example's 112 hits also hit a puzzle's own target."""
    hitting = sum(pair in hits for pair in pairs)
    return 3 * hitting >= 2 * len(pairs)


def counts_just(pairs: list[Pair], line: Part2Line) -> bool:
    """Whether the line counts these pairs, with or without their repeats."""
    return line.number == len(pairs) or line.number == len(set(pairs))


def first_doubtful_line(later_runs: list[Run], hits: Hits) -> Part2Line | None:
    """The line of the first of these runs that is not plainly for another target."""
    if hits.target == EXAMPLE:  # What follows a test is the author's own run, bugs and all.
        return None
    tests_answer = answer_of_a_test(hits)
    example = Hits(EXAMPLE)
    for run in later_runs:
        line = chosen_line(run.lines, tests_answer)
        if line is None:
            continue
        different = Counter(set(run.pairs))
        if line.number == tests_answer or fits(different, example):
            continue
        # Its only cause, since a search that loses the minus signs is right for another target too.
        if [cause.name for cause in list_causes(different, hits)] != ["wrong-target"]:
            return line
    return None


def cannot_tell(text: str, right: Part2Line, later: Part2Line) -> InputError:
    return InputError(
        "one run is exactly right, but a later one may be meant for this target too.\n"
        f"  The right run ends on {line_at(text, right.start)}\n"
        f"  The later run ends on {line_at(text, later.start)}\n"
        "Print the marks and `Part 2: N` in just the run that you want checked."
    )
