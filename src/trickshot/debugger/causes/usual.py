"""The bounds that people write, going by 78 public solvers.

A bound is named as a cause only at one of these. With any setting allowed, nearly half of the
numbers near the answer would get a cause by chance.
"""

from collections.abc import Iterator

from trickshot.core.formulas import farthest_edge
from trickshot.core.model import Target
from trickshot.debugger.causes.mistakes import ROUND
from trickshot.debugger.causes.searches import Search

FAVOURITE = 100
LEAST_TOP_SPEED = ROUND - 1
"""Where range(50) stops. A small target's edges are lower, and would match mostly by chance."""
BOX_SIZES = FAVOURITE, 50, 200, 500, 1000


def usual_reaches(bound: str, target: Target, needed: int) -> list[int]:
    """The reaches that people give a bound. `needed` is the least that loses no hit.

    They are a multiple of 50 or one less, an edge of the target or one off it, and one short of
    what is needed. A lowest speed may also be 0 or 1, and a lowest vy any multiple of 10.

    The commonest come first. Of several that lose the same shots, the first is taken for the
    mistake's `setting`, and so decides its rank.
    """
    last_size = 2 * farthest_edge(target) + ROUND  # The longest flight takes about twice that edge.
    sizes = [FAVOURITE, *range(ROUND, last_size + 1, ROUND)]
    round_numbers = sizes + [size - 1 for size in sizes]  # range(100) stops at 99.
    if bound == "step-cap":
        return round_numbers
    one_short = needed - 1
    edges = near_the_edges(bound, target)
    if bound.startswith("highest"):
        return [one_short, *(reach for reach in round_numbers + edges if reach >= LEAST_TOP_SPEED)]
    from_0_or_1 = [0, -1]
    tens = list(range(10, sizes[-1], 10)) if bound == "lowest-vy" else []
    either_sign = [sign * size for size in round_numbers + tens + edges for sign in (1, -1)]
    return [*from_0_or_1, *either_sign, one_short]


def near_the_edges(bound: str, target: Target) -> list[int]:
    """How far out the edges are that people use for this bound, then one less, then one more."""
    left, right, bottom, top = target
    edges = [abs(left), abs(right)] if bound.endswith("vx") else [abs(bottom), abs(top)]
    if bound == "highest-vy":  # No edge is an obvious end for vy, so some reuse the end for vx.
        edges.append(max(abs(left), abs(right)))
    return edges + [edge - 1 for edge in edges] + [edge + 1 for edge in edges]


def usual_boxes() -> Iterator[Search]:
    """Searches with one round number in several bounds, as in range(100) by range(-100, 100)."""
    for size in BOX_SIZES:
        for highest in size, size - 1:
            for down_to in size, 0:
                vys = {"lowest-vy": down_to, "highest-vy": highest}
                yield {"highest-vx": highest} | vys
                yield vys
