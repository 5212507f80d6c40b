"""What checking one root gives, as plain data."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from destroylint.findings.findings import merge, to_finding
from destroylint.fix.builder import FixBuilder
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.load.stacks import limit_problems
from destroylint.policy.engine import policy_failure
from destroylint.project.project import EvaluatedRoot
from destroylint.results.check import Finding, Problem
from destroylint.stack.unit import has_address


class Outcome(NamedTuple):
    findings: list[Finding]
    problems: list[Problem]
    files: set[str]
    stand_ins: set[str]
    unknown_variables: int
    variables: Collection[str] = ()  # those that the root declares
    kept: Mapping[str, bool] = {}  # whether each address under `keep` may name something here


def outcome_of(evaluated: EvaluatedRoot, surroundings: Surroundings | None = None) -> Outcome:
    """Without `surroundings`, every fix is manual."""
    stack, settings = evaluated.stack, evaluated.root.settings
    builder = FixBuilder(evaluated, surroundings)
    findings, problems = [], list(evaluated.problems)
    for group in merge(evaluated.matches):
        first = group[0]
        try:
            findings.append(to_finding(group, builder.fix(group), builder.locator, settings))
        except MemoryError:
            raise
        except Exception as error:  # a template is part of its policy, and the other policies go on
            problems.append(policy_failure(first.policy, first.bindings.views, error))
    configs = {module.config for module in stack.modules}
    variables = stack.root.config.variables.items()
    return Outcome(
        findings=findings,
        problems=problems + limit_problems(stack),
        files={str(file.path) for config in configs for file in config.files if not file.third_party},
        stand_ins={m.source for m in stack.modules if m.provenance == "stand-in" and m.remote_call is m},
        unknown_variables=sum(
            n not in stack.inputs.values and "default" not in b.body.attributes for n, b in variables
        ),
        variables=tuple(stack.root.config.variables),
        kept={pattern: has_address(stack, pattern) for pattern in settings.keep},
    )
