from itertools import pairwise, product

import pytest
from hypothesis import given, settings

from trickshot import Target, Velocity, launch, shoot
from trickshot.core.model import EXAMPLE
from trickshot.views.step_table import short_step_table, step_table
from trickshot.views.verdict import verdict

from support import flight, positions, speeds, targets
from verdicts import assert_true_verdict


@settings(max_examples=500)
@given(speeds(), targets(25))
def test_every_stated_reason_is_true(velocity, target):
    assert_true_verdict(velocity, target)


def test_every_kind_of_reason_is_given():
    shots = product(product(range(-3, 19), range(-12, 12)), [EXAMPLE, Target(20, 30, 5, 10)])
    kinds = {assert_true_verdict(Velocity(*velocity), target) for velocity, target in shots}
    assert len(kinds) == 8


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


@pytest.mark.parametrize("table", [step_table, short_step_table])
def test_the_columns_stay_straight_when_vy_gains_a_digit_on_the_way_down(table):
    lines = list(table(shoot((6, 998), EXAMPLE)))
    assert lines[-1].split()[-1] == "-1000"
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
