from itertools import product

from trickshot import launch, step
from trickshot.core.formulas import (
    FOREVER,
    least_vxs,
    least_vys,
    steps_level,
    steps_over,
    velocity_after,
    x_after,
    y_after,
)

from support import positions


def test_positions_are_those_of_the_steps():
    for speed in range(-12, 13):
        assert [(x_after(speed, n), y_after(speed, n)) for n in range(31)] == positions(
            (speed, speed), 30
        )


def test_velocities_are_those_of_the_steps():
    for vx in range(-5, 6):
        probe = launch((vx, 3))
        for steps in range(9):
            assert velocity_after(vx, 3, steps) == probe.velocity
            probe = step(probe)


def test_least_speeds_reach_and_one_less_does_not():
    for at, steps in product(
        [*range(-40, 41), 10**12, -(10**12)], [*range(1, 13), 1414214, FOREVER]
    ):
        [vx], [vy] = least_vxs(at, [steps]), least_vys(at, [steps])
        assert x_after(vx - 1, steps) < at <= x_after(vx, steps)
        assert y_after(vy - 1, steps) < at <= y_after(vy, steps)


def test_runs_are_the_steps_in_range():
    for speed, low, size in product(range(-8, 9), range(-22, 23), (0, 1, 7)):
        path = list(enumerate(positions((speed, speed), 30)))[1:]
        over = steps_over(speed, low, low + size)
        level = [n for run in steps_level(speed, low, low + size) for n in run]
        assert [n for n, _ in path if n in over] == [
            n for n, (x, _) in path if low <= x <= low + size
        ]
        assert level == [n for n, (_, y) in path if low <= y <= low + size]
