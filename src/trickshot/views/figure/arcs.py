"""The left panel: the target, a fan of hitting arcs, and the highest."""

from bisect import bisect_left
from collections.abc import Iterable
from math import log10

import numpy as np
from matplotlib import patches
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D

from trickshot.core.formulas import clamp, columns, rows
from trickshot.core.model import Target
from trickshot.core.shot import Shot, shoot

ARCS = 16
DOTTED_STEPS = 30
HIGHEST = "#d55e00"  # The vermilion of Okabe and Ito's palette for colour-blind readers.


def fan(hits: Iterable[Shot], target: Target) -> list[Shot]:
    """A few hits on the steps of these, the slowest first, spread by ratio as the colours are."""
    known = sorted({shot.steps for shot in hits})
    wanted = np.geomspace(known[0], known[-1], ARCS, endpoint=False).round().tolist()
    steps = sorted({known[bisect_left(known, step)] for step in wanted}, reverse=True)
    shots = []
    rectangles = zip(columns(target, steps), rows(target, steps), strict=True)
    for turn, (vxs, vys) in enumerate(rectangles):
        share = (turn * 0.618 + 0.5) % 1  # Golden-ratio steps spread the arcs across the target.
        shots.append(shoot((vxs[int(len(vxs) * share)], vys[len(vys) // 2]), target))
    return shots


def draw_arcs(axes: Axes, shots: list[Shot], highest: Shot, colours: ScalarMappable) -> None:
    draw_target(axes, highest.target)
    # Lobs in one column all fall down the same line. So the highest is a pale band under the
    # others, and each of those is thinner than the ones under it.
    label = "highest: vx={}, vy={}".format(*highest.velocity)
    draw_arc(axes, highest, to_rgba(HIGHEST, 0.45), 6).set(label=label, mfc=HIGHEST, mec=HIGHEST)
    for turn, shot in enumerate(shots):
        on_top = sum(later.velocity.vx == shot.velocity.vx for later in shots[turn + 1 :])
        colour = tuple(colours.to_rgba(np.array([shot.steps]))[0])
        draw_arc(axes, shot, colour, 1.1 + 0.4 * min(on_top, 3))
    axes.plot(0, 0, "ks", label="launcher")
    axes.margins(0.06, 0.1)
    mark_height(axes, highest)
    compress_sky(axes, highest)
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.11), ncols=3, frameon=False)


def draw_arc(axes: Axes, shot: Shot, colour: tuple[float, ...], width: float) -> Line2D:
    """One flight, with a dot on every step if it has few, to show it jump, and else on its last."""
    dots = slice(1 if shot.steps <= DOTTED_STEPS else -1, None)
    [line] = axes.plot(
        *arc(shot), color=colour, lw=width, marker="o", ms=min(width + 2.5, 5), markevery=dots
    )
    return line


def draw_target(axes: Axes, target: Target) -> None:
    left, right, bottom, top = target
    corner = left - 0.5, bottom - 0.5
    width, height = right - left + 1, top - bottom + 1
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
    x, y = map(float, shot.position(clamp(shot.velocity.vy, 0, shot.steps)))
    axes.plot(x, y, "*", color=HIGHEST, ms=12)
    start, stop = axes.get_xlim()
    third = int(3 * (x - start) / (stop - start))
    side = ("left", "center", "right")[third]  # So that the text stays inside the panel.
    text = f"height {shot.height}"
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
