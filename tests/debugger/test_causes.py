"""`check` and `why` against literal buggy solvers."""

import csv
import random
from collections import Counter

import pytest

from trickshot import InputError, Target, UnboundedError, check, part1, part2, velocities, why
from trickshot.core.model import EXAMPLE
from trickshot.debugger.mistakes import MISTAKES

from buggy import solve
from support import CASES

PUZZLE = Target(150, 190, -130, -80)
SLIPS = [
    {"no-direct-shots": ""},
    {"open-edges": "left right bottom top"},
    {"open-edges": "right top"},
    {"open-edges": "bottom"},
    {"gives-up-at-rest": "at 0"},
    {"gives-up-at-rest": "before the test"},
    {"gives-up-at-rest": "after the test"},
    {"gives-up-at-top": ""},
    {"gives-up-at-top": "or on it"},
    {"gives-up-at-top": "before the test"},
    {"stops-at-first-gap": ""},
    {"drag-past-zero": ""},
    {"drag-past-zero": "flies on"},
    {"update-first": "gravity"},
    {"update-first": "drag"},
    {"update-first": "drag gravity"},
    {"lost-minus": ""},
    {"zero-height": ""},
    {"zero-height": "from step 1"},
    {"counts-every-step": ""},
    {"counts-places": ""},
    {"swapped": ""},
]


def puzzle_like(seed):
    """A target shaped like people's inputs, at a third of their size to keep the solver quick."""
    draw = random.Random(seed).randint
    left, bottom = draw(25, 60), -draw(28, 45)
    return Target(left, left + draw(10, 18), bottom, bottom + draw(9, 17))


def bounds_for(target):
    return [
        {"lowest-vx": 11},
        {"highest-vx": target.right - 1},
        {"highest-vx": 30},
        {"lowest-vy": 0},
        {"lowest-vy": -25},
        {"highest-vy": 20},
        {"step-cap": 30},
    ]


def names(causes):
    return [{mistake.name for mistake in cause.mistakes} for cause in causes]


def assert_diagnosed(target, bugs):
    printed, _ = solve(target, bugs)
    comparison = check(printed, target)
    if comparison.exact or not printed:
        assert comparison.causes == ()
        return
    found = names(comparison.causes)
    assert found, (target, bugs)
    # The planted mistakes are named, unless fewer are enough.
    assert set(bugs) in found or len(found[0]) < len(bugs), (target, bugs, found)
    assert len(set(map(len, found))) == 1
    for cause in comparison.causes:
        if all(isinstance(mistake.setting, int) for mistake in cause.mistakes):
            settings = {mistake.name: mistake.setting for mistake in cause.mistakes}
            assert Counter(solve(target, settings)[0]) == Counter(printed), (target, bugs, cause)


@pytest.mark.parametrize("seed", range(6))
def test_a_list_with_one_mistake_is_diagnosed(seed):
    target = puzzle_like(seed)
    for bugs in SLIPS + bounds_for(target):
        assert_diagnosed(target, bugs)


@pytest.mark.parametrize("slip", SLIPS, ids=str)
def test_a_slip_is_diagnosed_together_with_narrow_bounds(slip):
    draws = random.Random(str(slip))
    for seed in range(4):
        target = puzzle_like(draws.random())
        first, second = draws.sample(bounds_for(target), 2)
        several = seed % 2 and "counts-places" not in slip  # Such a list hides its bounds.
        assert_diagnosed(target, slip | first | (second if several else {}))


@pytest.mark.parametrize(
    "target", [Target(-40, -25, -20, -9), Target(25, 40, 9, 20), Target(-12, 20, -20, -9)], ids=str
)
def test_other_quadrants(target):
    leftward = [{"lowest-vx": -10}, {"highest-vy": 10}, {"step-cap": 3}]
    for bugs in [slip for slip in SLIPS if "drag-past-zero" not in slip] + leftward:
        assert_diagnosed(target, bugs)


@pytest.mark.parametrize("forces", ["drag", "gravity"])
def test_a_search_that_is_wide_enough_for_a_sound_solver_is_not_blamed(forces):
    bugs = {"update-first": forces, "highest-vx": 30, "lowest-vy": -10, "highest-vy": 9}
    assert names(check(solve(EXAMPLE, bugs)[0], EXAMPLE).causes) == [{"update-first"}]


def test_landing_points_are_matched_with_a_bound():
    printed, _ = solve(EXAMPLE, {"counts-places": "", "lowest-vy": -7})
    causes = check(printed, EXAMPLE).causes
    assert "counts-places + lowest-vy" in [cause.name for cause in causes]


def test_one_short_of_the_true_bound_outranks_a_match_by_chance():
    [short], [chance] = (why(2, 3539 - 41 * rows, PUZZLE).causes[0].mistakes for rows in (1, 3))
    assert (short.setting, chance.setting) == (-129, -127)
    assert short.odds > chance.odds


def test_a_direct_shot_may_still_be_seen_on_step_2():
    target = Target(5, 20, -12, -3)
    assert_diagnosed(target, {"no-direct-shots": "tested from step 2"})


def test_a_bound_that_only_the_slip_makes_too_narrow_claims_no_lost_hit():
    printed, _ = solve(EXAMPLE, {"update-first": "drag and gravity", "highest-vy": 9})
    [cause] = [each for each in check(printed, EXAMPLE).causes if "highest-vy" in each.name]
    assert cause.mistakes[1].advice == "your search seems to stop at vy=9"


def test_a_count_is_not_offered_as_the_cause_of_a_height():
    printed, _ = solve(PUZZLE, {"lowest-vy": -100, "highest-vy": 99})
    assert all(len(cause.mistakes) == 1 for cause in why(1, len(printed), PUZZLE).causes)


ADVICE = {
    "lowest-vx": (8, "start at vx=8, but shots down to vx=6 hit"),
    "no-direct-shots": ("", "miss the shots that hit on step 1"),
    "open-edges": ("right top", "edges of the target (right top)"),
    "gives-up-at-rest": ("at 0", "end when vx reaches 0"),
    "gives-up-at-top": ("", "only its bottom edge rules a hit out"),
    "stops-at-first-gap": ("", "stop at the first miss after a hit"),
    "drag-past-zero": ("", "go on falling below 0"),
    "update-first": ("gravity", "apply gravity before the probe moves"),
    "lost-minus": ("", "without its minus signs"),
    "zero-height": ("", "take a height of 0 for a miss"),
    "counts-every-step": ("", "on every step that it spends inside"),
    "counts-places": ("", "count the points where shots land"),
    "swapped": ("", "print vy before vx"),
}


@pytest.mark.parametrize("name", ADVICE)
def test_the_advice_says_what_to_look_for(name):
    setting, words = ADVICE[name]
    target = Target(20, 30, -20, -16) if name == "stops-at-first-gap" else EXAMPLE
    causes = check(solve(target, {name: setting})[0], target).causes
    assert words in next(cause for cause in causes if cause.name == name).mistakes[0].advice


@pytest.mark.parametrize(
    ("number", "target", "name", "words"),
    [
        (28, Target(34, 35, -8, -6), "formula", "n*(n+1)/2 with n=-8"),
        (129, PUZZLE, "vy-for-height", "the best shot's vy, and not the height"),
        (8515, PUZZLE, "height-of-a-miss", "the peak of vy=130, which never hits"),
    ],
)
def test_the_advice_on_part_1(number, target, name, words):
    advice = {cause.name: cause.mistakes[0].advice for cause in why(1, number, target).causes}
    assert words in advice[name]


def test_a_shot_that_hits_is_never_called_a_miss():
    assert {"height-of-a-miss"} not in names(why(1, 36, EXAMPLE).causes)


def test_a_round_setting_is_preferred_and_the_others_are_admitted():
    printed = [hit for hit in velocities(PUZZLE) if hit.vx <= 100]
    causes = check(printed, PUZZLE).causes
    assert [cause.name for cause in causes] == ["no-direct-shots", "highest-vx", "lowest-vy"]
    [mistake] = causes[1].mistakes
    assert mistake.setting == 100
    assert mistake.advice == (
        "your search seems to stop at vx=100 (or anywhere in 95..149), but shots up to vx=190 hit"
    )


@pytest.mark.parametrize(("lost", "added"), [((25, -7), []), (None, [(7, 10)]), (None, [(25, -7)])])
def test_a_list_that_no_mistake_prints_gets_no_cause(lost, added):
    printed = [hit for hit in velocities(EXAMPLE) if hit != lost and hit.vy >= -9]
    assert check(printed + added, EXAMPLE).causes == ()


@pytest.mark.parametrize(
    ("target", "too_big"),
    [
        (Target(1790, 2000, -2000, -1870), False),
        (Target(2000, 2001, -5, -4), True),
        (Target(1, 250, -250, -1), True),
    ],
)
def test_causes_are_sought_up_to_a_size(target, too_big):
    printed = [hit for hit in velocities(target) if hit.vy > target.bottom]
    comparison, judgement = check(printed, target), why(2, len(printed), target)
    assert (comparison.too_big, judgement.too_big, judgement.verdict) == (
        too_big,
        too_big,
        "too low",
    )
    for causes in comparison.causes, judgement.causes:
        assert ({"lowest-vy"} in names(causes)) != too_big


with open(CASES / "mistakes.tsv") as table:
    KNOWN = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("row", KNOWN, ids=lambda row: f"{row['mistake']} {row['setting']}")
def test_each_known_wrong_number_gets_its_mistake(row, part):
    number, answer = int(row[f"part{part}"]), int(KNOWN[0][f"part{part}"])
    judgement = why(part, number, PUZZLE)
    assert judgement.verdict == (
        "right" if number == answer else "too low" if number < answer else "too high"
    )
    assert len(judgement.causes) <= 3
    assert {row["mistake"]} in names(judgement.causes) if number != answer else not judgement.causes


@pytest.mark.parametrize("seed", range(10, 16))
def test_a_number_with_one_mistake_is_explained(seed):
    target = puzzle_like(seed)
    heights = [{"vy-for-height": ""}, {"height-of-a-miss": 99}]
    for bugs in SLIPS + bounds_for(target)[1:] + heights:
        printed, height = solve(target, bugs)
        if len(printed) != part2(target):
            found = names(why(2, len(printed), target).causes)
            # On a square target, one column less and one row less give the same count.
            crowded = len(found) == 3 and bugs == {"highest-vx": target.right - 1}
            assert set(bugs) in found or crowded, (target, bugs)
        if height != part1(target) and (bugs in heights or "highest-vy" in bugs):
            assert set(bugs) in names(why(1, height, target).causes), (target, bugs)


def test_the_popular_formula_is_named_where_it_fails():
    assert why(1, 28, Target(34, 35, -8, -6)).causes[0].name == "formula"


def test_one_round_number_in_several_bounds_is_named():
    printed, _ = solve(PUZZLE, {"highest-vx": 99, "lowest-vy": -100, "highest-vy": 99})
    assert {"highest-vx", "lowest-vy", "highest-vy"} in names(why(2, len(printed), PUZZLE).causes)


def test_every_bound_that_why_names_gives_the_number():
    named = 0
    for number in range(1, 112):
        for cause in why(2, number, EXAMPLE).causes:
            settings = {mistake.name: mistake.setting for mistake in cause.mistakes}
            if all(isinstance(setting, int) for setting in settings.values()):
                assert len(solve(EXAMPLE, settings)[0]) == number
                named += 1
    assert named > 40


def test_why_notices_the_other_answer_and_refuses_what_it_cannot_judge():
    assert [why(2, number, EXAMPLE).answers_other_part for number in (45, 46)] == [True, False]
    for part, number in (3, 45), (1, 45.0):
        with pytest.raises(InputError):
            why(part, number, EXAMPLE)
    with pytest.raises(UnboundedError):
        why(1, 45, Target(20, 30, -5, 5))


def test_every_mistake_in_the_table_is_tested():
    planted = {name for bugs in SLIPS + bounds_for(EXAMPLE) for name in bugs}
    assert {mistake.name for mistake in MISTAKES} - planted == {
        "vy-for-height",
        "height-of-a-miss",
        "formula",
    }
