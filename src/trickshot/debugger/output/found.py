"""What is found in an output."""

from dataclasses import dataclass, field

from trickshot.core.model import Pair


@dataclass
class Found:
    pairs: list[Pair] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    """The last numbers outside the list. The program's part 2 is among them, if it prints it."""
    notes: list[str] = field(default_factory=list)
    """What to tell the user about how the output was read."""
    first_mark: str | None = None
    """The first marked line, quoted, if there is one."""
