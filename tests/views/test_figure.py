from itertools import combinations

import numpy as np
import pytest
from hypothesis import given

from trickshot import Target, part1, plot, search
from trickshot.core.model import EXAMPLE
from trickshot.views.figure import render
from trickshot.views.figure.chart import hit_in_each_cell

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
    assert plot(Target(150, 190, -130, -80)).get_suptitle().split("\n") == [
        "target area: x=150..190, y=-130..-80",
        "part 1: greatest height 8385      part 2: 3539 velocities",
    ]


def test_short_arcs_mark_each_step_and_none_is_hidden_by_a_higher_one():
    lines = [
        line for line in plot(Target(150, 190, -130, -80)).axes[0].lines if line.get_marker() == "o"
    ]
    dotted = {len(line.get_xdata()) <= 31: line.get_markevery() for line in lines}
    assert dotted == {True: slice(1, None), False: slice(-1, None)}
    assert lines[0].get_label() == "highest: vx=17, vy=129"
    for lower, upper in combinations(lines, 2):  # In the order of drawing.
        if lower.get_xdata()[1] == upper.get_xdata()[1]:
            assert lower.get_linewidth() > upper.get_linewidth()


def test_the_map_is_coloured_by_step_with_a_star_on_the_highest():
    chart = plot(EXAMPLE).axes[1]
    image = chart.images[0].get_array()
    direct, second, last = (
        image[vy + 10, vx - 6, :3].sum() for vx, vy in ((25, -7), (13, -3), (6, 9))
    )
    assert direct < second < last
    assert chart.lines[0].get_xydata().tolist() == [[6, 9]]
