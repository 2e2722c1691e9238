"""A shot in words: where it hit, or why it missed."""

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
    """What ended the flight, which is what its picture shows."""
    if shot.over and shot.level:
        level = " and ".join(map(steps, shot.level))
        return f"x was in the target's range {steps(shot.over)}, but y only {level}"
    vx, vy = shot.velocity
    if not shot.over and (shot.level or step_beyond_x(vx, shot.over) == shot.steps):
        return why_never_over(shot)
    if step_beyond_y(vy, shot.target.bottom) == shot.steps:
        return why_never_level(shot)
    return how_it_passed(shot)


def why_never_over(shot: Shot) -> str:
    vx = shot.velocity.vx
    left, right, _, _ = shot.target
    if (vx < 0 < left) or (right < 0 < vx):
        return f"it flew {direction(vx)}, away from the target at x={left}..{right}"
    when = step_beyond_x(vx, shot.over)
    before, after = shot.position(when - 1).x, shot.position(when).x
    seen = when <= shot.steps
    if vx == 0 or shot.over.start == FOREVER:
        verb = "came" if seen else "fell too soon, and would have come"
        return f"it {verb} to rest short at x={after}; the target is at x={left}..{right}"
    verb = "jumped" if seen else "fell too soon, and would have jumped"
    return f"it {verb} from x={before} to x={after}, past the target at x={left}..{right}"


def why_never_level(shot: Shot) -> str:
    _, _, bottom, top = shot.target
    peak = triangle(max(shot.velocity.vy, 0))
    if peak < bottom:
        return f"it never rose high enough: its peak is y={peak}, the target's bottom y={bottom}"
    before, after = shot.position(shot.steps - 1).y, shot.end.y
    return f"it fell from y={before} to y={after} in one step, past the target at y={bottom}..{top}"


def how_it_passed(shot: Shot) -> str:
    last = shot.position(shot.over[-1])
    side = "above" if last.y > shot.target.top else "below"
    return (
        f"it passed {side} the target at {last}, and flew on to the {direction(shot.velocity.vx)}"
    )


def direction(vx: int) -> str:
    return "left" if vx < 0 else "right"


def steps(run: range) -> str:
    if run.stop == FOREVER:
        return f"from step {run.start} on"
    return f"on step {run.start}" if len(run) == 1 else f"on steps {run.start}-{run[-1]}"
