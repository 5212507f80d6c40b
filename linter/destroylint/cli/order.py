"""`destroylint order`."""

from __future__ import annotations

import argparse
import sys

from destroylint.cli.shared import add_input_flags, add_policies_flag, linter_for, single_root
from destroylint.errors import UsageError
from destroylint.report.order import render_order, render_problems, render_why
from destroylint.report.terminal import use_colour
from destroylint.scan.order import order_of, why
from destroylint.scan.recursion import deep_recursion


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", nargs="?", default=".", help="a root module (default: .)")
    parser.add_argument("--format", choices=("text", "json", "mermaid", "dot"), default="text")
    parser.add_argument("--why", nargs=2, metavar=("A", "B"), help="show the references that order A and B")
    add_input_flags(parser)
    add_policies_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.why and arguments.format not in ("text", "json"):
        raise UsageError("--why prints text or json")
    linter = linter_for(arguments)
    colour = use_colour(sys.stdout)
    with deep_recursion():
        judged = linter.judge(single_root(linter, arguments.directory))
        if arguments.why:
            sys.stdout.write(render_why(why(judged.stack, *arguments.why), arguments.format, colour=colour))
        else:
            sys.stdout.write(render_order(order_of(judged), arguments.format, colour=colour))
    if arguments.why or arguments.format != "text":
        sys.stderr.write(render_problems(judged.problems, colour=use_colour(sys.stderr)))
    return 2 if any(problem.severity == "error" for problem in judged.problems) else 0
