"""The patterns by which a policy or a row knows an error. RE2 takes time linear in the text, which a log supplies."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from destroylint.files.yaml_file import Entry


class Pattern(str):
    """Its text, with the place to name in an error. It is compiled only to be checked or used."""

    entry: Entry

    def validate(self) -> None:
        try:
            is_blank = _compiled(self).search(b"")
        except ValueError as error:
            raise self.entry.error(f"this is not a regular expression of RE2: {error}") from None
        if is_blank:
            raise self.entry.error("this pattern matches every error")


def read_patterns(entry: Entry) -> list[Pattern]:
    patterns = []
    for item in entry.items():
        patterns.append(Pattern(item.text()))
        patterns[-1].entry = item
    return patterns


def longest_match(patterns: Iterable[str], text: bytes) -> int:
    """The length of the longest pattern that matches, which is a measure of how much it says. 0 if none does."""
    return max((len(pattern) for pattern in patterns if _compiled(pattern).search(text)), default=0)


@cache
def _compiled(pattern: str) -> Any:
    import re2  # type: ignore[import-untyped]

    options = re2.Options()
    options.log_errors, options.case_sensitive, options.never_capture = False, False, True
    try:
        return re2.compile(pattern.encode(errors="replace"), options)
    except re2.error as error:
        raise ValueError(error.args[0].decode(errors="replace")) from None
