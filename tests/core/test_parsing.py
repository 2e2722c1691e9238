import pytest
from hypothesis import given
from hypothesis import strategies as st

from trickshot import InputError, Target, parse
from trickshot.core.model import EXAMPLE
from trickshot.core.parsing import parse_velocity

from support import targets

LINE = "x=20..30, y=-10..-5"


@pytest.mark.parametrize(
    "text",
    [
        "x=+20..+30, y=-10..-5",
        "x=20..30y=-10..-5",
        "x=20..30\ry=-10..-5\r",
        "x=20..30,\xa0y=\u201310..\u20145",
        "x=020..30 | y=- 10..- 5",
        "x=2\u200b0..30, y=-10..-5",
        "x: 20..30, y: -10..-5",
        f"\ufeff\u201c{LINE}\u201d",
        f"{LINE}.",
        f"{LINE}\t45\t112",
        f"{LINE}\n{LINE}",
        f"{LINE}\ny=-5..-10 x=30..20",
        f"{LINE} # not x=1..2",
        f"// x=1..2, y=3..4\n{LINE}",
        f"{LINE}\nPart 1: max y = 45\nvx=6..30",
        f"{LINE} (45, 112)",
        f"Day 17, part a: {LINE}",
        f'"{LINE}","45"',
    ],
)
def test_what_has_one_meaning_is_accepted(text):
    assert parse(text) == EXAMPLE


@pytest.mark.parametrize(
    "tail",
    [
        ".5",
        ",000",
        " 000",
        "\u202f000",
        "'000",
        "_000",
        "e3",
        "k",
        "^2",
        "**2",
        "..7",
        "...",
        "\xb2",
        "-7",
        "\xad0",
    ],
)
def test_a_number_is_never_cut_short(tail):
    for place in range(4):
        numbers = ["20", "30", "-10", "-5"]
        numbers[place] += tail
        with pytest.raises(InputError, match="integer"):
            parse("x={}..{}, y={}..{}".format(*numbers))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x=20..30, y=-10..\n45", "y range is cut off"),
        ("x=20..30, y=--10..-5", "y range is cut off"),
        ("x=20...30, y=-10..-5", "x range is cut off"),
        (f"{LINE}\ntarget area: x=15", "x range is cut off"),
        (f"{LINE}\nx=1..2", "no y range"),
        ("y=1..2", "no x range"),
        (f"{LINE}\nw=1..2", "third axis, w"),
        (f"# {LINE}", "outside a comment"),
        (" \n", "empty"),
        (LINE.encode("utf-16-le").decode(), "UTF-16"),
        (f"x=1..{'9' * 5000}, y=1..2", "past the limit"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


@given(targets(10**12))
def test_a_target_reads_back(target):
    assert parse(f"target area: {target}") == target


PIECES = st.sampled_from(
    ["x=", "y=", "..", "-", "1", "20", " ", ",", "\n", "#", "x=1..2", "y=3..4", "\x1b"]
)


@given(st.text() | st.lists(PIECES | st.characters()).map("".join))
def test_any_text_gives_a_target_or_a_short_safe_refusal(text):
    message = ""
    try:
        assert isinstance(parse(text), Target)
    except InputError as error:
        message = str(error)
    assert message.isascii()
    assert message.isprintable()
    assert len(message) < 600


@pytest.mark.parametrize("filler", [" ", "1", "x=", "x=1", ".", "-", "x=-  ", "x "])
def test_a_full_size_input_is_refused_and_does_not_hang(filler):
    with pytest.raises(InputError):
        parse("x=1..2" + filler * (2**20 // len(filler)))


@pytest.mark.parametrize("text", ["7,-2", " 7 -2\r\n", "(7, -2)", "+7,\u22122"])
def test_velocities_as_typed(text):
    assert parse_velocity(text) == (7, -2)


@pytest.mark.parametrize("text", ["", "7", "7,", "7,2,1", "7.5,2", "7-2", "1,1000000000001"])
def test_other_text_is_not_a_velocity(text):
    with pytest.raises(InputError):
        parse_velocity(text)


@pytest.mark.parametrize("space", ["", " ", "\t", "  "])
@pytest.mark.parametrize(
    "tail",
    ["** 6", "^ 6", "* 1000", "+ 1", "- 1", "/ 2", "<< 3", "* ( 2 )", "* - 1", "* n", "\xd7 2"],
)
def test_arithmetic_is_refused_however_it_is_spaced(tail, space):
    tail = f" {tail}".replace(" ", space)
    for text in f"x=20..10{tail}, y=-10..-5", f"x=20..30, y=-10..-5{tail}":
        with pytest.raises(InputError, match="arithmetic"):
            parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "20 30 -10 -5",
        "20,30,-10,-5\r\n",
        "20\n30\n-10\n-5\n",
        "[[20, 30], [-10, -5]]",
        "20..30; \u221210..\u22125",
        "# day 17\n20\t30  # x\n-10\t-5",
        "x=20..=30, y=-10..=-5",
        f"**{LINE}**",
        "x=20..30 / y=-10..-5",
        f"{LINE} - the example",
        f"{LINE} -> 45",
        f"<b>{LINE}</b>",
    ],
)
def test_other_layouts_of_the_example(text):
    assert parse(text) == EXAMPLE


@pytest.mark.parametrize(
    ("text", "target"),
    [("25 25 -10 -5", Target(25, 25, -10, -5)), ("20 30 -7 -7", Target(20, 30, -7, -7))],
    ids=["one column", "one row"],
)
def test_four_numbers_may_be_a_thin_target(text, target):
    assert parse(text) == target


@pytest.mark.parametrize(
    "text",
    [
        "30 20 -10 -5",
        "20 30 -5 -10",
        "-10 -5 20 30",
        "20 30 5 10",
        "34 35 -8 0",
        "20 30 -10",
        "20 30 -10 -5 45",
        "20.30 -10 -5",
        "2*30 -10 -5",
        "Day 17\n30 -10 -5",
        "y 20 30 x -10 -5",
        "x=20-30, y=-10--5",
        "x from 20 to 30, y from -10 to -5",
    ],
)
def test_an_unclear_attempt_is_refused_and_no_download_is_blamed(text):
    with pytest.raises(InputError) as refusal:
        parse(text)
    assert "download" not in str(refusal.value)


@pytest.mark.parametrize(
    "text", ["500 Internal Server Error", "Please log in.", '<html><a x=1 style="top: -1px">']
)
def test_an_error_page_is_taken_for_a_failed_download(text):
    with pytest.raises(InputError, match="failed download"):
        parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "x=20..3\n0, y=-10..-5",
        "x=20..3\r\n0,\r\ny=-10..-5",
        "y=-10..-1\n5\n\nx=20..30",
        "x=20..30; 7; y=-10..-5",
    ],
)
def test_a_number_between_the_ranges_is_refused(text):
    with pytest.raises(InputError, match="stray number between"):
        parse(text)


def test_a_line_end_or_a_comment_between_the_ranges_is_harmless():
    assert parse(f"Day 17\nx=20..30, # 11 wide\ny=-10..-5\n45\n{LINE}") == EXAMPLE
