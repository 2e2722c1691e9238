import re
from bisect import bisect_right
from itertools import takewhile

from hypothesis import example, given, settings
from hypothesis import strategies as st

from trickshot import Target, Velocity, shoot
from trickshot.core.model import EXAMPLE
from trickshot.views.picture import cuts, path, rows_taken, shot_lines

from support import flight, speeds, targets


def is_picture(line):
    return not line.strip(".ST#")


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
    assert rows_taken(lines, width) <= height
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


@given(speeds(30), targets(60))
def test_the_close_up_is_a_part_of_the_literal_picture(velocity, target):
    lines = shot_lines(shoot(velocity, target._replace(right=100)), 80, 23)
    close = [line for line in lines[len([*takewhile(is_picture, lines)]) :] if is_picture(line)]
    whole = literal_picture(velocity, target._replace(right=100))
    starts = (
        (y, m.start())
        for y, row in enumerate(whole)
        for m in re.finditer(f"(?={re.escape(close[0])})", row)
    )
    assert any(
        [row[x : x + len(close[0])] for row in whole[y : y + len(close)]] == close
        for y, x in starts
    )
    assert re.search("[#S]", "".join(close))


def test_a_near_miss_is_seen_to_miss():
    lines = shot_lines(shoot((6, 10), EXAMPLE), 80, 23)
    assert "Close-up, unscaled: step 22 is at 21,-11, 1 below the target." in lines
    assert lines[-3:-1] == ["." * 20 + "T" * 11, "." * 21 + "#" + "." * 9]


def test_the_scale_note_gives_the_width_and_then_the_height():
    lines = shot_lines(shoot((7000, -50), Target(7000, 7999, -99, -50)), 80, 12)
    wide, high = re.search(r"about (\d+) wide and (\S+) high", "\n".join(lines)).groups()
    assert 100 <= int(wide) <= 120
    assert 10 <= float(high) <= 13
