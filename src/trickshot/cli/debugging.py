"""The work of `check` and `why`."""

import os

import click

from trickshot.cli.reading import TARGET_MIB, blame, printable, quoted, read_target, read_text
from trickshot.cli.writing import say, working
from trickshot.core.formulas import require_bounded
from trickshot.core.hits import Hits
from trickshot.core.parsing import parse
from trickshot.core.shot import shoot
from trickshot.debugger.comparison import compare
from trickshot.debugger.judgement import why
from trickshot.debugger.reading import Reading, parse_velocities
from trickshot.debugger.report import number_report, report

LIST_MIB = 64


def check_output(output: str, file: str | None, text: str | None) -> bool:
    """Report on a program's output, and return whether its velocities are exactly right."""
    if output == "-" and text is None and file in (None, "-"):
        raise click.UsageError("LIST is standard input, so give the target as FILE or --target.")
    if text is None and file is None and is_puzzle_input(output):
        raise click.UsageError(
            f"LIST comes first, and - stands for the pipe: trickshot check - {quoted(output)}"
        )
    target = read_target(file, text)
    require_bounded(target)
    with blame(output), working("Checking the list"):
        hits = Hits(target)
        # One stray byte, such as the micro sign of a Windows timing, must not cost the list.
        reading = Reading(read_text(output, LIST_MIB, errors="replace"), hits)
        comparison = compare(reading.velocities(), hits)
    if note := reading.note():
        click.echo(note, err=True)
    say(report(comparison))
    return comparison.exact


def is_puzzle_input(file: str) -> bool:
    """Whether the file has a target and no hits. A pipe is not read, since that would use it up."""
    if not os.path.isfile(file):
        return False
    try:
        target = parse(text := read_text(file, TARGET_MIB))
        return not any(shoot(pair, target).hit for pair in parse_velocities(text, target))
    except (ValueError, OSError):
        return False


def explain_number(
    part: int, number: int, other: int | None, file: str | None, text: str | None
) -> bool:
    """Report on an answer, and return whether it is right."""
    target = read_target(file, text)
    judgement = why(part, number, target, other)
    source = printable(quoted(file)) if file and file != "-" else f'--target "{target}"'
    say(number_report(judgement, source))
    return judgement.verdict == "right"
