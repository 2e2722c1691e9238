import pytest
from hypothesis import given, settings

from trickshot import InputError, launch, shoot, simulate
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


def test_a_velocity_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit"):
        shoot((0, -(10**12) - 1), EXAMPLE)
