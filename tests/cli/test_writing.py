"""Progress, on a clock that the tests control."""

import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from trickshot.cli import debugging, writing


def pretend_terminals(monkeypatch, *names):
    monkeypatch.setattr(
        writing, "is_terminal", lambda stream: stream in [getattr(sys, name) for name in names]
    )


@pytest.mark.parametrize(
    ("terminals", "drawn"),
    [
        (["stderr"], f"\r0.4 MB written\r0.6 MB written\r{' ' * 14}\r"),
        (["stderr", "stdout"], ""),
        ([], ""),
    ],
)
def test_a_listing_shows_progress_each_second_after_two(terminals, drawn, monkeypatch, capsys):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(writing, "time", clock)
    pretend_terminals(monkeypatch, *terminals)

    def texts():
        for _ in range(7):
            clock.now += 0.5
            yield "x" * 100_000

    writing.stream(texts())
    out, err = capsys.readouterr()
    assert (len(out), err) == (700_000, drawn)


def test_long_work_shows_its_seconds_and_short_work_nothing(monkeypatch):
    drawn = []
    has_drawn = threading.Event()

    def echo(text, **_):
        drawn.append(text)
        has_drawn.set()

    monkeypatch.setattr(writing, "click", SimpleNamespace(echo=echo))
    monkeypatch.setattr(writing, "time", SimpleNamespace(monotonic=lambda: 0))
    pretend_terminals(monkeypatch, "stderr")
    monkeypatch.setattr(writing, "QUIET_SECONDS", 600)
    with writing.working("Plotting"):
        pass
    assert drawn == []
    monkeypatch.setattr(writing, "QUIET_SECONDS", 0)
    with writing.working("Plotting"):
        assert has_drawn.wait(30)
    assert (drawn[0], drawn[-1]) == ("\rPlotting: 0 s", f"\r{' ' * 13}\r")


def test_check_shows_no_progress_while_its_list_may_be_being_typed(monkeypatch):
    events = []

    def read_text(*_, **__):
        events.append("read")
        return "trickshot 7 2"

    @contextmanager
    def working(_):
        events.append("progress")
        yield

    monkeypatch.setattr(debugging, "read_text", read_text)
    monkeypatch.setattr(debugging, "working", working)
    debugging.check_output("-", None, "x=20..30, y=-10..-5")
    assert events == ["read", "progress"]
