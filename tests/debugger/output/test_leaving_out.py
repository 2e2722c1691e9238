import pytest

from trickshot import Target, check
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.output import read_output

from buggy import solve

PUZZLE = Target(150, 190, -130, -80)
HITS = list(Hits(PUZZLE))
TEST = list(Hits(EXAMPLE))
UPWARD = [(vx, vy) for vx, vy in HITS if vy >= 0]
BY_ROWS = sorted(HITS, key=lambda hit: hit[::-1])
LAST_COLUMN = [(vx, vy) for vx, vy in HITS if vx == 190]
LAST_ROW = [(vx, vy) for vx, vy in HITS if vy == 129]
EVERY_STEP = solve(PUZZLE, {"counts-every-step": ""})[0]
PLACES = solve(PUZZLE, {"counts-places": ""})[0]
MARKED = "trickshot {} {}\n"
BARE = "{} {}\n"


def read(pairs, answers="", target=PUZZLE, form=MARKED):
    found = read_output("".join(form.format(*pair) for pair in pairs) + answers, Hits(target))
    return found.pairs, [note for note in found.notes if note.startswith("Left out")]


@pytest.mark.parametrize("printed", [TEST + HITS, HITS + TEST, [(7, 2), *HITS] * 2], ids=len)
def test_a_test_on_the_example_goes_only_if_the_answer_leaves_it_out(printed):
    pairs, [note] = read(printed, "Part 2: 3539")
    assert sorted(pairs) == HITS
    assert note == (
        f"Left out {len(printed) - 3539} pairs printed again or for the puzzle's example, "
        f"to match line {len(printed) + 1}: 'Part 2: 3539'"
    )
    for answers in "", "3539", "Part 2: 0", "Part 2: -1", f"Part 2: {len(printed)}":
        assert read(printed, answers) == (printed, [])


def test_a_set_that_is_never_cleared_keeps_the_example():
    different = list(dict.fromkeys(TEST + HITS))
    assert read(TEST + HITS, f"Part 2: {len(different)}")[0] == different


def test_the_example_alone_is_the_wrong_target():
    for pairs, answers in (TEST, ""), (TEST * 2, "Part 2: 112"), (TEST, "Part 2: 0"):
        assert check(read(pairs, answers)[0], PUZZLE).causes[0].name == "wrong-target"
    assert read(TEST, "45 112", form=BARE)[0] == TEST


@pytest.mark.parametrize("bugs", [{"current-velocity": "after"}, {"update-first": "drag"}], ids=str)
def test_a_faulty_run_on_the_example_goes_if_the_rest_has_a_known_mistake(bugs):
    printed = solve(PUZZLE, bugs)[0]
    assert read(solve(EXAMPLE, bugs)[0] + printed, f"Part 2: {len(printed)}")[0] == printed


@pytest.mark.parametrize(
    ("below", "kept"),
    [("Part 2: 3539", 3539), ("Part 2: 3539\n" + "0\n" * 20, 3539), ("", 3540), ("3539", 3540)],
)
@pytest.mark.parametrize("form", ["trickshot {} {} 3539\n", "hit {},{}\n"])
def test_repeats_go_if_part_2_counts_them_once(form, below, kept):
    pairs, notes = read([HITS[0], *HITS], below, form=form)
    note = "Left out 1 pair printed again, to match line 3541: 'Part 2: 3539'"
    assert (len(pairs), notes) == (kept, [note] * (3540 - kept))


def test_a_search_for_part_1_does_not_hide_a_bug_in_part_2():
    narrow = [(vx, vy) for vx, vy in HITS if vy < 100]
    pairs, [note] = read(UPWARD + narrow, f"Part 2: {len(narrow)}")
    assert pairs == narrow
    assert note.startswith(f"Left out {len(UPWARD)} pairs from the start")


@pytest.mark.parametrize("times", [2, 3])
@pytest.mark.parametrize(
    ("search", "count"),
    [
        pytest.param(HITS, len(LAST_COLUMN), id="by columns, the last"),
        pytest.param(HITS, 1, id="by columns, 1"),
        pytest.param(HITS, len(PLACES), id="by columns, landing points"),
        pytest.param(BY_ROWS, len(LAST_ROW), id="by rows, the last"),
        pytest.param(BY_ROWS, 1, id="by rows, 1"),
        pytest.param(BY_ROWS, len(PLACES), id="by rows, landing points"),
    ],
)
def test_right_searches_are_not_cut_to_a_low_count(search, count, times):
    assert read(search * times, f"Part 2: {count}") == (search * times, [])


@pytest.mark.parametrize("count", [len(LAST_COLUMN), 1, len(PLACES)])
@pytest.mark.parametrize("above", [[], BY_ROWS], ids=["alone", "below another"])
def test_a_right_search_that_marks_every_step_is_not_cut_to_a_low_count(above, count):
    assert read(above + EVERY_STEP, f"Part 2: {count}") == (above + EVERY_STEP, [])


def test_right_searches_with_no_marks_are_not_cut_to_a_low_count():
    assert read(HITS * 2, f"Part 2: {len(LAST_COLUMN)}", form=BARE) == (HITS * 2, [])


@pytest.mark.parametrize("faulty", [UPWARD, LAST_COLUMN], ids=["upward", "last column"])
def test_a_faulty_search_is_cut_from_the_right_one_above_it(faulty):
    assert read(HITS + faulty, f"Part 2: {len(faulty)}")[0] == faulty


def test_a_narrow_search_that_counts_every_step_is_cut_from_its_twin():
    narrow = [(vx, vy) for vx, vy in EVERY_STEP if vy >= -100]
    assert read(narrow * 2, f"Part 2: {len(narrow)}")[0] == narrow


def test_a_search_that_counts_every_step_is_cut_from_its_twin():
    assert read(EVERY_STEP * 2, f"Part 2: {len(EVERY_STEP)}")[0] == EVERY_STEP


def test_the_last_pairs_must_be_right_or_have_a_known_mistake():
    odd = HITS[:9] + HITS[10:]
    assert read(UPWARD + odd, f"Part 2: {len(odd)}") == (UPWARD + odd, [])
    assert read(HITS + UPWARD, f"Part 2: {len(UPWARD)}")[0] == UPWARD
    assert read([(1, 1), *UPWARD, *HITS], "Part 2: 3539")[0] == HITS


def test_a_right_last_search_is_kept_on_a_target_too_big_for_causes():
    target = Target(2000, 2010, -9, -4)
    hits = list(Hits(target))
    assert check(hits, target).too_big
    assert read([(1, 1), *hits[:5], *hits], f"Part 2: {len(hits)}", target)[0] == hits


def test_a_list_with_no_repeat_and_no_test_loses_nothing():
    printed = [(1, 1), *UPWARD]
    assert read(printed, f"Part 2: {len(UPWARD)}") == (printed, [])


def test_a_part_2_of_0_or_less_leaves_nothing_out():
    assert read(TEST, "Part 2: 0", Target(34, 35, -8, -6)) == (TEST, [])
    every_step = solve(EXAMPLE, {"counts-every-step": ""})[0]
    assert read(every_step, "Part 2: 0", EXAMPLE) == (every_step, [])
    assert read(TEST * 2, "Part 2: -112", EXAMPLE) == (TEST * 2, [])


def test_each_pair_once_comes_before_the_last_pairs():
    every_step = solve(EXAMPLE, {"counts-every-step": ""})[0]
    misses = [(vx, 99) for vx in range(7)]  # 119 different pairs, and the last 119 have a cause.
    assert read(misses + every_step, "Part 2: 119", EXAMPLE)[0] == misses + TEST


def test_a_closing_pair_of_answers_is_left_out_of_an_inferred_list_alone():
    note = "Left out the last pair, 8385 3538, as your two answers."
    assert read([*HITS[1:], (8385, 3538)], form=BARE) == (HITS[1:], [note])
    assert read([*HITS[1:], (8385, 3537)], form=BARE)[1] == []
    assert read([*HITS[1:], (8385, 3538)])[1] == []
    assert read([*HITS[:5], (17, 5)], form=BARE)[1] == []  # It counts the others, but it hits.


def test_a_closing_pair_is_no_stated_part_2():
    printed = [*TEST, *HITS[1:] * 2]
    assert read([*printed, (8385, 3538)], form=BARE)[0] == printed
    assert sorted(read([*printed, (8385, 3538)], "Part 2: 3538", form=BARE)[0]) == HITS[1:]


def test_a_closing_pair_does_not_hide_the_last_search():
    printed = [*HITS, *UPWARD, (8385, len(UPWARD))]
    assert read(printed, f"Part 2: {len(UPWARD)}", form=BARE)[0] == UPWARD


def test_a_closing_pair_may_count_the_repeats():
    printed = solve(EXAMPLE, {"counts-every-step": ""})[0]
    note = "Left out the last pair, 45 119, as your two answers."
    assert read([*printed, (45, 119)], target=EXAMPLE, form=BARE) == (printed, [note])


def test_a_last_pair_that_the_answer_counts_is_a_shot():
    printed = [*TEST, (7, 112)]
    assert read(printed, "Part 2: 113", EXAMPLE, BARE) == (printed, [])
