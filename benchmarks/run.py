"""Time every feature against its yardstick. The exit status is 1 if a limit is passed."""

import argparse
import platform
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import features
from shapes import SIZES, shapes

from trickshot.core.model import EXAMPLE

FEATURES = "parts", "shoot", "velocities", "check", "causes", "play", "plot"
SLOW = "velocities", "check", "plot"
"""Without --long, these take only the shapes below."""
FEW_SHAPES = "puzzle-sized", "square", "far and shallow", "wide and thin"

UP_TO_A_BILLION = "puzzle", "10^6", "10^9"
# The highest ratio allowed at each size.
RATIOS = {
    "part1, library": {"10^9": 10},
    "part2, library": {"10^9": 10},
    "part1, command": {"puzzle": 1.3},
    "part2, command": {"puzzle": 1.3},
    "solve, command": {"puzzle": 1.3},
    "shoot, command": dict.fromkeys(SIZES, 1.5),
    "velocities, command": dict.fromkeys(UP_TO_A_BILLION, 1.5),
    "check, library": dict.fromkeys(UP_TO_A_BILLION, 5),
    "check, command": dict.fromkeys(UP_TO_A_BILLION, 5),
    "check, command, one line": dict.fromkeys(UP_TO_A_BILLION, 5),
    "check with causes, command": {"puzzle": 10},
    "why, command": {"puzzle": 10},
    "play, key press": dict.fromkeys(SIZES, 3),
    "plot, command": {"10^9": 3, "10^12": 15},
}
FIRST_LINE_SECONDS, FIRST_LINE_MB = 5, 100
PART2_EXTRA_MB = 2
FULL_LIST_MB = 1300


def measure(feature, size, targets, folder):
    """Print a row for each thing that the feature times, and yield those past their limit."""
    rows = defaultdict(list)
    for shape, target in targets.items():
        for what, yardstick, timing, base in getattr(features, feature)(
            target, SIZES[size], folder
        ):
            rows[what, yardstick].append(
                (timing.seconds, shape, timing.seconds / base.seconds, timing.megabytes)
            )
    for (what, yardstick), entries in rows.items():
        seconds, shape, _, _ = max(entries)
        ratio, peak = max(entry[2] for entry in entries), max(entry[3] for entry in entries)
        limit = RATIOS.get(what, {}).get(size)
        cells = what, size, f"{seconds * 1e3:.3g}" if seconds < 1 else f"{seconds * 1e3:.0f}", shape
        cells += f"{ratio:.2f}", yardstick, f"{limit or ''}", f"{peak:.0f}" if peak else ""
        print("|", " | ".join(cells), "|", flush=True)
        slow_start = what == "velocities, first line" and (
            seconds > FIRST_LINE_SECONDS or peak > FIRST_LINE_MB
        )
        if slow_start or (limit and ratio > limit):
            yield f"{what} at {size}"


def memory(targets, folder):
    """Print the peaks that have a limit of their own, and yield those past it."""
    example = features.command("part2", target=EXAMPLE).megabytes
    huge = max(features.command("part2", target=each).megabytes for each in targets.values())
    print(f"\npart2: {example:.1f} MB on the example, and at most {huge:.1f} MB at 10^12")
    full = features.full_list(folder)
    print(f"check on a full list: {full.seconds:.0f} s and {full.megabytes:.0f} MB")
    if huge > example + PART2_EXTRA_MB:
        yield "memory of part2"
    if full.megabytes > FULL_LIST_MB:
        yield "memory of check"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", nargs="*", help=", ".join(FEATURES), default=FEATURES)
    parser.add_argument("--long", action="store_true", help="every size and shape, and memory")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    if unknown := set(options.features) - set(FEATURES):
        parser.error(f"no such feature: {', '.join(unknown)}")
    draws = random.Random(options.seed)
    targets = {name: shapes(size, draws) for name, size in SIZES.items()}

    print(f"Python {platform.python_version()}, {platform.machine()}, seed {options.seed}\n")
    print("| What | Size | Slowest, ms | Its shape | Worst ratio | To | Limit | Peak MB |")
    print("|---" * 8 + "|")
    failures = []
    with tempfile.TemporaryDirectory() as folder:
        for feature in options.features:
            sizes = SIZES if options.long else ["puzzle", "10^9"]
            for size in ["puzzle"] if feature == "causes" else sizes:
                chosen = targets[size]
                if feature in SLOW and not options.long:
                    chosen = {shape: chosen[shape] for shape in FEW_SHAPES if shape in chosen}
                failures += measure(feature, size, chosen, Path(folder))
        if options.long and options.features == FEATURES:
            failures += memory(targets["10^12"], Path(folder))
    sys.exit(f"\nPast the limit: {'; '.join(failures)}" if failures else 0)


if __name__ == "__main__":
    main()
