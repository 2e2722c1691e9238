"""The report on someone's answer."""

from collections.abc import Iterator

from trickshot.core.answers import part1
from trickshot.core.model import Target
from trickshot.core.shot import Shot, shoot
from trickshot.debugger.causes.of_a_list import is_too_big
from trickshot.debugger.causes.solvers import firsts, sightings
from trickshot.debugger.judgement import Judgement
from trickshot.debugger.output.marks import PRINT_BOTH
from trickshot.debugger.reports.advice import LOOK_AT_THE_SEARCH, TOO_BIG, explanations

CHECK_A_PIPE = "python mine.py | trickshot check -"
LOOK_AT_THE_HEIGHT = (
    "Part 2 is right, so look at how you take the height. It is the greatest y of any flight that "
    "hits, starting again from 0 for each shot. If part 1 has a search of its own, look at its "
    "ranges too."
)


def number_report(judgement: Judgement, target: Target, source: str) -> Iterator[str]:
    """The lines about a number. `source` is how this user gives a command its target."""
    other_part = 3 - judgement.part
    yield f"{judgement.number} is {judgement.verdict} for part {judgement.part}."
    is_mixed_up = judgement.answers_other_part and judgement.number != 0  # Many bugs give 0.
    if is_mixed_up:
        yield f"It is the answer to part {other_part}."
    if judgement.other is not None:
        yield f"{judgement.other} is {judgement.other_verdict} for part {other_part}."
    is_right = judgement.verdict == "right" and judgement.other_verdict in (None, "right")
    if is_right or is_mixed_up:
        return
    height = judgement.number if judgement.part == 1 else judgement.other
    count = judgement.number if judgement.part == 2 else judgement.other
    count_verdict = judgement.verdict if judgement.part == 2 else judgement.other_verdict
    if count == 0:  # Its list would be empty, and so could add nothing.
        yield f"A part 2 of 0 means that your program counts no hit. {LOOK_AT_THE_SEARCH}"
        if judgement.causes:
            yield from number_diagnosis(judgement)
        return
    if count is None and judgement.number <= 0:  # Any other part 2 would show that it finds hits.
        yield f"Your program may find no hit at all. {LOOK_AT_THE_SEARCH}"
    yield from number_diagnosis(judgement)
    if count_verdict == "right" and not judgement.causes:
        yield LOOK_AT_THE_HEIGHT
    if height is not None and count_verdict in (None, "right"):
        yield from help_with_part_1(height, target, source)
    else:
        yield from help_with_part_2(judgement, source)


def number_diagnosis(judgement: Judgement) -> Iterator[str]:
    """The causes, or else why there is none."""
    what = "that number" if judgement.other is None else "both numbers"
    yield ""
    if judgement.too_big:
        yield TOO_BIG
    elif judgement.causes:
        yield from explanations(judgement.causes, what)
        yield "A number can match by chance."
    else:
        yield f"No cause was found for {what}."


def help_with_part_1(height: int, target: Target, source: str) -> Iterator[str]:
    """One shot to try. Most hits do not matter to someone who has yet to reach part 2."""
    yield ""
    if height > part1(target):
        yield "No hit flies that high. Print the velocity of your best shot, and watch it:"
        yield f"  trickshot shoot VX,VY --steps {source}"
    elif shot := next_higher_hit(height, target):
        yield f"{shot.velocity} hits, with height {shot.height}. Fire it alone in your program."
        yield (
            "If it hits with that height there too, your loops never reach it, an earlier shot "
            "leaves its position or speed behind, or you do not keep the greatest height."
        )
        yield "If not, compare your steps for it with these:"
        yield f"  trickshot shoot {shot.velocity} --steps {source}"
    else:
        yield "Look at your loops' ranges, at what ends a flight, and at how you take a height."


def next_higher_hit(height: int, target: Target) -> Shot | None:
    """The lowest hit that flies higher than this, unless it would give part 1 away."""
    if is_too_big(target):
        return None
    higher = [hit for hit in firsts(sightings(target)) if hit.height > height]
    lowest = min(higher, key=lambda hit: (hit.height, hit.step, abs(hit.vx)))
    return None if lowest.height == part1(target) else shoot((lowest.vx, lowest.vy), target)


def help_with_part_2(judgement: Judgement, source: str) -> Iterator[str]:
    """How to learn more: from part 1, from one answer alone, or from a list."""
    if judgement.other is None and len(judgement.causes) > 1:
        yield ""
        yield "If one search gives both your answers, your part 1 may tell these apart:"
        yield f"  trickshot why part2 {judgement.number} --part1 ANSWER {source}"
    if judgement.other is not None and not judgement.causes and not judgement.too_big:
        yield from ask_about_each(judgement, source)
    opening = "To be sure" if judgement.causes else "To learn more"
    yield ""
    yield from f"{opening}, {PRINT_BOTH}".splitlines()
    yield "Then run:"
    yield f"  {CHECK_A_PIPE} {source}"


def ask_about_each(judgement: Judgement, source: str) -> Iterator[str]:
    yield "If the two parts come from separate code, ask about each wrong answer alone:"
    if judgement.verdict != "right":
        yield f"  trickshot why part{judgement.part} {judgement.number} {source}"
    if judgement.other_verdict != "right":
        yield f"  trickshot why part{3 - judgement.part} {judgement.other} {source}"
