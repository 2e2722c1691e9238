"""The hits as text."""

from collections.abc import Iterator

from trickshot.core.hits import Hits


def listing(hits: Hits) -> Iterator[str]:
    """`vx,vy` lines, a block at a time. Each vx and vy is formatted once a block."""
    for vxs, vys in hits.blocks():
        endings = ["", *[f",{vy}\n" for vy in vys]]
        yield "".join([f"{vx}".join(endings) for vx in vxs])
