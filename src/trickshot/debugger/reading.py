"""Which series of a program's output is its list of hits. Where that is unclear, it is refused."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from trickshot.core.hits import Hits
from trickshot.core.model import LIMIT, PAST_LIMIT, InputError, Pair, Target, as_target
from trickshot.debugger.causes import is_right, list_causes
from trickshot.debugger.forms import MARK, RECORD, named_first
from trickshot.debugger.series import Output, Series

SHOW_THEM = "print each velocity that hits, with a line such as print(vx, vy)"
SAMPLE = 10_000
"""A longer series is judged by about this many of its pairs, evenly spread."""
FEW = 8
"""How many series are tried against the known mistakes, or shown in a refusal."""
ELLIPSIS = r"""(?mx)
    (?: ^[ \t]*+\.\.\.? | [,;][ \t]*+\.\.\.       # Dots that start a line, or follow a comma,
      | (?:\0[^\w\0.]*+){3}\.\.\. | \s\u2026 )   # or follow a row of numbers.
    (?![^\s,;)\]}]) (?![ ](?!and)[^\W\d])        # Not those of a picture, or of "... done".
"""


def parse_velocities(text: str, target: Target | None = None) -> Iterator[Pair]:
    """The (vx, vy) pairs of the list in a program's output. The target helps to find it."""
    return Reading(text, None if target is None else Hits(as_target(target))).velocities()


class Reading(Output):
    """An output, and the series that is its list. With no digits in it, it is an empty list."""

    def __init__(self, text: str, hits: Hits | None) -> None:
        super().__init__(text)
        self.hits = hits
        self.series = [part for series in self.series for part in self.columns(series)]
        self.chosen = self.choose() if re.search(r"\d", self.text) else None

    def velocities(self) -> Iterator[Pair]:
        whole = lru_cache(1 << 14)(int)  # Equal speeds share one object, to spare memory.
        pairs = self.pairs(self.chosen) if self.chosen else ()
        return ((whole(vx), whole(vy)) for vx, vy in pairs)

    def note(self) -> str | None:
        """What was taken, unless it is simply every number in order."""
        if not self.chosen or (self.holds_all(self.chosen) and not self.chosen.y_first):
            return None
        vx, vy = next(self.velocities())
        return f"Took vx={vx} and vy={vy} from {self.quote(self.chosen.places[0])}"

    def choose(self) -> Series:
        """The one list of hits."""
        likely = self.without_landings(list(filter(self.is_likely, self.series)))
        longest = sorted(self.series, key=len, reverse=True)[:FEW]
        lists = (
            [series for series in likely if series.form.bare]
            or [series for series in likely if not (self.hits and self.is_log_of_records(series))]
            or list(filter(self.is_known, longest))
            or list(filter(self.is_bare_list, self.series))
        )
        if longest and (".." in self.outline or "\u2026" in self.outline):
            self.require_unshortened((lists or longest)[0])
        if not lists:
            raise self.refusal("there is no list of hits in it", longest)
        chosen, others = lists[0], lists[1:]
        listed = Counter(self.pairs(chosen)) if others else None
        rivals = [series for series in others if Counter(self.pairs(series)) != listed]
        if rivals := rivals or self.strays(chosen, set(likely)):
            raise self.refusal("it has several lists that differ", [chosen, *rivals])
        self.require_velocities(chosen)
        return chosen

    def is_likely(self, series: Series) -> bool:
        """Whether it has three different pairs, and most hit. With no target, they must look it."""
        sample = list(self.pairs(series, every=len(series) // SAMPLE + 1))
        if len(set(sample)) < 3 or self.is_only_landings(series):
            return False
        if self.hits is None:
            _, before, joint, *_ = series.form
            return bool(named_first(before, joint)) or not re.search(r"\w", joint)
        return 2 * sum(map(self.is_hit, sample)) > len(sample)

    def is_hit(self, pair: tuple[float, float]) -> bool:
        vx, vy = pair
        return self.hits is None or (is_velocity(pair) and (int(vx), int(vy)) in self.hits)

    def is_inside(self, series: Series) -> bool:
        """Whether the pairs may be landing points. Taken as velocities, those hit on step 1."""
        hits = self.hits
        return hits is not None and all(hits.target.holds(*pair) for pair in self.pairs(series))

    def is_only_landings(self, series: Series) -> bool:
        """Whether they are sure to be: several shots land on one point."""
        return self.is_inside(series) and len(set(self.pairs(series))) < len(series)

    def without_landings(self, likely: list[Series]) -> list[Series]:
        """All but the series that have a point inside the target for each pair of another."""
        lengths = {len(series) for series in likely if not self.is_inside(series)}
        return [each for each in likely if not (len(each) in lengths and self.is_inside(each))]

    def is_log_of_records(self, series: Series) -> bool:
        """Whether each pair beats the last: a higher vy, or as high with a faster vx."""
        steps = list(pairwise(self.pairs(series, every=len(series) // SAMPLE + 1)))
        return all(vy < next_vy for (_, vy), (_, next_vy) in steps) or all(
            vx <= next_vx and vy <= next_vy for (vx, vy), (next_vx, next_vy) in steps
        )

    def is_known(self, series: Series) -> bool:
        """Whether it is just what a solver prints that is right, or that makes a known mistake."""
        if self.hits is None:
            return self.holds_all(series) and len(series) > 1
        if self.is_only_landings(series) or not all(map(is_velocity, self.pairs(series))):
            return False
        listed = Counter((int(vx), int(vy)) for vx, vy in self.pairs(series))
        target = (
            self.hits.target
        )  # A lone pair, such as the best shot, often has a cause by chance.
        return is_right(listed, target) or (len(listed) > 1 and bool(list_causes(listed, target)))

    def is_bare_list(self, series: Series) -> bool:
        """Whether it is bare, and more than a best shot among the answers, or the two answers."""
        if not series.form.bare or len(series) > 2:
            return series.form.bare
        return self.holds_all(series) and (
            len(series) == 2 or self.is_hit(next(self.pairs(series)))
        )

    def holds_all(self, series: Series) -> bool:
        return 2 * len(series) == len(self.numbers)

    def columns(self, series: Series) -> list[Series]:
        """The series itself, or its columns if it is no grid but a table, such as `vx vy x y`."""
        width, ragged = divmod(len(series), series.passages)
        may_be_table = width == 2 or (not series.form.bare and 2 < width <= RECORD // 2)
        if not series.form.is_row or ragged or series.passages < 3 or not may_be_table:
            return [series]
        firsts, columns = series.places[::width], []
        for column in range(2 * width - 1):
            form = series.form._replace(column=column, bare=False)
            places = array("q", (first + column for first in firsts))
            columns.append(Series(form, places, len(firsts), series.y_first))
        return [series] if self.hits and all(map(self.is_likely, columns[::2])) else columns

    def strays(self, chosen: Series, likely: set[Series]) -> list[Series]:
        """The series that may be more of the list, as `hit 6,9 (best)` is: all hits, some new."""
        passage = self.passage_of(chosen.places[0])

        def is_near(other: Series) -> bool:
            if other.passages == 1 and other.form.joint == chosen.form.joint:
                start = self.passage_of(other.places[0]).start
                if passage.start == start + 2 * len(other):
                    return True  # The list's first pairs, after a label.
                if passage.start == start and len(other) == 1:
                    return True  # A record of the list that is unlike the rest.
            starts_alike = other.form[1:4] == chosen.form[1:4]
            return other.form.bare or (not chosen.form.bare and (starts_alike or other in likely))

        near = [each for each in self.series if each is not chosen and self.hits and is_near(each)]
        near = [each for each in near if all(map(self.is_hit, self.pairs(each)))]
        new = {pair for each in near for pair in self.pairs(each)}
        new.difference_update(self.pairs(chosen) if new else ())
        return [each for each in near if not new.isdisjoint(self.pairs(each))]

    def require_unshortened(self, series: Series) -> None:
        """Refuse a list with dots in it, or between it and the next number."""
        first, last = series.places[0], self.passage_of(series.places[-1]).stop
        seen = place = 0
        for dots in re.finditer(ELLIPSIS, self.outline):
            seen, place = dots.end(), place + self.outline.count(MARK, seen, dots.end())
            if first < place <= last:
                line = self.line(self.outline.count("\n", 0, seen) + 1)
                raise InputError(f"the list is shortened with '...' on {line}")

    def require_velocities(self, series: Series) -> None:
        for place, pair in zip(series.places, self.pairs(series), strict=True):
            if not is_velocity(pair):
                fault = PAST_LIMIT if max(map(abs, pair)) > LIMIT else "a velocity has decimals"
                raise InputError(f"{fault} on {self.quote(place)}")

    def refusal(self, fault: str, candidates: list[Series]) -> InputError:
        lines = [f"{fault}."]
        if any(len(series) > 1 for series in candidates):
            lines += [
                f"  {len(series)} like {vx:g},{vy:g} on {self.quote(series.places[0])}"
                for series in candidates[:FEW]
                for vx, vy in [next(self.pairs(series))]
            ]
        if any(len(series) > 2 for series in candidates):
            lines.append(f"Have your program {SHOW_THEM}, and no other pair in that form.")
        else:
            lines.append(f"Have your program {SHOW_THEM}, and no other number.")
            lines.append("To ask about an answer alone, run: trickshot why part2 NUMBER FILE")
        return InputError("\n".join(lines))


def is_velocity(pair: tuple[float, float]) -> bool:
    vx, vy = pair
    return vx.is_integer() and vy.is_integer() and abs(vx) <= LIMIT and abs(vy) <= LIMIT
