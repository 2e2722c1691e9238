"""The colours of a shot's lines, for `shoot` and `play` alike."""

import re

Runs = list[tuple[str, str]]
"""(colour, text) for each run of a line. The colour is empty where the text is plain."""

MARKS = {"S": "magenta", "T": "cyan", "#": "yellow", "*": "yellow"}


def coloured(line: str) -> Runs:
    """A verdict, a row of a picture, or any other sentence."""
    if line.startswith(("Hit", "Miss")):
        return [(verdict_colour(line.startswith("Hit")), line)]
    return [("", line)] if re.search("[a-z]", line) else coloured_marks(line)


def verdict_colour(hit: bool) -> str:
    return "green" if hit else "red"


def coloured_marks(row: str) -> Runs:
    return [(MARKS.get(run[0], ""), run) for run in re.findall(r"T+|#+|\*+|S|[^ST#*]+", row)]
