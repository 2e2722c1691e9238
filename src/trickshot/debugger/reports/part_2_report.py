"""What a list shows about its program's part 2."""

from collections.abc import Iterator

from trickshot.debugger.causes.versions import example_hits
from trickshot.debugger.comparison import Checked
from trickshot.debugger.judgement import why
from trickshot.debugger.output.marks import PRINT_PART_2
from trickshot.debugger.output.stated import Stated
from trickshot.debugger.reports.number_report import number_diagnosis

REPEATS = "the repeats"
FROM_EXAMPLE = "the hits on the example"
REMEDIES = {
    REPEATS: "Count each velocity once: keep them in a set, or clear the list before each search.",
    FROM_EXAMPLE: "Count only the hits on your own target, and clear the list after any test.",
}


def on_no_part_2(checked: Checked) -> Iterator[str]:
    if checked.comparison.exact:
        yield f"The list is exactly right, so part 2 is {checked.hits.size}."
    elif kinds := surplus(checked):
        yield f"To show whether part 2 counts {' and '.join(kinds)}, print it on a line of its own:"
        yield PRINT_PART_2


def on_part_2(checked: Checked, part2: Stated) -> Iterator[str]:
    quoted = f"  {part2.line}"
    if part2.number != checked.listed.total():
        yield from on_a_miscount(checked, part2)
    elif checked.comparison.exact:
        yield "The list is exactly right, and so is your part 2:"
        yield quoted
    elif part2.number == checked.hits.size:
        yield "Your part 2 is right, so the fault may be only in what is printed:"
        yield quoted
    elif kinds := surplus(checked):
        yield f"Your part 2 counts {' and '.join(kinds)}:"
        yield quoted
        yield from (REMEDIES[kind] for kind in kinds)


def surplus(checked: Checked) -> list[str]:
    """The kinds of pair in the list that a sound program may print too, and not count."""
    if not has_a_test(checked):
        return [REPEATS] if checked.repeated else []
    # The test also repeats each shot that hits both targets.
    has_other_repeats = len(example_hits(set(checked.repeated))) < len(checked.repeated)
    return [REPEATS, FROM_EXAMPLE] if has_other_repeats else [FROM_EXAMPLE]


def has_a_test(checked: Checked) -> bool:
    """Whether most of the extras hit the example."""
    return len(checked.strays) < checked.comparison.extra.size / 2


def on_a_miscount(checked: Checked, part2: Stated) -> Iterator[str]:
    """If the list has every hit, only the number can show what is wrong with part 2."""
    if checked.comparison.exact:
        yield f"The list is right, so part 2 is {checked.hits.size}."
    yield "Your part 2 does not count these pairs:"
    yield f"  {part2.line}"
    if checked.comparison.missing or part2.number == 0:
        return
    judgement = why(2, part2.number, checked.hits.target)
    if judgement.answers_other_part:
        yield "It is the answer to part 1."
    else:
        yield from number_diagnosis(judgement)
