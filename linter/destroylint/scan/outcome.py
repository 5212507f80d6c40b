"""What checking one root gives, as plain data."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from destroylint.fix.sharing import Sharing
from destroylint.load.stacks import limit_problems
from destroylint.policy.engine import policy_failure
from destroylint.results import Finding, Problem
from destroylint.scan.findings import merge, to_finding
from destroylint.scan.linter import Judged
from destroylint.scan.proposals import Proposer
from destroylint.scan.states.wishes import has_address


class Outcome(NamedTuple):
    findings: list[Finding]
    problems: list[Problem]
    files: set[str]
    resources: int
    stand_ins: set[str]
    unknown_variables: int
    variables: Collection[str] = ()  # those that the root declares
    kept: Mapping[str, bool] = {}  # whether each address under `keep` may name something here


def outcome_of(judged: Judged, sharing: Sharing | None = None) -> Outcome:
    """Without `sharing`, as if this were the only root of the run."""
    stack = judged.stack
    sharing = sharing or Sharing([stack.directory], lambda *_: judged.target.ephemeral)
    proposer = Proposer(stack, sharing, judged.target.keep)
    findings, problems = [], list(judged.problems)
    for group in merge(judged.detections):
        first = group[0]
        try:
            findings.append(to_finding(first, proposer.fix(group), proposer.locator))
        except MemoryError:
            raise
        except Exception as error:  # a template is part of its policy, and the other policies go on
            problems.append(policy_failure(first.policy, first.frame.subjects, error))
    configs = {module.config for module in stack.modules}
    variables = stack.root.config.variables.items()
    return Outcome(
        findings=findings,
        problems=problems + limit_problems(stack),
        files={str(file.path) for config in configs for file in config.files if not file.foreign},
        resources=sum(each.module.remote_call is None for each in stack.declarations("resource")),
        stand_ins={m.source for m in stack.modules if m.provenance == "stand-in" and m.remote_call is m},
        unknown_variables=sum(
            n not in stack.inputs.values and "default" not in b.body.attributes for n, b in variables
        ),
        variables=tuple(stack.root.config.variables),
        kept={pattern: has_address(stack, pattern) for pattern in judged.target.keep},
    )
