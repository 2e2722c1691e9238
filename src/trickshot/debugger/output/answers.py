"""A program's *answers*: the last numbers outside its list, less timings and failed tests.

Those go because a wrong program can print the right count in `done in 112 ms` or `assert n == 112`.
"""

import re
from collections.abc import Iterable, Iterator

from trickshot.debugger.output.text import NUMBER

MOST_ANSWERS = 10
"""Enough for both answers, their labels and a few others. More would match by chance."""

FAILURE = re.compile("fail|error|want|should")
"""These spoil their own line alone, since a log of misses may have them too."""
START_OF_A_MESSAGE = re.compile("assert|expect|traceback|failures")
LABEL_OF_AN_ANSWER = re.compile(r"\W*part\W*(?:1|2|one|two)\b(?!\()")  # No call in a traceback.

MICRO = "u\u00b5\u03bc\ufffd"  # The last stands for a byte that was not UTF-8.
UNIT = rf"[nm{MICRO}]?s(?:ecs?)?|(?:nano|micro|milli)(?:s|sec\w*)|seconds?|mins?|minutes?"
TIME_WITH_A_UNIT = re.compile(rf"(?<![\d.,])[\d.,]++ *+(?:{UNIT})\b")
TIME_ON_A_CLOCK = re.compile(r"(?<!\d)\d++:\d\d:\d\d[.\d]*")
TIME_AFTER_A_WORD = re.compile(r"(?:time|took|elapsed|duration|seconds|\bms)(?![a-z]).*")

Lines = Iterable[str | None]
"""An output's lines, with None wherever it has pairs of the list."""


def last_answers(lines: Lines) -> list[float]:
    numbers: list[str] = []
    for line in reversed(list(outside_failed_tests(lines))):
        numbers = NUMBER.findall(without_timings(line)) + numbers
        if len(numbers) >= MOST_ANSWERS:
            break
    return [float(number) for number in numbers[-MOST_ANSWERS:]]


def outside_failed_tests(lines: Lines) -> Iterator[str]:
    """The lines that are no part of a failed test's message, in lower case.

    A message may take many lines, as Rust's `left: 119` and `right: 112` do. So it lasts from a
    word such as `assert` to the next pair of the list, or to a line that starts like `Part 2`.
    """
    in_a_message = False
    for line in lines:
        if line is None:
            in_a_message = False
            continue
        line = line.lower()
        if START_OF_A_MESSAGE.search(line):
            in_a_message = True
        elif in_a_message and LABEL_OF_AN_ANSWER.match(line):
            in_a_message = False
        if not in_a_message and not FAILURE.search(line):
            yield line


def without_timings(line: str) -> str:
    """The line less each `0:00:09` and `9 ms`. With no unit, it ends at a word like `took`."""
    line = TIME_ON_A_CLOCK.sub(" ", line)
    if TIME_WITH_A_UNIT.search(line):
        return TIME_WITH_A_UNIT.sub(" ", line)
    return TIME_AFTER_A_WORD.sub("", line)
