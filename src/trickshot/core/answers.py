"""The two answers."""

from trickshot.core.count import count_hits
from trickshot.core.formulas import columns, require_bounded, rows
from trickshot.core.model import Target, as_target
from trickshot.core.shot import Shot, shoot
from trickshot.core.timeline import busy_steps, early_steps, last_level_step


def part1(target: Target) -> int:
    """The greatest height of any hit."""
    return highest_hit(as_target(target)).height


def part2(target: Target) -> int:
    """The number of velocities that hit."""
    target = as_target(target)
    require_bounded(target)
    return count_hits(target)


def highest_hit(target: Target) -> Shot:
    """A hit of the greatest height. Only two shots can be it.

    A shot that hits on its way up is no higher than the top edge, and a direct shot reaches that.
    Of those that fall in from above, the later one lands, the higher it flew. If the latest has
    already hit on its way up, so have the others: they arrive sooner and rise out later.
    """
    require_bounded(target)
    direct = shoot((target.left, target.top), target)
    return max(direct, latest_shot(target), key=lambda shot: shot.height)


def latest_shot(target: Target) -> Shot:
    """The highest row and the slowest column that are inside the target on its last busy step."""
    step = next(busy_steps(target, [last_level_step(target)]), None)
    if step is None:  # No lob hits.
        step = next(busy_steps(target, early_steps(target)[::-1]))
    [vxs] = columns(target, [step])
    [vys] = rows(target, [step])
    slowest = min(vxs[0], vxs[-1], key=abs)
    return shoot((slowest, vys[-1]), target)
