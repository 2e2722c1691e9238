"""Where the figure goes, and whether it can be made at all. Both are checked before any work."""

import os
import shlex
import sys
from importlib.util import find_spec

import click

from trickshot.cli.reading import printable
from trickshot.core.model import InputError

FORMATS = "png", "svg", "pdf"


def figure_format(output: str, file: str | None) -> str:
    """The format for an output path that is safe to write."""
    extension = os.path.splitext(output)[1][1:].lower()
    folder = os.path.dirname(output) or "."
    if extension not in FORMATS:
        problem = "the name must end in .png, .svg or .pdf"
    elif not os.path.isdir(folder):
        problem = "its folder does not exist"
    elif not os.path.exists(output) and not os.access(folder, os.W_OK):
        problem = "its folder is not writable"
    elif is_input(output, file):
        problem = "that would overwrite the input"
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


def require_matplotlib() -> None:
    if find_spec("matplotlib") is None:
        # This very interpreter, since pipx and uv keep it off the PATH. uv leaves out pip.
        python = shlex.quote(sys.executable) if os.name == "posix" else f'"{sys.executable}"'
        pip = (
            f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
        )
        raise InputError(f"plot needs matplotlib. Install it with:\n  {pip} matplotlib")
