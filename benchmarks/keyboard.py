"""The time from a key's bytes to the redrawn screen, in the real game at 80 by 24."""

import asyncio
import io
import time

from measure import Timing
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from trickshot.game.app import application
from trickshot.game.state import Game

UP, DOWN = "\x1b[A", "\x1b[B"


def key_press(target, aim):
    """The slowest kind of key, from this aim."""
    output = Vt100_Output(io.StringIO(), lambda: Size(24, 80), enable_cpr=False)
    with create_pipe_input() as keyboard, create_app_session(keyboard, output):
        return Timing(asyncio.run(press_keys(Game(target), aim, keyboard)))


async def press_keys(game, aim, keyboard):
    app, drawn = application(game), asyncio.Event()
    app.after_render += lambda _: drawn.set()
    running = asyncio.create_task(app.run_async())
    await drawn.wait()

    async def press(keys):
        drawn.clear()
        start = time.process_time()
        keyboard.send_text(keys)
        await drawn.wait()
        return time.process_time() - start

    times = []
    # An arrow, a hint, a shot, and then an arrow with the preview on, which draws whole flights.
    for before, key in (f"{aim}{DOWN}", UP), ("", "h"), ("h", "\r"), (f"p{aim}{DOWN}", UP):
        await press(before or "[")
        times.append(min([await press(key) for _ in range(5)]))
    keyboard.send_text("q")
    await running
    assert game.found >= 1
    return max(times)
