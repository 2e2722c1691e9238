"""The report on someone's list of velocities."""

from collections.abc import Iterator

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.advice import (
    CHECK_A_PIPE,
    LOOK_AT_THE_HEIGHT,
    LOOK_AT_THE_SEARCH,
    MARK_YOUR_HITS,
)
from trickshot.debugger.comparison import Checked
from trickshot.debugger.diagnosis import diagnosis, seems_current
from trickshot.debugger.wrong_shots import examples, steps_to_compare

NEARLY_ALL = 0.8
"""A faulty run on the example has some pairs that miss even that."""


def report(
    checked: Checked, first_mark: str | None = None, command: str = CHECK_A_PIPE
) -> Iterator[str]:
    """The lines about a list: the counts, what they mean, and the first few wrong shots.

    `first_mark` quotes the output's first marked line, if it has one. `command` is how this user
    checks the list, less the target.
    """
    comparison = checked.comparison
    yield (
        f"{comparison.right.size} right, {comparison.missing.size} missing, "
        f"{comparison.extra.size} extra, {comparison.duplicated.size} duplicated"
    )
    if comparison.exact:
        yield "The list is exactly right."
        yield (
            f"Part 2 must then be {comparison.right.size}. If yours is not, it counts something "
            "other than these pairs."
        )
        yield f"If part 1 is wrong, {LOOK_AT_THE_HEIGHT}"
        return
    if not (comparison.right or comparison.extra):
        yield f"The list is empty, so your program seems to find no hit. {LOOK_AT_THE_SEARCH}"
        if first_mark is None:
            yield from f"If it does not print its hits yet, {MARK_YOUR_HITS}".splitlines()
        return
    if is_the_examples(checked):
        yield from on_the_example(checked, command)
    elif comparison.missing:
        yield from with_hits_missing(checked)
    else:
        yield from with_every_hit(checked)
    if comparison.extra.size > comparison.right.size:
        yield from doubt(checked, first_mark)
    yield from examples(checked)
    if not comparison.causes and not is_the_examples(checked):
        yield from steps_to_compare(checked)


def is_the_examples(checked: Checked) -> bool:
    """Whether the list lacks hits, and looks more like a run on the example than on this target."""
    comparison = checked.comparison
    different = len(checked.listed)
    return (
        bool(comparison.missing)
        and example_hits(checked) >= NEARLY_ALL * different
        and example_hits(checked) > comparison.right.size
    )


def example_hits(checked: Checked) -> int:
    return sum(pair in checked.listed for pair in Hits(EXAMPLE))


def on_the_example(checked: Checked, command: str) -> Iterator[str]:
    comparison = checked.comparison
    different = len(checked.listed)
    yield (
        f"{example_hits(checked)} of the {different} different pairs hit the puzzle's example. "
        "Your program may have stopped at a failed test, or be left on the example. "
        "To check them against that, run:"
    )
    yield f'  {command} --target "{EXAMPLE}"'
    if comparison.causes:
        yield from diagnosis(checked)


def with_every_hit(checked: Checked) -> Iterator[str]:
    """The list cannot show which pairs the program counts, so say what each part 2 would mean."""
    comparison = checked.comparison
    kinds = {"repeats": comparison.duplicated, "extra shots": comparison.extra}
    surplus = " and ".join(name for name, tally in kinds.items() if tally)
    yield f"The list has every hit, but also {surplus}."
    yield f"If your part 2 is {comparison.right.size}, it is right, and seems not to count them."
    yield (
        "If it is higher, it may count them, or keep a list that is not cleared after a test or "
        "after part 1."
    )
    yield "If it is lower, part 2 may have a search of its own: print the hits of that one alone."
    if checked.strays or comparison.causes:
        yield from diagnosis(checked)


def with_hits_missing(checked: Checked) -> Iterator[str]:
    """Why they are missing, and then what any pairs that were set aside for that may mean."""
    yield from diagnosis(checked)
    if checked.subject.listed is checked.listed:
        return
    total = checked.listed.total()
    yield ""
    yield (
        f"If your part 2 is {total}, it counts every pair that it prints. Count each velocity "
        "once, and clear the list after a test or after part 1."
    )
    yield "If each part has a search of its own, print the hits of part 2 alone."


def doubt(checked: Checked, first_mark: str | None) -> Iterator[str]:
    """Where most pairs miss, we may have read the wrong ones."""
    comparison = checked.comparison
    is_explained = comparison.causes or seems_current(checked) or comparison.hits_if_swapped
    if first_mark is not None:
        yield ""
        yield "Most of the different pairs miss. If the first mark is only a banner, reword it:"
        yield f"  {first_mark}"
    elif not is_explained and len(checked.strays) > comparison.extra.size / 2:
        yield ""
        yield "Most of the different pairs miss."
        yield from f"If they are not your hits, {MARK_YOUR_HITS}".splitlines()
