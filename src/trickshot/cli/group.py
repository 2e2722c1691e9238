"""What every command shares: negative arguments, and the exit status of each failure."""

import os
import re
import sys

import click

from trickshot.cli.reading import printable
from trickshot.core.model import InputError, UnboundedError


class AimedCommand(click.Command):
    """A command whose velocity may start with a minus sign."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A leading space keeps click from taking -5,3 for an option. No real option is a digit.
        return super().parse_args(ctx, [re.sub(r"^(?=-\d)", " ", arg) for arg in args])


class Group(click.Group):
    """Turns each failure into a message and an exit status."""

    def invoke(self, ctx: click.Context) -> None:
        try:
            if sys.stdout is None:
                raise InputError("standard output is closed")
            super().invoke(ctx)
            sys.stdout.flush()
        except (InputError, UnboundedError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(1 if isinstance(error, UnboundedError) else 2)
        except KeyboardInterrupt:
            ctx.exit(130)
        except OSError as error:
            # Or Python would try again to flush at exit, and print the failure.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):
                ctx.exit(141)  # As a shell reports any program that `head` cuts off.
            name = printable(str(error.filename or "the output"))
            click.echo(f"Error: cannot write {name}: {error.strerror}", err=True)
            ctx.exit(2)
