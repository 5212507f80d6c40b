import io
import os

import pytest

from destroylint.report.terminal import terminal_width, use_colour


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("environment", "stream", "expected"),
    [
        ({}, Terminal, True),
        ({}, io.StringIO, False),
        ({"NO_COLOR": "0"}, Terminal, False),
        ({"NO_COLOR": ""}, Terminal, True),
        ({"FORCE_COLOR": "0"}, io.StringIO, True),
        ({"FORCE_COLOR": ""}, io.StringIO, False),
        ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, Terminal, False),
        ({"TERM": "dumb"}, Terminal, False),
        ({"TERM": "dumb", "FORCE_COLOR": "1"}, Terminal, True),
    ],
)
def test_colour(monkeypatch, environment, stream, expected):
    for name in ("NO_COLOR", "FORCE_COLOR", "TERM"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert use_colour(stream()) is expected


@pytest.mark.parametrize(("columns", "expected"), [(80, 80), (300, 120), (10, 40), (0, 100)])
def test_width_follows_the_terminal_within_limits(monkeypatch, columns, expected):
    monkeypatch.setattr(Terminal, "fileno", lambda self: 1)
    monkeypatch.setattr(os, "get_terminal_size", lambda descriptor: os.terminal_size((columns, 24)))
    assert terminal_width(Terminal()) == expected


@pytest.mark.parametrize("stream", [io.StringIO, Terminal])
def test_width_is_fixed_where_it_cannot_be_measured(stream):
    assert terminal_width(stream()) == 100
