"""The work of `check` and `why`."""

import os

import click

from trickshot.cli.reading import blame, read_target, read_text
from trickshot.cli.terminal import quoted
from trickshot.cli.writing import say, working
from trickshot.core.hits import Hits
from trickshot.core.model import InputError, Target
from trickshot.debugger.comparison import compare
from trickshot.debugger.judgement import why
from trickshot.debugger.output import read_output
from trickshot.debugger.reports.list_report import report
from trickshot.debugger.reports.number_report import CHECK_A_PIPE, number_report

LIST_MIB = 64


def check_output(output: str, file: str | None, text: str | None) -> bool:
    """Report on a program's output, and return whether its list and any part 2 are right."""
    target = target_beside(output, file, text)
    command = f"trickshot check {quoted(output)}" if can_be_named_again(output) else CHECK_A_PIPE
    hits = Hits(target)
    with blame(output):
        # One stray byte, such as the micro sign of a Windows timing, must not cost the list.
        printed = read_text(output, LIST_MIB, errors="replace")
    # The progress starts only now, since it would be drawn over a list that is being typed.
    with blame(output), working("Checking the list"):
        found = read_output(printed, hits)
        checked = compare(found.pairs, hits)
        lines = list(report(checked, found, command))  # Its clues can take seconds too.
    for note in found.notes:
        click.echo(note, err=True)
    say(lines)
    return checked.comparison.exact and (found.part2 is None or found.part2.number == hits.size)


def target_beside(output: str, file: str | None, text: str | None) -> Target:
    """The target for `check`. If there is none, say how the arguments were probably meant."""
    if output == "-" and text is None and file in (None, "-"):
        raise click.UsageError("LIST is standard input, so give the target as FILE or --target.")
    try:
        return read_target(file, text)
    except InputError as error:
        if text is not None:
            raise
        if file is None:
            hint = f"If the pipe is your list, write - for it: trickshot check - {quoted(output)}"
        elif (file == "-" or os.path.exists(file)) and has_target(output):
            hint = f"The list comes first: trickshot check {quoted(file)} {quoted(output)}"
        else:
            raise
        raise InputError(f"{error}\n{hint}") from None


def has_target(file: str) -> bool:
    if file == "-" or not os.path.isfile(file):  # A pipe could keep us waiting.
        return False
    try:
        read_target(file, None)
    except InputError:
        return False
    return True


def explain(part: int, number: int, other: int | None, file: str | None, text: str | None) -> bool:
    """Report on an answer, and return whether it is right."""
    target = read_target(file, text)
    judgement = why(part, number, target, other)
    source = f'--target "{target}"'  # This can be printed and pasted anywhere; not every name can.
    if file and can_be_named_again(file):
        source = quoted(file)
    say(number_report(judgement, target, source))
    return judgement.verdict == "right"


def can_be_named_again(file: str) -> bool:
    """Whether a suggested command can name it. A pipe is gone, and some names do not print."""
    return file != "-" and file.isascii() and file.isprintable() and os.path.isfile(file)
