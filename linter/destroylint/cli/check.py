"""`destroylint check`."""

from __future__ import annotations

import argparse
import sys
from functools import partial
from pathlib import Path

from destroylint.cli.shared import add_input_flags, add_policies_flag
from destroylint.errors import UsageError
from destroylint.paths import absolute
from destroylint.report.formats import FORMATS, render
from destroylint.report.terminal import terminal_width, use_colour
from destroylint.results import SEVERITIES
from destroylint.scan.options import Options
from destroylint.scan.run import find_fixes, run_check


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="*", type=absolute, help="directories or files (default: .)")
    add_input_flags(parser)
    add_policies_flag(parser)
    add_ids = partial(parser.add_argument, metavar="IDS", action="extend", default=[], type=_ids)
    add_ids("--select", help="run only these rules (commas; globs such as 'aws-*')")
    add_ids("--ignore", help="leave out these rules")
    parser.add_argument("--ephemeral", action="store_true", help="the stacks are destroyed and rebuilt routinely")
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument("--output", metavar="F", type=Path, help="write the report to F")
    parser.add_argument("--min-severity", choices=SEVERITIES, default="note", help="leave out what is less severe")
    parser.add_argument("--fail-on", choices=(*SEVERITIES, "never"), default="warning", help="(default: warning)")
    parser.add_argument("--plan", metavar="FILE", help="check the output of `terraform show -json` (- reads stdin)")
    parser.add_argument("--fix", action="store_true", help="make the safe fixes, and report what is left")
    parser.add_argument("--unsafe-fixes", action="store_true", help="with --fix or --diff: the unsafe ones too")
    parser.add_argument("--diff", action="store_true", help="print the fixes as a diff, and change nothing")
    parser.add_argument("--no-cache", dest="cache", action="store_false", help="neither read nor write the cache")


def _ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def run(arguments: argparse.Namespace) -> int:
    options = Options(
        paths=tuple(arguments.paths or ([] if arguments.plan else [Path.cwd()])),
        variables=tuple(arguments.variables),
        policies=tuple(arguments.policies),
        select=tuple(arguments.select),
        ignore=tuple(arguments.ignore),
        ephemeral=arguments.ephemeral,
        min_severity=arguments.min_severity,
        fail_on=arguments.fail_on,
        plan=absolute(arguments.plan) if arguments.plan not in (None, "-") else arguments.plan,
        cache=arguments.cache,
    )
    if arguments.plan and (arguments.fix or arguments.diff):
        raise UsageError("--plan cannot be used with --fix or --diff")
    problems = []
    if arguments.fix or arguments.diff:
        fixed = find_fixes(options, unsafe=arguments.unsafe_fixes)
        problems = [*fixed.problems, *([] if arguments.diff else fixed.write())]
        for problem in problems:
            print(f"{problem.file}: {problem.message}", file=sys.stderr)
        if arguments.diff:
            sys.stdout.write(fixed.diff())
            return run_check(options).exit_code
        print(f"Fixed {fixed.count} findings.", file=sys.stderr)
    report = run_check(options)
    if arguments.output:
        arguments.output.write_text(render(report, arguments.format), encoding="utf-8")
    else:
        sys.stdout.write(
            render(report, arguments.format, colour=use_colour(sys.stdout), width=terminal_width(sys.stdout))
        )
    return report.exit_code
