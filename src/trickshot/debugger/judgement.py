"""Whether a number is the answer, and if it is not, its causes."""

from dataclasses import dataclass
from typing import Literal, SupportsIndex

from trickshot.core.answers import part1, part2
from trickshot.core.model import InputError, Target, as_int, as_target
from trickshot.debugger.causes.mistakes import MOST_CAUSES, Cause
from trickshot.debugger.causes.of_a_list import is_too_big
from trickshot.debugger.causes.of_a_number import Answers, number_causes

Verdict = Literal["right", "too low", "too high"]


@dataclass(frozen=True)
class Judgement:
    """What can be said about an answer without giving the right one away."""

    part: int
    number: int
    verdict: Verdict
    other: int | None
    other_verdict: Verdict | None
    answers_other_part: bool
    causes: tuple[Cause, ...]
    """Sought if either answer is wrong."""
    too_big: bool
    """Whether the target is too big to look for causes."""


def why(
    part: int, number: SupportsIndex, target: Target, other: SupportsIndex | None = None
) -> Judgement:
    """Whether the number answers part 1 or 2, and if not, which mistakes give it.

    `other` is the same program's answer to the other part. A cause must then give both.
    """
    part, number, target = as_int(part), as_int(number), as_target(target)
    other = None if other is None else as_int(other)
    if part == 1:
        given = Answers(number, other)
        right, other_right = part1(target), part2(target)
    elif part == 2:
        given = Answers(other, number)
        right, other_right = part2(target), part1(target)
    else:
        raise InputError("the part must be 1 or 2")
    is_wrong = number != right or other not in (None, other_right)
    too_big = is_wrong and is_too_big(target)
    causes: tuple[Cause, ...] = ()
    if is_wrong and not too_big:
        causes = number_causes(given, target)[:MOST_CAUSES]
    return Judgement(
        part=part,
        number=number,
        verdict=judge(number, right),
        other=other,
        other_verdict=None if other is None else judge(other, other_right),
        answers_other_part=number != right and number == other_right,
        causes=causes,
        too_big=too_big,
    )


def judge(number: int, answer: int) -> Verdict:
    if number == answer:
        return "right"
    return "too low" if number < answer else "too high"
