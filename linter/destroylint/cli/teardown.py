"""`destroylint teardown`."""

from __future__ import annotations

import argparse
import sys
from dataclasses import replace
from typing import get_args

from destroylint.cli.shared import add_input_flags, add_policies_flag, linter_for, single_root
from destroylint.report.escaping import one_line
from destroylint.scan.options import Target
from destroylint.scan.recursion import deep_recursion
from destroylint.scan.teardown import teardown_of
from destroylint.settings import find_settings
from destroylint.teardown.plan import Tool
from destroylint.teardown.script import write_script


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", nargs="?", default=".", help="a root module (default: .)")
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
    linter = linter_for(arguments)
    with deep_recursion():
        judged = linter.judge(_with_own_keep(single_root(linter, arguments.directory)))
        teardown = teardown_of(judged, linter.catalogue.library, arguments.keep, arguments.forget, arguments.tool)
    sys.stdout.write(write_script(teardown))
    for caution in teardown.cautions:
        print(f"destroylint: {one_line(caution)}", file=sys.stderr)
    return 0


def _with_own_keep(target: Target) -> Target:
    """The settings nearest to the root count too, so that what stays does not depend on the working directory."""
    profiles = find_settings(target.directory).profiles(target.directory)
    chosen = [profiles[target.environment]] if target.environment in profiles else profiles.values()
    own = (pattern for profile in chosen for pattern in profile.keep)
    return replace(target, keep=tuple(dict.fromkeys((*target.keep, *own))))
