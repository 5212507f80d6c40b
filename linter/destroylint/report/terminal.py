"""What a terminal can show: colour and width."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TextIO

from destroylint.report.escaping import printable, without_leading_command

_DEFAULT_WIDTH = 100
_NARROWEST = 40
_WIDEST = 120  # longer lines of prose are hard to read

_CODES = {
    "error": "1;31",
    "warning": "1;33",
    "note": "1;36",
    "good": "1;32",
    "bindings": "1;34",
    "bold": "1",
    "dim": "2",
}


def use_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return os.environ.get("TERM") != "dumb" and stream.isatty()


def terminal_width(stream: TextIO) -> int:
    """Files and pipes get a fixed width, so that their content does not depend on the window."""
    if not stream.isatty():
        return _DEFAULT_WIDTH
    try:
        columns = os.get_terminal_size(stream.fileno()).columns
    except OSError:
        return _DEFAULT_WIDTH
    return min(max(columns or _DEFAULT_WIDTH, _NARROWEST), _WIDEST)


@dataclass(frozen=True, slots=True)
class Screen:
    colour: bool
    width: int = _DEFAULT_WIDTH

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self.colour and text else text

    def wrap(self, text: str, indent: int = 0) -> list[str]:
        """Printable lines that fit beside an indent. Indented lines are code, and are not refilled."""
        room = max(self.width - indent, _NARROWEST // 2)
        lines: list[str] = []
        for raw in text.strip().split("\n"):
            line = printable(raw.rstrip().expandtabs(4))
            lines += [line] if line.startswith(" ") else _fill(line, room)
        return lines


def display_width(text: str) -> int:
    """How many cells printable text takes."""
    return len(text) if text.isascii() else sum(map(_cells, text))


def join_blocks(blocks: Iterable[list[str]]) -> str:
    """Lines in blocks, with a blank line between those that are not empty."""
    return "\n".join(
        "".join(without_leading_command(line.rstrip()) + "\n" for line in block) for block in blocks if block
    )


def _cells(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _fill(text: str, room: int) -> list[str]:
    """Unlike textwrap, this counts cells, and never splits an address or starts a line with `::/0`."""
    first, *words = text.split(" ")
    lines = [[first]]
    used = display_width(first)
    for word in words:
        size = display_width(word)
        if used + 1 + size > room and word and not word.startswith("::"):
            lines.append([word])
            used = size
        else:
            lines[-1].append(word)
            used += 1 + size
    return [" ".join(line) for line in lines]
