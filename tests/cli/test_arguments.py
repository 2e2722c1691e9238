"""What people type first."""

import sys

import pytest

from trickshot.cli.terminal import quoted
from trickshot.core.model import EXAMPLE

from support import run, shell

FOUR = "tests/cases/accepted/four-numbers.txt"
LIST = "tests/cases/lists/same-lines.txt"
OWN = "x=22..27, y=-10..-5"


@pytest.mark.parametrize("velocity", ["-7,-1", "-7 -1", "-7, -1", "(-7,-1)", "\u22127 \u22121"])
def test_a_velocity_works_as_typed(velocity):
    status, out, _ = run("shoot", *velocity.split(), "--target", "x=-30..-20, y=-10..-5")
    assert (status, out.splitlines()[-1]) == (0, "Hit on step 4 at -22,-10, with height 0.")


@pytest.mark.parametrize("arguments", ["7,2 -- -5.txt", "7 2 -- -5.txt", "7,2 5", "7,2 x=1..2"])
def test_a_file_may_have_any_name(arguments, tmp_path):
    (tmp_path / arguments.split()[-1]).write_text(str(EXAMPLE))
    status, output = shell(f"trickshot shoot {arguments}", tmp_path)
    assert (status, output.splitlines()[-1]) == (0, "Hit on step 7 at 28,-7, with height 3.")


@pytest.mark.parametrize(
    ("guess", "advice"),
    [
        ("trickshot inputs/example.txt", "trickshot solve inputs/example.txt"),
        ("trickshot 'my input.txt'", "trickshot solve 'my input.txt'"),
        (f"trickshot '{OWN}'", f'trickshot solve --target "{OWN}"'),
        (f"trickshot --target '{OWN}'", f'trickshot solve --target "{OWN}"'),
        (f"trickshot part1 '{OWN}'", f'--target "{OWN}"'),
        (f"trickshot part1 {OWN}", f'--target "{OWN}"'),
        (f"trickshot part1 --target {OWN}", f'--target "{OWN}"'),
        (f"trickshot shoot 7,2 --target target area: {OWN}", f'--target "{OWN}"'),
        ("echo 7,2 | trickshot check inputs/example.txt", "trickshot check - inputs/example.txt"),
        (f"echo 7,2 | trickshot check {FOUR}", f"trickshot check - {FOUR}"),
        (f"trickshot check {FOUR} {LIST}", f"trickshot check {LIST} {FOUR}"),
        (f"cat {LIST} | trickshot check {FOUR} -", f"trickshot check - {FOUR}"),
    ],
)
def test_a_first_guess_is_told_what_to_type(guess, advice):
    status, output = shell(guess)
    assert status == 2
    assert output.endswith(f": {advice}\n")


@pytest.mark.parametrize(
    "arguments", [["part1", "a", "\x1b]0;x\a"], ["\x1b]0;x\a"], ["part1", "--\x1b]0;x\a"]]
)
def test_control_characters_in_an_argument_stay_text(arguments):
    status, _, err = run(*arguments)
    assert status == 2
    assert "\\x1b]0;x" in err
    assert err.replace("\n", "").isprintable()


def test_a_missing_choice_is_one_plain_line():
    status, _, err = run("why")
    assert status == 2
    assert err.endswith(" Choose from: part1, part2\n")
    assert "\\" not in err


@pytest.mark.parametrize("arguments", [["why"], ["why", "part1", "1", "file"], ["part1", "file"]])
def test_a_line_break_or_a_tab_that_was_typed_is_escaped(arguments):
    assert "a\\n\\tb" in run(*arguments, "a\n\tb")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("part1 a -5", "argument (-5)"),
        ("part1 a -5 b -55", "arguments (-5 b -55)"),
        ("why part1 -5.5", "'NUMBER': '-5.5' is not"),
        ("part1 -5", "Error: -5: No such file"),
    ],
)
def test_a_negative_number_is_shown_as_it_was_typed(arguments, message):
    status, _, err = run(*arguments.split())
    assert (status, message in err) == (2, True)


@pytest.mark.parametrize("arguments", [f"{LIST} {LIST}", f"{FOUR} nowhere.txt"])
def test_a_swap_is_not_suggested_where_it_would_not_help(arguments):
    status, output = shell(f"trickshot check {arguments}")
    assert (status, "trickshot check" in output) == (2, False)


def test_completion_offers_the_commands():
    words = {
        "_TRICKSHOT_COMPLETE": "bash_complete",
        "COMP_WORDS": "trickshot so",
        "COMP_CWORD": "1",
    }
    assert run(**words) == (0, "plain,solve\n", "")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (r"C:\AOC~1\day-17\.venv\python.exe", r"C:\AOC~1\day-17\.venv\python.exe"),
        ("-", "-"),
        ("-5.txt", "./-5.txt"),
        ("my input.txt", '"my input.txt"'),
        ("a,b", '"a,b"'),
        ("a&b", '"a&b"'),
        ("a\n", '"a\\n"'),
    ],
)
def test_on_windows_only_a_name_that_needs_quotes_gets_them(name, shown, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert quoted(name) == shown
