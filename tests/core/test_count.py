"""Each term of the count against what literal flights do."""

from itertools import product

from hypothesis import example, given

from trickshot import Target, search
from trickshot.core.count import early_visits, lob_hits, lobs_by_step, second_visits
from trickshot.core.model import EXAMPLE
from trickshot.core.search import bounds
from trickshot.core.timeline import early_steps

from support import bounded_targets, flight, positions


@given(bounded_targets(25).filter(lambda target: target.right >= 0))
@example(Target(3, 25, 1, 2))
@example(Target(-25, 25, 1, 2))
@example(Target(22, 27, -5, 5))
def test_each_term_counts_what_its_name_says(target):
    last, visits, seconds = early_steps(target)[-1], 0, 0
    for velocity in product(*bounds(target)):
        stays = "".join("#" if target.holds(*at) else " " for at in positions(velocity, last)[1:])
        visits += len(stays.split())
        seconds += len(stays.split()) == 2
    lobs = sum(len(flight(hit, target)) > last for hit in search(target))
    assert (early_visits(target), second_visits(target), lob_hits(target)) == (
        visits,
        seconds,
        lobs,
    )


def test_the_terms_of_the_example():
    assert (early_visits(EXAMPLE), second_visits(EXAMPLE), lob_hits(EXAMPLE)) == (98, 0, 14)


def test_the_worked_cases():
    assert list(lobs_by_step(Target(20, 30, -10, -5))) == [6, 1]
    assert second_visits(Target(4, 30, 2, 3)) == 4
