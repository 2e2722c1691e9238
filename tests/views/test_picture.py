import re
from bisect import bisect_right
from itertools import takewhile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from trickshot import Target, Velocity, shoot
from trickshot.core.model import EXAMPLE, Box
from trickshot.views.close_up import close_up, nearest_step
from trickshot.views.grid import cuts, path
from trickshot.views.labels import column_labels
from trickshot.views.picture import shot_lines as coloured_lines

from support import CASES, flight, speeds, targets


def uncoloured(lines):
    return ["".join(text for _, text in line) for line in lines]


def shot_lines(shot, width, height):
    return uncoloured(coloured_lines(shot, width, height))


def is_picture(line):
    return not re.search("[a-z]", line)


def literal_picture(velocity, target):
    left, right, bottom, top = target
    marks = {(x, y): "T" for x in range(left, right + 1) for y in range(bottom, top + 1)}
    marks |= {probe.position: "#" for probe in flight(velocity, target)} | {(0, 0): "S"}
    xs, ys = (range(min(values), max(values) + 1) for values in zip(*marks, strict=True))
    return ["".join(marks.get((x, y), ".") for x in xs) for y in reversed(ys)]


@given(speeds(), targets(25))
def test_a_picture_that_just_fits_is_literal_and_one_that_does_not_is_scaled(velocity, target):
    shot, expected = shoot(velocity, target), literal_picture(velocity, target)
    assert shot_lines(shot, 200, len(expected) + 1)[:-1] == expected
    assert shot_lines(shot, len(expected[0]), 999)[:-1] == expected
    assert any("Scaled" in line for line in shot_lines(shot, 200, len(expected)))


@settings(max_examples=300)
@given(
    speeds() | speeds(10**12),
    targets(30) | targets(10**12),
    st.integers(60, 200),
    st.integers(16, 60),
)
@example(Velocity(0, 10**12), Target(0, 0, -4, -4), 80, 23)
@example(Velocity(0, 1), Target(0, 0, 10**9, 10**9), 80, 23)
@example(Velocity(0, 10**6), Target(0, 0, -(10**6) - 1, -(10**6)), 80, 23)
def test_any_shot_fits_and_shows_the_launcher_the_target_and_the_end(
    velocity, target, width, height
):
    shot = shoot(velocity, target)
    lines = shot_lines(shot, width, height)
    assert sum(max(1, -(-len(line) // width)) for line in lines) <= height
    marks = "".join(takewhile(is_picture, lines))
    assert marks.count("S") == 1
    assert "#" in marks or shot.end == (0, 0)
    area = (target.right - target.left + 1) * (target.top - target.bottom + 1)
    assert "T" in marks or area <= 2


@given(speeds(60), targets(300), st.integers(8, 30))
def test_a_scaled_path_marks_the_cells_of_the_literal_one(velocity, target, cells):
    shot, literal = shoot(velocity, target), [probe.position for probe in flight(velocity, target)]
    xs = cuts(-400, 400, cells, target.left, target.right, 0)
    ys = cuts(-400, 400, cells, target.bottom, target.top, 0)

    def marked(positions):
        return {(bisect_right(xs, x), bisect_right(ys, y)) for x, y in positions}

    assert marked(path(shot, xs, ys)) == marked(literal)
    assert {target.left, target.right + 1} <= set(xs)  # So no cell is only partly target.


def distance(position, target):
    x, y = position
    return max(target.left - x, x - target.right, 0), max(target.bottom - y, y - target.top, 0)


@settings(max_examples=1000)
@given(speeds(40), targets(200))
def test_the_nearest_step_is_the_first_of_the_least_distance(velocity, target):
    distances = [sum(distance(probe.position, target)) for probe in flight(velocity, target)]
    assert nearest_step(shoot(velocity, target)) == 1 + distances.index(min(distances))


@settings(max_examples=300)
@given(speeds(30), targets(60))
def test_the_close_up_is_literal_and_only_for_a_miss_that_it_can_show(velocity, target):
    target = target._replace(right=100)
    shot = shoot(velocity, target)
    lines = shot_lines(shot, 80, 40)
    close = [line for line in lines[len([*takewhile(is_picture, lines)]) :] if is_picture(line)]
    dx, dy = distance(shot.position(nearest_step(shot)), target)
    if shot.hit:
        assert close == []
    elif dx < 61 and dy < 12:
        whole = literal_picture(velocity, target)
        assert any(
            [row[x : x + len(close[0])] for row in whole[y : y + len(close)]] == close
            for y, row in enumerate(whole)
            for x in (match.start() for match in re.finditer(f"(?={re.escape(close[0])})", row))
        )
        assert re.search("[#S]", "".join(close))
        assert re.search("[TS]", "".join(close))
    elif dx >= 61 or dy >= 13:
        assert close == []


@pytest.mark.parametrize(
    ("velocity", "corner_to_corner"),
    [
        pytest.param((33, -3), ["...#", "....", "T..."], id="3 right and 2 above"),
        pytest.param((0, -11), ["." * 20 + "T", "#" + "." * 20], id="20 left and 1 below"),
    ],
)
def test_there_is_no_close_up_unless_it_holds_both_probe_and_target(velocity, corner_to_corner):
    def window(width, height):
        return uncoloured(close_up(shoot(velocity, EXAMPLE), Box(0, 40, -20, 0), width, height))

    width, height = len(corner_to_corner[0]), len(corner_to_corner)
    assert window(width, height)[1:] == corner_to_corner
    assert window(width, height - 1) == []
    assert window(width - 1, height) == []


def test_without_a_close_up_the_flight_gets_its_rows_and_its_labels():
    lines = shot_lines(shoot((30, 5), Target(150, 190, -130, -80)), 80, 23)
    *rows, xs, _, _ = lines
    assert len(lines) == 23
    labels = {row.split()[0]: y for y, row in enumerate(rows) if row[:4].strip()}
    level = [y for y, row in enumerate(rows) if "T" in row]
    assert labels == {"15": 0, "0": 2, "-80": level[0], "-130": level[-1]}
    centres = {label[0]: label.start() + len(label[0]) // 2 for label in re.finditer(r"\d+", xs)}
    assert centres == {
        "0": rows[2].index("S"),
        "150": rows[-1].index("T"),
        "190": rows[-1].rindex("T"),
    }


def test_edges_in_one_cell_share_a_label():
    lines = shot_lines(shoot((6, 90), EXAMPLE._replace(right=9000)), 80, 14)
    assert [line.split()[0] for line in lines if "T" in line] == ["-10..-5"]
    assert ["0", "20", "9000"] in [line.split() for line in lines]


def test_a_near_miss_is_seen_to_miss():
    lines = shot_lines(shoot((6, 10), EXAMPLE), 80, 23)
    assert "Close-up, unscaled: step 22 is at 21,-11, 1 below the target." in lines
    assert lines[-3:-1] == ["." * 20 + "T" * 11, "." * 21 + "#" + "." * 9]


def test_the_scale_note_gives_the_width_and_then_the_height():
    lines = shot_lines(shoot((7000, -50), Target(7000, 7999, -99, -50)), 80, 13)
    wide, high = re.search(r"about (\d+) wide and (\S+) high", "\n".join(lines)).groups()
    assert 100 <= int(wide) <= 120
    assert 10 <= float(high) <= 13


@pytest.mark.parametrize(
    ("velocity", "where"),
    [
        ((31, -6), "step 1 is at 31,-6, 1 right of"),
        ((5, 2), "step 5 is at 15,0, 5 left of and 5 above"),
        ((33, -2), "step 1 is at 33,-2, 3 right of and 3 above"),
    ],
)
def test_the_caption_says_where_the_probe_came_nearest(velocity, where):
    lines = shot_lines(shoot(velocity, EXAMPLE), 30, 60)
    assert f"Close-up, unscaled: {where} the target." in lines


def test_labels_that_do_not_fit_are_left_out_whole():
    assert [column_labels({0: 0, 1500: 5}, width) for width in (6, 5)] == ["0 1500", ""]


@pytest.mark.parametrize(
    ("name", "velocity", "target", "size"),
    [
        ("shoot-near-miss", (18, 130), Target(150, 190, -130, -80), (80, 23)),
        ("shoot-leftward", (-40, -40), Target(-190, -150, -130, -80), (50, 23)),
        ("shoot-low-terminal", (18, 129), Target(150, 190, -130, -80), (80, 16)),
    ],
)
def test_a_scaled_picture_is_as_captured(name, velocity, target, size):
    captured = (CASES / "screens" / f"{name}.txt").read_text()
    assert shot_lines(shoot(velocity, target), *size) == captured.splitlines()


@pytest.mark.parametrize(("width", "height"), [(80, 14), (20, 19)])
def test_a_small_terminal_keeps_its_rows_for_the_flight(width, height):
    lines = shot_lines(shoot((18, 130), Target(150, 190, -130, -80)), width, height)
    assert not [line for line in lines if line.startswith("Close-up")]


def test_marks_and_verdicts_have_their_colours_and_words_have_none():
    for velocity, verdict_colour in ((6, 9), "green"), ((6, 10), "red"):
        *picture, [(colour, _)] = coloured_lines(shoot(velocity, EXAMPLE), 80, 23)
        coloured = {cell for line in picture for cell in line if cell[0]}
        assert coloured == {("magenta", "S"), ("cyan", "T"), ("yellow", "#")}
        assert colour == verdict_colour


def test_the_worked_case_of_cuts():
    assert cuts(0, 99, 6, 60, 69) == [0, 25, 50, 60, 70, 75, 100]
