"""Some of a list's wrong shots, and what becomes of them."""

from collections.abc import Iterator
from itertools import chain, islice

from trickshot.core.model import Pair, Target
from trickshot.core.shot import Shot, shoot
from trickshot.debugger.comparison import Checked, extents, tally
from trickshot.debugger.reports.clues import has_a_test
from trickshot.debugger.reports.surplus import FROM_EXAMPLE
from trickshot.views.step_table import short_step_table
from trickshot.views.verdict import verdict, why_missed

MOST_FLOWN = 50_000
"""How many wrong shots of each kind are flown to find a short one. More would keep us waiting."""


def examples(checked: Checked, surplus: list[str]) -> Iterator[str]:
    """The first few of each kind."""
    if FROM_EXAMPLE in surplus and has_a_test(checked):
        extra, set_apart = checked.strays, checked.from_example
    else:
        extra, set_apart = checked.strays + checked.from_example, []
    kinds = {
        "Missing": checked.comparison.missing,
        "Extra": tally(len(extra), extra),
        "Extra here, but right for the puzzle's example": tally(len(set_apart), set_apart),
        "Duplicated": tally(len(checked.repeated), checked.repeated),
    }
    for title, kind in kinds.items():
        if not kind:
            continue
        yield ""
        yield f"{title}:"
        width = max(len(str(velocity)) for velocity in kind.first)
        for velocity in kind.first:
            yield f"  {velocity!s:{width}}  {outcome(velocity, checked.hits.target)}"
        if kind.size > len(kind.first):
            yield f"  ... and {kind.size - len(kind.first)} more"


def outcome(velocity: Pair, target: Target) -> str:
    shot = shoot(velocity, target)
    if shot.hit:
        return f"hits on step {shot.steps} at {shot.end}"
    return f"misses: {why_missed(shot)}"


def steps_to_compare(checked: Checked) -> Iterator[str]:
    if shot := shortest_wrong(checked):
        yield ""
        if shot.hit:
            yield f"If your program never fires {shot.velocity}, its loops are at fault."
        yield f"Print your program's steps for {shot.velocity}, and compare them with these:"
        yield from (f"  {line.rstrip()}" for line in short_step_table(shot))
        yield verdict(shot)


def shortest_wrong(checked: Checked) -> Shot | None:
    """The wrong shot with the fewest steps. One outside the list's range has seldom been fired."""
    vxs, vys = extents(checked.subject.listed)
    in_range = ((vx, vy) for vx, vy in checked.missing if vx in vxs and vy in vys)
    wrong = chain(islice(in_range, MOST_FLOWN), checked.strays[:MOST_FLOWN])
    shots = (shoot(pair, checked.hits.target) for pair in wrong)
    return min(shots, key=lambda shot: shot.steps, default=None)
