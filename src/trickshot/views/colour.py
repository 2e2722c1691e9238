"""The colours of a shot's lines, for `shoot` and `play` alike."""

import re

MARKS = {"S": "magenta", "T": "cyan", "#": "yellow"}


def coloured(line: str) -> list[tuple[str, str]]:
    """(colour, text) for each run of the line. The colour is empty where the text is plain."""
    if line.startswith(("Hit", "Miss")):
        return [("green" if line.startswith("Hit") else "red", line)]
    if line.strip(".ST#"):
        return [("", line)]
    return [(MARKS.get(run[0], ""), run) for run in re.findall(r"\.+|T+|#+|S", line)]
