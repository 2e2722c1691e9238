"""One shot in the puzzle's notation, fitted to a terminal."""

from trickshot.core.model import Box
from trickshot.core.shot import Shot
from trickshot.views.close_up import caption, close_up, flight_box
from trickshot.views.grid import cell_of, cuts, draw, draw_unscaled, path
from trickshot.views.labels import column_labels, row_labels
from trickshot.views.verdict import verdict

FEWEST_ROWS = 7
"""Enough for the most cuts that keep launcher, target and end apart."""
CLOSE_UP_ROWS = range(5, 16)
CLOSE_UP_WIDTH = 61


def shot_lines(shot: Shot, width: int, height: int) -> list[str]:
    """The picture and then the verdict, within `height` rows if the terminal allows."""
    text = [verdict(shot)]
    return picture(shot, width, height - rows_taken(text, width)) + text


def picture(shot: Shot, width: int, height: int) -> list[str]:
    """The lines of the flight: unscaled if they fit, or else scaled, with any close-up."""
    box = flight_box(shot)
    if box.right - box.left < width and box.top - box.bottom < height:
        return draw_unscaled(shot, box)
    # The note's length depends on the scale, and the scale on the room that the note leaves.
    rows = height - rows_taken(["x labels", scale_note(box, 1, 1)], width)
    close = close_up(shot, min(width, CLOSE_UP_WIDTH), min(height // 3, CLOSE_UP_ROWS[-1]))
    close = [caption(shot), *close] if close and height // 3 >= CLOSE_UP_ROWS.start else []
    if rows - rows_taken(close, width) < FEWEST_ROWS:
        close = []
    return scaled(shot, box, width, rows - rows_taken(close, width)) + close


def scaled(shot: Shot, box: Box, width: int, rows: int) -> list[str]:
    """The flight in so many rows, with 0, the target's edges and the peak labelled, and a note."""
    (left, right, bottom, top), end = shot.target, shot.end
    ys = cuts(box.bottom, box.top, rows, bottom, top, end.y)
    labels = row_labels(ys, [0, bottom, top, shot.height])
    margin = 1 + max(map(len, labels))
    if margin > width // 2:
        labels, margin = [""] * len(labels), 0
    xs = cuts(box.left, box.right, width - margin, left, right, end.x)
    grid = draw(shot.target, xs, ys, path(shot, xs, ys))
    return [
        *(
            f"{label:>{margin - 1}} {row}" if margin else row
            for label, row in zip(labels, grid, strict=True)
        ),
        column_labels({x: margin + cell_of(xs, x) for x in (0, left, right)}, width),
        scale_note(box, len(xs) - 1, len(ys) - 1),
    ]


def rows_taken(lines: list[str], width: int) -> int:
    """The rows that these lines fill on a terminal that wraps them."""
    return sum(max(1, -(-len(line) // width)) for line in lines)


def scale_note(box: Box, width: int, height: int) -> str:
    def scale(units: int, cells: int) -> str:
        return f"{units / cells:.2g}" if units < 10 * cells else str(units // cells)

    wide, high = scale(box.right - box.left + 1, width), scale(box.top - box.bottom + 1, height)
    return f"Scaled to fit: a character is about {wide} wide and {high} high."
