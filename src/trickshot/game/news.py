"""What the full-screen game says about a new hit."""

from collections import Counter

from trickshot.core.hits import velocities
from trickshot.core.shot import Shot, shoot
from trickshot.game.state import Game

MOST_COUNTED = 20_000
"""Each hit is shot once at the start to learn its step, if there are no more than this."""


class News:
    """The hits of one step form a block on the map, so this keeps count of what each has left."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.unfound: Counter[int] = Counter()
        if game.total is not None and game.total <= MOST_COUNTED:
            self.unfound.update(shoot(hit, game.target).steps for hit in velocities(game.target))

    def of_new_hit(self, shot: Shot) -> str:
        """The news of a hit that the game has just recorded."""
        game = self.game
        helped = len(game.helped)
        self.unfound[shot.steps] -= 1
        left = self.unfound[shot.steps]  # Below 0 if the hits were too many to count.
        news = ["A new hit, with help." if shot.velocity in game.helped else "A new hit!"]
        if shot.height == game.highest:
            news.append("That is the highest shot possible!")
        if game.is_over and helped:
            news.append(f"It was the last: {game.found - helped} by you, {helped} with help.")
        elif game.is_over:
            news.append("It was the last: you found them all!")
        elif left > 1:
            news.append(f"{left} more shots hit on step {shot.steps}.")
        elif left == 1:
            news.append(f"1 more shot hits on step {shot.steps}.")
        elif left == 0:
            news.append(f"No more shots hit on step {shot.steps}.")
        return " ".join(news)
