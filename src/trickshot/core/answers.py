"""The two answers."""

from trickshot.core.formulas import require_bounded, triangle
from trickshot.core.model import Target, Velocity, as_target
from trickshot.core.rectangles import rectangles, rightward


def highest_hit(target: Target) -> tuple[int, Velocity]:
    """The greatest height of any hit, and a velocity that reaches it."""
    require_bounded(target)
    # Firing straight at the top edge always hits, and no hit made while rising is higher.
    # Past the peak, the height depends on vy alone.
    best_vx, best_vy = 0, 0
    for vx, _, _, high, step, lag in rectangles(rightward(target)):
        if lag or best_vy < high - 1 <= step:
            best_vx, best_vy = vx, high - 1
            if lag:  # The first lob is the highest, and any lob outflies every other hit.
                break
    if triangle(best_vy) <= max(target.top, 0):
        return max(target.top, 0), Velocity(target.left, target.top)
    return triangle(best_vy), Velocity(-best_vx if target.right < 0 else best_vx, best_vy)


def part1(target: Target) -> int:
    """The greatest height of any hit."""
    return highest_hit(as_target(target))[0]


def part2(target: Target) -> int:
    """The number of velocities that hit."""
    target = as_target(target)
    require_bounded(target)
    hits = 0
    for near, far, low, high, _, _ in rectangles(rightward(target)):
        hits += (far - near) * (high - low)
    return hits
