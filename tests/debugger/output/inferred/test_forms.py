import pytest

from trickshot.debugger.output.inferred.forms import forms, repeated_record
from trickshot.debugger.output.inferred.lines import HOLE


def record_in(outline):
    return repeated_record(outline.split("#"))


@pytest.mark.parametrize(
    ("outline", "numbers", "size"),
    [
        ("good[#]=[(#,#),(#,#),(#,#)]", range(1, 7), 2),
        ("[(#,#),(#,#),(#,#),(#,#)]has#", range(8), 2),
        ("[(#,#,#),(#,#,#),(#,#,#)]", range(9), 3),
        ("is" + "#," * 10, range(10), 2),
        (f"({'#,' * 11}#)" * 3, range(36), 12),
        ("#a#b#c#d" + "(#,#)" * 3, range(4, 10), 2),
    ],
)
def test_a_record_that_repeats_is_found_whole(outline, numbers, size):
    assert record_in(outline) == (numbers, size)


@pytest.mark.parametrize(
    "outline", ["is(#,#),(#,#)", "is" + "#," * 9, "#a#b#c#d#e#f#g" + "(#,#)" * 3]
)
def test_it_takes_three_records_that_are_most_of_the_passage(outline):
    assert record_in(outline) == (range(0), 0)


@pytest.mark.parametrize(
    ("outline", "starts"),
    [
        ("at # # #", [0, 1]),
        ("# hit (#, #)", [1]),
        ("x=#..#, y=#..#", [1]),
        ("x=# y=# x=# y=#", [0, 2]),
    ],
)
def test_which_numbers_may_start_a_pair(outline, starts):
    assert [at for _, found in forms(outline.replace("#", HOLE)) for at in found] == starts
