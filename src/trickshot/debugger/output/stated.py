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
EXAMPLES_ANSWER = part2(EXAMPLE)


class Part2Line(NamedTuple):
    number: int
    start: int
    """Where it is in the text. Quoting it means counting the lines above, so that comes last."""


class Stated(NamedTuple):
    number: int
    line: str
    """Its line, quoted."""


def part_2_lines(text: str) -> list[Part2Line]:
    matches = PART_2.finditer(text.replace("_", " "))  # GAP takes _ for a letter.
    return [Part2Line(int(match[1]), match.start()) for match in matches]


def stated_part_2(text: str, lines: list[Part2Line], hits: Hits | None) -> Stated | None:
    """What these lines of the text state."""
    line = chosen_line(lines, hits)
    if line is None:
        return None
    return Stated(line.number, line_at(text, line.start))


def chosen_line(lines: list[Part2Line], hits: Hits | None) -> Part2Line | None:
    """The last that is not from a test, or else the last."""
    for line in reversed(lines):
        if not is_from_a_test(line, hits):
            return line
    return lines[-1] if lines else None


def is_from_a_test(line: Part2Line, hits: Hits | None) -> bool:
    """Whether it says the example's part 2, which is known not to be this target's."""
    return hits is not None and line.number == EXAMPLES_ANSWER and line.number != hits.size
