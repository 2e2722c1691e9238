from collections.abc import Sequence

from hypothesis import given, settings

from trickshot import launch, shoot, simulate
from trickshot.core.model import EXAMPLE

from support import flight, speeds, targets


@settings(max_examples=600)
@given(speeds(), targets(25))
def test_a_shot_ends_as_the_simulation_does(velocity, target):
    shot, probes = shoot(velocity, target), flight(velocity, target)
    assert (shot.steps, shot.end) == (len(probes), probes[-1].position)
    assert (shot.height if shot.hit else None) == simulate(launch(velocity), target)


def test_the_longest_flight_needs_no_loop():
    shot = shoot((6, 10**12), EXAMPLE)
    assert (shot.hit, shot.steps, shot.end) == (False, 2 * 10**12 + 2, (21, -(10**12) - 1))


def test_a_shot_shows_what_became_of_it():
    assert repr(shoot((7, 2), EXAMPLE)) == (
        "Shot(velocity=Velocity(vx=7, vy=2), hit=True, steps=7, end=Position(x=28, y=-7), height=3)"
    )


def test_a_shot_does_not_pass_for_a_tuple():
    assert not isinstance(shoot((7, 2), EXAMPLE), Sequence)
