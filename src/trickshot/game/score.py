"""The score in words, for both fronts of the game."""

from trickshot.core.shot import Shot
from trickshot.game.state import Game


def score(game: Game) -> str:
    helped = len(game.helped)
    text = f"Score: {game.found - helped} of {game.total or 'infinitely many'} hits"
    text += f" (+{helped} helped)" if helped else ""
    text += f" in {game.fired} shot{'' if game.fired == 1 else 's'}"
    if game.best is not None:
        text += f"; best height {game.best}"
        if game.best == game.highest:
            text += ", the best possible"
    return text + (". You found them all!" if game.is_over and not helped else ".")


def repeat_note(shot: Shot) -> str:
    return f"You already fired {shot.velocity}: a repeat scores nothing."
