"""The full-screen game. Only this module imports prompt_toolkit."""

from collections.abc import Callable

from prompt_toolkit.application import Application, get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from trickshot.core.model import LIMIT, InputError
from trickshot.core.parsing import parse_velocity
from trickshot.core.shot import shoot
from trickshot.game.score import repeat_note, score
from trickshot.game.state import Game
from trickshot.views.colour import coloured
from trickshot.views.picture import rows_taken, shot_lines

KEYS = "arrows aim | [ ] stride {} | type 7,2 | Enter fire | h hint | q quit"
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
LONGEST_TYPED = 2 * len(str(-LIMIT)) + 2


class Screen:
    """A game, with what is being typed and the news of the last key."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.typed = ""
        self.stride = 1
        self.news = "Find every velocity that hits, and the highest."

    def move(self, dx: int, dy: int) -> None:
        self.typed = self.news = ""
        self.game.move(dx * self.stride, dy * self.stride)

    def type(self, typed: str) -> None:
        """Change the typed text. The aim follows it whenever it is a velocity."""
        self.typed, self.news = typed[:LONGEST_TYPED], ""
        self.aim_as_typed()

    def aim_as_typed(self) -> str:
        """Aim at the typed velocity, or say why not."""
        try:
            self.game.aim = parse_velocity(self.typed)
        except InputError as error:
            return str(error)
        return ""

    def fire(self) -> None:
        game = self.game
        self.news = self.typed and self.aim_as_typed()
        self.typed = ""
        if self.news:
            return
        best, shot = game.best, game.fire()
        if game.repeated:
            self.news = repeat_note(game)
        elif shot.hit:
            self.news = "A new hit, and your highest!" if game.best != best else "A new hit!"
        else:
            self.news = "That one missed."

    def hint(self) -> None:
        self.typed = ""
        self.game.hint()
        done = self.game.found == self.game.total
        self.news = "No hit is left to find." if done else "This one hits. Press Enter."

    def scale_stride(self, up: bool) -> None:
        self.stride = min(self.stride * 10, LIMIT) if up else max(self.stride // 10, 1)

    def render(self, width: int, height: int) -> StyleAndTextTuples:
        """The whole screen: the picture stands on the verdict, so that neither jumps about."""
        game = self.game
        recent = (f"  {shot.velocity} {'hit' if shot.hit else 'miss'}" for shot in game.recent)
        aim = f"{self.typed}_" if self.typed else game.aim
        head = [f"Target {game.target}", score(game), "Recent:"]
        for shot in recent:
            head[-1] += shot if len(head[-1] + shot) <= width else ""
        foot = [f"Aim: {aim}    {self.news}", KEYS.format(self.stride)]
        room = height - rows_taken(head + foot, width)
        body = shot_lines(shoot(game.aim, game.target), width, room)
        while len(body) > 1 and rows_taken(body, width) > room:
            del body[0]  # On a tiny terminal the words matter most.
        body[:0] = [""] * (room - rows_taken(body, width))

        lines = [[("", head[0])], [("bold", head[1])], [("", head[2])]]
        lines += [[(ink and f"ansi{ink}", run) for ink, run in coloured(line)] for line in body]
        lines += [[("bold", foot[0])]]
        fragments = (fragment for line in lines for fragment in (*line, ("", "\n")))
        return [*fragments, ("reverse", foot[1])]


def key_bindings(screen: Screen) -> KeyBindings:
    keys = KeyBindings()

    def bind(action: Callable[[KeyPressEvent], None], *names: str) -> None:
        for name in names:
            keys.add(name)(action)

    bind(lambda event: screen.move(*ARROWS[event.key_sequence[0].key]), *ARROWS)
    bind(lambda event: screen.type(screen.typed + event.data), *"0123456789,+- ")
    bind(lambda event: screen.type(event.data.strip()), "<bracketed-paste>")
    bind(lambda _: screen.type(screen.typed[:-1]), "backspace")
    bind(lambda event: screen.scale_stride(event.data == "]"), "[", "]")
    bind(lambda _: screen.fire(), "enter", "c-j")
    bind(lambda _: screen.hint(), "h", "H")
    bind(lambda event: event.app.exit(), "q", "Q", "c-c", "c-d", "<sigint>")
    return keys


def application(game: Game) -> Application[None]:
    """The game, ready to run until the player quits."""
    screen = Screen(game)

    def render() -> StyleAndTextTuples:
        size = get_app().output.get_size()
        return screen.render(size.columns, size.rows)

    window = Window(FormattedTextControl(render, show_cursor=False), wrap_lines=True)
    return Application(Layout(window), key_bindings=key_bindings(screen), full_screen=True)
