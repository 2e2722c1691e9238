import json
import pprint
import random
import re
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trickshot import InputError, Target, parse_velocities, shoot, velocities
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.output import inferred, read_output
from trickshot.debugger.output.inferred.confirming import last_numbers
from trickshot.debugger.output.inferred.lines import Output
from trickshot.debugger.output.inferred.series import gather

from buggy import solve

PAIRS = [(8, 2), (-10, 0), (18, -3)]
FORMS = [
    "{},{}",
    "{} {}",
    "{}\t{}",
    "{:+4}, {:+4}",
    "{};{}",
    '"{}","{}"',
    "({}, {})",
    "[{} {}]",
    "<{},{}>",
    "| {} | {} |",
    "- {},{}",
    "{}.0,{}.0",
    "hit: {},{}",
    "vx={} vy={}",
    "vx {} vy {}",
    "Vec2 {{ x: {}, y: {} }}",
    "Vec2::<i64>::new({}, {})",
    "Point2D(x={}, y={})",
    "{{X:{} Y:{}}}",
    "Vec2 {{\n    x: {},\n    y: {},\n}}",
    "(np.int64({}), np.int64({}))",
    "Pair(first={}, second={})",
    '{{"Item1":{},"Item2":{}}}',
    "V2(v1={}, v2={})",
    "{{:vx {}, :vy {}}}",
    "vy={1}, vx={0}",
    "y velocity {1}, x velocity {0}",
    "ok {}-{}",
    "{}x{}",
    "{}:{}",
    "{},{} \u2713",
    '{{"velY": {1}, "velX": {0}}}',
    "(x=np.int64({}), y=np.int64({}))",
    "{:.18e} {:.18e}",
    "[{}. {}.]",
    "({}{:+}j)",
    "[ {}n, {}n ]",
    "{}_{}",
    "vx_0={} vy_0={}",
    "(vy, vx) = ({1}, {0})",
]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", ",\n", "\n\n"])
@pytest.mark.parametrize("form", FORMS)
def test_a_pair_a_line(form, end):
    assert list(parse_velocities("".join(form.format(*pair) + end for pair in PAIRS))) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "8,2 -10,0 18,-3",
        "8, 2  -10, 0\n18, -3",
        "8 2, -10 0, 18 -3",
        "8,2;-10,0;18,-3",
        "\uff18,\uff12\n-10,0\n18,-3",
        "(8,2)(-10,0)(18,-3)",
        "x=8 y=2 x=-10 y=0 x=18 y=-3",
        "hits: 8,2 -10,0 18,-3",
        "[[  8   2]\n [-10   0]\n [ 18  -3]]",
        "y=2 x=8 y=0 x=-10 y=-3 x=18",
        "Hits (vy, vx):\n2,8\n0,-10\n-3,18",
        "Loop order: y, x\n8,2\n-10,0\n18,-3",
        "# vy vx\n2 8\n0 -10\n-3 18",
        "8,2\n# 1,1\n// 2,2\n-10,0  # flat\n18,-3",
        "| vy | vx |\n|---|---|\n| 2 | 8 |\n| 0 | -10 |\n| -3 | 18 |",
        "V2 8 2\nV2 (-10) 0\nV2 18 (-3)",
        "vy,vx\n2,8\n0,-10\n-3,18",
        '"y";"x"\n2;8\n0;-10\n-3;18',
        "\ufeff# day 17\n8,2\n\u221210,0\n18,-3",
        "[Vec2(8, 2), Vec2(-10, 0), Vec2(18, -3)]",
        json.dumps(PAIRS, indent=2),
        json.dumps({"hits": [{"vx": x, "vy": y} for x, y in PAIRS]}, indent=1),
    ],
)
def test_other_layouts(text):
    assert list(parse_velocities(text)) == PAIRS


HITS = list(velocities(EXAMPLE))

# {0} and {1} are the velocity, {2} counts the records, and {3} and {4} are a point in the target.
RECORDS = [
    *FORMS,
    "{2} {0} {1}",
    "{2}/112: {0}/{1}",
    "{0},{1},{2}",
    "{3} {4} {0} {1}",
    "({0}, {1}) lands at ({3}, {4}) after {2} steps",
    "y={4} x={3} from {0}, {1}",
    "{0},{1} -> {3},{4}",
    "velocity ({0}, {1})\n  landed at ({3}, {4})",
    "Probe(x=0, y=0, vx={0}, vy={1})",
    '{{"v": [{0}, {1}], "end": [{3}, {4}], "n": {2}}}',
    "2021-12-17 06:05:10,{2:03} [INFO] main:14 hit {0} {1}",
    "Probe@1b6d{2:02x}e6 {0},{1}",
    "from 0,0 with {0},{1} to {3},{4}",
    "start 0 (0, 0) shot {2} ({0}, {1}) end {2} ({3}, {4})",
    "<Probe object at 0x7f3a{2:02x}e0> ({0}, {1})",
    "\x1b[32mhit\x1b[0m \x1b[1;33m{0}\x1b[0m,{1} in 0.{2}ms",
    "{2} {0} {1} 7",
    "{0} {1} {2} {2}",
    "vx={0} vy={1} x={3} y={4}",
]
LISTS = [
    lambda records: "\n".join(record.format(*fields) for record, fields in records),
    lambda records: "\r\n".join(record.format(*fields) for record, fields in records),
    lambda records: str([fields[:2] for _, fields in records]),
    lambda records: "good = " + pprint.pformat([fields[:3] for _, fields in records], compact=True),
    lambda records: str([(fields[:2], fields[3:]) for _, fields in records]),
    lambda records: str([(*fields[:2], True) for _, fields in records]),
    lambda records: json.dumps({"n": 3, "hits": [fields[:2] for _, fields in records]}, indent=1),
    lambda records: json.dumps(
        {"x": [20, 30], "best": [45, 112], "hits": [{str(f[:2]): f[2]} for _, f in records]}
    ),
    lambda records: "Hits: " + " ".join("{},{}".format(*fields) for _, fields in records),
    lambda records: "".join(
        "{},{}".format(*fields) + " \n"[fields[2] % 4 == 3] for _, fields in records
    ),
]
NOISE = [
    "",
    "--- Day 17, 2021 ---",
    "target area: x=20..30, y=-10..-5",
    "Target { x1: 20, x2: 30, y1: -10, y2: -5 }",
    "searching (0, -10) to (30, 10)",
    "Searching...",
    "Part 1: 45",
    "Part 2: 1000",
    "1000",
    "answers: (45, 1000)",
    "best 6,9 with height 45",
    "Tried 1,200 shots in 0.03 s :(",
    "missed 25,-7",
    "shot 17,-4 failed",
    "real\t0m0.012s",
    "20 30 -10 -5 0",
    "[20, 30, -10, -5]",
    "Max y for each x",
    "... done",
    "..#....TTT..",
    "took 41 \ufffds",
]


def printed(shots, record, layout):
    records = []
    for number, shot in enumerate(shots):
        landing = shoot(shot, EXAMPLE).end if shot in HITS else (25, -7)
        records.append((record, (*shot, number, *landing)))
    return layout(records)


@pytest.mark.parametrize(
    ("record", "layout"), [*product(RECORDS, LISTS[:2]), *product(RECORDS[:1], LISTS[2:])]
)
def test_a_list_among_all_the_noise_is_read_right_or_wrong(record, layout):
    shots = [(9, 9), *HITS[1:-1], HITS[5], (31, -5)]
    text = "\n".join([*NOISE, printed(shots, record, layout), *NOISE, f"Total: {len(shots)}"])
    assert list(parse_velocities(text, EXAMPLE)) == shots


BUGS = [
    *({"lowest-vy": vy} for vy in (-9, -4, 0, 3)),
    *({"highest-vx": vx} for vx in (7, 15, 29)),
    *({"step-cap": steps} for steps in (1, 2, 9)),
    {"open-edges": "right top"},
    {"gives-up-at-rest": "at 0"},
    {"no-direct-shots": ""},
    {"drag-past-zero": ""},
    {"update-first": "drag gravity"},
    {"lost-minus": ""},
    {"zero-height": ""},
    {"counts-every-step": ""},
    {"swapped": ""},
]


def test_a_buggy_solver_in_any_layout_gets_its_true_counts_or_a_refusal():
    draw, refused, runs = random.Random(17), 0, 600
    for _ in range(runs):
        bugs = draw.choice(BUGS) | draw.choice([{}, {}, draw.choice(BUGS)])
        shots = solve(EXAMPLE, bugs)[0] or HITS
        if draw.random() < 0.3:
            draw.shuffle(shots := list(shots))
        body = printed(shots, draw.choice(RECORDS), draw.choice([*LISTS, *[LISTS[0]] * 9]))
        answer = draw.choice(["", f"Part 2: {len(shots)}"])
        text = "\n".join([*draw.sample(NOISE, 2), body, *draw.sample(NOISE, 2), answer])
        try:
            assert Counter(parse_velocities(text, EXAMPLE)) == Counter(shots), (bugs, text)
        except InputError:
            refused += 1
    assert refused < runs / 8


def read(text, target=EXAMPLE):
    found = read_output(text, Hits(target))
    return found.pairs, "\n".join(found.notes)


@pytest.mark.parametrize("miss", ["trying {},{}", "{},{} None", "{},{} daneben"])
def test_the_few_hits_are_found_among_all_the_shots_tried(miss):
    upward = [hit for hit in HITS if hit.vy > 0]
    tried = [(vx, vy) for vx in range(31) for vy in range(-10, 11) if (vx, vy) not in upward]
    lines = [*(miss.format(*shot) for shot in tried), *(f"{shot} ok" for shot in upward)]
    assert read("\n".join(lines))[0] == upward


def test_lines_that_say_a_shot_missed_never_join_the_list():
    lines = [f"{hit}{' (missed)' * (hit.vx > 6)}" for hit in HITS[:20]]
    assert read("\n".join([*lines, "10 hits"]))[0] == HITS[:10]


def lines(form, shots):
    return "".join(form.format(*shot) + "\n" for shot in shots)


MIXED = [(6, 3), (7, -1), (8, 1), (9, -2), (11, -1), (12, -4)]
"""Hits that are neither direct nor a log of best shots."""
COUNTED = "Part 2: 6\n"
"""The answer that confirms MIXED, beside lines that have other hits."""


def test_a_series_is_likely_from_three_different_pairs_of_which_over_half_hit():
    for shots in MIXED[:3], [*MIXED[:2], (1, 1)], [*MIXED[:3], (1, 1), (2, 2)]:
        assert read(lines("got {},{}", shots))[0] == shots
    for shots in MIXED[:2] * 2, [*MIXED[:2], (1, 1), (2, 2)]:
        with pytest.raises(InputError, match="no list of hits"):
            read(lines("got {},{}", shots))


def test_a_bare_list_wins_over_any_worded_one():
    text = lines("timeout {},{}", HITS[50:60]) + lines("{} {}", MIXED) + lines("hit {} {}", HITS)
    assert read(text + COUNTED)[0] == MIXED


def test_a_likely_worded_list_wins_over_bare_pairs_that_miss():
    assert read(lines("{} {}", [(1, 1), (2, 2), (3, 3)]) + lines("hit {} {}", MIXED))[0] == MIXED


@pytest.mark.parametrize("echo", ["20 30 -10 -5", "20, 30, -10, -5", "Target(20, 30, -10, -5)"])
@pytest.mark.parametrize("form", ["{} {}", "{}, {}", "({}, {})", "{} {} 0"])
def test_an_echo_of_the_target_is_no_part_of_the_list(form, echo):
    assert read(f"{echo}\n{lines(form, MIXED)}{COUNTED}")[0] == MIXED


def test_lists_that_agree_are_one_list():
    assert read(lines("{},{}", MIXED) + f"{MIXED}\n{MIXED[::-1]}")[0] == MIXED


@pytest.mark.parametrize(
    "text",
    [
        lines("timeout {},{}", MIXED[:3]) + lines("accepted {},{}", MIXED[3:]),
        lines("timeout {},{}", HITS[10:13]) + lines("accepted {},{}", MIXED),
        lines("hit {},{}", MIXED) + "hit 7,9 (new record)",
        lines("{},{} in 9 steps", MIXED) + "20,-5 in 1 step",
        f"{MIXED[:3]}\n{MIXED[3:]}",
        lines("hit {},{}", MIXED) + lines("best {},{}", [(1, 1), (7, 4), (7, 5)]),
        "Hits: " + lines("{},{}", MIXED),
        "Hits: 7,0 7,1 7,2\n" + "6,3 7,-1 8,1\n" + "9,-2 11,-1 12,-4",
        "Hits: 6,3 7,-1 8,1\n9,-2",
        str([(6, 0, None), *((*hit, 1) for hit in HITS[20:40])]),
        lines("{},{}", MIXED) + lines("{} {}", [*MIXED, MIXED[0]]),
    ],
)
def test_hits_in_two_forms_are_refused_with_a_line_of_each(text):
    fault = "(several lists that differ|printed in another way)"
    with pytest.raises(InputError, match=rf"{fault}.*\n.* line \d.*\n.* line \d"):
        read(text)


def test_a_refusal_shows_the_candidates_and_what_to_print():
    with pytest.raises(InputError) as refusal:
        read("Day 17\n" + lines("lost {},{}", MIXED[:3]) + lines("kept {},{}", MIXED[2:]))
    assert str(refusal.value).splitlines() == [
        "it has several lists that differ.",
        "  3 like 6,3 on line 2: 'lost 6,3'",
        "  4 like 8,1 on line 5: 'kept 8,1'",
        "To be sure, print each hit that part 2 counts, with the velocity that the shot started "
        "with, and then part 2 itself:",
        '  print(f"trickshot {vx} {vy}", flush=True)',
        '  print("Part 2:", count, flush=True)',
    ]


@pytest.mark.parametrize(
    "text",
    [
        lines("best {},{}", [(7, -1), (6, 3), (6, 5)]),
        lines("best {},{}", [(6, 1), (6, 3), (6, 9), (7, 9)]),
        "".join(f"hit at {shoot(hit, EXAMPLE).end}\n" for hit in HITS),
        "".join(f"{vx} {vy} {int((vx, vy) in HITS)} 0\n" for vx, vy in product(range(31), [0, 1])),
        str([shoot(hit, EXAMPLE).height for hit in HITS]),
        lines("got {},{}", [(40, 40), (41, 40), (42, 39)]),
    ],
    ids=["records", "records and ties", "landings", "all tried", "heights", "misses"],
)
def test_what_is_no_list_of_hits_is_refused(text):
    with pytest.raises(InputError, match=r"no list of hits.*\n.* line 1") as refusal:
        read(text)
    assert "finds none" not in str(refusal.value)


def test_a_log_of_best_shots_or_landings_beside_the_list_is_passed_over():
    records = lines("new best {},{}", [(7, -1), (8, 1), (6, 3)])
    landings = lines("landed {},{}", [(20 + n, -5) for n in range(6)])
    assert read(records + lines("hit {},{}", MIXED) + landings + COUNTED)[0] == MIXED


@pytest.mark.parametrize("bug", [{"swapped": ""}, {"lost-minus": ""}])
def test_a_worded_list_that_mostly_misses_is_read_if_a_mistake_gives_just_that(bug):
    shots = solve(EXAMPLE, bug)[0]
    assert read(lines("got {},{}", shots))[0] == shots
    with pytest.raises(InputError, match="no list of hits"):
        read(lines("got {},{}", shots[:40] + shots[41:]))


@pytest.mark.parametrize("text", ["7,2", "7,2 6,3", "[(7, 2), (1, 2)]", "1,1\n2,2"])
def test_a_short_bare_list_is_read_if_it_stands_alone(text):
    assert len(read(text)[0]) == len(re.findall(r"\d", text)) / 2
    with pytest.raises(InputError, match="no list of hits"):
        read(f"{text}\nPart 1: 45")


def test_a_short_list_that_is_right_is_read_in_any_form():
    assert read("Day 17\nhit 29,-5\nhit 15,-2", Target(29, 29, -5, -5))[0] == [(29, -5), (15, -2)]


@pytest.mark.parametrize("width", [2, 3, 4, 7, 9])
@pytest.mark.parametrize("form", ["{},{}", "{} {}", "({}, {})"])
def test_a_grid_is_read_whether_or_not_its_last_row_is_full(form, width):
    cells = [form.format(*hit) for hit in HITS]
    rows = ("  ".join(cells[at : at + width]) for at in range(0, len(cells), width))
    assert read("\n".join(rows))[0] == HITS


MISSES = [(vx, 40) for vx in range(40, 80)]


def test_a_list_with_many_misses_still_beats_its_landing_points():
    shots, ends = HITS[:20] + MISSES[:15], HITS[-35:]
    lines = (f"{vx},{vy} lands at {end}" for (vx, vy), end in zip(shots, ends, strict=True))
    assert read("\n".join(lines))[0] == shots


@pytest.mark.parametrize(
    ("shots", "other_lines"),
    [
        (HITS[:5] + MISSES, "best 6,4 of 10"),
        (MISSES, "corner 90,90\ncorner 91,90\ncorner 90,91"),
        (HITS[:5], "6 4 100"),
        ([(7, 2), (25, -7)], ""),
    ],
)
def test_a_poor_or_short_list_is_still_the_list(shots, other_lines):
    assert read(f"{other_lines}\n" + " ".join(f"{vx},{vy}" for vx, vy in shots))[0] == shots


def test_landing_points_with_y_first_are_not_the_list():
    shots = [*HITS[:20], (40, 40)]
    lines = (f"{vx},{vy} y={y} x={x}" for (vx, vy), (x, y) in zip(shots, HITS[-21:], strict=True))
    assert read("\n".join(lines))[0] == shots


def test_a_hit_that_is_commented_out_is_skipped():
    assert read("7,2\n# 6,0\n6,3")[0] == [(7, 2), (6, 3)]


def test_unnamed_pairs_are_never_turned_round():
    swapped = [(vy, vx) for vx, vy in HITS]
    assert read(" ".join(f"{a},{b}" for a, b in swapped) + "\nbest 6,9")[0] == swapped


def test_a_flat_list_is_read_in_pairs():
    assert read(" ".join(str(speed) for hit in HITS for speed in hit)) == (HITS, "")


def test_a_list_for_another_target_is_read_as_it_is():
    other = Target(150, 190, -130, -80)
    direct = [hit for hit in HITS if hit.vx >= 20]
    assert read(f"target area: {other}\n{[*map(tuple, direct)]}\nPart 2: 66", other)[0] == direct


def test_the_note_says_what_was_taken_unless_that_is_everything():
    assert read("Day 17\n\n0 7 2\n1 6 3\n2 8 0\n")[1] == "Took vx=7 and vy=2 from line 3: '0 7 2'"
    assert read("vy,vx\n2,7\n3,6")[1] == "Took vx=7 and vy=2 from line 2: '2,7'"
    assert read("vx,vy\n7,2\n6,3\n")[1] == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("7,2\n\n6.5,3\n6,4", "decimals on line 3"),
        ("hit 7,2\nhit 6,3\nhit 6,4e-1\ndone in 3", "decimals on line 3"),
        ("7,2\n1,1000000000001", "limit.* on line 2"),
        ("7,2\n1," + "9" * 5000, "limit.* on line 2"),
        ("Day 17\n[[7 2]\n [6 3]\n ...\n [6 4]]", "shortened with '...' on line 4"),
        ("[(7, 2), (6, 3), \u2026]", "shortened with '...' on line 1"),
        ("7,2\n6,3\n... and 110 more", "shortened with '...' on line 3"),
        ("7,2 6,3 6,0\n6,4 6,5, ...\n6,7 6,8 6,9", "shortened with '...' on line 2"),
        ("7,2\n1000000000000,0.5", "decimals on line 2"),
        ("7,2 6,3 ...\n6,4 6,5 ...", "shortened with '...' on line 1"),
        ("7,2\n6,3 ...", "shortened with '...' on line 2"),
        ("   vx  vy\n0   7   2\n1   6   3\n..  ..  ..\n111 6   4", "shortened .* on line 4"),
        ("Day 17\n[(7, 2), (6, 3), (6,", "cut short.* on line 2"),
        ("hits = [\n (7, 2),\n (6, 3),\n", "cut short.* on line 1"),
        ("7,2\n6,3".encode("utf-16-le").decode(), "UTF-16"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_list_that_is_not_whole_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("end", [" ...", " :("])
def test_dots_or_a_bracket_on_every_line_cut_nothing_short(end):
    assert read("".join(f"hit {hit}{end}\n" for hit in HITS))[0] == HITS


@pytest.mark.parametrize(
    "text",
    [
        "45 112",
        "(45, 112)",
        "6,9\n45",
        "best 6,9",
        "45\n112",
        "Part 1: 45\nPart 2: 112",
        "part1=45 part2=112",
        "Answers: 45, 112",
        "Day 17\nlargest x 30 after -5 tries",
        "Day 17\nfound 30 with y -5",
        "Window 80,24\nPart 1: 45",
        "Day 17 of 2021, run 1\nx 20 30 y -10 -5\nbox (20, -10) (30, -5)",
        "target area: x=20..30, y=-10..-5\n45\n112",
        "[20, 30, -10, -5]\nfound 112 in 3 ms",
        "2021-12-17 06:05:10,009 INFO Part 1: 45",
    ],
)
def test_an_output_of_answers_alone_has_no_list(text):
    with pytest.raises(InputError, match=r"no list of hits.*finds none or does not print them"):
        read(text)


@pytest.mark.parametrize("text", ["", "[]", "vx,vy\n", "No hits :("])
def test_an_output_with_no_numbers_is_an_empty_list(text):
    assert read(text) == ([], "")


def test_without_the_target_pairs_must_look_like_pairs():
    assert list(parse_velocities("Day 17\n" + lines("hit {},{} height 0", MIXED))) == MIXED
    with pytest.raises(InputError, match="no list"):
        parse_velocities("Part 1: 45\nPart 2: 112")
    for form in "0 {} {}", "{} {} 25 -7", "{0},{1} lands at {1},{0}":
        with pytest.raises(InputError):
            parse_velocities(lines(form, MIXED).replace("-7", "-8", 1).replace("25", "9", 2))


PIECES = st.sampled_from(
    ["1", "-23", "6,3\n", "(8, 9)", ",", " ", "\n", "y=", "...", "[", "]", "# "]
)


@given(st.lists(PIECES | st.characters()).map("".join))
def test_any_text_is_read_or_refused_in_safe_words(text):
    try:
        said = [read(text)[1]]
    except InputError as error:
        said = str(error).split("\n")
    assert all(line.isascii() and line.isprintable() and len(line) < 900 for line in said)


@pytest.mark.parametrize(
    "filler", [" ", "a", "a ", "()", "-", "a.", "\n", ",", "x ", ". ", "# ", "\x1b[;]", "@a", "-1."]
)
def test_a_long_gap_does_not_hang(filler):
    assert read(f"7,2\n6,3\n6,4\nend 1 {filler * 200_000}! 2")[0] == [(7, 2), (6, 3), (6, 4)]


def test_a_list_longer_than_its_sample_is_read_whole():
    pairs = [(vx, -vx % 977) for vx in range(30_000)]
    for text in str(pairs), "\n".join(f"{vx},{vy}" for vx, vy in pairs):
        assert list(parse_velocities(text)) == pairs


WORDS = ["".join(letters) for letters in product("abcdefghijk", repeat=4)]


def test_too_many_kinds_of_line_are_refused_unless_the_hits_are_marked():
    def text(kinds):
        return "".join(f"{word} 1\n" for word in WORDS[: kinds - 1]) + lines("{} {}", HITS)

    assert read(text(5000))[0] == HITS
    with pytest.raises(InputError, match="worded in more than 5,000 ways"):
        read(text(5001))
    assert read(text(9000) + "trickshot 7 2")[0] == [(7, 2)]
    assert read("\n".join([*WORDS, lines("{} {}", HITS)]))[0] == HITS  # These have no numbers.


def test_few_kinds_of_line_may_still_make_too_many_kinds_of_bracket():
    blocks = ("[\n" + "".join(f"{letter} 1\n" for letter in word) + "]\n" for word in WORDS)
    with pytest.raises(InputError, match="worded in more than"):
        read("".join(blocks))


@pytest.mark.parametrize("row", ["40 41 42 43", " ".join(map(str, range(1, 49))), "40 41  42 43"])
def test_lines_of_one_pair_never_join_longer_lines(row):
    assert read(f"{row}\n{lines('{} {}', HITS[:9])}Part 2: 9")[0] == HITS[:9]
    assert read(lines(f"{row}\n{{}} {{}}", HITS[:9]) + "Part 2: 9")[0] == HITS[:9]


def test_a_list_with_vy_in_the_outer_loop_is_no_log_of_best_shots():
    shots = sorted(HITS[1:-1], key=lambda hit: hit[::-1])
    assert read(lines("hit {},{}", shots))[0] == shots


@pytest.mark.parametrize("form", ["{} {} 0 0 0 0", "0 0 {} {} 0 0 0 0 0 0 0 0"])
def test_a_wide_table_is_no_grid(form):
    assert read(lines(form, MIXED))[0] == MIXED


def test_a_list_printed_in_a_row_and_in_lines_is_not_counted_twice():
    assert (
        read(" ".join(f"{vx},{vy}" for vx, vy in MIXED) + "\n" + lines("{},{}", MIXED))[0] == MIXED
    )


def test_two_shots_with_a_cause_or_the_only_hit_are_read_among_other_numbers():
    target = Target(34, 35, -8, -6)
    assert read("Day 17\nhit 8,2\nhit 10,0", target)[0] == [(8, 2), (10, 0)]
    assert read("Day 17\nhit 32,-5", Target(32, 32, -5, -5))[0] == [(32, -5)]
    with pytest.raises(InputError, match="no list of hits"):
        read("Day 17\nbest 8,2", target)


def test_a_speed_may_be_just_at_the_limit():
    for pair in (10**12, 0), (0, -(10**12)):
        assert list(parse_velocities(lines("{},{}", [pair]))) == [pair]


def test_two_rows_are_too_few_for_a_table():
    assert read("6,3 7,-1\n8,1 9,-2")[0] == MIXED[:4]


def test_without_the_target_numbers_joined_by_a_word_must_be_all_there_are():
    text = lines("{} and {}", MIXED)
    assert list(parse_velocities(text)) == MIXED
    with pytest.raises(InputError, match="no list"):
        parse_velocities(f"{text}45")


def test_a_refusal_gives_a_large_speed_in_full():
    with pytest.raises(InputError, match="3 like 123456789012,-5 on line 1"):
        read(lines("got {},{}", [(123456789012, vy) for vy in (-5, -9, -7)]))


def test_the_worked_example_of_the_package():
    text = "\n".join(re.findall(r"(?m)^ *(Day 17|hit .*|Part 2: 4)$", inferred.__doc__))
    found = read_output(text, Hits(Target(34, 35, -8, -6)))
    assert found.pairs == [(8, 2), (10, 0), (18, -3), (34, -8)]
    gathered = gather(Output(text))
    assert [len(series) for series in gathered] == [5, 5, 5, 1]
    assert last_numbers(gathered[0], Output(text)) == [17, 2, 4]
