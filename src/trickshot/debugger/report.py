"""The reports on someone's list of velocities, and on their answer."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat

from trickshot.core.model import Target, Velocity
from trickshot.core.shot import shoot
from trickshot.debugger.causes import FARTHEST, MOST_HITS, Cause
from trickshot.debugger.comparison import SHOWN, Comparison, Tally
from trickshot.debugger.judgement import Judgement
from trickshot.debugger.traits import MOST_MISSING, Trait
from trickshot.views.verdict import why_missed

TRAITS = {
    Trait.DOWNWARD: "have vy < 0",
    Trait.AT_REST: "hit after coming to rest in x",
    Trait.ON_EDGE: "first hit on an edge of the target",
    Trait.OUTSIDE_VX: "lie outside the range of vx that the list covers, {vx}",
    Trait.OUTSIDE_VY: "lie outside the range of vy that the list covers, {vy}",
    Trait.OUTSIDE_EITHER: "lie outside the range of vx or vy that the list covers, {vx} by {vy}",
}

SHOW_THEM = "print each velocity that hits, with a line such as print(vx, vy)"
TOO_BIG = (
    f"Causes were not looked for: the target is past +/-{FARTHEST} or has over {MOST_HITS} hits."
)
MOST_IN_FULL = 3


def report(comparison: Comparison) -> Iterator[str]:
    """The lines about a list: the counts, the cause, and the first few shots of each kind."""
    target, right, missing, extra, duplicated = comparison[:5]
    yield (
        f"{right.size} right, {missing.size} missing, {extra.size} extra, "
        f"{duplicated.size} duplicated"
    )
    if comparison.exact:
        yield "The list is exactly right."
        return
    if not (right.size or extra.size):
        yield f"The output has no velocities in it. Have your program {SHOW_THEM}."
        return

    def where_it_hits(velocity: Velocity) -> str:
        shot = shoot(velocity, target)
        return f"hits on step {shot.steps} at {shot.end}"

    yield ""
    if comparison.causes:
        yield from explanations(comparison.causes, "your list")
    else:
        yield TOO_BIG if comparison.too_big else "No known mistake gives exactly your list."
        yield from facts(comparison)
    yield from examples("Right", right)
    yield from examples("Missing", missing, where_it_hits)
    yield from examples("Extra", extra, lambda velocity: why_missed(shoot(velocity, target)))
    yield from examples("Duplicated", duplicated)


def number_report(judgement: Judgement, check_command: str) -> Iterator[str]:
    """The lines about a number. `check_command` is how this user would check a list."""
    yield f"{judgement.number} is {judgement.verdict} for part {judgement.part}."
    if judgement.verdict == "right":
        return
    if judgement.answers_other_part:
        yield f"It is the answer to part {3 - judgement.part}."
    yield ""
    if judgement.causes:
        yield from explanations(judgement.causes, "that number")
    else:
        yield TOO_BIG if judgement.too_big else "No known mistake gives exactly that number."
    opening = "A number can match by chance. To be sure" if judgement.causes else "A list says more"
    yield from ("", f"{opening}: {SHOW_THEM}, and run", f"  {check_command}")


def explanations(causes: tuple[Cause, ...], what: str) -> Iterator[str]:
    """A heading, and each cause with its advice."""
    if len(causes) > 1:
        yield f"Each of these gives exactly {what}, the likeliest first:"
    else:
        yield f"This gives exactly {what}:"
    for cause in causes[:MOST_IN_FULL]:
        for joint, mistake in zip(chain(["  "], repeat("  + ")), cause.mistakes, strict=False):
            yield f"{joint}{mistake.name}: {mistake.advice}."
    if rest := causes[MOST_IN_FULL:]:
        yield f"  Less likely: {'; '.join(cause.name for cause in rest)}."


def examples(
    title: str, group: Tally, explain: Callable[[Velocity], str] | None = None
) -> Iterator[str]:
    if not group.size:
        return
    more = group.size - len(group.first)
    yield from ("", f"{title}:")
    if explain is None:
        # Duplicates are counted by repeats, so a short row already shows every one of them.
        dots = "  ..." if more and len(group.first) == SHOWN else ""
        yield "  " + "  ".join(map(str, group.first)) + dots
        return
    width = max(len(str(velocity)) for velocity in group.first)
    yield from (f"  {velocity!s:{width}}  {explain(velocity)}" for velocity in group.first)
    if more:
        yield f"  ... and {more} more"


def facts(comparison: Comparison) -> Iterator[str]:
    """What is true of the list, with no guess at why."""
    if comparison.hits_if_swapped is not None:
        listed = comparison.right.size + comparison.extra.size
        yield f"With vx and vy swapped, {comparison.hits_if_swapped} of the {listed} pairs hit."
    if comparison.missing.size > MOST_MISSING:
        yield f"Over {MOST_MISSING} shots are missing: too many to look for what they share."
    vx, vy = (f"{span.start}..{span.stop - 1}" for span in comparison.covered)
    for trait in comparison.traits:
        no_clue = trait is Trait.ON_EDGE and is_all_edge(comparison.target)
        aside = " (but so does every hit)" if no_clue else ""
        yield f"All the missing shots {TRAITS[trait].format(vx=vx, vy=vy)}{aside}."


def is_all_edge(target: Target) -> bool:
    return target.right - target.left < 2 or target.top - target.bottom < 2
