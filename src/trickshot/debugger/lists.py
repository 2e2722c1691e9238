"""Velocity lists, as programs print them.

Whatever the language, such a list is numbers with *gaps* of other text between them. Two numbers
clearly pair up when the gap inside the pair binds tighter than the gaps on either side. A long
list has only a few different gaps, so each is judged once.
"""

import re
from collections.abc import Iterator
from itertools import chain

from trickshot.core.model import LIMIT, PAST_LIMIT, InputError
from trickshot.core.parsing import as_text, refusal

CHUNK = 1 << 16
"""How much text is split at a time, so that the pieces never outweigh the list."""

# An integer, but not the digits of a name such as Vec2. The lookbehinds come after the first
# character so that `re` can skip ahead to it.
INTEGER = re.compile(r"([-\d](?<!\w\d)\d{0,19}(?<!-))")
COMMENT = re.compile(r"(?m)^[ \t]*(?:#|//) .*")
ELLIPSIS = re.compile(r"[\s,](?:\.\.\.|\u2026)[\s,]")
RUNS_ON = re.compile(r"[\w-]|\.\.|\.\Z")
LABEL = re.compile(r"""(?<!\w)(\w+)["']?(?: *[=:] *| +)(?:[\w.]+\()?["'+]?\Z""")
AXIS = re.compile(r"(?:^|_)(?i:[vd]|vel|velocity)?([xyXY])(?![a-uw-z])|[a-z]([XY])")
HEADER = re.compile(r"(?m)^\W?(\w+)[^\w\n]+(\w+)[^\w\n]*\n\W*\Z")
# What may join a pair: a separator, a field name, and a wrapper such as np.int64(...).
JOINT = re.compile(
    r"""\)?["']?[\s,;|/]++(?:["':.]?\w++["']? *+[=:]? *+(?![.(]))?(?:[\w.]++\()?["'+]?"""
)

Pair = tuple[int, int]


def parse_velocities(text: str) -> Iterator[Pair]:
    """The (vx, vy) pairs in the text, in order. Iterating raises InputError at an unclear line."""
    text = as_text(text).replace("\r\n", "\n").replace("\r", "\n")
    if "#" in text or "//" in text:
        text = COMMENT.sub("", text)
    if ".0" in text:
        text = re.sub(r"\.0(?![\w.])(?<=\d\.0)", "", text)
    return chain.from_iterable(read_chunks(f"\n{text}\n"))


def read_chunks(text: str) -> Iterator[Iterator[Pair]]:
    """The pairs of each chunk in turn."""
    first = INTEGER.search(text)
    header = first and HEADER.search(text[: first.start()][-200:])
    y_first = bool(header and (axis(header[1]), axis(header[2])) == ("y", "x"))
    for offset, parts in split(text):
        xs, ys = list(map(int, parts[1::4])), list(map(int, parts[3::4]))
        distinct = set(gaps(parts))
        faults = {trio: cause for trio in distinct if (cause := fault(*trio))}
        if faults or len(xs) > len(ys) or max(map(abs, xs + ys), default=0) > LIMIT:
            index, cause = first_fault(xs, ys, map(faults.get, gaps(parts)))
            raise refusal_at(text, offset + sum(map(len, parts[: 4 * index + 1])), cause)
        if flips := {gap for _, gap, _ in distinct if y_first or axis(label(gap)) == "x"}:
            joined = zip(xs, parts[2::4], ys, strict=True)
            yield ((y, x) if gap in flips else (x, y) for x, gap, y in joined)
        else:
            yield zip(xs, ys, strict=True)


def gaps(parts: list[str]) -> Iterator[tuple[str, str, str]]:
    """The gaps before, inside and after each pair."""
    return zip(parts[::4], parts[2::4], parts[4::4], strict=False)


def split(text: str) -> Iterator[tuple[int, list[str]]]:
    """(offset, [gap, number, gap, number, ... gap]) for each chunk, cut between pairs."""
    offset, size = 0, CHUNK
    while offset + size < len(text):
        parts = INTEGER.split(text[offset : offset + size])
        # The last number may be cut short, and the gap before it is the last that is whole.
        whole = max(len(parts) - 3, 0) // 4 * 4
        if whole:
            yield offset, parts[: whole + 1]
            offset, size = offset + size - sum(map(len, parts[whole:])), CHUNK
        else:
            size *= 2
    yield offset, INTEGER.split(text[offset:])


def fault(before: str, inside: str, after: str) -> str | None:
    """Why two numbers with these gaps are not clearly a pair, if they are not."""
    if before.endswith(".") or RUNS_ON.match(inside) or RUNS_ON.match(after):
        return "a number is not a plain integer"
    if ELLIPSIS.search(after):
        return "the list is shortened with '...' after this pair"
    if JOINT.fullmatch(inside) and binds(before, inside, after):
        return None
    return "the numbers do not clearly pair up"


def binds(before: str, inside: str, after: str) -> bool:
    """Whether the gap inside is tighter than the gaps on either side."""
    names = label(before), label(inside)
    named_axes = set(map(axis, names)) == {"x", "y"}
    if names[1] and not named_axes and not (brackets(before) and brackets(after)):
        return False  # "found 9 in 3 ms"
    if looseness(after) == looseness(inside) and label(after) not in ("", names[0]):
        return False  # "x=8 y=2 step=9 height=3"
    return parts_pairs(before, inside) and parts_pairs(after, inside)


def parts_pairs(gap: str, inside: str) -> bool:
    """Whether the gap is a clear break between pairs that are joined by `inside`."""
    if looseness(gap) != looseness(inside):
        return looseness(gap) > looseness(inside)
    # With no bracket or line end to go by, two separators must alternate, as in a grid.
    return gap != "," and gap.split() != inside.split()


def looseness(gap: str) -> tuple[int, bool]:
    return brackets(gap), "\n" in gap


def brackets(gap: str) -> int:
    """How many levels of brackets the gap closes or opens."""
    return max(sum(map(gap.count, "([{<")), sum(map(gap.count, ")]}>")))


def label(gap: str) -> str:
    """The name that a gap gives to the next number, if any."""
    match = LABEL.search(gap[-80:])
    return match[1] if match else ""


def axis(name: str) -> str:
    """The "x" or "y" in a name such as vx, y_vel or startX, if any."""
    match = AXIS.search(name)
    return (match[1] or match[2]).lower() if match else ""


def first_fault(xs: list[int], ys: list[int], faults: Iterator[str | None]) -> tuple[int, str]:
    """The index of the first bad pair, and what is wrong with it."""
    for index, (x, y, cause) in enumerate(zip(xs, ys, faults, strict=False)):
        if max(abs(x), abs(y)) > LIMIT:
            return index, PAST_LIMIT
        if cause:
            return index, cause
    return len(ys), "a number has no partner"


def refusal_at(text: str, offset: int, cause: str) -> InputError:
    """The error for the number at this offset. The text starts with an added line end."""
    start = max(text.rfind("\n", 0, offset) + 1, offset - 20)
    line = text.count("\n", 0, offset)
    return refusal(f"line {line}: {cause}", text[start : text.find("\n", offset)])
