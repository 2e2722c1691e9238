"""The map of velocities around the aim. Filling it in is the game."""

from trickshot.core.formulas import clamp
from trickshot.core.model import LIMIT, Velocity
from trickshot.core.search import bounds, reachable_vxs
from trickshot.game.state import Game
from trickshot.views.grid import Cell, Line
from trickshot.views.labels import column_labels
from trickshot.views.verdict import verdict_colour

STEP_COLOURS = "green", "cyan", "yellow", "blue", "magenta"
"""A hit is coloured by its step, so that the blocks stand out."""
LEGEND = "@ aim # hit + helped x miss"
LEGEND_IF_ROOM = " . untried"


class VelocityMap:
    """A window on the velocities, which stays still until the aim leaves it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.vxs = self.vys = range(0)
        # The window spends its room on speeds that could hit. An unbounded target has no top vy.
        if game.total is None:
            self.useful_vxs = reachable_vxs(game.target)
            self.useful_vys = range(game.target.bottom, LIMIT)
        else:
            self.useful_vxs, self.useful_vys = bounds(game.target)

    def draw(self, aim: Velocity, width: int, height: int) -> list[Line]:
        """A heading, a row for each vy, and the vx labels."""
        margin = 1 + max(len(str(aim.vy)), len("-10"))
        self.vys = follow(self.vys, aim.vy, height - 2, self.useful_vys)
        self.vxs = follow(self.vxs, aim.vx, max(width - margin, 1), self.useful_vxs)
        heading = "vy ".rjust(min(margin, 5)) + LEGEND
        if len(heading + LEGEND_IF_ROOM) <= width:
            heading += LEGEND_IF_ROOM
        rows = [self.row(vy, aim, margin) for vy in reversed(self.vys)]
        return [[("", heading)], *rows, [("", self.vx_labels(margin, width))]]

    def row(self, vy: int, aim: Velocity, margin: int) -> Line:
        label = f"{vy} " if (vy % 5 == 0 or vy == aim.vy) and len(str(vy)) < margin else ""
        return [("", label.rjust(margin)), *(self.cell(Velocity(vx, vy), aim) for vx in self.vxs)]

    def cell(self, velocity: Velocity, aim: Velocity) -> Cell:
        """The colour and mark of one velocity. The aim takes the colour of what it covers."""
        if velocity not in self.game.tried:
            colour = "" if velocity == aim else "brightblack"
            mark = "."
        elif step := self.game.tried[velocity]:
            colour = STEP_COLOURS[(step - 1) % len(STEP_COLOURS)]
            mark = "+" if velocity in self.game.helped else "#"
        else:
            colour = verdict_colour(hit=False)
            mark = "x"
        return colour, "@" if velocity == aim else mark

    def vx_labels(self, margin: int, width: int) -> str:
        longest = max(len(str(self.vxs[0])), len(str(self.vxs[-1])))
        every = 5 * (1 + (longest + 1) // 5)
        labelled = [vx for vx in self.vxs if vx % every == 0] or [self.vxs[len(self.vxs) // 2]]
        columns = {vx: margin - len("vx ") + vx - self.vxs.start for vx in labelled}
        return "vx " + column_labels(columns, width - len("vx "))


def follow(window: range, aim: int, size: int, useful: range) -> range:
    """A window of this size that holds the aim: the old one, that moved by one, or a new one."""
    if len(window) == size and window.start - 1 <= aim <= window.stop:
        start = clamp(window.start, aim - size + 1, aim)
    elif aim not in useful:
        start = aim - size // 2
    elif len(useful) <= size:
        start = useful.start - (size - len(useful)) // 2
    else:
        start = clamp(aim - size // 2, useful.start, useful.stop - size)
    return range(start, start + size)
