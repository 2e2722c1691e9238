"""Numbers along the axes of a grid of characters."""

from collections.abc import Iterable

from trickshot.views.grid import cell_of


def row_labels(ys: list[int], values: Iterable[int]) -> list[str]:
    """A label for each row, top first. Values that share a row are given as `low..high`."""
    rows: list[list[int]] = [[] for _ in ys[1:]]
    for value in sorted(set(values)):
        rows[cell_of(ys, value)].append(value)
    ends = (dict.fromkeys(row[:1] + row[-1:]) for row in reversed(rows))
    return ["..".join(map(str, row)) for row in ends]


def column_labels(columns: dict[int, int], width: int) -> str:
    """A line with each value under its column, or as near to it as its neighbours allow."""
    labels = [(str(value), columns[value]) for value in sorted(columns)]
    line = ""
    for index, (label, column) in enumerate(labels):
        room_needed = len(" ".join(text for text, _ in labels[index:]))
        start = min(column - len(label) // 2, width - room_needed)
        line = (f"{line} " if line else "").ljust(start) + label
    return line if len(line) <= width else ""
