"""The advice that several messages share."""

from collections.abc import Iterator

from trickshot.debugger.causes.mistakes import MOST_CAUSES, Cause
from trickshot.debugger.causes.of_a_list import FARTHEST, MOST_HITS

LOOK_AT_THE_SEARCH = (
    "Print its target and the ranges of its loops, and check that they are right. "
    "Top and bottom may have changed places: in y=-10..-5, the bottom is -10."
)
"""For a program that finds no hit at all."""
TOO_BIG = (
    f"The target is too big to look for a cause: it is more than {FARTHEST} away, "
    f"or has more than {MOST_HITS} hits."
)


def explanations(causes: tuple[Cause, ...], what: str) -> Iterator[str]:
    """The commonest causes, each with its advice."""
    if len(causes) == 1:
        yield f"This gives exactly {what}:"
    else:
        yield f"Each of these gives exactly {what}, the commonest first:"
    for place, cause in enumerate(causes[:MOST_CAUSES]):
        if place > 0:
            yield "or"
        first, *others = cause.mistakes
        yield f"  {first.name}: {first.advice}."
        yield from (f"  + {mistake.name}: {mistake.advice}." for mistake in others)
