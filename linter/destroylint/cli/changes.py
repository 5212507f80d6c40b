"""`destroylint changes`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from destroylint.cli.shared import add_base_flags, add_input_flags, add_policies_flag, add_unread_flag
from destroylint.files.paths import absolute
from destroylint.lint.base import list_changes
from destroylint.project.options import Options
from destroylint.report import changes
from destroylint.report.terminal import terminal_width, use_colour
from destroylint.results.errors import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="*", type=absolute, help="directories or files (default: .)")
    add_base_flags(parser, "compare the working tree with the merge base of REV and HEAD", required=True)
    add_input_flags(parser)
    add_policies_flag(parser)
    add_unread_flag(parser)
    parser.add_argument("--format", choices=changes.FORMATS, default="text", help="(default: text)")


def run(arguments: argparse.Namespace) -> int:
    if not arguments.base:
        raise UsageError("--base needs a revision, such as origin/main")
    options = Options(
        paths=tuple(arguments.paths or [Path.cwd()]),
        base=arguments.base,
        tool=arguments.tool,
        fail_on_unread=arguments.fail_on_unread,
        variables=tuple(arguments.variables),
        workspace=arguments.workspace,
        get_env=tuple(arguments.get_env),
        environment=arguments.environment or None,
        settings=arguments.settings,
        policies=tuple(arguments.policies),
    )
    report = list_changes(options)
    colour, width = use_colour(sys.stdout), terminal_width(sys.stdout)
    sys.stdout.write(changes.render(report, arguments.format, colour=colour, width=width))
    return report.exit_code
