"""Which find holds the velocities.

Agreement with the hits chooses only *where* they are. Every pair that fits the chosen pattern then
counts, right or wrong. With no target, every pair is taken for a hit.
"""

import re
from collections.abc import Collection, Iterable
from itertools import starmap
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import InputError
from trickshot.debugger.finds import Find, gather, joined
from trickshot.debugger.outline import Outline, axes

SAMPLE = 10_000
"""A find is judged by about this many of its pairs, evenly spread."""
SEVERAL = 3
"""So many pairs are no longer just an answer, a bound or a chance."""
ABOUT_MISSES = r"(?i)\b(?:miss|fail|oversho|undersho|(?:no|nope|not|none|nil|null|false)\b)"

Pairs = list[tuple[float, float]]


class Evidence(NamedTuple):
    """How many distinct pairs of a find hit and miss, and what makes the hits less telling."""

    find: Find
    right: int
    wrong: int
    swapped: bool
    all_inside: bool
    """They may be landing points: each of those is also a velocity that hits on step 1."""
    about_misses: bool

    @property
    def agrees(self) -> bool:
        """Whether it mostly hits, unlike the lines of a program that prints each shot it tries."""
        return self.right >= max(self.wrong, SEVERAL)

    @property
    def merit(self) -> tuple[bool, float, int, bool]:
        """A key that is greatest for the likeliest list: the most hits, and the fewest misses.

        Hits count for less where they may be something else. With no hit, the most pairs win.
        """
        convincing = self.agrees and not (self.all_inside or self.about_misses)
        # A buggy solver's list may be mostly misses, and must still beat one stray hit.
        lead: float = self.right - self.wrong if convincing else self.right
        lead /= (1.1 if self.swapped else 1) * (2 if self.all_inside else 1)
        lead /= 10 if self.about_misses else 1
        tie_break = -self.wrong if self.right else len(self.find.places)
        return convincing, lead, tie_break, self.find.pattern.is_plain


class Chooser:
    """The finds of one output, weighed against one target."""

    def __init__(self, outline: Outline, hits: Hits | None) -> None:
        self.outline, self.hits = outline, hits

    def choose(self) -> Find | None:
        """The velocities in the output, if it has any."""
        weighed = (self.weigh(self.without_companions(find)) for find in gather(self.outline))
        plausible = filter(self.could_be_a_list, weighed)
        ranked = sorted(plausible, key=lambda evidence: evidence.merit, reverse=True)
        if not ranked:
            return None
        best, *others = ranked
        kin = self.kin(best.find, others)
        if not self.hits and others and others[0].merit == best.merit and others[0].find not in kin:
            raise InputError("it takes the target to tell which numbers are the velocities")
        return joined([best.find, *kin]) if kin else best.find

    def pairs(self, places: Iterable[int]) -> Pairs:
        numbers = self.outline.numbers
        return [(numbers[place], numbers[place + 1]) for place in places]

    def hits_among(self, pairs: Collection[tuple[float, float]]) -> int:
        if not self.hits:
            return len(pairs)
        whole = ((int(vx), int(vy)) for vx, vy in pairs if vx.is_integer() and vy.is_integer())
        return sum(pair in self.hits for pair in whole)

    def weigh(self, find: Find) -> Evidence:
        """The evidence in whichever order hits more: a list with vy first is still the list."""
        stride = 1 + len(find.places) // SAMPLE
        pairs = set(self.pairs(find.places[::stride]))
        straight = self.hits_among(pairs)
        swapped = self.hits_among([(vy, vx) for vx, vy in pairs])
        right = max(straight, swapped)
        return Evidence(
            find,
            right=right * stride,
            wrong=(len(pairs) - right) * stride,
            swapped=swapped > straight,
            all_inside=self.all_inside(pairs) or self.all_inside((y, x) for x, y in pairs),
            about_misses=bool(re.search(ABOUT_MISSES, " ".join(find.pattern.words))),
        )

    def all_inside(self, points: Iterable[tuple[float, float]]) -> bool:
        return bool(self.hits and all(starmap(self.hits.target.holds, points)))

    def without_companions(self, find: Find) -> Find:
        """Half of the pairs, if each velocity has another pair beside it: `(8, 2) (35, -7)`."""
        if len(find.places) >= 4 and not any(times % 2 for times in find.passages.values()):
            halves = find.places[::2], find.places[1::2]
            for shots, others in halves, halves[::-1]:
                if self.are_companions(self.pairs(shots[:SAMPLE]), self.pairs(others[:SAMPLE])):
                    return find._replace(places=shots)
        return find

    def are_companions(self, shots: Pairs, others: Pairs) -> bool:
        """Whether the others are where the shots land, or else are plainly no velocities."""
        if not self.hits:
            return False
        holds = self.hits.target.holds
        if self.all_inside(others):
            # A direct shot lands on itself. In a plain list, its neighbour would be another shot.
            direct = [shot == end for shot, end in zip(shots, others, strict=True) if holds(*shot)]
            return 2 * sum(direct) >= len(direct)
        return self.hits_among(shots) > max(SEVERAL, 10 * self.hits_among(others))

    def could_be_a_list(self, evidence: Evidence) -> bool:
        """Whether these pairs are more than an output's answers, timings and echo of the target."""
        pattern, places, _ = evidence.find
        if 2 * len(places) == len(self.outline.numbers):
            wordless = len(list(axes(" ".join(pattern.words)))) == len(pattern.words)
            return wordless or evidence.right > 0 or len(places) >= SEVERAL
        if evidence.agrees:
            return True
        enough = evidence.right > 0 or evidence.wrong >= SEVERAL
        return enough and pattern.is_plain and not self.is_echo(evidence.find)

    def is_echo(self, find: Find) -> bool:
        """Whether this is the target, printed back: its corners are hits."""
        passage = self.outline.passage_of(find.places[0])
        start, stop = self.outline.firsts[passage : passage + 2]
        if not self.hits or find.places[-1] >= stop or stop - start not in range(4, 9):
            return False
        return set(self.hits.target) <= set(self.outline.numbers[start:stop])

    def kin(self, best: Find, others: list[Evidence]) -> list[Find]:
        """The finds on other lines that carry the list on: mostly hits that it does not have."""
        kin, passages = [], set(best.passages)
        listed: set[tuple[float, float]] = set()
        for other in others:
            if looks_related(other, best) and passages.isdisjoint(other.find.passages):
                listed = listed or set(self.pairs(best.places))
                new = set(self.pairs(other.find.places)) - listed
                if 2 * self.hits_among(new) > len(other.find.places):
                    kin.append(other.find)
                    passages.update(other.find.passages)
                    listed |= new
        return kin


def looks_related(other: Evidence, best: Find) -> bool:
    """Whether the other is the best with a remark added, in other words, or typed another way."""
    pattern = other.find.pattern
    if other.about_misses or (other.all_inside and len(other.find.places) == len(best.places) > 1):
        return False  # Its misses, or where each of its shots lands.
    if pattern.form == best.pattern.form:
        return pattern.label == best.pattern.label or other.agrees
    return pattern.column == (0, 2) and not pattern.words and not best.pattern.words
