import re
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from matplotlib.cm import ScalarMappable
from matplotlib.figure import Figure

from trickshot import Target, part1, plot, search, shoot
from trickshot.core.model import EXAMPLE
from trickshot.views.figure import render
from trickshot.views.figure.chart import cell_size, draw_chart, hit_in_each_cell

from support import HUGE, bounded_targets, flight


@given(bounded_targets(25))
def test_the_map_has_each_hit_with_its_step(target):
    steps = {cell: shot.steps for cell, shot in hit_in_each_cell(target, 1, 1).items()}
    assert steps == {hit: len(flight(hit, target)) for hit in search(target)}


@given(bounded_targets(25))
def test_a_coarse_cell_has_one_of_its_hits_if_it_has_any(target):
    cells = hit_in_each_cell(target, 3, 4)
    assert set(cells) == {(vx // 3, vy // 4) for vx, vy in search(target)}
    for cell, shot in cells.items():
        assert (shot.hit, shot.velocity.vx // 3, shot.velocity.vy // 4) == (True, *cell)


@pytest.mark.parametrize(
    "target",
    [
        Target(150, 190, -130, -80),
        Target(2, 2, -2, -2),
        Target(0, 0, 3, 70),
        Target(-27, -22, 0, 0),
        Target(999993, 999995, -(10**6), -999998),
    ],
    ids=str,
)
def test_the_figure_is_labelled(target):
    arcs, chart, bar = plot(target).axes
    assert [text.get_text() for text in arcs.texts] == [f"height {part1(target)}"]
    assert (arcs.get_xlabel(), chart.get_xlabel(), chart.get_ylabel()) == ("x", "vx", "vy")
    assert bar.get_ylabel() == "step of the first hit"
    low, high = arcs.transAxes.inverted().transform(
        arcs.transData.transform([(0, target.bottom), (0, part1(target))])
    )[:, 1]
    assert 0 < low <= high < 1


@pytest.mark.parametrize(
    ("file_format", "magic"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")]
)
def test_a_huge_target_makes_a_small_file(file_format, magic):
    data = render(HUGE, file_format)
    assert data.startswith(magic)
    assert len(data) < 2e6


def test_a_notebook_can_show_the_figure_without_pyplot():
    assert plot(Target(20, 30, -10, -5))._repr_png_().startswith(b"\x89PNG")


def test_the_figure_has_its_target_its_arcs_and_its_map():
    arcs, chart, _ = plot(EXAMPLE).axes
    assert [tuple(patch.get_bbox().extents) for patch in arcs.patches] == [
        (19.5, -10.5, 30.5, -4.5)
    ]
    drawn = [line.get_xydata().tolist() for line in arcs.lines if len(line.get_xdata()) > 1]
    for points in drawn:
        velocity = [int(speed) for speed in points[1]]  # Step 1 lands on the velocity.
        assert points[1:] == [list(probe.position) for probe in flight(velocity, EXAMPLE)]
        assert EXAMPLE.holds(*points[-1])
    assert len(drawn) > 8
    assert max(y for points in drawn for _, y in points) == 45
    [image] = chart.images
    left, _, bottom, _ = image.get_extent()
    painted = np.argwhere(image.get_array()[..., 3] > 0)
    assert {(x + left + 0.5, y + bottom + 0.5) for y, x in painted} == set(search(EXAMPLE))


def test_the_title_has_both_answers():
    title = plot(Target(150, 190, -130, -80)).get_suptitle()
    assert re.search(r"(?s)x=150..190, y=-130..-80.*part 1\D*8385.*part 2\D*3539", title)


def test_the_map_is_coloured_by_step_with_a_star_on_the_highest():
    chart = plot(EXAMPLE).axes[1]
    image = chart.images[0].get_array()
    direct, second, last = (
        image[vy + 10, vx - 6, :3].sum() for vx, vy in ((25, -7), (13, -3), (6, 9))
    )
    assert direct < second < last
    assert chart.lines[0].get_xydata().tolist() == [[6, 9]]


def test_the_titles_say_when_velocities_share_a_cell():
    assert "cells" not in plot(EXAMPLE).axes[1].get_title()
    assert "in cells of" in plot(Target(500, 800, -200, -100)).axes[1].get_title()


def test_a_towering_arc_gets_a_logarithmic_sky_that_says_so():
    low, high = (plot(target).axes[0] for target in (EXAMPLE, Target(150, 190, -3000, -800)))
    assert (low.get_yscale(), low.get_ylabel()) == ("linear", "y")
    assert high.get_yscale() == "symlog"
    assert "logarithmic" in high.get_ylabel()


@pytest.mark.parametrize("target", [Target(2, 2, -2, -2), EXAMPLE, HUGE], ids=str)
def test_the_colour_bar_is_labelled_in_whole_steps(target):
    bar = plot(target).axes[2]
    first, last = bar.get_ylim()
    shown = [tick for tick in bar.get_yticks() if first <= tick <= last]
    assert len(shown) >= 2
    assert all(tick.is_integer() for tick in shown)


@pytest.mark.parametrize(
    ("target", "marked"),
    [
        (Target(9990, 9992, -9000, -8998), True),
        (Target(-9992, -9990, 8998, 9000), True),
        (Target(9990, 9992, -9000, -10), False),
        (Target(10, 9992, -9000, -8998), False),
    ],
)
def test_a_target_too_small_to_see_gets_a_marker(target, marked):
    squares = [line for line in plot(target).axes[0].lines if line.get_marker() == "s"]
    places = [line.get_xydata().tolist() for line in squares]
    assert places == [[[target.left, target.top]]] * marked + [[[0, 0]]]


def test_hits_too_sparse_to_see_get_markers():
    target = Target(99_993, 99_995, -100_000, -99_998)
    [markers] = plot(target).axes[1].collections
    assert all(shoot(map(int, hit), target).hit for hit in markers.get_offsets())
    assert not plot(EXAMPLE).axes[1].collections


def test_the_legend_names_the_marks_and_the_map_shows_every_hit():
    arcs, chart, _ = plot(EXAMPLE).axes
    names = [text.get_text() for text in arcs.get_legend().get_texts()]
    assert names == ["target", "highest: vx=6, vy=9", "launcher"]
    (left, right), (bottom, top) = chart.get_xlim(), chart.get_ylim()
    assert (left < 5.5, right > 30.5, bottom < -10.5, top > 9.5) == (True,) * 4


def test_the_map_is_in_place_where_numpys_default_integer_has_32_bits(monkeypatch):
    def array(values, dtype=np.int32):
        return np.array(values, dtype)

    narrow_numpy = SimpleNamespace(**vars(np) | {"array": array})
    monkeypatch.setattr("trickshot.views.figure.chart.np", narrow_numpy)
    target = Target(2 * 10**9, 3 * 10**9, -(10**9), -(10**8))
    size = cell_size(target)
    cells = hit_in_each_cell(target, *size)
    axes = Figure().subplots()
    draw_chart(axes, cells, array(size), ScalarMappable())
    _, right, _, _ = axes.images[0].get_extent()
    assert target.right < right < target.right + size[0]
