"""Version constraints as sets of versions."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Version: TypeAlias = tuple[int, int, int]

_OLDEST: Version = (0, 0, 0)
_BEYOND: Version = (1 << 62, 0, 0)
_TERM = re.compile(r"\s*(~>|>=|<=|!=|>|<|=)?\s*v?(\d{1,18}(?:\.\d{1,18}){0,2})(?:[-+][\w.+-]+)?\s*")


class Versions(NamedTuple):
    """Sorted, disjoint intervals. Each includes its first version and excludes its second."""

    intervals: tuple[tuple[Version, Version], ...]

    def intersection(self, other: Versions) -> Versions:
        pairs = ((max(a, c), min(b, d)) for a, b in self.intervals for c, d in other.intervals)
        return Versions(tuple(sorted((low, high) for low, high in pairs if low < high)))

    def overlaps(self, other: Versions) -> bool:
        return bool(self.intersection(other).intervals)

    def is_within(self, other: Versions) -> bool:
        return bool(self.intervals) and self.intersection(other) == self

    def newest_is_in(self, other: Versions) -> bool:
        return bool(self.intervals) and any(low < self.intervals[-1][1] <= high for low, high in other.intervals)


ANY_VERSION = Versions(((_OLDEST, _BEYOND),))


@lru_cache(maxsize=4096)
def parse_constraint(text: str) -> Versions | None:
    """Terraform's constraint syntax. An empty text allows every version, and None means that it is not a constraint."""
    allowed = ANY_VERSION
    for term in filter(str.strip, text.split(",")):
        match = _TERM.fullmatch(term)
        if match is None:
            return None
        allowed = allowed.intersection(_term(match[1] or "=", [int(part) for part in match[2].split(".")]))
    return allowed


def _term(operator: str, parts: list[int]) -> Versions:
    major, minor, patch = [*parts, 0, 0][:3]
    version, following = (major, minor, patch), (major, minor, patch + 1)
    if operator == "!=":
        return Versions(((_OLDEST, version), (following, _BEYOND)))
    bounds = {
        "=": (version, following),
        ">=": (version, _BEYOND),
        ">": (following, _BEYOND),
        "<": (_OLDEST, version),
        "<=": (_OLDEST, following),
        "~>": (version, (major, minor + 1, 0) if len(parts) == 3 else (major + 1, 0, 0)),
    }
    return Versions((bounds[operator],))


def core_constraint(text: str) -> str:
    """In `required_version` and a module's `version`, unlike for a provider, `~> 1` has no upper bound."""
    return re.sub(r"~>\s*(v?\d+)\s*(?=,|$)", r">= \1", text)


def combine(constraints: list[str]) -> str:
    """One constraint for all. One that is invalid, or contradicts those before it, is left out."""
    kept: list[str] = []
    allowed = ANY_VERSION
    for text in constraints:
        versions = parse_constraint(text)
        if versions is not None and versions.overlaps(allowed) and not allowed.is_within(versions):
            allowed = allowed.intersection(versions)
            kept.append(text.strip())
    return ", ".join(kept)
