"""The list of hits in a program's output. `read_output` is the way in.

If any lines are *marked*, as `trickshot 8 2` is, they are the list (marks.py), and only stage 4
applies. Otherwise the list is inferred. Take this output, for the target x=34..35, y=-8..-6:

    Day 17
    hit 8,2 at 35,-7
    hit 8,2 at 35,-7
    hit 10,0 at 34,-6
    hit 18,-3 at 35,-7
    Part 2: 3

1. Lines (lines.py). The numbers are taken out, which leaves three kinds of line: `Day _`,
   `hit _,_ at _,_` and `Part _: _`.
2. Series (forms.py, series.py). Any two neighbouring numbers may be a pair, and the pairs that are
   printed alike are a *series*. There are four: the first two numbers of the `hit` lines, their
   middle two, their last two, and the 2 and 3 of the last line. A series is *bare* if its lines
   have nothing but its pairs and punctuation. None here is.
3. The chosen list (choosing.py). A series is *likely* if it has three different pairs or more,
   most of them hit, and they are not landing points. Only the first is, so that is the list.
4. What is left out (leaving_out.py). The *answers* are the last numbers outside the list: 17, 2
   and 3. They have the number of different pairs, 3, and not the total, 4. So the program does not
   count its repeat, and nor do we.
5. The confirmation (confirming.py). The list lacks six hits, which could be our misreading and not
   the program's fault. But the answers have its length, so it stands: 8,2 10,0 18,-3.

No inference is safe on every output. Where this one fails, the remedy is a refusal that asks for
the mark, and never one more rule.
"""

from trickshot.core.hits import Hits
from trickshot.core.model import InputError
from trickshot.debugger.advice import MARK_YOUR_HITS
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.inferred.choosing import choose
from trickshot.debugger.output.inferred.confirming import (
    confirm,
    note_a_right_answer,
    require_whole,
)
from trickshot.debugger.output.inferred.lines import Output
from trickshot.debugger.output.inferred.series import read_series
from trickshot.debugger.output.leaving_out import leave_out_closing_answers, leave_out_uncounted
from trickshot.debugger.output.marks import read_marks
from trickshot.debugger.output.text import plain


def read_output(text: str, hits: Hits | None) -> Found:
    """The list, or else a refusal that says what to print. Leaving out needs a target."""
    text = plain(text)
    try:
        found = read_marks(text)
        if found is None:
            return infer(Output(text), hits)
    except InputError as error:
        raise InputError(f"{error}\nTo be sure that your hits are read, {MARK_YOUR_HITS}") from None
    if hits:
        leave_out_uncounted(found, hits)
        note_a_right_answer(found, hits)
    return found


def infer(output: Output, hits: Hits | None) -> Found:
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
