from itertools import islice, product
from math import isqrt

from hypothesis import example, given, settings

from trickshot import Target, search, shoot
from trickshot.core.rectangles import rectangles

from support import ROWS, bounded_targets, flight


@given(bounded_targets())
@example(Target(3, 6, 1, 2))  # A row rises out just under the lowest lob.
def test_each_hit_is_in_one_rectangle_with_its_step(target):
    found = []
    for near, far, low, high, step, lag in rectangles(target):
        assert near < far
        assert low < high
        found += [
            ((vx, vy), step + lag * vy) for vx, vy in product(range(near, far), range(low, high))
        ]
    assert sorted(found) == [(hit, len(flight(hit, target))) for hit in search(target)]


@settings(max_examples=30)
@given(bounded_targets(10**7))
def test_corners_hit_on_their_step_at_large_sizes(target):
    for near, far, low, high, step, lag in islice(rectangles(target), 0, None, 37):
        for vx, vy in product((near, far - 1), (low, high - 1)):
            shot = shoot((vx, vy), target)
            assert (shot.hit, shot.steps) == (True, step + lag * vy)


def test_the_number_of_rectangles_follows_the_square_root():
    for target, _, _ in ROWS:
        if (size := max(map(abs, target))) <= 10**9:
            assert sum(1 for _ in rectangles(target)) <= 3 * isqrt(2 * size) + 3
