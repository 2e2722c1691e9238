"""Stopwatches for calls and for whole processes."""

import os
import subprocess
import sys
import sysconfig
import time
from typing import NamedTuple

TRICKSHOT = os.path.join(sysconfig.get_path("scripts"), "trickshot")
UNUSUAL = "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"
ENV = {name: value for name, value in os.environ.items() if name not in UNUSUAL}
ENV |= {"COLUMNS": "80", "LINES": "24"}

# A child's peak memory starts at its parent's, so a small process starts each command.
STARTER = """
import os, sys, time
start = time.perf_counter()
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ)
usage = os.wait4(pid, 0)[2]
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(time.perf_counter() - start, megabytes, file=sys.stderr)
"""


class Timing(NamedTuple):
    seconds: float
    result: object = None
    megabytes: float | None = None


def call(function, *args, budget=0.3):
    """The quickest of as many calls as fit in the budget."""
    best, end = None, time.perf_counter() + budget
    while best is None or time.perf_counter() < end:
        start = time.perf_counter()
        result = function(*args)
        seconds = time.perf_counter() - start
        best = seconds if best is None else min(best, seconds)
    return Timing(best, result)


def process(*command, stdin="", lines=None, budget=0.8):
    """The quickest of as many runs as fit in the budget. The output is cut off after `lines`."""
    runs, end = [], time.perf_counter() + budget
    while not runs or time.perf_counter() < end:
        runs.append(run_once(command, stdin, lines))
    return min(runs, key=lambda run: run.seconds)


def run_once(command, stdin, lines):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    arguments = [sys.executable, "-S", "-c", STARTER, *map(str, command)]
    with subprocess.Popen(arguments, env=ENV, **pipes) as child:
        child.stdin.write(stdin.encode())
        child.stdin.close()
        chunks, seen = [], 0
        while (lines is None or seen < lines) and (chunk := child.stdout.read1(1 << 20)):
            chunks.append(chunk)
            seen += chunk.count(b"\n")
        child.stdout.close()
        seconds, megabytes = map(float, child.stderr.read().splitlines()[-1].split())
    return Timing(seconds, b"".join(chunks).decode(), megabytes)
