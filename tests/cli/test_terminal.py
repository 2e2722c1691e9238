"""The installed command on a real pseudo-terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import termios
from contextlib import contextmanager

import pytest

from support import ENV, EXAMPLE_FILE, HUGE


@contextmanager
def terminal(*args, stdout=None, **env):
    keyboard, device = pty.openpty()
    termios.tcsetwinsize(device, (24, 80))
    command = ["trickshot", *map(str, args)]
    with subprocess.Popen(
        command,
        stdin=device,
        stdout=stdout or device,
        stderr=device,
        env=ENV | env,
        # Run as a background job, the tests would hand down an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process, keyboard, device
        finally:
            process.kill()
            os.close(keyboard)
            os.close(device)


def read_until(keyboard, text):
    seen = b""
    while text not in seen:
        assert select.select([keyboard], [], [], 30)[0], seen
        seen += os.read(keyboard, 65536)
    return seen


def test_with_no_target_it_says_how_to_give_one():
    with terminal("part1") as (process, keyboard, _):
        read_until(keyboard, b'--target "x=20..30, y=-10..-5"')
        assert process.wait(30) == 2


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_unless_no_color(no_color):
    with terminal("shoot", "7,2", EXAMPLE_FILE, NO_COLOR=no_color) as (_, keyboard, _):
        assert (b"\x1b[" in read_until(keyboard, b"height 3")) == (not no_color)


@pytest.mark.parametrize("quit_key", [b"q", b"\x03"])
def test_the_game_redraws_on_resize_restores_the_terminal_and_leaves_the_score(quit_key):
    with terminal("play") as (process, keyboard, device):
        read_until(keyboard, b"q quit")
        assert not termios.tcgetattr(device)[3] & termios.ECHO
        termios.tcsetwinsize(device, (24, 150))
        process.send_signal(signal.SIGWINCH)
        read_until(keyboard, b"untried")
        os.write(keyboard, b"7,2\r" + quit_key)
        after = read_until(keyboard, b"height 3.\r\n").rpartition(b"\x1b[?1049l")[2]
        assert b"Score: 1 of 112 hits in 1 shot" in after
        assert process.wait(30) == 0
        assert termios.tcgetattr(device)[3] & termios.ECHO


def test_long_work_shows_progress_and_can_be_interrupted():
    with terminal("velocities", "--target", HUGE, stdout=subprocess.DEVNULL) as (
        process,
        keyboard,
        _,
    ):
        read_until(keyboard, b"MB written")
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == -signal.SIGINT  # Only that stops a shell's loop.


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_game_with_the_terminal_in_order(number):
    with terminal("play") as (process, keyboard, device):
        read_until(keyboard, b"q quit")
        process.send_signal(number)
        read_until(keyboard, b"\x1b[?1049l")
        assert process.wait(30) == 128 + number
        assert termios.tcgetattr(device)[3] & termios.ECHO


def test_a_dumb_terminal_gets_plain_lines():
    with terminal("play", TERM="dumb") as (process, keyboard, _):
        os.write(keyboard, b"7,2\n\x04")
        seen = read_until(keyboard, b"Score: 1 of 112")
        assert b"Hit on step 7" in seen
        assert b"\x1b" not in seen
        assert process.wait(30) == 0


def test_several_signals_in_a_row_end_the_game_quietly():
    with terminal("play") as (process, keyboard, _):
        read_until(keyboard, b"q quit")
        for number in signal.SIGSTOP, signal.SIGHUP, signal.SIGTERM, signal.SIGCONT:
            process.send_signal(number)
        seen = read_until(keyboard, b"\x1b[?1049l")
        assert process.wait(30) == 129
        while select.select([keyboard], [], [], 0)[0]:
            seen += os.read(keyboard, 65536)
        assert not re.search(b"Traceback|Exception", seen)


@pytest.mark.parametrize("sends_signal", [True, False])
def test_closing_the_terminal_ends_the_game_as_a_hang_up(sends_signal):
    keyboard, device = pty.openpty()
    termios.tcsetwinsize(device, (24, 80))
    # A terminal signals only the session that it controls, which a new one takes on opening it.
    command = ["sh", "-c", f"exec trickshot play <> {os.ttyname(device)}"]
    with subprocess.Popen(
        command, stdout=device, stderr=device, env=ENV, start_new_session=sends_signal
    ) as process:
        read_until(keyboard, b"q quit")
        os.close(device)
        os.close(keyboard)
        try:
            assert process.wait(30) == 129
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("error", "reason"),
    [
        ("OSError(24, 'Too many open files')", b"Too many open files"),
        ("EOFError", b"the keyboard cannot be read"),
    ],
)
def test_a_game_that_cannot_start_says_why(error, reason, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from prompt_toolkit.input.vt100 import Vt100Input\n"
        f"def refuse(*_): raise {error}\n"
        "Vt100Input.attach = refuse\n"
    )
    with terminal("play", PYTHONPATH=str(tmp_path)) as (process, keyboard, _):
        read_until(keyboard, b"Error: the game cannot start: " + reason)
        assert process.wait(30) == 2


def test_sentences_are_wrapped_but_a_suggested_command_or_mark_is_not():
    target = "x=150..190, y=-130..-80"
    with terminal("why", "part2", 3500, "--target", target, COLUMNS="40") as (_, keyboard, _):
        *sentences, mark, _, _, command = read_until(keyboard, b'-80"').decode().splitlines()
    assert mark == '  print(f"trickshot {vx} {vy}", flush=True)'
    assert command == f'  python mine.py | trickshot check - --target "{target}"'
    assert max(map(len, sentences)) <= 40
