"""A verdict's claims, against the literal flight."""

import re
from itertools import pairwise

from trickshot import launch, shoot, simulate
from trickshot.views.verdict import verdict

from support import flight, positions

STEPS = 80


def stated_steps(text):
    runs = re.findall(r"(\d+)(?:-(\d+)|( on$))?", text)
    return [n for a, b, on in runs for n in range(int(a), (STEPS if on else int(b or a)) + 1)]


def assert_true_verdict(velocity, target):
    """Check each claim of the verdict against the literal flight, and name its kind."""
    text = verdict(shoot(velocity, target))
    numbers = tuple(map(int, re.findall(r"-?\d+", text)))
    xs, ys = zip(*positions(velocity, STEPS), strict=True)
    over = [n for n in range(1, STEPS + 1) if target.left <= xs[n] <= target.right]
    level = [n for n in range(1, STEPS + 1) if target.bottom <= ys[n] <= target.top]
    height, end = simulate(launch(velocity), target), len(flight(velocity, target))
    kind = re.search("Hit|range|passed|away|rest|jumped|never rose|in one step", text)[0]
    assert text.startswith("Miss: " if height is None else "Hit ")
    if kind == "Hit":
        assert numbers == (end, xs[end], ys[end], height)
    elif kind == "range":
        assert [*map(stated_steps, text.rstrip(".").split(", but "))] == [over, level]
    elif kind == "passed":
        assert (numbers, over[-1]) == ((xs[end - 1], ys[end - 1]), end - 1)
        assert ys[end - 1] > target.top if "above" in text else ys[end - 1] < target.bottom
        assert xs[end] > target.right if "right" in text else xs[end] < target.left
    elif kind == "away":
        assert ("left" in text) == (xs[1] < 0)
        assert xs[1] < 0 < target.left or target.right < 0 < xs[1]
    elif kind == "rest":
        assert numbers == (xs[-1], *target[:2])
        assert 0 <= xs[-1] < target.left or target.right < xs[-1] <= 0
        assert ("would" in text) == (xs[end] != xs[-1])
    elif kind == "never rose":
        assert numbers == (max(ys), target.bottom)
        assert max(ys) == max(ys[: end + 1]) < target.bottom
    else:
        path, inside, edges = (
            (xs, over, target[:2]) if kind == "jumped" else (ys, level, target[2:])
        )
        when = list(pairwise(path)).index(numbers[:2]) + 1
        assert (inside, numbers[2:]) == ([], edges)
        assert min(numbers[:2]) <= edges[1]
        assert max(numbers[:2]) >= edges[0]
        assert ("fell too soon, and would" in text) == (when > end)
    return kind
