"""The targets to time, and their right answers."""

import csv
from bisect import bisect_right
from itertools import accumulate
from math import isqrt
from pathlib import Path

from trickshot import Target, UnboundedError, search, shoot
from trickshot.core.answers import highest_hit
from trickshot.core.formulas import require_bounded
from trickshot.core.hits import Hits

SIZES = {"puzzle": 200, "10^6": 10**6, "10^9": 10**9, "10^12": 10**12}
RANDOM = 3

with open(Path(__file__).parent.parent / "tests" / "cases" / "targets.tsv") as table:
    KNOWN = {
        Target(*(int(row[edge]) for edge in Target._fields)): (int(row["part1"]), int(row["part2"]))
        for row in csv.DictReader(table, delimiter="\t")
        if row["part1"] != "unbounded"
    }


def shapes(n, random):
    """Named targets whose largest coordinate is about n."""
    if n < 1000:
        fixed = {
            "puzzle-sized": Target(150, 190, -130, -80),
            "deeper than far": Target(12, 48, -250, -210),
            "no vx rests": Target(352, 377, -49, -30),
            "leftward": Target(-190, -150, -130, -80),
            "above": Target(150, 190, 80, 130),
        }
    else:
        root = isqrt(n)
        fixed = {
            "square": Target(n // 2, n, -n, -n // 2),
            "near and deep": Target(20, 30, -n, -n // 2),
            "far and shallow": Target(n // 2, n, -10, -5),
            "whole quadrant": Target(1, n, -n, -1),
            "above": Target(n // 2, n, n // 2, n),
            "across x=0": Target(-n, n // 3, -n // 2, -n // 5),
            "tiny and far": Target(n - 7, n - 5, -n, 2 - n),
            # Hits scattered a few to a step, which is the slowest kind to list.
            "sparse": Target(n - root // 10, n, -n, root // 10 - n),
            # The most rectangles a step that we could contrive.
            "worst known": Target(n - 3 * root, n, -n, n // 100 - n),
        }
    drawn = [draw(n, random) for _ in range(RANDOM)]
    return fixed | {f"random {target}": target for target in drawn}


def draw(n, random):
    """A bounded target in any quadrant, with each side anywhere from 1 to n long."""
    while True:
        edges = []
        for _ in "xy":
            far = random.randint(n // 2, n)
            near = far - int(n ** random.random())
            edges += random.choice([(near, far), (-far, -near)])
        try:
            require_bounded(target := Target(*edges))
        except UnboundedError:
            continue
        return target


def answers(target):
    """From the table, the literal search, or else a count by columns and the highest shot."""
    if target in KNOWN:
        return KNOWN[target]
    if max(map(abs, target)) < 1000:
        hits = search(target)
        return max(hits.values()), len(hits)
    return shoot(highest_hit(target)[1], target).height, count_by_columns(target)


def count_by_columns(target):
    hits = Hits(target)
    edges = hits.edges
    signed = (edge if index & 1 else -edge for index, edge in enumerate(edges))
    totals = list(accumulate(signed, initial=0))

    def rows_below(vy):
        index = bisect_right(edges, vy)
        return totals[index] + (vy if index & 1 else 0)

    count, vx = 0, min(target.left, 0)
    while vx <= max(target.right, 0):
        stop, span = hits.band(vx)
        if span:
            count += (stop - vx) * (rows_below(span.stop) - rows_below(span.start))
        vx = stop
    return count
