"""How each failure ends: with one message, and with its own exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import click

from trickshot.cli.terminal import printable
from trickshot.core.model import InputError, UnboundedError

WRONG = UNBOUNDED = 1
TROUBLE = 2
INTERRUPTED, CUT_OFF = 130, 141
"""As a shell reports any program that Ctrl-C ends, or that `head` cuts off."""


@contextmanager
def failures() -> Iterator[None]:
    """End the program on any failure. Python and click would both give status 1, which is taken."""
    if sys.stdout is None:
        fail("standard output is closed")
    try:
        yield
        sys.stdout.flush()
    except click.exceptions.Exit:
        raise
    except click.UsageError as error:
        # click repeats some arguments as they were typed, control characters and all.
        fail(click.UsageError(printable(error.format_message()), error.ctx))
    except (InputError, UnboundedError) as error:
        fail(str(error), UNBOUNDED if isinstance(error, UnboundedError) else TROUBLE)
    except KeyboardInterrupt:
        end_as_interrupted()
    except OSError as error:
        drop_unwritten()
        closed_pipe = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        if error.errno in (errno.EPIPE, closed_pipe) and not error.filename:
            sys.exit(CUT_OFF)
        fail(f"cannot write {printable(str(error.filename or 'the output'))}: {error.strerror}")
    except MemoryError:
        fail("out of memory")
    except Exception as bug:
        sys.excepthook(type(bug), bug, bug.__traceback__)
        sys.exit(TROUBLE)


def end_as_interrupted() -> NoReturn:
    """Die of the signal itself where possible, since only then does a shell stop its loop."""
    import signal

    if sys.platform != "win32":  # There the signal would end the program with status 3.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    sys.exit(INTERRUPTED)  # The signal cannot end a container's first process.


def drop_unwritten() -> None:
    """If standard output is broken, keep Python from retrying it at exit, as its manual says."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def fail(error: str | click.ClickException, status: int = TROUBLE) -> NoReturn:
    if isinstance(error, str):
        error = click.ClickException(error)
    try:
        if sys.stderr is not None:  # If it is closed, click would write to standard output.
            error.show()
    except OSError:
        status = TROUBLE
    sys.exit(status)
