"""The one gate for input: where it comes from, how much is read, and whose fault an error is."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import BinaryIO, TypeVar

import click

from trickshot.cli.terminal import is_terminal, printable
from trickshot.core.model import EXAMPLE, InputError, Target
from trickshot.core.parsing import parse

TARGET_MIB = 1
TARGET_FORM = f"a line such as: target area: {EXAMPLE}"
PIECE = 1 << 20
"""How many bytes are read at once. A Windows console refuses a read of over 32 MiB."""

Callback = TypeVar("Callback", bound=Callable[..., None])


def takes_target(command: Callback) -> Callback:
    """Give a command the `file` and `text` that `read_target` needs."""
    path = click.Path(allow_dash=True, readable=False)
    hint = f'The target itself, in place of FILE: "{EXAMPLE}".'
    command = click.option("--target", "text", metavar="TEXT", help=hint)(command)
    return click.argument("file", type=path, required=False)(command)


def read_target(file: str | None, text: str | None) -> Target:
    """The target from FILE, from --target or from standard input."""
    if text is not None:
        if file is not None:
            raise click.UsageError("Give the target once: as FILE or with --target.")
        with blame("--target", TARGET_FORM):
            return parse(text)
    if file is None and is_terminal(sys.stdin):
        raise click.UsageError(f'Give a target: a FILE, a pipe, or --target "{EXAMPLE}".')
    file = "-" if file is None else file
    with blame(file, TARGET_FORM):
        return parse(read_text(file, TARGET_MIB))


def read_text(file: str, mebibytes: int, errors: str = "strict") -> str:
    limit = mebibytes << 20
    with open_bytes(file) as stream:
        data = read_in_pieces(stream, limit)
    if len(data) > limit:
        raise InputError(f"the input is longer than the limit of {mebibytes} MiB")
    try:
        return data.decode("utf-8-sig", errors)
    except UnicodeDecodeError as error:
        bad = error.object[error.start : error.start + 12]
        raise InputError(f"the input is not UTF-8 text (save it as UTF-8): {bad!r}") from None


def read_in_pieces(stream: BinaryIO, limit: int) -> bytearray:
    """All of the stream, or else enough to show that it is longer than the limit."""
    data = bytearray()
    while len(data) <= limit:
        piece = stream.read(PIECE)
        data += piece
        if len(piece) < PIECE:  # The end. At a terminal, one more read would wait for more typing.
            break
    return data


def read_lines() -> Iterator[str]:
    """The lines of standard input as they arrive. Bad bytes spoil only their own line."""
    with (
        blame("-", "one vx,vy pair a line"),
        TextIOWrapper(open_bytes("-"), "utf-8-sig", "replace") as stream,
    ):
        while line := stream.readline(TARGET_MIB << 20):
            if len(line) == TARGET_MIB << 20:
                raise InputError(f"a line is longer than the limit of {TARGET_MIB} MiB")
            yield line


def open_bytes(file: str) -> BinaryIO:
    if file != "-":
        return open(file, "rb")
    if sys.stdin is None:
        raise InputError("it is closed")
    return sys.stdin.buffer


@contextmanager
def blame(file: str, expected: str = "") -> Iterator[None]:
    """Add the file's name to any failure to read it, and say what was expected."""
    name = "standard input" if file == "-" else printable(file)
    try:
        yield
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from None
    except InputError as error:
        hint = f"\nExpected {expected}" if expected else ""
        raise InputError(f"{name}: {error}{hint}") from None
