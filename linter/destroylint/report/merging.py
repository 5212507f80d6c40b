"""Findings as people read them: one for each rule, file and line, however many roots or addresses share it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from destroylint.report.wording import count, listing
from destroylint.results.check import SEVERITIES, Finding


@dataclass(frozen=True, slots=True)
class Merged:
    finding: Finding  # the most severe, which speaks for the rest
    roots: tuple[str, ...]
    addresses: tuple[str, ...]
    missing_edges: tuple[tuple[str, str], ...]  # of every address in the finding's root
    environments: tuple[str, ...]

    @property
    def reach(self) -> str:
        """Such as "2 addresses in 3 roots"; empty for a single finding."""
        parts = ((self.addresses, "address"), (self.roots, "root"))
        sizes = [count(len(names), noun) for names, noun in parts if len(names) > 1]
        return " in ".join([*sizes, *self._environments])

    @property
    def others(self) -> str:
        """Names what was merged, such as "3 roots: a, b and c"."""
        parts = ((self.addresses, "address"), (self.roots, "root"))
        named = [f"{count(len(names), noun)}: {listing(names, 3)}" for names, noun in parts if len(names) > 1]
        return "; ".join([*named, *self._environments])

    @property
    def _environments(self) -> list[str]:
        noun = "environment" if len(self.environments) == 1 else "environments"
        return [f"{noun} {listing(self.environments, 5)}"] if self.environments else []

    def with_reach(self, text: str) -> str:
        return f"{text} ({self.reach})" if self.reach else text


def merge(findings: Iterable[Finding]) -> list[Merged]:
    """The worst first, then by position."""
    groups: dict[tuple[object, ...], list[Finding]] = {}
    for finding in sorted(findings, key=_worst_first):
        # Blocks that were deleted together share a line and no cause.
        deleted = finding.action and not finding.location.source and finding.address
        groups.setdefault((finding.rule, finding.file, finding.line, finding.action, deleted), []).append(finding)
    return [_merged(group) for group in groups.values()]


def fingerprints(merged: Sequence[Merged]) -> list[str]:
    """A distinct id for each, which survives moved lines and reworded messages."""
    seen: Counter[tuple[str, str, str]] = Counter()
    ids = []
    for each in merged:
        key = (each.finding.rule, each.roots[0], each.addresses[0])
        seen[key] += 1
        ids.append(fingerprint(*key, seen[key]))
    return ids


def fingerprint(*parts: str | int | None) -> str:
    from hashlib import sha256  # slow to import, and text has no use for it

    return sha256(ascii(parts).encode()).hexdigest()[:32]


def _merged(group: Sequence[Finding]) -> Merged:
    worst = group[0]
    return Merged(
        worst,
        roots=tuple(sorted({each.root for each in group})),
        addresses=tuple(sorted({each.address for each in group})),
        missing_edges=tuple(edge for each in group if each.root == worst.root for edge in each.missing_edges),
        environments=tuple(sorted({name for each in group for name in each.environments})),
    )


def _worst_first(finding: Finding) -> tuple[int, str, int, str, str, str]:
    rank = -SEVERITIES.index(finding.severity)
    return rank, finding.file, finding.line, finding.rule, finding.root, finding.address
