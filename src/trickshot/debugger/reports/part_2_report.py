"""What a list shows about its program's part 2."""

from collections.abc import Iterator

from trickshot.debugger.comparison import Checked
from trickshot.debugger.judgement import why
from trickshot.debugger.output.marks import LOST_MARKS, PRINT_PART_2
from trickshot.debugger.output.stated import Stated
from trickshot.debugger.reports.number_report import number_diagnosis
from trickshot.debugger.reports.surplus import REMEDIES, REPEATS

LOOK_AT_THE_COUNT = (
    "The list has every hit, so look at how you count them. If part 2 has a search of its own, "
    "mark the hits of that one."
)


def on_no_part_2(checked: Checked, surplus: list[str]) -> Iterator[str]:
    if checked.comparison.exact:
        yield f"The list is exactly right, so part 2 is {checked.hits.size}."
        yield "Your own part 2 was not checked, since no line is just `Part 2: N`."
    elif surplus:
        yield from ask_for_part_2(surplus)
    elif checked.repeated and not checked.comparison.extra:
        # A mistake explains the repeats, but a sound program may print them too, and keep a set.
        yield from ask_for_part_2([REPEATS])


def ask_for_part_2(surplus: list[str]) -> Iterator[str]:
    yield f"To show whether part 2 counts {' and '.join(surplus)}, print it on a line of its own:"
    yield PRINT_PART_2


def on_part_2(
    checked: Checked, part2: Stated, is_marked: bool, surplus: list[str]
) -> Iterator[str]:
    quoted = f"  {part2.line}"
    if part2.number != checked.listed.total():
        yield from on_a_miscount(checked, part2, is_marked)
    elif checked.comparison.exact:
        yield "The list is exactly right, and so is your part 2:"
        yield quoted
    elif part2.number == checked.hits.size:
        yield "Your part 2 is right, so the fault may be only in what is printed:"
        yield quoted
    elif surplus:
        yield f"Your part 2 counts {' and '.join(surplus)}:"
        yield quoted
        yield from (REMEDIES[kind] for kind in surplus)


def on_a_miscount(checked: Checked, part2: Stated, is_marked: bool) -> Iterator[str]:
    """If the list has every hit, the fault is in the counting, or in a search that has no marks."""
    if checked.comparison.exact:
        yield f"The list is right, so part 2 is {checked.hits.size}."
    length = checked.listed.total()
    noun = "pair" if length == 1 else "pairs"
    yield f"The list has {length} {noun}, but your part 2 is {part2.number}:"
    yield f"  {part2.line}"
    if checked.comparison.missing:
        if is_marked and length < part2.number:  # The program may have counted the missing shots.
            yield from LOST_MARKS.splitlines()
        return
    if part2.number == 0:
        return
    yield LOOK_AT_THE_COUNT
    judgement = why(2, part2.number, checked.hits.target)
    if judgement.answers_other_part:
        yield "Your number is the answer to part 1."
    else:
        yield from number_diagnosis(judgement)
