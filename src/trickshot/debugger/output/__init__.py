"""The list of hits in a program's output. `read_output` is the way in.

1. If any lines are *marked*, as `trickshot 8 2` is, they are the list (marks.py). Otherwise the
   list is inferred (inferred/), and nothing else here depends on how.
2. The list shows which shots the program finds. Only its line `Part 2: N` shows how many it counts
   (stated.py). Pairs go only to match that number (leaving_out.py).
"""

from trickshot.core.hits import Hits
from trickshot.core.model import InputError
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.inferred import infer
from trickshot.debugger.output.leaving_out import match_part_2
from trickshot.debugger.output.marks import PRINT_BOTH, read_marks, require_spaces
from trickshot.debugger.output.text import plain


def read_output(text: str, hits: Hits | None) -> Found:
    """The list, or else a refusal that says what to print. Leaving out needs a target."""
    text = plain(text)
    found = read_marks(text, hits)
    if found is None:
        return read_unmarked(text, hits)
    if hits:
        match_part_2(found, hits)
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
