"""The places in a passage's outline where a velocity could be: any two neighbouring numbers.

Pairs that are printed alike share a *pattern*. In `hit #,# lands at #,#` there are three: "," after
"hit", "lands at" between two numbers, and "," after "at".
"""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from trickshot.core.model import Pair
from trickshot.debugger.outline import axes, balance

WIDEST_TABLE = 8
"""A longer run of numbers with one separator is a flat list: vx vy vx vy..."""

# What not every record has: a unit as in 3ms, a plural, and the brackets around a name as in [x].
UNEVEN = r"""^[^\W\d]+|(?<=\w\w[^\Ws])s\b|[(\[]"?([^\W\d]+)"?[)\]]"""
WORD = r"""[^\W\d]+|[^\w\s#()\[\]{},;:="'.]"""
LABEL = r"[^\W\d]+|[-=]>|[@\u2192]"
# A bracket or the dots of a range part two numbers, and the 1 of "Part 1: 45" pairs with nothing.
BREAK = r"[()\[\]{}]|\.\."
HEADING = r"(?i)(?:part|day|star)\W?$"


class Pattern(NamedTuple):
    words: tuple[str, ...]
    """All those of the passage, which tell a line about a hit from one about a miss."""
    label: str
    """The last word before the pair."""
    joint: str
    """The text between its two numbers."""
    depth: int
    """How many brackets are open."""
    column: Pair
    """Where the pair starts among the numbers that are joined in this way, and of how many."""

    @property
    def form(self) -> tuple[str, int, Pair]:
        """All but the words."""
        return self.joint, self.depth, self.column

    @property
    def is_plain(self) -> bool:
        """Whether it looks like a pair in itself: `8,2`, `8 2` or `vx=8 vy=2`."""
        return self.joint in ("", ",", ";", "|") or (
            any(axes(self.label)) and any(axes(self.joint))
        )


Surroundings = tuple[str, str, int, Pair]
"""A pattern without its words."""


class Gap(NamedTuple):
    """The text between two numbers."""

    text: str
    label: str
    opens: int
    can_join: bool
    is_heading: bool
    words: list[str]


@lru_cache(1024)
def read_gap(text: str) -> Gap:
    text = re.sub(UNEVEN, r"\1", text)
    label = ["", *re.findall(LABEL, text)][-1]
    # Padding and quotes vary from pair to pair. A line end counts only if it is all there is.
    tidy = re.sub(r"""[\s\d"']""", "", text) or "\n" * ("\n" in text)
    can_join, is_heading = not re.search(BREAK, text), bool(re.search(HEADING, text[-6:]))
    return Gap(tidy, label, balance(text), can_join, is_heading, re.findall(WORD, text))


def patterns(passage: str) -> dict[Pattern, list[int]]:
    """For each pattern in the passage, which of the passage's numbers start a pair of it."""
    if passage.count("#") < 2:
        return {}
    # Haskell prints (-3) but 3. The space keeps the first word from being taken for a unit.
    texts = f" {passage}".replace("(#)", "#").replace("[#]", "#").split("#")
    all_words = (word for text in dict.fromkeys(texts) for word in read_gap(text).words)
    words = tuple(dict.fromkeys(all_words))
    found = neighbours(list(map(read_gap, texts[:-1])))
    return adopt_first({Pattern(words, *key): places for key, places in found.items()})


def neighbours(gaps: list[Gap]) -> dict[Surroundings, list[int]]:
    """The places at which two numbers may pair, by surroundings. Gap n comes before number n.

    Equal gaps are taken a run at a time: `#,#,#` is one row of a table, with two joints.
    """
    found = defaultdict(list)
    separator = find_separator([gap.text for gap in gaps])
    place, label, depth = 0, gaps[0].label, gaps[0].opens
    for gap, run in groupby(islice(gaps, 1, None)):
        joints = len([*run])
        if gap.can_join and gap.text != separator:
            for offset, column in pair_starts(joints):
                if not gaps[place + offset].is_heading:
                    found[label, gap.text, depth, column].append(place + offset)
        place += joints
        depth += gap.opens * joints
        label = gap.label or label
    return found


@lru_cache(WIDEST_TABLE)
def pair_starts(joints: int) -> list[tuple[int, Pair]]:
    """Where pairs can start in a run of numbers with this many equal joints, and their `column`."""
    if joints >= WIDEST_TABLE:
        return [(start, (0, 0)) for start in range(0, joints, 2)]
    return [(start, (start, joints + 1)) for start in range(joints)]


def find_separator(gaps: list[str]) -> str | None:
    """What parts the pairs of a line such as `8,2 10,0 18,-3`: one fewer than their joints."""
    if len(gaps) < 6:
        return None
    (joint, joints), *others = Counter(gaps[1:]).most_common(2)
    fewer = (gap for gap, count in others if joint == gaps[-1] and count == joints - 1 > 1)
    return next(fewer, None)


def adopt_first(found: dict[Pattern, list[int]]) -> dict[Pattern, list[int]]:
    """Give a list its first pair, whose label differs if each record ends in a word."""
    lone = {places[0]: pattern for pattern, places in found.items() if len(places) == 1}
    for pattern, places in list(found.items()):
        if len(places) > 1:
            first = lone.get(2 * places[0] - places[1])
            if first in found and first._replace(label=pattern.label) == pattern:
                places[:0] = found.pop(first)
    return found
