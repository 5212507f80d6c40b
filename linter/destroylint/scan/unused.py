"""Ignore comments that hide nothing. One is reported only if no other run over these files could need it."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from destroylint.paths import display_path
from destroylint.results import Problem
from destroylint.scan.checking import Checked, Waiver
from destroylint.scan.linter import Linter


def unused_ignores(linter: Linter, checks: Sequence[Checked]) -> list[Problem]:
    """For a run without errors: a file that was not read could be the one that needs the comment."""
    options = linter.options
    if options.plan or options.variables or options.environment:
        return []
    # With a module missing, any of the root's comments may be about what it holds.
    needed = {_real(waiver) for check in checks for waiver in (check.written if check.unread_calls else check.used)}
    ran = {policy.id for policy in linter.policies}
    idle = sorted(
        waiver
        for waiver in {_real(waiver) for check in checks for waiver in check.written} - needed
        if waiver.rule in ran and not linter.exclusion(waiver.path)
    )
    settled = _with_all_roots_checked(linter, sorted({each.path for each in idle}), {check.root for check in checks})
    return [
        Problem("warning", display_path(path), line, f"unused ignore: {rule} finds nothing here", upkeep=True)
        for path, line, rule in idle
        if path in settled
    ]


def _real(waiver: Waiver) -> Waiver:
    """Roots can share a file through links."""
    return waiver._replace(path=Path(os.path.realpath(waiver.path)))


def _with_all_roots_checked(linter: Linter, files: Sequence[Path], checked: Collection[Path]) -> set[Path]:
    """By halves, because each question costs a walk of the repository, and a full run needs only one."""
    if not files or all(root in checked for root in linter.roots_that_include(files)):
        return set(files)
    half = len(files) // 2
    parts = (files[:half], files[half:]) if half else ()
    return {file for part in parts for file in _with_all_roots_checked(linter, part, checked)}
