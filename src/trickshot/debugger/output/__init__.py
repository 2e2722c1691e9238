"""The list of hits in a program's output. `read_output` is the way in.

1. If any lines are *marked*, as `trickshot 8 2` is, they are the list (marks.py). Otherwise the
   list is inferred (inferred/), and nothing else here depends on how.
2. The list shows which shots the program finds. Only its line `Part 2: N` shows how many it counts
   (stated.py).
3. Marks and those lines may form several *runs*. The one on this target is read alone (runs.py).
4. Any other pairs go only to match that N (leaving_out.py).
"""

from trickshot.core.hits import Hits
from trickshot.core.model import InputError
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.inferred import infer
from trickshot.debugger.output.leaving_out import match_part_2
from trickshot.debugger.output.marks import PRINT_BOTH, Marks, read_marks, require_spaces
from trickshot.debugger.output.runs import Run, run_to_read_alone
from trickshot.debugger.output.stated import part_2_lines, stated_part_2
from trickshot.debugger.output.text import line_at, plain


def read_output(text: str, hits: Hits | None) -> Found:
    """The list, or else a refusal that says what to print. Leaving out needs a target."""
    text = plain(text)
    marks = read_marks(text)
    if not marks.pairs:
        return read_unmarked(text, hits)
    found = read_marked(text, marks, hits)
    if hits:
        match_part_2(found, hits)
    return found


def read_marked(text: str, marks: Marks, hits: Hits | None) -> Found:
    """The run on this target, or else the whole output as if it were one run."""
    lines = part_2_lines(text)
    alone = run_to_read_alone(text, marks, lines, hits) if hits else None
    run = alone or Run(marks.pairs, marks.starts[0], lines)
    part2 = stated_part_2(text, run.lines, hits)
    found = Found(run.pairs, part2, line_at(text, run.start), is_marked=True)
    if alone:
        reason = f"from other runs.\nThe run that was read starts on {found.first_line}"
        found.note_left_out(len(marks.pairs) - len(run.pairs), reason)
    return found


def read_unmarked(text: str, hits: Hits | None) -> Found:
    """The inferred list. Where there is none, the program may have tried to mark its hits."""
    try:
        found = infer(text, hits)
    except InputError as error:
        require_spaces(text)
        raise InputError(f"{error}\nTo be sure, {PRINT_BOTH}") from None
    if not found.pairs:
        require_spaces(text)
    return found
