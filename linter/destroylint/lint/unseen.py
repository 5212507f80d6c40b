"""What the check of one root could not see, and what it counts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from destroylint.files.paths import display_path
from destroylint.findings.severity import severity
from destroylint.hcl.source import HclError, Span
from destroylint.hcl.types import convert, parse_type
from destroylint.hcl.values import Unknown
from destroylint.lint.ignores import IgnoreFilter
from destroylint.load.layout import automatic_values
from destroylint.load.problems import problem_at
from destroylint.load.reader import Reader
from destroylint.project.project import EvaluatedRoot, Project
from destroylint.results.check import Problem, Undecided
from destroylint.results.errors import did_you_mean
from destroylint.stack.stack import Stack
from destroylint.stack.unit import UnitStack

Judged: TypeAlias = Literal["off", "stand-in", "read"]


class Sight(NamedTuple):
    resources: Mapping[str, Judged] = {}  # by address
    providers: frozenset[str] = frozenset()  # as the types of its own resources start
    undecided: tuple[Undecided, ...] = ()
    problems: tuple[Problem, ...] = ()


def sight_of(project: Project, evaluated: EvaluatedRoot) -> Sight:
    stack = evaluated.stack
    resources: dict[str, Judged] = {}
    providers = set()
    for each in stack.declarations("resource"):
        is_own = each.module.remote_call is None
        if stack.instances(each):
            resources[each.address] = "stand-in" if each.module.provenance == "stand-in" else "read"
            providers |= {each.type.partition("_")[0]} if is_own else set()
        elif is_own:  # a module's author switches off much that its caller never wrote
            resources[each.address] = "off"
    if stack.planned:
        return Sight(resources, frozenset(providers))
    problems = (*_of_the_wrong_type(stack), *_misspelt(stack, project.loader.reader))
    return Sight(resources, frozenset(providers), tuple(dict.fromkeys(_undecided(project, evaluated))), problems)


def failing_on_unread(problems: list[Problem]) -> list[Problem]:
    """The error that makes these warnings fail the run."""
    is_unread = any(each.severity == "warning" and not each.upkeep for each in problems)
    message = "some input was not read, and --fail-on-unread or `fail_on_unread` makes that fail"
    return [Problem("error", None, None, message)] if is_unread else []


def _undecided(project: Project, evaluated: EvaluatedRoot) -> Iterator[Undecided]:
    stack, settings = evaluated.stack, evaluated.root.settings
    found = {(each.policy.id, each.reported.declaration.user_address) for each in evaluated.matches}
    wants = dict(evaluated.undecided())
    for match in IgnoreFilter(project, evaluated._replace(matches=list(wants))).standing if wants else ():
        address, span = match.reported.declaration.user_address, match.reported.declaration.user_span
        for name in sorted(wants[match]) if (match.policy.id, address) not in found else ():
            if remedy := _remedy(name, stack):
                place = display_path(stack.directory), address, display_path(span.file.path), span.line
                yield Undecided(name, match.policy.id, severity(match, settings), *place, remedy)


def _remedy(name: str, stack: Stack) -> str:
    """Empty for a variable of a child module, to which only the code can give a value."""
    variable = name.removeprefix("var.")
    if name == "terraform.workspace":
        return "Name the workspace with --workspace, or `workspace` in the settings."
    if name.startswith("get_env"):
        return "Give environment variables with --get-env, or `get_env` in the settings."
    if name.endswith(" (not declared)"):
        return "Declare the variable."
    if variable in stack.root.config.variables and variable not in stack.inputs.values:
        return "Give values with --var or --var-file, or `var_files` in the settings."
    return ""


def _of_the_wrong_type(stack: Stack) -> Iterator[Problem]:
    for name, value in stack.inputs.values.items():
        block = stack.root.config.variables.get(name)
        written = block and block.body.attributes.get("type")
        if not (block and written) or isinstance(value.data, Unknown):
            continue
        kind = parse_type(written.expression)
        # Terragrunt passes inputs as text, which Terraform parses for a type that is not primitive.
        is_parsed = isinstance(stack, UnitStack) and isinstance(value.data, str) and value.data.startswith(("[", "{"))
        if not is_parsed and isinstance(convert(value, kind).data, Unknown):
            span = value.origin if isinstance(value.origin, Span) and not value.origin.file.third_party else None
            message = f"the value given for var.{name} does not fit its type, so the variable is unknown"
            if span or not block.header.file.third_party:
                yield problem_at("warning", span or block.header, message)


def _misspelt(stack: Stack, reader: Reader) -> Iterator[Problem]:
    """Roots often share a file that sets more than each declares, so only a near miss counts."""
    declared = stack.root.config.variables
    unset = [name for name in declared if name not in stack.inputs.values]
    for path in _automatic_files(stack.directory, reader) if unset else ():
        with suppress(HclError, OSError):  # the loader has reported it
            for name, attribute in reader.parse(path).body.attributes.items():
                if name not in declared and (hint := did_you_mean(name, unset)):
                    yield problem_at("warning", attribute.span, f"the root declares no variable '{name}'.{hint}")


def _automatic_files(directory: Path, reader: Reader) -> list[Path]:
    with suppress(OSError):
        return [directory / name for name in automatic_values(reader.files.file_names(directory))]
    return []
