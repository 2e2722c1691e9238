"""A flight as a table of step, position and velocity."""

from collections.abc import Iterable, Iterator

from trickshot.core.formulas import velocity_after
from trickshot.core.shot import Shot

HEADINGS = "step", "x", "y", "vx", "vy"
MOST_STEPS = 40
"""A short table has every step of a flight this long. That still fits on one screen or two."""
A_FEW = 4
"""How many steps a short table has at each point of a longer flight that matters."""


def step_table(shot: Shot) -> Iterator[str]:
    """A line for every step of the flight."""
    return table(shot, range(shot.steps + 1), shot.steps)


def short_step_table(shot: Shot) -> Iterator[str]:
    """The steps on which a faulty solver would differ: the start, the point of rest, and the end.

    A flight that comes to rest goes on for a few steps, since a fault in drag shows only then.
    """
    rest = abs(shot.velocity.vx)
    last = shot.steps
    if rest <= last:
        last = max(last, rest + A_FEW)
    if last <= MOST_STEPS:
        return table(shot, range(last + 1), last)
    steps = {*range(A_FEW + 1), *range(last - A_FEW, last + 1)}
    if rest <= last:
        steps.update(range(max(rest - A_FEW, 0), rest + A_FEW + 1))
    return table(shot, sorted(steps), last)


def table(shot: Shot, steps: Iterable[int], last: int) -> Iterator[str]:
    """The headings and these steps, which end at `last`, with dots where they skip."""
    vx, vy = shot.velocity
    end = shot.position(last)
    widths = [
        column_width(0, last),
        column_width(0, end.x),
        column_width(end.y, shot.height),
        column_width(0, vx),
        column_width(vy - last, vy),
    ]
    line = "  ".join(f"{{:>{width}}}" for width in widths) + "\n"
    yield line.format(*HEADINGS)
    expected = 0
    for step in steps:
        if step != expected:
            yield line.format(*["..."] * len(HEADINGS))
        yield line.format(step, *shot.position(step), *velocity_after(vx, vy, step))
        expected = step + 1


def column_width(one_end: int, other_end: int) -> int:
    """Room for any heading, and for any number between these two."""
    return max(len("step"), len(str(one_end)), len(str(other_end)))
