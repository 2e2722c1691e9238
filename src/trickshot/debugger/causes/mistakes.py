"""The mistakes that people make: how common each is, and what to tell them."""

from collections.abc import Iterable
from dataclasses import dataclass

# The commonest first, going by about 80 published bugs.
ADVICE = {
    "stops-at-first-gap": "you seem to stop at the first miss after a hit, in your loop over {}. "
    "One shot can jump the target and the next one hit it",
    "highest-vx": "your search seems to stop {}",
    "lowest-vy": "your search seems to start {}",
    "highest-vy": "your search seems to stop {}",
    "step-cap": "your flights seem to end {}. A search that stops short of the high shots can "
    "look the same",
    "gives-up-at-top": "your flights seem to end once under the target's top edge, but only its "
    "bottom edge rules a hit out",
    "counts-every-step": "you seem to record a shot on every step that it spends inside. End the "
    "flight at its hit",
    "formula": "that is n*(n+1)/2 with {}",
    "never-rests": "your drag seems to take vx from 0 to 1 or -1, so the probe creeps right or "
    "left. Look for an `else` that also runs when vx is 0, and leave vx alone then",
    "gives-up-at-rest": "your flights seem to end when vx reaches 0, but y goes on changing",
    "zero-height": "you seem to take a height of 0 for a miss. Look for a test like `if height:`",
    "no-direct-shots": "you seem to miss the shots that hit on step 1. Let vx and vy reach the "
    "target's far edges, and test for a hit after every step",
    "lowest-vx": "your search seems to start {}",
    "open-edges": "you seem to leave out edges of the target ({}). Look for < in place of <=, or a "
    "half-open range",
    "lost-minus": "you seem to read the target without its minus signs. Print it, and look for "
    "\\d+ in place of -?\\d+",
    "wrong-target": "you seem to aim at another target, {}. Print the one that your program "
    "uses, and look for the example or a mistyped edge",
    "drag-past-zero": "you seem to take 1 from vx on every step, but drag moves it toward 0, where "
    "it stays",
    "counts-places": "you seem to record the points where shots land. Keep the velocities that "
    "they start with",
    "current-velocity": "you seem to print the velocity that a shot has when it hits. Keep the one "
    "that it started with, and print that",
    "swapped": "you seem to print vy before vx",
    "vy-for-height": "you seem to give the best shot's vy, and not the height that it reaches",
    "height-of-a-miss": "that is the peak of {}, which never hits. Keep a height only once its "
    "shot has hit",
    "update-first": "you seem to apply {} before the probe moves, but it moves first",
}
MOST_CAUSES = 3
"""How many causes a report shows."""
RANKS = {name: rank for rank, name in enumerate(ADVICE)}
ROUND = 50
"""People's bounds are mostly a multiple of this, or one less."""
ODD_BOUND_RANK = RANKS["lowest-vx"]
"""At any other number a bound is as rare as a wrong lowest vx, which is mostly just one off."""
ROUND_RANGE_OF_VY, ONE_ROUND_NUMBER, OTHERS = range(3)
"""The groups of causes, the commonest first."""


@dataclass(frozen=True)
class Mistake:
    name: str
    setting: int | str
    """A bound's last speed or step, or which variant of a slip, or "" if there is no choice."""
    advice: str


@dataclass(frozen=True)
class Cause:
    """Mistakes that together give exactly someone's list or number."""

    mistakes: tuple[Mistake, ...]

    @property
    def name(self) -> str:
        return " + ".join(mistake.name for mistake in self.mistakes)


def mistake(name: str, setting: int | str = "", remark: str = "") -> Mistake:
    return Mistake(name, setting, ADVICE[name].format(setting) + remark)


def commonest_first(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """The first cause of each name, in order."""
    distinct: dict[str, Cause] = {}
    for cause in sorted(causes, key=rarity):
        distinct.setdefault(cause.name, cause)
    return tuple(distinct.values())


def rarity(cause: Cause) -> tuple[int, int]:
    """Its group, and then the sum of its mistakes' ranks.

    Several bounds at one round number are a single choice, so they lead. The commonest of all is
    both ends of vy, as in -100..100.
    """
    bounds = {m.name: m.setting for m in cause.mistakes if isinstance(m.setting, int)}
    ranks = sum(map(rank, cause.mistakes))
    if not are_one_round_number(list(bounds.values())):
        return OTHERS, ranks
    if "lowest-vy" in bounds and "highest-vy" in bounds:
        return ROUND_RANGE_OF_VY, ranks
    return ONE_ROUND_NUMBER, ranks


def are_one_round_number(settings: list[int]) -> bool:
    """Whether there are several, and one round number other than 0 is behind them all."""
    if len(settings) < 2:
        return False
    first, *others = map(round_size, settings)
    return first not in (None, 0) and all(size == first for size in others)


def round_size(setting: int) -> int | None:
    """The round number behind a bound, if any: 100 for -100 and for 99."""
    for size in abs(setting), abs(setting) + 1:
        if size % ROUND == 0:
            return size
    return None


def rank(mistake: Mistake) -> int:
    """How rare it is."""
    if isinstance(mistake.setting, str):
        return RANKS[mistake.name]
    # One short of the right edge is as common as any round number.
    if round_size(mistake.setting) is not None or mistake.name == "highest-vx":
        return RANKS[mistake.name]
    return ODD_BOUND_RANK
