"""Stopwatches for calls and for whole processes. They count CPU time."""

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
import os, sys
usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(usage.ru_utime + usage.ru_stime, megabytes, file=sys.stderr)
"""


class Timing(NamedTuple):
    seconds: float
    result: object = None
    megabytes: float = 0


def quickest(run, budget):
    """The quickest of as many timings as start within the budget."""
    timings = [run()]
    spent = timings[0].seconds
    while spent < budget and len(timings) < 200:
        timings.append(run())
        spent += timings[-1].seconds
    return min(timings, key=lambda timing: timing.seconds)


def call(function, *args, budget=0.2):
    def run():
        start = time.process_time()
        result = function(*args)
        return Timing(time.process_time() - start, result)

    return quickest(run, budget)


def process(*command, stdin="", lines=None, budget=0.3):
    """A whole command. Its output is cut off after `lines`."""
    return quickest(lambda: run_once(command, stdin, lines), budget)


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
