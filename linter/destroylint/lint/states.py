"""Findings about states, added to the checks of their roots."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from destroylint.files.paths import display_path, repository_root
from destroylint.lint.checking import Checked, Checker


def check_states(checker: Checker, checks: list[Checked]) -> list[Checked]:
    project, policies = checker.project, checker.selection.policies
    rules = frozenset(policy.id for policy in policies if policy.is_about_states)
    if not rules or not checks:
        return checks
    # The address of a state must not depend on where the command is run, as the baseline holds it.
    base = repository_root(checks[0].root) or Path.cwd()
    if not any(base.is_relative_to(project.files.resolve(path)) for path in project.options.paths):
        checks = [_undecided(check, rules) for check in checks]
    summaries = [check.state for check in checks if check.state]
    if not any(each.is_unit or each.reads for each in summaries):
        return checks
    from destroylint.states.evaluation import evaluate_states, graph_of

    checks, positions = list(checks), {check.root: position for position, check in enumerate(checks)}
    for evaluated in evaluate_states(project, policies, graph_of(summaries, project.loader), base):
        position = positions[evaluated.root.directory]
        selected = checker.selection_for(evaluated.root.settings).ids
        evaluated = evaluated._replace(matches=[each for each in evaluated.matches if each.policy.id in selected])
        checks[position] = _with_findings(checks[position], checker.check_evaluated(evaluated))
    return checks


def _undecided(check: Checked, rules: frozenset[str]) -> Checked:
    """With only part of a repository in view, that such a rule finds nothing does not show that it is mended."""
    needed = {each for each in check.written if each.rule in rules}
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
