"""What the DIR of `order` and `teardown` stands for: one root, or a folder of several."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import NamedTuple

from destroylint.cli.shared import linter_for
from destroylint.errors import UsageError
from destroylint.load.layout import unit_file
from destroylint.scan.linter import Linter
from destroylint.scan.options import Target


class Named(NamedTuple):
    linter: Linter
    directory: Path
    below: list[Target]  # empty if the directory is itself the root


def named_roots(arguments: argparse.Namespace) -> Named:
    directory = Path(os.path.realpath(arguments.directory))
    if not directory.is_dir():
        raise UsageError(f"there is no directory {arguments.directory}")
    linter = linter_for(arguments, (directory,))
    if linter.holds_terraform(directory) and not unit_file(directory):
        return Named(linter, directory, [])
    targets = linter.find_targets()
    if not targets:
        raise UsageError(f"{arguments.directory} holds no Terraform files; name a root module, or a folder of them")
    roots = {target.directory for target in targets}
    # With units below it, a unit's folder means them all, as it does to `terragrunt run --all`.
    is_root = directory in roots and not any(map(unit_file, roots - {directory}))
    return Named(linter, directory, [] if is_root else targets)
