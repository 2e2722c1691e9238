"""Which wrong lists are reported, and which refused, where they are only inferred."""

import json

import pytest

from trickshot import InputError, parse_velocities, velocities
from trickshot.core.model import EXAMPLE

HITS = list(velocities(EXAMPLE))
ODD = [hit for hit in HITS if hit != (8, 0)]
"""No known mistake gives this."""
UPWARD = [hit for hit in HITS if hit.vy >= 0]
MISSES = [(vx, 40) for vx in range(40, 60)]


def read(pairs, above="", below=""):
    lines = [above, *(f"{vx} {vy}" for vx, vy in pairs), below]
    return list(parse_velocities("\n".join(lines), EXAMPLE))


@pytest.mark.parametrize(
    ("pairs", "above", "below"),
    [
        (HITS, "no luck:(", "...\nPart 2: 100"),
        (HITS + HITS[:1], "no luck:(", "..."),
        (ODD, "no luck:(\nbest 8,0", "...\nPart 2: 111 of 112"),
        (UPWARD, "best 25,-7", ""),
        (ODD, "best 6,9", "Part 1: 45"),
        (ODD, "", "oh dear:("),
        (MISSES, "", "Part 2: 20"),
        (ODD, "", "112" + "\n0" * 10),
        (ODD, "best 8,0", "Part 2: 111" + "\n0" * 10),
        (ODD * 2, "best 8,0", "111"),
    ],
    ids=[
        "right",
        "repeats",
        "counted",
        "known",
        "nothing against",
        "late bracket",
        "misses",
        "early number",
        "early part 2",
        "counted once",
    ],
)
def test_reported(pairs, above, below):
    assert read(pairs, above, below) == pairs


@pytest.mark.parametrize(
    ("pairs", "above", "below", "reason"),
    [
        (ODD, "", "Part 2: 112", "(?s)part 2 is right.* of length 111"),
        (UPWARD, "", "23 up\nPart 2: 112", "part 2 is right"),
        (ODD, "", "112", "prints 112, which is the number of hits, but the 111 pairs"),
        (ODD, "", "112" + "\n0" * 9, "prints 112"),
        ([*ODD, (45, 112)], "", "", "prints 112"),
        (MISSES, "", "20 tried, 112 hit", "prints 112"),
        (UPWARD, "", "...", "shortened"),
        (UPWARD, "no luck:(", "", "never closes on line 1"),
        (ODD, "Day 17\nbest 8,0", "", "(?s)starts on line 3.*hit is on line 2"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refused_with_the_line_to_add(pairs, above, below, reason):
    with pytest.raises(InputError, match=reason) as refusal:
        read(pairs, above, below)
    assert str(refusal.value).endswith(
        'print(f"trickshot {vx} {vy}", flush=True)\n  print("Part 2:", count, flush=True)'
    )


def test_a_known_mistake_that_mostly_misses_is_confirmed_by_its_count():
    swapped = [(vy, vx) for vx, vy in HITS]
    assert read(swapped, below="Part 2: 112") == swapped


def test_a_refusal_allows_that_the_pairs_are_its_hits_with_vy_first():
    swapped = [(vy, vx) for vx, vy in HITS if (vx, vy) != (8, 0)]
    with pytest.raises(InputError, match=r"are not those\. They may have vx and vy swapped"):
        read(swapped, below="112")


@pytest.mark.parametrize(("above", "below"), [("no luck:(", ""), ("1) go", "2) done")])
def test_a_stray_bracket_does_not_break_up_a_list_of_many_lines(above, below):
    text = "\n".join([above, json.dumps(HITS, indent=1), below])
    assert list(parse_velocities(text, EXAMPLE)) == HITS


def test_a_count_on_the_lists_own_line_is_an_answer():
    pairs = [tuple(hit) for hit in ODD]
    for line in f"111 {pairs}", f"{pairs} 111":
        assert list(parse_velocities(f"best 8,0\n{line}", EXAMPLE)) == pairs


def test_a_hit_elsewhere_is_read_in_the_lists_own_order():
    text = "vy,vx\n" + "".join(f"{vy},{vx}\n" for vx, vy in ODD)
    with pytest.raises(InputError, match="another way"):
        parse_velocities(f"{text}late: 0,8", EXAMPLE)
