"""What a run is asked to do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from destroylint.load.told import Shell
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
    workspace: str | None = None
    get_env: tuple[tuple[str, str], ...] = ()
    policies: tuple[Path, ...] = ()
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    ephemeral: bool = False
    min_severity: Severity = "note"
    fail_on: FailOn | None = None  # None leaves it to the settings
    fail_on_unread: bool = False
    plan: Path | Literal["-"] | None = None  # "-" is standard input
    base: str | None = None  # a git revision
    base_is_final: bool = False  # it is the commit to compare with, and not one whose merge base is
    only_new: bool = False
    tool: str | None = None
    workers: int | None = 1  # processes; None is as many as pay for themselves
    settings: Path | None = None
    environment: str | None = None
    may_guess: bool = False  # variable files that nobody has named make environments; only `check` and `changes` do
    runs_units: bool = False  # so what `terragrunt stack generate` has left on the disk counts as it is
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

    def shell(self, *, may_assume: bool) -> Shell:
        return Shell(self.settings.workspace, self.settings.get_env, may_assume)

    def in_shell_of(self, old: Root, new: Root) -> Root:
        """For one of two revisions. To start or stop saying where a root is run changes nothing in it."""
        workspace = old.settings.workspace or new.settings.workspace
        get_env = (*old.settings.get_env, *new.settings.get_env, *self.settings.get_env)
        return replace(self, settings=replace(self.settings, workspace=workspace, get_env=get_env))

    def keeping(self, keep: Iterable[str]) -> Root:
        return replace(self, settings=replace(self.settings, keep=tuple(keep)))


def split_ids(text: str) -> list[str]:
    return text.replace(",", " ").split()
