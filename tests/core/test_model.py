import pytest

from trickshot import InputError, Target


@pytest.mark.parametrize(
    "edges", [(3, 2, 0, 0), (0, 0, -5, -10), (0, 10**12 + 1, 1, 1), (0, 0, -(10**12) - 1, 0)]
)
def test_an_empty_or_oversized_target_cannot_be_made(edges):
    with pytest.raises(InputError):
        Target(*edges)
    with pytest.raises(InputError):
        Target(0, 0, 0, 0)._replace(**dict(zip(Target._fields, edges, strict=True)))


def test_a_target_is_immutable():
    with pytest.raises(AttributeError):
        Target(0, 0, 0, 0).left = 1
