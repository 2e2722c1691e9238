"""The game in a pipe: perhaps a target, and then a velocity a line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile

import click

from trickshot.cli.reading import TARGET_FORM, blame, read_lines
from trickshot.cli.writing import show
from trickshot.core.model import EXAMPLE, InputError, Target
from trickshot.core.parsing import parse, parse_velocity
from trickshot.core.shot import shoot
from trickshot.game.score import repeat_note, score
from trickshot.game.state import Game
from trickshot.views.verdict import verdict, verdict_colour

Lines = Iterator[tuple[int, str]]
OPENING_LINES = 20
"""How far down the pipe its target may be. Each new line means parsing them all again."""


def numbered_lines() -> Lines:
    """The lines of standard input that have more than a comment."""
    for number, line in enumerate(read_lines(), 1):
        if text := line.partition("#")[0].strip():
            yield number, text


def take_target(lines: Lines, required: bool) -> tuple[Target, Lines]:
    """The target that stands above the first shot, or else the example; and the lines left.

    It reads a line at a time, until the lines so far are a target or the shots have begun.
    """
    opening: list[tuple[int, str]] = []
    for number, line in islice(lines, OPENING_LINES):
        opening.append((number, line))
        text = "\n".join(line for _, line in opening)
        with suppress(InputError):
            return parse(text), lines
        shots_have_begun = is_shot(line) and not may_be_an_x_range(text)
        if shots_have_begun and not required:
            break
    texts = [line for _, line in opening]
    if required or was_meant_as_a_target(texts):
        above_shots = list(takewhile(lambda line: not is_shot(line), texts))
        with blame("-", TARGET_FORM):
            parse("\n".join(above_shots or texts))  # It failed above. Now its reason is wanted.
    return EXAMPLE, chain(opening, lines)


def was_meant_as_a_target(opening: list[str]) -> bool:
    """Whether these lines have no shot at all, as a failed download has, or look like a target."""
    if opening and not any(map(is_shot, opening)):
        return True
    return any(map(may_be_a_target, opening))


def is_shot(line: str) -> bool:
    try:
        parse_velocity(line)
    except InputError:
        return False
    return True


def may_be_an_x_range(text: str) -> bool:
    """Whether it is like `150 190`, which a next line of `-130 -80` would make a target."""
    if "," in text or not is_shot(text):
        return False
    left, right = parse_velocity(text)
    return 0 < left <= right


def may_be_a_target(line: str) -> bool:
    """Whether it has a range or four numbers, which is more than a mistyped velocity has."""
    return ".." in line or len(re.findall(r"\d+(?:\.\d+)?", line)) >= 4


def play_lines(game: Game, lines: Lines) -> None:
    click.echo(f"Target {game.target}")
    for number, line in lines:
        try:
            shot = shoot(parse_velocity(line), game.target)
        except InputError as error:
            refuse_another_target(number, line, game.target)
            click.echo(f"line {number}: {error}", err=True)
            continue
        show([[(verdict_colour(shot.hit), verdict(shot))]])
        if not game.record(shot):
            click.echo(repeat_note(shot))
        click.echo(score(game))
    if not game.fired:
        click.echo(score(game))


def refuse_another_target(number: int, line: str, playing: Target) -> None:
    try:
        other = parse(line)
    except InputError:
        return
    if other != playing:
        raise InputError(
            f"line {number} has the target {other}, but the game has begun with {playing}.\n"
            "Give one target, above the first shot."
        )
