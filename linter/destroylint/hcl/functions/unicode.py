"""Characters as Terraform counts them."""

from __future__ import annotations

from collections.abc import Sequence

from destroylint.hcl.limits import spend


def characters(text: str) -> Sequence[str]:
    """The grapheme clusters: a letter with its accents is one character, and so is a composed emoji."""
    if text.isascii() and "\r\n" not in text:
        return text
    import regex  # type: ignore[import-untyped]

    spend(len(text))
    clusters: list[str] = regex.findall(r"\X", text)
    return clusters
