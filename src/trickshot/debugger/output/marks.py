"""Marked lines, which have the word `trickshot` and then a velocity."""

import re
from collections import deque
from io import StringIO

from trickshot.core.model import InputError, Pair
from trickshot.debugger.output.found import MOST_ANSWERS, Found
from trickshot.debugger.output.text import DIGITS, NUMBER, as_speed, quote_line

BETWEEN = r"""(?:[^\S\n]|[,:"'()\[\]{}<>])++"""
"""What may part the word and its numbers. So npm's banner `trickshot@1.0.0` is no mark."""
SPEED = rf"([-+]?{DIGITS})"
MARK = re.compile(f"trickshot{BETWEEN}{SPEED}{BETWEEN}{SPEED}")


def read_marks(text: str) -> Found | None:
    """The marked pairs and the answers on the other lines, or None if no line is marked."""
    if not MARK.search(text):
        return None
    pairs: list[Pair] = []
    answers: deque[str] = deque(maxlen=MOST_ANSWERS)
    for lines_above, line in enumerate(StringIO(text)):
        marks = MARK.findall(line)
        if not marks:
            answers.extend(NUMBER.findall(line))
        try:
            for vx, vy in marks:
                pairs.append((as_speed(float(vx)), as_speed(float(vy))))
        except InputError as error:
            raise InputError(f"{error} on {quote_line(text, lines_above)}") from None
    return Found(pairs, [float(answer) for answer in answers])
