"""What a check returns: plain data, with paths relative to the working directory and forward slashes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

Severity: TypeAlias = Literal["error", "warning", "note"]
Kind: TypeAlias = Literal["blocker", "leak", "loss", "guard"]
Safety: TypeAlias = Literal["safe", "unsafe", "manual"]
IgnoredBy: TypeAlias = Literal["comment", "baseline", "exclude"]

SEVERITIES: tuple[Severity, ...] = ("note", "warning", "error")


def at_least(severity: Severity, threshold: Severity) -> bool:
    return SEVERITIES.index(severity) >= SEVERITIES.index(threshold)


@dataclass(frozen=True, slots=True)
class Location:
    """A range on one line. Columns count code points from 1, and `end_column` is exclusive."""

    file: str
    line: int
    column: int
    end_column: int
    source: str = ""  # the line, with anything that may be secret masked by as many asterisks


@dataclass(frozen=True, slots=True)
class Related:
    """A step from the finding's line to its resource, or another block."""

    location: Location
    message: str
    address: str


@dataclass(frozen=True, slots=True)
class Replacement:
    """New text for a range of a file. The end is exclusive, so an empty range inserts."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True, slots=True)
class Fix:
    description: str
    safety: Safety
    apply_first: bool  # the change counts only once it has been applied
    replacements: tuple[Replacement, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    kind: Kind
    severity: Severity
    root: str
    address: str
    location: Location
    message: str  # what will happen at destroy; the first sentence stands alone
    fix: Fix
    label: str = ""  # a few words on what is marked at the location
    related: tuple[Related, ...] = ()
    missing_edges: tuple[tuple[str, str], ...] = ()  # (a, b): a should be destroyed before b, and is not
    environments: tuple[str, ...] = ()  # those of the settings in which it has this severity
    action: str | None = None  # what the plan or the change does that causes it: delete, replace, forget or update
    severity_reason: str = ""  # the end of `message`, where the root's lifetime decided the severity

    @property
    def file(self) -> str:
        return self.location.file

    @property
    def line(self) -> int:
        return self.location.line

    @property
    def column(self) -> int:
        return self.location.column


@dataclass(frozen=True, slots=True)
class Ignored:
    """A finding that the user has accepted. `file` and `line` say where."""

    finding: Finding
    by: IgnoredBy
    file: str
    line: int | None = None
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Problem:
    """An error: part of the job was not done. A warning: it was done with less knowledge."""

    severity: Literal["error", "warning"]
    file: str | None
    line: int | None
    message: str
    unread_module: str | None = None  # the source of a module that was not available
    upkeep: bool = False  # about a comment, the settings or the baseline; nothing went unchecked


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    kind: Kind
    severity: Severity
    summary: str
    why: str
    remedy: str
    evidence: str = ""
    sources: tuple[str, ...] = ()
    recovery: str = ""  # how to get unstuck once it has happened


@dataclass(frozen=True, slots=True)
class Undecided:
    """A rule that may hold for a block, and an input that would tell."""

    unknown: str  # such as var.region
    rule: str
    severity: Severity  # if it held
    root: str
    address: str
    file: str
    line: int
    remedy: str


@dataclass(frozen=True, slots=True)
class Coverage:
    """What was checked, and what could not be seen."""

    roots: int = 0
    files: int = 0
    resources: int = 0  # blocks that have an instance
    rules: int = 0
    stand_ins: tuple[str, ...] = ()  # sources of the modules that were read through a stand-in
    unknown_variables: int = 0  # root variables without a value
    hidden: int = 0  # findings below the minimum severity
    ignored_rules: tuple[str, ...] = ()
    guessed_environments: tuple[str, ...] = ()  # made from the variable files beside a root
    unread_values: tuple[str, ...] = ()  # variable files beside a root that no environment reads
    base: str | None = None  # the commit that was compared with
    compared_roots: int = 0  # those that the change since then reaches
    plan: bool = False
    in_stand_ins: int = 0  # of the resources
    switched_off: int = 0  # the user's own blocks that have no instance
    undecided: tuple[Undecided, ...] = ()
    unknown_providers: tuple[str, ...] = ()  # no rule names one of their types


@dataclass(frozen=True, slots=True)
class Report:
    findings: tuple[Finding, ...]
    problems: tuple[Problem, ...]
    rules: tuple[Rule, ...]  # those that have findings
    coverage: Coverage
    exit_code: int
    ignored: tuple[Ignored, ...] = ()
