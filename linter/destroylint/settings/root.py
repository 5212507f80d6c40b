"""What the settings say about one root in one environment."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from destroylint.results.check import Severity

FailOn: TypeAlias = Severity | Literal["never"]


class RulePattern(NamedTuple):
    """An id or a glob. It can be checked only when the policies are loaded, so it keeps its place."""

    text: str
    path: Path
    line: int


class AddressEntry(NamedTuple):
    """One item of `keep` or `allow_destroy`."""

    address: str
    path: Path
    line: int
    folders: tuple[Path, ...] = ()  # they hold all the roots that it can apply to


@dataclass(frozen=True)
class RootSettings:
    environment: str = ""
    ephemeral: bool = False
    keep: tuple[str, ...] = ()
    var_files: tuple[Path, ...] = ()
    select: tuple[RulePattern, ...] = ()
    ignore: tuple[RulePattern, ...] = ()
    severity: tuple[tuple[RulePattern, Severity], ...] = ()
    permanent: bool | None = None  # None leaves it to the root's names. Never true in an ephemeral root
    fail_on: FailOn | None = None
    fail_on_unread: bool = False
    keep_entries: tuple[AddressEntry, ...] = ()
    allow_destroy: tuple[AddressEntry, ...] = ()
    depends_on: tuple[Path, ...] = ()  # roots that this one needs, so that it is destroyed before them
    policies: tuple[Path, ...] = ()
    workspace: str | None = None
    get_env: tuple[tuple[str, str], ...] = ()  # the last of a name wins
    names_var_files: bool = False  # true also for an empty list, which turns guessing off
    is_guessed: bool = False  # its variable files were found beside the root, and nobody named them
