"""Keeps users' text from being read as a command by a terminal or a CI runner."""

from __future__ import annotations

import json
import re
import unicodedata

# Runners obey ##[name], ##vso[name] and the like anywhere in a line, and ::name:: at its start.
_BRACKET_COMMAND = re.compile(r"(##[a-z]*)\[")
_LEADING_COMMAND = re.compile(r"^(\s*)::")

_INVISIBLE = frozenset(("Cc", "Cf", "Cs", "Zl", "Zp"))


def printable(text: str) -> str:
    """Text for one line, with control, direction and other invisible characters spelt as escapes."""
    if not text.isprintable():
        text = "".join(map(_visible, text))
    return _BRACKET_COMMAND.sub(r"\1\\[", text)


def one_line(prose: str) -> str:
    return printable(" ".join(prose.split()))


def without_leading_command(line: str) -> str:
    return _LEADING_COMMAND.sub(r"\1\\::", line)


def to_json(document: object) -> str:
    """ASCII that decodes to exactly the document, and is safe to print in a CI log."""
    return _BRACKET_COMMAND.sub(r"\1\\u005b", json.dumps(document, indent=2)) + "\n"


def _visible(character: str) -> str:
    if unicodedata.category(character) in _INVISIBLE:
        return character.encode("unicode_escape").decode("ascii")
    return character
