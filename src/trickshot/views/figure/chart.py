"""The right panel: a map of the hitting velocities, on a grid of bounded size."""

from itertools import product
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable

from trickshot.core.hits import Block, blocks
from trickshot.core.model import Pair, Target
from trickshot.core.search import bounds
from trickshot.core.shot import Shot, shoot

CELLS = 280
"""The most cells on an axis: about two pixels each, so that a single column shows."""


def cell_size(target: Target) -> Pair:
    """How many vx and vy share a cell."""
    vxs, vys = bounds(target)
    return ceil(len(vxs) / CELLS), ceil(len(vys) / CELLS)


def hit_in_each_cell(target: Target, wide: int, tall: int) -> dict[Pair, Shot]:
    """{(column, row) of a cell: one of its hits}, for every cell that has any."""
    # Millions of small blocks fall in the same few cells, and one of each is enough.
    distinct: dict[tuple[int, int, int, int], Block] = {}
    for block in blocks(target):
        vxs, vys = block
        distinct.setdefault(
            (vxs[0] // wide, vxs[-1] // wide, vys[0] // tall, vys[-1] // tall), block
        )
    found: dict[Pair, Shot] = {}
    for (left, right, bottom, top), (vxs, vys) in distinct.items():
        for x, y in product(range(left, right + 1), range(bottom, top + 1)):
            if (x, y) not in found:
                found[x, y] = shoot((max(x * wide, vxs[0]), max(y * tall, vys[0])), target)
    return found


def draw_chart(axes: Axes, cells: dict[Pair, Shot], size: Pair, colours: ScalarMappable) -> None:
    """Paint each cell by the step of its hit."""
    indexes = np.array(list(cells), dtype=np.int64)  # NumPy 1 would take 32 bits on Windows.
    steps = np.array([shot.steps for shot in cells.values()])
    start, stop = indexes.min(axis=0), indexes.max(axis=0) + 1
    grid = np.full(stop - start, np.nan)
    grid[tuple((indexes - start).T)] = steps
    left, bottom = start * size - 0.5
    right, top = stop * size - 0.5
    extent = left, right, bottom, top
    image = colours.to_rgba(np.ma.masked_invalid(grid.T))
    axes.imshow(image, extent=extent, origin="lower", aspect="auto", interpolation="nearest")
    if len(cells) < grid.size / 500:  # Lone cells are too small to find.
        vxs, vys = zip(*(shot.velocity for shot in cells.values()), strict=True)
        axes.scatter(vxs, vys, s=12, c=colours.to_rgba(steps), marker="s")
    axes.use_sticky_edges = False
    axes.autoscale()
