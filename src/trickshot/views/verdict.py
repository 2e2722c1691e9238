"""A shot in words: where it hit, or why it missed."""

from collections.abc import Iterator

from trickshot.core.formulas import FOREVER, triangle
from trickshot.core.shot import Shot, step_beyond_x, step_beyond_y


def verdict(shot: Shot) -> str:
    """One line that starts with Hit or Miss."""
    if shot.hit:
        return f"Hit on step {shot.steps} at {shot.end}, with height {shot.height}."
    return f"Miss: {why_missed(shot)}."


def verdict_colour(hit: bool) -> str:
    return "green" if hit else "red"


def why_missed(shot: Shot) -> str:
    if shot.over and shot.level:
        level = " and ".join(map(steps, shot.level))
        return f"x was in the target's range {steps(shot.over)}, but y only {level}"
    # When both axes miss, blame the one that ends the flight, since the picture shows that one.
    if shot.level or (not shot.over and step_beyond_x(shot.velocity.vx, shot.over) == shot.steps):
        return why_never_over(shot)
    return why_never_level(shot)


def why_never_over(shot: Shot) -> str:
    vx, (left, right, _, _) = shot.velocity.vx, shot.target
    if (vx < 0 < left) or (right < 0 < vx):
        return f"it flew {'left' if vx < 0 else 'right'}, away from the target at x={left}..{right}"
    when = step_beyond_x(vx, shot.over)
    before, after = shot.position(when - 1).x, shot.position(when).x
    seen = when <= shot.steps
    if vx == 0 or shot.over.start == FOREVER:
        verb = "came" if seen else "fell too soon, and would have come"
        return f"it {verb} to rest short at x={after}; the target is at x={left}..{right}"
    verb = "jumped" if seen else "fell too soon, and would have jumped"
    return f"it {verb} from x={before} to x={after}, past the target at x={left}..{right}"


def why_never_level(shot: Shot) -> str:
    vy, (_, _, bottom, top) = shot.velocity.vy, shot.target
    peak = triangle(max(vy, 0))
    if peak < bottom:
        return f"it never rose high enough: its peak is y={peak}, the target's bottom y={bottom}"
    when = step_beyond_y(vy, bottom)
    before, after = shot.position(when - 1).y, shot.position(when).y
    verb = "fell" if when <= shot.steps else "would have fallen"
    return (
        f"it {verb} from y={before} to y={after} in one step, past the target at y={bottom}..{top}"
    )


def steps(run: range) -> str:
    if run.stop == FOREVER:
        return f"from step {run.start} on"
    return f"on step {run.start}" if len(run) == 1 else f"on steps {run.start}-{run[-1]}"


def step_table(shot: Shot, most: int = FOREVER) -> Iterator[str]:
    """The lines of a table of step, position and velocity: just its ends, past `most` steps."""
    vx, vy = shot.velocity
    widest = shot.steps, shot.end.x, max(shot.height, -10 * shot.end.y), vx, -abs(vy) - shot.steps
    row = "  ".join(f"{{:>{max(4, len(str(value)))}}}" for value in widest) + "\n"

    def line(step: int) -> str:
        (x, y), (next_x, next_y) = shot.position(step), shot.position(step + 1)
        return row.format(step, x, y, next_x - x, next_y - y)

    yield row.format("step", "x", "y", "vx", "vy")
    flight = range(shot.steps + 1)
    if shot.steps <= most:
        yield from map(line, flight)
    else:
        yield from (*map(line, flight[:10]), row.format(*["..."] * 5), *map(line, flight[-10:]))
