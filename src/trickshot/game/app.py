"""The keys, the clock and the terminal. Only this module imports prompt_toolkit."""

import asyncio
import time
from collections.abc import Callable

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from trickshot.core.formulas import clamp
from trickshot.game.controls import Controls
from trickshot.game.screen import Screen
from trickshot.game.state import Game
from trickshot.views.grid import LARGEST_SIDE

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
FRAME = 1 / 40
STEP = 0.05
LONGEST_FLIGHT = 0.5
"""All in seconds."""


def application(game: Game) -> Application[None]:
    """The game, ready to run until the player quits."""
    controls = Controls(game)
    screen = Screen(controls)

    def render() -> StyleAndTextTuples:
        size = get_app().output.get_size()
        width = clamp(size.columns, 1, LARGEST_SIDE)
        height = clamp(size.rows, 1, LARGEST_SIDE)
        pieces: StyleAndTextTuples = []
        for line in screen.render(width, height):
            pieces += [(style(name), text) for name, text in line]
            pieces.append(("", "\n"))
        return pieces[:-1]

    window = Window(FormattedTextControl(render, show_cursor=False))
    return Application(Layout(window), key_bindings=key_bindings(controls), full_screen=True)


def style(name: str) -> str:
    return name if name in ("", "bold", "reverse") else f"ansi{name}"


def key_bindings(controls: Controls) -> KeyBindings:
    keys = KeyBindings()

    def bind(action: Callable[[KeyPressEvent], None], *names: str) -> None:
        def handle(event: KeyPressEvent) -> None:
            controls.fly(1)  # No key waits for a flight: it lands at once.
            action(event)

        for name in names:
            keys.add(name)(handle)

    def fire(event: KeyPressEvent) -> None:
        controls.fire()
        event.app.create_background_task(animate(controls))

    def type_key(event: KeyPressEvent) -> None:
        if len(event.data) == 1 and event.data.isprintable():
            controls.type((controls.typed + event.data).lstrip())

    bind(type_key, "<any>")
    bind(lambda event: controls.move(*ARROWS[event.key_sequence[0].key]), *ARROWS)
    bind(lambda event: controls.type(controls.typed + event.data.strip()), "<bracketed-paste>")
    bind(lambda _: controls.type(controls.typed[:-1]), "backspace")
    bind(lambda event: controls.scale_stride(event.data == "]"), "[", "]")
    bind(fire, "enter", "c-j")
    bind(lambda _: controls.hint(), "h", "H")
    bind(lambda _: controls.toggle_preview(), "p", "P")
    bind(lambda event: event.app.exit(), "q", "Q", "c-c", "c-d", "<sigint>")
    return keys


async def animate(controls: Controls) -> None:
    """Fly the shot just fired, by the clock, until it lands or a key has landed it."""
    shot = controls.shot
    if shot is None:
        return
    start = time.monotonic()
    duration = min(STEP * (shot.steps + 1), LONGEST_FLIGHT)
    while controls.shot is shot and controls.flown < 1:
        await asyncio.sleep(FRAME)
        if controls.shot is shot:
            controls.fly((time.monotonic() - start) / duration)
            get_app().invalidate()
