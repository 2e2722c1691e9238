"""The commands. Each imports what it alone needs, so that the others start quickly."""

import click

import trickshot
from trickshot.cli.group import AimedCommand, Group
from trickshot.cli.reading import LIST_FORM, LIST_MIB, blame, read_target, read_text, takes_target
from trickshot.core.formulas import require_bounded
from trickshot.core.parsing import parse_velocity


@click.group(cls=Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(trickshot.__version__, prog_name="trickshot")
def main() -> None:
    """Solve, watch, play and debug Advent of Code 2021, day 17: Trick Shot.

    Every command takes its target from FILE, from a pipe or from --target.

    \b
    Examples:
      trickshot part1 input.txt
      cat input.txt | trickshot part2
      trickshot shoot 7,2 --target 'x=20..30, y=-10..-5'
      python mine.py | trickshot check - input.txt
    """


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
    from shutil import get_terminal_size

    from trickshot.cli.writing import show, stream
    from trickshot.core import shot
    from trickshot.views.picture import shot_lines
    from trickshot.views.verdict import step_table

    flight = shot.shoot(parse_velocity(velocity), read_target(file, text))
    width, height = get_terminal_size()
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
      printf '7,2\\n6,9\\n' | trickshot play input.txt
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
    from trickshot.views.report import report

    if pairs == "-" and text is None and file in (None, "-"):
        raise click.UsageError("LIST is standard input, so give the target as FILE or --target.")
    target = read_target(file, text)
    require_bounded(target)
    with blame(pairs, LIST_FORM):
        listed = read_text(pairs, LIST_MIB)
        with working("Checking the list"):
            comparison = trickshot.check(trickshot.parse_velocities(listed), target)
    click.echo("\n".join(report(comparison)))
    click.get_current_context().exit(0 if comparison.exact else 1)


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
    from pathlib import Path

    from trickshot.cli.plotting import figure_format, require_matplotlib
    from trickshot.cli.writing import working

    file_format = figure_format(output, file)
    target = read_target(file, text)
    require_bounded(target)
    require_matplotlib()
    with working("Plotting"):
        from trickshot.views.figure import render

        Path(output).write_bytes(render(target, file_format))
