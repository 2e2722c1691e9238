"""The score in words, for both fronts of the game."""

from trickshot.game.state import Game


def score(game: Game) -> str:
    found = f"{game.found} of {game.total}" if game.total else f"{game.found} of infinitely many"
    text = f"Score: {found} hits in {game.fired} shot{'' if game.fired == 1 else 's'}"
    if game.best is not None:
        text += f"; best height {game.best}"
        if game.best == game.highest:
            text += ", the best possible"
    return text + (". You found them all!" if game.found == game.total else ".")


def repeat_note(game: Game) -> str:
    return f"You already fired {game.recent[0].velocity}: a repeat scores nothing."
