"""Pairs that a program prints like its hits, but does not count.

They go only to match its stated part 2, so the list of a wrong program cannot become right.
"""

from collections import Counter
from itertools import groupby

from trickshot.core.hits import Hits
from trickshot.core.model import InputError, Pair
from trickshot.debugger.causes.of_a_list import is_right, list_causes
from trickshot.debugger.causes.versions import versions
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.marks import LOST_MARKS, ONE_THREAD


def match_part_2(found: Found, hits: Hits) -> None:
    """Keep just the pairs that part 2 counts. If it is right and they are not there, refuse."""
    if found.part2 is None or found.part2.number == len(found.pairs):
        return
    count, line = found.part2
    if counted := counted_pairs(found.pairs, count, hits):
        pairs, left_out = counted
        found.note_left_out(len(found.pairs) - count, f"{left_out}, to match {line}")
        found.pairs = pairs
    elif count == hits.size:
        lines = [
            "part 2 is right, but the list is not what it counts.",
            f"  Part 2 is on {line}",
            f"  The list, of length {len(found.pairs)}, starts on {found.first_line}",
        ]
        if found.is_marked and len(found.pairs) > count:
            lines.append("Mark only the shots that it counts.")
            lines.append(ONE_THREAD)
        elif found.is_marked:
            lines.append(LOST_MARKS)
        raise InputError("\n".join(lines))


def counted_pairs(pairs: list[Pair], count: int, hits: Hits) -> tuple[list[Pair], str] | None:
    """So many of the pairs, if a program may count just those, and what the others are."""
    _, *shorter = versions(Counter(pairs), hits)
    for version in shorter:  # It may keep a set, run one search twice, or test itself.
        if len(version.listed) == count:
            return list(version.listed), version.left_out
    if shorter and 0 < count < len(pairs):  # It may have a search for each part.
        if count < hits.size and every_search_is_right(pairs, hits):
            return None  # Cut to its end, a right search would look like one that starts too late.
        last = Counter(pairs[-count:])
        if is_right(last, hits) or list_causes(last, hits):
            return pairs[-count:], "from the start"
    return None


def every_search_is_right(pairs: list[Pair], hits: Hits) -> bool:
    """Whether the list holds just the hits, each as often as the others.

    Repeats in a row count once, since a search may mark a shot on each step that it is inside.
    Having every hit is not enough: a search for part 1 can supply those that part 2's lacks.
    """
    times_found = Counter(pair for pair, _ in groupby(pairs))
    is_even = len(set(times_found.values())) == 1
    return is_even and is_right(Counter(times_found.keys()), hits)
