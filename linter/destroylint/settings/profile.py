"""What one place in a file says about roots, and how two such places combine."""

from __future__ import annotations

from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple, TypeVar

from destroylint.results.check import Severity
from destroylint.settings.paths import ValuesFile
from destroylint.settings.root import AddressEntry, FailOn, RulePattern

_T = TypeVar("_T")


class Profile(NamedTuple):
    """None stands for a key that is not there."""

    ephemeral: bool | None = None
    permanent: bool | None = None
    fail_on: FailOn | None = None
    fail_on_unread: bool | None = None
    select: tuple[RulePattern, ...] | None = None
    ignore: tuple[RulePattern, ...] | None = None
    var_files: tuple[ValuesFile, ...] | None = None
    severity: tuple[tuple[RulePattern, Severity], ...] = ()
    keep: tuple[AddressEntry, ...] = ()
    allow_destroy: tuple[AddressEntry, ...] = ()
    depends_on: tuple[Path, ...] = ()
    workspace: str | None = None
    get_env: tuple[tuple[str, str], ...] = ()

    def under(self, nearer: Profile) -> Profile:
        """With what a nearer file says."""
        # Within one place an id beats a glob, but a nearer glob beats a farther id.
        overrides = (each for each in self.severity if not nearer.overrides(each[0].text))
        return Profile(
            ephemeral=False if nearer.permanent else last(self.ephemeral, nearer.ephemeral),
            permanent=None if nearer.ephemeral else last(self.permanent, nearer.permanent),
            fail_on=last(self.fail_on, nearer.fail_on),
            fail_on_unread=last(self.fail_on_unread, nearer.fail_on_unread),
            select=last(self.select, nearer.select),
            ignore=last(self.ignore, nearer.ignore),
            var_files=last(self.var_files, nearer.var_files),
            severity=(*overrides, *nearer.severity),
            keep=self.keep + nearer.keep,
            allow_destroy=self.allow_destroy + nearer.allow_destroy,
            depends_on=self.depends_on + nearer.depends_on,
            workspace=last(self.workspace, nearer.workspace),
            get_env=self.get_env + nearer.get_env,
        )

    def then(self, later: Profile) -> Profile:
        """With a later place of the same file, where all lists add up."""
        return self.under(later)._replace(
            ignore=_added(self.ignore, later.ignore), var_files=_added(self.var_files, later.var_files)
        )

    def overrides(self, rule: str) -> bool:
        return any(fnmatchcase(rule, pattern.text) for pattern, _ in self.severity)


def last(earlier: _T | None, later: _T | None) -> _T | None:
    return earlier if later is None else later


def _added(earlier: tuple[_T, ...] | None, later: tuple[_T, ...] | None) -> tuple[_T, ...] | None:
    return last(earlier, later) if earlier is None or later is None else earlier + later
