"""*Surplus* is what a sound program may print and not count: repeats, and a test on the example."""

from trickshot.debugger.causes.versions import example_hits
from trickshot.debugger.comparison import Checked
from trickshot.debugger.reports.clues import has_a_test, seems_current

REPEATS = "the repeats"
FROM_EXAMPLE = "the hits on the example"
REMEDIES = {
    REPEATS: "Count each velocity once: keep them in a set, or clear the list before each search.",
    FROM_EXAMPLE: "Count only the hits on your own target, and clear the list after any test.",
}


def surplus_with_no_cause(checked: Checked) -> list[str]:
    if has_a_test(checked):
        return surplus_with_a_test(checked)
    return [REPEATS] if checked.repeated else []


def surplus_beside_a_cause(checked: Checked) -> list[str]:
    """The kinds that had to be left out before a mistake gave the list."""
    if checked.subject.listed == checked.listed:
        return []
    if len(checked.subject.listed) < len(checked.listed):  # More than repeats was left out.
        return surplus_with_a_test(checked)
    if seems_current(checked):  # Different shots can hit with the same velocity.
        return []
    return [REPEATS]


def surplus_with_a_test(checked: Checked) -> list[str]:
    """The test itself repeats each shot that hits both targets, so only other repeats count."""
    has_other_repeats = len(example_hits(set(checked.repeated))) < len(checked.repeated)
    return [REPEATS, FROM_EXAMPLE] if has_other_repeats else [FROM_EXAMPLE]
