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
4. What is left out, as for marks. Part 2 is the number of different pairs, 4, and not the total, 5.
   So the program does not count its repeat, and nor do we.
5. The confirmation (confirming.py). The list lacks five hits, which could be our misreading and
   not the program's fault. But its length is among the *last numbers* outside it, 17, 2 and 4. So
   it stands: 8,2 10,0 18,-3 34,-8.

No inference is safe on every output. Where this one fails, the remedy is a refusal that asks for
the mark, and never one more rule.
"""

from collections import Counter

from trickshot.core.hits import Hits
from trickshot.core.model import Pair
from trickshot.debugger.causes.versions import versions
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.inferred.choosing import choose, no_list
from trickshot.debugger.output.inferred.confirming import confirm, last_numbers, require_whole
from trickshot.debugger.output.inferred.lines import Output
from trickshot.debugger.output.inferred.series import gather, read_series
from trickshot.debugger.output.leaving_out import match_part_2
from trickshot.debugger.output.stated import part_2_lines, stated_part_2


def infer(text: str, hits: Hits | None) -> Found:
    """The list, or a refusal. With no numbers at all, or a part 2 of 0, it may be empty."""
    part2 = stated_part_2(text, part_2_lines(text), hits)
    output = Output(text)
    gathered = gather(output)
    series = choose(gathered, output, hits)
    if series is None:
        if part2 and part2.number == 0:
            return Found(part2=part2)
        if not part2 and not output.numbers:
            return Found()
        raise no_list(gathered, output)
    found = read_series(series, output)
    found.part2 = part2
    if hits is None:
        require_whole(series, output)
        return found
    numbers = last_numbers(series, output)
    if part2:
        numbers.append(part2.number)  # However many others follow it.
    if ends_with_answers(found, numbers, hits):
        height, count = found.pairs.pop()
        numbers += [height, count]
        found.notes.append(f"Left out the last pair, {height} {count}, as your two answers.")
    match_part_2(found, hits)
    confirm(Counter(found.pairs), numbers, series, output, hits)
    return found


def ends_with_answers(found: Found, numbers: list[float], hits: Hits) -> bool:
    """Whether the last pair is `print(part1, part2)`: it misses, and ends with a count."""
    *others, last = found.pairs
    if last in hits or not others:
        return False
    if any(length in numbers for length in lengths(found.pairs, hits)):
        return False  # The program has a count already, and that may take this pair for a shot.
    _, count = last
    is_stated = found.part2 is not None and count == found.part2.number
    return is_stated or count == hits.size or count in lengths(others, hits)


def lengths(pairs: list[Pair], hits: Hits) -> list[int]:
    return [version.listed.total() for version in versions(Counter(pairs), hits)]
