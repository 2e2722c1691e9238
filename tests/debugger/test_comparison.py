from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trickshot import InputError, Target, Trait, check, part2, search, velocities, why
from trickshot.core.model import EXAMPLE
from trickshot.debugger.comparison import Tally

from support import HUGE, bounded_targets, flight, speeds

HITS = sorted(search(EXAMPLE))


def buggy_solver(bug):
    """What a solver with this bug prints for the example."""
    lowest = 0 if bug == "no downward shots" else -10
    fastest = 29 if bug == "a bound one short" else 30
    right, top = (29, -6) if bug == "half-open ranges" else (30, -5)
    for shot in product(range(fastest + 1), range(lowest, 11)):
        x, y, (vx, vy) = 0, 0, shot
        while y >= -10 and not (vx == 0 and bug == "gives up at rest"):
            slowed = max(vx - 1, 0), vy - 1
            dx, dy = slowed if bug == "velocity first" else (vx, vy)
            x, y, (vx, vy) = x + dx, y + dy, slowed
            if 20 <= x <= right and -10 <= y <= top:
                yield shot
                if bug != "counts every step":
                    break


@pytest.mark.parametrize(
    ("bug", "trait"),
    [
        ("no downward shots", Trait.DOWNWARD),
        ("half-open ranges", Trait.ON_EDGE),
        ("gives up at rest", Trait.AT_REST),
        ("a bound one short", Trait.OUTSIDE_VX),
    ],
)
def test_a_planted_bug_leaves_its_trait(bug, trait):
    comparison = check(buggy_solver(bug), EXAMPLE)
    assert trait in comparison.traits
    assert (comparison.exact, comparison.extra.size) == (False, 0)


def test_velocity_before_position_both_loses_and_invents_shots():
    listed = set(buggy_solver("velocity first"))
    comparison = check(listed, EXAMPLE)
    assert comparison.missing.size == len(set(HITS) - listed) > 0
    assert comparison.extra.size == len(listed - set(HITS)) > 0


def test_counting_every_step_gives_duplicates_alone():
    listed = list(buggy_solver("counts every step"))
    comparison = check(listed, EXAMPLE)
    assert (comparison.right.size, comparison.missing.size, comparison.exact) == (112, 0, False)
    assert comparison.duplicated.size == len(listed) - 112 > 0
    assert list(comparison.duplicated.first) == [hit for hit in HITS if listed.count(hit) > 1][:5]


def test_a_pair_listed_three_times_is_two_duplicated():
    assert check([*HITS, (7, 2), (7, 2)], EXAMPLE).duplicated == Tally(2, ((7, 2),))


def test_no_bug_is_exact():
    assert check(buggy_solver(None), EXAMPLE).exact


def test_swapped_pairs_are_noticed_and_a_stray_extra_is_not():
    assert check([(vy, vx) for vx, vy in HITS], EXAMPLE).hits_if_swapped == 112
    assert check([*HITS, (2, 7)], EXAMPLE).hits_if_swapped is None


def test_a_swap_is_noticed_once_it_halves_the_extras():
    assert check([(2, 7), (0, 0)], EXAMPLE).hits_if_swapped == 1
    assert check([(2, 7), (0, 0), (1, 1)], EXAMPLE).hits_if_swapped is None


def literal_traits(velocity, listed, target):
    vx, vy = velocity
    (x, y), (vx_left, _) = flight(velocity, target)[-1]
    vxs, vys = zip(*listed, strict=True) if listed else ([vx], [vy])
    outside = not min(vxs) <= vx <= max(vxs), not min(vys) <= vy <= max(vys)
    facts = vy < 0, vx_left == 0, x in target[:2] or y in target[2:], *outside, any(outside)
    return {trait for trait, true in zip(Trait, facts, strict=True) if true}


@settings(max_examples=300)
@given(bounded_targets(16), st.sampled_from(Trait), st.lists(speeds(), max_size=2), st.data())
def test_the_traits_are_exactly_those_of_every_missing_shot(target, planted, strays, data):
    hits = sorted(search(target))
    pick = st.sampled_from(hits)
    box = [data.draw(pick), data.draw(pick)]
    lost = data.draw(st.sets(pick, max_size=1))
    listed = [v for v in hits if v not in lost and planted not in literal_traits(v, box, target)]
    listed += strays
    missing = [hit for hit in hits if hit not in listed]
    shared = set.intersection(*[literal_traits(v, listed, target) for v in missing] or [set()])
    if shared & {Trait.OUTSIDE_VX, Trait.OUTSIDE_VY}:
        shared.remove(Trait.OUTSIDE_EITHER)

    comparison = check(listed, target)
    assert set(comparison.traits) == shared
    assert comparison.missing == Tally(len(missing), tuple(missing[:5]))
    assert comparison.extra.size == len(set(listed) - set(hits))
    right = [pair for pair in dict.fromkeys(listed) if pair in hits]
    assert comparison.right == Tally(len(hits) - len(missing), tuple(right[:5]))


@pytest.mark.parametrize("target", [HUGE, Target(20, 30, -(10**9), -1), Target(1, 10**9, -3, -3)])
def test_counts_and_examples_are_exact_however_many_are_missing(target):
    comparison = check([(target.left, target.top), (-1, 0)], target)
    assert (comparison.right.size, comparison.extra.size) == (1, 1)
    unlisted = (hit for hit in velocities(target) if hit != (target.left, target.top))
    assert comparison.missing == Tally(part2(target) - 1, tuple(islice(unlisted, 5)))
    assert comparison.traits == ()


def test_a_list_with_no_extra_shot_is_never_suspected_of_a_swap():
    assert check([(8, 8)], Target(5, 10, 5, 10)).hits_if_swapped is None


def test_a_comparison_has_the_documented_fields_alone():
    assert set(vars(check([], EXAMPLE))) == {
        *("right", "missing", "extra", "duplicated"),
        *("traits", "hits_if_swapped", "causes", "too_big"),
    }


def test_results_do_not_pass_for_tuples():
    comparison = check([hit for hit in HITS if hit.vy >= 0], EXAMPLE)
    cause = comparison.causes[0]
    for result in comparison, comparison.missing, cause, *cause.mistakes, why(2, 1, EXAMPLE):
        with pytest.raises(TypeError):
            len(result)
    assert (bool(comparison.missing), bool(comparison.extra)) == (True, False)


@pytest.mark.parametrize("pairs", ["7,2\n6,3", "", b"7,2", None, 112])
def test_what_is_no_list_of_pairs_is_pointed_to_the_reader(pairs):
    with pytest.raises(InputError, match="parse_velocities"):
        check(pairs, EXAMPLE)


def test_a_flat_shot_is_not_downward():
    for lost, downward in ((9, 0), False), ((9, -1), True):
        traits = check([hit for hit in HITS if hit != lost], EXAMPLE).traits
        assert (Trait.DOWNWARD in traits) == downward


def test_shots_that_hit_the_example_too_are_no_run_on_the_target():
    target = EXAMPLE._replace(top=-7)
    upward = [hit for hit in velocities(target) if hit.vy >= 0]
    assert check(upward, target).causes
    assert check([*upward, (20, -5)], target).causes == ()
