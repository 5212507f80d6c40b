"""Phrases that several formats share."""

from __future__ import annotations

import re
from collections.abc import Sequence

from destroylint.results.check import Fix, Location, Problem, Related

_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.!?](?= )")


def count(number: int, noun: str) -> str:
    plural = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{plural}"


def listing(names: Sequence[str], most: int) -> str:
    """Such as "a, b and c", or "a, b and 7 more"."""
    shown = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most else names
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)


def first_sentence(prose: str) -> str:
    text = " ".join(prose.split())
    end = _SENTENCE_END.search(text)
    return text[: end.end()] if end else text


def paragraphs(prose: str) -> list[str]:
    return [paragraph for paragraph in re.split(r"\n\s*\n", prose.strip()) if paragraph]


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def position(location: Location) -> str:
    return f"{location.file}:{location.line}:{location.column}"


def problem_position(problem: Problem) -> str:
    return f"{problem.file}:{problem.line}" if problem.file and problem.line else problem.file or ""


def about(address: str, prose: str) -> str:
    """The prose, led by the address unless it names it already."""
    if address in (word.strip("`'\",.:;()") for word in prose.split()):
        return prose
    return ": ".join(part for part in (address, prose) if part)


def related_label(related: Related) -> str:
    return about(related.address, related.message)


def fix_flags(fix: Fix) -> str:
    """The flags that write this fix, if any do."""
    if not fix.replacements:
        return ""
    return {"safe": "--fix", "unsafe": "--fix --unsafe-fixes", "manual": ""}[fix.safety]


def fix_terms(fix: Fix) -> str:
    """Such as "safe; --fix writes it; apply it before you destroy"."""
    terms: list[str] = [fix.safety]
    if flags := fix_flags(fix):
        terms.append(f"{flags} writes it")
    if fix.apply_first:
        terms.append("apply it before you destroy")
    return "; ".join(terms)


def fix_sentence(fix: Fix) -> str:
    return f"Fix ({fix_terms(fix)}): {fix.description.strip()}".removesuffix(": ")
