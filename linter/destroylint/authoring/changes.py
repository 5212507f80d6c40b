"""A policy's test of a change, in a repository of its own."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from destroylint.files import git
from destroylint.lint.base import check_changes
from destroylint.lint.checking import Checker
from destroylint.load.reader import Reader
from destroylint.project.base.revision import Base
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.results.check import Finding, Problem
from destroylint.settings.file import find_settings


def write_files(directory: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(text.encode())


def check_example_change(
    project: Project, directory: Path, before: Mapping[str, str], after: Mapping[str, str]
) -> tuple[list[Finding], list[Problem]]:
    """Only what the change causes."""
    write_files(directory, before)
    git.output("init", "--quiet", "--template=", folder=directory)
    git.output("add", "--all", "--force", folder=directory)
    tree = git.output("write-tree", folder=directory).decode().strip()
    for name in before:
        (directory / name).unlink()
    write_files(directory, after)
    options = Options(paths=(directory,), policies=project.policy_folders, base=tree, base_is_final=True)
    now = project.at(Reader(), find_settings(directory), options)
    roots = now.find_roots()
    caused = check_changes(Checker(now, {root.directory for root in roots}), Base(now, tree), roots, []).caused
    return [each for root in caused for each in root.findings], [each for root in caused for each in root.problems]
