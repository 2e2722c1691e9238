"""Starting the game, and ending a full-screen one with the terminal in order."""

import signal
import sys
from typing import NoReturn

import click

from trickshot.cli.failures import drop_unwritten, fail
from trickshot.cli.piped_game import numbered_lines, play_lines, take_target
from trickshot.cli.reading import read_target
from trickshot.cli.terminal import is_terminal
from trickshot.cli.writing import has_screen
from trickshot.core.model import EXAMPLE
from trickshot.game.score import score
from trickshot.game.state import Game

SIGHUP = 1  # Windows has no name for it.


def play(file: str | None, text: str | None) -> None:
    has_keyboard = is_terminal(sys.stdin)  # Asked first: reading a pipe to its end closes it.
    lines = numbered_lines()
    if text is not None or file not in (None, "-"):
        target = read_target(file, text)
    elif file is None and has_keyboard:
        target = EXAMPLE
    else:
        target, lines = take_target(lines, required=file == "-")
    game = Game(target)
    if has_keyboard and has_screen():
        play_on_screen(game)
    else:
        play_lines(game, lines)


def play_on_screen(game: Game) -> None:
    from trickshot.game.app import application

    app = application(game)
    signals: list[int] = []
    has_started = False

    def drawn(_: object) -> None:
        nonlocal has_started
        has_started = True

    def leave() -> None:
        # As a player would, since that is what puts the terminal back in order.
        if app.is_running and not app.is_done:
            app.exit()

    def stop(number: int, _: object) -> None:
        signals.append(number)
        if app.loop:
            app.loop.call_soon_threadsafe(leave)

    def listen() -> None:
        for number in {SIGHUP, signal.SIGTERM} & signal.valid_signals():
            signal.signal(number, stop)

    app.after_render += drawn
    try:
        app.run(pre_run=listen)
    except (EOFError, OSError) as error:
        if not has_started:
            cannot_start(error)
        signals.append(SIGHUP)  # The terminal has closed, and its signal may be yet to come.
    if signals:
        drop_unwritten()
        sys.exit(128 + signals[0])
    click.echo(score(game))


def cannot_start(error: EOFError | OSError) -> NoReturn:
    drop_unwritten()
    reason = error.strerror if isinstance(error, OSError) else "the keyboard cannot be read"
    fail(f"the game cannot start: {reason}")
