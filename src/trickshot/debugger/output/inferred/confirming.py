"""Whether an inferred list is sure enough to blame a program for what is wrong with it."""

import re
from collections import Counter
from itertools import pairwise

from trickshot.core.hits import Hits
from trickshot.core.model import InputError, Pair
from trickshot.debugger.causes import has_just_the_hits, list_causes
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.inferred.lines import HOLE, Output
from trickshot.debugger.output.inferred.series import Series, outside, passage_of
from trickshot.debugger.output.text import is_hit, quote_line

DOTS_THAT_START_A_LINE = r"^[ \t]*+\.\.\.?"  # pandas prints only two.
DOTS_AFTER_A_COMMA = r"[,;][ \t]*+\.\.\."
DOTS_AFTER_NUMBERS = rf"(?:{HOLE}[^\w{HOLE}.]*+){{3}}\.\.\."
DOTS_IN_ONE_CHARACTER = r"\s\u2026"
NO_PICTURE = r"(?![^\s,;)\]}])"  # As `...#..TTT` is.
NO_REMARK = r"(?! (?!and)[^\W\d])"  # As `... done` is, and `... and 5 more` is not.
DOTS = DOTS_THAT_START_A_LINE, DOTS_AFTER_A_COMMA, DOTS_AFTER_NUMBERS, DOTS_IN_ONE_CHARACTER
ELLIPSIS = f"(?m)(?:{'|'.join(DOTS)}){NO_PICTURE}{NO_REMARK}"


def confirm(found: Found, series: Series, output: Output, hits: Hits) -> None:
    """Refuse the list if its faults may come from our reading. The first test that applies wins."""
    listed = Counter(found.pairs)
    if has_just_the_hits(listed, hits):
        return
    is_counted = len(found.pairs) in found.answers
    if is_counted and (mostly_hits(listed, hits) or list_causes(listed, hits.target)):
        return
    if hits.size in found.answers:
        raise InputError(
            f"it has the right part 2, {hits.size}, but the {len(found.pairs)} pairs like this "
            "differ from the hits. They may have vx and vy swapped, or not be what it counts:\n"
            f"  {output.quote(series.indexes[0])}"
        )
    require_whole(series, output)
    index = hit_printed_elsewhere(listed, series, output, hits)
    if index is not None and not list_causes(listed, hits.target):
        raise InputError(
            "a hit that its list lacks is printed in another way.\n"
            f"  The list starts on {output.quote(series.indexes[0])}\n"
            f"  The hit is on {output.quote(index)}"
        )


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
