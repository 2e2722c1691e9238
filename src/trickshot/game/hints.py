"""Where a hint points."""

from collections.abc import Container, Iterator
from itertools import chain, islice

from trickshot.core.formulas import clamp
from trickshot.core.hits import Block, blocks
from trickshot.core.model import Target, Velocity

KEPT = 128
"""How many blocks are searched for a near hit: few enough for one key press at any size."""


class Hints:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.kept = list(islice(blocks(target), KEPT))

    def near(self, aim: Velocity, tried: Container[Velocity]) -> Velocity:
        """A hit near the aim that has not been tried. There must be one left."""

        def distance(block: Block) -> int:
            hit = nearest(aim, block)
            return abs(hit.vx - aim.vx) + abs(hit.vy - aim.vy)

        searched = chain(sorted(self.kept, key=distance), blocks(self.target))
        hits = (hit for block in searched for hit in outward(aim, block))
        return next(hit for hit in hits if hit not in tried)


def nearest(aim: Velocity, block: Block) -> Velocity:
    vxs, vys = block
    return Velocity(clamp(aim.vx, vxs[0], vxs[-1]), clamp(aim.vy, vys[0], vys[-1]))


def outward(aim: Velocity, block: Block) -> Iterator[Velocity]:
    """All of the block, starting from its velocity nearest the aim."""
    first = nearest(aim, block)
    for vx in either_side(first.vx, block.vxs):
        for vy in either_side(first.vy, block.vys):
            yield Velocity(vx, vy)


def either_side(first: int, speeds: range) -> Iterator[int]:
    """From `first` up to the end of the speeds, and then from it down to their start."""
    return chain(range(first, speeds.stop), range(first - 1, speeds.start - 1, -1))
