"""The closing words of a report: what was found, what was checked, and what could not be seen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from destroylint.report.merging import Merged
from destroylint.report.unseen import in_brief
from destroylint.report.wording import count, listing
from destroylint.results.check import SEVERITIES, Coverage, Finding, Ignored, IgnoredBy, Problem, Report

_IGNORED_BY: dict[IgnoredBy, str] = {
    "comment": "by comments",
    "baseline": "in the baseline",
    "exclude": "in excluded files",
}


def listed_problems(problems: Iterable[Problem], severity: str) -> list[Problem]:
    """Those to show one by one, each once. Unread modules are left to `unread_modules`."""
    return [
        problem
        for problem in dict.fromkeys(problems)
        if problem.severity == severity and (severity == "error" or problem.unread_module is None)
    ]


def by_severity(findings: Iterable[Finding]) -> str:
    """Such as "1 error and 2 notes"."""
    totals = Counter(finding.severity for finding in findings)
    return listing([count(totals[name], name) for name in reversed(SEVERITIES) if totals[name]], len(SEVERITIES))


def verdict(report: Report, merged: Sequence[Merged]) -> str:
    coverage = report.coverage
    if found := by_severity(each.finding for each in merged):
        every = len(report.findings)
        return f"Found {found}{f' ({every:,} findings, by root and address)' if every > len(merged) else ''}."
    if not (coverage.roots or coverage.files or coverage.resources):
        return "Nothing was checked."
    floor = " at or above the minimum severity" if coverage.hidden else ""
    partly = " in what could be read" if any(not problem.upkeep for problem in report.problems) else ""
    partly = partly or (" in what could be decided" if coverage.undecided else "")
    return f"No findings{floor}{partly}."


def checked(coverage: Coverage) -> str:
    if not (coverage.roots or coverage.files or coverage.resources):
        return ""
    inputs = (
        f"{count(coverage.resources, 'resource')} ({count(coverage.files, 'file')}, {count(coverage.roots, 'root')})"
    )
    hidden = f" {count(coverage.hidden, 'lesser finding')} hidden." if coverage.hidden else ""
    return f"Checked {inputs} against {count(coverage.rules, 'rule')}.{hidden}"


def counted(coverage: Coverage) -> str:
    parts = (
        (coverage.in_stand_ins, "of them {} in stand-ins for registry modules."),
        (coverage.switched_off, "more {} switched off by count or for_each."),
    )
    return " ".join(f"{number:,} {words.format('is' if number == 1 else 'are')}" for number, words in parts if number)


def compared(coverage: Coverage, merged: Sequence[Merged]) -> str:
    causes = f"causes {by_severity(each.finding for each in merged if each.finding.action) or 'no finding'}"
    since = f"Compared with {coverage.base[:8]}: " if coverage.base else ""
    if coverage.plan:
        return f"{since}the plan {causes}." if since else f"The plan {causes}."
    if not coverage.compared_roots:
        return since and f"{since}the change reaches no root."
    return f"{since}the change reaches {count(coverage.compared_roots, 'root')}, and {causes}."


def accepted(report: Report) -> str:
    totals = Counter(each.by for each in report.ignored)
    parts = [f"{totals[by]:,} {words}" for by, words in _IGNORED_BY.items() if totals[by]]
    return f"Ignored: {listing(parts, 3)}." if parts else ""


def ignored_line(ignored: Ignored) -> str:
    """What follows an ignored finding's position and rule."""
    finding = ignored.finding
    root = f" in {finding.root}" if finding.root != "." else ""
    place = f"{ignored.file}:{ignored.line}" if ignored.line else ignored.file
    return f"{finding.address}{root}, by {place}{f': {ignored.reason}' if ignored.reason else ''}"


def ignored_rules(coverage: Coverage) -> str:
    return f"Ignored rules: {', '.join(coverage.ignored_rules)}." if coverage.ignored_rules else ""


def incomplete(problems: Iterable[Problem]) -> str:
    errors = listed_problems(problems, "error")
    return f"Incomplete: {count(len(errors), 'problem')} left part of the input unchecked." if errors else ""


def guessed(environments: Sequence[str]) -> str:
    return f"Environments guessed from variable files: {listing(environments, 5)}." if environments else ""


def summary(report: Report, merged: Sequence[Merged], with_unseen: bool = True) -> list[str]:
    """The verdict and its limits, one statement each."""
    statements = (
        verdict(report, merged),
        compared(report.coverage, merged),
        checked(report.coverage),
        counted(report.coverage),
        accepted(report),
        guessed(report.coverage.guessed_environments),
        *(in_brief(report) if with_unseen else ()),
        incomplete(report.problems),
    )
    return [statement for statement in statements if statement]
