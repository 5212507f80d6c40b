"""Text that looks secret. Providers have sensitive arguments too, and without their schemas names are all we have."""

from __future__ import annotations

import re

SECRET_NAME = (
    r"(?:password|passwd|passphrase|[_.-](?:pass|pwd)\b|secret|token|credentials?|connection_string"
    r"|(?:private|access|api|client|secret|shared|license)_?key)"
)
_NAME = rf"{SECRET_NAME}\w{{0,20}}"
_IN_TEXT = (
    rf'(?:{_NAME}"?\s*[=:]|sensitive\()\s*"((?:[^"\\]|\\.)*)'
    rf"|(?:{_NAME}(?:=|: )|--[\w-]{{0,20}}{SECRET_NAME} |\bBearer |Authorization: Basic )([^\s\"$]+)"
    r'|://[^/\s"@]{0,200}:([^/\s"@]{1,500})@'
)


def is_secret_name(name: str) -> bool:
    return re.search(rf"{_NAME}$|sensitive", name, re.IGNORECASE) is not None


def secret_ranges(text: str) -> list[tuple[int, int]]:
    return [match.span(match.lastindex or 0) for match in re.finditer(_IN_TEXT, text, re.IGNORECASE)]


def masked(text: str, ranges: list[tuple[int, int]]) -> str:
    """Of the same length, so that columns still fit."""
    characters = list(text)
    for start, end in ranges:
        characters[start:end] = "*" * (end - start)
    return "".join(characters)
