import sys

import pytest

from trickshot import __version__, search
from trickshot.core.model import EXAMPLE

from support import EXAMPLE_FILE, HUGE, cases, run, shell

LISTED = "--target", "x=34..35, y=-8..-6"


def test_version_help_and_module():
    assert __version__ in run("--version")[1]
    assert "trickshot solve input.txt" in run("-h")[1]
    assert shell(f"'{sys.executable}' -m trickshot part2 inputs/example.txt") == (0, "112\n")


@pytest.mark.parametrize(
    "command",
    [["solve"], ["part1"], ["part2"], ["velocities"], ["check", "-"], ["plot", "-o", "never.png"]],
)
def test_an_unbounded_target_exits_1(command):
    status, out, err = run(*command, "--target", "x=20..30, y=-5..5")
    assert (status, out) == (1, "")
    assert "vx=6 comes to rest at x=21" in err


def test_solve_prints_both_answers():
    assert run("solve", EXAMPLE_FILE) == (0, "Part 1: 45\nPart 2: 112\n", "")


def test_velocities_lists_the_hits():
    lines = "".join(f"{vx},{vy}\n" for vx, vy in sorted(search(EXAMPLE)))
    assert run("velocities", EXAMPLE_FILE) == (0, lines, "")


@pytest.mark.parametrize(
    "command", [f"velocities --target '{HUGE}'", "shoot 6,999999999999 --steps inputs/example.txt"]
)
def test_endless_output_ends_quietly_with_its_reader(command):
    assert shell(f"set -o pipefail; trickshot {command} | head -n 50 | grep -c .") == (141, "50\n")


def test_play_reads_a_velocity_a_line():
    status, out, err = run("play", stdin=b"\xef\xbb\xbf7,2\r\n\nno\xffpe\n7 2 # again\n6,9")
    assert status == 0
    assert err.startswith("line 3: 'no\\ufffdpe' is not a velocity")
    assert out.count("Hit on") == 3
    assert out.count("You already fired 7,2") == 1
    assert out.endswith("Score: 2 of 112 hits in 3 shots; best height 45, the best possible.\n")


def test_play_takes_an_unbounded_target_from_the_first_line():
    out = run("play", stdin=b"target area: x=20..30, y=-5..5\n6,9\n")[1]
    assert out.endswith("Score: 1 of infinitely many hits in 1 shot; best height 45.\n")


@pytest.mark.parametrize("path", cases("lists/*"), ids=lambda path: path.stem)
def test_check_on_the_sample_lists(path):
    status, out, err = run("check", path, *LISTED)
    assert status == {"same": 0, "differs": 1, "refused": 2}[path.stem.split("-")[0]]
    expected = {
        "differs-missing-downward": "All the missing shots have vy < 0.",
        "differs-one-duplicate": "9 right, 0 missing, 0 extra, 1 duplicated",
        "differs-one-extra": "8,7  it was over the target on step 7 but level with it on step 16",
    }
    if status == 2:
        assert (out, f"{path}: line 1: " in err) == ("", True)
    else:
        assert expected.get(path.stem, "exactly right") in out


def test_check_reads_a_pipe_and_notices_a_swap():
    out = run("check", "-", *LISTED, stdin=b"2,8\n0,10\n")[1]
    assert "With vx and vy swapped, 2 of the 2 pairs hit." in out
    assert "8,2    hits on step 7 at 35,-7" in out


def test_check_says_when_a_program_printed_no_pairs():
    status, out, _ = run("check", "-", *LISTED, stdin=b"Segmentation fault\n")
    assert (status, out.splitlines()[1]) == (1, "The list has no pairs in it.")
