"""The left panel: the target, a fan of hitting arcs, and the highest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import ceil, log10

import numpy as np
from matplotlib import patches
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable

from trickshot.core.model import Target
from trickshot.core.shot import Shot

ARCS = 14
HIGHEST = "#d55e00"  # The vermilion of Okabe and Ito's palette for colour-blind readers.


def fan(hits: Iterable[Shot]) -> Iterator[Shot]:
    """A few of the hits, from the slowest to the quickest."""
    by_steps: dict[int, list[Shot]] = defaultdict(list)
    for shot in hits:
        by_steps[shot.steps].append(shot)
    chosen = sorted(by_steps)[:: ceil(len(by_steps) / ARCS)]
    for turn, steps in enumerate(reversed(chosen)):
        share = (turn * 0.618 + 0.5) % 1  # Golden-ratio steps spread the arcs across the target.
        yield by_steps[steps][int(len(by_steps[steps]) * share)]


def draw_arcs(axes: Axes, shots: Iterable[Shot], highest: Shot, colours: ScalarMappable) -> None:
    draw_target(axes, highest.target)
    for shot in shots:
        colour = colours.to_rgba(np.array([shot.steps]))[0]
        axes.plot(*arc(shot), color=colour, lw=1.1, marker="o", ms=3.5, markevery=[-1])
    label = "highest: vx={}, vy={}".format(*highest.velocity)
    axes.plot(*arc(highest), color=HIGHEST, lw=2, marker="o", ms=4, markevery=[-1], label=label)
    axes.plot(0, 0, "ks", label="launcher")
    axes.margins(0.06, 0.1)
    mark_height(axes, highest)
    compress_sky(axes, highest)
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.11), ncols=3, frameon=False)


def draw_target(axes: Axes, target: Target) -> None:
    left, right, bottom, top = target
    corner, width, height = (left - 0.5, bottom - 0.5), right - left + 1, top - bottom + 1
    axes.add_patch(patches.Rectangle(corner, width, height, fc="0.85", ec="black", label="target"))
    if 100 * width < max(-left, right) and 100 * height < max(-bottom, top):
        axes.plot(left, top, "s", ms=12, mfc="0.85", mec="black", zorder=1)  # Or it would not show.


def arc(shot: Shot) -> tuple[list[float], list[float]]:
    """The xs and ys of a flight. A long one is sampled, closely at each end, where it turns."""
    last = shot.steps
    ends = np.geomspace(1, last, 150).astype(np.int64).tolist()
    even = np.linspace(0, last, 200).astype(np.int64).tolist()
    steps = sorted({last, *even, *ends, *(last - step for step in ends)})
    positions = [shot.position(step) for step in steps]
    return [float(x) for x, _ in positions], [float(y) for _, y in positions]


def mark_height(axes: Axes, shot: Shot) -> None:
    x, y = map(float, shot.position(min(max(shot.velocity.vy, 0), shot.steps)))
    axes.plot(x, y, "*", color=HIGHEST, ms=12)
    start, stop = axes.get_xlim()
    side = ("left", "center", "right")[int(3 * (x - start) / (stop - start))]
    text = f"height {shot.height:,}"
    axes.annotate(text, (x, y), (0, 8), textcoords="offset points", ha=side, fontweight="bold")


def compress_sky(axes: Axes, highest: Shot) -> None:
    """Make y logarithmic above the target's own scale, if the target would be a sliver."""
    _, _, bottom, top = highest.target
    depth = max(-bottom, top, 1)
    if highest.height <= 8 * depth:
        return
    linear = 1.1 * depth + 0.5
    decades = log10(highest.height / depth)
    axes.set_yscale("symlog", linthresh=linear, linscale=decades * 0.7)
    axes.axhline(linear, color="0.6", lw=0.7, ls="--", zorder=0)
    axes.set_ylabel("y (logarithmic above the dashed line)")
    stride = 1 + int(decades / 4)
    powers = range(round(log10(linear)) + stride, int(log10(highest.height)) + 1, stride)
    ticks = [*sorted({min(bottom, 0), 0, depth}), *(10.0**power for power in powers)]
    axes.set_yticks(ticks, [f"{tick:.6g}" for tick in ticks])
    axes.minorticks_off()
    axes.set_ylim(min(bottom - 0.5, 0) - depth / 10, highest.height * 10 ** (decades / 5))
