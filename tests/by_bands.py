"""Both answers from the bands of columns: a second method, for sizes that no search reaches.

It shares the formulas and the early steps with `part1` and `part2`, which know nothing of bands.
"""

from bisect import bisect_left
from itertools import accumulate, pairwise

from trickshot import shoot
from trickshot.core.hits import band_edges, span
from trickshot.core.level_rows import LevelRows


def answers_by_bands(target):
    level = LevelRows(target)
    sizes = (stop - start for start, stop in zip(level.starts, level.stops, strict=True))
    totals = list(accumulate(sizes, initial=0))

    def under(vy):
        """How many level rows lie under vy, and the highest of them."""
        runs = bisect_left(level.starts, vy)
        stop = level.stops[runs - 1]
        return (totals[runs] - max(0, stop - vy), min(stop, vy) - 1) if runs else (0, None)

    # Every band's highest hit is tried, and so is the best of the shots that hit while rising.
    height, count = shoot((target.left, target.top), target).height, 0
    for start, stop in pairwise(band_edges(target)):
        vys = span(target, start)
        (fewer, _), (more, highest) = under(vys.start), under(vys.stop)
        if start < stop and fewer < more:
            count += (stop - start) * (more - fewer)
            shot = shoot((start, highest), target)
            assert shot.hit
            height = max(height, shot.height)
    return height, count
