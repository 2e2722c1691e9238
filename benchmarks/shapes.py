"""The targets to time, and their right answers."""

import sys
from math import isqrt
from pathlib import Path

from trickshot import Target, UnboundedError
from trickshot.core.formulas import require_bounded

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from by_bands import answers_by_bands as answers

__all__ = ["SIZES", "answers", "shapes"]

SIZES = {"puzzle": 200, "10^6": 10**6, "10^9": 10**9, "10^12": 10**12}
RANDOM = 3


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
            # Hits scattered a few to a step, with long empty stretches between them.
            "sparse": Target(n - root // 10, n, -n, root // 10 - n),
            # Every step adds a run of level rows, so their index is at its largest.
            "wide and thin": Target(1, n, -n, root - n),
            # Each lob must be compared with the columns that were there on its way up.
            "thin and above": Target(n - 3 * root, n, n - root, n),
            # Nearly every early step has a second visit.
            "low ceiling": Target(-n, n, 1, 3 * root),
            "overhead": Target(-n, n, 1, n),
        }
    return fixed | {f"random {number + 1}": draw(n, random) for number in range(RANDOM)}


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
