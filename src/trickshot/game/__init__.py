"""The game: its state, its score and its screen."""
