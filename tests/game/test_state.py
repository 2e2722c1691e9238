from trickshot import Target, shoot
from trickshot.core.model import EXAMPLE
from trickshot.game.score import score
from trickshot.game.state import Game


def test_misses_and_repeats_do_not_score():
    game = Game(EXAMPLE)
    new = [game.record(shoot(aim, EXAMPLE)) for aim in ((6, 3), (17, -4), (6, 3), (7, 2))]
    assert new == [True, True, False, True]
    assert score(game) == "Score: 2 of 112 hits in 4 shots; best height 6."


def test_only_unaided_hits_earn_the_praise():
    target = Target(29, 29, -5, -5)
    for helped, line in (
        (False, "2 of 2 hits in 2 shots; best height 0, the best possible. You found them all!"),
        (True, "1 of 2 hits (+1 helped) in 2 shots; best height 0, the best possible."),
    ):
        game = Game(target)
        game.record(shoot((29, -5), target))
        game.record(shoot((15, -2), target), helped)
        assert score(game) == f"Score: {line}"
