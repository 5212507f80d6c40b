"""Which rules run and which findings fail, by the settings and the command line."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from destroylint.files.paths import builtin_policies
from destroylint.files.yaml_file import FileError
from destroylint.policy.catalogue import Catalogue
from destroylint.policy.policy import Policy
from destroylint.project.options import Options
from destroylint.project.project import Project
from destroylint.results.check import Severity, at_least
from destroylint.results.errors import UsageError
from destroylint.settings.root import RootSettings, RulePattern


@dataclass(frozen=True, eq=False)
class Selection:
    policies: list[Policy]
    ignored: tuple[str, ...]

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(policy.id for policy in self.policies)


def select_rules(project: Project, settings: RootSettings) -> Selection:
    catalogue, options = project.catalogue, project.options
    selected = _matching(catalogue, settings.select)
    # A rule that the command line asks for by its full id runs, whatever the settings say.
    ignored = _matching(catalogue, settings.ignore) - set(options.select)
    ignored |= {name for pattern in options.ignore for name in catalogue.matching(pattern)}
    folders = (*settings.policies, *options.policies)
    chosen = [policy for policy in catalogue.select(options.select) if _is_in_reach(policy, folders)]
    if settings.select and not options.select:
        chosen = [policy for policy in chosen if policy.id in selected]
    return Selection(
        [policy for policy in chosen if policy.id not in ignored],
        tuple(policy.id for policy in chosen if policy.id in ignored),
    )


def joined(selections: Iterable[Selection]) -> Selection:
    """A rule counts as ignored if it runs for no root."""
    distinct = set(selections)
    policies = {policy.id: policy for each in distinct for policy in each.policies}
    ignored = {name for each in distinct for name in each.ignored} - policies.keys()
    return Selection([policies[name] for name in sorted(policies)], tuple(sorted(ignored)))


def check_rule_names(project: Project) -> None:
    """Also in an item of `paths` that covers no root of this run. Raises UsageError."""
    for profile in (profile for file in project.settings.in_use.values() for profile in file.profiles):
        overridden = (pattern for pattern, _ in profile.severity)
        _matching(project.catalogue, (*(profile.select or ()), *(profile.ignore or ()), *overridden))
    project.catalogue.select(project.options.select, project.options.ignore)


def fails(severity: Severity, options: Options, settings: RootSettings) -> bool:
    """Whether a finding that nothing accepts fails the run."""
    threshold = options.fail_on or settings.fail_on or "warning"
    return threshold != "never" and at_least(severity, threshold) and at_least(severity, options.min_severity)


def _is_in_reach(policy: Policy, folders: Sequence[Path]) -> bool:
    """A new rule from the settings of a subfolder is for the roots below it."""
    if not policy.is_own or any(map(policy.path.is_relative_to, folders)):
        return True
    return any(builtin_policies().glob(f"*/{policy.id}.yaml"))


def _matching(catalogue: Catalogue, patterns: Iterable[RulePattern]) -> set[str]:
    names: set[str] = set()
    for pattern in patterns:
        try:
            names.update(catalogue.matching(pattern.text))
        except UsageError as error:
            raise FileError(pattern.path, pattern.line, str(error)) from None
    return names
