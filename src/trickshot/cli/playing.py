"""The game's two fronts: the full screen, and a velocity a line."""

import signal
import sys
from collections.abc import Iterator
from itertools import chain

import click

from trickshot.cli.failures import drop_unwritten
from trickshot.cli.reading import TARGET_FORM, blame, is_terminal, read_lines, read_target
from trickshot.cli.writing import has_screen, show
from trickshot.core.model import EXAMPLE, InputError, Target
from trickshot.core.parsing import parse, parse_velocity
from trickshot.core.shot import shoot
from trickshot.game.score import repeat_note, score
from trickshot.game.state import Game
from trickshot.views.verdict import verdict, verdict_colour

Lines = Iterator[tuple[int, str]]
SIGHUP = 1  # Windows has no name for it.


def play(file: str | None, text: str | None) -> None:
    uncommented = (line.partition("#")[0].strip() for line in read_lines())
    lines: Lines = ((number, line) for number, line in enumerate(uncommented, 1) if line)
    if text is not None or file not in (None, "-"):
        target = read_target(file, text)
    elif file is None and is_terminal(sys.stdin):
        target = EXAMPLE
    else:
        target, lines = take_target(lines, required=file == "-")
    game = Game(target)
    if is_terminal(sys.stdin) and has_screen():
        play_on_screen(game)
    else:
        play_lines(game, lines)


def take_target(lines: Lines, required: bool) -> tuple[Target, Lines]:
    """The target and the shots, when one pipe holds both. The target is its first line, if any."""
    number, line = next(lines, (0, ""))
    if required or ".." in line:
        with blame("-", TARGET_FORM):
            return parse(line), lines
    return EXAMPLE, chain([(number, line)] if line else [], lines)


def play_on_screen(game: Game) -> None:
    from trickshot.game.app import application

    app, signals = application(game), list[int]()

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

    try:
        app.run(pre_run=listen)
    except (EOFError, OSError):  # The terminal has closed, and its signal may be yet to come.
        signals.append(SIGHUP)
    if signals:
        drop_unwritten()
        sys.exit(128 + signals[0])
    click.echo(score(game))


def play_lines(game: Game, lines: Lines) -> None:
    click.echo(f"Target {game.target}")
    for number, line in lines:
        try:
            shot = shoot(parse_velocity(line), game.target)
        except InputError as error:
            click.echo(f"line {number}: {error}", err=True)
        else:
            show([[(verdict_colour(shot.hit), verdict(shot))]])
            if not game.record(shot):
                click.echo(repeat_note(shot))
            click.echo(score(game))
    if not game.fired:
        click.echo(score(game))
