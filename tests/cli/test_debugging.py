import re

import pytest

from support import EXAMPLE_FILE, cases, run

LISTED = "--target", "x=34..35, y=-8..-6"
DIFFERENCES = {
    "differs-missing-downward": "2 right, 7 missing, 0 extra, 0 duplicated",
    "differs-one-duplicate": "9 right, 0 missing, 0 extra, 1 duplicated",
    "differs-one-extra": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-one-extra-alone-on-the-last-line": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-one-extra-among-other-lines": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-two-missing-hidden-by-landing-points": "7 right, 2 missing, 0 extra, 0 duplicated",
}


@pytest.mark.parametrize("path", cases("lists/*"), ids=lambda path: path.stem)
def test_check_on_the_sample_lists(path):
    status, out, err = run("check", path, *LISTED)
    kind = path.stem.split("-")[0]
    assert status == {"same": 0, "differs": 1, "refused": 2}[kind]
    if kind == "refused":
        assert out == ""
        assert re.search(rf"{path.name}: .* on line \d", err)
    elif kind == "differs":
        assert out.splitlines()[0] == DIFFERENCES[path.stem]
    else:
        assert out == "9 right, 0 missing, 0 extra, 0 duplicated\nThe list is exactly right.\n"


def test_the_notes_go_to_standard_error():
    assert run("check", "-", *LISTED, stdin=b"Day 17\nhit 8,2\n")[2].splitlines() == [
        "Took vx=8 and vy=2 from line 2: 'hit 8,2'",
        "Skipped 1 line with numbers, line 1: 'Day 17'",
    ]
    assert run("check", "-", *LISTED, stdin=b"8,2\n")[2] == ""


def test_a_reading_that_mostly_misses_is_doubted():
    err = run("check", "-", *LISTED, stdin=b"8 2 1\n8 3 0\n8 4 0\n8 5 0\n")[2]
    assert "Most of those pairs miss" in err


def test_check_says_when_a_program_printed_no_pairs():
    status, out, _ = run("check", "-", *LISTED, stdin=b"Part 1: 3\nPart 2: 8\n")
    assert status == 1
    assert "no velocities in it" in out


def test_a_list_that_echoes_its_target_is_no_puzzle_input(tmp_path):
    (tmp_path / "list.txt").write_text(f"{LISTED[1]}\n8,2\n")
    assert run("check", tmp_path / "list.txt", stdin=LISTED[1].encode())[1].startswith("1 right")


@pytest.mark.parametrize(
    ("part", "number", "status", "verdict"),
    [
        ("part1", 45, 0, "right"),
        ("part2", 112, 0, "right"),
        ("part2", 23, 1, "too low"),
        ("part1", 55, 1, "too high"),
        ("part1", -5, 1, "too low"),
    ],
)
def test_why_gives_a_verdict_and_never_the_answer(part, number, status, verdict):
    result = run("why", part, number, EXAMPLE_FILE)
    assert result[0] == status
    assert result[1].startswith(f"{number} is {verdict} for part {part[-1]}.\n")
    if status:
        assert result[1].endswith(f"| trickshot check - {EXAMPLE_FILE}\n")
        assert not {"45", "112"} & set(re.findall(r"\d+", result[1].rpartition("check")[0]))


def test_why_on_a_piped_target_suggests_a_command_that_works():
    out = run("why", "part2", "23", stdin=EXAMPLE_FILE.read_bytes())[1]
    assert out.endswith('| trickshot check - --target "x=20..30, y=-10..-5"\n')
