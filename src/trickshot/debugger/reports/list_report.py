"""The report on someone's list of velocities."""

from collections.abc import Iterator

from trickshot.core.model import EXAMPLE
from trickshot.debugger.causes.versions import example_hits
from trickshot.debugger.comparison import Checked
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.marks import PRINT_BOTH
from trickshot.debugger.reports.advice import LOOK_AT_THE_SEARCH
from trickshot.debugger.reports.diagnosis import diagnosis, seems_current
from trickshot.debugger.reports.part_2_report import has_a_test, on_no_part_2, on_part_2
from trickshot.debugger.reports.wrong_shots import examples, steps_to_compare

NEARLY_ALL = 0.8
"""A faulty run on the example has some pairs that miss even that."""


def report(checked: Checked, found: Found, command: str) -> Iterator[str]:
    """The counts, what they mean, and the first few wrong shots.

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
    ran_on_the_example = is_the_examples(checked)
    if ran_on_the_example:
        yield from on_the_example(checked, command)
    if found.part2:
        yield from on_part_2(checked, found.part2)
    else:
        yield from on_no_part_2(checked)
    # Repeats and the example's hits have had their words above. Other wrong shots have not.
    has_other_faults = (comparison.missing or checked.strays) and not ran_on_the_example
    if comparison.causes or has_other_faults:
        yield from diagnosis(checked)
    is_counted = found.part2 and found.part2.number == len(found.pairs)
    if not is_counted and has_unexplained_misses(checked):
        yield from doubt(found)
    yield from examples(checked)
    if has_other_faults and not comparison.causes:
        yield from steps_to_compare(checked)


def on_no_pairs(found: Found) -> Iterator[str]:
    if found.part2:  # It is 0, or the output would have been refused.
        yield "Your program counts no hit:"
        yield f"  {found.part2.line}"
        yield LOOK_AT_THE_SEARCH
    else:
        yield "The list is empty, so your program finds no hit or does not print its hits."
        yield from f"To be sure, {PRINT_BOTH}".splitlines()


def is_the_examples(checked: Checked) -> bool:
    """Whether the list lacks hits, and looks more like a run on the example than on this target."""
    hitting = len(example_hits(checked.listed))
    is_nearly_all = hitting >= NEARLY_ALL * len(checked.listed)
    comparison = checked.comparison
    return bool(comparison.missing) and is_nearly_all and hitting > comparison.right.size


def on_the_example(checked: Checked, command: str) -> Iterator[str]:
    yield (
        f"{len(example_hits(checked.listed))} of the {len(checked.listed)} different pairs hit the "
        "puzzle's example. Your program may have stopped at a failed test, or be left on the "
        "example. To check them against that, run:"
    )
    yield f'  {command} --target "{EXAMPLE}"'


def has_unexplained_misses(checked: Checked) -> bool:
    """Whether most pairs miss, and no mistake, swap or test on the example explains that."""
    comparison = checked.comparison
    if comparison.extra.size <= comparison.right.size or has_a_test(checked):
        return False
    return not (comparison.causes or comparison.hits_if_swapped or seems_current(checked))


def doubt(found: Found) -> Iterator[str]:
    """We may have read the wrong pairs."""
    yield ""
    if found.is_marked:
        yield "Most of the different pairs miss. If the first mark is only a banner, reword it:"
        yield f"  {found.first_line}"
    else:
        yield "Most of the different pairs miss."
        yield from f"If they are not your hits, {PRINT_BOTH}".splitlines()
