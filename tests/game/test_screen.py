import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from trickshot import Target
from trickshot.core.model import EXAMPLE
from trickshot.game.screen import Screen, application
from trickshot.game.state import Game
from trickshot.views.picture import rows_taken

from support import HUGE

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")


def played(keys):
    game = Game(EXAMPLE)
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys)
        application(game).run()
    return game


@pytest.mark.parametrize(
    ("keys", "aim", "fired", "found"),
    [
        ("7,2\rq", (7, 2), 1, 1),
        ("7,2\r\r\x03", (7, 2), 2, 1),
        (f"7,2{UP}{LEFT}\r{DOWN}{RIGHT}\rq", (7, 2), 2, 2),
        (f"{UP * 500}q", (3, 503), 0, 0),
        (f"]]{RIGHT}[{DOWN}[[{UP}q", (103, -6), 0, 0),
        ("-5,39\x7fq", (-5, 3), 0, 0),
        ("7\rq", (3, 3), 0, 0),
        ("\x1b[200~6, 9\n\x1b[201~\rq", (6, 9), 1, 1),
        ("h\rq", (6, 3), 1, 1),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_keys(keys, aim, fired, found):
    game = played(keys)
    assert (game.aim, game.fired, game.found) == (aim, fired, found)


def text(screen, width=80, height=24):
    return "".join(run for _, run in screen.render(width, height))


def test_the_scoreboard():
    screen = Screen(Game(EXAMPLE))
    for aim in "7,2", "1,1", "6,9", "6,9":
        screen.type(aim)
        screen.fire()
    for part in (
        "2 of 112 hits in 4 shots; best height 45, the best possible",
        "6,9 hit  6,9 hit  1,1 miss  7,2 hit",
        "Aim: 6,9    You already fired 6,9",
        "Hit on step 20",
        "q quit",
    ):
        assert part in text(screen)


@pytest.mark.parametrize("size", [(80, 24), (200, 60), (40, 16)])
@pytest.mark.parametrize("target", [EXAMPLE, HUGE])
def test_the_screen_is_filled_exactly(target, size):
    screen = Screen(Game(target))
    screen.type("40000,999999999999")
    screen.fire()
    assert rows_taken(text(screen, *size).split("\n"), size[0]) == size[1]


def test_the_news_tells_a_miss_from_a_hit_and_announces_the_last():
    screen, news = Screen(Game(Target(29, 29, -5, -5))), []
    for aim in "1,1", "29,-5", "15,-2":
        screen.type(aim)
        screen.fire()
        news.append((screen.news, "You found them all!" in text(screen)))
    assert news == [
        ("That one missed.", False),
        ("A new hit, and your highest!", False),
        ("A new hit!", True),
    ]
