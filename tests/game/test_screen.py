"""What the game shows, key by key."""

import re
from itertools import pairwise
from operator import le, lt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trickshot import Target, shoot
from trickshot.core.model import EXAMPLE
from trickshot.game.camera import Camera, sky_cuts
from trickshot.game.controls import Controls, first_aim
from trickshot.game.screen import Screen
from trickshot.game.state import Game
from trickshot.game.velocity_map import follow
from trickshot.views.grid import EMPTY, FAR, TARGET

from playing import DOWN, LEFT, RIGHT, UP, after, frames, screens, session
from support import CASES, HUGE, flight, speeds, targets

PUZZLE = Target(150, 190, -130, -80)
TARGETS = [
    EXAMPLE,
    PUZZLE,
    Target(-190, -150, -130, -80),
    Target(10, 90, 8, 20),
    Target(20, 30, -5, 5),
    HUGE,
]


def marks(rows, wanted):
    """{(column, row): character} of those marks in the rows that are not words."""
    return {
        (x, y): mark
        for y, row in enumerate(rows)
        if not re.search("[a-z]{2}", row)
        for x, mark in enumerate(row)
        if mark in wanted
    }


def on_the_map(screen):
    """{(vx, vy): mark} of all that is not untried, going by the map's own labels."""
    label = re.search(r"-?\d+", screen.map[-1])
    column = label.start() + len(label[0]) // 2
    row, vy = next(
        (y, int(m[1])) for y, r in enumerate(screen.map) if (m := re.match(r" *(-?\d+) ", r))
    )
    found = marks(screen.map, "@#+x")
    return {
        (int(label[0]) + x - column, vy + row - y): mark
        for (x, y), mark in found.items()
        if y < len(screen.map) - 1
    }


@pytest.mark.parametrize(
    ("keys", "aim", "score"),
    [
        ("", "5,2", "0 of 112 hits in 0 shots"),
        ("7,2\r", "7,2", "1 of 112 hits in 1 shot;"),
        ("7 2\r\r", "7,2", "1 of 112 hits in 2 shots"),
        (f"7,2{UP}{LEFT}\r{DOWN}{RIGHT}\r", "7,2", "2 of 112 hits in 2 shots"),
        (UP * 300, "5,302", "in 0 shots"),
        (f"]]{RIGHT}[{DOWN}[[{UP}", "105,-7", "in 0 shots"),
        ("]" * 20 + LEFT * 3, "-1000000000000,2", "in 0 shots"),
        ("-5,39\x7f\r", "-5,3", "0 of 112 hits in 1 shot"),
        ("7,\u22121\r", "7,-1", "1 of 112 hits in 1 shot"),
        ("\x1b[200~6, 9\n\x1b[201~\r", "6,9", "1 of 112 hits in 1 shot"),
        ("h\r", "6,2", "0 of 112 hits (+1 helped) in 1 shot"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_keys(keys, aim, score):
    screen = after(keys)
    assert screen.left[-1].strip() == f"Aim: {aim}"
    assert score in screen.rows[0]


@pytest.mark.parametrize(
    "typed", ["7.5,2", "7e1,2", "7", "7,2,1", "7\u00b2,2", "7," + "0" * 50 + "2"]
)
def test_what_is_no_velocity_is_shown_and_not_fired(typed):
    _, typing, entered = screens(typed, "\r")
    assert f"Aim: {ascii(typed)[1:9].rstrip(chr(39))}" in typing.left[-1]
    assert "is not a velocity" in entered.words
    assert "in 0 shots" in entered.rows[0]


def test_aiming_shows_three_steps_and_no_outcome():
    screen = after("10,-1")
    [launcher] = marks(screen.left, "S")
    seen = {(x - launcher[0], launcher[1] - y) for x, y in marks(screen.left, "*#")}
    assert seen == {(10, -1), (19, -3), (27, -6)}
    assert not re.search("Hit|Miss", screen)


def test_the_probe_flies_before_the_verdict_and_the_score():
    *flying, landed = frames("6,0\r", until="Hit")
    steps = [len(marks(frame.left, "#")) for frame in (*flying, landed)]
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == (0, len(flight((6, 0), EXAMPLE)))
    assert all("in 0 shots" in frame.rows[0] for frame in flying)
    assert "1 of 112 hits in 1 shot" in landed.rows[0]


def test_half_way_through_a_flight_half_its_steps_are_drawn():
    controls = Controls(Game(EXAMPLE))
    controls.type("9,0")
    controls.fire()
    controls.fly(0.5)
    rows = Screen(controls).flight_column(43, 22)
    assert ("".join(text for row in rows for _, text in row).count("#"), controls.news) == (2, "")


@pytest.mark.parametrize(("share", "peak"), [(0.1, 17), (0.25, 35), (0.5, 45), (1, 45)])
def test_a_flight_is_labelled_with_its_peak_so_far(share, peak):
    lines = Camera(EXAMPLE, 43, 18).flight(shoot((6, 9), EXAMPLE), share)  # It takes 20 steps.
    *rows, _ = ["".join(text for _, text in line) for line in lines]
    labelled = [row for row in rows if re.search(r"\d", row)]
    assert [int(row.split()[0]) for row in labelled] == [peak, 0, -5, -10]
    assert labelled[0] == next(row for row in rows if "#" in row)


def test_the_longest_flight_takes_a_bounded_number_of_frames():
    assert len(frames("6,999999999999\r", until="Miss")) <= 25


def test_a_key_during_a_flight_lands_it_and_takes_effect():
    async def script(player, _):
        await player.press("6,9\r")
        return await player.press(RIGHT)

    screen = session(script)
    assert "1 of 112 hits in 1 shot" in screen.rows[0]
    assert on_the_map(screen) == {(6, 9): "#", (7, 9): "@"}


def test_the_verdict_and_the_news():
    _, hit, miss, repeat, highest, block = screens("7,2\r", "17,-4\r", "7,2\r", "6,9\r", "7,9\r")
    assert (
        "Hit on step 7 at 28,-7, with height 3. A new hit! 1 more shot hits on step 7." in hit.words
    )
    assert "Miss: it jumped from x=17 to x=33" in miss.words
    assert "new hit" not in miss.words + repeat.words
    assert "You already fired 7,2" in repeat.words
    assert "That is the highest shot possible!" in highest.words
    assert "highest" not in hit.words
    assert "No more shots hit on step 20." in block.words
    assert (hit.colour_of("Hit on"), miss.colour_of("Miss:")) == ("ansigreen", "ansired")
    assert (hit.colour_of("TT"), miss.colour_of("S..")) == ("ansicyan", "ansimagenta")


@pytest.mark.parametrize(
    ("keys", "news"),
    [
        ("29,-5\r15,-2\r", "It was the last: you found them all!"),
        ("29,-5\rh\r", "It was the last: 1 by you, 1 with help."),
        ("h\rh\rh", "No hit is left to find."),
    ],
)
def test_the_last_hit_is_announced_and_only_an_unaided_hunt_is_praised(keys, news):
    screen = after(keys, target=Target(29, 29, -5, -5), size=(100, 24))
    assert news in screen.words
    assert ("You found them all!" in screen.rows[0]) == ("h" not in keys)


def test_a_hit_after_a_hint_is_not_called_the_last():
    screen = after("h\r6,9\r", size=(100, 24))
    assert "1 more shot hits on step 20." in screen.words
    assert "the last" not in screen.words


def test_the_preview_shows_the_outcome_and_what_it_has_shown_counts_as_helped():
    _, on, moved, off, fired, own = screens("p", RIGHT, "p", "\r", f"{RIGHT}\r")
    assert "Miss: it came to rest short" in on.words
    assert "(preview on)" in on.words
    assert "Hit on step 7 at 21,-7" in moved.words
    assert "in 0 shots" in moved.rows[0]
    assert not re.search("Hit on|preview on", off.words)
    assert "A new hit, with help." in fired.words
    assert "1 of 112 hits (+1 helped) in 2 shots" in own.rows[0]


def test_a_hinted_hit_sets_the_best_height():
    screen = after("7,2\r6,10h\r")
    assert screen.left[-1].strip() == "Aim: 6,9"
    assert "1 of 112 hits (+1 helped) in 2 shots; best height 45" in screen.rows[0]


def test_help_says_what_it_costs():
    _, hinted, on, off, fired = screens("h", "7,2p", "p", "\r")
    assert "This one hits. Press Enter" in hinted.words
    assert "Hits that the preview shows count as helped." in on.words
    assert "count as helped" not in off.words
    assert "0 of 112 hits (+1 helped)" in fired.rows[0]


def test_a_probe_flies_with_the_preview_on():
    *flying, landed = frames("p18,130\r", until="in 1 shot", target=PUZZLE)
    assert not marks(flying[0].left, "#")
    assert marks(landed.left, "#")


def test_control_keys_type_nothing():
    assert after("7\x01\x02,2").left[-1].strip() == "Aim: 7,2_"


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_the_map_remembers_every_shot(size):
    screen = after("6,9\r30,-10\r17,-4\r12,0h\r7,2", size=size)
    hinted = {pair: mark for pair, mark in on_the_map(screen).items() if mark == "+"}
    assert on_the_map(screen) == {(6, 9): "#", (30, -10): "#", (17, -4): "x", (7, 2): "@"} | hinted
    assert [shoot(pair, EXAMPLE).hit for pair in hinted] == [True]
    assert (screen.map[0].split()[0], screen.map[-1].split()[0]) == ("vy", "vx")


def test_hits_are_coloured_by_step_and_misses_red():
    screen = after("20,-5\r15,-4\r16,-3\r0,0")
    colours = [screen.cells[y + 1][x + 45].style.split()[-1] for x, y in marks(screen.map, "#x")]
    assert colours == ["ansired", "ansicyan", "ansigreen"]


def test_the_aim_stands_out_from_the_untried():
    screen = after("")
    [(x, y)] = marks(screen.map, "@")
    aim, untried = (screen.cells[y + 1][x + 45 + beside].style for beside in (0, 1))
    assert ("brightblack" in aim, "brightblack" in untried) == (False, True)


def test_a_peak_does_not_take_the_label_of_an_edge():
    screen = after("10,9\r", target=Target(10, 90, 8, 20), size=(80, 14))
    assert [row.split()[0] for row in screen.left if "#" in row] == ["8"]


def test_the_map_scrolls_only_when_the_aim_leaves_it():
    first, inside, *_, edge, far = screens(*[UP] * 14, "170,-100\r" + RIGHT, target=PUZZLE)
    assert first.map[-1] == inside.map[-1] == edge.map[-1] != far.map[-1]
    assert marks(inside.map, "@") == {(x, y - 1): "@" for x, y in marks(first.map, "@")}
    assert (on_the_map(edge), "@" in edge.map[1]) == ({(16, 16): "@"}, True)
    assert on_the_map(far) == {(170, -100): "#", (171, -100): "@"}


@pytest.mark.parametrize(
    ("aim", "useful", "window"),
    [
        (50, range(100), range(45, 55)),
        (1, range(100), range(10)),
        (98, range(100), range(90, 100)),
        (3, range(4), range(-3, 7)),
        (500, range(100), range(495, 505)),
    ],
)
def test_a_new_window_is_centred_but_spends_its_room_on_useful_speeds(aim, useful, window):
    assert follow(range(0), aim, 10, useful) == window
    assert follow(range(aim, aim + 30), aim, 10, useful) == window  # The terminal has shrunk.


@pytest.mark.parametrize(
    ("name", "keys", "target", "size"),
    [
        ("play-near-miss", "18,129\r18,130\r", PUZZLE, (80, 24)),
        ("play-leftward", "-6,3\r-7,3\r", Target(-30, -20, -10, -5), (120, 30)),
        ("play-overhead", "9,7\r", Target(10, 90, 8, 20), (80, 14)),
        ("play-huge", "40000,999999999\r", HUGE, (80, 24)),
        ("play-narrow", "17,-4\r17,-4\r", EXAMPLE, (30, 16)),
    ],
)
def test_a_screen_is_as_captured(name, keys, target, size):
    captured = (CASES / "screens" / f"{name}.txt").read_text()
    assert after(keys, target=target, size=size).splitlines() == captured.splitlines()


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_the_camera_is_steady_and_uses_the_whole_terminal(target, size):
    shown = screens(UP, "0,-900\r", "0,90000\r", "p-7,40", "900,900", target=target, size=size)
    first = marks(shown[0].left, "ST")
    assert list(first.values()).count("S") == 1
    for screen in shown:
        # A probe may cover the target, but nothing moves.
        assert first.keys() <= marks(screen.left, "ST#*").keys()
        assert marks(screen.left, "S") == marks(shown[0].left, "S")
    ground = marks(shown[0].left, ".")
    assert max(x for x, _ in ground) > 0.5 * size[0]
    assert len({y for _, y in ground}) > 0.35 * size[1]


def test_a_scaled_flight_has_labels():
    screen = after("18,130\r", target=PUZZLE)
    assert [row.split()[0] for row in screen.left[1:15] if row[:4].strip()] == [
        "8515",
        "0",
        "-80",
        "-130",
    ]
    assert screen.left[16].split() == ["0", "150", "190"]


@pytest.mark.parametrize("target", TARGETS[:3], ids=str)
def test_a_larger_terminal_never_shows_less(target):
    def shown(width, height):
        screen = Screen(Controls(Game(target)))
        rows = screen.render(width, height)
        cells = sum(cell in (EMPTY, TARGET) for row in rows for cell in row)
        return len(screen.map.vxs), len(screen.map.vys), cells

    for sizes in [(width, 24) for width in range(56, 200)], [(80, rows) for rows in range(8, 70)]:
        for less, more in pairwise(shown(*size) for size in sizes):
            assert all(map(le, less[:2], more[:2]))
    assert all(map(lt, shown(80, 24), shown(120, 40)))


def test_the_worked_case_of_the_sky():
    assert sky_cuts([-2, -1, 0], 3, 64) == [4, 16, FAR]


@pytest.mark.parametrize("target", TARGETS[:4], ids=str)
def test_the_first_aim_just_misses_on_the_targets_side(target):
    vx, vy = first_aim(target)
    toward = 1 if target.left > 0 else -1
    assert (shoot((vx, vy), target).hit, shoot((vx + toward, vy), target).hit) == (False, True)


@settings(max_examples=400)
@given(
    targets(30) | targets(10**6),
    speeds() | speeds(10**12),
    st.integers(1, 200),
    st.integers(1, 60),
    st.booleans(),
)
def test_any_screen_is_filled_exactly(target, aim, width, height, fired):
    controls = Controls(Game(target))
    controls.aim_at(aim)
    if fired:
        controls.fire()
        controls.fly(1)
    rows = Screen(controls).render(width, height)
    assert [sum(len(text) for _, text in row) for row in rows] == [width] * height
    if width >= 80 and height >= 24:
        assert "".join(text for _, text in rows[-2]).startswith(f"Aim: {aim}"[:30])
