"""What a program prints like its hits, but does not count. Each removal leaves a note."""

from trickshot.core.hits import Hits
from trickshot.core.model import Pair
from trickshot.debugger.output.found import Found
from trickshot.debugger.output.runs import example_pairs, runs, without_example_runs


def leave_out_closing_answers(found: Found, hits: Hits) -> None:
    """Take a last pair for `print(part1, part2)`, if it misses and its second number is a count."""
    *others, last = found.pairs
    if last in hits or not others:
        return
    own = without_example_runs(others, example_pairs(others, hits), hits)
    if last[1] in (len(own), len(set(own)), hits.size):
        found.pairs = others
        found.answers += last
        found.notes.append(f"Left out the last pair, {last[0]} {last[1]}, as your two answers.")


def leave_out_uncounted(found: Found, hits: Hits) -> None:
    leave_out_the_example(found, hits)
    leave_out_an_earlier_search(found)
    leave_out_repeats(found)


def leave_out_the_example(found: Found, hits: Hits) -> None:
    """Whole runs on the example, and then any single shots at it that the answers do not count."""
    example = example_pairs(found.pairs, hits)
    own = without_example_runs(found.pairs, example, hits)
    only_example = {pair for pair in example if pair not in hits}
    if not only_example.isdisjoint(own) and not is_counted(own, found):
        fewer = [pair for pair in own if pair not in only_example]
        if fewer and is_counted(fewer, found):
            own = fewer
    keep(own, found, "from a test on the puzzle's example")


def leave_out_an_earlier_search(found: Found) -> None:
    """Part 1's own search, if the answers count only the last one."""
    if not found.answers or is_counted(found.pairs, found):
        return
    last = next(runs(found.pairs[::-1]))[::-1]
    # A short one could match any small number, such as the 2 of `Part 2`.
    is_most = len(set(last)) > len(set(found.pairs)) / 2
    if is_most and is_counted(last, found):
        keep(last, found, "from an earlier search, as your answer counts only the last")


def leave_out_repeats(found: Found) -> None:
    if not found.answers or len(found.pairs) in found.answers:
        return
    different = list(dict.fromkeys(found.pairs))
    if len(different) in found.answers:
        keep(different, found, f"printed again, as your answer {len(different)} counts each once")


def is_counted(pairs: list[Pair], found: Found) -> bool:
    """Whether the answers have the number of these pairs, with or without their repeats."""
    return len(pairs) in found.answers or len(set(pairs)) in found.answers


def keep(pairs: list[Pair], found: Found, why_not_the_others: str) -> None:
    if fewer := len(found.pairs) - len(pairs):
        noun = "pair" if fewer == 1 else "pairs"
        found.notes.append(f"Left out {fewer} {noun} {why_not_the_others}.")
    found.pairs = pairs
