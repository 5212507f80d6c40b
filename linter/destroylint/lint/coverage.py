"""What a run checked and what it could not see, from the checks of its roots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from destroylint.files.paths import display_path
from destroylint.lint.checking import Checked, Checker, Since
from destroylint.lint.selection import joined
from destroylint.policy.catalogue import Catalogue
from destroylint.results.check import SEVERITIES, Coverage, Finding, Undecided, at_least


def coverage_of(
    checker: Checker, checks: Sequence[Checked], since: Since, found: Sequence[Finding], hidden: int
) -> Coverage:
    project = checker.project
    by_root = {check.root: check.outcome for check in sorted(checks, key=lambda c: c.outcome.unknown_variables)}
    selection = joined(checker.selection_for(check.settings) for check in checks) if checks else checker.selection
    sees_changes = project.options.plan or project.options.base
    # A block is switched off only if it is in all its root's environments.
    blocks = (((check.root, address), how) for check in checks for address, how in check.sight.resources.items())
    judged = Counter(dict(sorted(blocks, key=lambda block: block[1] != "off")).values())
    undecided = (each for check in checks for each in check.sight.undecided)
    return Coverage(
        roots=len(by_root),
        files=len(set().union(*(check.outcome.files for check in checks))),
        resources=judged["read"] + judged["stand-in"],
        in_stand_ins=judged["stand-in"],
        switched_off=judged["off"],
        rules=sum(bool(sees_changes) or not policy.is_about_changes for policy in selection.policies),
        stand_ins=tuple(sorted(set().union(*(check.outcome.stand_ins for check in checks)))),
        unknown_variables=sum(outcome.unknown_variables for outcome in by_root.values()),
        undecided=_worst_first((e for e in undecided if at_least(e.severity, project.options.min_severity)), found),
        unknown_providers=_unknown({name for check in checks for name in check.sight.providers}, project.catalogue),
        hidden=hidden,
        ignored_rules=selection.ignored,
        guessed_environments=tuple(sorted({c.settings.environment for c in checks if c.settings.is_guessed})),
        unread_values=tuple(display_path(path) for root in sorted(by_root) for path in project.unread_values(root)),
        base=since.commit,
        compared_roots=since.roots,
        plan=bool(project.options.plan),
    )


def _worst_first(undecided: Iterable[Undecided], found: Sequence[Finding]) -> tuple[Undecided, ...]:
    """Each once, and none that another environment has made a finding."""
    decided = {(each.root, each.rule, each.address) for each in found}
    worst: dict[tuple[str, ...], Undecided] = {}
    for each in sorted(undecided, key=lambda each: (-SEVERITIES.index(each.severity), each.file, each.line)):
        if (key := (each.root, each.rule, each.address)) not in decided:
            worst.setdefault((*key, each.unknown), each)
    return tuple(worst.values())


def _unknown(providers: Collection[str], catalogue: Catalogue) -> tuple[str, ...]:
    """Those of which no policy, role or table names a type. The table of secrets serves no rule."""
    library = catalogue.library
    tables = (table for name, table in library.tables.items() if name != "secrets")
    left = set(providers).difference(*(table.providers for table in tables))
    if left:
        ranges = [each for policy in catalogue.policies.values() for variant in policy.ranges for each in variant]
        ranges += (member.range for role in library.names("roles") for member in library.role(role))
        left -= {name.partition("_")[0].rstrip("*") for each in ranges for name in each.types}
    return tuple(sorted(left))
