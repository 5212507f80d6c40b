"""`destroylint explain`."""

from __future__ import annotations

import argparse
import sys

from destroylint.cli.shared import add_policies_flag, project_for
from destroylint.report.rules import render_explanation
from destroylint.report.terminal import terminal_width, use_colour


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", metavar="RULE", help="a rule's id, as `destroylint rules` lists it")
    add_policies_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    rules = [policy.rule for policy in project_for(arguments).catalogue.select([arguments.rule])]
    colour, width = use_colour(sys.stdout), terminal_width(sys.stdout)
    sys.stdout.write("\n".join(render_explanation(rule, colour=colour, width=width) for rule in rules))
    return 0
