"""The plot. It needs matplotlib, but no display."""

from io import BytesIO

import numpy as np
from matplotlib import colormaps, style
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import ListedColormap, LogNorm
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator

from trickshot.core.answers import highest_hit, part2
from trickshot.core.model import Target, as_target
from trickshot.views.figure.arcs import HIGHEST, draw_arcs, fan
from trickshot.views.figure.chart import cell_size, draw_chart, hit_in_each_cell

VIRIDIS = ListedColormap(colormaps["viridis"](np.linspace(0, 0.9, 256)))  # Its top is too pale.


class NotebookFigure(Figure):
    """A figure that a notebook can show. A bare `Figure` shows only once pyplot has set one up."""

    def _repr_png_(self) -> bytes:
        return as_file(self, "png")


def as_file(page: Figure, file_format: str) -> bytes:
    file = BytesIO()
    page.savefig(file, format=file_format, dpi=130)
    return file.getvalue()


def render(target: Target, file_format: str) -> bytes:
    """The figure as a file of this format, the same whatever the user's matplotlib settings."""
    with style.context("default"):
        return as_file(figure(target), file_format)


def figure(target: Target) -> Figure:
    """Hitting arcs beside a map of all the hitting velocities."""
    target = as_target(target)
    highest = highest_hit(target)
    size = cell_size(target)
    cells = hit_in_each_cell(target, *size)
    last_step = max(2, highest.steps, *(shot.steps for shot in cells.values()))
    colours = ScalarMappable(LogNorm(1, last_step), VIRIDIS)

    page = NotebookFigure(figsize=(12, 5.8), layout="constrained")
    answers = f"part 1: greatest height {highest.height}      part 2: {part2(target)} velocities"
    page.suptitle(f"target area: {target}\n{answers}")
    arcs, chart = page.subplots(1, 2)
    label_axes(arcs, "Some hitting arcs", "x", "y")
    draw_arcs(arcs, fan(cells.values(), target), highest, colours)
    scale_note = "" if size == (1, 1) else f"\nin cells of {size[0]} by {size[1]}"
    label_axes(chart, f"All hitting velocities{scale_note}", "vx", "vy")
    draw_chart(chart, cells, size, colours)
    chart.plot(*highest.velocity, "*", color=HIGHEST, ms=12, mec="white", mew=0.6)
    steps = LogLocator(subs=(1, 2, 5) if last_step <= 1000 else (1,))
    page.colorbar(colours, ax=chart, label="step of the first hit", ticks=steps, format="%g")
    page.axes[-1].minorticks_off()
    return page


def label_axes(axes: Axes, title: str, x: str, y: str) -> None:
    axes.set(title=title, xlabel=x, ylabel=y)
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5], integer=True, min_n_ticks=1))
