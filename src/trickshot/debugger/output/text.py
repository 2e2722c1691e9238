"""What counts as a number or a velocity in an output, and how to quote its line."""

import re
from functools import lru_cache
from io import StringIO
from itertools import islice

from trickshot.core.hits import Hits
from trickshot.core.model import LIMIT, PAST_LIMIT, InputError
from trickshot.core.parsing import as_text, excerpt

COLOUR_CODE = re.compile(r"\x1b[\[(][\d;?]*+[A-Za-z]")
DIGITS = r"\d++(?:\.(?!\.)\d*+)?(?:[eE][-+]?\d++)?"
"""7, 7.5 or 7e2, but just the 7 of `7..9`."""
NUMBER = re.compile(
    rf"""(?x) (?=[-+\d])                        # Only to pass quickly over other text.
    (?: (?<!\d)[-+] | [-+](?=[\d.]++[ij]\b) )?  # 8-2 is 8 and 2, but the complex 8-2j has -2.
    (?: (?<!\w) | (?<=\d[x_]) )                 # The 2 of Vec2 is no number, but that of 8x2 is.
    {DIGITS}
    """
)


def plain(text: str) -> str:
    """The text with no colour codes, and with one kind of line end."""
    text = as_text(text).replace("\r\n", "\n").replace("\r", "\n")
    return COLOUR_CODE.sub("", text)


@lru_cache(1 << 14)  # So that equal speeds share one object, which spares a long list's memory.
def as_speed(number: float) -> int:
    """The speed that this number is. A float holds every one within the limit exactly."""
    if abs(number) > LIMIT:
        raise InputError(PAST_LIMIT)
    if not number.is_integer():
        raise InputError("a velocity has decimals")
    return int(number)


def is_velocity(pair: tuple[float, float]) -> bool:
    vx, vy = pair
    return vx.is_integer() and vy.is_integer() and abs(vx) <= LIMIT and abs(vy) <= LIMIT


def is_hit(pair: tuple[float, float], hits: Hits) -> bool:
    return is_velocity(pair) and (int(pair[0]), int(pair[1])) in hits


def quote_line(text: str, lines_above: int) -> str:
    line = next(islice(StringIO(text), lines_above, None))
    return f"line {lines_above + 1}: {excerpt(line, 60)}"


def line_at(text: str, position: int) -> str:
    return quote_line(text, text.count("\n", 0, position))
