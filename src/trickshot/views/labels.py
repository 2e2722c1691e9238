"""Numbers along the axes of a grid of characters."""

from collections.abc import Iterable

from trickshot.core.model import Target
from trickshot.views.grid import Line, cell_of


def labelled(
    rows: list[Line], labels: list[str], margin: int, xs: list[int], target: Target, width: int
) -> list[Line]:
    """The rows with their labels in the margin, if there is one, and 0 and the edges below."""
    columns = {x: margin + cell_of(xs, x) for x in (0, target.left, target.right)}
    beside = (f"{label} ".rjust(margin) if margin else "" for label in labels)
    lines = [[("", label), *row] for label, row in zip(beside, rows, strict=True)]
    return [*lines, [("", column_labels(columns, width))]]


def row_labels(ys: list[int], values: Iterable[int]) -> list[str]:
    """A label for each row, top first. Values that share a row are given as `low..high`."""
    rows: list[list[int]] = [[] for _ in ys[1:]]
    for value in sorted(set(values)):
        rows[cell_of(ys, value)].append(value)
    return [row_label(row) for row in reversed(rows)]


def row_label(values: list[int]) -> str:
    if len(values) > 1:
        return f"{values[0]}..{values[-1]}"
    return str(values[0]) if values else ""


def column_labels(columns: dict[int, int], width: int) -> str:
    """A line with each value under its column, or as near to it as its neighbours allow."""
    labels = [(str(value), columns[value]) for value in sorted(columns)]
    line = ""
    for index, (label, column) in enumerate(labels):
        room_needed = len(" ".join(text for text, _ in labels[index:]))
        start = min(column - len(label) // 2, width - room_needed)
        if line:
            line += " "
        line = line.ljust(start) + label
    return line if len(line) <= width else ""
