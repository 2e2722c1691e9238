"""A pipe's own target is the one that is played, or else the game says why not."""

import subprocess

import pytest

from support import ENV, EXAMPLE_FILE, cases, run


@pytest.mark.parametrize("path", cases("accepted/*"), ids=lambda path: path.stem)
def test_a_target_in_any_form_is_played(path):
    text = path.read_bytes().replace(b"30", b"32") + b"\n32,-10\n"
    status, out, _ = run("play", stdin=text)
    assert status == 0
    assert out.startswith("Target x=20..32, y=-10..-5\nHit on step 1 at 32,-10")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("150 -130 190 -80\n7,2", "unclear order"),
        ("Day 17\n150 190 -130 -80\n7,2", "no x range"),
        ("Day 17\nx=150..190\n7,2", "no y range"),
        ("x=150-190, y=80-130\n7,2", "no x range"),
        ("Please log in", "failed download"),
    ],
)
def test_a_faulty_target_is_refused(text, cause):
    status, out, err = run("play", stdin=text.encode())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("opening", ["", "vx,vy\n", "7.5,2.5\n", "6 20\n", "6,20\n-7,-1\n"])
def test_shots_with_no_target_play_the_example(opening):
    status, out, _ = run("play", stdin=f"{opening}7 2".encode())
    assert (status, out.splitlines()[-2]) == (0, "Hit on step 7 at 28,-7, with height 3.")


@pytest.mark.parametrize(("text", "shots"), [(b"", "0 shots"), (b"6 20", "1 shot")])
def test_a_pipe_may_end_before_its_target_is_clear(text, shots):
    status, out, err = run("play", stdin=text)
    assert (status, out.splitlines()[-1], err) == (0, f"Score: 0 of 112 hits in {shots}.", "")


def test_a_dash_needs_a_target():
    assert run("play", "-", stdin=b"7,2")[:2] == (2, "")


@pytest.mark.parametrize("given", [[], [EXAMPLE_FILE]])
def test_another_target_after_the_start_ends_the_game(given):
    status, _, err = run("play", *given, stdin=b"7,2\n150 190 -130 -80\n150,-130")
    assert (status, "line 2 has the target x=150..190" in err) == (2, True)
    assert run("play", *given, stdin=b"7,2\n20 30 -10 -5\n6,9")[0] == 0


@pytest.mark.parametrize("shot", ["6,9", "7 2"])
def test_a_first_shot_is_answered_before_the_next_is_sent(shot):
    pipe = subprocess.PIPE
    command = ["timeout", "30", "trickshot", "play"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=ENV, text=True) as game:
        print(shot, file=game.stdin, flush=True)
        assert game.stdout.readline().startswith("Target")
        assert game.stdout.readline().startswith("Hit")
