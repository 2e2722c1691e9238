"""Finding the list in an output that has no marks. `infer` is the way in.

Take this output, for the target x=34..35, y=-8..-6:

    Day 17
    hit 8,2 at 35,-7
    hit 8,2 at 35,-7
    hit 10,0 at 34,-6
    hit 18,-3 at 35,-7
    hit 34,-8 at 34,-8
    Part 2: 4

1. Lines (lines.py). The numbers are taken out, which leaves three kinds of line: `Day _`,
   `hit _,_ at _,_` and `Part _: _`.
2. Series (forms.py, series.py). Any two neighbouring numbers may be a pair, and the pairs that are
   printed alike are a *series*. There are four: the first two numbers of the `hit` lines, their
   middle two, their last two, and the 2 and 4 of the last line. A series is *bare* if its lines
   have nothing but its pairs and punctuation. None here is.
3. The chosen list (choosing.py). A series is *likely* if it has three different pairs or more,
   most of them hit, and they are not landing points. Only the first is, so that is the list.
4. What is left out, as for marks. The answers are 17, 2 and 4. They have the number of different
   pairs, 4, and not the total, 5. So the program does not count its repeat, and nor do we.
5. The confirmation (confirming.py). The list lacks five hits, which could be our misreading and
   not the program's fault. But the answers have its length, so it stands: 8,2 10,0 18,-3 34,-8.

No inference is safe on every output. Where this one fails, the remedy is a refusal that asks for
the mark, and never one more rule.
"""

from trickshot.core.hits import Hits
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.inferred.choosing import choose
from trickshot.debugger.output.inferred.confirming import confirm, require_whole
from trickshot.debugger.output.inferred.lines import Output
from trickshot.debugger.output.inferred.series import read_series
from trickshot.debugger.output.leaving_out import counted_readings, leave_out_uncounted


def infer(text: str, hits: Hits | None) -> Found:
    output = Output(text)
    if not output.numbers:
        return Found()
    series = choose(output, hits)
    found = read_series(series, output)
    if hits:
        leave_out_closing_answers(found, hits)
        leave_out_uncounted(found, hits)
        confirm(found, series, output, hits)
    else:
        require_whole(series, output)
    return found


def leave_out_closing_answers(found: Found, hits: Hits) -> None:
    """Take a last pair for `print(part1, part2)`, if it misses and its second number is a count."""
    *others, last = found.pairs
    if last in hits or not others:
        return
    if counted_readings(found.pairs, found.answers, hits):
        return  # The program has a count already, and that may take this pair for a shot.
    part1, part2 = last
    if part2 == hits.size or counted_readings(others, [float(part2)], hits):
        found.pairs = others
        found.answers += [float(part1), float(part2)]
        found.notes.append(f"Left out the last pair, {part1} {part2}, as your two answers.")
