"""The real game, played through its key bindings and read off its rendered screen."""

import asyncio
import io

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from trickshot.core.model import EXAMPLE
from trickshot.game.app import application
from trickshot.game.state import Game

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
IDLE = "\x1bOP"
"""F1 does nothing but, like any key, land a probe in flight."""
PATIENCE = 10
"""How many seconds to wait for the game before the test fails."""


class Player:
    def __init__(self, app, keyboard, size):
        self.app, self.keyboard, self.size = app, keyboard, size
        self.drawn = asyncio.Event()
        app.after_render += lambda _: self.drawn.set()

    async def press(self, keys):
        self.keyboard.send_text(keys)
        return await self.next_screen()

    async def next_screen(self):
        self.drawn.clear()
        await asyncio.wait_for(self.drawn.wait(), PATIENCE)
        return Picture(self.app.renderer.last_rendered_screen.data_buffer, *self.size)


class Picture(str):
    """The screen's text, which can also tell its panels and its colours."""

    def __new__(cls, cells, width, height):
        rows = ["".join(cells[y][x].char for x in range(width)) for y in range(height)]
        picture = super().__new__(cls, "\n".join(row.rstrip() for row in rows))
        picture.cells, picture.rows = cells, rows
        split = width - width * 7 // 16 if width >= 56 else width
        picture.left = [row[:split] for row in rows[1:-1]]
        picture.map = [row[split:] for row in rows[1:-1]]
        picture.words = " ".join(" ".join(picture.left).split())
        return picture

    def colour_of(self, text):
        y = next(y for y, row in enumerate(self.rows) if text in row)
        return self.cells[y][self.rows[y].index(text)].style.split()[-1]


def session(script, target=EXAMPLE, size=(80, 24)):
    """The result of `await script(player, first screen)`."""
    output = Vt100_Output(io.StringIO(), lambda: Size(*size[::-1]), enable_cpr=False)

    async def run():
        player = Player(app := application(Game(target)), keyboard, size)
        # The game's own handler would show an exception, and then wait for Enter for ever.
        running = asyncio.create_task(app.run_async(set_exception_handler=False))
        try:
            return await script(player, await player.next_screen())
        finally:
            keyboard.send_text("q")
            await asyncio.wait_for(running, PATIENCE)

    with create_pipe_input() as keyboard, create_app_session(keyboard, output):
        return asyncio.run(run())


def screens(*presses, **options):
    """The first screen, and the one after each run of keys, with any flight landed."""

    async def script(player, first):
        return [first] + [await player.press(keys + IDLE) for keys in presses]

    return session(script, **options)


def frames(keys, until, **options):
    """Every screen that is drawn after the keys, up to the first with this text."""

    async def script(player, _):
        drawn = [await player.press(keys)]
        while until not in drawn[-1]:
            drawn.append(await player.next_screen())
        return drawn

    return session(script, **options)


def after(keys, **options):
    return screens(keys, **options)[-1]
