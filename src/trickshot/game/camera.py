"""The flight panel. Its frame depends on the target and the terminal alone, so nothing jumps."""

from trickshot.core.formulas import triangle
from trickshot.core.model import Target, Velocity
from trickshot.core.shot import Shot, shoot
from trickshot.views.close_up import close_up
from trickshot.views.grid import FAR, cell_of, cuts, draw, path
from trickshot.views.labels import column_labels, row_labels

SIGHT = 3
"""How many steps are shown while aiming."""
MOST_ZOOM = 3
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
        self.margin = 1 + max(*map(len, self.labels), min(len(str(ceiling)), PEAK_DIGITS))
        if self.margin > 0.4 * width:
            self.margin = 0
        self.xs, self.zoom = column_cuts(target, width - self.margin)
        self.is_scaled = any(each[-1] - each[0] >= len(each) for each in (self.xs, ground))

    def sight(self, aim: Velocity) -> list[str]:
        """The first steps of a shot, drawn on through the target so as to tell nothing more."""
        steps = map(shoot(aim, self.target).position, range(1, SIGHT + 1))
        return self.framed(draw(self.target, self.xs, self.ys, steps, "*"), self.labels)

    def flight(self, shot: Shot, share: float) -> list[str]:
        """That share of the shot's steps. The whole flight gets its peak, and any close-up."""
        so_far = shot._replace(steps=shot.steps if share == 1 else int(shot.steps * share))
        rows = draw(self.target, self.xs, self.ys, path(so_far, self.xs, self.ys))
        labels, peak = self.labels.copy(), so_far.height
        row = len(labels) - 1 - cell_of(self.ys, peak)
        if not labels[row] and len(str(peak)) < self.margin:
            labels[row] = str(peak)
        inset = share == 1 and self.is_scaled and close_up(shot, self.width // 3, len(rows) // 3)
        return self.framed(rows, labels, inset or [])

    def framed(
        self, rows: list[str], labels: list[str], inset: list[str] | None = None
    ) -> list[str]:
        """The rows with an open sky, widened to the zoom, and with both axes labelled."""
        sky = [row.replace(".", " ") for row in rows[: self.sky_rows]]
        rows = [(" " * (self.zoom - 1)).join(row) for row in sky + rows[self.sky_rows :]]
        rows = with_inset(rows, inset) if inset else rows
        if self.margin:
            rows = [
                f"{label} ".rjust(self.margin) + row
                for label, row in zip(labels, rows, strict=True)
            ]
        xs = 0, self.target.left, self.target.right
        columns = {x: self.margin + self.zoom * cell_of(self.xs, x) for x in xs}
        return [*rows, column_labels(columns, self.width)]


def padding(low: int, high: int) -> int:
    """Room past the target in which to see a near miss."""
    return 1 + (max(high, 0) - min(low, 0)) // 12


def ground_cuts(target: Target, rows: int) -> list[int]:
    """The cuts of the evenly spaced rows: about three in four, or as many as avoid scaling."""
    _, _, bottom, top = target
    first, last = min(bottom - padding(bottom, top), 0), max(top + padding(bottom, top), 0)
    usual = rows - max(rows // 4, 1)
    if last - first < rows - 2:
        return list(range(first, max(last + 1, first + usual) + 1))
    return cuts(first, last, usual, bottom, top)


def sky_cuts(ground: list[int], rows: int, ceiling: int) -> list[int]:
    """The cuts of rows that each reach some times higher than the last. The top one has no end."""
    base, cell = ground[-1], (ground[-1] - ground[0]) / (len(ground) - 1)
    growth = max((ceiling - base) / cell, 1) ** (1 / rows)
    return [base + max(row, int(cell * growth**row)) + row - 1 for row in range(1, rows)] + [FAR]


def column_cuts(target: Target, width: int) -> tuple[list[int], int]:
    """The cuts of the columns, and how many characters wide each is."""
    left, right, _, _ = target
    first, last = min(left - padding(left, right), 0), max(right + padding(left, right), 0)
    zoom = min(max(width // (last - first + 1), 1), MOST_ZOOM)
    spare = max(width // zoom - (last - first + 1), 0)
    first, last = first - spare // 2, last + spare - spare // 2
    return cuts(first, last, width // zoom, left, right), zoom


def with_inset(rows: list[str], inset: list[str]) -> list[str]:
    """The rows, with a framed close-up in a corner where it hides nothing, if there is one."""
    inner = max(len(inset[0]), len("close-up"))
    box = [f"+{'close-up':-^{inner}}+", *(f"|{row:{inner}}|" for row in inset), f"+{'-' * inner}+"]
    for top in len(rows) - len(box), 0:
        for left in 3, len(rows[0]) - len(box[0]):  # Set in, or the labels would seem its own.
            right, covered = left + len(box[0]), rows[top : top + len(box)]
            if min(top, left) >= 0 and not any(row[left:right].strip(". ") for row in covered):
                pasted = [
                    row[:left] + part + row[right:] for row, part in zip(covered, box, strict=True)
                ]
                return rows[:top] + pasted + rows[top + len(box) :]
    return rows
