"""Ignore comments, `keep` entries and variables that name nothing, and that no other run could need."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.files.working_tree import DISK
from destroylint.lint.checking import Checked, Checker
from destroylint.lint.ignores import IgnoredRule
from destroylint.load.variables import Assignment
from destroylint.project.project import Project
from destroylint.results.check import Problem
from destroylint.results.errors import did_you_mean


def unused_ignores(checker: Checker, checks: Sequence[Checked], used: Collection[IgnoredRule]) -> list[Problem]:
    """For a run without errors: a file that was not read could be the one that needs the comment."""
    project, options = checker.project, checker.project.options
    if options.plan or options.variables or options.environment:
        return []
    # With a module missing, any of the root's comments may be about what it holds.
    needed = {_real(each) for check in checks for each in (check.written if check.unread_calls else check.used)}
    needed |= {_real(each) for check in checks for each in check.written if each.rule not in checker.rules_run(check)}
    # A comment that accepts a change is needed until that is applied, which the files do not show.
    policies = project.catalogue.policies
    written = (each for check in checks for each in check.written if each.rule in policies)
    needed |= {_real(each) for each in (*used, *(each for each in written if policies[each.rule].is_about_changes))}
    unused = sorted(
        each
        for each in {_real(each) for check in checks for each in check.written} - needed
        if not project.exclusion(each.path)
    )
    settled = _with_all_roots_checked(project, sorted({each.path for each in unused}), {check.root for check in checks})
    return [
        Problem("warning", display_path(path), line, f"unused ignore: {rule} finds nothing here", upkeep=True)
        for path, line, rule in unused
        if path in settled
    ]


def _real(each: IgnoredRule) -> IgnoredRule:
    """Roots can share a file through links."""
    return each._replace(path=DISK.resolve(each.path))


def _with_all_roots_checked(project: Project, files: Sequence[Path], checked: Collection[Path]) -> set[Path]:
    """By halves, because each question costs a walk of the repository, and a full run needs only one."""
    if not files or all(root in checked for root in project.roots_that_include(files)):
        return set(files)
    half = len(files) // 2
    parts = (files[:half], files[half:]) if half else ()
    return {file for part in parts for file in _with_all_roots_checked(project, part, checked)}


def unused_keeps(project: Project, checks: Sequence[Checked]) -> Iterator[Problem]:
    """An address may be meant for any root that its entry applies to, so all of those have to be in the run."""
    if project.options.plan or project.options.environment:
        return
    entries = [
        (entry, check.outcome.kept.get(entry.address)) for check in checks for entry in check.settings.keep_entries
    ]
    settled = {(entry.path, entry.line, entry.address) for entry, found in entries if found}
    for (address, path, line, folders), _ in entries:
        if (path, line, address) not in settled and all(map(project.searches, folders)):
            message = f"`keep` names {address}, which is in none of the checked roots that it applies to"
            yield Problem("warning", display_path(path), line, message, upkeep=True)


def unused_baselines(project: Project) -> Iterator[Problem]:
    settings = project.settings
    for file in () if project.options.baseline else settings.in_use.values():
        if file.baseline not in (None, settings.baseline) and file not in settings.starting:
            message = "its `baseline` is not used: a run has one, from the settings of the working directory"
            yield Problem("warning", display_path(file.path), None, message, upkeep=True)


def unused_variables(project: Project, checks: Sequence[Checked]) -> Iterator[Problem]:
    if project.options.plan or not checks:
        return
    declared = {name for check in checks for name in check.outcome.variables}
    for given in project.options.variables:
        if isinstance(given, Assignment) and given.name not in declared:
            hint = did_you_mean(given.name, sorted(declared))
            message = f"--var sets '{given.name}', which no checked root declares.{hint}"
            yield Problem("warning", None, None, message, upkeep=True)
