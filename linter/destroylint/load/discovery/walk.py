"""The directories of a tree that hold Terraform files or a Terragrunt unit."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path

from destroylint.files.generated import GeneratedFiles
from destroylint.load.layout import STACK_FILE, UNIT_FILES, data_directory, loaded_names
from destroylint.load.problems import unreadable
from destroylint.results.check import Problem

_SKIPPED = frozenset({".git", ".terraform", ".terragrunt-cache"})


def config_directories(
    files: GeneratedFiles, top: Path, excluded: Callable[[Path], bool], problems: list[Problem]
) -> dict[Path, list[str]]:
    """Each with its configuration files. Links to directories are not followed."""
    found: dict[Path, list[str]] = {}
    ignored: Collection[Path] = ()
    downloads: set[Path] = set()
    stacks: list[Path] = []
    for directory, folders, present in files.walk(top, lambda at, error: problems.append(unreadable(at, error, files))):
        folders[:] = [name for name in folders if name not in _SKIPPED and not excluded(directory / name)]
        downloads.add(data_directory(directory) / "modules")
        folders[:] = [name for name in folders if directory / name not in downloads]
        # The user asked for this tree by name, so it is read even if git ignores all of it.
        if directory == top and folders and top not in (listed := files.ignored(top)):
            ignored = listed
        folders[:] = [name for name in folders if not ignored or directory / name not in ignored]
        names = loaded_names(present) + [name for name in UNIT_FILES if name in present]
        stacks += [directory] if STACK_FILE in present else []
        if names and (directory == top or any(directory / name not in ignored for name in names)):
            found[directory] = names
    # What a stack copies is run only as that copy, unless the user asks for it by name.
    originals = [each for each in (*stacks, *found) if files.is_original(each)] if not files.is_original(top) else []
    problems += (problem for each in stacks if each not in originals for problem in files.listing(each).problems)
    return {directory: found[directory] for directory in sorted(found.keys() - originals)} if originals else found
