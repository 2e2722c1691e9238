import io
import sys

import pytest

from trickshot.cli.reading import read_text

from support import EXAMPLE_FILE, cases, run, shell

CAUSES = {
    "arithmetic-with-spaces": "arithmetic",
    "dash-for-dots": "a dash for the two dots",
    "four-numbers-in-an-unclear-order": "four numbers are in an unclear order",
    "cut-off-range": "cut off",
    "decimal-number": "decimal",
    "empty": "empty",
    "failed-download": "failed download",
    "no-y-range": "no y range",
    "not-utf8": "not UTF-8",
    "past-the-limit": "past the limit",
    "third-axis": "third axis",
    "thousands-separator": "thousands separator",
    "two-targets": "two different targets",
    "x-twice": "x is given twice",
}


@pytest.mark.parametrize("path", cases("accepted/*"), ids=lambda path: path.stem)
def test_accepted(path):
    assert run("part1", path) == (0, "45\n", "")
    assert run("part2", stdin=path.read_bytes()) == (0, "112\n", "")


@pytest.mark.parametrize("path", cases("refused/*"), ids=lambda path: path.stem)
def test_refused(path):
    status, out, err = run("part2", path)
    assert (status, out) == (2, "")
    assert CAUSES[path.stem] in err.partition(f"{path}: ")[2]
    assert "target area: x=20..30, y=-10..-5" in err.splitlines()[-1]


@pytest.mark.parametrize(
    "command",
    [
        ["solve"],
        ["part1"],
        ["part2"],
        ["shoot", "7,2"],
        ["play"],
        ["velocities"],
        ["check", "/dev/null"],
    ],
)
def test_every_command_takes_its_target_every_way(command):
    line = "x=22..27, y=-10..-5"
    expected = run(*command, "--target", line)
    assert expected[1]
    assert expected != run(*command, EXAMPLE_FILE)
    assert run(*command, stdin=line.encode()) == run(*command, "-", stdin=line.encode()) == expected


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("trickshot part1 nowhere.txt", "nowhere.txt: No such file"),
        ("trickshot part1 inputs", "inputs: Is a directory"),
        ("trickshot part1 $'\\e[2J'", "\\x1b[2J: No such file"),
        ("trickshot part1 ''", "'': No such file"),
        ("trickshot part1 <&-", "standard input: it is closed"),
        ("trickshot play <&-", "standard input: it is closed"),
        ("yes 2>/dev/null | trickshot part1", "limit of 1 MiB"),
        ("trickshot play < /dev/zero", "limit of 1 MiB"),
        ("trickshot check /dev/zero inputs/example.txt", "limit of 64 MiB"),
        ("trickshot check -", "give the target as FILE or --target"),
        ("trickshot part1 inputs/example.txt --target x", "Give the target once"),
        ("trickshot part1 --target ''", "--target: the input is empty"),
        ("trickshot part1 inputs/example.txt >&-", "standard output is closed"),
        ("trickshot shoot -5,3 inputs/example.txt --stpes", "No such option"),
        ("trickshot shoot 7 inputs/example.txt", "not a velocity"),
    ],
)
def test_trouble_ends_with_a_message(command, message):
    status, output = shell(command)
    assert status == 2
    assert message in output
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("nowhere.txt", "nowhere.txt: No such file or directory"),
        ("inputs", "inputs: Is a directory"),
        ("- < /dev/zero", "standard input: the input is longer than the limit of 64 MiB"),
    ],
)
def test_a_list_that_cannot_be_read_is_named(output, message):
    assert shell(f"trickshot check {output} inputs/example.txt") == (2, f"Error: {message}\n")


def test_the_size_limit_is_exact():
    full = EXAMPLE_FILE.read_bytes().ljust(2**20)
    assert run("part1", stdin=full)[0] == 0
    assert run("part1", stdin=full + b" ")[0] == 2


class WindowsConsole(io.RawIOBase):
    """It refuses a large read, as CPython's does, and waits if it is read after its end."""

    def __init__(self, typed):
        self.typed = io.BytesIO(typed)
        self.has_ended = False

    def readable(self):
        return True

    def readinto(self, buffer):
        if len(buffer) > 32 << 20:
            raise ValueError("cannot read more than 33554432 bytes")
        assert not self.has_ended
        count = self.typed.readinto(memoryview(buffer)[:5000])
        self.has_ended = count == 0
        return count


@pytest.mark.parametrize("size", [0, 9, 2**20, 2**20 + 1, 3 * 2**20])
def test_a_list_can_be_pasted_into_a_windows_console(size, monkeypatch):
    typed = "\u00b5s\n" * (size // 4) + "." * (size % 4)
    console = io.BufferedReader(WindowsConsole(typed.encode()))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(console))
    assert read_text("-", 64) == typed
