"""How far a long run has come, on one line of a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from time import monotonic

from destroylint.files.paths import display_path
from destroylint.project.options import Root
from destroylint.report.escaping import printable
from destroylint.report.terminal import display_width, terminal_width

QUIET_SECONDS = 1.0
_ERASE = "\r\x1b[K"


def with_progress(targets: Sequence[Root]) -> Iterator[Root]:
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield from targets
        return
    start = monotonic()
    shown = False
    try:
        for number, target in enumerate(targets, start=1):
            if monotonic() - start >= QUIET_SECONDS:
                shown = True
                _show(printable(f"Checking {number:,} of {len(targets):,}: {display_path(target.directory)}"))
            yield target
    finally:
        if shown:
            _show("")


def _show(text: str) -> None:
    room = terminal_width(sys.stderr) - 1  # a line that wraps cannot be erased
    while display_width(text) > room:
        text = text[:-1]
    print(_ERASE + text, end="", file=sys.stderr, flush=True)
