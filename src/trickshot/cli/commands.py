"""The commands. Each imports what it alone needs, so that the others start quickly."""

import click

import trickshot
from trickshot.cli.arguments import AimedCommand, Commands
from trickshot.cli.failures import WRONG
from trickshot.cli.reading import (
    LIST_FORM,
    LIST_MIB,
    blame,
    holds_only_a_target,
    quoted,
    read_target,
    read_text,
    takes_target,
)
from trickshot.core.formulas import require_bounded
from trickshot.core.parsing import parse_velocity


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(trickshot.__version__, prog_name="trickshot")
def main() -> None:
    """Solve, watch, play and debug Advent of Code 2021, day 17: Trick Shot.

    Every command takes its target from FILE, from a pipe or from --target.

    \b
    Examples:
      trickshot solve input.txt
      cat input.txt | trickshot part2
      trickshot shoot 7,2 --target "x=20..30, y=-10..-5"
      python mine.py | trickshot check - input.txt
    """


@main.command()
@takes_target
def solve(file: str | None, text: str | None) -> None:
    """Print both answers.

    \b
    Example:
      trickshot solve input.txt
    """
    target = read_target(file, text)
    click.echo(f"Part 1: {trickshot.part1(target)}\nPart 2: {trickshot.part2(target)}")


@main.command()
@takes_target
def part1(file: str | None, text: str | None) -> None:
    """Print the greatest height of any hit.

    \b
    Example:
      trickshot part1 input.txt
    """
    click.echo(trickshot.part1(read_target(file, text)))


@main.command()
@takes_target
def part2(file: str | None, text: str | None) -> None:
    """Print the number of velocities that hit.

    \b
    Example:
      trickshot part2 input.txt
    """
    click.echo(trickshot.part2(read_target(file, text)))


@main.command(cls=AimedCommand)
@click.argument("velocity", metavar="VX,VY")
@takes_target
@click.option("--steps", is_flag=True, help="Add a table of step, position and velocity.")
def shoot(velocity: str, file: str | None, text: str | None, steps: bool) -> None:
    """Draw one shot, and say why it hits or misses.

    S is the launcher, T the target, and # the probe after each step.

    \b
    Examples:
      trickshot shoot 7,2 input.txt
      trickshot shoot -5,3 input.txt --steps
    """
    from trickshot.cli.writing import show, stream, terminal_size
    from trickshot.core import shot
    from trickshot.views.picture import shot_lines
    from trickshot.views.verdict import step_table

    flight = shot.shoot(parse_velocity(velocity), read_target(file, text))
    width, height = terminal_size()
    show(shot_lines(flight, width, height - 1))  # The prompt takes the last row.
    if steps:
        stream(step_table(flight))


@main.command()
@takes_target
def play(file: str | None, text: str | None) -> None:
    """Hunt for the hits, and for the highest.

    In a terminal the game is full-screen. From a pipe it reads one velocity a line. With no
    target, it plays the puzzle's example.

    \b
    Examples:
      trickshot play
      trickshot play input.txt
      echo 7,2 | trickshot play input.txt
    """
    from trickshot.cli import playing

    playing.play(file, text)


@main.command()
@takes_target
def velocities(file: str | None, text: str | None) -> None:
    """List every velocity that hits, as sorted vx,vy lines.

    \b
    Example:
      trickshot velocities input.txt | head
    """
    from trickshot.cli.writing import stream
    from trickshot.core.hits import Hits
    from trickshot.views.listing import listing

    stream(listing(Hits(read_target(file, text))))


@main.command()
@click.argument("pairs", metavar="LIST", type=click.Path(allow_dash=True, readable=False))
@takes_target
def check(pairs: str, file: str | None, text: str | None) -> None:
    """Compare your own list of velocities with the right one.

    LIST is a file of vx,vy pairs as your program prints them, or - for standard input. The exit
    status is 0 if it is exactly right, and 1 if not.

    \b
    Example:
      python mine.py | trickshot check - input.txt
    """
    from trickshot.cli.writing import working
    from trickshot.debugger.report import report

    if pairs == "-" and text is None and file in (None, "-"):
        raise click.UsageError("LIST is standard input, so give the target as FILE or --target.")
    if text is None and file is None and holds_only_a_target(pairs):
        raise click.UsageError(
            f"LIST comes first, and - stands for the pipe: trickshot check - {quoted(pairs)}"
        )
    target = read_target(file, text)
    require_bounded(target)
    with blame(pairs, LIST_FORM):
        listed = read_text(pairs, LIST_MIB)
        with working("Checking the list"):
            comparison = trickshot.check(trickshot.parse_velocities(listed), target)
    click.echo("\n".join(report(comparison)))
    click.get_current_context().exit(0 if comparison.exact else WRONG)


@main.command()
@takes_target
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, writable=True, readable=False),
    help="The .png, .svg or .pdf file to write.",
)
def plot(file: str | None, text: str | None, output: str) -> None:
    """Plot hitting arcs, and a map of all hitting velocities.

    \b
    Example:
      trickshot plot input.txt -o shots.png
    """
    from trickshot.cli.plotting import figure_format, write_figure

    file_format = figure_format(output, file)
    target = read_target(file, text)
    require_bounded(target)
    write_figure(target, output, file_format)
