"""Findings about states, added to the checks of their roots."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from destroylint.paths import display_path, repository_root
from destroylint.scan.checking import Checked, check_judged
from destroylint.scan.linter import Linter
from destroylint.scan.states.rules import is_about_states


def check_states(linter: Linter, checks: list[Checked]) -> list[Checked]:
    rules = frozenset(policy.id for policy in linter.policies if is_about_states(policy))
    if not rules or not checks:
        return checks
    # The address of a state must not depend on where the command is run, as the baseline holds it.
    base = repository_root(checks[0].root) or Path.cwd()
    if not any(base.is_relative_to(os.path.realpath(path)) for path in linter.options.paths):
        checks = [_undecided(check, rules) for check in checks]
    summaries = [check.state for check in checks if check.state]
    if not any(each.is_unit or each.reads for each in summaries):
        return checks
    from destroylint.scan.states.judging import graph_of, judge_states

    checks, positions = list(checks), {check.root: position for position, check in enumerate(checks)}
    for judged in judge_states(linter, graph_of(summaries, linter.loader), base):
        position = positions[judged.target.directory]
        checks[position] = _with_findings(checks[position], check_judged(linter, judged))
    return checks


def _undecided(check: Checked, rules: frozenset[str]) -> Checked:
    """With only part of a repository in view, that such a rule finds nothing does not show that it is mended."""
    needed = {waiver for waiver in check.written if waiver.rule in rules}
    return check._replace(used=check.used | needed, undecided_rules=rules)


def _with_findings(check: Checked, found: Checked) -> Checked:
    root, outcome = display_path(check.root), check.outcome
    findings = [replace(finding, root=root) for finding in found.outcome.findings]
    ignored = [replace(each, finding=replace(each.finding, root=root)) for each in found.ignored]
    return check._replace(
        outcome=outcome._replace(
            findings=outcome.findings + findings, problems=outcome.problems + found.outcome.problems
        ),
        ignored=check.ignored + ignored,
        used=check.used | found.used,
    )
