"""The report on someone's list of velocities."""

from collections.abc import Iterator

from trickshot.core.model import Target, Velocity
from trickshot.core.shot import shoot
from trickshot.debugger.advice import LOOK_AT_THE_SEARCH, MARK_YOUR_HITS
from trickshot.debugger.causes import FARTHEST, MOST_HITS
from trickshot.debugger.comparison import Comparison
from trickshot.debugger.mistakes import Cause
from trickshot.debugger.searches import Search, setting
from trickshot.debugger.traits import MOST_MISSING, Trait
from trickshot.views.step_table import short_step_table
from trickshot.views.verdict import verdict, why_missed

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


def report(comparison: Comparison) -> Iterator[str]:
    """The lines about a list: the counts, what they mean, and the first few wrong shots."""
    yield (
        f"{comparison.right.size} right, {comparison.missing.size} missing, "
        f"{comparison.extra.size} extra, {comparison.duplicated.size} duplicated"
    )
    if comparison.exact:
        yield "The list is exactly right."
        yield "If an answer is still wrong, look at how you count the shots or take their heights."
    elif not (comparison.right or comparison.extra):
        yield f"The list is empty, so your program seems to find no hit. {LOOK_AT_THE_SEARCH}"
        yield from f"If it does not print its hits yet, {MARK_YOUR_HITS}".splitlines()
    elif not (comparison.missing or comparison.extra):
        yield from only_repeats(comparison)
        yield from examples(comparison)
    else:
        yield from diagnosis(comparison)
        yield from examples(comparison)
        yield from steps_to_compare(comparison)


def only_repeats(comparison: Comparison) -> Iterator[str]:
    yield "Your program finds every hit and nothing else, but prints some more than once."
    yield f"If your part 2 is {comparison.right.size}, it counts each once, and all is well."
    if comparison.causes:
        yield from explanations(comparison.causes, comparison.too_big, "your list")
    else:
        yield from unexplained_repeats(comparison)


def unexplained_repeats(comparison: Comparison) -> Iterator[str]:
    """The list cannot show whether the program counts them. Only its answer can."""
    total = comparison.right.size + comparison.extra.size + comparison.duplicated.size
    yield f"If your part 2 is {total}, it counts the repeats too: count each velocity once."
    yield "If each part has a search of its own, print the hits of part 2 alone."


def diagnosis(comparison: Comparison) -> Iterator[str]:
    """Why shots are missing or extra, or else what is true of them."""
    what = "your list without its repeats" if comparison.repeats_aside else "your list"
    if comparison.enclosing:
        yield ""
        first, *others = comparison.enclosing
        yield f"{what.capitalize()} is exactly the hits with {within(first)}."
        yield from (f"It is also exactly those with {within(search)}." for search in others)
        yield "Look at the ranges of your loops, and at any break in them."
    else:
        yield from explanations(comparison.causes, comparison.too_big, what)
        if not comparison.causes:
            yield from facts(comparison)
    if comparison.repeats_aside:
        yield ""
        yield from unexplained_repeats(comparison)


def within(search: Search) -> str:
    bounds = [bound for bound in WITHIN if bound in search]
    return " and ".join(WITHIN[bound].format(setting(bound, search[bound])) for bound in bounds)


def explanations(causes: tuple[Cause, ...], too_big: bool, what: str) -> Iterator[str]:
    """Each cause with its advice, or else why there is none."""
    yield ""
    if too_big:
        yield (
            f"The target is too big to look for a cause: it is more than {FARTHEST} away, "
            f"or has more than {MOST_HITS} hits."
        )
    elif not causes:
        yield f"No known mistake gives exactly {what}."
    elif len(causes) == 1:
        yield f"This gives exactly {what}:"
    else:
        yield f"Each of these gives exactly {what}, the commonest first:"
    for cause in causes:
        first, *others = cause.mistakes
        yield f"  {first.name}: {first.advice}."
        yield from (f"  + {mistake.name}: {mistake.advice}." for mistake in others)


def facts(comparison: Comparison) -> Iterator[str]:
    """What is true of the list, with no guess at why."""
    right, extra = comparison.right.size, comparison.extra.size
    if comparison.seems_current:
        yield (
            "Every pair is the velocity that some shot has when it hits. If that is what you "
            "print, keep the one that it started with, and print that."
        )
    elif comparison.hits_if_swapped is not None:
        swapped = comparison.hits_if_swapped
        yield f"With vx and vy swapped, {swapped} of the {right + extra} different pairs hit."
    elif extra > right:
        doubt = f"Most of the different pairs miss. If they are not your hits, {MARK_YOUR_HITS}"
        yield from doubt.splitlines()
    if comparison.missing.size > MOST_MISSING:
        yield f"Over {MOST_MISSING} shots are missing: too many to look for what they share."
    vx, vy = (f"{speeds.start}..{speeds.stop - 1}" for speeds in comparison.covered)
    left_edge, right_edge, bottom, top = comparison.target
    is_all_edge = right_edge - left_edge < 2 or top - bottom < 2
    for trait in comparison.traits:
        aside = " (but so does every hit)" if trait is Trait.ON_EDGE and is_all_edge else ""
        yield f"All the missing shots {TRAITS[trait].format(vx=vx, vy=vy)}{aside}."


def examples(comparison: Comparison) -> Iterator[str]:
    """The first few wrong shots of each kind, and what becomes of each."""
    kinds = [
        ("Missing", comparison.missing.first, comparison.missing.size),
        ("Extra", comparison.extra.first, comparison.extra.size),
        ("Duplicated", comparison.duplicated.first, comparison.repeated_pairs),
    ]
    for title, shown, count in kinds:
        if not shown:
            continue
        yield ""
        yield f"{title}:"
        width = max(len(str(velocity)) for velocity in shown)
        for velocity in shown:
            yield f"  {velocity!s:{width}}  {outcome(velocity, comparison.target)}"
        if count > len(shown):
            yield f"  ... and {count - len(shown)} more"


def outcome(velocity: Velocity, target: Target) -> str:
    shot = shoot(velocity, target)
    if shot.hit:
        return f"hits on step {shot.steps} at {shot.end}"
    return f"misses: {why_missed(shot)}"


def steps_to_compare(comparison: Comparison) -> Iterator[str]:
    shot = comparison.shortest
    if shot:
        yield ""
        yield f"Print your program's steps for {shot.velocity}, and compare them with these:"
        yield from (f"  {line.rstrip()}" for line in short_step_table(shot))
        yield verdict(shot)
