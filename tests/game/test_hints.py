import pytest

from trickshot import Target, Velocity, search, shoot
from trickshot.core.model import EXAMPLE
from trickshot.game import hints
from trickshot.game.hints import Hints

from support import HUGE


def follow(target, times):
    found, aim, adviser = [], Velocity(0, 0), Hints(target)
    for _ in range(times):
        found.append(aim := adviser.near(aim, found))
    return found


@pytest.mark.parametrize("kept", [2, 300])
def test_hints_find_every_hit(kept, monkeypatch):
    monkeypatch.setattr(hints, "KEPT", kept)
    assert sorted(follow(EXAMPLE, 112)) == sorted(search(EXAMPLE))


@pytest.mark.parametrize("target", [Target(0, 0, 0, 0), Target(-30, -20, -5, 5), HUGE])
def test_hints_never_run_out_on_an_unbounded_or_huge_target(target):
    assert sum(shoot(aim, target).hit for aim in set(follow(target, 40))) == 40


@pytest.mark.parametrize(("aim", "hint"), [((25, -2), (25, -5)), ((6, 14), (6, 9))])
def test_a_hint_is_near_the_aim(aim, hint):
    assert Hints(EXAMPLE).near(Velocity(*aim), set()) == hint
