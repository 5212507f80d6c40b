"""What the DIR of `order` and `teardown` stands for: one root, or a folder of several."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from destroylint.cli.shared import linter_for
from destroylint.errors import UsageError
from destroylint.load.layout import unit_file
from destroylint.scan.linter import Linter
from destroylint.scan.options import Target

if TYPE_CHECKING:
    from destroylint.scan.states.folder import Folder


def root_or_folder(arguments: argparse.Namespace) -> tuple[Linter, Target | Folder]:
    directory = Path(os.path.realpath(arguments.directory))
    if not directory.is_dir():
        raise UsageError(f"there is no directory {arguments.directory}")
    linter = linter_for(arguments, (directory,))
    if linter.holds_terraform(directory) and not unit_file(directory):
        return linter, linter.single_target(directory)
    targets = linter.find_targets()
    if not targets:
        raise UsageError(f"{arguments.directory} holds no Terraform files; name a root module, or a folder of them")
    # A terragrunt.hcl above other units is there for them to include.
    below = [target for target in targets if target.directory != directory]
    if not any(unit_file(target.directory) for target in below) and len(below) < len(targets):
        return linter, linter.single_target(directory)
    from destroylint.scan.states.folder import Folder

    return linter, Folder(linter, targets)
