"""What a wrong list looks like. The words for it are in diagnosis.py."""

from trickshot.debugger.causes.searches import Search, enclosing
from trickshot.debugger.causes.solvers import CURRENT_VELOCITY, VELOCITY, firsts, sightings
from trickshot.debugger.causes.versions import all_hit_the_example, example_hits
from trickshot.debugger.comparison import Checked
from trickshot.debugger.output.found import Found

NEARLY_ALL = 0.8
"""A faulty run on the example may hit this target with a few pairs, by chance."""


def is_the_examples(checked: Checked) -> bool:
    """Whether the list looks like a run on the example, with no run on this target."""
    if not has_a_test(checked):
        return False
    return not (has_a_cause_of_its_own(checked) or shows_a_run_on_the_target(checked))


def has_a_test(checked: Checked) -> bool:
    """Whether most of the extras hit the example."""
    return len(checked.from_example) > len(checked.strays)


def has_a_cause_of_its_own(checked: Checked) -> bool:
    """Whether it has a cause that says more than "this is a run on the example"."""
    causes = checked.comparison.causes
    if all_hit_the_example(checked.listed):
        # Such a run gets wrong-target: for the example, or for a part of it if it drops an edge.
        return any("wrong-target" not in cause.name for cause in causes)
    return bool(causes)


def shows_a_run_on_the_target(checked: Checked) -> bool:
    """Whether too many pairs hit the target, and not the example, to be there by chance."""
    on_example = len(example_hits(checked.listed))
    on_both = on_example - len(checked.from_example)
    on_target_alone = checked.comparison.right.size - on_both
    if on_target_alone >= checked.comparison.missing.size:  # It has as many as it lacks.
        return True
    if on_target_alone >= len(checked.from_example):  # It fits the target at least as well.
        return True
    return on_example < NEARLY_ALL * (on_example + on_target_alone)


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
