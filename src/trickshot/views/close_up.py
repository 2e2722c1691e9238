"""The unscaled part of a miss, where it comes nearest the target."""

from trickshot.core.formulas import clamp, steps_above
from trickshot.core.model import Box, Position
from trickshot.core.shot import Shot
from trickshot.views.grid import Line, draw_unscaled


def close_up(shot: Shot, box: Box, width: int, height: int) -> list[Line]:
    """A caption, and a window in the box on both probe and target; or nothing, if none has both."""
    step = nearest_step(shot)
    position = shot.position(step)
    dx, dy = displacement(position, shot.target)
    if abs(dx) >= width or abs(dy) >= height:
        return []
    xs = frame(position.x, dx, width, box.left, box.right)
    ys = frame(position.y, dy, height, box.bottom, box.top)
    sides = []
    if dx:
        sides.append(f"{-dx} left of" if dx < 0 else f"{dx} right of")
    if dy:
        sides.append(f"{-dy} below" if dy < 0 else f"{dy} above")
    caption = f"Close-up, unscaled: step {step} is at {position}, {' and '.join(sides)} the target."
    return [[("", caption)], *draw_unscaled(shot, Box(*xs, *ys))]


def nearest_step(shot: Shot) -> int:
    """The first step with the least |dx| + |dy| to the target.

    That distance can turn only where the probe crosses the line of an edge, where one of its
    speeds runs out, or where it gains on one axis just what it loses on the other.
    """
    vx, vy = shot.velocity
    target = shot.target
    crossings = shot.over, steps_above(vy, target.bottom), steps_above(vy, target.top + 1)
    turns = [1, shot.steps, abs(vx), vy, (abs(vx) + vy) // 2]
    turns += [step for run in crossings for step in (run.start, run.stop)]
    beside = {step for turn in turns for step in (turn - 1, turn, turn + 1)}
    flown = [step for step in sorted(beside) if 1 <= step <= shot.steps]

    def distance(step: int) -> int:
        dx, dy = displacement(shot.position(step), target)
        return abs(dx) + abs(dy)

    return min(flown, key=distance)


def displacement(position: Position, box: Box) -> tuple[int, int]:
    """How far the position is right of and above the nearest point of the box."""
    x, y = position
    return x - clamp(x, box.left, box.right), y - clamp(y, box.bottom, box.top)


def frame(at: int, gap: int, cells: int, first: int, last: int) -> tuple[int, int]:
    """The ends of a window in first..last that is centred between `at` and `at - gap`."""
    start = at - max(gap, 0) - (cells - 1 - abs(gap)) // 2
    start = max(min(start, last - cells + 1), first)
    return start, min(start + cells - 1, last)
