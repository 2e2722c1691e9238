"""The puzzle itself: standard library only, and no I/O."""
