"""Marked lines, which have the word `trickshot` and then a velocity."""

import re
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from trickshot.core.model import InputError, Pair
from trickshot.debugger.output.text import DIGITS, as_speed, line_at

# One string, because `print` writes each value apart, and parallel workers would mix them up.
# Flushed, because a process pool can end its workers before they have written what they printed.
PRINT_MARK = '  print(f"trickshot {vx} {vy}", flush=True)'
# Flushed, or it can come out below the marks that a pool's workers print for the next target.
PRINT_PART_2 = '  print("Part 2:", count, flush=True)'
PRINT_BOTH = (
    "print each hit that part 2 counts, with the velocity that the shot started with, and then "
    f"part 2 itself:\n{PRINT_MARK}\n{PRINT_PART_2}"
)
ONE_THREAD = "If your search or your tests run in parallel, try again with one thread."
LOST_MARKS = f"A hit may have no mark, or parallel workers may have torn some lines.\n{ONE_THREAD}"
# Without -q, both runners put a name at the start of a test's first line, which can hide
# `Part 2: N`. Cargo's --show-output would lose what a thread pool prints, and with several threads
# its tests mix their lines.
PYTEST = "pytest -qs"
CARGO_TEST = "cargo test -q -- --nocapture --test-threads=1"
HIDDEN_OUTPUT = (
    "A logger writes to standard error: to check that too, put 2>&1 before the pipe.\n"
    f"Test runners hide output: use `{PYTEST}`, or for Rust\n"
    f"`{CARGO_TEST}`."
)

BETWEEN = r"""(?:[^\S\n]|[,:"'()\[\]{}<>])"""
"""What may part the word and its numbers. So npm's banner `trickshot@1.0.0` is no mark."""
WORD = f"trickshot{BETWEEN}*+"
SPEED = rf"([-+]?{DIGITS})"
NO_TIME_OF_DAY = r"(?![012]?\d:[0-5]\d\b)"

MARK = re.compile(f"{WORD}{NO_TIME_OF_DAY}{SPEED}{BETWEEN}++{SPEED}")
MARK_WITH_A_COLON = re.compile(f"{WORD}{NO_TIME_OF_DAY}{SPEED}:{SPEED}")
MARK_OR_TIME_OF_DAY = re.compile(f"{WORD}{SPEED}{BETWEEN}++{SPEED}")
RUN_TOGETHER = re.compile(rf"(?m){WORD}-?\d++(?:-\d++)?{BETWEEN}*+(?:$|trickshot)")


class Marks(NamedTuple):
    pairs: list[Pair]
    starts: Sequence[int]
    """Where each is in the text."""


def read_marks(text: str) -> Marks:
    # `trickshot 10:15` is a time of day, except in a program that also prints `trickshot 7:2`.
    mark = MARK_OR_TIME_OF_DAY if MARK_WITH_A_COLON.search(text) else MARK
    pairs = []
    starts = array("q")  # A list would take five times the memory.
    for match in mark.finditer(text):
        vx, vy = match.groups()
        try:
            pairs.append((as_speed(float(vx)), as_speed(float(vy))))
        except InputError as error:
            raise InputError(f"{error} on {line_at(text, match.start())}") from None
        starts.append(match.start())
    return Marks(pairs, starts)


def require_spaces(text: str) -> None:
    """Refuse marks such as `trickshot72`, from a `print` that puts nothing between its values."""
    if match := RUN_TOGETHER.search(text):
        line = line_at(text, match.start())
        raise InputError(f"a mark needs two numbers, so print a space between vx and vy:\n  {line}")
