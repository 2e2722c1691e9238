"""Whether an inferred list is sure enough to blame a program for what is wrong with it."""

import re
from collections import Counter, deque
from itertools import chain, pairwise

from trickshot.core.hits import Hits
from trickshot.core.model import InputError, Pair
from trickshot.debugger.causes.of_a_list import is_right, list_causes
from trickshot.debugger.causes.versions import versions
from trickshot.debugger.output.inferred.lines import HOLE, Output
from trickshot.debugger.output.inferred.series import Series, outside, passage_of
from trickshot.debugger.output.text import is_hit, quote_line

LAST_NUMBERS = 10
"""Enough for both answers, their labels and a few others. More would match by chance."""

DOTS_THAT_START_A_LINE = r"^[ \t]*+\.\.\.?"  # pandas prints only two.
DOTS_AFTER_A_COMMA = r"[,;][ \t]*+\.\.\."
DOTS_AFTER_NUMBERS = rf"(?:{HOLE}[^\w{HOLE}.]*+){{3}}\.\.\."
DOTS_IN_ONE_CHARACTER = r"\s\u2026"
NO_PICTURE = r"(?![^\s,;)\]}])"  # As `...#..TTT` is.
NO_REMARK = r"(?! (?!and)[^\W\d])"  # As `... done` is, and `... and 5 more` is not.
DOTS = DOTS_THAT_START_A_LINE, DOTS_AFTER_A_COMMA, DOTS_AFTER_NUMBERS, DOTS_IN_ONE_CHARACTER
ELLIPSIS = f"(?m)(?:{'|'.join(DOTS)}){NO_PICTURE}{NO_REMARK}"


def last_numbers(series: Series, output: Output) -> list[float]:
    """Those outside the list. They may confirm or refuse it, but none is taken for part 2."""
    indexes = deque(chain.from_iterable(outside(series, output)), maxlen=LAST_NUMBERS)
    return [output.numbers[index] for index in indexes]


def confirm(
    listed: Counter[Pair], numbers: list[float], series: Series, output: Output, hits: Hits
) -> None:
    """Refuse the list if its faults may come from our reading. The first test that applies wins."""
    if any(is_confirmed(version.listed, numbers, hits) for version in versions(listed, hits)):
        return
    if hits.size in numbers:
        raise InputError(
            f"it prints {hits.size}, which is the number of hits, but the {listed.total()} pairs "
            "like this are not those. They may have vx and vy swapped, or not be what it counts:\n"
            f"  {output.quote(series.indexes[0])}"
        )
    require_whole(series, output)
    index = hit_printed_elsewhere(listed, series, output, hits)
    if index is not None and not list_causes(listed, hits):
        raise InputError(
            "a hit that its list lacks is printed in another way.\n"
            f"  The list starts on {output.quote(series.indexes[0])}\n"
            f"  The hit is on {output.quote(index)}"
        )


def is_confirmed(listed: Counter[Pair], numbers: list[float], hits: Hits) -> bool:
    """Whether it is right, or else its length is printed and it looks like a list of hits."""
    if is_right(listed, hits):
        return True
    if listed.total() not in numbers:
        return False
    return mostly_hits(listed, hits) or bool(list_causes(listed, hits))


def mostly_hits(listed: Counter[Pair], hits: Hits) -> bool:
    return sum(times for pair, times in listed.items() if pair in hits) > listed.total() / 2


def hit_printed_elsewhere(
    listed: Counter[Pair], series: Series, output: Output, hits: Hits
) -> int | None:
    """The index of the first two neighbouring numbers outside the list that are a hit it lacks."""
    for indexes in outside(series, output):
        for first, second in pairwise(indexes):
            pair = output.numbers[first], output.numbers[second]
            if series.y_first:
                pair = pair[::-1]
            if pair not in listed and is_hit(pair, hits):
                return first
    return None


def require_whole(series: Series, output: Output) -> None:
    """Refuse a list that may have lost some of its pairs in the printing."""
    if (line := unclosed_bracket(output)) is not None:
        quoted = quote_line(output.text, line)
        raise InputError(f"the list is cut short: a bracket never closes on {quoted}")
    if (line := dots_in(series, output)) is not None:
        raise InputError(f"the list is shortened with '...' on {quote_line(output.text, line)}")


def unclosed_bracket(output: Output) -> int | None:
    """How many lines are above a bracket that never closes, if any number comes after it."""
    line = len(output.outlines)
    while line > 0 and output.open_brackets[line - 1] > 0:
        line -= 1
    return line if any(HOLE in outline for outline in output.outlines[line:]) else None


def dots_in(series: Series, output: Output) -> int | None:
    """How many lines are above the first dots in the list, or between it and the next number."""
    if ".." not in output.text and "\u2026" not in output.text:  # Far quicker than the search.
        return None
    outline = "".join(output.outlines)
    end_of_list = passage_of(series.indexes[-1], output).stop
    numbers_before = 0
    searched = 0
    for dots in re.finditer(ELLIPSIS, outline):
        numbers_before += outline.count(HOLE, searched, dots.end())
        searched = dots.end()
        if series.indexes[0] < numbers_before <= end_of_list:
            return outline.count("\n", 0, searched)
    return None
