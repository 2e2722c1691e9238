"""A program's *stated* part 2: the number on its last line that is just `Part 2: N`.

No other number is ever taken for it, since a wrong program can print the right one in a timing, a
log or a failed test.
"""

import re
from typing import NamedTuple

from trickshot.debugger.output.text import quote_line

GAP = r"[^\w\n]"
"""A space or a punctuation mark. A group in its place would take memory for each repeat."""
NO_DECIMAL_POINT = r"(?<![^.]\.)"  # As in `Part 2: .5`, but not in `Part 2...5`.
COUNT = r"-?\d{1,100}"  # `int` refuses thousands of digits.
PART_2 = re.compile(rf"(?im)^{GAP}*+part{GAP}*+(?:2|two){GAP}+?{NO_DECIMAL_POINT}({COUNT}){GAP}*+$")


class Stated(NamedTuple):
    number: int
    line: str
    """Its line, quoted."""


def stated_part_2(text: str) -> Stated | None:
    last = None
    for match in PART_2.finditer(text.replace("_", " ")):  # GAP takes _ for a letter.
        last = match
    if last is None:
        return None
    lines_above = text.count("\n", 0, last.start())
    return Stated(int(last[1]), quote_line(text, lines_above))
