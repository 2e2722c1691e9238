"""The velocities in a program's output, whatever else it prints, and an account of the reading."""

import re
from array import array
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import LIMIT, PAST_LIMIT, InputError, Pair, Target, as_target
from trickshot.core.parsing import excerpt
from trickshot.debugger.choosing import Chooser
from trickshot.debugger.finds import Find
from trickshot.debugger.outline import Outline, axes, balance

# Dots that stand for records, and not those of "Searching..." or of a range.
ELLIPSIS = (
    r"(?m)(?:^|[,;()\[\]{}]|#\s)\s*+(\.{3}|\u2026|\.\.\s++\.\.)(?!\.)\s*+(?:$|[#,;.+()\[\]}]|and #)"
)
# A line with no pair that may still belong to the list: dots, or its opening bracket.
PART_OF_A_LIST = r"^\s*[.\u2026]|(?:[\[{]|\w\()\s*$"


class Reading(NamedTuple):
    vxs: "array[float]"
    vys: "array[float]"
    notes: list[str]
    """What was taken and what was skipped, unless the output was nothing but pairs."""

    def pairs(self) -> Iterator[Pair]:
        whole = lru_cache(1 << 14)(int)  # Equal speeds share one object, to spare memory.
        return zip(map(whole, self.vxs), map(whole, self.vys), strict=True)


def parse_velocities(text: str, target: Target | None = None) -> Iterator[Pair]:
    """The (vx, vy) pairs in the text, in order. The target helps to find them."""
    return read_output(text, None if target is None else Hits(as_target(target))).pairs()


def read_output(text: str, hits: Hits | None) -> Reading:
    outline = Outline(text)
    find = Chooser(outline, hits).choose()
    if find is None:
        return Reading(array("d"), array("d"), [skipped(outline, {})] if outline.numbers else [])
    require_whole_list(outline, find)
    firsts = array("d", map(outline.numbers.__getitem__, find.places))
    seconds = array("d", map(outline.numbers[1:].__getitem__, find.places))
    require_speeds(outline, find, firsts, seconds)
    y_first = is_y_first(outline, find)
    vxs, vys = (seconds, firsts) if y_first else (firsts, seconds)
    if 2 * len(find.places) == len(outline.numbers) and not y_first:
        return Reading(vxs, vys, [])
    taken = f"Took vx={vxs[0]:.0f} and vy={vys[0]:.0f} from {quote(outline, find.places[0])}"
    return Reading(vxs, vys, [taken, skipped(outline, find.passages)])


def is_y_first(outline: Outline, find: Find) -> bool:
    """Whether names put vy first: those in the pair's own line, or else those in a header."""
    if named := list(axes(find.pattern.joint)):
        return named[-1] == "x"
    if named := list(axes(outline.gap_before(find.places[0])[0])):
        return named[-2:] == ["y", "x"]
    first = outline.line_of(find.places[0])
    for number in range(first - 1, max(first - 4, 0), -1):  # A rule or a blank may lie between.
        if re.search(r"\w", header := outline.line(number)):
            return list(axes(header))[:2] == ["y", "x"] and not re.search(r"\b\d", header)
    return False


def require_speeds(outline: Outline, find: Find, *columns: "array[float]") -> None:
    """Refuse the first pair that is not two whole numbers within the limit."""
    if all(max(map(abs, each)) <= LIMIT and all(map(float.is_integer, each)) for each in columns):
        return
    for place, *speeds in zip(find.places, *columns, strict=True):
        if max(map(abs, speeds)) > LIMIT:
            raise InputError(f"{PAST_LIMIT} on {quote(outline, place)}")
        if not all(map(float.is_integer, speeds)):
            raise InputError(f"a velocity has decimals on {quote(outline, place)}")


def require_whole_list(outline: Outline, find: Find) -> None:
    """Refuse a list that is shortened with dots, or whose bracket is never closed."""
    first, last = outline.passage_of(find.places[0]), outline.passage_of(find.places[-1])
    if first < last and max(find.passages.values()) == 1 and all(map(cut_at, find.passages)):
        return  # Every pair is printed that way.
    start = max(first - 1, 0)
    around = outline.passages[start : last + 2]
    ends = outline.passages[first], outline.passages[last]
    # Dots in a remark on one pair, or in a banner, cut nothing. So look only where a list can be
    # cut: in a passage of several pairs, at either end, and in lines that are a piece of it.
    for passage in dict.fromkeys(around):
        if passage in find.passages:
            suspect = find.passages[passage] > 1 or passage in ends
        else:
            suspect = bool(re.search(PART_OF_A_LIST, passage))
        if suspect and (cut := cut_at(passage)):
            offset, how = cut
            number = outline.line_at(start + around.index(passage), offset)
            raise InputError(f"the list is {how} on line {number}: {excerpt(outline.line(number))}")


def cut_at(passage: str) -> tuple[int, str] | None:
    """Where and how a passage shows that it is not whole."""
    if (".." in passage or "\u2026" in passage) and (dots := re.search(ELLIPSIS, passage)):
        return dots.start(1), "shortened with '...'"
    return (0, "cut short: it never closes the bracket") if balance(passage) > 0 else None


def skipped(outline: Outline, taken: dict[str, int]) -> str:
    """A note on the lines that have numbers but no velocity."""
    passages = [passage for passage in outline.passages if passage not in taken and "#" in passage]
    if not passages:
        return "Skipped no line with numbers"
    lines = sum("#" in line for passage in passages for line in passage.split("\n"))
    example = quote(outline, outline.firsts[outline.passages.index(passages[0])])
    if lines == 1:
        return f"Skipped 1 line with numbers, {example}"
    return f"Skipped {lines} lines with numbers, such as {example}"


def quote(outline: Outline, place: int) -> str:
    """The line that has this number."""
    number = outline.line_of(place)
    return f"line {number}: {excerpt(outline.line(number), 72)}"
