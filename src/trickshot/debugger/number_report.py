"""The report on someone's answer."""

from collections.abc import Iterator

from trickshot.debugger.advice import LOOK_AT_THE_SEARCH, MARK_YOUR_HITS
from trickshot.debugger.judgement import Judgement
from trickshot.debugger.report import explanations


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
    what = "that number" if judgement.other is None else "both numbers"
    explained = explanations(judgement.causes, judgement.too_big, what)
    # In these two cases a list could add nothing: it would be empty, or right.
    if count == 0:
        yield f"A part 2 of 0 means that your program finds no hit. {LOOK_AT_THE_SEARCH}"
        if judgement.causes:
            yield from explained
    elif count_verdict == "right":
        yield from explained
        if not judgement.causes:
            yield from look_at_the_height()
    else:
        yield from explained
        yield from next_steps(judgement, source)


def look_at_the_height() -> Iterator[str]:
    yield (
        "Part 2 is right, so your search seems to find every hit. Look at how you take the height: "
        "it is the highest y of a flight that hits, starting again from 0 for each shot."
    )
    yield "If part 1 has a search of its own, ask about it without part 2."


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
    yield f"  python mine.py | trickshot check - {source}"
