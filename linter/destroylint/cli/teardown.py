"""`destroylint teardown`."""

from __future__ import annotations

import argparse
import sys
from typing import get_args

from destroylint.cli.roots import named_roots
from destroylint.cli.shared import add_input_flags, add_policies_flag
from destroylint.files.paths import display_path
from destroylint.load.layout import unit_file
from destroylint.project.recursion import deep_recursion
from destroylint.report.escaping import one_line
from destroylint.results.errors import UsageError
from destroylint.teardown.folder.entries import require_same_keep
from destroylint.teardown.folder.planner import Request, plan_teardown
from destroylint.teardown.folder.watching import RecordingTree
from destroylint.teardown.plan import Tool
from destroylint.teardown.script.writing import write_script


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
        "--unrelated",
        metavar="ADDRESS",
        action="append",
        default=[],
        help="let this go although what stays may have its name; or pass over another root",
    )
    parser.add_argument(
        "--tool", choices=get_args(Tool), help="what the script runs (default: tofu if there are .tofu files)"
    )
    parser.set_defaults(runs_units=True)
    add_input_flags(parser)
    add_policies_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    with deep_recursion():
        project, directory, below = named_roots(arguments, RecordingTree())
        # An excluded root stays, so nobody has to choose among its environments.
        excluded = [root for root in below if project.exclusion(root.directory)]
        others = dict.fromkeys(root.directory for root in below if root not in excluded) if below else [directory]
        if missing := [each for each in others if not project.files.is_folder(each)]:
            raise UsageError(f"{display_path(missing[0])} is not there yet. Run `terragrunt stack generate` first")
        roots = [*map(project.single_root, others), *excluded]
        require_same_keep(project, arguments.directory, directory, roots)
        is_single = not below and not unit_file(directory, project.files)
        options = arguments.keep, arguments.forget, arguments.unrelated, arguments.tool
        teardown = plan_teardown(project, Request(directory, roots, is_single, *options))
    sys.stdout.write(write_script(teardown, is_single))
    own = teardown.steps[0].teardown.cautions if is_single and teardown.steps else ()
    for caution in (*teardown.cautions, *own):
        print(f"destroylint: {one_line(caution)}", file=sys.stderr)
    return 0
