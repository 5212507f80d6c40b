"""Spans as locations that can be shown: one line, with what may be secret masked."""

from __future__ import annotations

from destroylint.files.paths import display_path
from destroylint.findings.secrets import secrets_of
from destroylint.hcl.source import Span
from destroylint.results.check import Location
from destroylint.stack.stack import Stack


class Locator:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack

    def locate(self, span: Span) -> Location:
        file = span.file
        line, column = file.position(span.start)
        text = secrets_of(self._stack).line(file, line)
        end_line, end_column = file.position(span.end)
        end = end_column if end_line == line else len(text) + 1
        return Location(display_path(file.path), line, column, max(end, column + 1), text)
