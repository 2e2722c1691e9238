import pytest

from trickshot.core.model import EXAMPLE

from support import EXAMPLE_FILE, run, shell


def test_plot_writes_the_format_of_the_extension(tmp_path):
    assert run("plot", EXAMPLE_FILE, "-o", tmp_path / "shots.PDF")[:2] == (0, "")
    assert (tmp_path / "shots.PDF").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("in.png", "Missing option"),
        ("in.png -o shots.gif", "must end in"),
        ("in.png -o nowhere/shots.png", "folder does not exist"),
        ("in.png -o ./in.png", "overwrite the input"),
        ("in.png -o link.png", "overwrite the input"),
        ("-o in.png < in.png", "overwrite the input"),
    ],
)
def test_plot_refuses_a_bad_output(arguments, message, tmp_path):
    (tmp_path / "in.png").write_text(str(EXAMPLE))
    (tmp_path / "link.png").symlink_to("in.png")
    status, output = shell(f"trickshot plot {arguments}", tmp_path)
    assert (status, message in output) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == [str(EXAMPLE)] * 2


def test_plot_says_how_to_install_matplotlib(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['matplotlib'] = None")
    status, _, err = run("plot", EXAMPLE_FILE, "-o", tmp_path / "a.png", PYTHONPATH=str(tmp_path))
    assert status == 2
    assert "pip install" in err
    assert err.endswith(" matplotlib\n")
    unbounded = "--target", "x=20..30, y=-5..5"
    assert run("plot", *unbounded, "-o", tmp_path / "a.png", PYTHONPATH=str(tmp_path))[0] == 1


def test_a_failed_write_leaves_the_old_figure_and_nothing_else(tmp_path):
    (tmp_path / "shots.png").write_text("old")
    status, output = shell(f'ulimit -f 8; trickshot plot "{EXAMPLE_FILE}" -o shots.png', tmp_path)
    assert status == 2
    assert output.endswith("Error: cannot write shots.png: File too large\n")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"shots.png": "old"}


def test_a_replaced_figure_keeps_its_links_and_its_permissions(tmp_path):
    old, link = tmp_path / "old.png", tmp_path / "link.png"
    old.touch(0o600)
    link.symlink_to(old)
    assert run("plot", EXAMPLE_FILE, "-o", link)[0] == 0
    assert (link.is_symlink(), old.stat().st_mode & 0o777) == (True, 0o600)
    assert old.read_bytes().startswith(b"\x89PNG")


def test_the_figure_does_not_depend_on_the_users_settings(tmp_path):
    assert run("plot", EXAMPLE_FILE, "-o", tmp_path / "plain.png")[0] == 0
    (tmp_path / "matplotlibrc").write_text("text.usetex: True\nfont.size: 30\nsavefig.bbox: tight")
    settings = "MPLBACKEND=module://nowhere.inline MATPLOTLIBRC=$PWD"
    assert shell(f'{settings} trickshot plot "{EXAMPLE_FILE}" -o set.png', tmp_path) == (0, "")
    assert (tmp_path / "set.png").read_bytes() == (tmp_path / "plain.png").read_bytes()


def test_plot_works_from_a_folder_that_is_gone(tmp_path):
    command = (
        f'mkdir gone; cd gone; rmdir ../gone; trickshot plot "{EXAMPLE_FILE}" -o {tmp_path}/a.png'
    )
    assert shell(command, tmp_path) == (0, "")
    assert [path.name for path in tmp_path.iterdir()] == ["a.png"]
