"""The directories of a tree that hold Terraform files or a Terragrunt unit."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path

from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.load.layout import UNIT_FILES, data_directory, loaded_names
from destroylint.load.problems import unreadable
from destroylint.results.check import Problem

_SKIPPED = frozenset({".git", ".terraform", ".terragrunt-cache"})
_STACK_FILE = "terragrunt.stack.hcl"
_STACK_OUTPUT = ".terragrunt-stack"


def config_directories(
    files: FileSystem, top: Path, excluded: Callable[[Path], bool], problems: list[Problem]
) -> dict[Path, list[str]]:
    """Each with its configuration files. Links to directories are not followed."""
    found: dict[Path, list[str]] = {}
    ignored: Collection[Path] = ()
    downloads: set[Path] = set()
    for directory, folders, present in files.walk(top, lambda at, error: problems.append(unreadable(at, error, files))):
        folders[:] = [name for name in folders if name not in _SKIPPED and not excluded(directory / name)]
        downloads.add(data_directory(directory) / "modules")
        folders[:] = [name for name in folders if directory / name not in downloads]
        # The user asked for this tree by name, so it is read even if git ignores all of it.
        if directory == top and folders and top not in (listed := files.ignored(top)):
            ignored = listed
        folders[:] = [name for name in folders if not ignored or directory / name not in ignored]
        names = loaded_names(present) + [name for name in UNIT_FILES if name in present]
        if _STACK_FILE in present and _STACK_OUTPUT not in folders:
            message = f"its units were not read: run `terragrunt stack generate`, and name the folder {_STACK_OUTPUT}"
            problems.append(Problem("warning", display_path(directory / _STACK_FILE), None, message))
        if names and (directory == top or any(directory / name not in ignored for name in names)):
            found[directory] = names
    return found
