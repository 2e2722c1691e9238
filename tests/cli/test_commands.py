import re
import sys

import pytest

from trickshot import __version__, search
from trickshot.core.model import EXAMPLE

from support import EXAMPLE_FILE, HUGE, ROOT, run, shell


def test_version_help_and_module():
    assert __version__ in run("--version")[1]
    assert "trickshot solve input.txt" in run("-h")[1]
    assert shell(f"'{sys.executable}' -m trickshot part2 inputs/example.txt") == (0, "112\n")


@pytest.mark.parametrize(
    "command",
    [
        ["solve"],
        ["part1"],
        ["part2"],
        ["velocities"],
        ["check", "-"],
        ["why", "part1", "3"],
        ["plot", "-o", "never.png"],
    ],
)
def test_an_unbounded_target_exits_1(command):
    status, out, err = run(*command, "--target", "x=20..30, y=-5..5")
    assert (status, out) == (1, "")
    assert "vx=6 comes to rest at x=21" in err


def test_with_no_arguments_it_prints_its_help_as_a_failure():
    assert run() == (2, "", run("--help")[1])


def test_no_command_needs_clicks_own_error_for_no_arguments(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import click; del click.exceptions.NoArgsIsHelpError"
    )
    assert run("part1", EXAMPLE_FILE, PYTHONPATH=str(tmp_path)) == (0, "45\n", "")
    assert run(PYTHONPATH=str(tmp_path)) == run()


def test_checks_help_has_each_exit_status():
    text = " ".join(run("check", "--help")[1].split())
    assert re.search("status is 0 if .* 1 if .* 2 if ", text)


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


def test_play_reads_the_readmes_shot_as_cmd_exe_echoes_it():
    assert run("play", stdin=b'"7,2" \r\n') == run("play", stdin=b"7,2\n")


def test_play_takes_an_unbounded_target_from_the_first_line():
    out = run("play", stdin=b"target area: x=20..30, y=-5..5\n6,9\n")[1]
    assert out.endswith("Score: 1 of infinitely many hits in 1 shot; best height 45.\n")


@pytest.mark.parametrize("columns", ["80", "50"])
def test_help_lists_the_commands_in_the_readmes_order_with_whole_summaries(columns):
    listed = run("--help", COLUMNS=columns)[1].partition("Commands:")[2]
    used = re.findall(r"(?m)^\$ .*trickshot (\w+)", (ROOT / "README.md").read_text("utf-8"))
    assert re.findall(r"(?m)^  (\w+)", listed) == list(dict.fromkeys(used))
    assert "..." not in listed
