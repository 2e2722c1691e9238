"""One shot in the puzzle's notation, fitted to a terminal."""

from math import ceil

from trickshot.core.model import Box
from trickshot.core.shot import Shot
from trickshot.views.close_up import close_up
from trickshot.views.grid import Line, cuts, draw, draw_unscaled, length, path
from trickshot.views.labels import labelled, row_labels
from trickshot.views.verdict import verdict, verdict_colour

FEWEST_ROWS = 7
"""Enough for the most cuts that keep launcher, target and end apart."""
CLOSE_UP_WIDTH, CLOSE_UP_ROWS = 61, 15
"""The largest close-up. A miss by more than this is plain enough in the scaled picture."""


def shot_lines(shot: Shot, width: int, height: int) -> list[Line]:
    """The flight and its verdict in `height` rows. A miss that is scaled may get a close-up."""
    left, right, bottom, top = shot.target
    end = shot.end
    box = Box(
        min(0, left, end.x), max(0, right, end.x), min(0, bottom, end.y), max(shot.height, top)
    )
    words = [[(verdict_colour(shot.hit), verdict(shot))]]
    rows = height - rows_taken(words, width)
    if box.right - box.left < width and box.top - box.bottom < rows:
        return draw_unscaled(shot, box) + words
    # The note's length depends on the scale, and the scale on the room that the note leaves.
    rows -= 1 + rows_taken([scale_note(box, 1, 1)], width)
    close: list[Line] = []
    if not shot.hit:
        close = close_up(shot, box, min(width, CLOSE_UP_WIDTH), min(rows // 3 + 1, CLOSE_UP_ROWS))
    if rows - rows_taken(close, width) < FEWEST_ROWS:
        close = []
    return scaled(shot, box, width, rows - rows_taken(close, width)) + close + words


def scaled(shot: Shot, box: Box, width: int, rows: int) -> list[Line]:
    """The flight in so many rows, with 0, the target's edges and the peak labelled, and a note."""
    left, right, bottom, top = shot.target
    end = shot.end
    ys = cuts(box.bottom, box.top, rows, bottom, top, end.y)
    labels = row_labels(ys, [0, bottom, top, shot.height])
    margin = 1 + max(map(len, labels))
    if margin > width // 2:
        margin = 0
    xs = cuts(box.left, box.right, width - margin, left, right, end.x)
    grid = draw(shot.target, xs, ys, path(shot, xs, ys))
    note = scale_note(box, len(xs) - 1, len(ys) - 1)
    return [*labelled(grid, labels, margin, xs, shot.target, width), note]


def rows_taken(lines: list[Line], width: int) -> int:
    """The rows that these lines fill on a terminal that wraps them."""
    return sum(max(1, ceil(length(line) / width)) for line in lines)


def scale_note(box: Box, width: int, height: int) -> Line:
    def scale(units: int, cells: int) -> str:
        return f"{units / cells:.2g}" if units < 10 * cells else str(units // cells)

    wide, high = scale(box.right - box.left + 1, width), scale(box.top - box.bottom + 1, height)
    return [("", f"Scaled to fit: a character is about {wide} wide and {high} high.")]
