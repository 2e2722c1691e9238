import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trickshot import Target, search, why
from trickshot.core.model import EXAMPLE
from trickshot.debugger.reports.advice import LOOK_AT_THE_SEARCH, TOO_BIG
from trickshot.debugger.reports.number_report import number_report

from buggy import solve
from support import HUGE, bounded_targets

PUZZLE = Target(150, 190, -130, -80)
NO_HIT = f"Your program may find no hit at all. {LOOK_AT_THE_SEARCH}"
WHERE_TO_LOOK = "Look at your loops' ranges, at what ends a flight, and at how you take a height."


def said_of(part, number, target, other=None):
    return list(number_report(why(part, number, target, other), target, "FILE"))


def test_the_other_answer_is_asked_for_only_when_it_could_help():
    ask = "  trickshot why part2 3488 --part1 ANSWER FILE"
    lines = said_of(2, 3488, PUZZLE)
    assert lines[lines.index(ask) - 1].startswith("If one search gives both your answers")
    for judgement in why(2, 3488, PUZZLE, 8385), why(2, 2309, PUZZLE), why(2, 3500, PUZZLE):
        assert not any("trickshot why" in line for line in number_report(judgement, PUZZLE, "FILE"))


def test_a_wrong_other_answer_gets_its_causes_at_once():
    lines = said_of(1, 8385, PUZZLE, 3488)
    assert lines[:2] == ["8385 is right for part 1.", "3488 is too low for part 2."]
    assert lines[2:] == said_of(2, 3488, PUZZLE, 8385)[2:]
    assert lines[4].startswith("  highest-vx")
    assert len(said_of(1, 8385, PUZZLE, 3539)) == 2


@pytest.mark.parametrize(("height", "has_cause"), [(8000, False), (8515, True)])
def test_with_a_right_part_2_it_points_to_the_height_and_not_to_check(height, has_cause):
    for judgement in why(1, height, PUZZLE, 3539), why(2, 3539, PUZZLE, height):
        said = "\n".join(number_report(judgement, PUZZLE, "FILE"))
        assert ("Part 2 is right, so look at how you take the height" in said) != has_cause
        assert not re.search(r"trickshot check|print\(|ask about", said)


def test_a_low_part_1_gets_one_shot_to_try():
    assert said_of(1, 2926, Target(94, 151, -156, -103))[-4:] == [
        "14,102 hits, with height 5253. Fire it alone in your program.",
        "If it hits with that height there too, your loops never reach it, an earlier shot leaves "
        "its position or speed behind, or you do not keep the greatest height.",
        "If not, compare your steps for it with these:",
        "  trickshot shoot 14,102 --steps FILE",
    ]


@given(bounded_targets(16), st.data())
def test_the_shot_is_the_lowest_hit_that_flies_higher_and_never_the_best(target, data):
    heights = search(target)
    best = max(heights.values())
    height = data.draw(st.integers(-1, best - 1).filter(lambda number: number != len(heights)))
    next_height = min(each for each in heights.values() if each > height)
    *above, last = said_of(1, height, target)
    if next_height == best:
        assert last == WHERE_TO_LOOK
    else:
        vx, vy = re.fullmatch(r"  trickshot shoot (.+),(.+) --steps FILE", last).groups()
        assert heights[int(vx), int(vy)] == next_height
        assert above[-3].startswith(f"{vx},{vy} hits, with height {next_height}.")


@pytest.mark.parametrize("height", [8386, 9000], ids=["by one", "by far"])
def test_a_high_part_1_is_sent_to_its_own_best_shot(height):
    assert said_of(1, height, PUZZLE)[-2:] == [
        "No hit flies that high. Print the velocity of your best shot, and watch it:",
        "  trickshot shoot VX,VY --steps FILE",
    ]


@pytest.mark.parametrize("height", [0, 4950, 4951, 8256, 8515])
@pytest.mark.parametrize("count", [None, 3539, 3449])
def test_part_1_is_sent_to_mark_its_hits_only_beside_a_wrong_part_2(height, count):
    said = "\n".join(said_of(1, height, PUZZLE, count))
    assert ("trickshot check" in said) == (count == 3449)
    assert ("trickshot shoot" in said) == (count != 3449 and height != 8256)
    assert not re.search("--part2|real hit|8385", said)


def test_the_other_parts_answer_needs_no_more_words():
    assert said_of(1, 3539, PUZZLE)[1:] == ["It is the answer to part 2."]
    assert said_of(2, 8385, PUZZLE, 3539)[1:] == [
        "It is the answer to part 1.",
        "3539 is too low for part 1.",
    ]


def test_a_part_2_of_0_keeps_its_cause_where_part_1_is_0():
    said = "\n".join(said_of(2, 0, Target(32, 32, -5, -5)))
    assert "lowest-vy" in said
    assert "the answer to part 1" not in said


def test_a_part_1_of_0_says_nothing_of_part_2():
    said = "\n".join(said_of(1, 0, PUZZLE))
    assert "A part 2 of 0" not in said
    assert "A number can match by chance." in said


@pytest.mark.parametrize("height", [0, -1, -(2**31)])
def test_a_part_1_of_0_or_less_may_first_mean_no_hit(height):
    lines = said_of(1, height, PUZZLE)
    assert lines[1] == NO_HIT
    assert "Top and bottom may have changed places" in lines[1]
    assert lines[-1].startswith("  trickshot shoot")


@pytest.mark.parametrize(
    ("height", "target", "count"),
    [(1, PUZZLE, None), (0, Target(32, 32, -5, -5), None), (0, PUZZLE, 3539), (0, PUZZLE, 2309)],
    ids=["above 0", "right", "a right part 2", "a wrong part 2"],
)
def test_a_program_that_finds_hits_is_not_told_that_it_may_find_none(height, target, count):
    assert LOOK_AT_THE_SEARCH not in "\n".join(said_of(1, height, target, count))


def test_a_part_2_of_0_first_means_no_hit():
    for judgement in why(2, 0, PUZZLE), why(1, 0, PUZZLE, 0):
        said = "\n".join(number_report(judgement, PUZZLE, "FILE"))
        assert re.search("(?s)counts no hit. Print its.*lost-minus.*match by chance", said)
        assert "trickshot" not in said


def test_with_no_cause_it_does_not_say_that_no_mistake_gives_the_number():
    assert solve(EXAMPLE, {"highest-vy": 6})[1] == 21
    assert said_of(1, 21, EXAMPLE)[2] == "No cause was found for that number."


@pytest.mark.parametrize(
    ("part", "number", "other", "wrong"),
    [
        (2, 3449, 8385, ["part2 3449"]),
        (1, 8385, 3449, ["part2 3449"]),
        (2, 3449, 8515, ["part2 3449", "part1 8515"]),
    ],
)
def test_with_no_cause_for_both_answers_each_wrong_one_gets_a_command(part, number, other, wrong):
    assert said_of(part, number, PUZZLE, other)[3 : 6 + len(wrong)] == [
        "No cause was found for both numbers.",
        "If the two parts come from separate code, ask about each wrong answer alone:",
        *(f"  trickshot why {each} FILE" for each in wrong),
        "",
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
                "A number can match by chance.",
                "",
                "To be sure",
                '  print(f"trickshot {vx} {vy}", flush=True)',
                '  print("Part 2:", count, flush=True)',
                "Then run:",
                "  python mine.py | trickshot check - FILE",
            ],
        ),
        (2, 8385, PUZZLE, ["8385 is too high for part 2.", "It is the answer to part 1."]),
        (
            2,
            3500,
            PUZZLE,
            [
                "3500 is too low for part 2.",
                "",
                "No cause was found for that number.",
                "",
                "To learn more",
                '  print(f"trickshot {vx} {vy}", flush=True)',
                '  print("Part 2:", count, flush=True)',
                "Then run:",
                "  python mine.py | trickshot check - FILE",
            ],
        ),
        (1, -3, HUGE, ["-3 is too low for part 1.", NO_HIT, "", TOO_BIG, "", WHERE_TO_LOOK]),
        (1, 3, HUGE, ["3 is too low for part 1.", "", TOO_BIG, "", WHERE_TO_LOOK]),
    ],
)
def test_the_report_on_a_number(part, number, target, lines):
    advice = ", print each hit that part 2 counts, "
    advice += "with the velocity that the shot started with, and then part 2 itself:"
    said = said_of(part, number, target)
    assert [line.removesuffix(advice) for line in said] == lines
