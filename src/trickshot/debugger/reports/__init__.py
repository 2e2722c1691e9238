"""The words of `check` and `why`, and the clues that only they need."""
