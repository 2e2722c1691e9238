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
        "Right:",
        "  8,2  10,0",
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
        "  8,2",
    ]


def test_with_a_cause_it_gives_that_and_no_facts():
    lines = list(report(check([v for v in velocities(PUZZLE) if -100 <= v.vy < 100], PUZZLE)))
    assert lines[:7] == [
        "2219 right, 1320 missing, 0 extra, 0 duplicated",
        "",
        "Each of these gives exactly your list, the likeliest first:",
        "  lowest-vy: your search seems to start at vy=-100, but shots as steep as vy=-130 hit.",
        "  + highest-vy: your search seems to stop at vy=99, but shots as high as vy=129 hit.",
        "  lowest-vy: your search seems to start at vy=-100, but shots as steep as vy=-130 hit.",
        "  + step-cap: your flights seem to end on step 200 (or anywhere in 200..201), but shots "
        "as long as 260 steps hit.",
    ]
    assert not [line for line in lines if line.startswith("All the missing")]


def test_causes_past_the_third_are_only_named():
    lines = list(report(check([v for v in velocities(EXAMPLE) if v.vx >= 20], EXAMPLE)))
    named = [line.split(":")[0] for line in lines[3:6]]
    assert named == ["  counts-places", "  highest-vy", "  step-cap"]
    assert lines[6] == "  Less likely: lowest-vx."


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
    assert list(report(check([(1, 1)], HUGE)))[2:4] == [
        "Causes were not looked for: the target is past +/-2000 or has over 50000 hits.",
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
                "  COMMAND",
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
                "  COMMAND",
            ],
        ),
        (
            1,
            -3,
            HUGE,
            [
                "-3 is too low for part 1.",
                "",
                "Causes were not looked for: the target is past +/-2000 or has over 50000 hits.",
                "",
                "A list says more",
                "  COMMAND",
            ],
        ),
    ],
)
def test_the_report_on_a_number(part, number, target, lines):
    advice = ": print each velocity that hits, with a line such as print(vx, vy), and run"
    said = number_report(why(part, number, target), "COMMAND")
    assert [line.removesuffix(advice) for line in said] == lines


def test_the_examples_line_up_and_show_that_there_are_more():
    listed = [hit for hit in velocities(EXAMPLE) if hit not in [(6, 5), (7, 8)]]
    lines = list(report(check([*listed, (1, 1), (100, 1), *[(7, 2)] * 3], EXAMPLE)))
    assert "All the missing shots hit after coming to rest in x." in lines
    assert lines[lines.index("Right:") + 1] == "  6,0  6,1  6,2  6,3  6,4  ..."
    assert [line[:11] for line in lines[-5:-3]] == ["  1,1    it", "  100,1  it"]
    assert lines[-2:] == ["Duplicated:", "  7,2"]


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
