import pytest

from trickshot import Target, check, velocities, why
from trickshot.core.model import EXAMPLE
from trickshot.debugger.report import number_report, report

from support import HUGE

TARGET = Target(34, 35, -8, -6)
PUZZLE = Target(150, 190, -130, -80)


def test_with_no_cause_the_report_gives_facts():
    assert list(report(check([(8, 2), (10, 0), (8, 2), (9, 1)], TARGET))) == [
        "2 right, 7 missing, 1 extra, 1 duplicated",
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
        "  9,1  it fell from y=-5 to y=-9 in one step, past the target at y=-8..-6",
        "",
        "Duplicated:",
        "  8,2  hits on step 7 at 35,-7",
        "",
        "Hold these steps of 34,-8 against your program's own:",
        "  step     x     y    vx    vy",
        "     0     0     0    34    -8",
        "     1    34    -8    33    -9",
        "Hit on step 1 at 34,-8, with height 0.",
    ]


def test_with_a_cause_it_gives_that_and_no_facts():
    lines = list(report(check([v for v in velocities(PUZZLE) if -100 <= v.vy < 100], PUZZLE)))
    assert lines[:7] == [
        "2219 right, 1320 missing, 0 extra, 0 duplicated",
        "",
        "Each of these gives exactly your list, the commonest first:",
        "  lowest-vy: your search seems to start at vy=-100, but must reach -130.",
        "  + highest-vy: your search seems to stop at vy=99, but must reach 129.",
        "  lowest-vy: your search seems to start at vy=-100, but must reach -130.",
        "  + step-cap: your flights seem to end on step 200, but must reach 260.",
    ]
    assert not [line for line in lines if line.startswith(("All the missing", "Hold"))]


def test_a_list_that_ends_at_an_odd_bound_gets_the_fact_and_no_cause():
    lines = list(report(check([v for v in velocities(PUZZLE) if v.vy <= 45], PUZZLE)))
    assert lines[2] == "No known mistake gives exactly your list."
    assert (
        "All the missing shots lie outside the range of vy that the list covers, -130..45." in lines
    )
    table = lines[lines.index("Hold these steps of 17,46 against your program's own:") + 2 : -1]
    assert [row.split()[0] for row in table] == [
        *map(str, range(10)),
        "...",
        *map(str, range(86, 96)),
    ]


@pytest.mark.parametrize(
    ("lost", "added", "shown", "steps"),
    [
        ([(6, 9), (8, 0)], [(7, 12)], "8,0", 4),
        ([(6, 9), (8, 0)], [(7, 12), (17, -4)], "17,-4", 2),
        ([], [(6, 9), (7, 2)], "7,2", 7),
    ],
)
def test_the_table_is_of_the_wrong_shot_with_the_fewest_steps(lost, added, shown, steps):
    listed = [hit for hit in velocities(EXAMPLE) if hit not in lost] + added
    lines = list(report(check(listed, EXAMPLE)))
    assert lines[-steps - 4] == f"Hold these steps of {shown} against your program's own:"


def test_a_right_list_says_where_else_to_look():
    assert list(report(check(velocities(TARGET), TARGET)))[1:] == [
        "The list is exactly right.",
        "If an answer is still wrong, look at how you count the shots or take their heights.",
    ]


def test_the_other_answer_is_asked_for_only_when_it_could_help():
    ask = "  trickshot why part2 3488 --part1 N FILE"
    lines = list(number_report(why(2, 3488, PUZZLE), "FILE"))
    assert lines[lines.index(ask) - 1].startswith("Your program's part 1 may tell them apart")
    for judgement in why(2, 3488, PUZZLE, 8385), why(2, 2309, PUZZLE), why(2, 3500, PUZZLE):
        assert not any("trickshot why" in line for line in number_report(judgement, "FILE"))


def test_a_wrong_other_answer_is_not_passed_over():
    assert list(number_report(why(1, 8385, PUZZLE, 3488), "FILE")) == [
        "8385 is right for part 1.",
        "3488 is too low for part 2.",
        "To look for its cause, run",
        "  trickshot why part2 3488 --part1 8385 FILE",
    ]
    assert len(list(number_report(why(1, 8385, PUZZLE, 3539), "FILE"))) == 2


def test_with_no_cause_for_both_answers_each_may_have_its_own():
    assert list(number_report(why(2, 3449, PUZZLE, 8385), "FILE"))[3:5] == [
        "No known mistake gives exactly both numbers.",
        "If the two parts come from separate code, ask about each alone.",
    ]


def test_an_empty_list_is_shown_a_line_to_add():
    assert list(report(check([], TARGET))) == [
        "0 right, 9 missing, 0 extra, 0 duplicated",
        "The output has no velocities in it. Have your program print each velocity that hits, "
        "with a line such as print(vx, vy).",
    ]


def test_a_swap_that_is_not_exact_is_a_fact():
    assert "With vx and vy swapped, 2 of the 3 pairs hit." in report(
        check([(2, 8), (-6, 35), (0, 0)], TARGET)
    )


def test_on_a_huge_target_it_says_what_it_did_not_look_for():
    assert list(report(check([(HUGE.left, HUGE.top)], HUGE)))[2:4] == [
        "Causes were not looked for: the target is past +/-2000 or 50000 hits.",
        "Over 1000000 shots are missing: too many to look for what they share.",
    ]


@pytest.mark.parametrize(
    ("part", "number", "target", "lines"),
    [
        (2, 3539, PUZZLE, ["3539 is right for part 2."]),
        (
            2,
            2309,
            PUZZLE,
            [
                "2309 is too low for part 2.",
                "",
                "This gives exactly that number:",
                "  lowest-vy: your search seems to start at vy=-100.",
                "",
                "A number can match by chance. To be sure",
                "  python mine.py | trickshot check - FILE",
            ],
        ),
        (
            2,
            8385,
            PUZZLE,
            [
                "8385 is too high for part 2.",
                "It is the answer to part 1.",
                "",
                "No known mistake gives exactly that number.",
                "",
                "A list says more",
                "  python mine.py | trickshot check - FILE",
            ],
        ),
        (
            1,
            -3,
            HUGE,
            [
                "-3 is too low for part 1.",
                "",
                "Causes were not looked for: the target is past +/-2000 or 50000 hits.",
                "",
                "A list says more",
                "  python mine.py | trickshot check - FILE",
            ],
        ),
    ],
)
def test_the_report_on_a_number(part, number, target, lines):
    advice = ": print each velocity that hits, with a line such as print(vx, vy), and run"
    said = number_report(why(part, number, target), "FILE")
    assert [line.removesuffix(advice) for line in said] == lines


def test_the_examples_line_up_and_a_repeat_is_shown_once():
    listed = [hit for hit in velocities(EXAMPLE) if hit not in [(6, 5), (7, 8)]]
    lines = list(report(check([*listed, (1, 1), (100, 1), *[(7, 2)] * 3], EXAMPLE)))
    assert "All the missing shots hit after coming to rest in x." in lines
    extra = lines.index("Extra:")
    assert [line[:11] for line in lines[extra + 1 : extra + 7]] == [
        *("  1,1    it", "  100,1  it", ""),
        *("Duplicated:", "  7,2  hits", ""),
    ]


def test_landing_on_an_edge_is_a_clue_once_the_target_has_an_inside():
    target = Target(20, 22, -7, -5)
    listed = [hit for hit in velocities(target) if hit != (21, -5)]
    assert "All the missing shots first hit on an edge of the target." in report(
        check(listed, target)
    )


def test_missing_shots_may_lie_outside_the_list_on_either_axis():
    listed = [hit for hit in velocities(EXAMPLE) if hit.vx < 30 and hit.vy < 9]
    assert (
        "All the missing shots lie outside the range of vx or vy that the list covers, "
        "6..29 by -10..8."
    ) in report(check([*listed, (7, -9)], EXAMPLE))
