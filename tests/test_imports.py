import ast
import sys

import pytest

import trickshot

from support import EXAMPLE_FILE, ROOT, run

SOURCE = ROOT / "src" / "trickshot"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_core_imports_only_itself_and_the_standard_library_without_io():
    names = {name for path in SOURCE.glob("core/*.py") for name in imports(path)}
    outside = {name.split(".")[0] for name in names if not name.startswith("trickshot.core")}
    assert "math" in outside
    assert outside <= sys.stdlib_module_names - {"io", "os", "pathlib", "sys"}


@pytest.mark.parametrize(
    ("package", "allowed"),
    [
        ("core", {"core"}),
        ("views", {"core", "views"}),
        ("debugger", {"core", "views", "debugger"}),
        ("game", {"core", "views", "game"}),
    ],
)
def test_imports_point_down(package, allowed):
    names = {name for path in SOURCE.glob(f"{package}/**/*.py") for name in imports(path)}
    assert {name.split(".")[1] for name in names if name.startswith("trickshot")} == allowed
    assert "click" not in names


@pytest.mark.parametrize(
    ("room", "allowed"), [("causes", {"causes"}), ("output", {"causes", "output"})]
)
def test_imports_point_down_within_the_debugger(room, allowed):
    names = {name for path in SOURCE.glob(f"debugger/{room}/**/*.py") for name in imports(path)}
    assert {name.split(".")[2] for name in names if ".debugger." in name} == allowed


@pytest.mark.parametrize("command", [["part2"], ["shoot", "7,2"], ["play"], ["velocities"]])
def test_heavy_libraries_load_only_when_needed(command):
    loaded = run(*command, EXAMPLE_FILE, PYTHONPROFILEIMPORTTIME="1")[2]
    assert "click" in loaded
    assert "matplotlib" not in loaded
    assert "prompt_toolkit" not in loaded


def test_matplotlibs_provisional_types_are_not_imported():
    names = {name for path in SOURCE.glob("**/*.py") for name in imports(path)}
    assert "matplotlib.axes" in names
    assert "matplotlib.typing" not in names


def test_every_public_name_exists():
    assert [getattr(trickshot, name).__name__ for name in trickshot.__all__] == trickshot.__all__
