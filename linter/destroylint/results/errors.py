"""The one exception that callers are meant to catch."""

from __future__ import annotations

from collections.abc import Iterable


class UsageError(Exception):
    """The job cannot start as asked. The message says why, and what to do."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing if no choice is close. An address inside a module is closest."""
    from difflib import get_close_matches

    listed = list(choices)
    close = [each for each in listed if each.endswith(f".{word}")] or get_close_matches(word, listed, n=1)
    return f" Did you mean '{close[0]}'?" if close else ""
