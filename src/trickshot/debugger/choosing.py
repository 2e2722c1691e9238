"""Which series are the list of hits. The rule has no weights, and knows no word such as "hit"."""

from collections import Counter
from itertools import pairwise

from trickshot.core.hits import Hits
from trickshot.core.model import LIMIT
from trickshot.debugger.causes import is_right, list_causes
from trickshot.debugger.forms import Place
from trickshot.debugger.series import Series

FEW = 8
"""How many of the longest series are tried against the known mistakes, which is slow."""


def lists_of_hits(series: list[Series], hits: Hits) -> list[Series]:
    """The series that may be the list. It is clear only if there are some, and they agree."""
    series = [part for each in series for part in grid_or_columns(each, hits)]
    likely = [each for each in series if is_likely(each, hits)]
    # Landing points may also show by standing one for each pair of another series.
    lengths = {len(each) for each in likely if not is_inside(each, hits)}
    likely = [each for each in likely if not (len(each) in lengths and is_inside(each, hits))]
    lists = (
        [each for each in likely if each.form.bare]
        or [each for each in likely if not is_log_of_records(each)]
        or [each for each in longest(series) if is_known(each, hits)]
        or [each for each in series if each.form.bare and is_enough(each, hits)]
    )
    return list(dict.fromkeys(lists + rest_of(lists[0], series, likely, hits))) if lists else []


def lists_by_looks(series: list[Series]) -> list[Series]:
    """The same with no target to go by: bare pairs, or what look like pairs, or all there are."""
    series = [part for each in series for part in each.columns() or [each]]
    series = [each for each in series if len(each) > 1 or each.is_everything]
    return (
        [each for each in series if each.form.bare]
        or [each for each in series if looks_like_a_pair(each.form.place)]
        or [each for each in series if len(each) > 2 and each.is_everything]
    )


def looks_like_a_pair(place: Place) -> bool:
    """Whether its numbers are named x and y, or joined by no word and not as in `Part 1: 45`."""
    return bool(place.named_first) or not any(char.isalpha() or char == ":" for char in place.joint)


def longest(series: list[Series]) -> list[Series]:
    return sorted(series, key=len, reverse=True)[:FEW]


def is_velocity(pair: tuple[float, float]) -> bool:
    vx, vy = pair
    return vx.is_integer() and vy.is_integer() and abs(vx) <= LIMIT and abs(vy) <= LIMIT


def is_hit(pair: tuple[float, float], hits: Hits) -> bool:
    return is_velocity(pair) and (int(pair[0]), int(pair[1])) in hits


def is_likely(series: Series, hits: Hits) -> bool:
    """Whether it has three different pairs or more, most of which hit, and is no landing points."""
    sample = series.sample()
    if len(set(sample)) < 3 or is_landings(series, hits):
        return False
    return 2 * sum(is_hit(pair, hits) for pair in sample) > len(sample)


def is_inside(series: Series, hits: Hits) -> bool:
    return all(hits.target.holds(*pair) for pair in series)


def is_landings(series: Series, hits: Hits) -> bool:
    """Whether it is points in the target, with repeats. As velocities, they would all hit."""
    return is_inside(series, hits) and len(set(series)) < len(series)


def is_log_of_records(series: Series) -> bool:
    """Whether vy only rises, or, as when ties are logged too, neither speed ever falls."""
    steps = list(pairwise(series.sample()))
    rises = all(vy < next_vy for (_, vy), (_, next_vy) in steps)
    return rises or all(vx <= next_vx and vy <= next_vy for (vx, vy), (next_vx, next_vy) in steps)


def is_known(series: Series, hits: Hits) -> bool:
    """Whether it is exactly right, or just what a known mistake gives."""
    if is_landings(series, hits) or not all(map(is_velocity, series)):
        return False
    listed = Counter(series.velocities())
    causes = list_causes(listed, hits.target) if len(listed) > 1 else ()  # Not a lone best shot.
    return bool(causes) or is_right(listed, hits.target)


def is_enough(bare: Series, hits: Hits) -> bool:
    """Whether bare pairs are more than a best shot among the answers, or the answers themselves."""
    return len(bare) > 2 or (bare.is_everything and (len(bare) == 2 or is_hit(min(bare), hits)))


def grid_or_columns(series: Series, hits: Hits) -> list[Series]:
    """Rows such as `8 2 35 -7` are a grid if each pair of columns is likely, and else a table."""
    columns = series.columns()
    return [series] if all(is_likely(column, hits) for column in columns[::2]) else columns


def rest_of(chosen: Series, series: list[Series], likely: list[Series], hits: Hits) -> list[Series]:
    """The series that may be more of the chosen list, and that have a pair which it lacks."""
    others = [
        each
        for each in series
        if each is not chosen
        and (adjoins(each, chosen) or resembles(each, chosen))
        and all(is_hit(pair, hits) for pair in each)
    ]
    if not chosen.form.bare:  # A log of records may be printed in place of those hits.
        others += [each for each in likely if each is not chosen]
    new = {pair for each in others for pair in each}
    new.difference_update(chosen if new else ())
    return [each for each in others if not new.isdisjoint(each)]


def adjoins(other: Series, chosen: Series) -> bool:
    """Whether its pairs are joined alike, and lead into the list or lie in the list's bracket."""
    if other.passages > 1 or other.form.place.joint != chosen.form.place.joint:
        return False
    leads_in = other.start + 2 * len(other) == chosen.start  # `Hits: 8,2` above bare lines.
    is_odd_record = other.start == chosen.start and len(other) == 1
    return leads_in or is_odd_record


def resembles(other: Series, chosen: Series) -> bool:
    """Whether it is bare, or its lines start as the list's do: `hit 6,9 (best)` and `hit 6,3`."""
    if chosen.form.bare:
        return other.form.bare  # No line with words may spoil print(vx, vy).
    return other.form.bare or other.form.place == chosen.form.place
