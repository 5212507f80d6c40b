"""The lines of a log, without what a terminal, a CI runner or Terragrunt has put around Terraform's words."""

from __future__ import annotations

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.files.working_tree import DISK
from destroylint.results.errors import UsageError

_LONGEST_LINE = 200_000
_PACKED = (b"PK\x03\x04", b"\x1f\x8b")

# A note that Jenkins hides, a colour, and a title or link. Some viewers drop or spell out the escape character.
_ESCAPES = re.compile(
    r"\x1b\[8mha:[^\x1b]*|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|(?:\^\[|␛)\[[\d;]*m"
)
# PowerShell reads a program's output in the console's code page before it writes a file.
_GARBLED = {each.encode().decode(page): each for each in "│╷╵" for page in ("cp437", "cp850", "cp1252")}
_ANY_GARBLED = re.compile("|".join(map(re.escape, _GARBLED)))

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_TIME = rf"(?:\d{{4}}[-/]\d\d[-/]\d\d[T ])?{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"
_PREFIX = re.compile(
    rf"""
    (?:[^\t]{{0,200}}+\t[^\t]{{0,200}}+\t\ufeff?(?=\d{{4}}-) | Test\S+\ (?=\d{{4}}-))?  # gh run view; Terratest
    (?:
        \[?{_TIME}\]?(?:\ \d\d[OE][ +]|\ \w+\.go:\d+:\ ?|\ |$)  # with GitLab's stream, or Terratest's caller
      | \ ?(?:STDOUT|STDERR|ERROR|INFO|WARN)\ +
      | \[(?:[A-Z]{4, 7}|Pipeline)\]\ +
      | \[(?P<unit>[\w./\\@+-]{{1,300}})\](?:\ |$)
      | (?:terraform|tofu)(?:\.exe)?\ ?:(?:\ |$)
      | \#\#\[error\](?=\W*Error:\ |[│╷╵])
    )*
    """,
    re.VERBOSE,
)


def read_bytes(path: Path | None) -> bytes:
    """None is standard input."""
    if path is None and (sys.stdin is None or sys.stdin.isatty()):
        raise UsageError("standard input has no log. Run `terraform destroy 2>&1 | tee destroy.log`, and name the file")
    try:
        raw = sys.stdin.buffer.read() if path is None else DISK.read(path)
    except OSError as error:
        raise UsageError(f"{name_of(path)} cannot be read: {error.strerror or error}") from None
    if raw.startswith(_PACKED):
        raise UsageError(f"{name_of(path)} is an archive or a binary plan. Give the text that Terraform printed")
    if not raw or raw.isspace():
        raise UsageError(f"{name_of(path)} is empty. Terraform writes errors to standard error, so add 2>&1")
    return raw


def name_of(path: Path | None) -> str:
    return "standard input" if path is None else display_path(path)


def numbered_lines(raw: bytes) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(io.TextIOWrapper(io.BytesIO(raw), json.detect_encoding(raw), "replace"), 1):
        yield number, line[:_LONGEST_LINE]


def unwrapped(line: str) -> tuple[str, str]:
    """The Terragrunt unit that the line is tagged with, if any, and what Terraform printed."""
    line = _ESCAPES.sub("", line).replace("\0", "")
    if not line.isascii():
        line = _ANY_GARBLED.sub(lambda found: _GARBLED[found[0]], line).replace("\xa0", " ").lstrip("\ufeff")
    prefix = _PREFIX.match(line)
    assert prefix
    return prefix["unit"] or "", line[prefix.end() :].strip()
