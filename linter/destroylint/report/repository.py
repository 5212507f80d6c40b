"""Paths as a code host wants them: relative to the repository's root, with symbolic links resolved."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.results.check import Finding, Location, Report


def from_repository() -> Callable[[str], str]:
    here = Path.cwd().resolve()
    return cache(partial(_relative, here=here, home=repository_root(here)))


def relative_to_repository(report: Report) -> Report:
    """Do this before merging findings: two links to one file are one place."""
    path = from_repository()

    def location(old: Location) -> Location:
        return replace(old, file=path(old.file))

    def finding(old: Finding) -> Finding:
        replacements = tuple(replace(each, file=path(each.file)) for each in old.fix.replacements)
        return replace(
            old,
            root=path(old.root),
            location=location(old.location),
            related=tuple(replace(each, location=location(each.location)) for each in old.related),
            fix=replace(old.fix, replacements=replacements),
        )

    return replace(
        report,
        findings=tuple(map(finding, report.findings)),
        problems=tuple(replace(each, file=each.file and path(each.file)) for each in report.problems),
        coverage=replace(
            report.coverage,
            undecided=tuple(replace(e, root=path(e.root), file=path(e.file)) for e in report.coverage.undecided),
            unread_values=tuple(map(path, report.coverage.unread_values)),
        ),
        ignored=tuple(replace(each, finding=finding(each.finding), file=path(each.file)) for each in report.ignored),
    )


def _relative(name: str, here: Path, home: Path | None) -> str:
    written = Path(os.path.normpath(here / name))
    try:
        real = Path(os.path.realpath(here / name))
    except ValueError:  # a name that no file can have, such as one with a NUL
        real = written
    # A link that leaves the repository keeps its own name, which is the only one the host knows.
    for candidate in (real, written):
        if home and candidate.is_relative_to(home):
            return candidate.relative_to(home).as_posix()
    if base := repository_root(real):
        return real.relative_to(base).as_posix()
    return _from(home or here, real)


def _from(base: Path, path: Path) -> str:
    return Path(os.path.relpath(path, base) if path.drive == base.drive else path).as_posix()
