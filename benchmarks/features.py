"""Each feature, timed beside its yardstick, with its result checked.

A feature yields (what, yardstick, its timing, the yardstick's timing).
"""

import re
import sys
from collections import deque
from functools import cache
from itertools import islice
from math import isqrt

from keyboard import key_press
from measure import TRICKSHOT, call, process
from shapes import SIZES, answers

import trickshot
from trickshot.core.answers import highest_hit
from trickshot.core.model import EXAMPLE
from trickshot.views.figure import render
from trickshot.views.picture import shot_lines

LINES = 2_000_000
PAIRS = 1_000_000
PRINT_PAIRS = f"for vx in range(1000):\n for vy in range({LINES // 1000}): print(f'{{vx}},{{vy}}')"
PAIR = r"(-?\d+), ?(-?\d+)"
READ_PAIRS = (
    "import re, sys\n"
    f"{{(int(x), int(y)) for x, y in re.findall({PAIR!r}, open(sys.argv[1]).read())}}"
)


def bare_loop(n):
    a, b, c, d = n // 2, n, -n, -n // 2
    total = 0
    for turn in range(1, isqrt(2 * n) + 1):
        total += a // turn + b // turn + c // turn + d // turn
    return total


def command(*args, target, **options):
    return process(TRICKSHOT, *args, "--target", target, **options)


@cache
def python(*args):
    return process(sys.executable, "-c", *args, budget=0.6)


def parts(target, size, _):
    height, count = answers(target)
    loop, start_up = call(bare_loop, size, budget=0.05), python("import click")
    for name, answer in ("part1", height), ("part2", count):
        library = call(getattr(trickshot, name), target)
        assert library.result == answer, target
        yield f"{name}, library", "bare loop", library, loop
    printed = {"part1": height, "part2": count, "solve": f"Part 1: {height}\nPart 2: {count}"}
    for name in printed if size == SIZES["puzzle"] else ["part2", "solve"]:
        whole = command(name, target=target, budget=0.3 if size == SIZES["puzzle"] else 0)
        assert whole.result == f"{printed[name]}\n", target
        yield f"{name}, command", "import click", whole, start_up


def shoot(target, *_):
    def draw(shot):
        return call(
            lambda: shot_lines(trickshot.shoot(shot.velocity, shot.target), 80, 23), budget=0.02
        )

    highest = highest_hit(target)
    library, whole = draw(highest), command("shoot", highest.velocity, target=target)
    assert whole.result.splitlines() == library.result
    assert library.result[-1].endswith(f"height {highest.height}."), target
    yield "shoot, library", "the example", library, draw(highest_hit(EXAMPLE))
    yield "shoot, command", "import click", whole, python("import click")


def velocities(target, *_):
    library = call(lambda: deque(islice(trickshot.velocities(target), LINES), maxlen=1)[0])
    whole = command("velocities", target=target, lines=LINES)
    lines = whole.result.split("\n")[:-1][:LINES]
    assert lines[-1] == str(library.result)
    assert len(lines) == min(LINES, trickshot.part2(target))
    assert all(trickshot.shoot(map(int, line.split(",")), target).hit for line in lines[::997])
    yield "velocities, library", "printing pairs", library, python(PRINT_PAIRS)
    yield "velocities, command", "printing pairs", whole, python(PRINT_PAIRS)
    first = command("velocities", target=target, lines=1, budget=0)
    yield "velocities, first line", "import click", first, python("import click")


def check(target, _, folder):
    """The first million hits, made up to a million with misses if there are too few."""
    pairs = [tuple(hit) for hit in islice(trickshot.velocities(target), PAIRS)]
    hits, missing = len(pairs), trickshot.part2(target) - len(pairs)
    wrong_way = 1 if target.right < 0 else min(target.left, 0) - 1
    pairs += [(wrong_way * (n % 1000 + 1), n // 1000) for n in range(PAIRS - hits)]
    lines, one_line = "".join(f"{vx},{vy}\n" for vx, vy in pairs), str(pairs)
    del pairs

    library = call(lambda: trickshot.check(trickshot.parse_velocities(lines), target))
    assert (library.result.right.size, library.result.missing.size) == (hits, missing), target
    into_set = call(lambda: len({(int(x), int(y)) for x, y in re.findall(PAIR, lines)}))
    yield "check, library", "regex into a set", library, into_set
    for what, text in ("check, command", lines), ("check, command, one line", one_line):
        (path := folder / "list.txt").write_text(text)
        whole = command("check", path, target=target)
        assert whole.result.startswith(f"{hits} right, {missing} missing, {PAIRS - hits} extra")
        yield what, "regex into a set", whole, process(sys.executable, "-c", READ_PAIRS, path)


def causes(target, _, folder):
    """A solver that gives up at rest, leaves out the bottom row and stops one short in vx."""
    shots = [trickshot.shoot(hit, target) for hit in trickshot.velocities(target)]
    moving = [shot.velocity for shot in shots if shot.steps <= abs(shot.velocity.vx)]
    listed = [(vx, vy) for vx, vy in moving if vy != target.bottom and vx != target.right]
    listed = listed if len(listed) < len(shots) else listed[1:]
    (path := folder / "list.txt").write_text("".join(f"hit {pair}\n" for pair in listed))
    checked, explained = (
        command("check", path, target=target),
        command("why", "part2", len(listed), target=target),
    )
    assert checked.result.startswith(f"{len(listed)} right, {len(shots) - len(listed)} missing")
    assert explained.result.startswith(f"{len(listed)} is too low")
    yield "check with causes, command", "import click", checked, python("import click")
    yield "why, command", "import click", explained, python("import click")
    yield (
        "why, library",
        "import click",
        call(trickshot.why, 2, len(listed), target),
        python("import click"),
    )


def play(target, *_):
    highest = highest_hit(target)
    yield (
        "play, key press",
        "the example",
        key_press(target, highest.velocity),
        key_press(EXAMPLE, "6,9"),
    )
    whole = command("play", target=target, stdin=f"{highest.velocity}\n", budget=0)
    assert f"best height {highest.height}, the best possible" in whole.result, target
    yield "play, command", "import click", whole, python("import click")


@cache
def plot_timings(target, path):
    library, whole = call(render, target, "png"), command("plot", "-o", path, target=target)
    assert path.read_bytes()[:4] == library.result[:4] == b"\x89PNG"
    return library, whole


def plot(target, _, folder):
    timings = (plot_timings(each, folder / "shots.png") for each in (target, EXAMPLE))
    for way, timing, example in zip(("library", "command"), *timings, strict=True):
        yield f"plot, {way}", "the example", timing, example


def full_list(folder):
    """`check` on a list of the greatest size, with every pair distinct."""
    path, target = folder / "list.txt", trickshot.Target(1, 3000, -3000, -1)
    with path.open("w") as file:
        file.writelines(f"{300 + n // 2500},{-1 - n % 2500}\n" for n in range(6_500_000))
    whole = command("check", path, target=target)
    assert whole.result.startswith("6500000 right")
    return whole
