"""What is found in an output."""

from dataclasses import dataclass, field

from trickshot.core.model import Pair
from trickshot.debugger.output.stated import Stated


@dataclass
class Found:
    pairs: list[Pair] = field(default_factory=list)
    part2: Stated | None = None
    first_line: str = ""
    """The line of the first pair, quoted."""
    is_marked: bool = False
    notes: list[str] = field(default_factory=list)
    """What to tell the user about how the output was read."""

    def note_left_out(self, count: int, reason: str) -> None:
        noun = "pair" if count == 1 else "pairs"
        self.notes.append(f"Left out {count} {noun} {reason}")
