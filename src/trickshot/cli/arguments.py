"""Arguments as people first type them: each either works or says what to type instead."""

import os
import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

import click

from trickshot.cli.failures import TROUBLE, failures
from trickshot.cli.terminal import make_streams_block, quoted
from trickshot.core.model import EXAMPLE, InputError
from trickshot.core.parsing import parse


class Command(click.Command):
    """A command that takes negative numbers, and notices a target given without its option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if has_loose_target(args) and not ctx.resilient_parsing:
            ctx.fail(f'Give the target in quotes, after its option: --target "{meant(args)}"')
        # A leading space keeps click from taking -5,3 for an option. It is taken off again after.
        negatives = {f" {arg}": arg for arg in args if is_negative(arg)}
        spaced = [f" {arg}" if is_negative(arg) else arg for arg in args]
        try:
            rest = super().parse_args(ctx, spaced)
        except click.MissingParameter as error:
            # click puts each choice on a line of its own, and `failures` would escape the breaks.
            ctx.fail(" ".join(error.format_message().split()))
        except click.UsageError as error:
            ctx.fail(re.sub(r"(?<=[(' ]) (?=-\d)", "", error.format_message()))
        for name, value in ctx.params.items():
            ctx.params[name] = negatives.get(value, value)
        return rest

    def get_short_help_str(self, limit: int = 0) -> str:
        return (self.help or "").partition("\n")[0]  # Whole, at any width.


class AimedCommand(Command):
    """A command whose velocity may come as two arguments: `7 2`, or `7, 2`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for at, (vx, vy) in enumerate(pairwise(args)):
            if re.fullmatch(r"[^\w\s]?\d+,? [^\w\s]?\d+", f"{vx} {vy}"):
                return super().parse_args(ctx, [*args[:at], f"{vx} {vy}", *args[at + 2 :]])
        return super().parse_args(ctx, args)


class Commands(click.Group):
    """All the commands. click handles some failures itself, so each of its stages is wrapped."""

    command_class = Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def main(self, *args: Any, **options: Any) -> Any:
        make_streams_block()
        with failures():
            return super().main(*args, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with failures():
            if not args and not ctx.resilient_parsing:
                # click would raise the help as a usage error, and `failures` would garble it.
                click.echo(ctx.get_help(), err=True)
                ctx.exit(TROUBLE)
            if args and args[0] not in self.commands and not ctx.resilient_parsing:
                suggest_solve(ctx, args)
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with failures():
            super().invoke(ctx)


def suggest_solve(ctx: click.Context, args: list[str]) -> None:
    """Fail with the command to type, if there is a target where the command should be."""
    if args[0].startswith("--target") or has_loose_target(args[:1]) or args[0] == "target":
        ctx.fail(f'Name a command first: trickshot solve --target "{meant(args)}"')
    if args[0] == "-" or os.path.isfile(args[0]) or args[0].endswith(".txt"):
        ctx.fail(f"Name a command first: trickshot solve {quoted(args[0])}")


def is_negative(arg: str) -> bool:
    """Whether this is meant as a negative number or velocity. -5.txt is not."""
    return bool(re.fullmatch(r"-\d[^A-Za-z]*|-\d+,.*", arg))


def has_loose_target(args: list[str]) -> bool:
    """Whether some of a target stands where a file's name should."""
    for before, arg in pairwise(["", *args]):
        if before in ("--target", "-o", "--output") or arg.startswith("--target="):
            continue
        if re.search(r"(?i)[xy]\s*=\s*\W?\d+\.\.", arg) and not os.path.exists(arg):
            return True
    return False


def meant(args: list[str]) -> str:
    """The target that is spread over these arguments, or else the example."""
    with suppress(InputError):
        return str(parse(" ".join(args)))
    return str(EXAMPLE)
