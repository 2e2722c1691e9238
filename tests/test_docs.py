import doctest
import re
from itertools import product

import pytest

from trickshot import search, shoot
from trickshot.cli import main
from trickshot.core.formulas import columns, rows
from trickshot.core.model import EXAMPLE
from trickshot.debugger.causes.mistakes import ADVICE

from playing import after
from support import ROOT, shell

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for block in re.findall(r"(?s)```console\n(.*?)```", page.read_text("utf-8"))
    for example in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
]


@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_a_command_prints_what_the_docs_show(command, output, tmp_path):
    for folder in "inputs", "docs":
        (tmp_path / folder).symlink_to(ROOT / folder)
    assert shell(command, tmp_path)[1] == output


def test_every_command_is_shown():
    shown = {name for command, _ in EXAMPLES for name in re.findall(r"trickshot (\w+)", command)}
    assert shown == set(main.commands)


def test_the_python_examples():
    results = doctest.testfile(str(ROOT / "docs" / "reference.md"), False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_worked_table_is_the_example():
    text = (ROOT / "docs" / "how-it-works.md").read_text("utf-8")
    table = re.findall(r"(?m)^\| (\d+)(?: to (\d+))? \| (\S+) \| (\S+) \| (\d+) \|$", text)
    steps = [shoot(hit, EXAMPLE).steps for hit in search(EXAMPLE)]
    for first, last, vxs, vys, count in table:
        run = range(int(first), int(last or first) + 1)
        assert sum(step in run for step in steps) == int(count)
        for stated, speeds in (vxs, columns), (vys, rows):
            found = [speed for each in speeds(EXAMPLE, run) for speed in each]
            assert stated == (f"{min(found)}..{max(found)}" if found else "none")
    assert sum(int(row[-1]) for row in table) == len(steps)


def test_links_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!https:)([^#)]*).*?\)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), link


README_KEYS = "".join(
    f"{vx},{vy}\r"
    for vx, vy in [
        *product((5, 6, 7, 8), (2, 3)),
        *product(range(10, 17), (-2, -3)),
        *product((7, 8, 9), (0, -1)),
        (7, 4),
    ]
)


def test_the_readme_shows_the_real_game():
    assert f"```text\n{after(README_KEYS)}\n```" in PAGES[0].read_text("utf-8")


def test_the_reference_lists_every_mistake():
    text = (ROOT / "docs" / "reference.md").read_text("utf-8")
    table = text.partition("## The mistakes")[2].partition("\n## ")[0]
    names = re.findall(r"`([a-z-]+)`", table)
    assert sorted(names) == sorted(ADVICE)
