import pytest
from hypothesis import example, given, settings

from trickshot import Target, UnboundedError, part1, part2, search
from trickshot.core.answers import highest_hit

from by_bands import answers_by_bands
from support import ROWS, all_targets, bounded_targets, far_targets, is_bounded


@pytest.mark.parametrize(("target", "height", "count"), ROWS, ids=str)
def test_the_known_targets(target, height, count):
    for part, answer in (part1, height), (part2, count):
        if answer == "unbounded":
            with pytest.raises(UnboundedError):
                part(target)
        else:
            assert part(target) == int(answer)


def assert_as_searched(target):
    hits = search(target)
    assert (part1(target), part2(target)) == (max(hits.values()), len(hits)), target
    assert hits[highest_hit(target).velocity] == part1(target)
    assert answers_by_bands(target) == (part1(target), len(hits))


def test_every_small_target():
    for target in all_targets(range(-7, 8), range(-6, 7)):
        if is_bounded(target):
            assert_as_searched(target)
        else:
            with pytest.raises(UnboundedError):
                part2(target)


@given(bounded_targets(70))
def test_larger_targets(target):
    assert_as_searched(target)


N = 10**9


@settings(max_examples=25)
@given(far_targets(N))
@example(Target(N - 90_000, N, N - 40_000, N))  # Most lobs jump it, and some hit on the way up.
@example(Target(N // 40, N, 1, N // 50))  # Rows are level twice within the early steps.
@example(Target(-N, N, 1, 10**5))
@example(Target(N - 3000, N, -N, 3000 - N))  # Nothing rests over it.
@example(Target(N - 3000, N, -5, N // 7))
def test_large_targets_against_a_second_method(target):
    mirror = Target(-target.right, -target.left, target.bottom, target.top)
    assert (part1(target), part2(target)) == answers_by_bands(target)
    assert (part1(mirror), part2(mirror)) == (part1(target), part2(target))


@pytest.mark.parametrize(
    ("target", "rest"),
    [
        (Target(20, 30, -5, 5), "vx=6 comes to rest at x=21"),
        (Target(-30, -20, 0, 0), "vx=-6 comes to rest at x=-21"),
        (Target(-3, 3, -3, 3), "vx=0 comes to rest at x=0"),
    ],
)
def test_unbounded_says_which_vx_rests_where(target, rest):
    with pytest.raises(UnboundedError, match=rest):
        part1(target)
