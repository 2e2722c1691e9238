from itertools import chain

from hypothesis import given
from hypothesis import strategies as st

from trickshot.core.level_rows import LevelRows

from support import positions, targets


@given(targets(25), st.integers(-30, 30), st.integers(0, 30))
def test_the_rows_are_those_that_are_ever_level(target, start, size):
    level, span = LevelRows(target), range(start, start + size)
    literal = [
        vy
        for vy in span
        if any(target.bottom <= y <= target.top for _, y in positions((0, vy), 130)[1:])
    ]
    assert [vy for vy in span if vy in level] == literal
    assert list(chain.from_iterable(level.within(span))) == literal
