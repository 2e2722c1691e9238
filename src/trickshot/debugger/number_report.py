"""The report on someone's answer."""

from collections.abc import Iterator

from trickshot.debugger.advice import (
    CHECK_A_PIPE,
    LOOK_AT_THE_HEIGHT,
    LOOK_AT_THE_SEARCH,
    MARK_YOUR_HITS,
    TOO_BIG,
    explanations,
)
from trickshot.debugger.judgement import Judgement


def number_report(judgement: Judgement, source: str) -> Iterator[str]:
    """The lines about a number. `source` is how this user gives a command its target."""
    other_part = 3 - judgement.part
    yield f"{judgement.number} is {judgement.verdict} for part {judgement.part}."
    if judgement.answers_other_part:
        yield f"It is the answer to part {other_part}."
    if judgement.other is not None:
        yield f"{judgement.other} is {judgement.other_verdict} for part {other_part}."
    if judgement.verdict == "right" and judgement.other_verdict in (None, "right"):
        return
    count = judgement.number if judgement.part == 2 else judgement.other
    count_verdict = judgement.verdict if judgement.part == 2 else judgement.other_verdict
    # In two cases a list could add nothing: it would be empty, or right.
    if count == 0:
        yield f"A part 2 of 0 means that your program counts no hit. {LOOK_AT_THE_SEARCH}"
        if judgement.causes:
            yield from diagnosis(judgement)
    elif count_verdict == "right":
        yield from diagnosis(judgement)
        if not judgement.causes:
            yield f"Part 2 is right, so {LOOK_AT_THE_HEIGHT}"
    else:
        yield from diagnosis(judgement)
        yield from next_steps(judgement, source)


def diagnosis(judgement: Judgement) -> Iterator[str]:
    """The causes, or else why there is none."""
    what = "that number" if judgement.other is None else "both numbers"
    yield ""
    if judgement.too_big:
        yield TOO_BIG
    elif judgement.causes:
        if is_a_wrong_0(judgement):
            yield "Many bugs give 0, so a cause below is only one thing to look for."
        yield from explanations(judgement.causes, what)
    else:
        yield f"Single mistakes and a few usual searches were tried. None gives {what}."
    if judgement.is_a_lower_hit:
        height = judgement.number if judgement.part == 1 else judgement.other
        yield (
            f"{height} is the height of a real hit. Your program may keep the last height that it "
            "finds, and not the greatest."
        )


def is_a_wrong_0(judgement: Judgement) -> bool:
    answers = (judgement.number, judgement.verdict), (judgement.other, judgement.other_verdict)
    return (0, "too low") in answers


def next_steps(judgement: Judgement, source: str) -> Iterator[str]:
    """How to learn more: from the other answer, from one answer alone, or from a list."""
    part = judgement.part
    other_part = 3 - part
    if judgement.other is None and len(judgement.causes) > 1:
        yield ""
        yield f"If one search gives both your answers, your part {other_part} may tell these apart:"
        yield f"  trickshot why part{part} {judgement.number} --part{other_part} ANSWER {source}"
    if judgement.other is not None and not judgement.causes and not judgement.too_big:
        yield "If the two parts come from separate code, ask about each alone."
    opening = "A number can match by chance. To be sure" if judgement.causes else "To learn more"
    yield ""
    yield from f"{opening}, {MARK_YOUR_HITS}".splitlines()
    yield "Then run:"
    yield f"  {CHECK_A_PIPE} {source}"
