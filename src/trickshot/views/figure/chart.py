"""The right panel: the rectangles of hits, painted onto a grid of bounded size."""

from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from numpy.typing import NDArray

from trickshot.core.model import Target
from trickshot.core.rectangles import Rectangle, rectangles
from trickshot.core.search import bounds

CELLS = 280
"""The most cells on an axis: about two pixels each, so that a single column shows."""


def cell_size(target: Target) -> tuple[int, int]:
    """How many vx and vy share a cell."""
    vxs, vys = bounds(target)
    return ceil(len(vxs) / CELLS), ceil(len(vys) / CELLS)


def distinct_hits(target: Target, wide: int, tall: int) -> list[Rectangle]:
    """One of each set of rectangles that cover the same cells, so millions become hundreds."""
    distinct: dict[tuple[int, int, int, int], Rectangle] = {}
    for rectangle in rectangles(target):
        near, far, low, high, _, _ = rectangle
        cells = near // wide, (far - 1) // wide, low // tall, (high - 1) // tall
        distinct.setdefault(cells, rectangle)
    return list(distinct.values())


def first_step(rectangle: Rectangle) -> int:
    _, _, low, _, step, lag = rectangle
    return step + lag * low


def draw_chart(
    axes: Axes, hits: list[Rectangle], size: tuple[int, int], colours: ScalarMappable
) -> None:
    steps, extent = paint(hits, *size)
    image = colours.to_rgba(np.ma.masked_invalid(steps))
    axes.imshow(image, extent=extent, origin="lower", aspect="auto", interpolation="nearest")
    if np.isfinite(steps).sum() < steps.size / 500:  # Lone cells are too small to find.
        vxs, _, vys, *_ = zip(*hits, strict=True)
        dots = colours.to_rgba(np.array(list(map(first_step, hits))))
        axes.scatter(vxs, vys, s=12, c=dots, marker="s")
    axes.use_sticky_edges = False
    axes.autoscale()


def paint(
    hits: list[Rectangle], wide: int, tall: int
) -> tuple[NDArray[np.float64], tuple[float, float, float, float]]:
    """The step of a hit in each cell, or NaN, and the velocities at the grid's four edges."""
    nears, fars, lows, highs, _, _ = zip(*hits, strict=True)
    left, right = min(nears) // wide, (max(fars) - 1) // wide + 1
    bottom, top = min(lows) // tall, (max(highs) - 1) // tall + 1
    grid = np.full((top - bottom, right - left), np.nan)
    for near, far, low, high, step, lag in hits:
        rows = np.arange(low // tall, (high - 1) // tall + 1, dtype=np.int64)
        steps = step + lag * np.maximum(rows * tall, low)
        cells = rows - bottom, slice(near // wide - left, (far - 1) // wide + 1 - left)
        grid[cells] = np.fmin(grid[cells], steps[:, None])
    return grid, (left * wide - 0.5, right * wide - 0.5, bottom * tall - 0.5, top * tall - 0.5)
