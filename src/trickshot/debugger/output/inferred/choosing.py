"""Which series is the list of hits. The rule has no weights, and knows no word such as "hit"."""

from collections import Counter
from itertools import pairwise

from trickshot.core.hits import Hits
from trickshot.core.model import InputError
from trickshot.debugger.causes.of_a_list import is_right, list_causes
from trickshot.debugger.output.inferred.confirming import require_whole
from trickshot.debugger.output.inferred.forms import FEWEST_RECORDS, Form, axis_named_first
from trickshot.debugger.output.inferred.lines import Output
from trickshot.debugger.output.inferred.series import Series, as_table, could_be_a_table
from trickshot.debugger.output.marks import HIDDEN_OUTPUT
from trickshot.debugger.output.text import is_hit, is_velocity

MOST_CANDIDATES = 8
"""How many series are tried against the known mistakes, which is slow, or shown in a refusal."""


def choose(gathered: list[Series], output: Output, hits: Hits | None) -> Series | None:
    """The list, if some series may be that. It is clear only if all of those agree."""
    lists = lists_of_hits(gathered, hits) if hits else lists_by_looks(gathered)
    if not lists:
        if gathered:
            require_whole(longest(gathered)[0], output)  # That would be the better reason.
        return None
    chosen, *others = lists
    if others:
        listed = Counter(chosen)
        differing = [other for other in others if Counter(other) != listed]
        if differing:
            raise refusal("it has several lists that differ", [chosen, *differing], output)
    return chosen


def lists_of_hits(gathered: list[Series], hits: Hits) -> list[Series]:
    """The series that may be the list: those of the first of four sorts that the output has."""
    candidates = [part for series in gathered for part in grid_or_table(series, hits)]
    likely = likely_ones(candidates, hits)
    if likely_and_bare := [series for series in likely if series.form.is_bare]:
        return likely_and_bare
    if likely_with_words := [series for series in likely if not is_log_of_best_shots(series)]:
        return likely_with_words
    if known := [series for series in longest(candidates) if is_known(series, hits)]:
        return known
    bare = [series for series in candidates if series.form.is_bare]
    return [series for series in bare if not may_be_answers(series, hits)]


def grid_or_table(series: Series, hits: Hits) -> list[Series]:
    """Lines such as `8 2 35 -7` stay one grid if their first pairs are likely, and so are their
    second pairs, and so on. Otherwise they are a table about one shot a line, and are split up."""
    if not could_be_a_table(series):
        return [series]
    table = as_table(series)
    if all(is_likely(pairs, hits) for pairs in table[::2]):
        return [series]
    return table


def likely_ones(candidates: list[Series], hits: Hits) -> list[Series]:
    """The likely series, less any that is a point in the target for each pair of another."""
    likely = [series for series in candidates if is_likely(series, hits)]
    inside = {series for series in likely if is_inside(series, hits)}
    lengths = {len(series) for series in likely if series not in inside}
    landings = {series for series in inside if len(series) in lengths}
    return [series for series in likely if series not in landings]


def is_likely(series: Series, hits: Hits) -> bool:
    sample = series.sample()
    if len(set(sample)) < FEWEST_RECORDS or is_landings(series, hits):
        return False
    return sum(is_hit(pair, hits) for pair in sample) > len(sample) / 2


def is_inside(series: Series, hits: Hits) -> bool:
    return all(hits.target.holds(*pair) for pair in series)


def is_landings(series: Series, hits: Hits) -> bool:
    """Whether it is points in the target, with repeats. As velocities, they would all hit."""
    return is_inside(series, hits) and len(set(series)) < len(series)


def is_log_of_best_shots(series: Series) -> bool:
    """Whether vy only rises, or, as when ties are logged too, neither speed ever falls."""
    moves = list(pairwise(series.sample()))
    if all(vy < next_vy for (_, vy), (_, next_vy) in moves):
        return True
    return all(vx <= next_vx and vy <= next_vy for (vx, vy), (next_vx, next_vy) in moves)


def is_known(series: Series, hits: Hits) -> bool:
    """Whether it is exactly right, or just what a known mistake gives."""
    if is_landings(series, hits) or not all(map(is_velocity, series)):
        return False
    listed = Counter((int(vx), int(vy)) for vx, vy in series)
    if is_right(listed, hits):
        return True
    # One pair may be just the best shot, and some narrow search would find only that.
    return len(listed) > 1 and bool(list_causes(listed, hits))


def may_be_answers(bare: Series, hits: Hits) -> bool:
    """Whether so few bare pairs could be a best shot, or the two answers, and not a list."""
    if len(bare) >= FEWEST_RECORDS:
        return False
    if not bare.is_everything:
        return True
    first, *others = bare
    return not others and not is_hit(first, hits)


def lists_by_looks(gathered: list[Series]) -> list[Series]:
    """The same with no target to go by: bare pairs, or what look like pairs, or all there are."""
    candidates: list[Series] = []
    for series in gathered:
        if could_be_a_table(series):
            candidates += as_table(series)
        elif len(series) > 1 or series.is_everything:
            candidates.append(series)
    if bare := [series for series in candidates if series.form.is_bare]:
        return bare
    if pairs := [series for series in candidates if looks_like_a_pair(series.form)]:
        return pairs
    long_enough = [series for series in candidates if len(series) >= FEWEST_RECORDS]
    return [series for series in long_enough if series.is_everything]


def looks_like_a_pair(form: Form) -> bool:
    """Whether its numbers are named x and y, or joined by no word and not as in `Part 1: 45`."""
    if axis_named_first(form.before, form.joint):
        return True
    return not any(char.isalpha() or char == ":" for char in form.joint)


def longest(candidates: list[Series]) -> list[Series]:
    return sorted(candidates, key=len, reverse=True)[:MOST_CANDIDATES]


def no_list(gathered: list[Series], output: Output) -> InputError:
    fault = "there is no list of hits in it"
    candidates = [series for series in longest(gathered) if len(series) >= FEWEST_RECORDS]
    if candidates:
        return refusal(fault, candidates, output)
    return InputError(
        f"{fault}, so your program finds none or does not print them.\n{HIDDEN_OUTPUT}"
    )


def refusal(fault: str, candidates: list[Series], output: Output) -> InputError:
    """The fault, and a line of each candidate."""
    lines = [f"{fault}."]
    for series in candidates[:MOST_CANDIDATES]:
        vx, vy = next(iter(series))
        line = output.quote(series.indexes[0])
        lines.append(f"  {len(series)} like {vx:.13g},{vy:.13g} on {line}")
    return InputError("\n".join(lines))
