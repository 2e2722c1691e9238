"""The reports on someone's list of velocities, and on their answer."""

from collections.abc import Callable, Iterator

from trickshot.core.model import Pair
from trickshot.core.shot import Shot, shoot
from trickshot.debugger.causes import FARTHEST, MOST_HITS
from trickshot.debugger.comparison import SHOWN, Comparison, Tally
from trickshot.debugger.judgement import Judgement
from trickshot.debugger.mistakes import Cause
from trickshot.debugger.reading import SHOW_THEM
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
MOST_STEPS = 40
"""The table of a longer flight leaves out its middle."""


def report(comparison: Comparison) -> Iterator[str]:
    """The lines about a list: the counts, the cause, and the first few wrong shots of each kind."""
    target, right, extra = comparison.target, comparison.right, comparison.extra
    yield (
        f"{right.size} right, {comparison.missing.size} missing, {extra.size} extra, "
        f"{comparison.duplicated.size} duplicated"
    )
    if comparison.exact:
        yield "The list is exactly right."
        yield "If an answer is still wrong, look at how you count the shots or take their heights."
        return
    if not (right or extra):
        yield f"The output has no velocities in it. Have your program {SHOW_THEM}."
        return
    yield from explanations(comparison.causes, comparison.too_big, "your list")
    if not comparison.causes:
        yield from facts(comparison)
    yield from examples("Missing", comparison.missing, lambda hit: landing(shoot(hit, target)))
    yield from examples("Extra", extra, lambda miss: why_missed(shoot(miss, target)))
    yield from examples(
        "Duplicated", comparison.duplicated, lambda hit: landing(shoot(hit, target))
    )
    if shot := comparison.shortest:
        yield from ("", f"Hold these steps of {shot.velocity} against your program's own:")
        yield from (f"  {line.rstrip()}" for line in short_step_table(shot))
        yield verdict(shot)


def number_report(judgement: Judgement, source: str) -> Iterator[str]:
    """The lines about a number. `source` is how this user gives a command its target."""
    part, number, other = judgement.part, judgement.number, judgement.other
    yield f"{number} is {judgement.verdict} for part {part}."
    if judgement.answers_other_part:
        yield f"It is the answer to part {3 - part}."
    if other is not None:
        yield f"{other} is {judgement.other_verdict} for part {3 - part}."
    if judgement.verdict == "right":
        if judgement.other_verdict not in (None, "right"):
            yield "To look for its cause, run"
            yield f"  trickshot why part{3 - part} {other} --part{part} {number} {source}"
        return
    causes = judgement.causes
    what = "that number" if other is None else "both numbers"
    yield from explanations(causes, judgement.too_big, what)
    if other is None and len(causes) > 1:
        yield from (
            "",
            f"Your program's part {3 - part} may tell them apart. Put it for N, and run",
        )
        yield f"  trickshot why part{part} {number} --part{3 - part} N {source}"
    if other is not None and not (causes or judgement.too_big):
        yield "If the two parts come from separate code, ask about each alone."
    opening = "A number can match by chance. To be sure" if causes else "A list says more"
    yield from ("", f"{opening}: {SHOW_THEM}, and run")
    yield f"  python mine.py | trickshot check - {source}"


def explanations(causes: tuple[Cause, ...], too_big: bool, what: str) -> Iterator[str]:
    """Each cause with its advice, or else why there is none."""
    yield ""
    if too_big:
        yield f"Causes were not looked for: the target is past +/-{FARTHEST} or {MOST_HITS} hits."
    elif not causes:
        yield f"No known mistake gives exactly {what}."
    elif len(causes) == 1:
        yield f"This gives exactly {what}:"
    else:
        yield f"Each of these gives exactly {what}, the commonest first:"
    for cause in causes:
        for number, mistake in enumerate(cause.mistakes):
            yield f"  {'+ ' if number else ''}{mistake.name}: {mistake.advice}."


def facts(comparison: Comparison) -> Iterator[str]:
    """What is true of the list, with no guess at why."""
    right, extra, swapped = comparison.right.size, comparison.extra.size, comparison.hits_if_swapped
    if swapped is not None:
        yield f"With vx and vy swapped, {swapped} of the {right + extra} pairs hit."
    elif extra > right:
        yield f"Most of those pairs miss. If they are not your hits, {SHOW_THEM}."
    if comparison.missing.size > MOST_MISSING:
        yield f"Over {MOST_MISSING} shots are missing: too many to look for what they share."
    vx, vy = (f"{span.start}..{span.stop - 1}" for span in comparison.covered)
    target = comparison.target
    is_all_edge = target.right - target.left < 2 or target.top - target.bottom < 2
    for trait in comparison.traits:
        aside = " (but so does every hit)" if trait is Trait.ON_EDGE and is_all_edge else ""
        yield f"All the missing shots {TRAITS[trait].format(vx=vx, vy=vy)}{aside}."


def examples(title: str, group: Tally, explain: Callable[[Pair], str]) -> Iterator[str]:
    if group:
        yield from ("", f"{title}:")
        width = max(len(str(velocity)) for velocity in group.first)
        yield from (f"  {velocity!s:{width}}  {explain(velocity)}" for velocity in group.first)
        if len(group.first) == SHOWN < group.size:
            yield f"  ... and {group.size - SHOWN} more"


def landing(shot: Shot) -> str:
    return f"hits on step {shot.steps} at {shot.end}"
