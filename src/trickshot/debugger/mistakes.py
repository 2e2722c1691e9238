"""The table of what solvers get wrong. It serves both `check` and `why`.

A *bound* narrows the search, and has a number as its setting. A *slip* is any other mistake, and
has a wrong solver for each way in which people write it. `odds` says how common each is.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter, neg
from typing import NamedTuple

from trickshot.core.formulas import triangle
from trickshot.debugger import wrong_parts as wrong
from trickshot.debugger.solvers import Sighting, Solver, landing

LIST = 0
"""Where a mistake can show, beside parts 1 and 2."""


class Bound(NamedTuple):
    name: str
    odds: int
    field: str
    """What it limits: a field of `Sighting`."""
    sign: int
    """1 for a highest value, and -1 for a lowest."""
    advice: str
    needed: str

    def reaches(self, sightings: Iterable[Sighting]) -> Iterator[int]:
        """How far the bound must reach to let each sighting in. Further is always greater."""
        values = map(attrgetter(self.field), sightings)
        return values if self.sign > 0 else map(neg, values)


class Slip(NamedTuple):
    name: str
    odds: int
    advice: str
    variants: Callable[[Solver], Iterable[Solver]]
    """The wrong solvers, made from a sound one, the commonest first."""
    shows_in: tuple[int, ...] = (LIST, 1, 2)


EDGES = (
    "left right bottom top", "right top", "right bottom", "right", "top", "bottom", "left",
    "left right", "bottom top", "left bottom", "left top",
    "left right top", "left right bottom", "right bottom top", "left bottom top",
)  # fmt: skip
FORCES = "drag and gravity", "gravity", "drag"

MISTAKES: tuple[Bound | Slip, ...] = (
    Bound("lowest-vy", 10, "vy", -1, "your search seems to start at vy={}", "as steep as vy={}"),
    Bound("highest-vy", 9, "vy", 1, "your search seems to stop at vy={}", "as high as vy={}"),
    Bound("highest-vx", 6, "vx", 1, "your search seems to stop at vx={}", "up to vx={}"),
    Bound("step-cap", 6, "step", 1, "your flights seem to end on step {}", "as long as {} steps"),
    Bound("lowest-vx", 4, "vx", -1, "your search seems to start at vx={}", "down to vx={}"),
    Slip(
        "no-direct-shots",
        9,
        "you seem to miss the shots that hit on step 1. Let vx and vy reach the target's far "
        "edges, and test for a hit after every step",
        lambda sound: [
            sound.only(lambda s: not sound.target.holds(s.vx, s.vy)),
            sound.only(lambda s: s.step > 1),
        ],
    ),
    Slip(
        "open-edges",
        8,
        "you seem to leave out edges of the target ({}). Look for < in place of <=, or a "
        "half-open range",
        lambda sound: [*(wrong.without_edges(sound, e) for e in EDGES), wrong.until_right(sound)],
    ),
    Slip(
        "gives-up-at-rest",
        8,
        "your flights seem to end when vx reaches 0, but a probe at rest over the target is "
        "still falling",
        lambda sound: [
            sound.only(lambda s: s.step <= abs(s.vx)),
            sound.only(lambda s: s.step < abs(s.vx)),
            sound.only(lambda s: s.step <= abs(s.vx) + 1),
        ],
    ),
    Slip(
        "gives-up-at-top",
        7,
        "your flights seem to end once under the target's top edge, but only its bottom edge "
        "rules a hit out",
        lambda sound: [
            wrong.falling_from(sound, sound.target.top),
            wrong.falling_from(sound, sound.target.top + 1),
            sound.only(lambda s: s.step <= s.vy or s.y == sound.target.top),
        ],
    ),
    Slip(
        "stops-at-first-gap",
        7,
        "your vy loop seems to stop at the first miss after a hit, but one shot can jump the "
        "target and the next one hit it",
        lambda sound: [
            wrong.until_a_gap(sound, inner_loop, direction)
            for inner_loop in (True, False)
            for direction in (1, -1)
        ],
    ),
    Slip(
        "drag-past-zero",
        7,
        "your vx seems to go on falling below 0, but drag moves it toward 0, where it stays",
        lambda sound: [
            endless := wrong.with_endless_drag(sound),
            wrong.stopping_past_the_target(endless),
        ],
    ),
    Slip(
        "update-first",
        7,
        "you seem to apply {} before the probe moves, but it moves first",
        lambda sound: [
            *(wide := [wrong.updating_first(sound, forces) for forces in FORCES]),
            *map(wrong.within_true_bounds, wide),
        ],
    ),
    Slip(
        "lost-minus",
        7,
        "you seem to read the target without its minus signs. Print it, and look for \\d+ in "
        "place of -?\\d+",
        lambda sound: [wrong.without_minus_signs(sound), sound._replace(sightings=[])],
    ),
    Slip(
        "zero-height",
        7,
        "you seem to take a height of 0 for a miss. Look for a test such as `if height:`",
        lambda sound: [
            sound.only(lambda s: s.height > 0),
            sound.only(lambda s: s.vy != 0),  # Measured from step 1, the others' are negative.
        ],
    ),
    Slip(
        "counts-every-step",
        8,
        "you seem to count a shot on every step that it spends inside. End the flight at its hit",
        lambda sound: [sound._replace(counts=list)],
        (LIST, 2),
    ),
    Slip(
        "counts-places",
        7,
        "you seem to count the points where shots land. Keep the velocities that they start with",
        lambda sound: [
            wrong.one_a_landing(sound, reverse=False)._replace(prints=landing),
            wrong.one_a_landing(sound, reverse=False),
            wrong.one_a_landing(sound, reverse=True),
            sound._replace(prints=landing),
        ],
        (LIST, 2),
    ),
    Slip(
        "swapped",
        8,
        "you seem to print vy before vx",
        lambda sound: [sound._replace(prints=lambda s: (s.vy, s.vx))],
        (LIST,),
    ),
    Slip(
        "vy-for-height",
        9,
        "you seem to give the best shot's vy, and not the height that it reaches",
        lambda sound: [sound.giving(max(s.vy for s in sound.sightings))],
        (1,),
    ),
    Slip(
        "height-of-a-miss",
        7,
        "that is the peak of {}, which never hits. Keep a height only once its shot has hit",
        wrong.peaks_of_misses,
        (1,),
    ),
    Slip(
        "formula",
        8,
        "that is n*(n+1)/2 with {}, a formula that does not hold for this target",
        lambda sound: [
            sound.giving(triangle(n), f"n={n}")
            for edge in (sound.target.bottom, sound.target.top)
            for n in (edge, abs(edge))
        ],
        (1,),
    ),
)

BOUNDS = [mistake for mistake in MISTAKES if isinstance(mistake, Bound)]
SLIPS = [mistake for mistake in MISTAKES if isinstance(mistake, Slip)]
