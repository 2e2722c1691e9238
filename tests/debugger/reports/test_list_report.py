import random
import re
from collections import Counter
from itertools import product

import pytest

from trickshot import Target, Velocity, check, collides, search, shoot, velocities
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.comparison import compare
from trickshot.debugger.output.found import Found
from trickshot.debugger.reports.list_report import report
from trickshot.debugger.reports.wrong_shots import shortest_wrong
from trickshot.views.verdict import verdict

from buggy import solve
from support import HUGE, flight, positions
from verdicts import assert_true_verdict

TARGET = Target(34, 35, -8, -6)
PUZZLE = Target(150, 190, -130, -80)
EXAMPLE_HITS = sorted(search(EXAMPLE))
FROM_EXAMPLE = "Extra here, but right for the puzzle's example:"
TOO_BIG = (
    "The target is too big to look for a cause: it is more than 2000 away, or has more than "
    "50000 hits."
)


def said_of(pairs, target, is_marked=False):
    found = Found(list(pairs), first_line="line 1", is_marked=is_marked)
    return list(report(compare(found.pairs, Hits(target)), found, "COMMAND"))


def test_with_no_cause_the_report_gives_facts():
    assert said_of([(8, 2), (10, 0), (8, 2), (9, 1)], TARGET) == [
        "2 right, 7 missing, 1 extra, 1 duplicated",
        "To show whether part 2 counts the repeats, print it on a line of its own:",
        '  print("Part 2:", count, flush=True)',
        "",
        "No known mistake gives exactly your list.",
        "All the missing shots have vy < 0.",
        "All the missing shots first hit on an edge of the target (but so does every hit).",
        "All the missing shots lie outside the range of vx that the list covers, 8..10.",
        "All the missing shots lie outside the range of vy that the list covers, 0..2.",
        "",
        "Missing:",
        "  18,-3  hits on step 2 at 35,-7",
        "  34,-8  hits on step 1 at 34,-8",
        "  34,-7  hits on step 1 at 34,-7",
        "  34,-6  hits on step 1 at 34,-6",
        "  35,-8  hits on step 1 at 35,-8",
        "  ... and 2 more",
        "",
        "Extra:",
        "  9,1  misses: it fell from y=-5 to y=-9 in one step, past the target at y=-8..-6",
        "",
        "Duplicated:",
        "  8,2  hits on step 7 at 35,-7",
        "",
        "Print your program's steps for 9,1, and compare them with these:",
        "  step     x     y    vx    vy",
        "     0     0     0     9     1",
        "     1     9     1     8     0",
        "     2    17     1     7    -1",
        "     3    24     0     6    -2",
        "     4    30    -2     5    -3",
        "     5    35    -5     4    -4",
        "     6    39    -9     3    -5",
        "Miss: it fell from y=-5 to y=-9 in one step, past the target at y=-8..-6.",
    ]


def test_with_a_cause_it_gives_that_and_no_facts():
    lines = said_of([v for v in velocities(PUZZLE) if -100 <= v.vy < 100], PUZZLE)
    assert lines[:8] == [
        "2219 right, 1320 missing, 0 extra, 0 duplicated",
        "",
        "Each of these gives exactly your list, the commonest first:",
        "  lowest-vy: your search seems to start at vy=-100, but must start at -130 or below.",
        "  + highest-vy: your search seems to stop at vy=99, but must reach 129.",
        "or",
        "  lowest-vy: your search seems to start at vy=-100, but must start at -130 or below.",
        "  + step-cap: your flights seem to end somewhere from step 200 to 201, but must reach "
        "260. A search that stops short of the high shots can look the same.",
    ]
    assert not [line for line in lines if line.startswith(("All the missing", "Print"))]


@pytest.mark.parametrize(
    ("keeps", "facts"),
    [
        (lambda v: v.vx >= 21, ["vx from 21"]),
        (lambda v: v.vx <= 180 and v.vy >= -111, ["vx up to 180 and vy from -111"]),
        (lambda v: v.vy <= 45, ["vy up to 45", "flights that end by step 93"]),
    ],
)
def test_a_list_that_ends_at_an_odd_bound_gets_that_fact_first_and_no_table(keeps, facts):
    lines = said_of(filter(keeps, velocities(PUZZLE)), PUZZLE)
    assert lines[2 : 4 + len(facts)] == [
        f"Your list is exactly the hits with {facts[0]}.",
        *(f"It is also exactly those with {fact}." for fact in facts[1:]),
        "Look at the ranges of your loops, and at any break in them.",
        "",
    ]
    assert lines[-1].startswith("  ... and")


def test_the_table_shows_drag_that_goes_wrong_at_rest():
    def drifting(vx, vy):
        x = y = 0
        while y >= EXAMPLE.bottom:
            yield x, y, vx, vy
            x, y, vx, vy = x + vx, y + vy, vx - 1 or 1, vy - 1

    shots = product(range(31), range(-10, 10))
    listed = [shot for shot in shots if any(EXAMPLE.holds(*row[:2]) for row in drifting(*shot))]
    checked = compare(listed, Hits(EXAMPLE))
    lines = said_of(listed, EXAMPLE)
    rows = [line.split() for line in lines if re.fullmatch(r"( +-?\d+){5}", line)]
    theirs = list(drifting(*shortest_wrong(checked).velocity))
    assert sum(tuple(map(int, row[1:])) != theirs[int(row[0])] for row in rows) >= 3


def test_odd_bounds_are_sought_in_what_is_left_after_a_test_on_the_example():
    listed = EXAMPLE_HITS + [hit for hit in velocities(PUZZLE) if hit.vx <= 180]
    assert (
        "Your list without any repeats or the extras that hit the example is exactly the hits "
        "with vx up to 180."
    ) in said_of(listed, PUZZLE)


@pytest.mark.parametrize(
    ("added", "diagnosis"), [([(8, 2)], False), (EXAMPLE_HITS, False), ([(8, 2), (1, 1)], True)]
)
def test_with_every_hit_only_other_extras_need_a_diagnosis(added, diagnosis):
    lines = said_of([*added, *velocities(TARGET)], TARGET)
    assert any(line.startswith("No known mistake") for line in lines) == diagnosis
    assert not any("trickshot" in line for line in lines)


@pytest.mark.parametrize(
    ("listed", "is_doubted"),
    [
        ([(2021, 17)], True),
        ([(2021, 17), (8, 2)], False),
        (solve(TARGET, {"swapped": ""})[0], False),
        ([(0, 0), *solve(TARGET, {"swapped": ""})[0]], False),
        (solve(TARGET, {"lost-minus": ""})[0], False),
        (solve(TARGET, {"current-velocity": "after"})[0][::2], False),
        (EXAMPLE_HITS[1:], False),
        ([*EXAMPLE_HITS, *velocities(TARGET)], False),
        ([*EXAMPLE_HITS, *velocities(TARGET), (0, 0)], False),
    ],
    ids=[
        "banner",
        "half",
        "swapped",
        "nearly swapped",
        "cause",
        "current",
        "example",
        "test",
        "test and a stray",
    ],
)
def test_the_marks_are_doubted_only_when_nothing_else_explains_the_misses(listed, is_doubted):
    said = "\n".join(said_of(listed, TARGET, is_marked=True))
    assert ("banner" in said or "Most of the different pairs miss" in said) == is_doubted


def test_repeats_on_every_step_get_their_cause():
    lines = said_of(solve(EXAMPLE, {"counts-every-step": ""})[0], EXAMPLE)
    assert lines[5] == (
        "  counts-every-step: you seem to record a shot on every step that it spends inside. End "
        "the flight at its hit."
    )
    assert lines[-1] == "  ... and 2 more"


def test_the_examples_extras_hide_neither_a_cause_nor_the_other_extras():
    creeping, _ = solve(PUZZLE, {"never-rests": ""})
    lines = said_of(EXAMPLE_HITS + creeping, PUZZLE)
    cause = lines.index(
        "This gives exactly your list without any repeats or the extras that hit the example:"
    )
    assert lines[cause + 1].startswith("  never-rests")
    first_stray = next(pair for pair in creeping if not shoot(pair, PUZZLE).hit)
    assert lines[lines.index("Extra:") + 1].split()[0] == str(Velocity(*first_stray))
    assert FROM_EXAMPLE not in lines  # They are fewer than the others.


@pytest.mark.parametrize(("strays", "is_apart"), [(144, False), (3, False), (2, True)])
def test_the_example_is_mentioned_only_if_most_extras_hit_it(strays, is_apart):
    listed = [*velocities(PUZZLE), *EXAMPLE_HITS[:3], *((vx, 999) for vx in range(strays))]
    lines = said_of(listed, PUZZLE)
    assert "No known mistake gives exactly your list." in lines
    assert (FROM_EXAMPLE in lines) == is_apart
    assert any("example" in line for line in lines) == is_apart


@pytest.mark.parametrize(
    "bugs",
    [{}, {"never-rests": ""}, {"gives-up-at-rest": "at 0"}, {"update-first": "drag gravity"}],
    ids=str,
)
@pytest.mark.parametrize("target", [TARGET, PUZZLE], ids=str)
def test_a_run_on_the_example_alone_is_sent_there(target, bugs):
    printed, _ = solve(EXAMPLE, bugs)
    lines = said_of(printed, target)
    hitting = len(set(printed) & set(EXAMPLE_HITS))
    assert lines[1].startswith(f"{hitting} of the {len(printed)} different pairs hit the puzzle's")
    assert lines[2] == f'  COMMAND --target "{EXAMPLE}"'
    assert all(cause.name == "wrong-target" for cause in check(printed, target).causes)
    assert not any("your program's steps" in line for line in lines)


@pytest.mark.parametrize("target", [EXAMPLE, EXAMPLE._replace(right=31), PUZZLE], ids=str)
def test_a_run_on_the_target_is_not_sent_to_the_example(target):
    listed = EXAMPLE_HITS[1:] + list(velocities(target))[1:]
    assert not any("--target" in line for line in said_of(listed, target))


@pytest.mark.parametrize(
    ("own", "target"),
    [
        ([(vx, 99) for vx in range(112)], TARGET),
        (list(velocities(TARGET)), TARGET),
        (list(velocities(TARGET))[::2], TARGET),
        ([(8, 2), (10, 0)], TARGET),
        (list(velocities(PUZZLE))[::100], PUZZLE),
    ],
    ids=["as many misses", "every hit", "most hits", "a cause", "dozens of hits"],
)
def test_a_test_beside_another_run_is_not_sent_to_the_example(own, target):
    assert not any("--target" in line for line in said_of(EXAMPLE_HITS + own, target))


def test_a_list_with_every_hit_is_not_sent_to_the_example_that_holds_its_target():
    assert not any("--target" in line for line in said_of(EXAMPLE_HITS, EXAMPLE._replace(top=-7)))


@pytest.mark.parametrize(
    ("listed", "target", "cause"),
    [
        (solve((22, 27, -9, -7), {"update-first": "drag"})[0], (22, 27, -9, -7), "update-first"),
        (list(velocities((19, 30, -10, -5))), (24, 31, -10, -5), "another target, x=19..30"),
    ],
    ids=["slip", "mistyped"],
)
def test_a_cause_near_the_example_is_not_taken_for_a_run_there(listed, target, cause):
    said = "\n".join(said_of(listed, Target(*target)))
    assert cause in said
    assert "puzzle's example" not in said


def test_one_extra_that_hits_the_example_is_no_run_there():
    target = Target(21, 31, -10, -5)
    listed = [(20, -5), (31, -5), *(hit for hit in velocities(target) if hit in EXAMPLE_HITS)]
    assert not any("--target" in line for line in said_of(listed, target))


def test_an_odd_step_cap_gets_the_steps_of_a_shot_that_it_lost():
    target = Target(20, 30, 5, 10)
    listed = [hit for hit in velocities(target) if shoot(hit, target).steps <= 9]
    said = "\n".join(said_of(listed, target))
    assert "exactly the hits with flights that end by step 9" in said
    assert "Print your program's steps" in said


def test_a_bug_in_a_run_on_the_example_is_not_called_a_third_target():
    printed, _ = solve(EXAMPLE, {"open-edges": "right top"})
    assert check(printed, PUZZLE).causes[0].name == "wrong-target"
    said = "\n".join(said_of(printed, PUZZLE))
    assert "stopped at a failed test" in said
    assert "another target" not in said


@pytest.mark.parametrize("highest", [99, 100])
def test_one_round_number_for_vy_comes_first_of_three_causes(highest):
    target = Target(118, 149, -147, -109)
    listed = [v for v in velocities(target) if -100 <= v.vy <= highest]
    lines = said_of(listed, target)
    shown = [line.partition(":")[0].strip() for line in lines[3 : lines.index("Missing:") - 1]]
    assert len(check(listed, target).causes) > 3
    assert shown == [
        *("lowest-vy", "+ highest-vy", "or"),
        *("highest-vx", "+ highest-vy", "or"),
        *("highest-vx", "+ step-cap"),
    ]


def test_a_cause_that_repeats_hid_is_said_to_give_the_list_without_them():
    lines = said_of([v for v in velocities(PUZZLE) if v.vx < 190] * 2, PUZZLE)
    assert lines[4] == "This gives exactly your list without its repeats:"


@pytest.mark.parametrize(
    "bugs", [{}, {"zero-height": ""}, {"lowest-vy": 0}, {"counts-every-step": ""}], ids=str
)
@pytest.mark.parametrize("target", [PUZZLE, Target(124, 174, -119, -86)], ids=str)
def test_a_run_on_the_example_gets_wrong_target_only_if_that_is_the_whole_cause(target, bugs):
    said = "\n".join(said_of(solve(EXAMPLE, bugs)[0], target))
    assert "may have stopped at a failed test" in said
    assert ("wrong-target: you seem to aim at another target, x=20..30" in said) == (not bugs)
    assert ("exactly your list" in said) == (not bugs)
    assert "exactly right" not in said


def test_the_examples_hits_get_no_empty_list_of_causes_on_a_huge_target():
    said = "\n".join(said_of(EXAMPLE_HITS, HUGE))
    assert "may have stopped at a failed test" in said
    assert "exactly your list" not in said


def test_the_velocity_at_the_hit_is_noticed_beside_another_slip():
    for current, noticed in ({"current-velocity": "after"}, True), ({}, False):
        printed, _ = solve(EXAMPLE, current | {"open-edges": "right top"})
        said = "\n".join(said_of([*printed, (19, -6)], EXAMPLE))
        assert ("Every pair is the velocity that some shot has when it hits" in said) == noticed


def test_true_hits_are_not_suspected_of_being_velocities_at_the_hit():
    direct = [(34, -8), (35, -7), (34, -6)]  # Before drag and gravity, each has that at its hit.
    assert not any("Every pair is the velocity" in line for line in said_of(direct, TARGET))


@pytest.mark.parametrize(
    ("lost", "added", "shown", "steps"),
    [
        ([(6, 9), (8, 0)], [(7, 12)], "8,0", 4),
        ([(6, 9), (8, 0)], [(7, 12), (17, -4)], "17,-4", 2),
        ([(8, 0), *product([30], range(-10, -4))], [(25, -7)], "8,0", 4),
    ],
)
def test_the_table_is_of_the_tried_shot_with_the_fewest_steps(lost, added, shown, steps):
    listed = [hit for hit in velocities(EXAMPLE) if hit not in lost] + added
    lines = said_of(listed, EXAMPLE)
    assert lines[-steps - 4].startswith(f"Print your program's steps for {shown},")
    never_fired = f"If your program never fires {shown}, its loops are at fault."
    assert (never_fired in lines) == (shown == "8,0")


def test_a_test_on_the_example_does_not_widen_the_range_of_tried_shots():
    target = Target(340, 380, -130, -80)
    upward = [hit for hit in velocities(target) if hit.vy >= 0]
    lost = upward.pop(len(upward) // 2)
    lines = said_of(EXAMPLE_HITS + upward, target)
    assert f"Print your program's steps for {lost}, and compare them with these:" in lines


def test_an_empty_list_has_several_meanings():
    assert said_of([], TARGET) == [
        "0 right, 9 missing, 0 extra, 0 duplicated",
        "The list is empty, so your program finds no hit or does not print its hits.",
        "It may also have stopped before it printed any, as at a failed test.",
        "A logger writes to standard error: to check that too, put 2>&1 before the pipe.",
        "Test runners hide output: use `pytest -qs`, or for Rust",
        "`cargo test -q -- --nocapture --test-threads=1`.",
        "To be sure, print each hit that part 2 counts, with the velocity that the shot started "
        "with, and then part 2 itself:",
        '  print(f"trickshot {vx} {vy}", flush=True)',
        '  print("Part 2:", count, flush=True)',
    ]


def test_a_swap_that_is_not_exact_is_a_fact():
    assert "With vx and vy swapped, 2 of the 3 different pairs hit." in (
        said_of([(2, 8), (-6, 35), (0, 0)], TARGET)
    )


def test_on_a_huge_target_it_says_what_it_did_not_look_for():
    assert said_of([(HUGE.left, HUGE.top)], HUGE)[2:4] == [
        TOO_BIG,
        "Over 1000000 shots are missing: too many to look for what they share.",
    ]


def test_the_examples_line_up_and_a_repeat_is_shown_once():
    listed = [hit for hit in velocities(EXAMPLE) if hit not in [(6, 5), (7, 8)]]
    lines = said_of([*listed, (1, 1), (100, 1), *[(7, 2)] * 3], EXAMPLE)
    assert "All the missing shots hit after coming to rest in x." in lines
    extra = lines.index("Extra:")
    assert [line[:11] for line in lines[extra + 1 : extra + 7]] == [
        *("  1,1    mi", "  100,1  mi", ""),
        *("Duplicated:", "  7,2  hits", ""),
    ]


def test_landing_on_an_edge_is_a_clue_once_the_target_has_an_inside():
    target = Target(20, 22, -7, -5)
    listed = [hit for hit in velocities(target) if hit != (21, -5)]
    assert "All the missing shots first hit on an edge of the target." in said_of(listed, target)


def test_missing_shots_may_lie_outside_the_list_on_either_axis():
    listed = [hit for hit in velocities(EXAMPLE) if hit.vx < 30 and hit.vy < 9]
    assert (
        "All the missing shots lie outside the range of vx or vy that the list covers, "
        "6..29 by -10..8."
    ) in said_of([*listed, (7, -9)], EXAMPLE)


def literal_outcome(velocity, target):
    probes = flight(velocity, target)
    if collides(probes[-1], target):
        return f"hits on step {len(probes)} at {probes[-1].position}"
    assert_true_verdict(Velocity(*velocity), target)
    return "misses" + verdict(shoot(velocity, target)).removeprefix("Miss").removesuffix(".")


@pytest.mark.parametrize("seed", range(150))
def test_what_a_report_says_of_each_shot_is_true(seed):
    draw = random.Random(seed)
    left, bottom = draw.randint(-25, 20), draw.choice([draw.randint(-18, -8), draw.randint(1, 9)])
    target = Target(left, left + draw.randint(0, 9), bottom, bottom + draw.randint(0, 6))
    hits = sorted(search(target))
    strays = [(draw.randint(-12, 12), draw.randint(-12, 12)) for _ in range(draw.choice([0, 2, 9]))]
    kept = draw.choice([1, 0.9, 0.3])
    listed = [hit for hit in hits if draw.random() < kept] + strays or hits
    listed += draw.choices(listed, k=draw.choice([0, 3, 30]))
    times = Counter(listed)
    kinds = {
        "Missing:": [hit for hit in hits if hit not in times],
        "Extra:": [pair for pair in times if pair not in hits and pair not in EXAMPLE_HITS],
        FROM_EXAMPLE: [pair for pair in EXAMPLE_HITS if pair in times and pair not in hits],
        "Duplicated:": [pair for pair in times if times[pair] > 1],
    }
    if len(kinds[FROM_EXAMPLE]) <= len(kinds["Extra:"]):
        kinds["Extra:"] += kinds.pop(FROM_EXAMPLE)
    shown = {title: [] for title in kinds}
    for line in said_of(listed, target):
        numbers = tuple(map(int, re.findall(r"-?\d+", line)))
        if line in kinds:
            title = line
        elif match := re.fullmatch(r"  -?\d+,-?\d+ +(.*)", line):
            shown[title].append(numbers[:2])
            assert match[1] == literal_outcome(numbers[:2], target)
        elif line.startswith("  ... and"):
            assert numbers == (len(kinds[title]) - 5,)
        elif line.startswith("Print your program's steps"):
            vx, vy = tabled = numbers
            vxs, vys = zip(*listed, strict=True)
            assert tabled in kinds["Missing:"] + kinds["Extra:"]
            assert (min(vxs) <= vx <= max(vxs), min(vys) <= vy <= max(vys)) == (True, True)
        elif re.fullmatch(r"( +-?\d+){5}", line):
            step, x, y, vx, vy = numbers
            assert positions(tabled, step + 1)[-2:] == [(x, y), (x + vx, y + vy)]
        elif line.startswith(("Hit on", "Miss:")):
            assert line == verdict(shoot(tabled, target))
    assert shown == {title: pairs[:5] for title, pairs in kinds.items()}
