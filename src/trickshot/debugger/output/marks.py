"""Marked lines, which have the word `trickshot` and then a velocity."""

import re
from io import StringIO

from trickshot.core.hits import Hits
from trickshot.core.model import InputError
from trickshot.debugger.output.answers import last_answers
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.text import DIGITS, as_speed, quote_line

BETWEEN = r"""(?:[^\S\n]|[,:"'()\[\]{}<>])"""
"""What may part the word and its numbers. So npm's banner `trickshot@1.0.0` is no mark."""
WORD = f"trickshot{BETWEEN}*+"
SPEED = rf"([-+]?{DIGITS})"
NO_TIME_OF_DAY = r"(?![012]?\d:[0-5]\d\b)"

MARK = re.compile(f"{WORD}{NO_TIME_OF_DAY}{SPEED}{BETWEEN}++{SPEED}")
MARK_WITH_A_COLON = re.compile(f"{WORD}{NO_TIME_OF_DAY}{SPEED}:{SPEED}")
MARK_OR_TIME_OF_DAY = re.compile(f"{WORD}{SPEED}{BETWEEN}++{SPEED}")
RUN_TOGETHER = re.compile(rf"(?m){WORD}-?\d++(?:-\d++)?{BETWEEN}*+(?:$|trickshot)")


def read_marks(text: str) -> Found | None:
    """The marked pairs and the answers on the other lines, or None if no line is marked."""
    # `trickshot 10:15` is a time of day, except in a program that also prints `trickshot 7:2`.
    mark = MARK_OR_TIME_OF_DAY if MARK_WITH_A_COLON.search(text) else MARK
    first = mark.search(text)
    if not first:
        return None
    found = Found(first_mark=line_of(first))
    other_lines: list[str | None] = []
    for lines_above, line in enumerate(StringIO(text)):
        marks = mark.findall(line)
        other_lines.append(None if marks else line)
        try:
            for vx, vy in marks:
                found.pairs.append((as_speed(float(vx)), as_speed(float(vy))))
        except InputError as error:
            raise InputError(f"{error} on {quote_line(text, lines_above)}") from None
    found.answers = last_answers(other_lines)
    return found


def line_of(match: re.Match[str]) -> str:
    return quote_line(match.string, match.string.count("\n", 0, match.start()))


def require_spaces(text: str) -> None:
    """Refuse marks such as `trickshot72`, from a `print` that puts nothing between its values."""
    if match := RUN_TOGETHER.search(text):
        raise InputError(
            f"a mark needs two numbers, so print a space between vx and vy:\n  {line_of(match)}"
        )


def require_every_mark(found: Found, hits: Hits) -> None:
    """Refuse a list that only lacks hits, if the program seems to count them all the same."""
    if hits.size not in found.answers or len(found.pairs) in found.answers:
        return
    marked = set(found.pairs)
    if len(marked) < hits.size and all(pair in hits for pair in marked):
        raise InputError(
            f"it has the right part 2, {hits.size}, but marks only {len(marked)} of the hits, "
            f"starting on\n  {found.first_mark}\n"
            "If that number is your part 2, it is right. It may count hits in a place that prints "
            "nothing, such as a shortcut for the shots that hit on step 1."
        )
