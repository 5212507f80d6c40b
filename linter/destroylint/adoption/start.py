"""The files that a repository starts with. One that is there already is never changed."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from destroylint.adoption.first_settings import settings_text
from destroylint.adoption.survey import survey
from destroylint.files.working_tree import DISK
from destroylint.lint.run import Tracker, run_check
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.results.check import Report
from destroylint.results.errors import UsageError
from destroylint.settings.file import FILE_NAME, find_settings

BASELINE_NAME = ".destroylint-baseline.json"


class Started(NamedTuple):
    settings: Path
    baseline: Path
    written: tuple[Path, ...]
    is_baseline_named: bool  # by the settings, which are the user's own if not
    report: Report  # of a check with both


def start(options: Options, track: Tracker) -> Started:
    """In the working directory. Raises UsageError, and leaves nothing behind, if there is nothing to check."""
    top = DISK.resolve(Path.cwd())
    options = replace(options, paths=(top,))
    path, settings = top / FILE_NAME, find_settings(top, None)
    baseline = settings.baseline or top / BASELINE_NAME
    written = tuple(each for each in (path, baseline) if not DISK.has_entry(each))
    with deep_recursion():
        project = Project(replace(options, may_guess=True), settings)
        roots = project.find_roots()
        if not roots:
            raise UsageError("no Terraform was found in or below this folder, so nothing was written")
        if path in written:
            text = settings_text(survey(project, roots, top), None if settings.baseline else BASELINE_NAME)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
    try:
        report = run_check(replace(options, baseline=baseline, update_baseline=baseline in written), track)
    except BaseException:
        if path in written:  # it names a baseline that is not there, and would stop every check
            path.unlink()
        raise
    return Started(path, baseline, written, path in written or bool(settings.baseline), report)
