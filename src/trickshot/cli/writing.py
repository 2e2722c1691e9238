"""Output that may be long, slow or coloured."""

import os
import shutil
import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

import click

from trickshot.cli.reading import is_terminal
from trickshot.views.colour import coloured
from trickshot.views.grid import LARGEST_SIDE

TICK = 1.0


def is_screen(stream: TextIO | None) -> bool:
    """Whether this is a terminal that understands escape codes."""
    return is_terminal(stream) and os.environ.get("TERM") not in ("dumb", "unknown")


def terminal_size() -> tuple[int, int]:
    """The columns and rows to draw in."""
    columns, rows = shutil.get_terminal_size()
    return min(columns, LARGEST_SIDE), min(rows, LARGEST_SIDE)


def show(lines: Iterable[str]) -> None:
    """Print a shot's lines, in colour where it is wanted."""
    if is_screen(sys.stdout) and not os.environ.get("NO_COLOR"):
        lines = (
            "".join(click.style(run, fg=ink) if ink else run for ink, run in coloured(line))
            for line in lines
        )
    click.echo("\n".join(lines))


def say(lines: Iterable[str]) -> None:
    """Print sentences, broken between words if they are for a terminal."""
    if is_terminal(sys.stdout):
        width = terminal_size()[0]
        lines = (
            textwrap.fill(
                line, width, subsequent_indent="    " * line.startswith(" "), break_on_hyphens=False
            )
            for line in lines
        )
    click.echo("\n".join(lines))


def stream(texts: Iterable[str]) -> None:
    """Print text that may never end."""
    written = 0
    with progress(lambda: f"{written / 1e6:,.1f} MB written", wanted=not is_terminal(sys.stdout)):
        for text in texts:
            written += sys.stdout.write(text)


@contextmanager
def working(task: str) -> Iterator[None]:
    start = time.monotonic()
    with progress(lambda: f"{task}: {time.monotonic() - start:.0f} s"):
        yield


@contextmanager
def progress(status: Callable[[], str], wanted: bool = True) -> Iterator[None]:
    """Keep a status on standard error after two ticks, if that is a terminal."""
    if not (wanted and is_terminal(sys.stderr)):
        yield
        return
    done = threading.Event()
    ticker = threading.Thread(target=tick, args=(status, done), daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()


def tick(status: Callable[[], str], done: threading.Event) -> None:
    before, shown = "", ""
    while not done.wait(TICK):
        # A status that stands still is not drawn: a pager may be holding both pipe and screen.
        now = status()
        if before and now != before:
            shown = now
            click.echo(f"\r{shown}", nl=False, err=True)
        before = now
    if shown:
        click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)
