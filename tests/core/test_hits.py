import tracemalloc
from itertools import islice, product

import pytest
from hypothesis import given, settings

from trickshot import Target, UnboundedError, part2, search, shoot, velocities
from trickshot.core import hits
from trickshot.core.hits import Hits
from trickshot.core.rectangles import rectangles

from support import HUGE, all_targets, bounded_targets, is_bounded


def test_every_small_target():
    for target in filter(is_bounded, all_targets(range(-4, 6), range(-5, 6))):
        assert list(velocities(target)) == sorted(search(target)), target


@given(bounded_targets())
def test_listing_and_sorting_agree_with_the_search(target):
    right = search(target)
    assert list(velocities(target)) == sorted(right)
    everything = set(product(range(-44, 45), repeat=2))
    assert set(Hits(target).misses(everything)) == everything - set(right)


@settings(max_examples=60)
@given(bounded_targets(10**4))
def test_the_listing_has_as_many_hits_as_the_rectangles(target):
    thin = target._replace(top=min(target.top, target.bottom + 12))
    assert sum(len(vxs) * len(vys) for vxs, vys in Hits(thin).blocks()) == part2(thin)


@settings(max_examples=20)
@given(bounded_targets(10**7))
def test_sorting_agrees_with_shooting_around_the_rectangles_at_large_sizes(target):
    around = {
        pair
        for near, far, low, high, _, _ in islice(rectangles(target), 0, None, 101)
        for pair in product((near - 1, near, far - 1, far), (low - 1, low, high - 1, high))
    }
    assert set(Hits(target).misses(around)) == {v for v in around if not shoot(v, target).hit}


def test_tall_columns_and_wide_bands_span_blocks(monkeypatch):
    monkeypatch.setattr(hits, "BLOCK", 7)
    for target in Target(20, 40, -12, -5), Target(-40, -3, -2, -1):
        assert list(velocities(target)) == sorted(search(target))


def test_a_huge_target_streams():
    tracemalloc.start()
    *_, last = islice(velocities(HUGE), 20_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert shoot(last, HUGE).hit
    assert peak < 4e6


def test_unbounded_is_refused_before_the_first_velocity():
    with pytest.raises(UnboundedError):
        velocities(Target(20, 30, -5, 5))
