"""The report on someone's list of velocities."""

from collections.abc import Iterator

from trickshot.debugger.comparison import Checked
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.marks import HIDDEN_OUTPUT, PRINT_BOTH
from trickshot.debugger.reports.advice import LOOK_AT_THE_SEARCH
from trickshot.debugger.reports.diagnosis import diagnose
from trickshot.debugger.reports.part_2_report import on_no_part_2, on_part_2
from trickshot.debugger.reports.wrong_shots import examples, steps_to_compare


def report(checked: Checked, found: Found, command: str) -> Iterator[str]:
    """The counts, a word on part 2, one explanation, and the first few wrong shots.

    `command` is how this user checks the list, less the target.
    """
    comparison = checked.comparison
    yield (
        f"{comparison.right.size} right, {comparison.missing.size} missing, "
        f"{comparison.extra.size} extra, {comparison.duplicated.size} duplicated"
    )
    if not checked.listed:
        yield from on_no_pairs(found)
        return
    diagnosis = diagnose(checked, found, command)
    if found.part2:
        yield from on_part_2(checked, found.part2, found.is_marked, diagnosis.surplus)
    else:
        yield from on_no_part_2(checked, diagnosis.surplus)
    yield from diagnosis.words
    yield from examples(checked, diagnosis.surplus)
    if diagnosis.needs_steps:
        yield from steps_to_compare(checked)


def on_no_pairs(found: Found) -> Iterator[str]:
    if found.part2:  # It is 0, or the output would have been refused.
        yield "Your program counts no hit:"
        yield f"  {found.part2.line}"
        yield LOOK_AT_THE_SEARCH
    else:
        yield "The list is empty, so your program finds no hit or does not print its hits."
        yield "It may also have stopped before it printed any, as at a failed test."
        yield from HIDDEN_OUTPUT.splitlines()
        yield from f"To be sure, {PRINT_BOTH}".splitlines()
