import tracemalloc
from itertools import islice, product
from math import isqrt

import pytest
from hypothesis import given, settings

from trickshot import Target, UnboundedError, search, shoot, velocities
from trickshot.core import hits
from trickshot.core.hits import Hits, blocks

from support import HUGE, ROWS, all_targets, bounded_targets, far_targets, is_bounded


def test_every_small_target():
    for target in filter(is_bounded, all_targets(range(-4, 6), range(-5, 6))):
        assert list(velocities(target)) == sorted(search(target)), target


@given(bounded_targets())
def test_listing_asking_and_blocks_agree_with_the_search(target):
    right, found = search(target), Hits(target)
    assert list(found) == sorted(right)
    assert {pair for pair in product(range(-44, 45), repeat=2) if pair in found} == set(right)
    assert {pair for block in blocks(target) for pair in product(*block)} == set(right)


@settings(max_examples=20)
@given(far_targets(10**7))
def test_asking_agrees_with_shooting_around_the_blocks_at_large_sizes(target):
    found = Hits(target)
    for vxs, vys in islice(blocks(target), 0, None, 101):
        for pair in product(*((run[0] - 1, run[0], run[-1], run[-1] + 1) for run in (vxs, vys))):
            assert (pair in found) == shoot(pair, target).hit
            assert pair in found or not (pair[0] in vxs and pair[1] in vys)


def test_the_number_of_blocks_follows_the_square_root():
    for target, _, _ in ROWS:
        if (size := max(map(abs, target))) <= 10**9:
            assert sum(1 for _ in blocks(target)) <= 2 * isqrt(2 * size) + 3


def test_a_band_too_tall_to_keep_is_listed_whole(monkeypatch):
    monkeypatch.setattr(hits, "TALL", 3)
    for target in Target(20, 40, -12, -5), Target(-40, -3, -2, -1):
        assert list(velocities(target)) == sorted(search(target))


def test_a_huge_target_streams():
    tracemalloc.start()
    last = max(islice(velocities(HUGE), 50_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert shoot(last, HUGE).hit
    assert peak < 2e6


def test_unbounded_is_refused_before_the_first_velocity():
    with pytest.raises(UnboundedError):
        velocities(Target(20, 30, -5, 5))
