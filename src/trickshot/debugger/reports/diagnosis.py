"""The one explanation that a report gives of a list.

`diagnose` chooses it, and an `on_` function here words it. Other sentences go elsewhere:

    a mistake's advice                  causes/mistakes.py
    the program's own part 2            part_2_report.py
    the remedy for repeats or a test    surplus.py
    the counts, and an empty list       list_report.py
    the wrong shots and their steps     wrong_shots.py
    what `why` says too                 advice.py
"""

from collections.abc import Iterator
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.causes.of_a_list import is_right
from trickshot.debugger.causes.searches import Search, setting
from trickshot.debugger.causes.versions import example_hits
from trickshot.debugger.comparison import Checked, extents
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.marks import PRINT_BOTH
from trickshot.debugger.reports.advice import TOO_BIG, explanations
from trickshot.debugger.reports.clues import (
    is_the_examples,
    may_be_misread,
    odd_bounds,
    seems_current,
)
from trickshot.debugger.reports.surplus import surplus_beside_a_cause, surplus_with_no_cause
from trickshot.debugger.traits import MOST_MISSING, Trait

NO_CAUSE = "No known mistake gives exactly your list."
SEVERAL_TARGETS = (
    "If your program solves several targets, print `Part 2: N` after each, or solve just this one."
)
"""Without that line, the marks of a test and those of the next target look like one list."""
TRAITS = {
    Trait.DOWNWARD: "have vy < 0",
    Trait.AT_REST: "hit after coming to rest in x",
    Trait.ON_EDGE: "first hit on an edge of the target",
    Trait.OUTSIDE_VX: "lie outside the range of vx that the list covers, {vx}",
    Trait.OUTSIDE_VY: "lie outside the range of vy that the list covers, {vy}",
    Trait.OUTSIDE_EITHER: "lie outside the range of vx or vy that the list covers, {vx} by {vy}",
}
WITHIN = {
    "lowest-vx": "vx from {}",
    "highest-vx": "vx up to {}",
    "lowest-vy": "vy from {}",
    "highest-vy": "vy up to {}",
    "step-cap": "flights that end by step {}",
}


class Diagnosis(NamedTuple):
    words: list[str]
    surplus: list[str]
    """The kinds of surplus that the words leave unexplained. Only these get a remedy."""
    needs_steps: bool = False
    """Whether the user has yet to find the fault, by comparing the steps of a wrong shot."""


def diagnose(checked: Checked, found: Found, command: str) -> Diagnosis:
    """The first explanation that fits."""
    if is_the_examples(checked):
        return Diagnosis(on_the_example(checked, found, command), surplus=[])
    if checked.comparison.causes:
        return Diagnosis(on_causes(checked, found), surplus_beside_a_cause(checked))
    if seems_current(checked):
        return Diagnosis(on_current_velocities(), surplus=[])
    surplus = surplus_with_no_cause(checked)
    if not checked.comparison.missing and not checked.strays:  # Any fault is in the surplus.
        return Diagnosis([], surplus)
    if searches := odd_bounds(checked):
        return Diagnosis(on_odd_bounds(searches, checked), surplus, needs_steps=True)
    return Diagnosis(on_no_cause(checked, found), surplus, needs_steps=True)


def on_the_example(checked: Checked, found: Found, command: str) -> list[str]:
    words = [
        f"{len(example_hits(checked.listed))} of the {len(checked.listed)} different pairs hit the "
        "puzzle's example. Your program may have stopped at a failed test, or be left on the "
        "example. To check them against that, run:",
        f'  {command} --target "{EXAMPLE}"',
    ]
    # Only exactly the example's hits get their cause, wrong-target. A run with a bug has most
    # likely stopped at its failed test, and was meant to aim at the example.
    if checked.comparison.causes and is_right(checked.listed, Hits(EXAMPLE)):
        words += on_causes(checked, found)
    return words


def on_causes(checked: Checked, found: Found) -> list[str]:
    causes = checked.comparison.causes
    words = ["", *explanations(causes, checked.subject.name)]
    # A list with open edges gets wrong-target too, as a second cause, and this would not help it.
    if all("wrong-target" in cause.name for cause in causes):
        words.append(SEVERAL_TARGETS)
        if not found.is_marked:  # Only marks can be told apart by those lines.
            words += f"For each target, {PRINT_BOTH}".splitlines()
    return words


def on_current_velocities() -> list[str]:
    return [
        "",
        NO_CAUSE,
        "Every pair is the velocity that some shot has when it hits. If that is what you print, "
        "keep the one that it started with, and print that.",
    ]


def on_odd_bounds(searches: list[Search], checked: Checked) -> list[str]:
    first, *others = searches
    return [
        "",
        f"{checked.subject.name.capitalize()} is exactly the hits with {within(first)}.",
        *(f"It is also exactly those with {within(search)}." for search in others),
        "Look at the ranges of your loops, and at any break in them.",
    ]


def within(search: Search) -> str:
    bounds = [bound for bound in WITHIN if bound in search]
    return " and ".join(WITHIN[bound].format(setting(bound, search[bound])) for bound in bounds)


def on_no_cause(checked: Checked, found: Found) -> list[str]:
    words = ["", TOO_BIG if checked.comparison.too_big else NO_CAUSE, *facts(checked)]
    if may_be_misread(checked, found):
        words += doubt(checked, found)
    return words


def facts(checked: Checked) -> Iterator[str]:
    """What is true of the list, with no guess at why."""
    comparison = checked.comparison
    if comparison.hits_if_swapped is not None:
        swapped = comparison.hits_if_swapped
        yield f"With vx and vy swapped, {swapped} of the {len(checked.listed)} different pairs hit."
    if comparison.missing.size > MOST_MISSING:
        yield f"Over {MOST_MISSING} shots are missing: too many to look for what they share."
    vx, vy = (f"{speeds.start}..{speeds.stop - 1}" for speeds in extents(checked.listed))
    left, right, bottom, top = checked.hits.target
    is_all_edge = right - left < 2 or top - bottom < 2
    for trait in comparison.traits:
        aside = " (but so does every hit)" if trait is Trait.ON_EDGE and is_all_edge else ""
        yield f"All the missing shots {TRAITS[trait].format(vx=vx, vy=vy)}{aside}."


def doubt(checked: Checked, found: Found) -> Iterator[str]:
    yield ""
    if found.is_marked and len(checked.listed) == 1:
        yield "The one marked pair misses. If it is only a banner, reword it:"
        yield f"  {found.first_line}"
        return
    yield "Most of the different pairs miss."
    yield SEVERAL_TARGETS
    if not found.is_marked:
        yield from f"If the pairs are not your hits, {PRINT_BOTH}".splitlines()
