"""Output that may be long, slow or coloured."""

import os
import shutil
import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

import click

from trickshot.cli.terminal import is_terminal
from trickshot.views.grid import LARGEST_SIDE, Line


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
    """The line, broken between words. A command stays whole, so that it can be pasted."""
    if "trickshot " in line:
        return line
    indent = "    " if line.startswith(" ") else ""
    width, _ = terminal_size()
    return textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)


def stream(texts: Iterable[str]) -> None:
    """Print text that may never end."""
    written = 0
    with progress(lambda: f"{written / 1e6:,.1f} MB written", wanted=not is_terminal(sys.stdout)):
        for text in texts:
            written += sys.stdout.write(text)


def working(task: str) -> AbstractContextManager[None]:
    start = time.monotonic()
    return progress(lambda: f"{task}: {time.monotonic() - start:.0f} s")


@contextmanager
def progress(status: Callable[[], str], wanted: bool = True) -> Iterator[None]:
    """Keep a status on standard error from the second second on, if that is a terminal."""
    done = threading.Event()

    def tick() -> None:
        before, shown = "", ""
        while wanted and is_terminal(sys.stderr) and not done.wait(1):
            # A status that stands still is not drawn: a pager may be holding both pipe and screen.
            now = status()
            if before and now != before:
                shown = now
                click.echo(f"\r{shown}", nl=False, err=True)
            before = now
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
