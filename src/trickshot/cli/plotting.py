"""Writing the figure: whether it can be made, and how it replaces an old one safely."""

import os
import shutil
import sys
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from trickshot.cli.reading import printable, quoted
from trickshot.cli.writing import working
from trickshot.core.model import InputError, Target

FORMATS = "png", "svg", "pdf"


def figure_format(output: str, file: str | None) -> str:
    """The format for an output path that is safe to write."""
    extension = os.path.splitext(output)[1][1:].lower()
    folder = os.path.dirname(os.path.realpath(output))
    if extension not in FORMATS:
        problem = "the name must end in .png, .svg or .pdf"
    elif not os.path.isdir(folder):
        problem = "its folder does not exist"
    elif not os.access(folder, os.W_OK):
        problem = "its folder is not writable"
    elif is_input(output, file):
        problem = "that would overwrite the input"
    elif os.path.exists(output) and not os.path.isfile(output):
        problem = "it is not a regular file"
    else:
        return extension
    raise click.BadParameter(f"{printable(output)}: {problem}", param_hint="'-o' / '--output'")


def is_input(output: str, file: str | None) -> bool:
    """Whether the output is the input under any name, or redirected to standard input."""
    try:
        source = os.fstat(0) if file is None or file == "-" else os.stat(file)
        return os.path.samestat(source, os.stat(output))
    except OSError:
        return False


def write_figure(target: Target, output: str, file_format: str) -> None:
    with working("Plotting"):
        require_memory()
        import_matplotlib()
        from trickshot.views.figure import render

        replace_file(output, render(target, file_format))


def require_memory() -> None:
    """Raise MemoryError now, or OpenBLAS, inside NumPy, would exit with status 1 by itself."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each thread would reserve more.
    bytes(256 << 20)  # Only reserved and let go, so it costs nothing.


def import_matplotlib() -> None:
    """Import matplotlib without the user's settings, some of which would crash it."""
    if find_spec("matplotlib") is None:
        # This very interpreter, since pipx and uv keep it off the PATH. uv leaves out pip.
        python = quoted(sys.executable)
        pip = (
            f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
        )
        raise InputError(f"plot needs matplotlib. Install it with:\n  {pip} matplotlib")
    os.environ.pop("MPLBACKEND", None)
    # It reads only the first matplotlibrc that it finds, and looks in the working folder first.
    with TemporaryDirectory() as folder, chdir(folder):
        Path("matplotlibrc").touch()
        import matplotlib  # noqa: F401


def replace_file(name: str, data: bytes) -> None:
    """Write a draft beside the file and then swap it in, so that a failure changes nothing."""
    path = Path(name).resolve()
    try:
        with TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, name) from None
