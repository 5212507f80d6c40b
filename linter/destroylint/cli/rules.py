"""`destroylint rules`."""

from __future__ import annotations

import argparse
import sys

from destroylint.cli.shared import add_policies_flag, project_for
from destroylint.report.rules import render_rules
from destroylint.report.terminal import terminal_width, use_colour


def configure(parser: argparse.ArgumentParser) -> None:
    add_policies_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    rules = [policy.rule for policy in project_for(arguments).catalogue.select()]
    sys.stdout.write(render_rules(rules, colour=use_colour(sys.stdout), width=terminal_width(sys.stdout)))
    return 0
