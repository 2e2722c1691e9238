"""Time each feature through the library and the command, and print one table.

Every result is checked. A wrong one ends the run with status 1, and a slow one never does.
"""

import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
import time
from io import BytesIO
from itertools import islice
from math import isqrt
from pathlib import Path

import trickshot
from trickshot import Target

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from by_bands import answers_by_bands

TRICKSHOT = Path(sysconfig.get_path("scripts"), "trickshot")
UNUSUAL = "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"
ENV = {name: value for name, value in os.environ.items() if name not in UNUSUAL}
PAIRS = 1_000_000
CUT_OFF = 141

PUZZLE = Target(150, 190, -130, -80)


def worst_shapes(n):
    """The targets within n that are slowest for one feature or another."""
    root = isqrt(n)
    return {
        # Hardly any step has a hit, so part 1 looks at them all.
        "tiny and far": Target(n - 7, n - 5, -n, 2 - n),
        # Part 2 must hold each lob against the columns that were there on its way up.
        "thin and above": Target(n - 3 * root, n, n - root, n),
        # Its hits fill the figure's whole map.
        "overhead": Target(-n, n, 1, n),
    }


def timed(work):
    """The quickest of the runs that start within a third of a second, and the result."""
    times = []
    while sum(times) < 0.3:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def bare_loop(n):
    """The least that Python could do on each of sqrt(2n) steps: divide each edge by it."""
    a, b, c, d = n // 2, n, -n, -n // 2
    total = 0
    for step in range(1, isqrt(2 * n) + 1):
        total += a // step + b // step + c // step + d // step
    return total


def command(*args, target, stdin="", lines=None):
    """The exit status and output of a command, which is cut off after so many lines."""
    arguments = [TRICKSHOT, *map(str, args), "--target", str(target)]
    pipe = subprocess.PIPE
    with subprocess.Popen(arguments, stdin=pipe, stdout=pipe, env=ENV, text=True) as child:
        child.stdin.write(stdin)
        child.stdin.close()
        output = "".join(islice(child.stdout, lines))
        child.stdout.close()
    return child.returncode, output


def ends(status, words):
    """A check that a command ends with this status, and has printed these words."""
    return lambda result: result[0] == status and words in result[1]


# Each feature yields its name, and then a (work, check of its result) for the library and for the
# command. Either may be None.


def answers(target):
    height, count = answers_by_bands(target)
    for name, answer in ("part1", height), ("part2", count):
        yield (
            name,
            (lambda name=name: getattr(trickshot, name)(target), answer.__eq__),
            (lambda name=name: command(name, target=target), (0, f"{answer}\n").__eq__),
        )
    if target == PUZZLE:
        yield "search", (lambda: len(trickshot.search(target)), count.__eq__), None


def shots(target):
    direct = f"{target.left},{target.top}"
    yield (
        "shoot",
        (lambda: trickshot.shoot((target.left, target.top), target).steps, (1).__eq__),
        (lambda: command("shoot", direct, target=target), ends(0, "Hit on step 1 ")),
    )
    piped = (lambda: command("play", target=target, stdin=direct), ends(0, "Score: 1 of"))
    yield "play", None, piped


def lists(target):
    """Up to a million hits. The list to check lacks the first, so that causes are sought."""
    count = trickshot.part2(target)
    hits = list(islice(trickshot.velocities(target), PAIRS))
    text = "".join(f"{hit}\n" for hit in hits)
    printed = (CUT_OFF if count > PAIRS else 0), text

    def all_hit(listed):
        sample = listed[::997]
        return len(listed) == min(count, PAIRS) and all(
            trickshot.shoot(v, target).hit for v in sample
        )

    yield (
        "velocities",
        (lambda: list(islice(trickshot.velocities(target), PAIRS)), all_hit),
        (lambda: command("velocities", target=target, lines=PAIRS), printed.__eq__),
    )
    for name, line in ("check, marked", "trickshot {} {}\n"), ("check, bare", "{} {}\n"):
        listed = "".join(line.format(*hit) for hit in hits[1:])
        yield name, *check(target, listed, len(hits) - 1)


def check(target, listed, right):
    missing = trickshot.part2(target) - right

    def library():
        comparison = trickshot.check(trickshot.parse_velocities(listed, target), target)
        return comparison.right.size, comparison.missing.size

    counts = ends(1, f"{right} right, {missing} missing, 0 extra")
    return (
        (library, (right, missing).__eq__),
        (lambda: command("check", "-", target=target, stdin=listed), counts),
    )


def why(target):
    number = sum(hit.vy >= -100 for hit in trickshot.velocities(target))
    yield (
        "why",
        (lambda: trickshot.why(2, number, target).causes[0].name, lambda name: name == "lowest-vy"),
        (lambda: command("why", "part2", number, target=target), ends(1, "lowest-vy")),
    )


def plot(target):
    def library():
        trickshot.plot(target).savefig(file := BytesIO(), format="png")
        return file.getvalue()

    def whole():
        with tempfile.TemporaryDirectory() as folder:
            status, _ = command("plot", "-o", path := Path(folder, "shots.png"), target=target)
            return path.read_bytes() if status == 0 else b""

    def is_png(data):
        return data.startswith(b"\x89PNG")

    trickshot.plot(PUZZLE)  # So that the import of matplotlib is not timed.
    yield "plot", (library, is_png), (whole, is_png)


def cell(name, way, yardstick):
    """The time of one way to use a feature, and its ratio to any yardstick."""
    if way is None:
        return ""
    work, is_right = way
    seconds, result = timed(work)
    if is_right(result) is not True:
        sys.exit(f"Wrong result from {name}: {result!r:.200}")
    milliseconds = f"{seconds * 1e3:.2g}" if seconds < 0.01 else f"{seconds * 1e3:,.0f}"
    return f"{milliseconds} ({seconds / yardstick:,.2f}x)" if yardstick else milliseconds


def main():
    billion, trillion = worst_shapes(10**9), worst_shapes(10**12)
    plan = [
        ("puzzle-sized", PUZZLE, [answers, shots, lists, why, plot]),
        ("10^9, tiny and far", billion["tiny and far"], [answers]),
        ("10^9, thin and above", billion["thin and above"], [answers, shots, lists]),
        ("10^9, overhead", billion["overhead"], [plot]),
        ("10^12, thin and above", trillion["thin and above"], [answers]),
    ]
    # Part 2 always takes a turn for each step, as the bare loop does. Part 1 does only here.
    slowest_part1 = "part1", billion["tiny and far"]
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    print("| Target | Feature | Library, ms (to bare loop) | Command, ms (to `import click`) |")
    print("|---|---|--:|--:|")
    import_click = [sys.executable, "-c", "import click"]
    for shape, target, features in plan:
        start_up, _ = timed(lambda: subprocess.run(import_click, env=ENV, check=True))
        loop, _ = timed(lambda target=target: bare_loop(max(map(abs, target))))
        for feature in features:
            for name, library, whole in feature(target):
                has_loop = name == "part2" or (name, target) == slowest_part1
                in_library = cell(name, library, loop if has_loop else None)
                row = shape, name, in_library, cell(name, whole, start_up)
                shape = ""
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
