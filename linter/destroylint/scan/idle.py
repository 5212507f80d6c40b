"""What the settings and flags name, and no root has: most likely it is misspelt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from destroylint.errors import did_you_mean
from destroylint.load.variables import Assignment
from destroylint.paths import display_path
from destroylint.results import Problem
from destroylint.scan.checking import Checked
from destroylint.scan.linter import Linter


def idle_keeps(linter: Linter, checks: Sequence[Checked]) -> Iterator[Problem]:
    """An address may be meant for any root that its entry applies to, so all of those have to be in the run."""
    settings = linter.settings
    if settings.path is None or linter.options.plan or linter.options.environment:
        return
    matched = {pattern for check in checks for pattern, found in check.outcome.kept.items() if found}
    idle = {pattern for check in checks for pattern in check.outcome.kept} - matched
    for entry, folders in settings.keeps():
        if entry.address in idle and all(map(linter.searches, folders)):
            message = f"`keep` names {entry.address}, which is in none of the checked roots that it applies to"
            yield Problem("warning", display_path(settings.path), entry.line, message, upkeep=True)


def idle_variables(linter: Linter, checks: Sequence[Checked]) -> Iterator[Problem]:
    if linter.options.plan or not checks:
        return
    declared = {name for check in checks for name in check.outcome.variables}
    for given in linter.options.variables:
        if isinstance(given, Assignment) and given.name not in declared:
            hint = did_you_mean(given.name, sorted(declared))
            message = f"--var sets '{given.name}', which no checked root declares.{hint}"
            yield Problem("warning", None, None, message, upkeep=True)
