"""Which find holds the velocities.

Agreement with the hits chooses only *where* they are. Every pair that fits the chosen pattern then
counts, right or wrong. With no target, every pair is taken for a hit.
"""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from trickshot.core.hits import Hits
from trickshot.core.model import InputError
from trickshot.debugger.finds import Find, gather, joined
from trickshot.debugger.outline import Outline, axes

SAMPLE = 20_000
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
        """The most hits and the fewest misses; with no hit at all, the most pairs."""
        convincing = self.agrees and not (self.all_inside or self.about_misses)
        lead = self.right - self.wrong if convincing else self.right
        doubt = 1.1**self.swapped * 2**self.all_inside * 10**self.about_misses
        others = -self.wrong if self.right else len(self.find.places)
        return convincing, lead / doubt, others, self.find.pattern.is_plain


class Chooser:
    def __init__(self, outline: Outline, hits: Hits | None) -> None:
        self.outline, self.hits = outline, hits

    def choose(self) -> Find | None:
        """The velocities in the output, if it has any."""
        weighed = [self.weigh(self.without_companions(find)) for find in gather(self.outline)]
        ranked = sorted(
            filter(self.could_be_a_list, weighed), key=lambda it: it.merit, reverse=True
        )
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

    def count_hits(self, pairs: Collection[tuple[float, float]]) -> int:
        if not self.hits:
            return len(pairs)
        whole = ((int(vx), int(vy)) for vx, vy in pairs if vx.is_integer() and vy.is_integer())
        return sum(pair in self.hits for pair in whole)

    def weigh(self, find: Find) -> Evidence:
        stride = 1 + len(find.places) // SAMPLE
        pairs = set(self.pairs(find.places[::stride]))
        straight = self.count_hits(pairs)
        swapped = self.count_hits([(vy, vx) for vx, vy in pairs])
        right = max(straight, swapped)
        target = self.hits and self.hits.target
        return Evidence(
            find,
            right * stride,
            (len(pairs) - right) * stride,
            swapped > straight,
            bool(
                target and all(target.holds(*pair) or target.holds(*pair[::-1]) for pair in pairs)
            ),
            bool(re.search(ABOUT_MISSES, " ".join(find.pattern.words))),
        )

    def without_companions(self, find: Find) -> Find:
        """Half of the pairs, if each velocity has another pair beside it: `(8, 2) (35, -7)`."""
        if len(find.places) >= 4 and not any(times % 2 for times in find.blocks.values()):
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
        if all(holds(*other) for other in others):
            # A direct shot lands on itself. In a plain list, its neighbour would be another shot.
            direct = [shot == end for shot, end in zip(shots, others, strict=True) if holds(*shot)]
            return 2 * sum(direct) >= len(direct)
        return self.count_hits(shots) > max(SEVERAL, 10 * self.count_hits(others))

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
        block = self.outline.block_of(find.places[0])
        start, stop = self.outline.firsts[block : block + 2]
        if not self.hits or find.places[-1] >= stop or stop - start not in range(4, 9):
            return False
        return set(self.hits.target) <= set(self.outline.numbers[start:stop])

    def kin(self, best: Find, others: list[Evidence]) -> list[Find]:
        """The finds on other lines that carry the list on: mostly hits that it does not have."""
        kin, blocks = [], set(best.blocks)
        listed: set[tuple[float, float]] = set()
        for other in others:
            if looks_related(other, best) and blocks.isdisjoint(other.find.blocks):
                listed = listed or set(self.pairs(best.places))
                new = set(self.pairs(other.find.places)) - listed
                if 2 * self.count_hits(new) > len(other.find.places):
                    kin.append(other.find)
                    blocks.update(other.find.blocks)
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
