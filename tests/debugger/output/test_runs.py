import random
import re

import pytest
from click.testing import CliRunner
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from trickshot import InputError, Target, parse_velocities
from trickshot.cli import main
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger import output
from trickshot.debugger.causes import of_a_list
from trickshot.debugger.output import read_output, runs, stated
from trickshot.debugger.output.text import line_at

from buggy import solve

TARGET = Target(34, 35, -8, -6)
HITS = list(Hits(TARGET))
TEST = list(Hits(EXAMPLE))
OTHERS = list(Hits(Target(60, 64, -20, -17)))
PUZZLE = Target(150, 190, -130, -80)
MISSES = [(vx, 99) for vx in range(5)]


def run_of(pairs, *counts):
    marks = "".join(f"trickshot {vx} {vy}\n" for vx, vy in pairs)
    return marks + "".join(f"Part 2: {count}\n" for count in counts)


def read(text, target=TARGET):
    found = read_output(text, Hits(target))
    return found.pairs, found.part2.number


def test_the_note_and_the_lines_are_those_of_the_whole_output():
    text = "Day 17\n" + run_of(MISSES, 5) + "Mine:\n" + run_of(HITS[:3] * 2, 3) + run_of(MISSES, 5)
    found = read_output(text, Hits(TARGET))
    assert found.pairs == HITS[:3]
    assert found.part2 == (3, "line 15: 'Part 2: 3'")
    assert found.notes == [
        "Left out 10 pairs from other runs.\n"
        "The run that was read starts on line 9: 'trickshot 8 2'",
        "Left out 3 pairs printed again, to match line 15: 'Part 2: 3'",
    ]


def test_one_run_needs_no_note():
    assert read_output("Part 2: 4\n" + run_of(HITS, 9, 9), Hits(TARGET)).notes == []


@pytest.mark.parametrize(
    ("pairs", "is_alone"),
    [
        (HITS[:6] + MISSES[:3], True),
        (HITS[:7] + MISSES[:4], False),
        (HITS[:2] + MISSES[:1] * 5, True),
        (HITS[:1] * 5 + MISSES[:1], False),
    ],
    ids=["two thirds", "just under", "repeated misses", "repeated hits"],
)
def test_two_thirds_of_the_different_pairs_must_hit(pairs, is_alone):
    text = run_of(pairs, len(pairs)) + run_of([(1, 1)], 1)
    assert read(text) == ((pairs, len(pairs)) if is_alone else ([*pairs, (1, 1)], 1))


@pytest.mark.parametrize(("count", "is_alone"), [(1, True), (3, True), (4, False)])
def test_only_the_last_marks_that_a_runs_line_counts_must_hit(count, is_alone):
    pairs = MISSES + HITS[:2]
    text = run_of(pairs, count) + run_of([(1, 1)], 1)
    assert read(text) == ((pairs, count) if is_alone else ([*pairs, (1, 1)], 1))


@pytest.mark.parametrize("count", [0, -1, -5, -99])
@pytest.mark.parametrize(
    ("pairs", "is_alone"),
    [(HITS[:2] + MISSES[:1], True), (MISSES + HITS, False)],
    ids=["two thirds", "just under"],
)
def test_with_a_count_below_1_all_of_a_runs_marks_are_judged(pairs, is_alone, count):
    text = run_of(pairs, count) + run_of([(1, 1)], 1)
    assert read(text) == ((pairs, count) if is_alone else ([*pairs, (1, 1)], 1))


@pytest.mark.parametrize("counts", [(9, 112), (112, 9), (99, 9)], ids=str)
def test_of_several_lines_the_runs_own_answer_says_how_many_marks_are_judged(counts):
    assert read(run_of(OTHERS + HITS, *counts) + run_of(OTHERS, len(OTHERS))) == (HITS, 9)


@pytest.mark.parametrize(
    ("bugs", "status"), [({}, 0), ({"open-edges": "right"}, 1)], ids=["right", "wrong"]
)
@pytest.mark.parametrize(
    "targets",
    [(EXAMPLE, PUZZLE), (PUZZLE, EXAMPLE), (PUZZLE, Target(241, 273, -97, -63))],
    ids=["example first", "example second", "two real targets"],
)
def test_part_1_of_both_targets_before_any_part_2_changes_nothing(targets, bugs, status):
    printed = {target: solve(target, bugs)[0] for target in targets}
    part1 = {target: run_of(pairs) for target, pairs in printed.items()}
    part2 = {target: run_of(pairs, len(pairs)) for target, pairs in printed.items()}
    text = "".join([*part1.values(), *part2.values()])
    for target in targets:
        _, report = checked(part2[target], target)
        assert checked(text, target) == (status, report)


def test_of_two_runs_that_fit_the_later_is_read():
    right = run_of(HITS, 9)
    assert read(right + run_of(HITS[1:], 8) + run_of(MISSES, 5)) == (HITS[1:], 8)
    assert read(right + run_of([*HITS, (1, 1)], 10)) == ([*HITS, (1, 1)], 10)


@pytest.mark.parametrize("count", [9, 16, 50])
def test_below_a_hit_that_a_run_lacks_any_count_above_its_own_marks_is_a_running_count(count):
    assert read(run_of(HITS[:1], 1) + run_of(HITS[1:], count)) == (HITS, count)


def test_a_running_count_that_ends_too_high_is_blamed_on_the_counting():
    text = "".join(run_of([hit], count) for count, hit in enumerate(Hits(PUZZLE), start=2))
    status, report = checked(text, PUZZLE)
    assert (status, report) == checked(run_of(Hits(PUZZLE), 3540), PUZZLE)
    assert "The list has 3539 pairs, but your part 2 is 3540" in report
    assert "lowest-vx" not in report


def test_a_count_of_just_a_runs_own_marks_does_not_join_the_hits_above_it():
    assert read(run_of(HITS[:1], 1) + run_of(HITS[1:], 8)) == (HITS[1:], 8)


@pytest.mark.parametrize("above", [1, 100, 1000, -1])
@pytest.mark.parametrize(("lowest_vy", "status"), [(-130, 0), (-100, 1)], ids=["right", "wrong"])
def test_a_test_that_prints_in_the_middle_of_a_run_changes_nothing(lowest_vy, status, above):
    own = [(vx, vy) for vx, vy in Hits(PUZZLE) if vy >= lowest_vy]
    text = run_of(own[:above]) + run_of(TEST, 112) + run_of(own[above:], len(own))
    _, report = checked(run_of(own, len(own)), PUZZLE)
    assert checked(text, PUZZLE) == (status, report)


def twice_each(pairs):
    """As two searches mark them, when they run side by side."""
    return [pair for pair in pairs for _ in range(2)]


@pytest.mark.parametrize("above", [2, 101, 1000])
@pytest.mark.parametrize(("lowest_vy", "status"), [(-130, 0), (-100, 1)], ids=["right", "wrong"])
def test_a_test_in_the_middle_of_two_searches_changes_nothing(lowest_vy, status, above):
    own = [(vx, vy) for vx, vy in Hits(PUZZLE) if vy >= lowest_vy]
    marked = twice_each(own)
    assert len(marked[above:]) > len(own)
    text = run_of(marked[:above]) + run_of(TEST, 112) + run_of(marked[above:], len(own))
    _, report = checked(run_of(own, len(own)), PUZZLE)
    assert checked(text, PUZZLE) == (status, report)


@pytest.mark.parametrize("earlier", [HITS, HITS[:-1]], ids=["right", "wrong"])
@pytest.mark.parametrize("count", [8, 16], ids=["each pair once", "every mark"])
def test_a_count_of_a_runs_own_marks_with_or_without_repeats_joins_no_hit_above_it(count, earlier):
    own = run_of(twice_each(HITS[1:]), count)
    status, report = checked(run_of(earlier, len(earlier)) + own, TARGET)
    assert (status, report) == checked(own, TARGET)
    assert report.startswith(f"8 right, 1 missing, 0 extra, {count - 8} duplicated")


def test_a_right_count_of_just_a_runs_own_marks_does_not_make_up_for_a_missing_hit():
    own = run_of([*HITS[1:], HITS[-1]], 9)
    status, report = checked(run_of(HITS, 9) + own, TARGET)
    assert (status, report) == checked(own, TARGET)
    assert report.startswith("8 right, 1 missing, 0 extra, 1 duplicated")


def test_a_doubtful_run_below_a_right_one_is_refused_with_both_lines():
    text = run_of(HITS, 9) + run_of(TEST, 112) + run_of(MISSES, 5, 112) + run_of(MISSES[1:], 4)
    with pytest.raises(InputError) as refusal:
        parse_velocities(text, TARGET)
    assert str(refusal.value).splitlines() == [
        "one run has the right part 2, but a later one may be meant for this target too.",
        "  The right run ends on line 10: 'Part 2: 9'",
        "  The later run ends on line 129: 'Part 2: 5'",
        "Print the marks and `Part 2: N` in just the run that you want checked.",
    ]


@pytest.mark.parametrize(
    ("later", "status"),
    [
        (run_of(MISSES, 112), 0),
        (run_of(TEST[:6] + MISSES[:3], 9), 0),
        (run_of(TEST[:7] + MISSES[:4], 11), 2),
        (run_of(OTHERS, len(OTHERS)), 0),
        (run_of(OTHERS * 2, len(OTHERS)), 0),
        (run_of(OTHERS[1:], len(OTHERS) - 1), 2),
        (run_of(Hits(Target(34, 35, 6, 8)), 9), 2),
        (run_of(MISSES), 0),
    ],
    ids=[
        "says 112",
        "two thirds hit the example",
        "just under",
        "another target",
        "another target twice",
        "wrong on another target",
        "lost minus signs",
        "no line",
    ],
)
@pytest.mark.parametrize("searches", [1, 2])
def test_a_right_run_passes_only_if_a_later_one_is_plainly_for_another_target(
    searches, later, status
):
    assert checked(run_of(HITS * searches, 9) + later, TARGET)[0] == status


@pytest.mark.parametrize(
    "wrong",
    [run_of(HITS[1:], 8), run_of([*HITS[1:], (1, 1)], 9), run_of(HITS * 2, 18)],
    ids=["short", "as long", "counts its repeats"],
)
def test_a_wrong_run_is_reported_whatever_misses_follow_it(wrong):
    assert checked(wrong + run_of(MISSES, 5), TARGET) == checked(wrong, TARGET)


def test_the_search_for_a_doubtful_run_goes_on_past_other_targets():
    text = run_of(HITS, 9) + run_of(OTHERS, len(OTHERS)) + run_of(TEST[1:], 111) + run_of(MISSES, 5)
    with pytest.raises(InputError, match=r"later run ends on line \d+: 'Part 2: 5'"):
        read(text)


def test_a_faulty_run_above_a_right_one_is_not_doubted():
    assert checked(run_of(MISSES, 5) + run_of(HITS, 9), TARGET) == checked(run_of(HITS, 9), TARGET)


def test_a_run_that_would_pass_without_some_pairs_is_refused_above_a_doubtful_one_too():
    own = run_of([TEST[0], *HITS], 9)
    assert checked(own, TARGET)[0] == 0
    with pytest.raises(InputError, match="a later one may be meant for this target"):
        read(own + run_of(MISSES, 5))


def right_run(target):
    return run_of(Hits(target), Hits(target).size)


@pytest.mark.parametrize(
    ("own", "later", "status"),
    [
        (PUZZLE, Target(155, 182, -117, -67), 0),
        (PUZZLE, Target(152, 192, -130, -80), 0),
        (PUZZLE, Target(150, 190, -132, -82), 0),
        (PUZZLE, Target(148, 190, -130, -78), 0),
        (PUZZLE, Target(152, 191, -131, -79), 1),
        (PUZZLE, Target(151, 189, -129, -81), 1),
        (PUZZLE, Target(150, 199, -130, -80), 1),
        (PUZZLE, Target(150, 290, -130, -80), 2),
        (PUZZLE, Target(150, 190, 80, 130), 2),
        (PUZZLE, Target(-190, -150, -130, -80), 2),
        (PUZZLE, Target(150, 192, 80, 130), 2),
        (PUZZLE, Target(152, 192, 80, 130), 0),
        (Target(-20, 10, -9, -5), Target(-2, 10, -9, -5), 1),
        (Target(1000, 1200, -900, -600), PUZZLE, 0),
        (PUZZLE, Target(10, 90, 8, 20), 2),
    ],
    ids=[
        "very near",
        "both x edges by 2",
        "both y edges by 2",
        "one of each by 2",
        "one by 2 and three by 1",
        "open edges",
        "one edge a little",
        "one edge a lot",
        "lost minus signs",
        "mirrored",
        "signs and one edge",
        "signs and two edges",
        "one edge of a range across 0",
        "too big for causes",
        "not shown to be right",
    ],
)
def test_another_target_needs_two_edges_over_1_away_signs_aside(own, later, status):
    assert checked(right_run(own) + right_run(later), own)[0] == status


def test_if_every_run_that_fits_is_for_another_target_the_last_is_read():
    near, nearer = Target(155, 182, -117, -67), Target(152, 192, -130, -80)
    alone = checked(right_run(near), PUZZLE)
    assert f"wrong-target: you seem to aim at another target, {near}." in alone[1]
    assert checked(right_run(near) + run_of(TEST, 112), PUZZLE) == alone
    assert checked(right_run(nearer) + right_run(near) + run_of(MISSES, 5), PUZZLE) == alone


def test_a_run_on_a_near_target_is_no_sign_of_a_running_count():
    own = run_of(Hits(PUZZLE), 3540)
    near = right_run(Target(155, 182, -117, -67))
    alone = checked(own, PUZZLE)
    assert alone[1].startswith("3539 right, 0 missing, 0 extra, 0 duplicated")
    assert checked(near + own, PUZZLE) == alone
    assert checked(own + near, PUZZLE) == alone


def test_a_hit_that_a_run_lacks_is_no_sign_of_a_running_count_if_it_comes_later():
    assert read(run_of(HITS[1:], 10) + run_of([HITS[0], *MISSES], 6)) == (HITS[1:], 10)


def test_a_run_is_asked_for_its_target_only_where_that_decides_something(monkeypatch):
    asked = []
    monkeypatch.setattr(runs, "other_target", lambda listed: asked.append(list(listed)))
    read(run_of(MISSES, 5) + run_of(HITS, 9) + run_of(TEST[1:], 111))
    assert asked == []
    read("".join(run_of([hit], count) for count, hit in enumerate(HITS, start=1)))
    assert asked == [HITS[-1:]]


def test_later_runs_replay_no_solver(monkeypatch):
    replayed = []
    monkeypatch.setattr(of_a_list, "all_solvers", lambda *args: replayed.append(args) or [])
    assert checked(run_of(HITS, 9) + run_of(OTHERS, len(OTHERS)), TARGET)[0] == 0
    assert replayed == []
    checked(run_of(OTHERS, len(OTHERS)), TARGET)
    assert replayed


def test_a_right_test_passes_whatever_the_authors_own_run_is():
    assert read(run_of(TEST, 112) + run_of(MISSES, 5), EXAMPLE) == (TEST, 112)


def test_112_shows_no_test_where_it_is_the_targets_answer_too():
    mirrored = Target(-30, -20, -10, -5)
    right = run_of(Hits(mirrored), 112)
    swapped = run_of([(vy, vx) for vx, vy in Hits(mirrored)], 112)
    assert checked(right + swapped, mirrored)[0] == 2
    assert checked(right + run_of(TEST, 112), mirrored)[0] == 0


def test_marks_below_the_last_line_are_a_run_too():
    assert read(run_of(HITS[1:], 8) + run_of(MISSES)) == (HITS[1:], 8)
    assert read(run_of(HITS[:2], 2) + run_of(HITS[2:])) == (HITS, 2)


@pytest.mark.parametrize(
    ("count", "is_alone"), [(0, True), (8, True), (9, True), (10, True), (14, False), (15, True)]
)
def test_below_misses_a_run_is_read_alone_unless_its_line_counts_all_the_marks(count, is_alone):
    assert read(run_of(MISSES, 5) + run_of(HITS, count)) == (
        HITS if is_alone else MISSES + HITS,
        count,
    )


@pytest.mark.parametrize(
    ("count", "is_alone"), [(13, True), (14, False), (15, True), (18, True), (19, False)]
)
def test_a_line_may_count_all_the_marks_with_or_without_their_repeats(count, is_alone):
    pairs, _ = read(run_of(MISSES * 2, 10) + run_of(HITS, count))
    assert set(pairs) == set(HITS if is_alone else MISSES + HITS)


def test_a_count_that_is_too_high_does_not_join_a_run_to_the_test_above_it():
    target = Target(137, 171, -98, -73)
    own = run_of(Hits(target), 1587)
    status, report = checked(run_of(TEST, 119) + own, target)
    assert (status, report) == checked(own, target)
    assert report.startswith("1546 right, 0 missing, 0 extra, 0 duplicated")


def test_a_line_may_count_a_test_above_it_but_not_one_below():
    own, test = run_of(HITS, 121), run_of(TEST, 112)
    assert read(test + own) == (TEST + HITS, 121)
    assert read(own + test) == (HITS, 121)


def test_a_bug_in_the_counting_does_not_join_two_runs():
    target = Target(241, 273, -97, -63)
    own = run_of(Hits(target), 1155)
    status, report = checked(own + run_of(TEST, 66), target)
    assert (status, report) == checked(own, target)
    assert "The list has 1908 pairs, but your part 2 is 1155" in report
    assert "counts-places" in report


def test_a_run_that_says_112_is_passed_over_unless_that_is_the_answer():
    near = EXAMPLE._replace(right=31)
    own = list(Hits(near))
    assert read(run_of(own, len(own)) + run_of(TEST, 112), near) == (own, len(own))
    assert read(run_of(TEST, 112) + run_of(HITS, 9), EXAMPLE) == (TEST, 112)


def test_112_gives_way_within_a_run_too():
    assert read(run_of(HITS, 9, 112) + run_of(OTHERS, len(OTHERS))) == (HITS, 9)


def test_a_tests_answer_below_a_right_one_does_not_excuse_a_doubtful_run():
    text = run_of(Hits(PUZZLE), 3539, 112) + run_of(MISSES, 5)
    with pytest.raises(InputError, match=r"right run ends on line 3540: 'Part 2: 3539'"):
        read(text, PUZZLE)


def test_a_tests_answer_above_a_right_one_does_not_make_the_run_a_test():
    text = run_of(Hits(PUZZLE), 112, 3539) + run_of(OTHERS, len(OTHERS))
    assert checked(text, PUZZLE)[0] == 0


def test_with_no_target_every_run_is_kept():
    text = run_of(HITS, 9) + run_of(OTHERS, len(OTHERS))
    assert list(parse_velocities(text, TARGET)) == HITS
    assert list(parse_velocities(text)) == HITS + OTHERS


def test_an_unmarked_list_has_no_runs():
    text = run_of(HITS[1:], 8) + run_of(MISSES[:2], 2)
    assert read(text) == (HITS[1:], 8)
    assert read(text.replace("trickshot", "hit")) == (HITS[1:] + MISSES[:2], 2)


def test_with_a_line_for_each_mark_only_two_lines_are_quoted(monkeypatch):
    # Each quote counts the lines above it, so one for each run would take quadratic time.
    quoted = []

    def counting(text, position):
        quoted.append(position)
        return line_at(text, position)

    monkeypatch.setattr(output, "line_at", counting)
    monkeypatch.setattr(stated, "line_at", counting)
    text = "".join(run_of([(vx, 99)], vx) for vx in range(1, 1001))
    assert (len(read(text)[0]), len(quoted)) == (1000, 2)


def checked(text, target):
    """The exit status and the report, less the numbers of the lines that it quotes."""
    result = CliRunner().invoke(main, ["check", "-", "--target", str(target)], text)
    return result.exit_code, re.sub(r"line \d+:", "line:", result.stdout)


@st.composite
def own_targets(draw):
    """Like the puzzle's inputs, but smaller."""
    left, top = draw(st.integers(35, 80)), draw(st.integers(-40, -15))
    return Target(left, left + draw(st.integers(5, 15)), top - draw(st.integers(5, 15)), top)


def count_of(pairs, counted, share):
    if counted == "every mark":
        return len(pairs)
    if counted == "each pair once":
        return len(set(pairs))
    return int(share * len(pairs))


@pytest.mark.parametrize(
    "bugs",
    [{}, {"open-edges": "right"}, {"open-edges": "bottom"}, {"counts-every-step": ""}],
    ids=str,
)
@pytest.mark.parametrize("counted", ["every mark", "each pair once", "a share"])
@settings(max_examples=15)
@given(own=own_targets(), share=st.floats(0, 0.99))
def test_either_run_in_either_order_is_checked_as_if_alone(own, share, counted, bugs):
    printed = {target: solve(target, bugs)[0] for target in (own, EXAMPLE)}
    counts = {target: count_of(pairs, counted, share) for target, pairs in printed.items()}
    assume(counts[own] != 112 or Hits(own).size == 112)  # Or it is a test.
    texts = {target: run_of(printed[target], counts[target]) for target in printed}
    for target in texts:
        alone = checked(texts[target], target)
        hits = set(Hits(target))
        is_right = set(printed[target]) == hits and counts[target] == len(hits)
        assert alone[0] == (0 if is_right else 1)
        assert checked(texts[own] + texts[EXAMPLE], target) == alone
        assert checked(texts[EXAMPLE] + texts[own], target) == alone


def faulty_search(target, fault, seed):
    if fault != "random pairs":
        return solve(target, {fault: ""})[0]
    draw = random.Random(seed)
    hits = list(Hits(target))
    kept = draw.sample(hits, draw.randrange(len(hits)))
    size = draw.choice([len(hits) - len(kept), draw.randint(1, 200)])
    return kept + [(draw.randint(-99, 99), draw.randint(-99, 99)) for _ in range(size)]


def looks_like_a_test(pairs):
    return len(pairs) == 112 or 3 * len(set(pairs) & set(TEST)) >= 2 * len(set(pairs))


@pytest.mark.parametrize(
    "fault", ["lost-minus", "swapped", "random pairs", "counts-places", "zero-height"]
)
@settings(max_examples=15)
@given(own=own_targets(), seed=st.integers())
def test_a_right_run_and_then_a_faulty_one_never_pass(own, seed, fault):
    hits = list(Hits(own))
    printed = faulty_search(own, fault, seed)
    assume(sorted(printed) != hits and not looks_like_a_test(printed))
    right, faulty, test = run_of(hits, len(hits)), run_of(printed, len(printed)), run_of(TEST, 112)
    for text in right + faulty, test + right + faulty, right + test + faulty, right + faulty + test:
        assert checked(text, own)[0] != 0
