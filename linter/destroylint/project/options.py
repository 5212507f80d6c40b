"""What a run is asked to do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from destroylint.results.check import Severity
from destroylint.settings.root import FailOn, RootSettings

if TYPE_CHECKING:  # it loads the parser, which a hook with nothing to check can do without
    from destroylint.load.variables import VariableSource


@dataclass(frozen=True)
class Options:
    """Paths are absolute."""

    paths: tuple[Path, ...] = ()
    deleted: tuple[Path, ...] = ()  # files that are gone, whose roots are checked
    fix_within: tuple[Path, ...] = ()  # where a safe fix stays, if not in `paths`
    variables: tuple[VariableSource, ...] = ()
    policies: tuple[Path, ...] = ()
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    ephemeral: bool = False
    min_severity: Severity = "note"
    fail_on: FailOn | None = None  # None leaves it to the settings
    plan: Path | Literal["-"] | None = None  # "-" is standard input
    base: str | None = None  # a git revision
    base_is_final: bool = False  # it is the commit to compare with, and not one whose merge base is
    only_new: bool = False
    tool: str | None = None
    workers: int | None = 1  # processes; None is as many as pay for themselves
    settings: Path | None = None
    environment: str | None = None
    may_guess: bool = False  # what nobody has said is taken from what is likely; only `check` and `changes` do
    baseline: Path | None = None
    update_baseline: bool = False


@dataclass(frozen=True)
class Root:
    """One root, with what the command line and the settings say about it."""

    directory: Path
    settings: RootSettings = field(default_factory=RootSettings)
    given: tuple[VariableSource, ...] = ()  # on the command line

    @property
    def variables(self) -> tuple[VariableSource, ...]:
        return (*self.settings.var_files, *self.given)

    def keeping(self, keep: Iterable[str]) -> Root:
        return replace(self, settings=replace(self.settings, keep=tuple(keep)))


def split_ids(text: str) -> list[str]:
    return text.replace(",", " ").split()
