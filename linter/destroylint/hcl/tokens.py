"""The tokens that give native syntax its shape: brackets, `=`, line ends, comments and whole strings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    rb'(?P<comment>(?:#|//)[^\r\n]*)|(?P<aside>/\*.*?\*/)|(?P<string>")|<<-?(?P<heredoc>[\w\x80-\xff-]+)\r?\n'
    rb"|(?P<operator>[=!<>]=|=>)|(?P<equals>=)|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<newline>\n)",
    re.DOTALL,
)
_IN_STRING = re.compile(rb'\\.|\$\$\{|%%\{|[$%]\{|"', re.DOTALL)


class Token(NamedTuple):
    kind: str  # the name of a group in _TOKEN
    start: int
    end: int

    @property
    def nesting(self) -> int:
        return (self.kind == "open") - (self.kind == "close")


def tokens(data: bytes, start: int, end: int) -> Iterator[Token]:
    """A string or a heredoc is one token."""
    while match := _TOKEN.search(data, start, end):
        start = match.end()
        if match.lastgroup == "string":
            start = _string_end(data, start)
        elif match.lastgroup == "heredoc":
            closing = re.compile(rb"^[ \t]*%b[ \t]*(?=\r?$)" % re.escape(match["heredoc"]), re.MULTILINE)
            start = found.end() if (found := closing.search(data, start)) else end
        yield Token(match.lastgroup or "", match.start(), start)


def _string_end(data: bytes, position: int) -> int:
    while match := _IN_STRING.search(data, position):
        position = match.end()
        if match[0] == b'"':
            return position
        if match[0] in (b"${", b"%{"):
            depth = 1
            for token in tokens(data, position, len(data)):
                depth += token.nesting
                if not depth:
                    position = token.end
                    break
    return len(data)
