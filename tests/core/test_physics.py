from itertools import product

import pytest
from hypothesis import given

from trickshot import Position, Probe, Target, Velocity, beyond, collides, launch, simulate, step
from trickshot.core.model import EXAMPLE

from support import positions, speeds, targets


@pytest.mark.parametrize(("vx", "slowed"), [(3, 2), (0, 0), (-3, -2)])
def test_a_step_moves_before_drag_and_gravity(vx, slowed):
    assert step(Probe(Position(1, 1), Velocity(vx, 2))) == ((1 + vx, 3), (slowed, 1))


def test_edges_collide_and_their_neighbours_do_not():
    near = product(range(-1, 5), range(3, 9))
    inside = {
        at for at in near if collides(Probe(Position(*at), Velocity(0, 0)), Target(1, 2, 5, 6))
    }
    assert inside == {(1, 5), (1, 6), (2, 5), (2, 6)}


@pytest.mark.parametrize(
    ("x", "y", "vx", "vy", "gone"),
    [
        (31, 0, 0, 0, True), (30, 0, 0, 0, False), (31, 0, -1, 0, False),
        (19, 0, 0, 0, True), (20, 0, 0, 0, False), (19, 0, 1, 0, False),
        (25, -11, 0, 0, True), (25, -10, 0, 0, False), (25, -11, 0, 1, False),
    ],
)  # fmt: skip
def test_beyond_needs_both_the_side_and_the_direction(x, y, vx, vy, gone):
    assert beyond(Probe(Position(x, y), Velocity(vx, vy)), EXAMPLE) is gone


@given(speeds(), targets(20))
def test_simulate_finds_the_first_hit_of_an_unending_flight(velocity, target):
    path = positions(velocity, 70)
    inside = [n for n, at in enumerate(path) if n and collides(Probe(at, velocity), target)]
    height = max(y for _, y in path[: inside[0] + 1]) if inside else None
    assert simulate(launch(velocity), target) == height
