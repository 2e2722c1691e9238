import tracemalloc

import pytest

from trickshot import Target
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.output import read_output
from trickshot.debugger.output.stated import part_2_lines, stated_part_2


@pytest.fixture(params=["trickshot {} {}\n", "hit {},{}\n"])
def stated(request):
    """The part 2 that is read from this text, below a list of three pairs."""
    listed = "".join(request.param.format(*pair) for pair in [(7, 2), (6, 3), (9, 0)])
    return lambda text: read_output(listed + text, None).part2


@pytest.mark.parametrize(
    "line",
    [
        "Part 2: 112",
        "part2=112\r\n",
        "PART TWO = 112",
        "  Part  2 :\t112  ",
        "part_two: 112.",
        "part-2-112",
        "Part 2 - 112",
        "Part 2 112",
        "Part 2...112",
        "--- Part 2 -> 112 ---",
        "('Part 2:', 112)",
        '[Part 2] "112"',
        "# Part 2: 112",
        "\x1b[1mPart 2:\x1b[0m \x1b[33m112\x1b[39m",
    ],
)
def test_the_line_in_any_case_and_with_any_punctuation(stated, line):
    assert stated(line).number == 112


@pytest.mark.parametrize(
    "text",
    [
        "112",
        "Answer: 112",
        "Part 1: 112",
        "Part 2: 112 ms",
        "Part 2: 112 (3 ms)",
        "Part 2: 112 (expected 112)",
        "Test part 2: 112",
        "Day 17 part 2: 112",
        "Part 2:\n112",
        "Part\n2: 112",
        "Part 2112",
        "Part 22: 112",
        "Part 2: 1,112",
        "Part 2: 1.0",
        "Part 2: .112",
        "Part 2.1",
        "Part 2: " + "9" * 5000,
    ],
    ids=lambda text: text[:30],
)
def test_no_other_number_is_taken(text):
    assert read_output(f"trickshot 7 2\n{text}", None).part2 is None


def test_a_minus_sign_is_kept(stated):
    assert stated("Part 2: -112").number == -112


def test_the_last_such_line_counts_and_is_quoted(stated):
    assert stated("Part 2: 112\npart_2: 9\nPart 2: 18 ms\n5") == (9, "line 5: 'part_2: 9'")


@pytest.mark.parametrize(
    ("numbers", "target", "number", "line"),
    [
        ([9, 112], Target(34, 35, -8, -6), 9, 2),
        ([7, 112, 0, 112, 112], Target(34, 35, -8, -6), 0, 4),
        ([112, 112], Target(34, 35, -8, -6), 112, 3),
        ([9, 111], Target(34, 35, -8, -6), 111, 3),
        ([9, 112], EXAMPLE, 112, 3),
        ([9, 112], Target(-30, -20, -10, -5), 112, 3),
        ([112, 9], EXAMPLE, 9, 3),
    ],
)
def test_112_gives_way_to_any_other_line_unless_it_is_the_answer(numbers, target, number, line):
    text = "trickshot 7 2\n" + "".join(f"Part 2: {each}\n" for each in numbers)
    stated = stated_part_2(text, part_2_lines(text), Hits(target))
    assert stated == (number, f"line {line}: 'Part 2: {number}'")


@pytest.mark.parametrize("filler", [" ", "-", "_", ". ", "\n", "1"])
def test_a_long_line_does_not_hang(filler):
    gap = filler * 200_000
    assert read_output(f"trickshot 7 2\n{gap}x\nPart 2{gap}7{gap}x", None).part2 is None


@pytest.mark.parametrize("filler", [".", " ", "_", "-"])
@pytest.mark.parametrize("start", ["", "Part", "Part 2", "Part 2: 9", "trickshot", "trickshot 7"])
def test_a_long_gap_takes_no_more_memory_than_a_few_copies_of_it(start, filler):
    text = f"trickshot 7 2\n{start}{filler * 200_000}"
    tracemalloc.start()
    try:
        read_output(text, None)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10 * len(text)
