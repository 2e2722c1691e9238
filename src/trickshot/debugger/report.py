"""The report on someone's list of velocities."""

from collections.abc import Callable, Iterator

from trickshot.core.model import Target, Velocity
from trickshot.core.shot import shoot
from trickshot.debugger.comparison import EXAMPLES, Comparison, Tally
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


def report(comparison: Comparison) -> Iterator[str]:
    """The lines of the report: the counts, the first few of each kind, and then the clues."""
    target, right, missing, extra, duplicated = comparison[:5]
    yield (
        f"{right.size} right, {missing.size} missing, {extra.size} extra, "
        f"{duplicated.size} duplicated"
    )
    if comparison.exact:
        yield "The list is exactly right."
        return

    if not (right.size or extra.size):
        yield "The list has no pairs in it."

    def where_it_hits(velocity: Velocity) -> str:
        shot = shoot(velocity, target)
        return f"hits on step {shot.steps} at {shot.end}"

    yield from examples("Right", right)
    yield from examples("Missing", missing, where_it_hits)
    yield from examples("Extra", extra, lambda velocity: why_missed(shoot(velocity, target)))
    yield from examples("Duplicated", duplicated)
    if lines := list(clues(comparison)):
        yield from ("", *lines)


def examples(
    title: str, group: Tally, explain: Callable[[Velocity], str] | None = None
) -> Iterator[str]:
    if not group.size:
        return
    more = group.size - len(group.first)
    yield from ("", f"{title}:")
    if explain is None:
        yield (
            "  "
            + "  ".join(map(str, group.first))
            + ("  ..." if more and len(group.first) == EXAMPLES else "")
        )
        return
    width = max(len(str(velocity)) for velocity in group.first)
    yield from (f"  {velocity!s:{width}}  {explain(velocity)}" for velocity in group.first)
    if more:
        yield f"  ... and {more} more"


def clues(comparison: Comparison) -> Iterator[str]:
    if comparison.hits_if_swapped is not None:
        listed = comparison.right.size + comparison.extra.size
        yield f"With vx and vy swapped, {comparison.hits_if_swapped} of the {listed} pairs hit."
    if comparison.missing.size > MOST_MISSING:
        yield f"Over {MOST_MISSING:,} shots are missing: too many to look for what they share."
    vx, vy = (f"{span.start}..{span.stop - 1}" for span in comparison.covered)
    for trait in comparison.traits:
        no_clue = trait is Trait.ON_EDGE and is_all_edge(comparison.target)
        aside = " (but so does every hit)" if no_clue else ""
        yield f"All the missing shots {TRAITS[trait].format(vx=vx, vy=vy)}{aside}."


def is_all_edge(target: Target) -> bool:
    return target.right - target.left < 2 or target.top - target.bottom < 2
