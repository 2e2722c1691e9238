"""The standard streams, and how to show someone's own text on a terminal safely."""

import os
import re
import sys
from contextlib import suppress
from typing import TextIO


def make_streams_block() -> None:
    """Have reads and writes wait, even if the parent left the streams non-blocking.

    Otherwise a pause in the input looks like its end, and a full pipe loses output in silence.
    """
    if not hasattr(os, "set_blocking"):  # Windows has it only from Python 3.12.
        return
    for descriptor in 0, 1, 2:
        with suppress(OSError):  # It may be closed or, on Windows, not a pipe.
            os.set_blocking(descriptor, True)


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
