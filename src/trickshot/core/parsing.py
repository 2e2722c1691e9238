"""Text to a target or a velocity: accept what has one meaning, and refuse the rest."""

import re
from collections.abc import Iterator

from trickshot.core.model import LIMIT, PAST_LIMIT, InputError, Target, Velocity

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
PLAIN = str.maketrans(DASHES, "-" * len(DASHES), INVISIBLE)
"""Undoes what word processors and web pages do to text."""

NUMBER = r"((?:[-+]\s*)?\d+)"
# A letter and its `=`, with as much of a range as follows.
AXIS = rf"(?<![^\W\d])([A-Za-z])\s*[=:]\s*(?:{NUMBER}\s*(?:(\.\.)\s*{NUMBER}?)?)?"
# What would make a number part of a longer one: 5.5, 1,000, 1 000, 1e6, 10^6, 5.. or 5k.
RUNS_ON = r'(?![xXyY]\s*=)\w|\.\.|[^\w\s";|]+\d|,?[^\S\t]+\d'


def parse(text: str) -> Target:
    """The one target in the text, which may have titles, answers and comments around it."""
    text = text.translate(PLAIN)
    targets = read_targets(text)
    target = next(targets, None)
    if target is None:
        raise refusal(why_no_target(text), text)
    for other in targets:
        if other != target:
            raise refusal(f"there are two different targets: {target} and {other}")
    return target


def read_targets(text: str) -> Iterator[Target]:
    """A target for each x range and y range in turn."""
    ranges: dict[str, list[int]] = {}
    for axis, ends, line in read_ranges(text):
        if axis in ranges:
            raise refusal(f"{axis} is given twice", line)
        ranges[axis] = ends
        if len(ranges) == 2:
            yield Target(*ranges.pop("x"), *ranges.pop("y"))
    if ranges:
        raise refusal(f"there is no {'y' if 'x' in ranges else 'x'} range", line)


def read_ranges(text: str) -> Iterator[tuple[str, list[int], str]]:
    """(axis, sorted ends, line) for each range outside a comment."""
    find_axes, runs_on = re.compile(AXIS).finditer, re.compile(RUNS_ON).match
    for line in text.splitlines():
        line = line.partition("#")[0].partition("//")[0]
        if ".." not in line and "target area" not in line.lower():
            continue  # A note such as "max y = 45" is not a range cut off.
        for match in find_axes(line):
            axis, first, dots, last = match[1].lower(), *match.group(2, 3, 4)
            if axis in "xy" and last and not runs_on(line, match.end()):
                yield axis, sorted([integer(first), integer(last)]), line
            elif axis in "xy" or dots:
                raise refusal(why_no_range(axis, whole=bool(last)), line[match.start() :])


def why_no_range(axis: str, whole: bool) -> str:
    if axis not in "xy":
        return f"there is a third axis, {axis}"
    if whole:
        return (
            f"the {axis} range must end in a plain integer, with no decimal or thousands separator"
        )
    return f"the {axis} range is cut off, or is not two plain integers joined by '..'"


def why_no_target(text: str) -> str:
    if not text.strip():
        return "the input is empty"
    if "\0" in text:
        return "the input is binary or UTF-16, not UTF-8 text"
    if re.search(r"[xX]\s*=", text) and ".." in text:
        return "there is no target outside a comment"
    return "there is no target in it (a failed download, or another file?)"


def integer(number: str) -> int:
    """The value of a NUMBER within the limit."""
    digits = number.lstrip("+-").strip().lstrip("0") or "0"
    if len(digits) > len(str(LIMIT)) or int(digits) > LIMIT:  # `int` refuses very long numbers.
        raise InputError(f"{PAST_LIMIT}: {excerpt(number)}")
    return -int(digits) if number[0] == "-" else int(digits)


def parse_velocity(text: str) -> Velocity:
    """The velocity in `7,2`, `7 2` or `(7, 2)`."""
    match = re.fullmatch(
        rf"{NUMBER}(?:\s*,\s*|\s+){NUMBER}", text.translate(PLAIN).strip("()[] \t\r\n")
    )
    if not match:
        raise InputError(f"{excerpt(text)} is not a velocity: expected two integers, such as 7,2")
    return Velocity(integer(match[1]), integer(match[2]))


def refusal(cause: str, text: str = "") -> InputError:
    return InputError(f"{cause}: {excerpt(text)}" if text.strip() else cause)


def excerpt(text: str) -> str:
    """The start of the text, quoted and escaped, so that it is safe on any terminal."""
    text = text.strip()
    return ascii(text[:40]) + ("..." if len(text) > 40 else "")
