"""Streams that the parent has left non-blocking."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from trickshot.cli import main

from support import ENV, EXAMPLE_FILE, SCRIPTS, run

PAUSE = 0.5
"""Seconds, in which a command that does not wait would start, and end."""


def start(args, env=ENV, **streams):
    """The command, after a pause in which nothing is written to it or read from it."""
    process = subprocess.Popen([Path(SCRIPTS, "trickshot"), *args], env=env, **streams)
    with suppress(subprocess.TimeoutExpired):
        process.wait(PAUSE)
    return process


@pytest.mark.parametrize(
    ("args", "before", "after"),
    [
        (["part2"], b"x=150..190, y=-130..-8", b"0\n"),
        (["part2"], b"", b"x=150..190, y=-130..-80\n"),
        (["play"], b"7,2\n", b"6,3\n"),
        (["check", "-", EXAMPLE_FILE], b"trickshot 7 2\n", b"trickshot 6 3\n"),
    ],
    ids=["within a number", "at the start", "play", "check"],
)
def test_a_pause_is_not_the_end_of_the_input(args, before, after):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    os.write(writer, before)
    process = start(args, stdin=reader, stdout=subprocess.PIPE)
    os.write(writer, after)
    os.close(writer)
    os.close(reader)
    out, _ = process.communicate(timeout=60)
    assert (process.returncode, out.decode()) == run(*args, stdin=before + after)[:2]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_full_pipe_loses_no_output(stream, unbuffered, tmp_path):
    shots = tmp_path / "shots.txt"
    shots.write_text("7,2\n" + "oops\n" * 3000)
    if stream == "stdout":
        args = ["velocities", "--target", "x=500..900, y=-900..-500"]
        _, expected, _ = run(*args)
    else:
        args = ["play"]
        _, _, expected = run(*args, stdin=shots.read_bytes())
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with shots.open() as stdin:
        env = ENV | {"PYTHONUNBUFFERED": unbuffered}
        process = start(args, env, stdin=stdin, **{stream: writer})
    os.close(writer)
    with open(reader) as pipe:
        written = pipe.read()
    assert process.wait(60) == 0
    assert len(written) == len(expected) > 2**16  # More than a pipe holds.


def test_commands_run_where_python_cannot_make_a_stream_block(monkeypatch):
    monkeypatch.delattr(os, "set_blocking")
    assert CliRunner().invoke(main, ["part1", str(EXAMPLE_FILE)]).output == "45\n"
