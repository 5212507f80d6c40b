"""What `explain --log` says of a run that has failed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from destroylint.results.check import Finding, Location, Problem, Rule

# The cause is in the code; may be; is not, though a rule knows the error; or no rule knows it.
Verdict: TypeAlias = Literal["explained", "possible", "known", "unknown"]


@dataclass(frozen=True, slots=True)
class Failure:
    """One error, or the same one of several instances."""

    verdict: Verdict
    error: str  # its first line, without ids and secrets
    log_line: int
    root: str | None  # None for a Terragrunt unit that was not found
    address: str | None = None  # of the resource that failed, without keys
    location: Location | None = None  # of its block
    instances: int = 1
    is_cut_off: bool = False  # the log ends while it is being destroyed
    finding: Finding | None = None
    rules: tuple[Rule, ...] = ()  # that of the finding, or all that know the error
    recovery: str = ""


@dataclass(frozen=True, slots=True)
class Explanation:
    log: str
    failures: tuple[Failure, ...]
    problems: tuple[Problem, ...]
