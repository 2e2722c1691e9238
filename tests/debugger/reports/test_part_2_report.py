"""Each thing that `check` can know of a part 2: its words, and the exit status."""

import random
import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from trickshot import Target, velocities
from trickshot.cli import main
from trickshot.core.model import EXAMPLE

from buggy import solve
from support import bounded_targets

TARGET = Target(40, 55, -45, -34)
HITS = list(velocities(TARGET))
TEST = list(velocities(EXAMPLE))
UPWARD = [hit for hit in HITS if hit.vy >= 0]
RIGHT = len(HITS)
PUZZLE = Target(150, 190, -130, -80)
NARROW = [hit for hit in velocities(PUZZLE) if hit.vy >= -100]
ASK = '  print("Part 2:", count, flush=True)'
ONCE = "Count each velocity once: keep them in a set, or clear the list before each search."
OWN = "Count only the hits on your own target, and clear the list after any test."
SEVERAL = (
    "If your program solves several targets, print `Part 2: N` after each, or solve just this one."
)
ONE_THREAD = "If your search or your tests run in parallel, try again with one thread."
LOST = ["A hit may have no mark, or parallel workers may have torn some lines.", ONE_THREAD]
COUNT = (
    "The list has every hit, so look at how you count them. If part 2 has a search of its own, "
    "mark the hits of that one."
)


def marks(pairs):
    return [f"trickshot {vx} {vy}" for vx, vy in pairs]


def check(lines, target=TARGET):
    """(the exit status, the report's lines, the messages)."""
    result = CliRunner().invoke(main, ["check", "-", "--target", str(target)], "\n".join(lines))
    return result.exit_code, result.stdout.splitlines(), result.stderr


def said(pairs, part2=None):
    """The status, and what stands between the counts and the first wrong shots."""
    stated = [] if part2 is None else [f"Part 2: {part2}"]
    status, (_, *lines), _ = check([*stated, *marks(pairs)])
    text = "\n".join(lines)
    for title in "Missing", "Extra", "Duplicated":
        text = text.partition(f"\n\n{title}")[0]
    return status, text.splitlines()


def quoted(part2):
    return f"  line 1: 'Part 2: {part2}'"


@pytest.mark.parametrize("unread", ["", "INFO:root:Part 2: 78", "Part 2: 78 (3 ms)"])
def test_a_right_list_gives_part_2_and_says_what_was_not_checked(unread):
    status, (_, *lines), _ = check([*marks(HITS), unread])
    assert status == 0
    assert lines == [
        f"The list is exactly right, so part 2 is {RIGHT}.",
        "Your own part 2 was not checked, since no line is just `Part 2: N`.",
    ]


@pytest.mark.parametrize(
    ("printed", "kinds"),
    [
        (HITS + UPWARD, "the repeats"),
        (TEST + HITS, "the hits on the example"),
        (TEST + HITS + HITS, "the repeats and the hits on the example"),
    ],
    ids=["repeats", "test", "both"],
)
def test_repeats_or_a_test_need_the_line(printed, kinds):
    request = f"To show whether part 2 counts {kinds}, print it on a line of its own:"
    assert said(printed) == (1, [request, ASK])
    assert said(printed, RIGHT) == (
        0,
        ["The list is exactly right, and so is your part 2:", quoted(RIGHT)],
    )


@pytest.mark.parametrize("form", ["{} {}", "hit {},{}"])
def test_an_unmarked_self_test_with_a_bare_answer_needs_the_line_too(form):
    status, lines, _ = check([*(form.format(*pair) for pair in TEST + HITS), f"{RIGHT}"])
    assert (status, lines[2]) == (1, ASK)


def test_a_right_part_2_puts_the_printing_in_doubt():
    status, lines = said([(vy, vx) for vx, vy in HITS], RIGHT)
    assert status == 1
    assert lines == [
        "Your part 2 is right, so the fault may be only in what is printed:",
        quoted(RIGHT),
        "",
        "This gives exactly your list:",
        "  swapped: you seem to print vy before vx.",
    ]


@pytest.mark.parametrize("twice", [2, 5, 9])
def test_a_right_part_2_is_not_blamed_for_marking_some_hits_twice_and_others_never(twice):
    printed = HITS[5:] + HITS[-twice:]
    status, lines, message = check([*marks(printed), f"Part 2: {RIGHT}"])
    if twice == 5:
        assert (status, lines[1][:21]) == (1, "Your part 2 is right,")
        assert ONCE not in lines
    else:
        assert (status, lines) == (2, [])
        assert message.splitlines() == [
            "Error: standard input: part 2 is right, but the list is not what it counts.",
            f"  Part 2 is on line {len(printed) + 1}: 'Part 2: {RIGHT}'",
            f"  The list, of length {len(printed)}, starts on line 1: '{marks(printed)[0]}'",
            *(LOST if twice < 5 else ["Mark only the shots that it counts.", ONE_THREAD]),
        ]
        assert max(map(len, message.splitlines())) <= 80  # A refusal is not wrapped.


@pytest.mark.parametrize(
    ("printed", "kinds", "remedies"),
    [
        (HITS + UPWARD, "the repeats", [ONCE]),
        (TEST + HITS, "the hits on the example", [OWN]),
        (TEST + HITS + HITS, "the repeats and the hits on the example", [ONCE, OWN]),
    ],
    ids=["repeats", "test", "both"],
)
def test_a_part_2_that_counts_too_much_gets_the_remedy_for_that_kind(printed, kinds, remedies):
    lines = [f"Your part 2 counts {kinds}:", quoted(len(printed)), *remedies]
    assert said(printed, len(printed)) == (1, lines)


@pytest.mark.parametrize(
    ("printed", "target", "explanation"),
    [
        (solve(TARGET, {"current-velocity": "after", "lowest-vy": -40})[0], TARGET, "current-velo"),
        (solve(TARGET, {"current-velocity": "after"})[0][1:-1], TARGET, "Every pair is the velo"),
        (solve(TARGET, {"current-velocity": "after"})[0] * 2, TARGET, "current-velocity"),
        (solve(TARGET, {"counts-every-step": ""})[0], TARGET, "counts-every-step"),
        (solve(EXAMPLE, {"counts-every-step": ""})[0], TARGET, "stopped at a failed test"),
        (solve(EXAMPLE, {"update-first": "drag gravity"})[0], TARGET, "stopped at a failed test"),
        (TEST, TARGET, "left on the example"),
        (list(velocities(Target(20, 31, -9, -5))), Target(23, 31, -9, -5), "x=20..31"),
    ],
    ids=["at the hit", "nearly", "twice", "every step", "failed", "far off", "example", "mistyped"],
)
def test_what_is_explained_gets_no_remedy_of_its_own(printed, target, explanation):
    status, lines, _ = check([*marks(printed), f"Part 2: {len(printed)}"], target)
    assert status == 1
    assert any(explanation in line for line in lines)
    assert not any(line in (ONCE, OWN) or "part 2 counts" in line for line in lines)
    assert not any(line.startswith("Extra here") for line in lines)


@pytest.mark.parametrize(
    ("printed", "target", "remedies"),
    [
        (UPWARD * 2, TARGET, [ONCE]),
        (TEST + NARROW, PUZZLE, [OWN]),
        (TEST + NARROW * 2, PUZZLE, [ONCE, OWN]),
        (list(velocities(Target(20, 31, -9, -5))) * 2, Target(23, 31, -9, -5), [ONCE]),
    ],
    ids=["repeats", "test", "both", "mistyped edge"],
)
def test_what_a_cause_leaves_unexplained_keeps_its_remedy(printed, target, remedies):
    _, lines, _ = check([*marks(printed), f"Part 2: {len(printed)}"], target)
    assert any("exactly your list without" in line for line in lines)
    assert [line for line in lines if line in (ONCE, OWN)] == remedies


def test_the_line_is_asked_for_beside_an_explanation_only_if_the_program_may_be_sound():
    assert ASK in said(solve(TARGET, {"counts-every-step": ""})[0])[1]
    assert ASK not in said(solve(TARGET, {"current-velocity": "after"})[0])[1]
    assert ASK not in said(TEST * 2)[1]


@pytest.mark.parametrize(
    ("printed", "length"),
    [
        ([*HITS, (1, 1)], f"{RIGHT + 1} pairs"),
        (HITS * 2, f"{RIGHT * 2} pairs"),
        (HITS[:1], "1 pair"),
    ],
    ids=["extra", "repeats", "one"],
)
def test_a_miscount_gives_both_numbers_and_calls_no_wrong_list_right(printed, length):
    _, lines = said(printed, 5000)
    assert lines[:2] == [f"The list has {length}, but your part 2 is 5000:", quoted(5000)]


@pytest.mark.parametrize(
    ("printed", "part2", "may_be_lost"),
    [
        (HITS[2:], RIGHT - 1, True),
        (HITS[2:], RIGHT + 1, True),
        (HITS[2:], RIGHT - 2, False),
        (HITS[2:], RIGHT - 3, False),
        (HITS[2:] * 2, RIGHT - 1, False),
        (HITS, RIGHT + 1, False),
    ],
    ids=["too low", "too high", "as many marks", "more marks", "more with repeats", "every hit"],
)
def test_marks_may_be_lost_if_they_lack_hits_and_are_fewer_than_a_wrong_part_2(
    printed, part2, may_be_lost
):
    status, lines = said(printed, part2)
    assert (status, LOST[0] in lines) == (1, may_be_lost)
    if may_be_lost:
        assert lines[1:4] == [quoted(part2), *LOST]


def test_a_short_list_with_no_marks_is_not_said_to_have_lost_some():
    status, lines, _ = check([*(f"{vx},{vy}" for vx, vy in HITS[2:]), f"Part 2: {RIGHT - 1}"])
    assert status == 1
    assert f"The list has {RIGHT - 2} pairs, but your part 2 is {RIGHT - 1}:" in lines
    assert LOST[0] not in lines


def test_a_right_list_with_a_wrong_part_2_gets_the_causes_of_the_number():
    assert said(HITS, len(UPWARD)) == (
        1,
        [
            f"The list is right, so part 2 is {RIGHT}.",
            f"The list has {RIGHT} pairs, but your part 2 is {len(UPWARD)}:",
            quoted(len(UPWARD)),
            COUNT,
            "",
            "This gives exactly that number:",
            "  lowest-vy: your search seems to start at vy=0.",
            "A number can match by chance.",
        ],
    )
    assert said(HITS, 990)[1][3:] == [COUNT, "Your number is the answer to part 1."]
    assert said(HITS, 5000)[1][-1] == "No cause was found for that number."


def test_right_searches_with_a_low_part_2_keep_every_hit_and_are_sent_to_the_count():
    last_column = [hit for hit in HITS if hit.vx == TARGET.right]
    status, lines, message = check([*marks(HITS * 2), f"Part 2: {len(last_column)}"])
    assert (status, message) == (1, "")
    assert lines[:4] == [
        f"{RIGHT} right, 0 missing, 0 extra, {RIGHT} duplicated",
        f"The list has {RIGHT * 2} pairs, but your part 2 is 12:",
        f"  line {RIGHT * 2 + 1}: 'Part 2: 12'",
        COUNT,
    ]
    assert not any("exactly your list" in line for line in lines)


@pytest.mark.parametrize(
    ("printed", "part2", "has_every_hit"),
    [(HITS, 0, False), (HITS[1:], 112, False), (HITS * 2, 112, True)],
    ids=["0", "missing", "repeats"],
)
def test_the_number_is_judged_only_beside_every_hit_and_if_not_0(printed, part2, has_every_hit):
    status, lines = said(printed, part2)
    assert status == 1
    assert f"The list has {len(printed)} pairs, but your part 2 is {part2}:" in lines
    assert any("that number" in line for line in lines) == has_every_hit
    assert (COUNT in lines) == has_every_hit


@pytest.mark.parametrize("above", [[], ["Part 1: 0"], [f"at {n},{n * n}" for n in range(70, 80)]])
def test_a_part_2_of_0_with_no_list_counts_no_hit(above):
    assert check([*above, "Part 2: 0"])[:2] == (
        1,
        [
            f"0 right, {RIGHT} missing, 0 extra, 0 duplicated",
            "Your program counts no hit:",
            f"  line {len(above) + 1}: 'Part 2: 0'",
            "Print its target and the ranges of its loops, and check that they are right. "
            "Top and bottom may have changed places: in y=-10..-5, the bottom is -10.",
        ],
    )


@pytest.mark.parametrize("line", ["Part 2: 7", "# Part 2: 7", f"# Part 2: {RIGHT}"])
def test_any_other_part_2_with_no_list_is_refused(line):
    status, _, message = check([line])
    assert (status, "no list of hits" in message) == (2, True)


@pytest.mark.parametrize(
    "printed", [UPWARD, [*HITS, (1, 1)], [*HITS, (1, 1), TEST[0]]], ids=["few", "extra", "half"]
)
def test_any_other_wrong_list_has_no_word_about_part_2(printed):
    for part2 in None, len(printed):
        status, lines = said(printed, part2)
        assert status == 1
        assert "part 2" not in "\n".join(lines).lower()


def test_marks_that_part_2_counts_are_not_doubted():
    misses = [(vx, 99) for vx in range(5)]
    for part2, is_doubted in (None, True), (4, True), (5, False):
        assert (SEVERAL in said(misses, part2)[1]) == is_doubted


@pytest.mark.parametrize(
    ("printed", "is_asked"),
    [([(2021, 17)], True), ([(2021, 17)] * 3, True), ([(2021, 17), (2021, 18)], False)],
)
def test_only_one_different_pair_may_be_a_banner(printed, is_asked):
    _, lines = said(printed)
    assert any("banner" in line for line in lines) == is_asked
    assert (SEVERAL in lines) != is_asked


@pytest.mark.parametrize(
    ("own", "line_above"),
    [(PUZZLE, "  wrong-target"), (Target(241, 303, -75, -49), "Most of the different pairs miss")],
    ids=["with shared hits", "with none"],
)
def test_a_silent_test_is_asked_for_its_line_and_then_passes(own, line_above):
    hits = list(velocities(own))
    own_run = [*marks(hits), f"Part 2: {len(hits)}"]
    status, lines, _ = check([*marks(TEST), *own_run], EXAMPLE)
    assert status == 1
    assert lines[lines.index(SEVERAL) - 1].startswith(line_above)
    assert not any("banner" in line or "trickshot" in line for line in lines)
    assert check([*marks(TEST), "Part 2: 112", *own_run], EXAMPLE)[0] == 0


def test_an_unmarked_list_for_another_target_is_asked_for_marks_too():
    _, lines, _ = check([f"{vx} {vy}" for vx, vy in velocities(PUZZLE)])
    asked = lines.index(SEVERAL)
    assert lines[asked - 1].startswith("  wrong-target")
    assert lines[asked + 2 : asked + 4] == ['  print(f"trickshot {vx} {vy}", flush=True)', ASK]


@pytest.mark.parametrize("form", ["trickshot {} {}", "{} {}"])
@pytest.mark.parametrize(
    ("printed", "causes", "is_asked"),
    [
        (list(velocities(TARGET._replace(right=59))), ["wrong-target"], True),
        (solve(TARGET, {"open-edges": "right"})[0], ["open-edges", "wrong-target"], False),
        (solve(TARGET, {"lost-minus": ""})[0], ["lost-minus", "wrong-target"], False),
        (UPWARD, ["lowest-vy"], False),
    ],
    ids=["mistyped edge", "open edge", "lost minus signs", "narrow search"],
)
def test_several_targets_are_suggested_only_if_every_cause_is_wrong_target(
    printed, causes, is_asked, form
):
    _, lines, _ = check([form.format(*pair) for pair in printed])
    assert re.findall(r"(?m)^  ([a-z-]+): ", "\n".join(lines)) == causes
    assert (SEVERAL in lines) == is_asked
    assert (ASK in lines) == (is_asked and "trickshot" not in form)


BUGS = [{}, {}, {}, {"lowest-vy": 0}, {"counts-every-step": ""}, {"open-edges": "right top"}]


def any_program(draw):
    """Its target, the pairs that its runs print, and a part 2 that counts them in any way."""
    left, bottom = draw.randint(22, 40), -draw.randint(11, 24)
    target = Target(left, left + draw.randint(2, 9), bottom, bottom + draw.randint(2, 6))
    boxes = draw.sample([target, *draw.choices([target, EXAMPLE], k=2)], draw.randint(1, 3))
    runs = [solve(box, draw.choice(BUGS))[0] for box in boxes]
    printed = [pair for run in runs for pair in run]
    counted = draw.choice([printed, runs[-1], draw.choice(runs)])
    return target, printed, draw.choice([len(counted), len(set(counted)), len(set(counted)) + 1])


OTHER_LINES = [
    "{}",
    "{} hits",
    "45 {}",
    "exit code {}",
    "done in {} ms",
    "Answer: {}",
    "Part 1: {}",
    "Part 2: {} ms",
    "Part 2: {0} (expected {0})",
    "Part 2:",
    "    assert count == {}",
    "trickshot 10:15 run {}",
    "trickshot{}",
    "[({}, 7), ...",
]


@given(st.integers(), st.data())
def test_beside_marks_no_other_line_changes_the_counts_the_causes_or_the_status(seed, data):
    draw = random.Random(seed)
    target, printed, count = any_program(draw)
    lines = marks(printed or [(1, 1)]) + draw.choice([[], [f"Part 2: {count}"]])
    tempting = [0, count, len(printed), len(set(printed)), len(list(velocities(target)))]
    with_a_number = st.builds(str.format, st.sampled_from(OTHER_LINES), st.sampled_from(tempting))
    any_text = st.text(st.characters(codec="utf-8"))
    noisy = list(lines)
    for line in data.draw(st.lists(with_a_number | any_text, min_size=1, max_size=12)):
        noisy.insert(draw.choice([len(noisy), draw.randrange(len(noisy))]), line)

    def result(output):
        status, report, _ = check(output, target)
        return status, [line for line in report if not line.startswith("  line ")]

    assert result(noisy) == result(lines)


def test_a_wrong_part_2_never_passes():
    draw = random.Random(26)
    could_have_passed = 0
    for _ in range(200):
        target, printed, count = any_program(draw)
        hits = list(velocities(target))
        if count == len(hits):
            continue
        could_have_passed += set(hits) <= set(printed) <= {*hits, *TEST}
        form = draw.choice(["trickshot {} {}", "{} {}"])
        below = [f"Part 2: {count}", draw.choice(OTHER_LINES).format(len(hits))]
        lines = [*(form.format(*pair) for pair in printed), *draw.sample(below, 2)]
        assert check(lines, target)[0] != 0, (target, below)
    assert could_have_passed > 50


def run_of(target, bugs=None, searches=1):
    """The lines of a program that keeps its hits in a set."""
    printed, height = solve(target, bugs or {})
    return [*marks(printed * searches), f"Part 1: {height}", f"Part 2: {len(set(printed))}"]


@given(bounded_targets(32), st.sampled_from([{}, {"counts-every-step": ""}]), st.integers(1, 2))
def test_a_right_program_passes_whether_its_test_runs_first_or_last(target, bugs, searches):
    own = run_of(target, bugs, searches)
    test = run_of(EXAMPLE, bugs, searches)
    assert check(test + own, target)[0] == 0
    assert check(own + test, target)[0] == 0


@pytest.mark.parametrize("form", ["trickshot ", "hit "])
def test_a_test_that_runs_last_does_not_hide_a_bug(form):
    lines = run_of(TARGET, {"lowest-vy": -20}) + run_of(EXAMPLE)
    status, report, _ = check([line.replace("trickshot ", form) for line in lines])
    assert (status, report[2]) == (1, "This gives exactly your list:")
    assert report[3].startswith("  lowest-vy")
