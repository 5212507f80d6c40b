"""Flags and steps that several commands have in common."""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from destroylint.files.paths import absolute
from destroylint.files.system import FileSystem
from destroylint.files.working_tree import DISK
from destroylint.project.options import Options, Root
from destroylint.results.errors import UsageError
from destroylint.settings.file import FILE_NAME, find_settings

if TYPE_CHECKING:  # imported late, so that a hook with nothing to check does not load the linter
    from destroylint.load.variables import Assignment
    from destroylint.project.project import Project


def add_policies_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--policies", metavar="DIR", action="append", default=[], type=absolute, help="also load the policies in DIR"
    )
    parser.add_argument("--settings", metavar="F", type=absolute, help=f"read F in place of each {FILE_NAME}")


def add_input_flags(parser: argparse.ArgumentParser) -> None:
    # One list, because Terraform lets the later of the two win.
    parser.set_defaults(variables=[])
    add = partial(parser.add_argument, dest="variables", action="append")
    add("--var", metavar="K=V", type=_assignment, help="set a root variable")
    add("--var-file", metavar="F", type=_values_file, help="read root variables from F")
    parser.add_argument("--workspace", metavar="NAME", help="the value of terraform.workspace")
    help = "what Terragrunt's get_env gives for K"
    parser.add_argument("--get-env", metavar="K=V", action="append", default=[], type=_named_value, help=help)
    parser.add_argument("--environment", metavar="NAME", help="use only this environment")


def add_unread_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fail-on-unread", action="store_true", help="exit 2 if a module or a file was not read")


def add_base_flags(parser: argparse.ArgumentParser, purpose: str, required: bool = False) -> None:
    parser.add_argument("--base", metavar="REV", required=required, help=purpose)
    help = "whose rules for a change apply (default: tofu if there are .tofu files)"
    parser.add_argument("--tool", choices=("terraform", "tofu"), help=help)


def _assignment(text: str) -> Assignment:
    from destroylint.load.variables import Assignment

    return Assignment(*_named_value(text))


def _named_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise argparse.ArgumentTypeError("write it as NAME=VALUE")
    return name.strip(), value


def _values_file(text: str) -> Path:
    if not DISK.kind(Path(text)):
        raise argparse.ArgumentTypeError(f"there is no file {text}")
    return absolute(text)


def project_for(arguments: argparse.Namespace, paths: tuple[Path, ...] = (), files: FileSystem = DISK) -> Project:
    """For the commands other than `check`."""
    from destroylint.project.project import Project

    options = Options(
        paths=paths,
        variables=tuple(getattr(arguments, "variables", ())),
        policies=tuple(arguments.policies),
        ephemeral=getattr(arguments, "ephemeral", False),
        runs_units=getattr(arguments, "runs_units", False),
        workspace=getattr(arguments, "workspace", None),
        get_env=tuple(getattr(arguments, "get_env", ())),
        environment=getattr(arguments, "environment", None),
    )
    project = Project(options, find_settings(Path.cwd(), getattr(arguments, "settings", None), files), files)
    if project.catalogue.errors:
        raise project.catalogue.errors[0]
    return project


def single_root(project: Project, text: str) -> Root:
    directory = DISK.resolve(Path(text))
    if not DISK.is_folder(directory):
        raise UsageError(f"there is no directory {text}")
    if not project.holds_terraform(directory):
        raise UsageError(f"{text} holds no Terraform files; name a root module")
    return project.single_root(directory)
