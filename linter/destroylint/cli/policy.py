"""`destroylint policy`: the tools of a policy's author."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from destroylint.authoring.examples import examples_of, failures
from destroylint.authoring.inputs import describe
from destroylint.authoring.scaffold import new_policy
from destroylint.cli.shared import add_input_flags, add_policies_flag, project_for, single_root
from destroylint.files.paths import absolute, display_path
from destroylint.policy.catalogue import Catalogue, policy_files
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.project.recursion import deep_recursion
from destroylint.report.escaping import printable
from destroylint.results.errors import UsageError
from destroylint.settings.file import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(has_subcommands=True)
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    new = actions.add_parser("new", help="write a working policy with tests, to start from")
    new.add_argument("id", metavar="ID", help="such as team-queue-not-drained")
    new.add_argument("--dir", type=Path, default=Path("policies"), help="where to write it (default: policies)")
    new.set_defaults(action=_new)

    test = actions.add_parser("test", help="run the tests inside policy files")
    test.add_argument("paths", metavar="PATH", nargs="*", type=absolute, help="folders or files (default: policies)")
    add_policies_flag(test)
    test.set_defaults(action=_test)

    show = actions.add_parser("input", help="show what a condition sees of one block, with secrets masked")
    show.add_argument("directory", metavar="DIR", help="a root module")
    show.add_argument("address", metavar="ADDRESS", help="such as module.app.helm_release.this or provider.aws")
    add_input_flags(show)
    add_policies_flag(show)
    show.set_defaults(action=_input)


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.action(arguments))


def _new(arguments: argparse.Namespace) -> int:
    text = new_policy(arguments.id)
    if arguments.id in Catalogue().policies:
        raise UsageError(
            f"{arguments.id} is a built-in rule, and a policy with its id would replace it; choose another"
        )
    path: Path = arguments.dir / f"{arguments.id}.yaml"
    if path.exists():
        raise UsageError(f"{display_path(path)} already exists")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    folder = display_path(path.parent)
    print(f"Wrote {display_path(path)}. Test it with `destroylint policy test {folder}`,")
    print(f"and use it with `destroylint check --policies {folder}`.")
    return 0


def _test(arguments: argparse.Namespace) -> int:
    base = project_for(arguments)
    default = base.policy_folders or [absolute("policies")]
    wanted = {file for path in arguments.paths or default for file in policy_files(path)}
    # A file is loaded with its folder, which may hold the roles that it uses.
    folders = [path if path.is_dir() else path.parent for path in arguments.paths or default]
    # Settings say how a repository is evaluated, and have no say in a policy's own tests.
    project = Project(Options(policies=(*base.policy_folders, *folders)), Settings())
    errors = [
        error
        for error in (*project.catalogue.errors, *project.catalogue.library.warnings.values())
        if error.path in wanted
    ]
    for error in errors:
        print(f"destroylint: {printable(str(error))}", file=sys.stderr)
    passed = failed = 0
    for policy in (policy for policy in project.catalogue.select() if policy.path in wanted):
        examples = examples_of(policy)
        place = display_path(policy.path)
        faults = [
            [f"{place}:{e.entry.line}: {e.name}: {text}" for text in failures(project, policy, e)] for e in examples
        ]
        for side, lacking in ((True, "a test that expects a finding"), (False, "a test with `expect: clean`")):
            if not any(bool(example.expected) is side for example in examples):
                faults.append([f"{place}: the policy needs {lacking}"])
        print(f"{'FAIL' if any(faults) else 'ok  '} {policy.id}")
        print(*(f"     {printable(line)}\n" for lines in faults for line in lines), sep="", end="")
        failed += sum(map(bool, faults))
        passed += faults.count([])
    print(f"{passed} passed, {failed} failed")
    return 2 if errors or not passed + failed else int(failed > 0)


def _input(arguments: argparse.Namespace) -> int:
    project = project_for(arguments)
    with deep_recursion():
        root = single_root(project, arguments.directory)
        stack, problems = project.load(root)
        print(json.dumps(describe(project, root, stack, arguments.address), indent=2))
    errors = [problem for problem in problems if problem.severity == "error"]
    for problem in errors:
        print(printable(f"destroylint: {problem.file}:{problem.line or ''}: {problem.message}"), file=sys.stderr)
    return 2 if errors else 0
