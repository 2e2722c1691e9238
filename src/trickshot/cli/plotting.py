"""Writing the figure: whether it can be made, and how it replaces an old one safely."""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from trickshot.cli.terminal import printable, quoted
from trickshot.core.formulas import require_bounded
from trickshot.core.model import InputError, Target


def write_figure(target: Target, output: str, file: str | None) -> None:
    path = Path(os.path.realpath(output))
    file_format = Path(output).suffix[1:].lower()
    if problem := why_not(path, file_format, file):
        raise InputError(f"{printable(output)}: {problem}")
    require_bounded(target)  # Before the slow import.
    if find_spec("matplotlib") is None:
        # This very interpreter, since pipx and uv keep it off the PATH. uv leaves out pip.
        pip = "{} -m pip install" if find_spec("pip") else "uv pip install --python {}"
        command = f"{pip.format(quoted(sys.executable))} matplotlib"
        raise InputError(f"plot needs matplotlib. Install it with:\n  {command}")
    os.environ.pop("MPLBACKEND", None)  # Jupyter names one that may not be installed here.
    from trickshot.views.figure import render

    data = render(target, file_format)
    try:
        replace_file(path, data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, output) from None


def why_not(path: Path, file_format: str, file: str | None) -> str | None:
    """What is wrong with writing the figure there, if anything."""
    if file_format not in ("png", "svg", "pdf"):
        return "the name must end in .png, .svg or .pdf"
    if not path.parent.is_dir():
        return "its folder does not exist"
    if path.exists() and not path.is_file():
        return "it is not a regular file"
    source = 0 if file is None or file == "-" else file  # Descriptor 0 is standard input.
    if path.exists() and os.path.exists(source) and os.path.samefile(source, path):
        return "that would overwrite the input"
    return None


def replace_file(path: Path, data: bytes) -> None:
    """Write a draft beside the file and then swap it in, so that a failure changes nothing."""
    draft = path.with_name(f".trickshot-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # Or a crash could leave neither figure.
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
