import pytest
from hypothesis import given, settings

from trickshot import Target, UnboundedError, part1, part2, search, shoot
from trickshot.core.answers import highest_hit

from support import ROWS, all_targets, bounded_targets, is_bounded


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
    height, velocity = highest_hit(target)
    assert hits[velocity] == height


def test_every_small_target():
    for target in all_targets(range(-5, 8), range(-6, 7)):
        if is_bounded(target):
            assert_as_searched(target)
        else:
            with pytest.raises(UnboundedError):
                part2(target)


@given(bounded_targets(70))
def test_larger_targets(target):
    assert_as_searched(target)


@settings(max_examples=30)
@given(bounded_targets(10**8))
def test_the_mirror_image_has_the_same_answers(target):
    mirror = Target(-target.right, -target.left, target.bottom, target.top)
    assert (part1(mirror), part2(mirror)) == (part1(target), part2(target))
    assert shoot(highest_hit(mirror)[1], mirror).height == part1(target)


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
