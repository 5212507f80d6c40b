"""`destroylint teardown`."""

from __future__ import annotations

import argparse
import sys
from typing import get_args

from destroylint.cli.roots import named_roots
from destroylint.cli.shared import add_input_flags, add_policies_flag
from destroylint.load.layout import unit_file
from destroylint.project.options import Root
from destroylint.project.recursion import deep_recursion
from destroylint.report.escaping import one_line
from destroylint.settings.file import find_settings
from destroylint.teardown.folder.planner import folder_teardown
from destroylint.teardown.folder.script import write_folder_script
from destroylint.teardown.plan import Tool
from destroylint.teardown.root import teardown_of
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
    options = arguments.keep, arguments.forget, arguments.tool
    with deep_recursion():
        project, directory, below = named_roots(arguments)
        # An excluded root stays, so nobody has to choose among its environments.
        excluded = [root for root in below if project.exclusion(root.directory)]
        others = dict.fromkeys(root.directory for root in below if root not in excluded) if below else [directory]
        roots = [*(_with_own_keep(project.single_root(each)) for each in others), *excluded]
        if below or unit_file(directory, project.files):
            folder = folder_teardown(project, directory, roots, *options)
            script, cautions = write_folder_script(folder), folder.cautions
        else:
            teardown = teardown_of(project.evaluate(roots[0], project.catalogue.select()), project.catalogue, *options)
            script, cautions = write_script(teardown), teardown.cautions
    sys.stdout.write(script)
    for caution in cautions:
        print(f"destroylint: {one_line(caution)}", file=sys.stderr)
    return 0


def _with_own_keep(root: Root) -> Root:
    """The settings nearest to the root count too, so that what stays does not depend on the working directory."""
    nearest = find_settings(root.directory)
    names = nearest.environments_of(root.directory)
    chosen = [root.settings.environment] if root.settings.environment in names else names
    own = (pattern for name in chosen for pattern in nearest.for_root(root.directory, name).keep)
    return root.keeping(dict.fromkeys((*root.settings.keep, *own)))
