"""Output that may be long, slow or coloured."""

import os
import shutil
import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from trickshot.cli.terminal import is_terminal
from trickshot.views.grid import LARGEST_SIDE, Line

QUIET_SECONDS = 2
"""Work that is done sooner shows no progress."""


def has_screen() -> bool:
    """Whether the output is a terminal that understands escape codes."""
    return is_terminal(sys.stdout) and os.environ.get("TERM") not in ("dumb", "unknown")


def terminal_size() -> tuple[int, int]:
    columns, rows = shutil.get_terminal_size()
    return min(columns, LARGEST_SIDE), min(rows, LARGEST_SIDE)


def show(lines: Iterable[Line]) -> None:
    """Print a shot's lines, in colour where it is wanted."""
    wanted = has_screen() and not os.environ.get("NO_COLOR")

    def painted(line: Line) -> str:
        return "".join(click.style(run, ink) if wanted and ink else run for ink, run in line)

    click.echo("\n".join(map(painted, lines)))


def say(lines: Iterable[str]) -> None:
    """Print sentences in one write, so that `head` cannot change a short report's exit status."""
    click.echo("\n".join(map(wrapped, lines) if is_terminal(sys.stdout) else lines))


def wrapped(line: str) -> str:
    """The line, broken between words. A command or a mark to print stays whole, for pasting."""
    if "trickshot " in line:
        return line
    indent = "    " if line.startswith(" ") else ""
    width, _ = terminal_size()
    return textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)


def stream(texts: Iterable[str]) -> None:
    """Print text that may never end. It draws its own progress: quick writes starve a thread."""
    written = 0
    wanted = not is_terminal(sys.stdout)
    due = time.monotonic() + QUIET_SECONDS
    with status_line() as draw:
        for text in texts:
            written += sys.stdout.write(text)
            if wanted and time.monotonic() >= due:
                draw(f"{written / 1e6:,.1f} MB written")
                due = time.monotonic() + 1


@contextmanager
def working(task: str) -> Iterator[None]:
    """Count the seconds of long work."""
    start = time.monotonic()
    done = threading.Event()

    def tick() -> None:
        with status_line() as draw:
            done.wait(QUIET_SECONDS)
            while not done.is_set():
                draw(f"{task}: {time.monotonic() - start:.0f} s")
                done.wait(1)

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """A way to draw a status on standard error, if that is a terminal. It is wiped at the end."""
    shown = ""

    def draw(status: str) -> None:
        nonlocal shown
        if is_terminal(sys.stderr):
            shown = status
            click.echo(f"\r{status}", nl=False, err=True)

    try:
        yield draw
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)
