"""The time from a key's bytes to the redrawn screen, in the real game at 80 by 24."""

import asyncio
import io
import time

from measure import Timing
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from trickshot.core.parsing import parse_velocity
from trickshot.game.screen import application
from trickshot.game.state import Game

DOWN, HINT = "\x1b[B", "h"


def key_press(target, aim):
    """The slower of an arrow and a hint, from this aim."""
    output = Vt100_Output(io.StringIO(), lambda: Size(24, 80), enable_cpr=False)
    with create_pipe_input() as keyboard, create_app_session(keyboard, output):
        return Timing(asyncio.run(press_keys(Game(target), parse_velocity(str(aim)), keyboard)))


async def press_keys(game, aim, keyboard):
    app, drawn = application(game), asyncio.Event()
    app.after_render += lambda _: drawn.set()
    running = asyncio.create_task(app.run_async())
    await drawn.wait()

    async def press(key):
        game.aim = aim
        drawn.clear()
        start = time.perf_counter()
        keyboard.send_text(key)
        await drawn.wait()
        seconds = time.perf_counter() - start
        assert key == HINT or game.aim.vy == max(aim.vy - 1, -(10**12))
        return seconds

    slowest = max([min([await press(key) for _ in range(15)]) for key in (DOWN, HINT)])
    keyboard.send_text("q")
    await running
    return slowest
