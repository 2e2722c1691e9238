"""What a wrong list looks like. The words for it are in diagnosis.py."""

from trickshot.debugger.causes.searches import Search, enclosing
from trickshot.debugger.causes.solvers import CURRENT_VELOCITY, VELOCITY, firsts, sightings
from trickshot.debugger.causes.versions import example_hits, example_misses
from trickshot.debugger.comparison import Checked
from trickshot.debugger.output.found import Found

NEARLY_ALL = 0.8
"""A faulty run on the example may hit this target with a few pairs, by chance."""


def is_the_examples(checked: Checked) -> bool:
    """Whether the list looks like a run on the example, with no run on this target."""
    if not has_a_test(checked) or has_another_cause(checked):
        return False
    # The pairs that hit the example are "there", and those that hit this target are "here".
    there = len(example_hits(checked.listed))
    only_there = len(example_misses(checked.listed, checked.hits))
    in_both = there - only_there
    only_here = checked.comparison.right.size - in_both
    lacks_most_here = checked.comparison.missing.size > only_here
    is_nearly_all_there = there >= NEARLY_ALL * (there + only_here)
    return lacks_most_here and is_nearly_all_there and only_there > only_here


def has_a_test(checked: Checked) -> bool:
    """Whether most of the extras hit the example."""
    return len(checked.strays) < checked.comparison.extra.size / 2


def has_another_cause(checked: Checked) -> bool:
    """Whether it has a cause. Among the example's hits alone, a wrong target does not count."""
    causes = checked.comparison.causes
    if len(example_hits(checked.listed)) < len(checked.listed):
        return bool(causes)
    return any("wrong-target" not in cause.name for cause in causes)


def has_a_cause_beside_a_test(checked: Checked) -> bool:
    """Whether a mistake gives the list, but only without the extras that hit the example."""
    return bool(checked.comparison.causes) and len(checked.subject.listed) < len(checked.listed)


def seems_current(checked: Checked) -> bool:
    """Whether it has misses, but only velocities that probes have when they hit."""
    if checked.comparison.too_big or not checked.strays:
        return False
    table = sightings(checked.hits.target)
    pairs = checked.listed.keys()
    return any(pairs <= set(map(prints, table)) for prints in CURRENT_VELOCITY.values())


def odd_bounds(checked: Checked) -> list[Search]:
    """The searches that find just the subject, although at bounds that people seldom write."""
    comparison = checked.comparison
    listed = checked.subject.listed
    only_lacks_hits = comparison.missing and len(listed) == comparison.right.size
    if comparison.too_big or not only_lacks_hits:
        return []
    hits = firsts(sightings(checked.hits.target))
    return enclosing(hits, [hit for hit in hits if VELOCITY(hit) in listed])


def may_be_misread(checked: Checked, found: Found) -> bool:
    """Whether most pairs miss, with no sign that they are the program's hits all the same."""
    comparison = checked.comparison
    if comparison.extra.size <= comparison.right.size:
        return False
    is_counted = found.part2 is not None and found.part2.number == len(found.pairs)
    return not (is_counted or comparison.hits_if_swapped or has_a_test(checked))
