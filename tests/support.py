"""Cases, strategies and literal oracles that the tests share."""

import csv
import os
import subprocess
import sysconfig
from itertools import combinations_with_replacement, product
from pathlib import Path

from hypothesis import assume
from hypothesis import strategies as st

from trickshot import Target, Velocity, beyond, collides, launch, step

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLE_FILE = ROOT / "inputs" / "example.txt"
SCRIPTS = sysconfig.get_path("scripts")
HUGE = Target(5 * 10**8, 10**9, -(10**9), -5 * 10**8)

# Unbuffered output would hide what happens to a closed pipe.
ENV = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONUNBUFFERED", "NO_COLOR")
}
ENV |= {
    "PATH": SCRIPTS + os.pathsep + os.environ["PATH"],
    "COLUMNS": "80",
    "LINES": "24",
    "TERM": "xterm",
}

with open(CASES / "targets.tsv") as table:
    ROWS = [
        (Target(*(int(row[edge]) for edge in Target._fields)), row["part1"], row["part2"])
        for row in csv.DictReader(table, delimiter="\t")
    ]


def cases(pattern):
    found = sorted(CASES.glob(pattern))
    assert found
    return found


def run(*args, stdin=b"", **env):
    """(status, stdout, stderr) of the installed command."""
    command = [Path(SCRIPTS, "trickshot"), *map(str, args)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=ENV | env, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def shell(command, cwd=ROOT):
    """(status, stdout and stderr together) of a shell command."""
    done = subprocess.run(
        ["bash", "-c", command],
        cwd=cwd,
        env=ENV,
        text=True,
        timeout=60,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout


def is_bounded(target):
    """The rule itself, by trying every place of rest."""
    if not target.bottom <= 0 <= target.top:
        return True
    rest = speed = 0
    while rest <= max(-target.left, target.right):
        if target.left <= rest <= target.right or target.left <= -rest <= target.right:
            return False
        speed += 1
        rest += speed
    return True


def all_targets(xs, ys):
    pairs = combinations_with_replacement
    return [Target(*x, *y) for x, y in product(pairs(xs, 2), pairs(ys, 2))]


@st.composite
def targets(draw, reach=40):
    """In any quadrant or across an axis, and often thin."""
    edges = []
    for _ in "xy":
        low = draw(st.integers(-reach, reach))
        edges += [low, min(reach, low + draw(st.integers(0, 4) | st.integers(0, 2 * reach)))]
    return Target(*edges)


def bounded_targets(reach=40):
    return targets(reach).filter(is_bounded)


@st.composite
def far_targets(draw, reach):
    """Bounded, in any quadrant, with each side's distance and length on a scale of its own."""
    random, edges = draw(st.randoms(use_true_random=True)), []
    for _ in "xy":
        far = random.randint(1, random.choice([reach, int(reach ** random.random())]))
        near = far + 1 - int((2 * far) ** random.random())
        edges += random.choice([(near, far), (-far, -near)])
    assume(is_bounded(Target(*edges)))
    return Target(*edges)


def speeds(reach=14):
    return st.builds(Velocity, st.integers(-reach, reach), st.integers(-reach, reach))


def flight(velocity, target):
    """The probe after each step, up to the first that collides or is beyond."""
    probes = [step(launch(Velocity(*velocity)))]
    while not (collides(probes[-1], target) or beyond(probes[-1], target)):
        probes.append(step(probes[-1]))
    return probes


def positions(velocity, steps):
    """The position after 0, 1, 2... steps, whatever is in the way."""
    probes = [launch(Velocity(*velocity))]
    for _ in range(steps):
        probes.append(step(probes[-1]))
    return [probe.position for probe in probes]
