import json
import pprint
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trickshot import InputError, Target, parse_velocities, velocities
from trickshot.core.hits import Hits
from trickshot.core.model import EXAMPLE
from trickshot.debugger.reading import read_output

from support import speeds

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
    "- x: {}\n  y: {}",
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
        "8,2\n-10 0\n(18, -3)",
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
    "2021-12-17 06:05:{2:02},120 [INFO] main:14 hit {0} {1}",
    "Probe@1b6d{2:02x}e6 {0},{1}",
    "from 0,0 with {0},{1} to {3},{4}",
    "start 0 (0, 0) shot {2} ({0}, {1}) end {2} ({3}, {4})",
    "<Probe object at 0x7f3a{2:02x}e0> ({0}, {1})",
    "\x1b[32mhit\x1b[0m \x1b[1;33m{0}\x1b[0m,{1} in 0.{2}ms",
    "[src/main.rs:7:46] vx = {0}\n[src/main.rs:7:46] vy = {1}",
    "[{2}] => Array\n(\n  [0] => {0}\n  [1] => {1}\n)",
]
LISTS = [
    lambda records: "\n".join(record.format(*fields) for record, fields in records),
    lambda records: "\r\n".join(record.format(*fields) for record, fields in records),
    lambda records: str([fields[:2] for _, fields in records]),
    lambda records: "good = " + pprint.pformat([fields[:3] for _, fields in records], compact=True),
    lambda records: str([(fields[:2], fields[3:]) for _, fields in records]),
    lambda records: str([(*fields[:2], True) for _, fields in records]),
    lambda records: json.dumps({"n": 3, "hits": [fields[:2] for _, fields in records]}, indent=1),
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
    "Part 2: 112",
    "112",
    "answers: (45, 112)",
    "best 6,9 with height 45",
    "Tried 1,200 shots in 0.03 s :(",
    "missed 25,-7",
    "shot 17,-4 failed",
    "real\t0m0.012s",
]


@settings(max_examples=600)
@given(
    st.sampled_from(RECORDS),
    st.sampled_from(LISTS) | st.just(LISTS[0]),
    st.lists(st.sampled_from(NOISE), max_size=4),
    st.lists(st.sampled_from(NOISE), max_size=4),
    st.integers(8, len(HITS)),
    st.lists(speeds(35) | st.sampled_from(HITS), max_size=5),
    st.randoms(use_true_random=True),
)
def test_every_shot_that_is_printed_alike_is_read(
    record, layout, above, below, kept, planted, random
):
    shots = sorted(random.sample(HITS, kept))
    for shot in planted:
        shots.insert(random.choice([0, len(shots), random.randrange(len(shots))]), shot)
    records = []
    for number, shot in enumerate(shots):
        end = shot if EXAMPLE.holds(*shot) else (random.randint(20, 30), random.randint(-10, -5))
        records.append((record, (*shot, number, *end)))
    text = "\n".join([*above, layout(records), *below])
    assert list(parse_velocities(text, EXAMPLE)) == shots, text


def read(text, target=EXAMPLE):
    reading = read_output(text, Hits(target))
    return list(reading.pairs()), reading.notes


@pytest.mark.parametrize("miss", ["trying {},{}", "{},{} None", "{},{} daneben"])
def test_the_few_hits_are_found_among_all_the_shots_tried(miss):
    upward = [hit for hit in HITS if hit.vy > 0]
    tried = [(vx, vy) for vx in range(31) for vy in range(-10, 11) if (vx, vy) not in upward]
    lines = [*(miss.format(*shot) for shot in tried), *(f"{shot} ok" for shot in upward)]
    assert read("\n".join(lines))[0] == upward


def test_lines_that_say_a_shot_missed_never_join_the_list():
    lines = [f"{hit}{' (missed)' * (hit.vx > 6)}" for hit in HITS[:20]]
    assert read("\n".join(lines))[0] == HITS[:10]


@pytest.mark.parametrize(
    "line",
    [
        lambda hit: f"hit {hit}{' (new record!)' * (hit.vx == 6)}",
        lambda hit: f"{'main' if hit.vx < 20 else 'worker'} {hit}",
        lambda hit: f"{''.join(chr(97 + abs(speed) % 26) for speed in hit)}{'q' * hit.vx} {hit}",
    ],
)
def test_a_list_may_vary_its_words(line):
    assert Counter(read("\n".join(map(line, HITS)))[0]) == Counter(HITS)


def test_a_wrong_shot_is_read_though_its_plural_differs():
    text = "6,3 in 9 steps\n6,4 in 10 steps\n6,5 in 12 steps\n31,-5 in 1 step"
    assert read(text)[0][-1] == (31, -5)


def test_lines_that_repeat_a_hit_or_give_its_landing_are_not_the_list():
    lobs = [hit for hit in HITS if hit.vx == 6]
    text = "".join(f"hit {hit}\nnew best {hit}\nlanded 21,{hit.vy % 6 - 10}\n" for hit in lobs[:6])
    assert read(text)[0] == lobs[:6]


MISSES = [(vx, 40) for vx in range(40, 80)]


def test_a_list_with_many_misses_still_beats_its_landing_points():
    shots, ends = HITS[:20] + MISSES[:15], HITS[-35:]
    lines = (f"{vx},{vy} lands at {end}" for (vx, vy), end in zip(shots, ends, strict=True))
    assert read("\n".join(lines))[0] == shots


@pytest.mark.parametrize(
    ("shots", "other_lines"),
    [
        (HITS[:5] + MISSES, "best 6,9"),
        (MISSES, "corner 90,90\ncorner 91,90\ncorner 90,91"),
        (HITS[:5], "7 2 100"),
        ([(7, 2), (25, -7)], ""),
    ],
)
def test_a_poor_or_short_list_is_still_the_list(shots, other_lines):
    assert read(f"{other_lines}\n" + " ".join(f"{vx},{vy}" for vx, vy in shots))[0] == shots


def test_a_few_hits_beat_many_true_hits_that_the_program_calls_misses():
    lines = [*(f"missed {shot}" for shot in HITS[:15]), *(f"ok {shot}" for shot in HITS[15:18])]
    assert read("\n".join(lines))[0] == HITS[15:18]


def test_landing_points_with_y_first_are_not_the_list():
    shots = [*HITS[:20], (40, 40)]
    lines = (f"{vx},{vy} y={y} x={x}" for (vx, vy), (x, y) in zip(shots, HITS[-21:], strict=True))
    assert read("\n".join(lines))[0] == shots


def test_two_workers_with_as_many_hits_make_one_list():
    lines = [*(f"main {hit}" for hit in HITS[:9]), *(f"worker {hit}" for hit in HITS[9:18])]
    assert read("\n".join(lines))[0] == HITS[:18]


def test_a_list_of_nothing_but_misses_is_read():
    assert read("".join(f"got {vx},{vy}\n" for vx, vy in MISSES[:3]))[0] == MISSES[:3]


def test_a_hit_that_is_commented_out_is_skipped():
    assert read("7,2\n# 6,0\n6,3")[0] == [(7, 2), (6, 3)]


def test_unnamed_pairs_are_never_turned_round():
    swapped = [(vy, vx) for vx, vy in HITS]
    assert read(" ".join(f"{a},{b}" for a, b in swapped) + "\nbest 6,9")[0] == swapped


def test_a_flat_list_is_read_in_pairs():
    assert read(" ".join(str(speed) for hit in HITS for speed in hit)) == (HITS, [])


def test_a_list_for_another_target_is_read_as_it_is():
    other = Target(150, 190, -130, -80)
    direct = [hit for hit in HITS if hit.vx >= 20]
    assert read(f"target area: {other}\n{[*map(tuple, direct)]}\nPart 2: 66", other)[0] == direct


def test_the_notes_say_what_was_taken_and_skipped():
    assert read("Day 17\n\n0 7 2\n1 6 3\n2 6 4\nPart 2: 3\n")[1] == [
        "Took vx=7 and vy=2 from line 3: '0 7 2'",
        "Skipped 2 lines with numbers, such as line 1: 'Day 17'",
    ]
    assert read("[\n [7, 2],\n [6, 3]\n]\n2 \x1b]0;x\a")[1] == [
        "Took vx=7 and vy=2 from line 2: '[7, 2],'",
        "Skipped 1 line with numbers, line 5: '2 \\x1b]0;x\\x07'",
    ]
    assert read("vy=2 vx=7")[1] == [
        "Took vx=7 and vy=2 from line 1: 'vy=2 vx=7'",
        "Skipped no line with numbers",
    ]
    assert read("vx,vy\n7,2\n6,3\n")[1] == []
    assert read("# my hits\nvx,vy\n7,2\n6,3\n")[1] == []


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
        ("7,2 ...", "shortened with '...' on line 1"),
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


@pytest.mark.parametrize("end", [" ...", " :(", " [1, 2, ...]"])
def test_dots_or_a_bracket_on_every_line_cut_nothing_short(end):
    assert read("".join(f"hit {hit}{end}\n" for hit in HITS))[0] == HITS


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "vx,vy\n",
        "45\n112",
        "Part 1: 45\nPart 2: 112",
        "part1=45 part2=112",
        "Answers: 45, 112",
        "Day 17\nlargest x 30 after -5 tries",
        "Day 17\nfound 30 with y -5",
        "Window 80,24\nPart 1: 45",
        "Day 17 of 2021, run 1\nx 20 30 y -10 -5\nbox (20, -10) (30, -5)",
        "steps 6..9\nsteps 7..9\nsteps 8..1\nfound 112",
        "target area: x=20..30, y=-10..-5\n45\n112",
        "[20, 30, -10, -5]\nfound 112 in 3 ms",
        "2021-12-17 06:05:10,009 INFO Part 1: 45",
    ],
)
def test_an_output_with_no_velocities_is_an_empty_list(text):
    assert read(text)[0] == []


def test_without_the_target_a_toss_up_is_refused():
    with pytest.raises(InputError, match="takes the target"):
        parse_velocities("1 8 2\n2 10 0\n3 18 -3")


PIECES = st.sampled_from(
    ["1", "-23", "6,3\n", "(8, 9)", ",", " ", "\n", "y=", "...", "[", "]", "# "]
)


@given(st.lists(PIECES | st.characters()).map("".join))
def test_any_text_is_read_or_refused_in_safe_words(text):
    try:
        said = read(text)[1]
    except InputError as error:
        said = [str(error)]
    assert all(line.isascii() and line.isprintable() and len(line) < 900 for line in said)


@pytest.mark.parametrize(
    "filler", [" ", "a", "a ", "(", "-", "a.", "\n", "a(", ",", "[a", "x ", ". "]
)
def test_a_long_gap_does_not_hang(filler):
    assert read(f"7,2\n6,3\n6,4\nend 1 {filler * 200_000}! 2")[0] == [(7, 2), (6, 3), (6, 4)]


def test_a_list_longer_than_a_chunk_is_read_whole():
    pairs = [(vx, -vx % 977) for vx in range(30_000)]
    for text in str(pairs), "\n".join(f"{vx},{vy}" for vx, vy in pairs):
        assert list(parse_velocities(text)) == pairs
