from itertools import product

from hypothesis import example, given, settings

from trickshot import Target, Velocity, launch, search, simulate

from support import ROWS, bounded_targets


def test_the_small_known_targets():
    for target, height, count in ROWS:
        if count != "unbounded" and max(map(abs, target)) < 100:
            hits = search(target)
            assert (max(hits.values()), len(hits)) == (int(height), int(count)), target


@settings(max_examples=40)
@given(bounded_targets(12))
@example(Target(29, 35, 0, 0))
@example(Target(-35, -29, -1, 1))
def test_much_wider_bounds_find_nothing_more(target):
    wide = map(Velocity._make, product(range(-45, 46), repeat=2))
    assert {v for v in wide if simulate(launch(v), target) is not None} == set(search(target))
