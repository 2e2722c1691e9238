import re
from itertools import pairwise, product

import pytest
from hypothesis import given, settings

from trickshot import Target, Velocity, launch, shoot, simulate
from trickshot.core.model import EXAMPLE
from trickshot.views.step_table import short_step_table, step_table
from trickshot.views.verdict import verdict

from support import flight, positions, speeds, targets

STEPS = 80


def stated_steps(text):
    runs = re.findall(r"(\d+)(?:-(\d+)|( on$))?", text)
    return [n for a, b, on in runs for n in range(int(a), (STEPS if on else int(b or a)) + 1)]


def assert_true(velocity, target):
    """Check each claim of the verdict against the literal flight, and name its kind."""
    text = verdict(shoot(velocity, target))
    numbers = tuple(map(int, re.findall(r"-?\d+", text)))
    xs, ys = zip(*positions(velocity, STEPS), strict=True)
    over = [n for n in range(1, STEPS + 1) if target.left <= xs[n] <= target.right]
    level = [n for n in range(1, STEPS + 1) if target.bottom <= ys[n] <= target.top]
    height, end = simulate(launch(velocity), target), len(flight(velocity, target))
    kind = re.search("Hit|range|passed|away|rest|jumped|never rose|in one step", text)[0]
    assert text.startswith("Miss: " if height is None else "Hit ")
    if kind == "Hit":
        assert numbers == (end, xs[end], ys[end], height)
    elif kind == "range":
        assert [*map(stated_steps, text.rstrip(".").split(", but "))] == [over, level]
    elif kind == "passed":
        assert (numbers, over[-1]) == ((xs[end - 1], ys[end - 1]), end - 1)
        assert ys[end - 1] > target.top if "above" in text else ys[end - 1] < target.bottom
        assert xs[end] > target.right if "right" in text else xs[end] < target.left
    elif kind == "away":
        assert ("left" in text) == (xs[1] < 0)
        assert xs[1] < 0 < target.left or target.right < 0 < xs[1]
    elif kind == "rest":
        assert numbers == (xs[-1], *target[:2])
        assert 0 <= xs[-1] < target.left or target.right < xs[-1] <= 0
        assert ("would" in text) == (xs[end] != xs[-1])
    elif kind == "never rose":
        assert numbers == (max(ys), target.bottom)
        assert max(ys) == max(ys[: end + 1]) < target.bottom
    else:
        path, inside, edges = (
            (xs, over, target[:2]) if kind == "jumped" else (ys, level, target[2:])
        )
        when = list(pairwise(path)).index(numbers[:2]) + 1
        assert (inside, numbers[2:]) == ([], edges)
        assert min(numbers[:2]) <= edges[1]
        assert max(numbers[:2]) >= edges[0]
        assert ("fell too soon, and would" in text) == (when > end)
    return kind


@settings(max_examples=500)
@given(speeds(), targets(25))
def test_every_stated_reason_is_true(velocity, target):
    assert_true(velocity, target)


def test_every_kind_of_reason_is_given():
    shots = product(product(range(-3, 19), range(-12, 12)), [EXAMPLE, Target(20, 30, 5, 10)])
    assert len({assert_true(Velocity(*velocity), target) for velocity, target in shots}) == 8


@pytest.mark.parametrize(
    ("velocity", "reason"),
    [
        ((17, -4), "it jumped from x=17 to x=33,"),
        ((17, -20), "it fell from y=0 to y=-20 in one step,"),
        ((7, 10), "it fell from y=0 to y=-11 in one step,"),
        ((9, 10), "it passed above the target at 30,34, and flew on to the right."),
        ((31, -11), "it jumped from x=0 to x=31,"),
        ((12, 0), "x was in the target's range on step 2, but y only on steps 4-5."),
        ((3, -10), "it fell too soon, and would have come to rest short at x=6;"),
    ],
)
def test_the_wording_of_a_miss(velocity, reason):
    assert verdict(shoot(velocity, EXAMPLE)).startswith(f"Miss: {reason}")


def test_a_jump_that_the_picture_does_not_reach_is_only_what_would_have_happened():
    assert verdict(shoot((12, -10), Target(40, 41, -10, -5))).startswith(
        "Miss: it fell too soon, and would have jumped from x=33 to x=42,"
    )


@given(speeds(), targets())
def test_the_table_is_the_flight_in_straight_columns(velocity, target):
    lines = list(step_table(shoot(velocity, target)))
    probes = [launch(velocity), *flight(velocity, target)]
    rows = [[n, *probe.position, *probe.velocity] for n, probe in enumerate(probes)]
    assert [list(map(int, line.split())) for line in lines[1:]] == rows
    assert len(set(map(len, lines))) == 1


@given(speeds(70), targets())
def test_a_short_table_has_both_ends_and_goes_on_past_the_point_of_rest(velocity, target):
    shot, rest = shoot(velocity, target), abs(velocity.vx)
    lines = list(short_step_table(shot))
    rows = [list(map(int, line.split())) for line in lines[1:] if "..." not in line]
    path = positions(velocity, rows[-1][0] + 1)
    for n, x, y, vx, vy in rows:
        assert (path[n], path[n + 1]) == ((x, y), (x + vx, y + vy))
    shown = [row[0] for row in rows]
    assert {0, 1, shot.steps} <= set(shown)
    assert (
        {rest, rest + 1, rest + 3} <= set(shown) if rest <= shot.steps else shown[-1] == shot.steps
    )
    assert len(lines) - len(rows) - 1 == sum(after > n + 1 for n, after in pairwise(shown))
    assert len(lines) <= 42
    assert len(set(map(len, lines))) == 1
