import random
from collections import Counter
from contextlib import suppress

import pytest

from trickshot import InputError, Target, check
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.output import read_output

from buggy import solve

PUZZLE = Target(150, 190, -130, -80)
HITS = list(Hits(PUZZLE))
TEST = list(Hits(EXAMPLE))
UPWARD = [(vx, vy) for vx, vy in HITS if vy >= 0]
MARKED = "trickshot {} {}\n"
BARE = "{} {}\n"


def read(pairs, answers="", target=PUZZLE, form=MARKED):
    found = read_output("".join(form.format(*pair) for pair in pairs) + answers, Hits(target))
    return found.pairs, [note for note in found.notes if note.startswith("Left out")]


@pytest.mark.parametrize("printed", [TEST + HITS, HITS + TEST, [(7, 2), *HITS] * 2], ids=len)
def test_a_test_on_the_example_goes_only_if_the_answer_leaves_it_out(printed):
    pairs, [note] = read(printed, "3539")
    assert sorted(pairs) == HITS
    assert note == (
        f"Left out {len(printed) - 3539} pairs printed again or for the puzzle's example, "
        "as your answer 3539 counts just the rest."
    )
    for answers in "", "112", f"{len(printed)}", f"3539 {len(printed)}":
        assert read(printed, answers) == (printed, [])


def test_a_set_that_is_never_cleared_keeps_the_example():
    different = list(dict.fromkeys(TEST + HITS))
    assert read(TEST + HITS, f"{len(different)}")[0] == different


def test_the_example_alone_is_the_wrong_target():
    for pairs, answers in (TEST, ""), (TEST * 2, "45 112"):
        assert check(read(pairs, answers)[0], PUZZLE).causes[0].name == "wrong-target"
    assert read(TEST, "45 112", form=BARE)[0] == TEST


@pytest.mark.parametrize("bugs", [{"current-velocity": "after"}, {"update-first": "drag"}], ids=str)
def test_a_faulty_run_on_the_example_goes_if_the_rest_has_a_known_mistake(bugs):
    printed = solve(PUZZLE, bugs)[0]
    assert read(solve(EXAMPLE, bugs)[0] + printed, f"{len(printed)}")[0] == printed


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
    note = "Left out 1 pair printed again, as your answer 3539 counts just the rest."
    assert (len(pairs), notes) == (kept, [note] * (3540 - kept))


def test_a_search_for_part_1_does_not_hide_a_bug_in_part_2():
    narrow = [(vx, vy) for vx, vy in HITS if vy < 100]
    pairs, [note] = read(UPWARD + narrow, f"8385 {len(narrow)}")
    assert pairs == narrow
    assert note.startswith(f"Left out {len(UPWARD)} pairs from the start")


def test_the_last_pairs_must_be_most_of_them_and_have_a_known_mistake():
    odd = HITS[:9] + HITS[10:]
    assert read(UPWARD + odd, f"{len(odd)}") == (UPWARD + odd, [])
    assert read(HITS + UPWARD, f"{len(UPWARD)}") == (HITS + UPWARD, [])


def test_a_list_with_no_repeat_and_no_test_loses_nothing():
    assert read([(1, 1), *HITS], "3539") == ([(1, 1), *HITS], [])


def test_readings_of_one_length_must_have_the_same_pairs():
    shifted = solve(PUZZLE, {"update-first": "drag"})[0]
    printed = [shifted[-1], *shifted]
    assert Counter(read(printed, f"{len(shifted)}")[0]) == Counter(shifted)
    every_step = solve(EXAMPLE, {"counts-every-step": ""})[0]
    printed = [(vx, 99) for vx in range(7)] + every_step  # 119 different, and the last 119.
    assert read(printed, "119", EXAMPLE) == (printed, [])


def test_a_closing_pair_of_answers_is_left_out_of_an_inferred_list_alone():
    note = "Left out the last pair, 8385 3538, as your two answers."
    assert read([*HITS[1:], (8385, 3538)], form=BARE) == (HITS[1:], [note])
    assert sorted(read([*TEST, *HITS[1:] * 2, (8385, 3538)], form=BARE)[0]) == HITS[1:]
    assert read([*HITS[1:], (8385, 3537)], form=BARE)[1] == []
    assert read([*HITS[1:], (8385, 3538)])[1] == []
    assert read([*HITS[:5], (17, 5)], form=BARE)[1] == []  # It counts the others, but it hits.


def test_a_closing_pair_may_count_the_repeats():
    printed = solve(EXAMPLE, {"counts-every-step": ""})[0]
    note = "Left out the last pair, 45 119, as your two answers."
    assert read([*printed, (45, 119)], target=EXAMPLE, form=BARE) == (printed, [note])


def test_a_last_pair_that_the_answer_counts_is_a_shot():
    printed = [*TEST, (7, 112)]
    assert read(printed, "Part 2: 113", EXAMPLE, BARE) == (printed, [])


BUGS = [
    {},
    {},
    {},
    {"lowest-vy": 0},
    {"highest-vy": 10},
    {"counts-every-step": ""},
    {"never-rests": ""},
    {"open-edges": "right top"},
]
WITH_THE_RIGHT_NUMBER = [
    "",
    "done in {right} ms",
    "Time: {right}",
    "    assert count == {right}\nAssertionError",
    "FAIL: expected {right}, got {count}",
    "assertion `left == right` failed\n  left: {count}\n right: {right}",
    "Expected: {count}\nActual: {right}",
]


def any_program(draw, target):
    """The pairs that some runs print, and a part 2 that counts them in any way."""
    runs = []
    for box in draw.sample([target, *draw.choices([target, EXAMPLE], k=2)], draw.randint(1, 3)):
        runs.append(solve(box, draw.choice(BUGS))[0])
    printed = [pair for run in runs for pair in run]
    counted = draw.choice([printed, runs[-1], draw.choice(runs)])
    return printed, draw.choice([len(counted), len(set(counted)), len(set(counted)) + 1])


def test_leaving_out_never_makes_the_list_of_a_wrong_program_right():
    draw = random.Random(23)
    could_have_passed = 0
    for _ in range(300):
        left, bottom = draw.randint(22, 40), -draw.randint(11, 24)
        target = Target(left, left + draw.randint(2, 9), bottom, bottom + draw.randint(2, 6))
        hits = solve(target, {})[0]
        printed, count = any_program(draw, target)
        if count == len(hits) or sorted(printed) == hits:
            continue
        could_have_passed += set(hits) <= set(printed) <= {*hits, *TEST}
        lines = [draw.choice(["", f"Part 2: {count}"]), draw.choice(WITH_THE_RIGHT_NUMBER)]
        below = "\n".join(draw.sample(lines, 2)).format(right=len(hits), count=count)
        with suppress(InputError):
            pairs, _ = read(printed, below, target, draw.choice([MARKED, MARKED, BARE]))
            assert sorted(pairs) != hits, (target, below)
    assert could_have_passed > 50
