"""The report on someone's list of velocities."""

from collections.abc import Iterator

from trickshot.core.model import EXAMPLE, Target, Velocity
from trickshot.core.shot import shoot
from trickshot.debugger.advice import (
    CHECK_A_PIPE,
    LOOK_AT_THE_HEIGHT,
    LOOK_AT_THE_SEARCH,
    MARK_YOUR_HITS,
    TOO_BIG,
    explanations,
)
from trickshot.debugger.comparison import Comparison, Subject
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
NEARLY_ALL = 0.8
"""A faulty run on the example has some pairs that miss even that."""


def report(
    comparison: Comparison, first_mark: str | None = None, command: str = CHECK_A_PIPE
) -> Iterator[str]:
    """The lines about a list: the counts, what they mean, and the first few wrong shots.

    `first_mark` quotes the output's first marked line, if it has one. `command` is how this user
    checks the list, less the target.
    """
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
    if is_the_examples(comparison):
        yield from on_the_example(comparison, command)
    elif comparison.missing:
        yield from with_hits_missing(comparison)
    else:
        yield from with_every_hit(comparison)
    if comparison.extra.size > comparison.right.size:
        yield from doubt(comparison, first_mark)
    yield from examples(comparison)
    if not is_the_examples(comparison):
        yield from steps_to_compare(comparison)


def is_the_examples(comparison: Comparison) -> bool:
    """Whether the list lacks hits, and looks more like a run on the example than on this target."""
    different = comparison.right.size + comparison.extra.size
    return (
        bool(comparison.missing)
        and comparison.example_hits >= NEARLY_ALL * different
        and comparison.example_hits > comparison.right.size
    )


def on_the_example(comparison: Comparison, command: str) -> Iterator[str]:
    different = comparison.right.size + comparison.extra.size
    yield (
        f"{comparison.example_hits} of the {different} different pairs hit the puzzle's example. "
        "Your program may have stopped at a failed test, or be left on the example. "
        "To check them against that, run:"
    )
    yield f'  {command} --target "{EXAMPLE}"'
    if comparison.causes:
        yield from diagnosis(comparison)


def with_every_hit(comparison: Comparison) -> Iterator[str]:
    """The list cannot show which pairs the program counts, so say what each part 2 would mean."""
    kinds = {"repeats": comparison.duplicated, "extra shots": comparison.extra}
    surplus = " and ".join(name for name, tally in kinds.items() if tally)
    yield f"The list has every hit, but also {surplus}."
    yield f"If your part 2 is {comparison.right.size}, it is right, and seems not to count them."
    yield (
        "If it is higher, it may count them, or keep a list that is not cleared after a test or "
        "after part 1."
    )
    yield "If it is lower, part 2 may have a search of its own: print the hits of that one alone."
    if comparison.strays or comparison.causes:
        yield from diagnosis(comparison)


def with_hits_missing(comparison: Comparison) -> Iterator[str]:
    """Why they are missing, and then what any pairs that were set aside for that may mean."""
    yield from diagnosis(comparison)
    if comparison.subject is Subject.WHOLE:
        return
    total = comparison.right.size + comparison.extra.size + comparison.duplicated.size
    yield ""
    yield (
        f"If your part 2 is {total}, it counts every pair that it prints. Count each velocity "
        "once, and clear the list after a test or after part 1."
    )
    yield "If each part has a search of its own, print the hits of part 2 alone."


def doubt(comparison: Comparison, first_mark: str | None) -> Iterator[str]:
    """Where most pairs miss, we may have read the wrong ones."""
    is_explained = comparison.causes or comparison.seems_current or comparison.hits_if_swapped
    if first_mark is not None:
        yield ""
        yield "Most of the different pairs miss. If the first mark is only a banner, reword it:"
        yield f"  {first_mark}"
    elif not is_explained and comparison.strays.size > comparison.from_example.size:
        yield ""
        yield "Most of the different pairs miss."
        yield from f"If they are not your hits, {MARK_YOUR_HITS}".splitlines()


def diagnosis(comparison: Comparison) -> Iterator[str]:
    """Why shots are missing or extra, or else what is true of them."""
    what = comparison.subject.value
    yield ""
    if comparison.causes:
        yield from explanations(comparison.causes, what)
    elif comparison.enclosing:
        first, *others = comparison.enclosing
        yield f"{what.capitalize()} is exactly the hits with {within(first)}."
        yield from (f"It is also exactly those with {within(search)}." for search in others)
        yield "Look at the ranges of your loops, and at any break in them."
    else:
        yield TOO_BIG if comparison.too_big else f"No known mistake gives exactly {what}."
        yield from facts(comparison)


def within(search: Search) -> str:
    bounds = [bound for bound in WITHIN if bound in search]
    return " and ".join(WITHIN[bound].format(setting(bound, search[bound])) for bound in bounds)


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
    from_example = comparison.from_example
    kinds = [
        ("Missing", comparison.missing.first, comparison.missing.size),
        ("Extra", comparison.strays.first, comparison.strays.size),
        ("Extra, but hits on the puzzle's example", from_example.first, from_example.size),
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
        if shot.hit:
            yield f"If your program never fires {shot.velocity}, its loops are at fault."
        yield f"Print your program's steps for {shot.velocity}, and compare them with these:"
        yield from (f"  {line.rstrip()}" for line in short_step_table(shot))
        yield verdict(shot)
