"""`destroylint explain`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from destroylint.cli.shared import add_input_flags, add_policies_flag, project_for
from destroylint.files.paths import absolute
from destroylint.files.working_tree import DISK
from destroylint.project.recursion import deep_recursion
from destroylint.report.rules import render_explanation
from destroylint.report.terminal import terminal_width, use_colour
from destroylint.results.errors import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    help = "a rule's id, as `destroylint rules` lists it; with --log, the root (default: .)"
    parser.add_argument("subject", metavar="RULE|PATH", nargs="?", help=help)
    parser.add_argument("--log", metavar="FILE", help="explain the errors in a run's output; - is standard input")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="with --log")
    add_input_flags(parser)
    add_policies_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    colour, width = use_colour(sys.stdout), terminal_width(sys.stdout)
    if arguments.log is not None:
        return _explain_log(arguments, colour, width)
    if arguments.subject is None:
        raise UsageError("name a rule, or a failed run's output with --log FILE")
    if arguments.format != "text":
        raise UsageError("--format is for --log")
    rules = [policy.rule for policy in project_for(arguments).catalogue.select([arguments.subject])]
    sys.stdout.write("\n".join(render_explanation(rule, colour=colour, width=width) for rule in rules))
    return 0


def _explain_log(arguments: argparse.Namespace, colour: bool, width: int) -> int:
    from destroylint.failures.explaining import explain_log
    from destroylint.report.failures import render_json, render_text

    directory = DISK.resolve(Path(arguments.subject or "."))
    if not DISK.is_folder(directory):
        raise UsageError(f"there is no directory {arguments.subject}")
    with deep_recursion():
        project = project_for(arguments, (directory,))
        explanation = explain_log(project, None if arguments.log == "-" else absolute(arguments.log), directory)
    is_json = arguments.format == "json"
    sys.stdout.write(render_json(explanation) if is_json else render_text(explanation, colour=colour, width=width))
    return 2 if any(problem.severity == "error" for problem in explanation.problems) else 0
