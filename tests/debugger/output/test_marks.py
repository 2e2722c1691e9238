import random
from collections import Counter

import pytest

from trickshot import InputError, Target, parse_velocities
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.output import read_output

from buggy import solve

MARKS = [
    "trickshot {} {}",
    "trickshot{} {}",
    "trickshot: ({}, {})",
    "('trickshot', {}, {})",
    '[1] "trickshot {} {}"',
    "trickshot\t{:+}.0\t{:.3e}",
    "trickshot <{},{}> up to 45 on step 3",
    "trickshot \x1b[33m{}\x1b[39m \x1b[33m{}\x1b[39m",
    "working 17trickshot {} {}",
    "## trickshot {} {}",
    "40%\rtrickshot {} {}...",
]
NOISE = [
    "> trickshot@1.0.0 start",
    "Compiling trickshot v0.1.0 (/src/trickshot)",
    "--- Day 17 ---",
    "[trickshot] 10:15:02 start",
    "trickshot 9:41 AM",
    "Solving (this may take a while",
    "no luck:(",
    "...",
    "34 -7 5 -1",
    "7 2",
    "best 6,9 with 1.5",
    "[(6, 0), (6, 1), (6, 2), ...]",
    "\0",
]


@pytest.mark.parametrize("mark", MARKS)
def test_marked_lines_are_the_list_whatever_else_is_printed(mark):
    pairs = [(8, 2), (-10, 0), (18, -3)]
    text = "\n".join([*NOISE, *(mark.format(*pair) for pair in pairs), *NOISE])
    assert list(parse_velocities(text)) == list(parse_velocities(text, EXAMPLE)) == pairs


def test_marks_may_share_a_line():
    assert list(parse_velocities("trickshot 8 2trickshot 18 -3")) == [(8, 2), (18, -3)]


@pytest.mark.parametrize(
    "title", ["trickshot\n45\n12", "trickshot 2021, day 17", "trickshot18-3", "Trickshot 2021 17"]
)
def test_what_is_no_mark(title):
    hits = list(Hits(EXAMPLE))
    text = "\n".join([title, *(f"{vx},{vy}" for vx, vy in hits)])
    assert list(parse_velocities(text, EXAMPLE)) == hits


@pytest.mark.parametrize(("speed", "fault"), [("2.5", "decimals"), ("9" * 400, "limit")])
def test_a_mark_that_is_no_velocity_is_refused_with_its_line(speed, fault):
    with pytest.raises(InputError, match=f"{fault}.* on line 2"):
        parse_velocities(f"trickshot 7 2\ntrickshot 7 {speed}")


@pytest.mark.parametrize("mark", ["trickshot {}:{}", "trickshot:{}:{}:45"])
def test_marks_with_colons_are_no_times_of_day(mark):
    pairs = [(17, 25), (17, 9), (18, 30)]
    assert list(parse_velocities("\n".join(mark.format(*pair) for pair in pairs))) == pairs


@pytest.mark.parametrize("below", ["", "Part 1: 45\nPart 2: 112"])
@pytest.mark.parametrize("mark", ["trickshot{}{}\n", "trickshot {}{}\n", "trickshot{}{}"])
@pytest.mark.parametrize("count", [2, 112])
def test_marks_that_run_together_are_quoted(mark, below, count):
    text = "".join(mark.format(*hit) for hit in list(Hits(EXAMPLE))[:count]) + below
    with pytest.raises(InputError, match=r"a space between vx and vy:\n  line 1: 'trickshot ?60"):
        parse_velocities(text, EXAMPLE)


def test_marks_that_a_right_part_2_does_not_count_are_refused():
    def read(pairs, below):
        text = "".join(f"trickshot {vx} {vy}\n" for vx, vy in pairs)
        return read_output(f"{text}{below}", Hits(EXAMPLE)).pairs

    hits = list(Hits(EXAMPLE))
    for pairs in hits[:46], hits[:46] * 2, [*hits, (1, 1)]:
        with pytest.raises(InputError, match=f"(?s)part 2 is right.* of length {len(pairs)},"):
            read(pairs, "Part 2: 112")
        for below in "112", "Part 2: 111", "assert n == 112":
            assert read(pairs, below) == pairs


BUGS = [
    {},
    {"lowest-vy": 0},
    {"lowest-vy": 1},
    {"lowest-vy": -20},
    {"highest-vx": 50},
    {"step-cap": 100},
    {"open-edges": "right top"},
    {"gives-up-at-rest": "at 0"},
    {"gives-up-at-top": ""},
    {"stops-at-first-gap": ""},
    {"no-direct-shots": ""},
    {"drag-past-zero": ""},
    {"update-first": "drag gravity"},
    {"lost-minus": ""},
    {"zero-height": ""},
    {"counts-every-step": ""},
    {"swapped": ""},
]


def program_output(draw, target, bugs):
    """What a solver prints if it may test itself, search twice, or keep its hits in a set."""
    mark = draw.choice(MARKS)
    keeps_a_set = "counts-every-step" not in bugs and draw.random() < 0.4
    printing = bugs | {"counts-every-step": ""} if keeps_a_set else bugs
    # Part 1's own search, if it has one, may skip the downward shots.
    upward = {"lowest-vy": max(bugs.get("lowest-vy", 0), draw.choice([0, 1]))}
    part_1 = draw.choice([None, printing, printing | upward])
    if "stops-at-first-gap" in bugs and part_1:
        part_1 = printing  # Another start would meet other gaps.
    by_rows = draw.random() < 0.3

    def search(target, bugs):
        printed, _ = solve(target, bugs)
        if by_rows:
            printed.sort(key=lambda pair: pair[::-1])
        lines = [mark.format(*pair) for pair in printed]
        for noise in draw.sample(NOISE, 3):
            lines.insert(draw.randrange(len(lines) + 1), noise)
        return lines

    searches = [each for each in (part_1, printing) if each is not None]
    plan = draw.choice(
        [
            [(target, each) for each in searches],
            [(box, each) for box in (EXAMPLE, target) for each in searches],
            [(box, each) for each in searches for box in (EXAMPLE, target)],
        ]
    )
    printed, height = solve(target, bugs)
    answers = draw.choice(
        ["Part 1: {}\nPart 2: {}\ntook 0.25 s", "part1={}\npart2={}", "{}\nPart two {}"]
    )
    lines = [line for box, each in plan for line in search(box, each)]
    return "\n".join([*lines, answers.format(height, len(printed))])


@pytest.mark.parametrize("seed", range(100))
def test_marked_hits_in_any_layout_read_as_the_clean_list(seed):
    draw = random.Random(seed)
    left, bottom = draw.randint(35, 80), -draw.randint(30, 60)
    target = Target(left, left + draw.randint(10, 18), bottom, bottom + draw.randint(9, 17))
    bugs = draw.choice(BUGS)
    clean, _ = solve(target, bugs)
    output = program_output(draw, target, bugs)
    # Two of them print every step but keep a set, and their bug spoils their test on the example.
    if seed == 19:  # Its bug leaves the count right.
        with pytest.raises(InputError, match="part 2 is right"):
            parse_velocities(output, target)
    elif seed == 27:
        assert list(parse_velocities(output, target)) == list(parse_velocities(output))
    else:
        assert Counter(parse_velocities(output, target)) == Counter(clean), (target, bugs)
