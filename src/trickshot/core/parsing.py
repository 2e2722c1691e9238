"""Text to a target or a velocity: accept what has one meaning, and refuse the rest."""

import re
from collections.abc import Iterator

from trickshot.core.model import LIMIT, PAST_LIMIT, InputError, Target, Velocity, not_a

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
PLAIN = str.maketrans(DASHES, "-" * len(DASHES), INVISIBLE)
"""Undoes what word processors and web pages do to text."""

NUMBER = r"((?:[-+]\s*)?\d+)"
# A letter and its `=`, with as much of a range as follows.
RANGE = rf"(?<![^\W\d])([A-Za-z])\s*[=:]\s*(?:{NUMBER}\s*(?:(\.\.=?)\s*{NUMBER}?)?)?"

# What may follow an integer, to show that it is not the whole number.
SUFFIX = r"(?![xXyY]\s*=)\w"  # 5k, but not 5y=...
MORE_DIGITS = r"""\.\.|[^\w\s";|]+\d|,?[^\S\t]+\d"""  # 5..7, 5.5, 1,000 or 1 000
SIZE_WORD = r"\s++(?:k|thousand|[mb]illion|trillion)\b"
OPERATOR = r"(?:\s*+(?:[-+*/^%&\xb7\xd7\xf7\u22c5]++|<<|>>)|\s++[xe](?=[\s\d]))"
OPERAND = r"[-+(\[\s]*+(?:\.?\d|[\w.]++\(|(?![xXyY])[^\W\d]\b)"  # 6, pow( or n
GOES_ON = "|".join([SUFFIX, MORE_DIGITS, SIZE_WORD, OPERATOR + OPERAND])

FOUR_NUMBERS = r"""(?:[\s,;:|"'()\[\]{}]|\.\.=?)++""".join([r"([-+]?\d+)"] * 4)
# What a person writes when they mean a target, and a server's error page does not.
ATTEMPT = r"(?i)target area|\b[xy]\w{0,4}\s*+[=:]\s*+[-+]?\d|\d\.\.|(?<!\w)-\d|\A[\W\d]*+\Z"


def parse(text: str) -> Target:
    """The one target in the text, which may have titles, answers and comments around it."""
    text = as_text(text)
    targets = read_targets(text)
    target = next(targets, None) or read_four_numbers(text)
    if target is None:
        raise refusal(why_no_target(text), text)
    for other in targets:
        if other != target:
            raise refusal(f"there are two different targets: {target} and {other}")
    return target


def as_text(text: str) -> str:
    """The text with plain minus signs and nothing invisible."""
    if not isinstance(text, str):
        raise not_a("text", text)
    return text.translate(PLAIN)


def uncommented(text: str) -> Iterator[str]:
    """Each line, up to its comment."""
    return (line.partition("#")[0].partition("//")[0] for line in text.splitlines())


def read_four_numbers(text: str) -> Target | None:
    """The target of a text that is only four numbers, if they are in the puzzle's own order."""
    match = re.fullmatch(FOUR_NUMBERS, " ".join(uncommented(text)).strip(" \t,;\"'()[]{}"))
    if not match:
        return None
    left, right, bottom, top = map(integer, match.groups())
    if not (0 < left <= right and bottom <= top < 0):
        raise refusal("the four numbers are in an unclear order, so name x and y", text)
    return Target(left, right, bottom, top)


def read_targets(text: str) -> Iterator[Target]:
    """A target for each x range and y range in turn."""
    ranges: dict[str, list[int]] = {}
    for axis, ends, line, passed_over in read_ranges(text):
        if axis in ranges:
            raise refusal(f"{axis} is given twice", line)
        if ranges and re.search(r"\d", passed_over):  # Perhaps the rest of a broken number.
            raise refusal("there is a stray number between the two ranges", passed_over)
        ranges[axis] = ends
        if len(ranges) == 2:
            yield Target(*ranges.pop("x"), *ranges.pop("y"))
    if ranges:
        absent = "y" if "x" in ranges else "x"
        raise refusal(f"there is no {absent} range", line)


def read_ranges(text: str) -> Iterator[tuple[str, list[int], str, str]]:
    """For each range outside a comment: its axis, sorted ends and line, and the text before it."""
    passed_over: list[str] = []
    for line in uncommented(text):
        read = 0
        # A note such as "max y = 45" is not a range cut off.
        if ".." not in line and "target area" not in line.lower():
            passed_over.append(line)
            continue
        for match in re.finditer(RANGE, line):
            letter, first, dots, last = match.groups()
            axis = letter.lower()
            if axis not in "xy" and not dots:
                continue
            if fault := range_fault(axis, match):
                raise refusal(fault, line[match.start() :])
            passed_over.append(line[read : match.start()])
            yield axis, sorted([integer(first), integer(last)]), line, " ".join(passed_over)
            passed_over = []
            read = match.end()
        passed_over.append(line[read:])


def range_fault(axis: str, match: re.Match[str]) -> str | None:
    """What is wrong with this match of RANGE, if anything."""
    line, end = match.string, match.end()
    first, dots, last = match.group(2, 3, 4)
    if axis not in "xy":
        return f"there is a third axis, {axis}"
    if first and not dots and line.startswith("-", end):
        return f"the {axis} range has a dash for the two dots between its integers"
    ends_in_a_number = last or (first and not dots)
    if ends_in_a_number and re.compile(GOES_ON).match(line, end):
        return (
            f"the {axis} range needs plain integers: no decimal, thousands separator or arithmetic"
        )
    if not last:
        return f"the {axis} range is cut off, or is not two plain integers joined by '..'"
    return None


def why_no_target(text: str) -> str:
    if not text.strip():
        return "the input is empty"
    if "\0" in text:
        return "the input is binary or UTF-16, not UTF-8 text"
    if text.lstrip().startswith("<") or not re.search(ATTEMPT, text):
        return "there is no target in it (a failed download, or another file?)"
    if not re.search(r"\d", " ".join(uncommented(text))) and re.search(r"\d", text):
        return "there is no target outside a comment"
    return "there is no x range or y range, written as two integers joined by two dots"


def integer(number: str) -> int:
    """The value of a NUMBER within the limit."""
    digits = number.lstrip("+-").strip().lstrip("0") or "0"
    if len(digits) > len(str(LIMIT)) or int(digits) > LIMIT:  # `int` refuses very long numbers.
        raise InputError(f"{PAST_LIMIT}: {excerpt(number)}")
    return -int(digits) if number[0] == "-" else int(digits)


def parse_velocity(text: str) -> Velocity:
    """The velocity in `7,2`, `7 2` or `(7, 2)`."""
    bare = text.translate(PLAIN).strip('()[]" \t\r\n')  # cmd.exe's `echo` keeps its quotes.
    match = re.fullmatch(rf"{NUMBER}(?:\s*,\s*|\s+){NUMBER}", bare)
    if not match:
        raise InputError(f"{excerpt(text)} is not a velocity: expected two integers, such as 7,2")
    return Velocity(integer(match[1]), integer(match[2]))


def refusal(cause: str, text: str = "") -> InputError:
    return InputError(f"{cause}: {excerpt(text)}" if text.strip() else cause)


def excerpt(text: str, length: int = 40) -> str:
    """The start of the text, quoted and escaped, so that it is safe on any terminal."""
    text = text.strip()
    return ascii(text[:length]) + ("..." if len(text) > length else "")
