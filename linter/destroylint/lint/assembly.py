"""The checks of all roots, put together as one report."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from destroylint.files.paths import display_path
from destroylint.lint.baseline import Baseline, Key
from destroylint.lint.checking import Checked, Checker, Since
from destroylint.lint.coverage import coverage_of
from destroylint.lint.renames import with_more
from destroylint.lint.selection import fails
from destroylint.lint.unseen import failing_on_unread
from destroylint.lint.unused import unused_baselines, unused_ignores, unused_keeps, unused_variables
from destroylint.results.check import SEVERITIES, Finding, Ignored, Problem, Report, at_least
from destroylint.results.errors import did_you_mean
from destroylint.stack.addresses import covers

_ENTRIES_NAMED = 3


def assemble(
    checker: Checker, checks: Sequence[Checked], baseline: Baseline | None, more: Iterable[Problem], since: Since
) -> Report:
    """`more` are the problems of fixing."""
    project, options = checker.project, checker.project.options
    problems = [*project.problems, *(problem for check in checks for problem in check.outcome.problems)]
    problems += (problem for each in since.caused for problem in each.problems)
    if not _has_error(problems):
        problems += (
            *unused_ignores(checker, checks, {rule for each in since.caused for rule in each.used}),
            *unused_keeps(project, checks),
            *unused_variables(project, checks),
            *unused_baselines(project),
        )
    if failing := any(each.is_failing for each in since.caused):
        # A rename that still lacks its moved block is stopped for that alone, not for what the baseline has too.
        checks = [each._replace(renames=with_more(each.renames, since.moves.get(each.root, {}))) for each in checks]
    if baseline:
        messages = _baseline_upkeep(checker, checks, baseline)
        problems += (Problem("warning", display_path(baseline.path), None, each, upkeep=True) for each in messages)

    strict = [check for check in checks if check.settings.fail_on_unread]
    unread = [*(project.problems if strict else ()), *(each for check in strict for each in check.outcome.problems)]
    problems += failing_on_unread(problems if options.fail_on_unread else [*unread, *since.strict])
    problems += more
    found = [finding for each in since.caused for finding in each.findings]
    ignored = [each for check in checks for each in check.ignored]
    ignored += (each for caused in since.caused for each in caused.ignored)
    for check in checks:
        for finding in check.outcome.findings:
            # What a change destroys is never an old finding.
            if baseline and not finding.action and _accepting(baseline, check, finding):
                ignored.append(Ignored(finding, "baseline", display_path(baseline.path)))
            elif finding.action or not since.is_old(check, finding):
                found.append(finding)
                failing |= fails(finding.severity, options, check.settings)
    found = _across_environments(found)
    findings = tuple(finding for finding in found if at_least(finding.severity, options.min_severity))
    accepted = _accepted(each for each in ignored if at_least(each.finding.severity, options.min_severity))

    return Report(
        findings=findings,
        problems=tuple(dict.fromkeys(problems)),
        rules=tuple(project.catalogue.policies[name].rule for name in sorted({each.rule for each in findings})),
        coverage=coverage_of(checker, checks, since, found, hidden=len(found) - len(findings)),
        exit_code=2 if _has_error(problems) else int(failing),
        ignored=accepted,
    )


def update_baseline(checker: Checker, checks: Sequence[Checked], baseline: Baseline) -> tuple[int, int]:
    """How many entries were added, and how many removed."""
    reported, moved_from = set[Key](), dict[Key, Key]()
    for check in checks:
        for finding in (each for each in check.outcome.findings if not each.action):
            key = baseline.key(check.root, finding.rule, finding.address)
            if accepting := _accepting(baseline, check, finding):
                moved_from[key] = accepting[0]
            if accepting or at_least(finding.severity, checker.project.options.min_severity):
                reported.add(key)
    added, removed = reported - baseline.entries.keys(), _entries_not_found(checker, checks, baseline)
    baseline.save((baseline.entries.keys() - removed) | added, moved_from)
    return len(added), len(removed)


def _accepting(baseline: Baseline, check: Checked, finding: Finding) -> list[Key]:
    return baseline.accepting(check.root, finding.rule, finding.address, check.renames)


def _baseline_upkeep(checker: Checker, checks: Sequence[Checked], baseline: Baseline) -> Iterator[str]:
    used = {key for check in checks for each in check.outcome.findings for key in _accepting(baseline, check, each)}
    if fixed := sorted(_entries_not_found(checker, checks, baseline) - used):
        named = ", ".join(f"{rule} at {address} in '{root}'" for root, rule, address in fixed[:_ENTRIES_NAMED])
        more = ", ..." if len(fixed) > _ENTRIES_NAMED else ""
        yield f"entries whose finding is gone: {len(fixed):,} ({named}{more}). --update-baseline takes them out"
    rules = checker.project.catalogue.policies
    if not checker.project.catalogue.errors:
        for rule in sorted({key.rule for key in baseline.entries if key.rule not in rules}):
            yield f"an entry accepts '{rule}', and there is no such rule.{did_you_mean(rule, rules)}"


def _entries_not_found(checker: Checker, checks: Sequence[Checked], baseline: Baseline) -> set[Key]:
    """Those that this run would have found if they were still there."""
    project = checker.project
    if project.options.plan or project.options.environment or _has_error(project.problems):
        return set()
    found = {baseline.key(check.root, f.rule, f.address) for check in checks for f in check.outcome.findings}
    skipped = {
        (baseline.name_of(c.root), rule) for c in checks for rule in checker.selection.ids - checker.rules_run(c)
    }
    unread = {baseline.name_of(check.root): check.unread_calls for check in checks}
    undecided = {rule for check in checks for rule in check.undecided_rules}
    broken = {baseline.name_of(check.root) for check in checks if _has_error(check.outcome.problems)}

    def was_seen(key: Key) -> bool:
        root, rule, address = key
        if root not in unread:
            return project.is_gone(baseline.root_of(key))
        ran = rule in checker.selection.ids and (root, rule) not in skipped
        is_decided = ran and rule not in undecided and root not in broken
        return is_decided and not any(covers(call, address) for call in unread[root])

    return set(filter(was_seen, baseline.entries.keys() - found))


def _has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _identity(finding: Finding) -> tuple[str, str, str]:
    return finding.root, finding.rule, finding.address


def _across_environments(findings: Iterable[Finding]) -> list[Finding]:
    """One for each root, rule and address: the most severe, with the environments where it is that severe."""
    worst: dict[tuple[str, str, str], Finding] = {}
    for finding in sorted(findings, key=lambda finding: (-SEVERITIES.index(finding.severity), not finding.action)):
        first = worst.setdefault(_identity(finding), finding)
        if first is not finding and first.severity == finding.severity:
            environments = tuple(sorted({*first.environments, *finding.environments}))
            worst[_identity(finding)] = replace(first, environments=environments)
    return sorted(worst.values(), key=lambda each: (each.root, each.file, each.line, each.rule, each.address))


def _accepted(ignored: Iterable[Ignored]) -> tuple[Ignored, ...]:
    listed = list(ignored)
    sources = {_identity(each.finding): each for each in reversed(listed)}
    findings = _across_environments(each.finding for each in listed)
    return tuple(replace(sources[_identity(finding)], finding=finding) for finding in findings)
