"""The teardown of one evaluated root."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from destroylint.files.paths import display_path
from destroylint.findings.secrets import secrets_of
from destroylint.kept.root import Staying
from destroylint.load.layout import CONFIG_SUFFIXES
from destroylint.load.variables import Assignment
from destroylint.project.project import EvaluatedRoot
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError
from destroylint.stack.config import keyword
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack
from destroylint.teardown.plan import Preparation, Tool, Variables
from destroylint.teardown.planner import Planner, TeardownOptions


def planner_of(
    evaluated: EvaluatedRoot,
    staying: Staying,
    keep: Sequence[str],
    forget: Sequence[str],
    unrelated: Sequence[str],
    tool: Tool | None,
) -> Planner:
    """Raises UsageError when it cannot be done safely."""
    for problem in evaluated.problems:
        if hides_code(problem):
            where = ":".join(str(part) for part in (problem.file, problem.line) if part) or "the input"
            raise UsageError(f"cannot tell what has to stay, because of {where}: {problem.message}")
    stack, settings = evaluated.stack, evaluated.root.settings.keep
    if stack.root.unit_source:  # it stays or goes as a whole
        if forget:
            raise UsageError(f"cannot forget {forget[0]}: the source of {display_path(stack.directory)} is remote")
        keep = settings = ()
    return Planner(
        staying, TeardownOptions(tool_of(stack, tool), keep, forget, unrelated, settings, _variables(evaluated))
    )


def hides_code(problem: Problem) -> bool:
    """Such as a dangling link or a second block of one name. A remote module is taken as a whole, and hides nothing."""
    in_code = (problem.file or "").endswith(CONFIG_SUFFIXES)
    return problem.severity == "error" or (in_code and not problem.unread_module)


def tool_of(stack: Stack, asked: Tool | None) -> Tool:
    paths = (file.path for module in stack.modules for file in module.config.files)
    tofu_only = next((path for path in paths if path.name.endswith((".tofu", ".tofu.json"))), None)
    if tofu_only and asked == "terraform":
        raise UsageError(f"Terraform does not read {display_path(tofu_only)}, and destroylint did. Use --tool tofu.")
    return asked or ("tofu" if tofu_only else "terraform")


def _variables(evaluated: EvaluatedRoot) -> Variables:
    declared = evaluated.stack.root.config.variables
    options, withheld = [], []
    for source in evaluated.root.variables:
        if not isinstance(source, Assignment):
            options.append(f"-var-file={source}")
        elif source.name not in declared:  # the tool would refuse it
            continue
        elif secrets_of(evaluated.stack).in_variable(source.name, source.text):
            withheld.append(source.name)
        else:
            options.append(f"-var={source.name}={source.text}")
    ephemeral = any(keyword(block.body, "ephemeral") == "true" for block in declared.values())
    return Variables(tuple(options), tuple(dict.fromkeys(withheld)), ephemeral)


def preparations_of(evaluated: EvaluatedRoot) -> Iterator[tuple[Instance, Preparation]]:
    for match in evaluated.matches:
        if (fix := match.body.fix) and fix.apply_first:
            address = match.reported.declaration.user_address
            yield match.selected, Preparation(address, fix.description.render(match.bindings), match.policy.id)
