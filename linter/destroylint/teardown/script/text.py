"""Users' text as words and comments of a shell script."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence

from destroylint.teardown.plan import Entry

_WIDEST_ALIGNED = 64
_TEXT_WIDTH = 100


def word(text: object) -> str:
    """One shell word that stands for exactly this text. Always quoted, in the way that shellcheck finds least odd."""
    text = str(text)
    if re.search(r"['$`\\]", text):
        return '"' + re.sub(r'["$`\\]', r"\\\g<0>", text) + '"'
    return f"'{text}'"


def comment(text: object) -> str:
    """Text that stays on its line, and that a terminal shows as it is."""
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in str(text))


def wrapped(text: str) -> list[str]:
    """The lines of one item of a list."""
    plain = comment(" ".join(text.split()))
    return textwrap.wrap(
        plain, _TEXT_WIDTH, initial_indent="- ", subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )


def entries(listed: Sequence[Entry]) -> str:
    """The body of a function that prints the addresses, with the reasons as aligned comments."""
    calls = [f"  entry {word(comment(entry.address))}" for entry in listed]
    explained = (len(call) for call, entry in zip(calls, listed, strict=True) if entry.reason)
    width = max((size for size in explained if size <= _WIDEST_ALIGNED), default=0)
    lines = [
        f"{call.ljust(width)}  # {comment(entry.reason)}" if entry.reason else call
        for call, entry in zip(calls, listed, strict=True)
    ]
    return "\n".join(lines) or "  :  # nothing"
