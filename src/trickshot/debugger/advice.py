"""The advice that several messages share."""

MARK_YOUR_HITS = (
    "have your program print this for each hit, with the velocity that the shot started with:\n"
    '  print("trickshot", vx, vy)'
)
LOOK_AT_THE_SEARCH = "Print its target and the ranges of its loops, and check that they are right."
"""For a program that finds no hit at all."""
