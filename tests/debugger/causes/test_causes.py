"""`check` and `why` against literal buggy solvers."""

import csv
import random
import re
from collections import Counter

import pytest

from trickshot import (
    InputError,
    Target,
    UnboundedError,
    check,
    part1,
    part2,
    shoot,
    velocities,
    why,
)
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.causes.mistakes import ADVICE, Cause, Mistake, commonest_first
from trickshot.debugger.causes.of_a_list import list_causes
from trickshot.debugger.causes.of_a_number import Answers, number_causes

from buggy import solve
from support import CASES

PUZZLE = Target(150, 190, -130, -80)
CREEPS_LEFT = [{"never-rests": "to -1"}, {"never-rests": "to -1, and flies on"}]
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
    {"never-rests": ""},
    *CREEPS_LEFT,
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
CURRENT = [{"current-velocity": "before"}, {"current-velocity": "after"}]


def puzzle_like(seed):
    """A target shaped like people's inputs, at half their size to keep the solver quick."""
    draw = random.Random(seed).randint
    left, bottom = draw(25, 60), -draw(40, 60)
    return Target(left, left + draw(10, 18), bottom, bottom + draw(9, 17))


def bounds_for(target):
    return [
        {"lowest-vx": min(velocities(target)).vx + 1},
        {"highest-vx": target.right - 1},
        {"highest-vx": 50},
        {"lowest-vy": 0},
        {"lowest-vy": -20},
        {"highest-vy": -target.bottom - 2},
        {"step-cap": 100},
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
    for bugs in SLIPS + CURRENT + bounds_for(target):
        assert_diagnosed(target, bugs)


@pytest.mark.parametrize("slip", [each for each in SLIPS if "counts-places" not in each], ids=str)
def test_a_slip_is_diagnosed_together_with_narrow_bounds(slip):
    draws = random.Random(str(slip))
    for seed in range(4):
        target = puzzle_like(draws.random())
        first, second = draws.sample(bounds_for(target), 2)
        assert_diagnosed(target, slip | first | (second if seed % 2 else {}))


@pytest.mark.parametrize(
    "target", [Target(-40, -25, -20, -9), Target(25, 40, 9, 20), Target(-12, 20, -20, -9)], ids=str
)
def test_other_quadrants(target):
    leftward = [{"lowest-vx": 0}, {"lowest-vx": target.left + 1}, {"lowest-vy": 1}]
    for bugs in [slip for slip in SLIPS if "drag-past-zero" not in slip] + leftward:
        assert_diagnosed(target, bugs)


@pytest.mark.parametrize("forces", ["drag", "gravity"])
def test_a_search_that_is_wide_enough_for_a_sound_solver_is_not_blamed(forces):
    bugs = {"update-first": forces, "highest-vx": 30, "lowest-vy": -10, "highest-vy": 9}
    assert names(check(solve(EXAMPLE, bugs)[0], EXAMPLE).causes) == [{"update-first"}]


@pytest.mark.parametrize(
    ("highest", "advice"),
    [
        (303, "at vx=303, which is wide enough once update-first is mended"),
        (302, "at vx=302, but must reach 303"),
    ],
)
def test_a_bound_that_only_the_slip_makes_too_narrow_is_said_to_be_wide_enough(highest, advice):
    target = Target(241, 303, -75, -49)
    printed, _ = solve(target, {"update-first": "drag gravity", "highest-vx": highest})
    slip, bound = check(printed, target).causes[0].mistakes
    assert (slip.name, bound.advice) == ("update-first", f"your search seems to stop {advice}")


def test_a_step_cap_that_only_the_slip_makes_too_low_is_said_to_be_long_enough():
    target = Target(46, 47, -42, -37)  # Nothing rests over it, but a probe can creep there late.
    printed, _ = solve(target, {"never-rests": "", "step-cap": 50})
    advice = [cause.mistakes[-1].advice for cause in check(printed, target).causes]
    assert any("which is long enough once never-rests is mended" in each for each in advice)


@pytest.mark.parametrize(
    ("bound", "written", "odd"),
    [
        ("highest-vy", [49, 50, 79, 81, 99, 100, 128], [0, 45, 48, 51, 98, 101, 116, 127]),
        ("lowest-vy", [-129, -120, -100, -99, -81, 0, 1, 10], [-128, -101, -85, -1, 2]),
        ("highest-vx", [49, 50, 150, 151, 189], [30, 48, 152, 188]),
        ("lowest-vx", [18, 50], [19, 20]),
        ("step-cap", [49, 50, 99, 100, 200, 250], [20, 40, 96, 102, 259]),
    ],
)
def test_a_bound_is_named_only_at_a_setting_that_people_write(bound, written, odd):
    shots = [shoot(hit, PUZZLE) for hit in velocities(PUZZLE)]
    for setting in written + odd:
        values = (
            (shot.steps if bound == "step-cap" else getattr(shot.velocity, bound[-2:]), shot)
            for shot in shots
        )
        sign = -1 if "lowest" in bound else 1
        listed = [shot.velocity for value, shot in values if sign * value <= sign * setting]
        assert ({bound} in names(check(listed, PUZZLE).causes)) == (setting in written), setting
        if len(listed) > 3000:
            named = {bound} in names(why(2, len(listed), PUZZLE).causes)
            assert named == (setting in written), setting


@pytest.mark.parametrize(
    "target", [Target(90, 118, -160, -105), Target(-118, -90, -160, -105)], ids=str
)
@pytest.mark.parametrize(("highest", "answers"), [(118, (7021, 2661)), (117, (6903, 2659))])
def test_a_search_for_vy_that_ends_at_the_far_x_edge_is_named(target, highest, answers):
    printed, height = solve(target, {"highest-vy": highest})
    count = len(printed)
    assert (height, count) == answers
    for result in (
        check(printed, target),
        why(1, height, target),
        why(2, count, target),
        why(2, count, target, height),
    ):
        settings = {cause.name: cause.mistakes[0].setting for cause in result.causes}
        assert settings["highest-vy"] == highest


@pytest.mark.parametrize(
    ("target", "bugs"),
    [
        (Target(110, 138, -160, -105), {"highest-vy": 110}),
        (Target(90, 118, -160, -105), {"lowest-vy": -118}),
        (Target(90, 170, -118, -105), {"highest-vx": 118}),
    ],
    ids=str,
)
def test_no_other_edge_is_a_usual_setting_on_the_other_axis(target, bugs):
    comparison = check(solve(target, bugs)[0], target)
    assert comparison.missing
    settings = [mistake.setting for cause in comparison.causes for mistake in cause.mistakes]
    assert not set(bugs.values()) & set(settings)


def test_the_commonest_mistake_comes_first():
    assert [cause.name for cause in why(2, 3488, PUZZLE).causes] == ["highest-vx", "update-first"]
    assert why(2, 3386, PUZZLE).causes[0].name == "stops-at-first-gap"
    assert why(1, 4950, PUZZLE).causes[0].name == "highest-vy"
    assert why(2, 3500, PUZZLE).causes == ()


def test_few_numbers_near_the_answer_get_a_cause_by_chance():
    target = Target(241, 273, -97, -63)
    numbers = range(part2(target) - 200, part2(target))
    named = [number for number in numbers if why(2, number, target).causes]
    assert 0 < len(named) <= 40
    assert sum(bool(why(2, number, target, part1(target)).causes) for number in named) <= 16


def test_a_cause_must_give_the_other_answer_too():
    assert names(why(2, 3449, PUZZLE, 4950).causes)[0] == {"highest-vy"}
    assert why(2, 3449, PUZZLE, 8385).causes == ()
    assert names(why(1, 8515, PUZZLE, 3470).causes) == [{"lost-minus"}]
    assert names(why(1, 8515, PUZZLE, 3539).causes) == [{"formula"}, {"height-of-a-miss"}]


@pytest.mark.parametrize(
    ("count", "loop"), [(739, "vy, over whole rows from 0"), (631, "vy")], ids=["rows", "column"]
)
def test_each_loop_that_stops_at_a_gap(count, loop):
    [mistake] = why(2, count, Target(20, 40, -90, -70), 210).causes[0].mistakes
    assert (mistake.name, mistake.setting) == ("stops-at-first-gap", loop)


@pytest.mark.parametrize(
    "other",
    [
        EXAMPLE,
        PUZZLE._replace(top=-88),
        PUZZLE._replace(left=151, top=-81),
        PUZZLE._replace(left=105),
        PUZZLE._replace(right=199, bottom=-103),
        Target(-190, -150, 80, 130),
    ],
    ids=str,
)
def test_a_list_for_another_target_names_that_target(other):
    listed = list(velocities(other))
    [cause] = check(listed, PUZZLE).causes
    assert (cause.name, cause.mistakes[0].setting) == ("wrong-target", str(other))
    assert str(other) in cause.mistakes[0].advice
    assert check(listed[:9] + listed[10:], PUZZLE).causes == ()


@pytest.mark.parametrize("target", [EXAMPLE, PUZZLE, Target(34, 35, -8, -6)], ids=str)
def test_a_right_list_has_no_cause(target):
    assert list_causes(Counter(velocities(target)), Hits(target)) == ()


def test_the_examples_answers_are_known_on_another_target():
    for part, number, other in (1, 45, None), (2, 112, None), (2, 112, 45):
        assert {"wrong-target"} in names(why(part, number, PUZZLE, other).causes)
    assert {"wrong-target"} not in names(why(2, 112, PUZZLE, 46).causes)


def test_no_advice_is_about_what_the_target_lacks():
    def advice(target):
        return " ".join(each.advice for c in why(2, 0, target).causes for each in c.mistakes)

    assert "minus" in advice(PUZZLE)
    assert "minus" not in advice(Target(150, 190, 80, 130))
    assert "right" not in advice(Target(-190, -150, -130, -80))


@pytest.mark.parametrize("lowest_vx", [-60, 0, 1])
def test_a_probe_that_never_rests_is_named_wherever_the_search_starts(lowest_vx):
    target = Target(25, 40, -55, -40)
    printed, height = solve(target, {"never-rests": "", "lowest-vx": lowest_vx})
    assert min(printed)[0] <= max(lowest_vx, -1)
    assert names(check(printed, target).causes) == [{"never-rests"}]
    assert {"never-rests"} in names(why(2, len(printed), target, height).causes)


@pytest.mark.parametrize(
    ("bugs", "answers"), list(zip(CREEPS_LEFT, [(1176, 3281), (8385, 3421)], strict=True)), ids=str
)
def test_a_probe_that_creeps_left_is_named_whether_or_not_it_can_creep_back_in(bugs, answers):
    printed, height = solve(PUZZLE, bugs)
    assert (height, len(printed)) == answers
    for causes in check(printed, PUZZLE).causes, why(2, len(printed), PUZZLE, height).causes:
        [mistake] = causes[0].mistakes
        assert (mistake.name, mistake.setting) == ("never-rests", "")


@pytest.mark.parametrize(
    "target",
    [Target(20, 28, -20, -9), Target(-40, -25, -55, -40)],
    ids=["vx=7 stops on the right edge", "to the left"],
)
@pytest.mark.parametrize("bugs", CREEPS_LEFT, ids=str)
def test_a_probe_that_creeps_left_needs_no_other_mistake(bugs, target):
    printed, _ = solve(target, bugs)
    assert names(check(printed, target).causes) == [{"never-rests"}]


def test_creeping_is_not_blamed_for_finding_no_hit_to_the_left():
    causes = number_causes(Answers(None, 0), Target(-190, -150, -130, -80))
    assert causes
    assert {"never-rests"} not in names(causes)


def test_a_direct_shot_may_still_be_seen_on_step_2():
    target = Target(5, 20, -12, -3)
    assert_diagnosed(target, {"no-direct-shots": "tested from step 2"})


def test_a_bound_that_only_the_slip_makes_too_narrow_claims_no_lost_hit():
    listed = [(vx + 1, vy + 1) for vx, vy in velocities(PUZZLE) if vy < 129]
    [cause] = [each for each in check(listed, PUZZLE).causes if "highest-vy" in each.name]
    assert cause.mistakes[1].advice == (
        "your search seems to stop at vy=129, which is wide enough once update-first is mended"
    )


def test_a_count_is_not_offered_as_the_cause_of_a_height():
    printed, _ = solve(PUZZLE, {"lowest-vy": -100, "highest-vy": 99})
    assert names(why(2, len(printed), PUZZLE).causes) == [{"lowest-vy", "highest-vy"}]
    assert why(1, len(printed), PUZZLE).causes == ()


WORDS = {
    "lowest-vx": (7, "start at vx=7, but must start at 6 or below"),
    "no-direct-shots": ("", "miss the shots that hit on step 1"),
    "open-edges": ("right top", "edges of the target (right top)"),
    "gives-up-at-rest": ("at 0", "end when vx reaches 0"),
    "gives-up-at-top": ("", "only its bottom edge rules a hit out"),
    "stops-at-first-gap": ("", "stop at the first miss after a hit"),
    "drag-past-zero": ("", "take 1 from vx on every step"),
    "update-first": ("gravity", "apply gravity before the probe moves"),
    "never-rests": ("", "take vx from 0 to 1 or -1, so the probe creeps right or left"),
    "lost-minus": ("", "without its minus signs"),
    "zero-height": ("", "take a height of 0 for a miss"),
    "counts-every-step": ("", "on every step that it spends inside"),
    "counts-places": ("", "record the points where shots land"),
    "swapped": ("", "print vy before vx"),
    "current-velocity": ("after", "Keep the one that it started with"),
}


@pytest.mark.parametrize("name", WORDS)
def test_the_advice_says_what_to_look_for(name):
    setting, words = WORDS[name]
    target = Target(20, 30, -20, -16) if name == "stops-at-first-gap" else EXAMPLE
    causes = check(solve(target, {name: setting})[0], target).causes
    assert words in next(cause for cause in causes if cause.name == name).mistakes[0].advice


@pytest.mark.parametrize(
    ("number", "target", "name", "words"),
    [
        (28, Target(34, 35, -8, -6), "formula", "n=-8, but the popular formula does not hold"),
        (36, Target(10, 90, 8, 20), "formula", "n=8, but the popular formula does not hold"),
        (6, Target(2, 2, 2, 3), "formula", "n=3, but that formula is for a target below"),
        (8515, PUZZLE, "formula", "n=130, and n is one too high"),
        (8256, PUZZLE, "formula", "n=128, and n is one too low"),
        (3160, PUZZLE, "formula", "n=-80, from the top edge"),
        (129, PUZZLE, "vy-for-height", "the best shot's vy, and not the height"),
        (8515, PUZZLE, "height-of-a-miss", "the peak of vy=130, which never hits"),
    ],
)
def test_the_advice_on_part_1(number, target, name, words):
    advice = {cause.name: cause.mistakes[0].advice for cause in why(1, number, target).causes}
    assert words in advice[name]


def test_a_shot_that_hits_is_never_called_a_miss():
    assert {"height-of-a-miss"} not in names(why(1, 36, EXAMPLE).causes)


def test_a_round_setting_is_preferred_to_others_that_lose_the_same_shots():
    causes = check([hit for hit in velocities(PUZZLE) if hit.vx <= 100], PUZZLE).causes
    assert [cause.name for cause in causes] == ["highest-vx", "no-direct-shots", "lowest-vy"]
    [mistake] = causes[0].mistakes
    assert mistake.setting == 100
    assert mistake.advice.endswith("stop somewhere from vx=95 to 149, but must reach 190")


@pytest.mark.parametrize("seed", range(3))
def test_a_bounds_range_is_just_the_settings_that_give_the_same(seed):
    target = puzzle_like(seed)
    for bugs in bounds_for(target):
        [bound] = bugs
        printed, height = solve(target, bugs)
        for causes, gives in [
            (check(printed, target).causes, lambda result: result[0]),
            (why(2, len(printed), target).causes, lambda result: len(result[0])),
            (why(1, height, target).causes, lambda result: result[1]),
        ]:
            for cause in (cause for cause in causes if cause.name == bound):
                ends = re.findall(r"-?\d+", cause.mistakes[0].advice.partition(",")[0])
                low, high = int(ends[0]), int(ends[-1])
                settings = low - 1, low, bugs[bound], high, high + 1
                results = [gives(solve(target, {bound: setting})) for setting in settings]
                same = [result == gives((printed, height)) for result in results]
                is_open = "or above" in cause.mistakes[0].advice
                assert same == [False, True, True, True, is_open], (target, bugs)


@pytest.mark.parametrize(
    ("part", "target", "advice"),
    [
        (2, Target(-190, -150, -130, -80), "start at vx=-16 or above"),
        (1, Target(-37, -36, -8, -6), "stop at vx=-9 or below"),
    ],
)
def test_a_range_may_have_no_end(part, target, advice):
    said = [m.advice for cause in why(part, 0, target).causes for m in cause.mistakes]
    assert f"your search seems to {advice}" in said


@pytest.mark.parametrize("bugs", [{"open-edges": "right top"}, {"lowest-vy": 0}, *CURRENT], ids=str)
def test_repeats_do_not_hide_a_cause(bugs):
    printed, _ = solve(PUZZLE, bugs)
    comparison = check(printed + printed[:50], PUZZLE)
    assert names(comparison.causes)[0] == set(bugs)


@pytest.mark.parametrize("bugs", [{"counts-every-step": ""}, {"highest-vx": 189}], ids=str)
@pytest.mark.parametrize("current", CURRENT, ids=str)
def test_the_current_velocity_is_named_beside_another_mistake(current, bugs):
    assert "current-velocity" in names(check(solve(PUZZLE, current | bugs)[0], PUZZLE).causes)[0]


def test_a_range_may_reach_down_to_the_first_hit():
    target = Target(100, 100, -5, -5)  # Only two shots hit it.
    assert list(velocities(target)) == [(22, 1), (100, -5)]
    advice = {cause.name: cause.mistakes[0].advice for cause in check([(22, 1)], target).causes}
    assert "from vx=22 to 99," in advice["highest-vx"]


def test_no_number_shows_the_current_velocity():
    count = len(solve(PUZZLE, CURRENT[0] | {"counts-every-step": ""})[0])
    assert names(why(2, count, PUZZLE).causes) == [{"counts-every-step"}]


def test_no_cause_only_adds_a_needless_bound_to_another():
    found = names(why(1, 4950, Target(143, 177, -106, -71)).causes)
    assert found[0] == {"highest-vy"}
    assert all(len(cause) == 1 for cause in found)


def test_a_bound_that_just_reaches_the_last_hit_is_not_named():
    target = Target(20, 120, -100, -60)
    printed, _ = solve(target, {"highest-vx": 99, "lowest-vy": -100, "highest-vy": 99})
    found = names(why(2, len(printed), target).causes)
    assert {"highest-vx"} in found
    assert all(len(cause) == 1 for cause in found)


def test_any_two_bounds_at_one_round_number_come_before_bounds_at_two():
    def cause(*bounds):
        return Cause(tuple(Mistake(name, setting, "") for name, setting in bounds))

    at_one = cause(("highest-vy", 199), ("step-cap", 200))
    at_two = cause(("highest-vx", 100), ("lowest-vy", -50))
    assert commonest_first([at_two, at_one]) == (at_one, at_two)


def test_giving_up_at_the_top_ranks_with_the_common_mistakes():
    slips = ["formula", "counts-every-step", "gives-up-at-top", "step-cap"]
    ranked = commonest_first(Cause((Mistake(name, "", ""),)) for name in slips)
    assert [cause.name for cause in ranked] == slips[::-1]


@pytest.mark.parametrize(("lost", "added"), [((25, -7), []), (None, [(7, 10)])])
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
    KNOWN = [
        row for row in csv.DictReader(table, delimiter="\t") if row["mistake"] != "wrong-target"
    ]


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("row", KNOWN, ids=lambda row: f"{row['mistake']} {row['setting']}")
def test_each_known_wrong_number_gets_its_mistake(row, part):
    number, answer = int(row[f"part{part}"]), int(KNOWN[0][f"part{part}"])
    judgement = why(part, number, PUZZLE)
    assert judgement.verdict == (
        "right" if number == answer else "too low" if number < answer else "too high"
    )
    both = why(part, number, PUZZLE, int(row[f"part{3 - part}"]))
    either_is_wrong = (row["part1"], row["part2"]) != (KNOWN[0]["part1"], KNOWN[0]["part2"])
    for causes, is_wrong in (judgement.causes, number != answer), (both.causes, either_is_wrong):
        assert len(causes) <= 3
        assert {row["mistake"]} in names(causes) if is_wrong else not causes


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
            if seed == 13 and "lost-minus" in bugs:  # Three commoner mistakes fit by chance.
                found = names(number_causes(Answers(None, len(printed)), target)[3:])
            assert set(bugs) in found or crowded, (target, bugs)
        if height != part1(target) and (bugs in heights or "highest-vy" in bugs):
            assert set(bugs) in names(why(1, height, target).causes), (target, bugs)


def test_the_popular_formula_is_named_where_it_fails():
    assert why(1, 28, Target(34, 35, -8, -6)).causes[0].name == "formula"


def test_the_formula_comes_before_a_probe_that_never_rests():
    found = [cause.name for cause in why(1, 1176, Target(352, 377, -49, -30)).causes]
    assert found[:2] == ["formula", "never-rests"]


def test_a_search_that_stops_at_an_odd_vy_is_told_that_it_looks_like_a_step_cap():
    _, height = solve(PUZZLE, {"highest-vy": 98})
    advice = {cause.name: cause.mistakes[0].advice for cause in why(1, height, PUZZLE).causes}
    assert "A search that stops short of the high shots" in advice["step-cap"]


def test_one_round_number_in_several_bounds_is_named():
    target = Target(70, 120, -130, -80)
    box = {"highest-vx": 99, "lowest-vy": -100, "highest-vy": 99}
    assert set(box) in names(why(2, len(solve(target, box)[0]), target).causes)


def test_every_bound_that_why_names_gives_the_number():
    named = 0
    for number in range(1, 112):
        for cause in why(2, number, EXAMPLE).causes:
            settings = {mistake.name: mistake.setting for mistake in cause.mistakes}
            if all(isinstance(setting, int) for setting in settings.values()):
                assert len(solve(EXAMPLE, settings)[0]) == number
                named += 1
    assert named > 8


def test_why_notices_the_other_answer_and_refuses_what_it_cannot_judge():
    assert [why(2, number, EXAMPLE).answers_other_part for number in (45, 46)] == [True, False]
    for part, number in (3, 45), (1, 45.0):
        with pytest.raises(InputError):
            why(part, number, EXAMPLE)
    with pytest.raises(UnboundedError):
        why(1, 45, Target(20, 30, -5, 5))


def test_every_mistake_in_the_table_is_tested():
    planted = {name for bugs in SLIPS + CURRENT + bounds_for(EXAMPLE) for name in bugs}
    assert set(ADVICE) - planted == {
        "wrong-target",
        "vy-for-height",
        "height-of-a-miss",
        "formula",
    }


def test_a_step_cap_of_range_1_to_100_is_named():
    target = Target(20, 30, -60, -40)
    [mistake] = check(solve(target, {"step-cap": 99})[0], target).causes[0].mistakes
    assert (mistake.name, mistake.setting) == ("step-cap", 99)


def test_a_cap_of_50_steps_is_named_from_its_number():
    target = Target(34, 67, -215, -186)
    assert len(solve(target, {"step-cap": 50})[0]) == 1720
    assert {"step-cap"} in names(why(2, 1720, target).causes)


def test_one_round_number_in_two_bounds_is_named():
    assert {"lowest-vy", "highest-vy"} in names(why(2, 2219, PUZZLE, 4950).causes)


def test_the_full_peak_of_a_shot_that_hits_while_rising_is_not_called_a_miss():
    target = Target(4, 5, 19, 20)  # Only direct shots reach vy=20, and they peak at 210.
    assert why(1, 210, target).verdict == "too high"
    assert {"height-of-a-miss"} not in names(why(1, 210, target).causes)
    assert {"height-of-a-miss"} in names(why(1, 231, target).causes)


def test_a_search_that_finds_nothing_is_named_only_when_it_starts_at_0():
    assert {"lowest-vx"} in names(why(2, 0, Target(-190, -150, -130, -80)).causes)
    assert {"lowest-vx"} not in names(why(2, 0, PUZZLE).causes)
    assert {"lost-minus"} not in names(why(2, 0, Target(0, 9, 5, 12)).causes)
