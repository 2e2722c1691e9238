import pytest

from trickshot import Target, Velocity
from trickshot.core.model import EXAMPLE, LIMIT
from trickshot.game import hints
from trickshot.game.state import Game

from support import HUGE


def test_misses_and_repeats_do_not_score():
    game, repeats = Game(EXAMPLE), []
    for aim in (6, 3), (17, -4), (6, 3), (7, 2):
        game.aim = Velocity(*aim)
        game.fire()
        repeats.append(game.repeated)
    assert (game.fired, game.found, game.total, game.best, game.highest) == (4, 2, 112, 6, 45)
    assert repeats == [False, False, True, False]


@pytest.mark.parametrize("kept", [2, 300])
def test_hints_find_every_hit_and_then_leave_the_aim(kept, monkeypatch):
    monkeypatch.setattr(hints, "KEPT", kept)
    game = Game(EXAMPLE)
    for _ in range(112):
        game.hint()
        last = game.fire()
    game.hint()
    assert (game.found, game.best, game.aim) == (112, 45, last.velocity)


@pytest.mark.parametrize("target", [Target(0, 0, 0, 0), Target(-30, -20, -5, 5), HUGE])
def test_hints_never_run_out_on_an_unbounded_or_huge_target(target):
    game = Game(target)
    for _ in range(40):
        game.hint()
        game.fire()
    assert game.found == 40
    assert (game.total is None) == (target != HUGE)


def test_the_aim_stops_at_the_limit():
    game = Game(EXAMPLE)
    game.move(2 * LIMIT, -2 * LIMIT)
    assert game.aim == (LIMIT, -LIMIT)
