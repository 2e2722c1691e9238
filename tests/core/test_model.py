import numpy as np
import pytest

from trickshot import (
    InputError,
    Probe,
    Target,
    Velocity,
    check,
    launch,
    part1,
    part2,
    search,
    shoot,
    simulate,
    velocities,
)
from trickshot.core.model import EXAMPLE

from support import HUGE


@pytest.mark.parametrize(
    "edges", [(3, 2, 0, 0), (0, 0, -5, -10), (0, 10**12 + 1, 1, 1), (0, 0, -(10**12) - 1, 0)]
)
def test_an_empty_or_oversized_target_cannot_be_made(edges):
    with pytest.raises(InputError):
        Target(*edges)
    with pytest.raises(InputError):
        Target(0, 0, 0, 0)._replace(**dict(zip(Target._fields, edges, strict=True)))


@pytest.mark.parametrize("edge", [-10.5, -10.0, "-10", None, np.float64(-10)])
def test_an_edge_must_be_an_integer(edge):
    with pytest.raises(InputError, match="integers"):
        Target(20, 30, edge, -5)


def test_numpy_edges_do_not_overflow():
    target = Target(*np.array(HUGE, dtype=np.int32))
    assert (part1(target), part2(target)) == (499999999500000000, 355079032029262618)


PAIR_TAKERS = {
    "launch": launch,
    "shoot": lambda pair: shoot(pair, EXAMPLE),
    "check": lambda pair: check([pair], EXAMPLE),
}


@pytest.mark.parametrize("taker", PAIR_TAKERS)
@pytest.mark.parametrize(
    "pair", [[7, -3], (7, np.int64(-3)), np.array([7, -3], np.int8), range(7, -4, -10)], ids=repr
)
def test_a_pair_in_any_sequence_gives_the_plain_result(taker, pair):
    assert repr(PAIR_TAKERS[taker](pair)) == repr(PAIR_TAKERS[taker](Velocity(7, -3)))


@pytest.mark.parametrize("taker", PAIR_TAKERS)
@pytest.mark.parametrize(
    "pair", [(7.0, 2), (7,), (7, 2, 1), 7, "72", b"72", {7, 2}, {7: 0, 2: 0}, None], ids=repr
)
def test_anything_else_is_not_a_pair(taker, pair):
    with pytest.raises(InputError, match="is not a pair of integers"):
        PAIR_TAKERS[taker](pair)


@pytest.mark.parametrize("taker", PAIR_TAKERS)
def test_a_pair_past_the_limit_is_refused(taker):
    with pytest.raises(InputError, match="limit"):
        PAIR_TAKERS[taker]((0, -(10**12) - 1))


@pytest.mark.parametrize(
    "taker",
    [
        part1,
        part2,
        search,
        lambda target: list(velocities(target)),
        lambda target: shoot((7, 2), target),
        lambda target: check([(7, 2)], target),
        lambda target: simulate(launch((7, 2)), target),
    ],
)
def test_a_target_is_any_four_integers_and_nothing_else(taker):
    assert taker(np.array(EXAMPLE, np.int8)) == taker(EXAMPLE)
    for wrong in str(EXAMPLE), (20, 30, -10), None:
        with pytest.raises(InputError, match="is not a Target"):
            taker(wrong)


def test_a_probe_of_numpy_integers_flies_like_any_other():
    probe = Probe(np.array([0, 0], np.int8), np.array([6, 100], np.int8))
    assert simulate(probe, Target(20, 30, -101, -100)) == 5050
    assert shoot((6, 10**9), EXAMPLE).position(np.int32(10**9)) == (21, 10**9 * (10**9 + 1) // 2)
    with pytest.raises(InputError, match="is not a Probe"):
        simulate(Probe((0, 0), (7.5, 2)), EXAMPLE)
    with pytest.raises(InputError, match="limit"):
        simulate(Probe((0, 0), (6, 10**13)), EXAMPLE)


def test_a_mapping_is_checked_by_its_keys():
    assert check(search(EXAMPLE), EXAMPLE).exact
