"""Why a list's shots are missing or extra, or else what is true of them."""

from collections.abc import Iterator

from trickshot.debugger.causes.searches import Search, enclosing, setting
from trickshot.debugger.causes.solvers import CURRENT_VELOCITY, VELOCITY, firsts, sightings
from trickshot.debugger.comparison import Checked, extents
from trickshot.debugger.reports.advice import TOO_BIG, explanations
from trickshot.debugger.traits import MOST_MISSING, Trait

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


def diagnosis(checked: Checked) -> Iterator[str]:
    comparison = checked.comparison
    what = checked.subject.name
    yield ""
    if comparison.causes:
        yield from explanations(comparison.causes, what)
    elif searches := odd_bounds(checked):
        first, *others = searches
        yield f"{what.capitalize()} is exactly the hits with {within(first)}."
        yield from (f"It is also exactly those with {within(search)}." for search in others)
        yield "Look at the ranges of your loops, and at any break in them."
    else:
        yield TOO_BIG if comparison.too_big else f"No known mistake gives exactly {what}."
        yield from facts(checked)


def odd_bounds(checked: Checked) -> list[Search]:
    """The searches that find just the subject, although at bounds that people seldom write."""
    comparison = checked.comparison
    listed = checked.subject.listed
    only_lacks_hits = comparison.missing and len(listed) == comparison.right.size
    if comparison.too_big or not only_lacks_hits:
        return []
    hits = firsts(sightings(checked.hits.target))
    return enclosing(hits, [hit for hit in hits if VELOCITY(hit) in listed])


def within(search: Search) -> str:
    bounds = [bound for bound in WITHIN if bound in search]
    return " and ".join(WITHIN[bound].format(setting(bound, search[bound])) for bound in bounds)


def facts(checked: Checked) -> Iterator[str]:
    """What is true of the list, with no guess at why."""
    comparison = checked.comparison
    if seems_current(checked):
        yield (
            "Every pair is the velocity that some shot has when it hits. If that is what you "
            "print, keep the one that it started with, and print that."
        )
    elif comparison.hits_if_swapped is not None:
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


def seems_current(checked: Checked) -> bool:
    """Whether it has misses, but only velocities that probes have when they hit."""
    if checked.comparison.too_big or not checked.strays:
        return False
    table = sightings(checked.hits.target)
    pairs = checked.listed.keys()
    return any(pairs <= set(map(prints, table)) for prints in CURRENT_VELOCITY.values())
