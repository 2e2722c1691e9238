"""The commands, in the order of `--help`. Each imports what it alone needs, to start quickly."""

import sys

import click

import trickshot
from trickshot.cli.arguments import AimedCommand, Commands
from trickshot.cli.failures import WRONG
from trickshot.cli.reading import read_target, takes_target
from trickshot.core.hits import Hits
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
      trickshot why part2 2309 --part1 8385 input.txt
      python mine.py | trickshot check - input.txt
      trickshot shoot 7,2 --target "x=20..30, y=-10..-5"
      trickshot plot input.txt -o shots.png
    """


@main.command()
@takes_target
def solve(file: str | None, text: str | None) -> None:
    """Print both answers."""
    target = read_target(file, text)
    click.echo(f"Part 1: {trickshot.part1(target)}\nPart 2: {trickshot.part2(target)}")


@main.command()
@takes_target
def part1(file: str | None, text: str | None) -> None:
    """Print the greatest height of any hit."""
    click.echo(trickshot.part1(read_target(file, text)))


@main.command()
@takes_target
def part2(file: str | None, text: str | None) -> None:
    """Print the number of velocities that hit."""
    click.echo(trickshot.part2(read_target(file, text)))


@main.command()
@takes_target
def velocities(file: str | None, text: str | None) -> None:
    """List every velocity that hits, as sorted vx,vy lines."""
    from trickshot.cli.writing import stream
    from trickshot.views.listing import listing

    stream(listing(Hits(read_target(file, text))))


@main.command()
@click.argument("part", type=click.Choice(["part1", "part2"], case_sensitive=False))
@click.argument("number", type=int)
@takes_target
@click.option("--part1", type=int, help="Your program's part 1, when NUMBER is its part 2.")
@click.option("--part2", type=int, help="Your program's part 2, when NUMBER is its part 1.")
def why(part: str, number: int, file: str | None, text: str | None, **answers: int | None) -> None:
    """Say if your answer is right, and which mistakes give it.

    It never prints the right answer. The exit status is 0 if NUMBER is right, and 1 if not.
    """
    from trickshot.cli.debugging import explain

    if answers.pop(part) is not None:
        raise click.UsageError(f"NUMBER is {part} already. The option is for the other part.")
    [other] = answers.values()
    if not explain(int(part[-1]), number, other, file, text):
        sys.exit(WRONG)


@main.command()
@click.argument("output", metavar="LIST", type=click.Path(allow_dash=True, readable=False))
@takes_target
def check(output: str, file: str | None, text: str | None) -> None:
    """Compare your program's velocities with the right ones.

    LIST is its output, or - for standard input. Have it print each hit that part 2 counts, with
    the velocity that the shot started with, and then part 2 itself. It may print anything else too.

    \b
      print(f"trickshot {vx} {vy}", flush=True)
      print("Part 2:", count, flush=True)

    The report gives part 2 away. The exit status is 0 if the list and the line "Part 2: N" are
    right, 1 if not, and 2 if no clear list can be read or anything else fails. If no line is just
    "Part 2: N", only the list is checked.
    """
    from trickshot.cli.debugging import check_output

    if not check_output(output, file, text):
        sys.exit(WRONG)


@main.command(cls=AimedCommand)
@click.argument("velocity", metavar="VX,VY")
@takes_target
@click.option("--steps", is_flag=True, help="Add a table of step, position and velocity.")
def shoot(velocity: str, file: str | None, text: str | None, steps: bool) -> None:
    """Draw one shot, and say why it hits or misses.

    S is the launcher, T the target, and # the probe after each step.
    """
    from trickshot.cli.writing import show, stream, terminal_size
    from trickshot.views.picture import shot_lines
    from trickshot.views.step_table import step_table

    shot = trickshot.shoot(parse_velocity(velocity), read_target(file, text))
    width, height = terminal_size()
    show(shot_lines(shot, width, height - 1))  # The prompt takes the last row.
    if steps:
        stream(step_table(shot))


@main.command()
@takes_target
def play(file: str | None, text: str | None) -> None:
    """Hunt for the hits, and for the highest.

    In a terminal the game is full-screen. From a pipe it reads one velocity a line. With no
    target, it plays the puzzle's example.
    """
    from trickshot.cli import playing

    playing.play(file, text)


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
    """Plot hitting arcs, and a map of all hitting velocities."""
    from trickshot.cli.plotting import write_figure
    from trickshot.cli.writing import working

    target = read_target(file, text)
    with working("Plotting"):
        write_figure(target, output, file)
