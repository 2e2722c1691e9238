import re
from shlex import quote

import pytest

from trickshot.core.model import EXAMPLE

from buggy import solve
from support import EXAMPLE_FILE, ROOT, cases, run, shell

LISTED = "--target", "x=34..35, y=-8..-6"
PRINT_MARK = 'print(f"trickshot {vx} {vy}", flush=True)'
PRINT_PART_2 = 'print("Part 2:", count, flush=True)'
WITH_THE_EXAMPLE = "9 right, 0 missing, 112 extra, 0 duplicated"
ONLY_THE_EXAMPLE = "0 right, 9 missing, 112 extra, 0 duplicated"
RIGHT = "9 right, 0 missing, 0 extra, 0 duplicated"
ONE_MISSING = "8 right, 1 missing, 0 extra, 0 duplicated"
EACH_TWICE = "9 right, 0 missing, 0 extra, 9 duplicated"
DIFFERENCES = {
    "differs-112-extra-above-a-stray-0": ONLY_THE_EXAMPLE,
    "differs-count-of-1-after-a-right-search-for-each-part": EACH_TWICE,
    "differs-nine-duplicates-and-no-part-2-line": EACH_TWICE,
    "differs-no-hit-and-a-part-2-of-0": "0 right, 9 missing, 0 extra, 0 duplicated",
    "differs-one-duplicate-beside-a-reference-count": "9 right, 0 missing, 0 extra, 1 duplicated",
    "differs-only-in-its-part-2": RIGHT,
    "differs-part-2-too-low-above-a-failed-run-on-the-example": RIGHT,
    "differs-part-2-left-on-the-example-after-a-logged-count": ONLY_THE_EXAMPLE,
    "differs-part-2-left-on-the-example-in-a-second-whole-list": RIGHT,
    "differs-112-extra-from-a-test-that-its-answer-counts": WITH_THE_EXAMPLE,
    "differs-112-extra-from-a-test-with-no-answer": WITH_THE_EXAMPLE,
    "differs-one-duplicate-and-a-timing": "9 right, 0 missing, 0 extra, 1 duplicated",
    "differs-one-duplicate-and-both-counts": "9 right, 0 missing, 0 extra, 1 duplicated",
    "differs-one-duplicate-in-a-failed-test": "9 right, 0 missing, 0 extra, 1 duplicated",
    "differs-one-missing-above-a-run-on-the-example": ONE_MISSING,
    "differs-one-missing-above-a-failed-run-on-the-example": ONE_MISSING,
    "differs-one-missing-in-a-second-run-on-the-target": ONE_MISSING,
    "differs-one-missing-that-part-1-found": ONE_MISSING,
    "differs-part-2-too-high-below-a-run-on-another-target": RIGHT,
    "differs-part-2-one-too-high-in-a-running-count": RIGHT,
    "differs-part-2-left-on-the-example": ONLY_THE_EXAMPLE,
    "differs-missing-downward": "2 right, 7 missing, 0 extra, 0 duplicated",
    "differs-one-duplicate": "9 right, 0 missing, 0 extra, 1 duplicated",
    "differs-one-duplicate-that-its-answer-counts": "9 right, 0 missing, 0 extra, 1 duplicated",
    "differs-one-extra-marked": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-one-extra": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-one-extra-alone-on-the-last-line": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-one-extra-among-other-lines": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-one-extra-first-after-a-label": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-one-extra-with-landing-points": "9 right, 0 missing, 1 extra, 0 duplicated",
    "differs-two-missing-hidden-by-landing-points": "7 right, 2 missing, 0 extra, 0 duplicated",
}

REFUSALS = {
    "refused-a-right-run-above-one-that-lost-its-minus-signs": "right part 2.*line 10.*line 20",
    "refused-a-right-run-above-one-that-mostly-misses": "right part 2.*line 10.*line 41",
    "refused-a-trace-of-each-step": "no list of hits.*line 1: 'probe at 8,-3'",
    "refused-decimals": "decimals on line 1",
    "refused-every-shot-tried-with-the-verdict-below": "no list of hits.*line 1: 'Trying 8,-8'",
    "refused-fewer-marks-than-its-right-answer": "part 2 is right.*length 3.*line 1.*no mark",
    "refused-torn-marks-beside-its-right-answer": "part 2 is right.*length 8.*torn",
    "refused-marks-with-no-space-between-the-numbers": "print a space.*line 1: 'trickshot82'",
    "refused-misses-marked-too-beside-its-right-answer": "length 12.*Mark only the shots that it",
    "refused-only-answers": "no list of hits.*finds none or does not print them.*2>&1",
    "refused-only-each-new-best": "no list of hits.*line 1: 'new best",
    "refused-only-the-best-for-each-vx": "part 2 is right.*line 1: 'best 8,2'",
    "refused-progress-on-the-line-of-a-hit": "printed in another way.*line 4: 'half way",
    "refused-shortened-at-the-end": "shortened .* line 1",
    "refused-shortened-with-a-count": "shortened .* line 8",
    "refused-two-lists-with-lost-shots-in-one": "several lists.*'timeout 8,2'.*'accepted 34,-8'",
}


@pytest.mark.parametrize("path", cases("lists/*"), ids=lambda path: path.stem)
def test_check_on_the_sample_lists(path):
    status, out, err = run("check", path, *LISTED)
    kind = path.stem.split("-")[0]
    assert status == {"same": 0, "differs": 1, "refused": 2}[kind]
    if kind == "refused":
        assert out == ""
        assert re.search(rf"(?s){path.name}: .*{REFUSALS[path.stem]}", err)
        asks_for_the_mark = err.endswith(f"{PRINT_MARK}\n  {PRINT_PART_2}\n")
        assert asks_for_the_mark != ("trickshot" in path.read_text())
    elif kind == "differs":
        assert out.splitlines()[0] == DIFFERENCES[path.stem]
    else:
        assert out.startswith("9 right, 0 missing, 0 extra, 0 duplicated\nThe list is exactly")


def test_the_note_goes_to_standard_error():
    note = run("check", "-", *LISTED, stdin=b"Day 17\nhit 8,2\nhit 10,0")[2]
    assert note == "Took vx=8 and vy=2 from line 2: 'hit 8,2'\n"
    assert run("check", "-", *LISTED, stdin=b"8,2\n")[2] == ""
    note = run("check", "-", *LISTED, stdin=b"trickshot 8 2\n" * 3 + b"Part 2: 1")[2]
    assert note == "Left out 2 pairs printed again, to match line 4: 'Part 2: 1'\n"


def test_a_bare_list_that_mostly_misses_is_doubted():
    out = run("check", "-", *LISTED, stdin=b"8 2\n8 3\n8 4\n8 5\n")[1]
    assert "Most of the different pairs miss" in out


def test_a_banner_that_is_a_mark_is_quoted():
    status, out, _ = run("check", "-", *LISTED, stdin=b"Day 17\ntrickshot 2021 17\n8 2\n10 0\n")
    assert status == 1
    assert "only a banner, reword it:\n  line 2: 'trickshot 2021 17'\n" in out


@pytest.mark.parametrize(
    "output",
    [
        "trickshot 1 1",
        "trickshot 8 2.5",
        "trickshot 8 2\nPart 2: 9",
        "trickshot 7 2\nPart 2: 0",
        "trickshot72",
    ],
)
def test_the_mark_is_never_asked_of_an_output_that_has_it(output):
    status, out, err = run("check", "-", *LISTED, stdin=output.encode())
    assert status in (1, 2)
    assert PRINT_MARK not in out + err


@pytest.mark.parametrize(
    "command", ["trickshot check 'my out'", "python mine.py | trickshot check -"]
)
def test_after_a_failed_assert_the_suggested_command_finds_the_cause(command, tmp_path):
    printed, _ = solve(EXAMPLE, {"counts-every-step": ""})
    output = "".join(f"trickshot {vx} {vy}\n" for vx, vy in printed) + "    assert n == 112\n"
    (tmp_path / "my out").write_text(output)
    (tmp_path / "mine.py").write_text(f"print({output!r})")
    status, out = shell(f"{command} --target 'x=150..190, y=-130..-80'", tmp_path)
    _, said, suggested, *_ = out.splitlines()
    assert status == 1
    assert said.startswith("112 of the 112 different pairs hit the puzzle's example.")
    assert suggested == f'  {command} --target "{EXAMPLE}"'
    status, out = shell(suggested, tmp_path)
    assert (status, "counts-every-step" in out) == (1, True)


def test_the_advice_on_an_empty_list_brings_a_loggers_marks_in(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import logging, trickshot\n"
        "for hit in trickshot.velocities((34, 35, -8, -6)):\n"
        "    logging.warning('trickshot %d %d', *hit)\n"
        "logging.warning('Part 2: 78')\n"
    )
    pipe = f"| trickshot check - --target '{LISTED[1]}'"
    assert "put 2>&1 before the pipe" in shell(f"python mine.py {pipe}", tmp_path)[1]
    status, out = shell(f"python mine.py 2>&1 {pipe}", tmp_path)
    assert (status, "Your own part 2 was not checked" in out) == (0, True)


def test_the_advice_on_no_list_brings_a_test_runners_marks_in(tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "import trickshot\n"
        "def test_part_2():\n"
        "    for hit in trickshot.velocities((34, 35, -8, -6)):\n"
        "        print('trickshot', *hit)\n"
        "    print('Part 2:', 9)\n"
    )
    pipe = f"| trickshot check - --target '{LISTED[1]}'"
    _, advice = shell(f"pytest {pipe}", tmp_path)
    assert "`pytest -qs`" in advice
    assert "`cargo test -q -- --nocapture --test-threads=1`" in advice
    status, out = shell(f"pytest -qs {pipe}", tmp_path)
    assert (status, "and so is your part 2" in out) == (0, True)


def test_the_advised_pytest_shows_a_wrong_part_2_on_a_tests_first_line(tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "import trickshot\n"
        "def test_part_2():\n"
        "    print('Part 2:', 8)\n"
        "    for hit in trickshot.velocities((34, 35, -8, -6)):\n"
        "        print('trickshot', *hit)\n"
    )
    advice = run("check", "-", *LISTED, stdin=b"done\n")[1]
    [command] = re.findall(r"`(pytest.*?)`", advice)
    status, out = shell(f"{command} | trickshot check - --target '{LISTED[1]}'", tmp_path)
    assert (status, "The list has 9 pairs, but your part 2 is 8" in out) == (1, True)


IN_A_POOL = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import trickshot

def hits_with(target, vx):
    count = 0
    for vy in range(-130, 130):
        if trickshot.shoot((vx, vy), target).hit:
            {print_mark}
            count += 1
    return count

if __name__ == "__main__":
    with {pool}(4) as pool:
        for target in (150, 190, -130, -80), (60, 64, -20, -17):
            count = sum(pool.map(partial(hits_with, target), range(191)))
            {print_part_2}
"""


@pytest.mark.parametrize("python", ["python", "python -u"])
@pytest.mark.parametrize(
    "pool", ["multiprocessing.Pool", "ProcessPoolExecutor", "ThreadPoolExecutor"]
)
def test_the_advised_lines_work_in_a_pool_that_solves_two_targets(pool, python, tmp_path):
    advice = run("why", "part2", 3500, "--target", "x=150..190, y=-130..-80")[1]
    print_mark, print_part_2, _, command = map(str.strip, advice.splitlines()[-4:])
    solver = IN_A_POOL.format(pool=pool, print_mark=print_mark, print_part_2=print_part_2)
    (tmp_path / "mine.py").write_text(solver)
    status, out = shell(command.replace("python", python), tmp_path)
    assert status == 0
    assert out.splitlines()[-3:] == [
        "3539 right, 0 missing, 0 extra, 0 duplicated",
        "The list is exactly right, and so is your part 2:",
        "  line 3540: 'Part 2: 3539'",
    ]


@pytest.mark.parametrize("line", [PRINT_MARK, PRINT_PART_2])
def test_the_help_and_the_readmes_solver_have_the_advised_lines(line):
    assert line in run("check", "--help")[1]
    assert line in (ROOT / "docs" / "mine.py").read_text()


def test_the_readmes_solver_with_its_mark_at_the_hit_gets_the_cause_and_no_remedy(tmp_path):
    mark = f"            {PRINT_MARK}\n"
    hit = "            return height\n"
    solver = (ROOT / "docs" / "mine.py").read_text()
    (tmp_path / "mine.py").write_text(solver.replace(mark, "").replace(hit, mark + hit))
    _, out = shell(
        "python mine.py | trickshot check - --target 'x=150..190, y=-130..-80'", tmp_path
    )
    assert out.splitlines()[3].startswith("  current-velocity")
    assert "in a set" not in out


def test_an_output_with_no_numbers_is_an_empty_list():
    status, out, _ = run("check", "-", *LISTED, stdin=b"done\n")
    assert status == 1
    assert "finds no hit or does not print its hits" in out


@pytest.mark.parametrize("data", ["8,2\n10,0\n".encode("utf-16"), bytes(range(256))])
def test_utf_16_and_binary_are_refused_with_their_cause(data):
    status, _, err = run("check", "-", *LISTED, stdin=data)
    assert (status, "binary or UTF-16" in err) == (2, True)


def test_why_takes_the_other_answer_and_only_that():
    puzzle = "--target", "x=150..190, y=-130..-80"
    for arguments in "part2 3449 --part1 4950", "part1 4950 --part2 3449":
        status, out, _ = run("why", *arguments.split(), *puzzle)
        assert (status, "highest-vy: your search seems to stop at vy=99" in out) == (1, True)
        assert not re.search("8385|3539", out)
    assert run("why", "part2", 3449, "--part2", 3449, *puzzle)[:2] == (2, "")


@pytest.mark.parametrize(
    ("arguments", "target", "verdict"),
    [
        ("part2 112 --part1 0", EXAMPLE, "0 is too low for part 1."),
        ("part2 2 --part1 0", "x=5..5, y=-5..-5", "0 is right for part 1."),
        ("part1 45 --part2 0", EXAMPLE, "0 is too low for part 2."),
    ],
)
def test_why_judges_another_answer_of_0(arguments, target, verdict):
    status, out, _ = run("why", *arguments.split(), "--target", target)
    assert (status, out.splitlines()[1]) == (0, verdict)


def test_a_list_that_echoes_its_target_is_no_puzzle_input(tmp_path):
    (tmp_path / "list.txt").write_text(f"{LISTED[1]}\n8,2\n10,0\n")
    assert run("check", tmp_path / "list.txt", stdin=LISTED[1].encode())[1].startswith("2 right")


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
        said = result[1].removesuffix(f" {EXAMPLE_FILE}\n")
        assert said.endswith("| trickshot check -" if part == "part2" else " --steps")
        assert not {"45", "112"} & set(re.findall(r"\d+", said))


@pytest.mark.parametrize("xs", ["94..151", "-151..-94"])
def test_the_shot_to_try_can_be_pasted(xs):
    out = run("why", "part1", 2926, "--target", f"x={xs}, y=-156..-103")[1]
    status, out = shell(out.splitlines()[-1])
    assert status == 0
    assert re.search(r"Hit on step 206 at -?105,-103, with height 5253", out)


def test_a_formula_beside_a_faulty_search_gets_a_command_that_finds_the_cause():
    out = run("why", "part2", 1511, "--part1", 2775, "--target", "x=241..275, y=-75..-49")[1]
    [command] = [line for line in out.splitlines() if "trickshot why" in line]
    assert "exactly that number" in shell(command)[1]


def test_why_on_a_piped_target_suggests_a_command_that_works():
    out = run("why", "part2", "23", stdin=EXAMPLE_FILE.read_bytes())[1]
    assert out.endswith('| trickshot check - --target "x=20..30, y=-10..-5"\n')


def test_why_on_a_pipe_given_by_name_suggests_the_target_and_not_that_name():
    status, out = shell("trickshot why part2 23 <(cat inputs/example.txt)")
    assert status == 1
    assert out.endswith('| trickshot check - --target "x=20..30, y=-10..-5"\n')


@pytest.mark.parametrize("name", ["my input.txt", "$HOME.txt", "it's", "-a", "\u4e16.txt", "a\tb"])
def test_the_suggested_command_can_be_pasted_whatever_the_files_name(name, tmp_path):
    (tmp_path / name).write_bytes(EXAMPLE_FILE.read_bytes())
    (tmp_path / "mine.py").write_text("print('trickshot', 7, 2)")
    status, out = shell(
        f"PYTHONIOENCODING=cp1252 trickshot why part2 23 -- {quote(name)}", tmp_path
    )
    assert status == 1
    assert shell(out.splitlines()[-1], tmp_path)[1].startswith("1 right, 111 missing")
