"""The flight panel. Its frame depends on the target and the terminal alone, so nothing jumps."""

from dataclasses import replace

from trickshot.core.formulas import triangle
from trickshot.core.model import Target, Velocity
from trickshot.core.shot import Shot, shoot
from trickshot.views.grid import EMPTY, FAR, SIGHT, Line, cell_of, cuts, draw, path
from trickshot.views.labels import labelled, row_labels

PEAK_DIGITS = 7
"""The margin keeps room for a peak's label up to this length."""


class Camera:
    """A fixed view of the launcher and the target, under a sky that is squeezed to hold any lob."""

    def __init__(self, target: Target, width: int, height: int) -> None:
        self.target, self.width = target, width
        ceiling = triangle(max(-target.bottom, target.top, 10))
        ground = ground_cuts(target, height - 1)
        self.sky_rows = max(height - len(ground), 1)
        self.ys = ground + sky_cuts(ground, self.sky_rows, ceiling)
        self.labels = row_labels(self.ys, [0, target.bottom, target.top])
        margin = 1 + max(*map(len, self.labels), min(len(str(ceiling)), PEAK_DIGITS))
        self.margin = margin if margin <= 0.4 * width else 0
        self.xs = column_cuts(target, width - self.margin)

    def sight(self, aim: Velocity) -> list[Line]:
        """A shot's first three steps, drawn on through the target so as to tell nothing more."""
        steps = map(shoot(aim, self.target).position, (1, 2, 3))
        return self.framed(draw(self.target, self.xs, self.ys, steps, SIGHT), self.labels)

    def flight(self, shot: Shot, share: float) -> list[Line]:
        """That share of the shot's steps, with the peak so far labelled."""
        so_far = replace(shot, steps=int(shot.steps * share))
        labels = self.labels.copy()
        peak = so_far.height
        row = len(labels) - 1 - cell_of(self.ys, peak)
        if not labels[row] and len(str(peak)) < self.margin:
            labels[row] = str(peak)
        probes = path(so_far, self.xs, self.ys)
        return self.framed(draw(self.target, self.xs, self.ys, probes), labels)

    def framed(self, rows: list[Line], labels: list[str]) -> list[Line]:
        """The rows with an open sky, and with both axes labelled."""
        sky, ground = rows[: self.sky_rows], rows[self.sky_rows :]
        sky = [[("", " ") if cell == EMPTY else cell for cell in row] for row in sky]
        return labelled(sky + ground, labels, self.margin, self.xs, self.target, self.width)


def padded(low: int, high: int) -> tuple[int, int]:
    """The ends of an axis that has the launcher, the target, and room to see a near miss."""
    room = 1 + (max(high, 0) - min(low, 0)) // 12
    return min(low - room, 0), max(high + room, 0)


def ground_cuts(target: Target, rows: int) -> list[int]:
    """The cuts of the evenly spaced rows: about three in four, or as many as avoid scaling."""
    first, last = padded(target.bottom, target.top)
    usual = rows - max(rows // 4, 1)
    if last - first < rows - 2:
        return list(range(first, max(last + 1, first + usual) + 1))
    return cuts(first, last, usual, target.bottom, target.top)


def sky_cuts(ground: list[int], rows: int, ceiling: int) -> list[int]:
    """The y at which each row above the ground ends, so that so few rows reach the ceiling.

    Each ends a fixed number of times higher than the last. Over ground rows that are 1 high and end
    at y=0, three rows to a ceiling of 64 end at 4, at 16 and never: the top one takes any lob.
    """
    base = ground[-1]
    ground_row = (ground[-1] - ground[0]) / (len(ground) - 1)
    growth = max((ceiling - base) / ground_row, 1) ** (1 / rows)
    ends = [base]
    for row in range(1, rows):
        ends.append(max(base + round(ground_row * growth**row), ends[-1] + 1))  # None is empty.
    return [*ends[1:], FAR]


def column_cuts(target: Target, width: int) -> list[int]:
    """The cuts of the columns. Any spare width goes to both sides alike."""
    first, last = padded(target.left, target.right)
    spare = max(width - (last - first + 1), 0)
    return cuts(first - spare // 2, last + spare - spare // 2, width, target.left, target.right)
