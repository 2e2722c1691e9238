import re

import pytest

from trickshot import Target, check
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger import output
from trickshot.debugger.output import read_output
from trickshot.debugger.output.inferred.lines import Output
from trickshot.debugger.output.inferred.series import gather

from buggy import solve

PUZZLE = Target(150, 190, -130, -80)
HITS = list(Hits(PUZZLE))
TEST = list(Hits(EXAMPLE))


def read(pairs, answers="", target=PUZZLE, form="trickshot {} {}\n"):
    found = read_output("".join(form.format(*pair) for pair in pairs) + answers, Hits(target))
    return found.pairs, [note for note in found.notes if note.startswith("Left out")]


def test_a_run_on_the_example_is_left_out_before_or_after():
    note = "Left out 112 pairs from a test on the puzzle's example."
    assert read(TEST + HITS) == read(HITS + TEST) == (HITS, [note])


def test_a_run_takes_20_different_misses_unless_the_answers_leave_it_out():
    assert read(TEST[:20] + HITS)[0] == HITS
    assert read(TEST[:19] * 2 + HITS)[0] == TEST[:19] * 2 + HITS
    assert read([(7, 2), (6, 3), (9, 0), *HITS], "3539")[0] == HITS
    assert read([(7, 2), *HITS], "3540 3539")[0] == [(7, 2), *HITS]


@pytest.mark.parametrize("tests", [1, 2])
def test_shots_that_hit_both_targets_stay_with_the_run_that_they_belong_to(tests):
    both = [hit for hit in HITS if hit in TEST]
    others = [hit for hit in HITS if hit not in TEST]
    assert len(both) > 5
    assert read(TEST * tests + both + others)[0] == both + others
    assert read(others + both + TEST * tests)[0] == others + both
    ends_with_both = [hit for hit in TEST if hit not in both] + both
    assert read(ends_with_both * tests + others)[0] == others


def test_the_whole_list_is_never_left_out():
    assert read(TEST[:5], "took 0 s") == (TEST[:5], [])


def test_the_example_alone_is_the_wrong_target():
    for pairs, answers in (TEST, ""), (TEST * 2, "45 112"):
        assert check(read(pairs, answers)[0], PUZZLE).causes[0].name == "wrong-target"
    assert read(TEST, "45 112", form="{} {}\n")[0] == TEST


@pytest.mark.parametrize("bugs", [{"current-velocity": "after"}, {"update-first": "drag"}], ids=str)
@pytest.mark.parametrize("target", [PUZZLE, Target(25, 60, -90, -70)], ids=str)
def test_a_slip_shows_in_the_run_on_the_example_too(target, bugs):
    printed = solve(target, bugs)[0]
    assert read(solve(EXAMPLE, bugs)[0] + printed, target=target)[0] == printed


def test_a_slip_near_the_example_is_not_taken_for_a_run_on_it():
    target = EXAMPLE._replace(right=33)
    printed = solve(target, {"swapped": ""})[0]
    assert read(printed, target=target) == (printed, [])


@pytest.mark.parametrize(
    ("answers", "kept"),
    [
        ("3539", 3539),
        ("", 3540),
        ("3540", 3540),
        ("3539 3540", 3540),
        ("3539" + " 0" * 9, 3539),
        ("3539" + " 0" * 10, 3540),
    ],
)
@pytest.mark.parametrize("form", ["trickshot {} {} 3539\n", "hit {},{}\n"])
def test_repeats_go_if_the_last_ten_other_numbers_count_them_once(form, answers, kept):
    pairs, notes = read([HITS[0], *HITS], f"answers {answers}", form=form)
    assert len(pairs) == kept
    assert notes == ["Left out 1 pair printed again, as your answer 3539 counts each once."] * (
        3540 - kept
    )


def test_a_search_for_part_1_does_not_hide_a_bug_in_part_2():
    upward = [(vx, vy) for vx, vy in HITS if vy >= 0]
    narrow = [(vx, vy) for vx, vy in HITS if vy < 100]
    pairs, [note] = read(upward + narrow, f"8385 {len(narrow)}")
    assert pairs == narrow
    assert note.startswith(f"Left out {len(upward)} pairs from an earlier search")


def test_a_repeat_near_the_end_starts_no_search():
    pairs = [*HITS, HITS[-2]]
    assert read(pairs, "Part 2") == (pairs, [])


def test_a_closing_pair_of_answers_is_left_out_of_an_inferred_list_alone():
    bare = "{} {}\n"
    note = "Left out the last pair, 8385 3538, as your two answers."
    assert read([*HITS[1:], (8385, 3538)], form=bare) == (HITS[1:], [note])
    assert read([*TEST, *HITS[1:] * 2, (8385, 3538)], form=bare)[0] == HITS[1:]
    assert read([*HITS[1:], (8385, 3537)], form=bare)[1] == []
    assert read([*HITS[1:], (8385, 3538)])[1] == []
    assert read([*HITS[:5], (17, 5)], form=bare)[1] == []  # It counts the others, but it hits.


def test_the_worked_example_of_the_package():
    text = "\n".join(re.findall(r"(?m)^ *(Day 17|hit .*|Part 2: 3)$", output.__doc__))
    found = read_output(text, Hits(Target(34, 35, -8, -6)))
    assert (found.pairs, found.answers) == ([(8, 2), (10, 0), (18, -3)], [17, 2, 3])
    assert [len(series) for series in gather(Output(text))] == [4, 4, 4, 1]
