"""Time every feature against its yardstick, and check what it returns.

    python benchmarks/run.py [FEATURE...] [--seed N]

Each row is the worst shape of its size. The exit status is 1 if a limit is passed.
"""

import argparse
import platform
import random
import re
import sys
import tempfile
from collections import deque
from functools import cache
from itertools import islice
from math import isqrt
from pathlib import Path

from keyboard import key_press
from measure import TRICKSHOT, Timing, call, process
from shapes import KNOWN, SIZES, answers, shapes

import trickshot
from trickshot.core.answers import highest_hit
from trickshot.core.model import EXAMPLE
from trickshot.views.figure import render
from trickshot.views.picture import shot_lines

LINES = 2_000_000
PAIRS = 1_000_000
PRINT_PAIRS = f"for vx in range(1000):\n for vy in range({LINES // 1000}): print(f'{{vx}},{{vy}}')"
READ_PAIRS = (
    "import re, sys\n"
    r"{(int(x), int(y)) for x, y in re.findall(r'(-?\d+),(-?\d+)', open(sys.argv[1]).read())}"
)

# At 10^12 one pass over the rectangles can take as long as these two yardsticks.
UP_TO_A_BILLION = "puzzle", "10^6", "10^9"
# (what, yardstick): the highest ratio allowed, and the sizes at which that applies.
LIMITS = {
    ("part1, library", "bare loop"): (6, ["10^9"]),
    ("part2, library", "bare loop"): (6, ["10^9"]),
    ("both parts, library", "literal search"): (1 / 2000, ["puzzle"]),
    ("part1, command", "import click"): (1.25, ["puzzle"]),
    ("part2, command", "import click"): (1.25, ["puzzle"]),
    ("shoot, command", "import click"): (1.5, SIZES),
    ("velocities, command", "printing pairs"): (1.5, UP_TO_A_BILLION),
    ("check, library", "regex into a set"): (3, UP_TO_A_BILLION),
    ("check, command", "regex into a set"): (3, UP_TO_A_BILLION),
    ("play, key press", "the example"): (3, SIZES),
    ("plot, command", "the example"): (3, ["10^9"]),
}


def bare_loop(n):
    a, b, c, d = n // 2, n, -n, -n // 2
    total = 0
    for turn in range(1, isqrt(2 * n) + 1):
        total += a // turn + b // turn + c // turn + d // turn
    return total


def command(*args, target, **options):
    return process(TRICKSHOT, *args, "--target", target, **options)


def import_click():
    return process(sys.executable, "-c", "import click")


def parts(target, size, _):
    right = answers(target)
    loop, start_up = call(bare_loop, size), import_click()
    for name, answer in zip(("part1", "part2"), right, strict=True):
        library, whole = call(getattr(trickshot, name), target), command(name, target=target)
        assert library.result == int(whole.result) == answer, target
        yield f"{name}, library", "bare loop", library, loop
        yield f"{name}, command", "import click", whole, start_up
    if size == SIZES["puzzle"]:
        both = call(lambda: (trickshot.part1(target), trickshot.part2(target)))
        yield "both parts, library", "literal search", both, call(trickshot.search, target)


def shoot(target, *_):
    def draw(target):
        velocity = highest_hit(target)[1]
        return velocity, call(lambda: shot_lines(trickshot.shoot(velocity, target), 80, 23))

    velocity, library = draw(target)
    whole = command("shoot", velocity, target=target)
    assert whole.result.splitlines() == library.result
    assert library.result[-1].endswith(f"height {trickshot.part1(target)}."), target
    yield "shoot, library", "the example", library, draw(EXAMPLE)[1]
    yield "shoot, command", "import click", whole, import_click()


def velocities(target, *_):
    def last_of(pairs):
        return deque(islice(pairs, LINES), maxlen=1)[0]

    library = call(lambda: last_of(trickshot.velocities(target)))
    whole = command("velocities", target=target, lines=LINES)
    lines = whole.result.split("\n")[:-1][:LINES]
    assert lines[-1] == str(library.result)
    assert len(lines) == min(LINES, trickshot.part2(target))
    assert all(trickshot.shoot(as_pair(line), target).hit for line in lines[::997]), target
    made = call(lambda: last_of(trickshot.Velocity(vx, vx) for vx in range(LINES)))
    yield "velocities, library", "making pairs", library, made
    yield "velocities, command", "printing pairs", whole, process(sys.executable, "-c", PRINT_PAIRS)


def as_pair(line):
    return tuple(map(int, line.split(",")))


def check(target, _, folder):
    """The first million hits, made up to a million with misses if there are too few."""
    pairs = list(islice(trickshot.velocities(target), PAIRS))
    hits = len(pairs)
    wrong_way = 1 if target.right < 0 else min(target.left, 0) - 1
    pairs += [(wrong_way * (n % 1000 + 1), n // 1000) for n in range(PAIRS - hits)]
    text = "".join(f"{vx},{vy}\n" for vx, vy in pairs)
    path = folder / "list.txt"
    path.write_text(text)
    del pairs

    library = call(lambda: trickshot.check(trickshot.parse_velocities(text), target))
    whole = command("check", path, target=target)
    missing = trickshot.part2(target) - hits
    assert (library.result.right.size, library.result.missing.size) == (hits, missing), target
    assert whole.result.startswith(f"{hits} right, {missing} missing, {PAIRS - hits} extra")
    into_set = call(
        lambda: len({(int(x), int(y)) for x, y in re.findall(r"(-?\d+),(-?\d+)", text)})
    )
    yield "check, library", "regex into a set", library, into_set
    yield (
        "check, command",
        "regex into a set",
        whole,
        process(sys.executable, "-c", READ_PAIRS, path),
    )


def play(target, *_):
    height, velocity = highest_hit(target)
    # On the example, 90,0 gives a picture as wide as the screen, and 6,20 one as tall.
    example = max(key_press(EXAMPLE, aim) for aim in ("90,0", "6,20"))
    yield "play, key press", "the example", key_press(target, velocity), example
    whole = command("play", target=target, stdin=f"{velocity}\n")
    assert f"best height {height}, the best possible" in whole.result, target
    yield "play, command", "import click", whole, import_click()


@cache
def plot_timings(target, path):
    library, whole = call(render, target, "png"), command("plot", "-o", path, target=target)
    assert path.read_bytes() == library.result
    assert len(library.result) < 2e6
    return library, whole


def plot(target, _, folder):
    timings = (plot_timings(each, folder / "shots.png") for each in (target, EXAMPLE))
    for way, timing, example in zip(("library", "command"), *timings, strict=True):
        yield f"plot, {way}", "the example", timing, example


FEATURES = {feature.__name__: feature for feature in (parts, shoot, velocities, check, play, plot)}


def measure(feature, targets, folder):
    """{(what, yardstick): {size: [(ratio, seconds, megabytes, shape)]}}"""
    rows = {}
    for size, named in targets.items():
        for shape, target in named.items():
            for what, yardstick, timing, base in feature(target, SIZES[size], folder):
                entry = timing.seconds / base.seconds, timing.seconds, timing.megabytes or 0, shape
                rows.setdefault((what, yardstick), {}).setdefault(size, []).append(entry)
    return rows


def report(rows):
    """Print the worst shape of each row, and yield the rows that are past their limit."""
    for (what, yardstick), sizes in rows.items():
        limit, where = LIMITS.get((what, yardstick), (None, []))
        for size, entries in sizes.items():
            ratio, seconds, _, shape = max(entries)
            peak = max(megabytes for _, _, megabytes, _ in entries)
            cells = what, size, f"{seconds * 1e3:.4g} ms", times(ratio), yardstick
            cells += times(limit) if size in where else "", f"{peak:.0f}" if peak else "", shape
            print("|", " | ".join(cells), "|", flush=True)
            if size in where and ratio > limit:
                yield f"{what} at {size}"


def times(ratio):
    return f"1/{1 / ratio:,.0f}" if ratio < 0.01 else f"{ratio:.2f}"


def small_table_rows():
    """Check and time the table's targets below 10^6, which have no size of their own here."""
    slowest = Timing(0)
    for target, right in KNOWN.items():
        if max(map(abs, target)) < 10**6:
            timing = call(lambda t: (trickshot.part1(t), trickshot.part2(t)), target, budget=0.02)
            assert timing.result == right, target
            slowest = max(slowest, timing)
    return slowest.seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", nargs="*", help=", ".join(FEATURES), default=list(FEATURES))
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    if unknown := set(options.features) - set(FEATURES):
        parser.error(f"no such feature: {', '.join(unknown)}")
    draws = random.Random(options.seed)
    targets = {name: shapes(size, draws) for name, size in SIZES.items()}

    print(f"Python {platform.python_version()}, {platform.machine()}, seed {options.seed}\n")
    print(
        "| What | Size | Time | Ratio | To | Limit | Peak MB | Worst shape |\n" + "|---" * 8 + "|"
    )
    failures = []
    with tempfile.TemporaryDirectory() as folder:
        for name in options.features:
            failures += report(measure(FEATURES[name], targets, Path(folder)))
    if "parts" in options.features:
        failures += growth(targets)
    sys.exit(f"\nPast the limit: {'; '.join(failures)}" if failures else 0)


def growth(targets):
    """Print how part 2 grows with the size, and yield the limits that it passes."""
    print(f"\nBoth parts on the slowest known target below 10^6: {small_table_rows() * 1e3:.2f} ms")
    for shape in "square", "worst known":
        small, large = (call(trickshot.part2, targets[size][shape]) for size in ("10^6", "10^12"))
        factor = (large.seconds / small.seconds) ** (1 / 3)
        print(f"part2 time for 100 times the size, {shape}: {factor:.1f} times")
        if factor > 13:
            yield f"growth of part2 on {shape}"
    example, huge = (command("part2", target=t) for t in (EXAMPLE, targets["10^12"]["square"]))
    print(f"part2 peak MB: {example.megabytes:.1f} on the example, {huge.megabytes:.1f} at 10^12")
    if huge.megabytes > example.megabytes + 2:
        yield "memory of part2"


if __name__ == "__main__":
    main()
