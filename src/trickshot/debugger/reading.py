"""The list of hits in a program's output, or else a refusal that says what to print."""

import re
from collections import Counter
from collections.abc import Iterator

from trickshot.core.hits import Hits
from trickshot.core.model import LIMIT, PAST_LIMIT, InputError, Pair
from trickshot.debugger.choosing import FEW, is_velocity, lists_by_looks, lists_of_hits, longest
from trickshot.debugger.forms import MARK
from trickshot.debugger.series import Output, Series

SHOW_THEM = "print each velocity that hits, with a line such as print(vx, vy)"
ELLIPSIS = r"""(?mx)
    (?: ^[ \t]*+\.\.\.? | [,;][ \t]*+\.\.\.      # Dots that start a line, or follow a comma,
      | (?:\0[^\w\0.]*+){3}\.\.\. | \s\u2026 )  # or follow a row of numbers.
    (?![^\s,;)\]}]) (?![ ](?!and)[^\W\d])       # Not those of a picture, or of "... done".
"""


def read_list(text: str, hits: Hits | None) -> tuple[Iterator[Pair], str]:
    """The pairs, and a note of what was taken unless that is simply every number in order."""
    output = Output(text)
    if not re.search(r"\d", text):
        return iter(()), ""
    lists = lists_of_hits(output.series, hits) if hits else lists_by_looks(output.series)
    if output.series and (".." in text or "\u2026" in text):
        require_whole((lists or longest(output.series))[0], output)
    if not lists:
        candidates = [each for each in longest(output.series) if len(each) > 2]
        raise refusal("there is no list of hits in it", candidates, output)
    chosen, *others = lists
    listed = Counter(chosen if others else ())
    if others := [each for each in others if Counter(each) != listed]:
        raise refusal("it has several lists that differ", [chosen, *others], output)
    for place, pair in zip(chosen.places, chosen, strict=True):
        if not is_velocity(pair):
            fault = PAST_LIMIT if max(map(abs, pair)) > LIMIT else "a velocity has decimals"
            raise InputError(f"{fault} on {output.quote(place)}")
    if chosen.is_everything and not chosen.y_first:
        return chosen.velocities(), ""
    vx, vy = next(chosen.velocities())
    return chosen.velocities(), f"Took vx={vx} and vy={vy} from {output.quote(chosen.places[0])}"


def require_whole(series: Series, output: Output) -> None:
    """Refuse a list with dots in it, or between it and the next number."""
    seen = place = 0
    for dots in re.finditer(ELLIPSIS, output.outline):
        seen, place = dots.end(), place + output.outline.count(MARK, seen, dots.end())
        if series.places[0] < place <= output.passage_of(series.places[-1]).stop:
            raise InputError(f"the list is shortened with '...' on {output.line_at(seen)}")


def refusal(fault: str, candidates: list[Series], output: Output) -> InputError:
    """The fault, a line of each candidate, and what to do."""
    lines = [f"{fault}."]
    for series in candidates[:FEW]:
        vx, vy = next(iter(series))
        line = output.quote(series.places[0])
        lines.append(f"  {len(series)} like {vx:.13g},{vy:.13g} on {line}")
    if candidates:
        lines.append(f"Have your program {SHOW_THEM}, and no other pair in that form.")
    else:
        lines.append(f"Have your program {SHOW_THEM}, and no other number.")
        lines.append("To ask about an answer alone, run: trickshot why part2 NUMBER FILE")
    return InputError("\n".join(lines))
