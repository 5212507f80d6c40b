"""What the DIR of `order` and `teardown` stands for: one root, or a folder of several."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import NamedTuple

from destroylint.cli.shared import project_for
from destroylint.files.system import FileSystem
from destroylint.files.working_tree import DISK
from destroylint.load.layout import unit_file
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.errors import UsageError


class Named(NamedTuple):
    project: Project
    directory: Path
    below: list[Root]  # empty if the directory is itself the root


def named_roots(arguments: argparse.Namespace, files: FileSystem = DISK) -> Named:
    directory = DISK.resolve(Path(arguments.directory))
    if not DISK.is_folder(directory):
        raise UsageError(f"there is no directory {arguments.directory}")
    project = project_for(arguments, (directory,), files)
    if project.holds_terraform(directory) and not unit_file(directory, DISK):
        return Named(project, directory, [])
    below = project.find_roots(excluded_too=True)
    if not below:
        raise UsageError(f"{arguments.directory} holds no Terraform files; name a root module, or a folder of them")
    roots = {root.directory for root in below}
    # With units below it, a unit's folder means them all, as it does to `terragrunt run --all`.
    is_root = directory in roots and not any(unit_file(each, DISK) for each in roots - {directory})
    return Named(project, directory, [] if is_root else below)
