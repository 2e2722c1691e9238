import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trickshot import InputError, parse_velocities
from trickshot.debugger import lists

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


@pytest.mark.parametrize(
    "line",
    [
        "112",
        "8,2,5",
        "8 2 10 0",
        "8,2,10,0",
        "[8, 2, 10, 0]",
        "(1,2,3), (4,5,6)",
        "8.5,2",
        "8,2.5",
        ".5,8,2",
        "1e3,2",
        "8,0x1f",
        "8-2",
        "8,2-",
        "[[8 2]\n ...\n [35 -6]]",
        "8, - 2",
        "45\n112",
        "Part 1: 45",
        "found 9 in 3 ms",
        "1: (8, 2)",
        "8,2 at 34,-6",
        "x=8 y=2 step=9 height=3",
        "{vx: 8, vy: 2, x: 34, y: -6}",
        "x=20..30, y=-10..-5",
        "1,1000000000001",
        "1," + "9" * 5000,
    ],
    ids=lambda line: line[:30],
)
@pytest.mark.parametrize("rest", ["", "\n3,4\n"])
def test_an_unclear_line_is_named(line, rest):
    with pytest.raises(InputError, match=r"^line 3: "):
        list(parse_velocities(f"1,2\n\n{line}{rest}"))


@pytest.mark.parametrize("text", ["", "[]", "set()", "vx,vy\n"])
def test_an_empty_list(text):
    assert list(parse_velocities(text)) == []


def outcome(text):
    try:
        return list(parse_velocities(text))
    except InputError as error:
        return str(error)


PIECES = st.sampled_from(["1", "-23", "456,7\n", "(8, 9)", ",", " ", "\n", "Vec2", "y=", ".", "-"])


@given(st.lists(PIECES | st.characters()).map("".join), st.integers(1, 20))
def test_any_text_reads_the_same_wherever_the_chunks_are_cut(text, chunk):
    text = "10,-20\n" * 4 + text
    whole = outcome(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lists, "CHUNK", chunk)
        assert outcome(text) == whole


@pytest.mark.parametrize("filler", [" ", "a", "a ", "(", "-", "a.", "\n", "a(", ","])
def test_a_long_gap_is_refused_and_does_not_hang(filler):
    with pytest.raises(InputError):
        list(parse_velocities(f"1 {filler * 500_000}! 2"))
