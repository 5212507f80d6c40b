"""`destroylint order`."""

from __future__ import annotations

import argparse
import sys

from destroylint.cli.roots import named_roots
from destroylint.cli.shared import add_input_flags, add_policies_flag
from destroylint.order.root import order_of, why
from destroylint.project.recursion import deep_recursion
from destroylint.report.order import render_order, render_problems, render_why
from destroylint.report.terminal import use_colour
from destroylint.results.errors import UsageError
from destroylint.results.order import Order, Why


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "directory", metavar="DIR", nargs="?", default=".", help="a root, or a folder of roots (default: .)"
    )
    parser.add_argument("--format", choices=("text", "json", "mermaid", "dot"), default="text")
    parser.add_argument("--why", nargs=2, metavar=("A", "B"), help="show the references that order A and B")
    add_input_flags(parser)
    add_policies_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.why and arguments.format not in ("text", "json"):
        raise UsageError("--why prints text or json")
    colour = use_colour(sys.stdout)
    with deep_recursion():
        project, directory, below = named_roots(arguments)
        answer: Why | Order
        if not below:
            evaluated = project.evaluate_destroy(project.single_root(directory), may_assume=True)
            answer, problems = (
                why(evaluated.stack, *arguments.why) if arguments.why else order_of(evaluated),
                evaluated.problems,
            )
        else:
            from destroylint.order.folder import Folder

            folder = Folder(project, [project.evaluate(root, [], may_assume=True) for root in below])
            order = folder.order()
            answer, problems = folder.why(*arguments.why) if arguments.why else order, list(order.problems)
    if isinstance(answer, Why):
        sys.stdout.write(render_why(answer, arguments.format, colour=colour))
    else:
        sys.stdout.write(render_order(answer, arguments.format, colour=colour))
    if arguments.why or arguments.format != "text":
        sys.stderr.write(render_problems(problems, colour=use_colour(sys.stderr)))
    return 2 if any(problem.severity == "error" for problem in problems) else 0
