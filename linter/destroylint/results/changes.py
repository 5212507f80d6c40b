"""What `changes` returns: plain data, with paths as in a check."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from destroylint.results.check import Problem


@dataclass(frozen=True, slots=True)
class ChangeEntry:
    root: str
    address: str  # at the base, with keys
    action: Literal["delete", "replace", "forget", "move"]
    environment: str | None
    certain: bool
    to: str | None
    reason: str
    file: str
    line: int
    holds_data: str | None = None  # what it is, such as "database"
    created_as: str | None = None  # where the same thing is created anew


@dataclass(frozen=True, slots=True)
class ChangeReport:
    base: str  # the commit
    changes: tuple[ChangeEntry, ...]
    problems: tuple[Problem, ...]
    roots: int  # those that were compared
    guessed_environments: tuple[str, ...] = ()

    @property
    def exit_code(self) -> int:
        return 2 if any(problem.severity == "error" for problem in self.problems) else 0
