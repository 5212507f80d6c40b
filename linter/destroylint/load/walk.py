"""The directories of a tree that hold Terraform files or a Terragrunt unit."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from destroylint.load.layout import UNIT_FILES, loaded_names
from destroylint.load.problems import unreadable
from destroylint.paths import display_path, repository_root
from destroylint.results import Problem

_SKIPPED = frozenset({".git", ".terraform", ".terragrunt-cache"})
_STACK_FILE = "terragrunt.stack.hcl"
_STACK_OUTPUT = ".terragrunt-stack"


def config_directories(top: Path, excluded: Callable[[Path], bool], problems: list[Problem]) -> dict[Path, list[str]]:
    """Each with its configuration files. Links to directories are not followed."""
    found: dict[Path, list[str]] = {}
    ignored: set[str] = set()

    def report(error: OSError) -> None:
        problems.append(unreadable(Path(error.filename), error))

    for folder, folders, files in os.walk(top, onerror=report):
        directory = Path(folder)
        folders[:] = sorted(name for name in folders if name not in _SKIPPED and not excluded(directory / name))
        if directory == top and folders:
            ignored = _ignored_by_git(top)
        folders[:] = [name for name in folders if os.path.join(folder, name) not in ignored]
        names = loaded_names(files) + [name for name in UNIT_FILES if name in files]
        if _STACK_FILE in files and _STACK_OUTPUT not in folders:
            message = f"its units were not read: run `terragrunt stack generate`, and name the folder {_STACK_OUTPUT}"
            problems.append(Problem("warning", display_path(directory / _STACK_FILE), None, message))
        if names and (directory == top or any(os.path.join(folder, name) not in ignored for name in names)):
            found[directory] = names
    return found


def _ignored_by_git(top: Path) -> set[str]:
    if repository_root(top) is None:
        return set()
    import subprocess

    # A repository's own settings can name a file monitor, which git would run.
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z", "-oi", "--exclude-standard", "--directory"]
    # Inside a git hook these are relative to the repository's top, not to this folder.
    environment = {name: text for name, text in os.environ.items() if name not in ("GIT_DIR", "GIT_INDEX_FILE")}
    try:
        listing = subprocess.run(command, cwd=top, env=environment, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return set()
    paths = {os.path.normpath(top / os.fsdecode(name)) for name in listing.split(b"\0") if name}
    # The user asked for this tree by name, so it is read even if git ignores all of it.
    return set() if str(top) in paths else paths
