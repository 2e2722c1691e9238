"""A program's *stated* part 2: the number on its last line that is just `Part 2: N`.

No other number is ever taken for it, since a wrong program can print the right one in a timing, a
log or a failed test.
"""

import re
from typing import NamedTuple

from trickshot.debugger.output.text import line_of

GAP = r"(?:[^\w\n]|_)"
"""A space or a punctuation mark."""
NO_DECIMAL_POINT = r"(?<![^.]\.)"  # As in `Part 2: .5`, but not in `Part 2...5`.
COUNT = r"-?\d{1,100}"  # `int` refuses thousands of digits.
PART_2 = re.compile(rf"(?im)^{GAP}*+part{GAP}*+(?:2|two){GAP}+?{NO_DECIMAL_POINT}({COUNT}){GAP}*+$")


class Stated(NamedTuple):
    number: int
    line: str
    """Its line, quoted."""


def stated_part_2(text: str) -> Stated | None:
    last = None
    for match in PART_2.finditer(text):
        last = match
    return Stated(int(last[1]), line_of(last)) if last else None
