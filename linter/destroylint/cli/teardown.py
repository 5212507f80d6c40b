"""`destroylint teardown`."""

from __future__ import annotations

import argparse
import sys
from dataclasses import replace
from typing import get_args

from destroylint.cli.roots import named_roots
from destroylint.cli.shared import add_input_flags, add_policies_flag
from destroylint.load.layout import unit_file
from destroylint.report.escaping import one_line
from destroylint.scan.options import Target
from destroylint.scan.recursion import deep_recursion
from destroylint.scan.states.teardown import folder_teardown
from destroylint.scan.teardown import teardown_of
from destroylint.settings import find_settings
from destroylint.teardown.folder.script import write_folder_script
from destroylint.teardown.plan import Tool
from destroylint.teardown.script import write_script


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "directory", metavar="DIR", nargs="?", default=".", help="a root, or a folder of roots (default: .)"
    )
    parser.add_argument(
        "--keep", metavar="ADDRESS", action="append", default=[], help="leave this, with what it needs; may be repeated"
    )
    parser.add_argument(
        "--forget", metavar="ADDRESS", action="append", default=[], help="take this out of the state, undeleted"
    )
    parser.add_argument(
        "--tool", choices=get_args(Tool), help="what the script runs (default: tofu if there are .tofu files)"
    )
    add_input_flags(parser)
    add_policies_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    wishes = arguments.keep, arguments.forget, arguments.tool
    with deep_recursion():
        linter, directory, below = named_roots(arguments)
        roots = dict.fromkeys(target.directory for target in below) or [directory]
        targets = [_with_own_keep(linter.single_target(root)) for root in roots]
        if below or unit_file(directory):
            folder = folder_teardown(linter, directory, targets, *wishes)
            script, cautions = write_folder_script(folder), folder.cautions
        else:
            teardown = teardown_of(linter.judge(targets[0]), linter.catalogue.library, *wishes)
            script, cautions = write_script(teardown), teardown.cautions
    sys.stdout.write(script)
    for caution in cautions:
        print(f"destroylint: {one_line(caution)}", file=sys.stderr)
    return 0


def _with_own_keep(target: Target) -> Target:
    """The settings nearest to the root count too, so that what stays does not depend on the working directory."""
    profiles = find_settings(target.directory).profiles(target.directory)
    chosen = [profiles[target.environment]] if target.environment in profiles else profiles.values()
    own = (pattern for profile in chosen for pattern in profile.keep)
    return replace(target, keep=tuple(dict.fromkeys((*target.keep, *own))))
