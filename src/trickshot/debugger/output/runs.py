"""Of several runs in one output, the one on this target.

A *run* is some marks, and the lines `Part 2: N` between them and the next mark. A program often has
one on the example and one on its own input, in either order, and its author may check either. A bug
spoils both counts, so only the pairs show which run is meant.

A run *fits* if its last N marks mostly hit. Those above them may be for another target, since many
programs solve part 1 of every target before any part 2.

We read the last run that fits, and prefer one that is not exactly right for another target. If none
fits, or that run has no line, or its line counts earlier marks too, we read the whole output.

A run that does not fit may be a faulty second search on this target, or a faulty run on another.
Below a right run, either verdict could be false. So the output is refused if that *doubtful* run
has a line of its own, unless it is a test or for another target, or the example is what is checked.
"""

from bisect import bisect, bisect_left
from collections import Counter
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE, InputError, Pair, Target
from trickshot.debugger.causes.of_a_list import other_target
from trickshot.debugger.causes.solvers import without_signs
from trickshot.debugger.output.marks import Marks
from trickshot.debugger.output.stated import Part2Line, chosen_line, is_from_a_test
from trickshot.debugger.output.text import line_at


class Run(NamedTuple):
    pairs: list[Pair]
    start: int
    """Where its first mark is in the text."""
    lines: list[Part2Line]


def run_to_read_alone(text: str, marks: Marks, lines: list[Part2Line], hits: Hits) -> Run | None:
    """The run on this target, or None if the whole output is to be read."""
    runs = split_into_runs(marks, lines)
    if len(runs) == 1:
        return None
    runs = [run for run in runs if not has_a_tests_answer(run, hits)]
    fitting = [run for run in runs if fits(run, hits)]
    if not fitting:
        return None
    run = chosen_run(fitting, hits)
    line = chosen_line(run.lines, hits)
    if line is None or counts_earlier_marks(line, run, marks, hits):
        return None
    refuse_if_in_doubt(text, run, line, runs, hits)
    return run


def chosen_run(fitting: list[Run], hits: Hits) -> Run:
    """The last that is not for another target, or else the last."""
    if len(fitting) == 1:  # Asking which target it is for takes time, and would change nothing.
        return fitting[0]
    for run in reversed(fitting):  # So that a right run does not hide a wrong second answer.
        if not is_for_another_target(run, hits):
            return run
    return fitting[-1]  # The program may have two of this target's edges wrong.


def counts_earlier_marks(line: Part2Line, run: Run, marks: Marks, hits: Hits) -> bool:
    """Whether the run's line seems to count the marks above the run too.

    A high number alone does not show that, since a bug in the counting can give one as well.
    """
    if line.number == len(run.pairs):  # It counts its own marks, repeats and all.
        return False
    own = set(run.pairs)  # Each pair once, since two searches may each mark every hit.
    if line.number <= len(own):
        return False
    earlier = marks.pairs[: bisect_left(marks.starts, run.start)]
    if any(pair not in own and pair in hits for pair in earlier):
        return True  # One search was cut in two, by a running count or by a test's `Part 2: 112`.
    so_far = marks.pairs[: bisect(marks.starts, line.start)]
    return line.number in (len(so_far), len(set(so_far)))  # A list or set that is never cleared.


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


def has_a_tests_answer(run: Run, hits: Hits) -> bool:
    """Whether its part 2 is the example's 112, and this target's is not."""
    line = chosen_line(run.lines, hits)
    return line is not None and is_from_a_test(line, hits)


def fits(run: Run, hits: Hits) -> bool:
    """Whether two thirds of the different pairs among its last N marks hit. N is its part 2.

    Half would not do, since up to 59 of the example's 112 hits also hit a real target.
    """
    pairs = run.pairs
    line = chosen_line(run.lines, hits)
    if line is not None and line.number >= 1:  # With no count to go by, all its marks are judged.
        pairs = pairs[-line.number :]
    different = dict.fromkeys(pairs)  # Not a set: `hits` is faster in the search's order.
    hitting = sum(pair in hits for pair in different)
    return 3 * hitting >= 2 * len(different)


def is_for_another_target(run: Run, hits: Hits) -> bool:
    """Whether its pairs prove to be exactly the hits of a target unlike this one."""
    other = other_target(Counter(dict.fromkeys(run.pairs, 1)))
    if other is None or not is_unlike(other, hits.target):
        return False
    # Lost minus signs give an unlike target too, so compare again without signs. That alone would
    # not do: x=-20..10 mistyped as x=-2..10 would become 10..20 and 2..10, two edges apart.
    return is_unlike(without_signs(other), without_signs(hits.target))


def is_unlike(one: Target, other: Target) -> bool:
    """Whether two edges differ by over 1. A typo moves just one, and < for <= moves each by 1."""
    gaps = [abs(edge - other_edge) for edge, other_edge in zip(one, other, strict=True)]
    return sum(gap > 1 for gap in gaps) >= 2


def refuse_if_in_doubt(text: str, run: Run, line: Part2Line, runs: list[Run], hits: Hits) -> None:
    """Refuse a run that has the right part 2 and every hit, if a doubtful run follows it.

    Any other run cannot pass, so nothing that follows it matters.
    """
    if line.number != hits.size:
        return
    later_runs = [other for other in runs if other.start > run.start]
    doubtful = first_doubtful_line(later_runs, hits)
    if doubtful and set(run.pairs).issuperset(hits):
        raise cannot_tell(text, line, doubtful)


def first_doubtful_line(later_runs: list[Run], hits: Hits) -> Part2Line | None:
    """The first doubtful run's line. Marks with no line may be just the search for part 1."""
    if hits.target == EXAMPLE:  # What follows a test is the author's own run, bugs and all.
        return None
    example = Hits(EXAMPLE)
    for run in later_runs:
        if not run.lines or fits(run, example):  # A test with a bug still fits the example.
            continue
        if not is_for_another_target(run, hits):
            return chosen_line(run.lines, hits)
    return None


def cannot_tell(text: str, right: Part2Line, later: Part2Line) -> InputError:
    return InputError(
        "one run has the right part 2, but a later one may be meant for this target too.\n"
        f"  The right run ends on {line_at(text, right.start)}\n"
        f"  The later run ends on {line_at(text, later.start)}\n"
        "Print the marks and `Part 2: N` in just the run that you want checked."
    )
