"""A program's *stated* part 2: the number on its last line that is just `Part 2: N`.

No other number is ever taken for it, since a wrong program can print the right one in a timing, a
log or a failed test. But a test on the example may run last, so its answer gives way to any other.
"""

import re
from typing import NamedTuple

from trickshot.core.answers import part2
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.output.text import line_at

GAP = r"[^\w\n]"
"""A space or a punctuation mark. A group in its place would take memory for each repeat."""
NO_DECIMAL_POINT = r"(?<![^.]\.)"  # As in `Part 2: .5`, but not in `Part 2...5`.
COUNT = r"-?\d{1,100}"  # `int` refuses thousands of digits.
PART_2 = re.compile(rf"(?im)^{GAP}*+part{GAP}*+(?:2|two){GAP}+?{NO_DECIMAL_POINT}({COUNT}){GAP}*+$")


class Stated(NamedTuple):
    number: int
    line: str
    """Its line, quoted."""


def stated_part_2(text: str, hits: Hits | None) -> Stated | None:
    tests_answer = answer_of_a_test(hits)
    last = None
    last_other = None
    for match in PART_2.finditer(text.replace("_", " ")):  # GAP takes _ for a letter.
        last = match
        if int(match[1]) != tests_answer:
            last_other = match
    chosen = last_other or last
    if chosen is None:
        return None
    return Stated(int(chosen[1]), line_at(text, chosen.start()))


def answer_of_a_test(hits: Hits | None) -> int | None:
    """The example's part 2, unless that may be this target's too."""
    answer = part2(EXAMPLE)
    if hits is None or hits.size == answer:
        return None
    return answer
