"""How each failure ends: with one message, and with its own exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import click

from trickshot.cli.reading import printable
from trickshot.core.model import InputError, UnboundedError

WRONG = UNBOUNDED = 1
TROUBLE = 2
INTERRUPTED = 130
CUT_OFF = 141
"""As a shell reports any program that `head` cuts off."""


@contextmanager
def failures() -> Iterator[None]:
    """End the program on any failure. Python and click would both give status 1, which is taken."""
    try:
        if sys.stdout is None:
            raise InputError("standard output is closed")
        try:
            yield
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit:
        raise
    except click.exceptions.NoArgsIsHelpError as error:
        fail(error, TROUBLE)
    except click.UsageError as error:
        # click repeats some arguments as they were typed, control characters and all.
        fail(click.UsageError(printable(error.format_message()), error.ctx), TROUBLE)
    except UnboundedError as error:
        fail(str(error), UNBOUNDED)
    except InputError as error:
        fail(str(error), TROUBLE)
    except KeyboardInterrupt:
        leave(INTERRUPTED)
    except OSError as error:
        if is_closed_pipe(error):
            leave(CUT_OFF)
        name = printable(str(error.filename or "the output"))
        fail(f"cannot write {name}: {error.strerror}", TROUBLE)
    except MemoryError:
        fail("out of memory", TROUBLE)
    except Exception as error:
        # Short of memory, an import or a thread fails with an error of its own choosing.
        fail(f"{type(error).__name__}: {printable(str(error).strip()[-300:])}", TROUBLE)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def fail(error: str | click.ClickException, status: int) -> NoReturn:
    """Print the error, as far as standard error allows, and leave."""
    if isinstance(error, str):
        error = click.ClickException(error)
    try:
        error.show()
    except OSError:
        status = TROUBLE
    leave(status)


def leave(status: int) -> NoReturn:
    """Exit, and drop what could not be written, or Python would try again and change the status."""
    for descriptor in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.exit(status)
