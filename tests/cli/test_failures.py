"""Status 1 is for a wrong or unbounded answer alone."""

import errno
import os
import signal
import sys

import pytest
from click.testing import CliRunner

import trickshot
from trickshot.cli import main
from trickshot.cli.failures import failures

from support import EXAMPLE_FILE, HUGE, run, shell

needs_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
needs_ulimit = pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")


@needs_full
@pytest.mark.parametrize(
    "command",
    [
        "trickshot --help",
        "trickshot --version",
        "trickshot part1 -h",
        "trickshot velocities inputs/example.txt",
        "trickshot check /dev/null inputs/example.txt",
        "_TRICKSHOT_COMPLETE=zsh_source trickshot",
    ],
)
def test_a_full_disk_is_reported(command):
    status, output = shell(f"{command} > /dev/full")
    assert status == 2
    assert output.endswith("Error: cannot write the output: No space left on device\n")


@needs_full
@pytest.mark.parametrize("arguments", ["", "nonsense", "part1 nowhere.txt", "play <<< oops"])
def test_a_full_standard_error_is_trouble_too(arguments):
    assert shell(f"trickshot {arguments} 2> /dev/full > /dev/null")[0] > 1


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("", 2), ("nonsense", 2), ("part1 nowhere.txt", 2), ("part1 inputs/unbounded.txt", 1)],
)
def test_with_standard_error_closed_no_message_goes_to_standard_output(arguments, status):
    assert shell(f"trickshot {arguments} 2>&-") == (status, "")


def test_help_into_a_closed_pipe_ends_quietly():
    assert shell("exec 3> >(:); wait $!; trickshot --help >&3") == (141, "")


@needs_ulimit
def test_running_out_of_memory_is_reported(tmp_path):
    (tmp_path / "list.txt").write_text("1,2\n" * 15_000_000)
    command = f'ulimit -v 100000; trickshot check list.txt "{EXAMPLE_FILE}"'
    assert shell(command, tmp_path) == (2, "Error: out of memory\n")


def test_an_absurd_terminal_size_is_capped():
    status, out, _ = run("shoot", "9999,9999", "--target", HUGE, COLUMNS="9" * 12, LINES="9" * 12)
    lines = out.splitlines()
    assert status == 0
    assert 900 < len(lines) <= 1000
    assert 900 < max(map(len, lines)) <= 1000


def test_a_failure_leaves_the_callers_own_output_alone(capfd):
    result = CliRunner().invoke(main, ["part1", "nowhere.txt"])
    assert (result.exit_code, "No such file" in result.stderr) == (2, True)
    os.write(1, b"out")
    os.write(2, b"err")
    assert capfd.readouterr() == ("out", "err")


def test_a_bug_of_our_own_shows_its_traceback(monkeypatch):
    monkeypatch.setattr(trickshot, "part1", lambda _: 1 // 0)
    result = CliRunner().invoke(main, ["part1", str(EXAMPLE_FILE)])
    assert result.exit_code == 2
    assert result.stderr.startswith("Traceback")
    assert "ZeroDivisionError" in result.stderr


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_an_invalid_argument_is_a_closed_pipe_on_windows_alone(platform, status, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(SystemExit) as ending, failures():
        raise OSError(errno.EINVAL, "Invalid argument")
    assert ending.value.code == status


def test_an_interrupt_that_cannot_end_the_process_still_fails(monkeypatch):
    # As in a container's first process, where the signal is dropped.
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(signal, "raise_signal", lambda _: None)
    with pytest.raises(SystemExit) as ending, failures():
        raise KeyboardInterrupt
    assert ending.value.code == 130


def test_an_interrupt_on_windows_exits_with_130(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(signal, "raise_signal", lambda _: sys.exit(3))  # As it does there.
    with pytest.raises(SystemExit) as ending, failures():
        raise KeyboardInterrupt
    assert ending.value.code == 130
