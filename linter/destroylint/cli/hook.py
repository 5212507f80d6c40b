"""`destroylint hook`: what pre-commit runs. It starts on every commit, so it loads little until it has work."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from destroylint.cli import check
from destroylint.files import git
from destroylint.files.working_tree import DISK
from destroylint.load.layout import CONFIG_SUFFIXES, LOCK_FILE, VALUES_SUFFIXES
from destroylint.project.options import Options
from destroylint.results.errors import UsageError
from destroylint.settings.file import FILE_NAME, find_settings


def configure(parser: argparse.ArgumentParser) -> None:
    check.configure(parser)


def run(arguments: argparse.Namespace) -> int:
    options = check.options_from(arguments)
    changed, deleted = list(arguments.paths), _deleted_files()
    if _affect_every_root([*changed, *deleted], options):
        changed += _git_files("ls-files", "-z")
    paths = tuple(dict.fromkeys(path for path in changed if _is_terraform(path) and DISK.has_entry(path)))
    # Other tools use .hcl too, so like a deleted file, one that belongs to no root is no error.
    hcl = (path for path in (*changed, *deleted) if path.name.endswith((".hcl", ".hcl.json")))
    others = tuple(dict.fromkeys((*filter(_is_terraform, deleted), *hcl)))
    return check.execute(replace(options, paths=paths, deleted=others), arguments) if paths or others else 0


def _is_terraform(path: Path) -> bool:
    return path.name.endswith((*CONFIG_SUFFIXES, *VALUES_SUFFIXES, LOCK_FILE))


def _affect_every_root(files: Sequence[Path], options: Options) -> bool:
    if not files:
        return False
    settings = find_settings(Path.cwd(), options.settings)
    named = [source for source in options.variables if isinstance(source, Path)]
    shared = {settings.path, options.baseline or settings.baseline, *named}
    names = {FILE_NAME, *(file.path.name for file in settings.var_files if file.can_lie_outside_root)}
    folders = (*settings.policies, *options.policies)
    return any(file in shared or file.name in names or any(map(file.is_relative_to, folders)) for file in files)


def _deleted_files() -> list[Path]:
    """pre-commit passes only files that exist."""
    diff = ("diff", "-z", "--name-only", "--relative", "--no-renames", "--no-ext-diff", "--diff-filter=D")
    old, new = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if not (old and new):
        return _git_files(*diff, "--cached")
    try:
        return _git_files(*diff, "--end-of-options", f"{old}...{new}", "--")
    except UsageError:  # no common ancestor, as in a shallow clone
        return _git_files(*diff, "--end-of-options", f"{old}..{new}", "--")


def _git_files(*words: str) -> list[Path]:
    try:
        return git.paths(*words)
    except git.GitError as error:
        raise UsageError(f"the hook could not list the changed files: {error}") from None
