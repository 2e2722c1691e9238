import pytest

from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.output import read_output


@pytest.fixture(params=["trickshot {} {}\n", "hit {},{}\n"])
def answers(request):
    """The answers in the text below a whole list, or between two."""
    hits = Hits(EXAMPLE)
    listed = "".join(request.param.format(*hit) for hit in hits)
    return lambda *texts: read_output("".join(f"{listed}{text}\n" for text in texts), hits).answers


@pytest.mark.parametrize(
    "timing",
    [
        "done in 9 ms",
        "(9ms)",
        "9.0 s",
        "1,009 \u00b5s",
        "9\ufffds",
        "9 seconds",
        "9 millis",
        "Time: 9",
        "runtime (ms) = 9",
        "Took 9",
        "elapsed_ms: 9",
    ],
)
def test_a_timing_is_no_answer(answers, timing):
    assert answers(f"45\n{timing}\n112") == [45, 112]


@pytest.mark.parametrize(
    "line", ["112 (9 ms)", "(took 9 ms): 112", "112 took 9", "112 shots", "hit 112 times"]
)
def test_an_answer_may_share_a_line_with_a_timing(answers, line):
    assert answers(line) == [112]


def test_a_clock_is_no_answer():
    assert read_output("trickshot 7 2\n0:00:09.5 45", None).answers == [45]


@pytest.mark.parametrize(
    "message",
    [
        "FAIL: 119 is not 112",
        "Error: 112",
        "Part 2 should be 112",
        "got 119, want 112",
        "Expected: 119\nActual: 112",
        "assertion `left == right` failed\n  left: 119\n right: 112",
        'Traceback (most recent call last):\n  File "a.py", line 9\n    part2(box, 112)',
        "=== FAILURES ===\n\nn = 112\n\nE   assert 119 == 112",
    ],
)
def test_a_failed_tests_numbers_are_no_answers(answers, message):
    assert answers(f"45\n{message}") == [45]
    assert answers(f"{message}\nPart 2: 7") == [2, 7]
    assert answers(message, "7") == [7]


def test_a_log_of_misses_hides_no_answer(answers):
    assert answers("17,-4 failed\nno errors\n112") == [112]


def test_only_the_last_ten_are_answers(answers):
    assert answers("1 2 3\n4 5 6 7 8 9 10\n0.5 s\n11") == [*range(2, 12)]
