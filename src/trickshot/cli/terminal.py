"""Whether a stream is a terminal, and how to show someone's own text on one safely."""

import re
import sys
from typing import TextIO


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def printable(name: str) -> str:
    """The name with its control characters escaped, so that no terminal obeys them."""
    if not name:
        return "''"
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in name)


def quoted(name: str) -> str:
    """The name as it can be pasted into a command."""
    import shlex

    if name.startswith("-") and name != "-":
        name = f"./{name}"
    if sys.platform != "win32":
        return printable(shlex.quote(name))
    if re.fullmatch(r"[\w.:~/\\-]+", name):  # PowerShell does not run a program in quotes.
        return name
    return printable(f'"{name}"')  # cmd.exe groups only by double quotes.
