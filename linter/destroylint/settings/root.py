"""What the settings say about one root in one environment."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from destroylint.results.check import Severity


class RulePattern(NamedTuple):
    """An id or a glob. It can be checked only when the policies are loaded, so it keeps its place."""

    text: str
    path: Path
    line: int


@dataclass(frozen=True)
class RootSettings:
    environment: str = ""
    ephemeral: bool = False
    keep: tuple[str, ...] = ()
    var_files: tuple[Path, ...] = ()
    select: tuple[RulePattern, ...] = ()
    ignore: tuple[RulePattern, ...] = ()
    severity: tuple[tuple[RulePattern, Severity], ...] = ()
