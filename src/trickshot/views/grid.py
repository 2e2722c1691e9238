"""A flight on a grid of characters, in time that follows the grid's size and not the flight's.

Each axis is a list of *cuts*: cell i holds the coordinates from cuts[i] up to cuts[i + 1].
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from trickshot.core.formulas import FOREVER, steps_level, steps_over
from trickshot.core.model import LAUNCHER, Box, Position, Target
from trickshot.core.shot import Shot

LARGEST_SIDE = 1000
"""The most rows or columns to draw, whatever size the terminal claims."""
FAR = FOREVER**2
"""Further than any probe flies."""

Cell = tuple[str, str]
Line = list[Cell]
"""The (colour, text) of each piece of a line. The colour is empty where the text is plain."""
EMPTY, START, TARGET = ("", "."), ("magenta", "S"), ("cyan", "T")
PROBE, SIGHT = ("yellow", "#"), ("yellow", "*")


def length(line: Line) -> int:
    return sum(len(text) for _, text in line)


def cuts(first: int, last: int, cells: int, low: int, high: int, end: int = 0) -> list[int]:
    """The cuts that divide first..last into `cells` cells at most, of about one size.

    No cell is part target (`low..high`) and part not, and the flight's `end` never shares a cell
    with the launcher. So 0..99 in 6 cells, with the target at 60..69, is cut at
    0, 25, 50, 60, 70, 75, 100: four even cells, and two more cuts at the target's edges.
    """
    units = last - first + 1
    if units <= cells:
        return list(range(first, last + 2))
    marks = {low, high + 1}
    if end:
        marks.add(1 if end > 0 else 0)
    for inside in {0, end}:
        if low <= inside <= high:  # Its own cell, so that it cannot hide the whole target.
            marks |= {inside, inside + 1}
    even = max(1, cells - len(marks - {first, last + 1}))
    return sorted(marks.union(first + units * cell // even for cell in range(even + 1)))


def cell_of(cuts: list[int], at: int) -> int:
    return bisect_right(cuts, at) - 1


def draw(
    target: Target, xs: list[int], ys: list[int], probes: Iterable[Position], mark: Cell = PROBE
) -> list[Line]:
    """The rows of the cells, top first."""
    empty = [EMPTY] * (len(xs) - 1)
    level = [TARGET if target.left <= x <= target.right else EMPTY for x in xs[:-1]]
    grid = [(level if target.bottom <= y <= target.top else empty).copy() for y in ys[:-1]]
    for cell, positions in (mark, probes), (START, [LAUNCHER]):
        for x, y in positions:
            if xs[0] <= x < xs[-1] and ys[0] <= y < ys[-1]:
                grid[cell_of(ys, y)][cell_of(xs, x)] = cell
    return grid[::-1]


def draw_unscaled(shot: Shot, box: Box) -> list[Line]:
    xs = list(range(box.left, box.right + 2))
    ys = list(range(box.bottom, box.top + 2))
    return draw(shot.target, xs, ys, path(shot, xs, ys))


def path(shot: Shot, xs: list[int], ys: list[int]) -> Iterator[Position]:
    """A position in each cell that the probe visits, skipping to the step on which it leaves."""
    vx, vy = shot.velocity
    step = next_column = next_row = 1
    while step <= shot.steps:
        x, y = position = shot.position(step)
        yield position
        if step == next_column:
            next_column = steps_over(vx, *cell_edges(xs, x)).stop
        if step == next_row:
            next_row = next(run.stop for run in steps_level(vy, *cell_edges(ys, y)) if step in run)
        step = min(next_column, next_row)


def cell_edges(cuts: list[int], at: int) -> tuple[int, int]:
    """The ends of the cell that holds `at`. All that is off one side counts as one cell."""
    index = bisect_right(cuts, at)
    low = cuts[index - 1] if index > 0 else -FAR
    high = cuts[index] - 1 if index < len(cuts) else FAR
    return low, high
