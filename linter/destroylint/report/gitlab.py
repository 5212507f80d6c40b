"""A GitLab Code Quality report. GitLab stops at the first invalid entry, so each has a path and a line."""

from __future__ import annotations

from destroylint.report.escaping import one_line, printable, to_json
from destroylint.report.merging import Merged, fingerprint, fingerprints, merge
from destroylint.report.repository import relative_to_repository
from destroylint.report.summary import listed_problems
from destroylint.report.wording import about, fix_sentence
from destroylint.results.check import Problem, Report

_SEVERITIES = {"error": "critical", "warning": "major", "note": "info"}


def render(report: Report) -> str:
    report = relative_to_repository(report)
    merged = merge(report.findings)
    problems = map(_problem, listed_problems(report.problems, "error"))
    return to_json([*problems, *map(_finding, merged, fingerprints(merged))])


def _finding(merged: Merged, identity: str) -> dict[str, object]:
    finding = merged.finding
    description = f"{merged.with_reach(about(finding.address, finding.message))} {fix_sentence(finding.fix)}"
    return _entry(description, finding.rule, identity, _SEVERITIES[finding.severity], finding.file, finding.line)


def _problem(problem: Problem) -> dict[str, object]:
    identity = fingerprint(problem.file, problem.line, problem.message)
    return _entry(problem.message, "destroylint", identity, "blocker", problem.file, problem.line)


def _entry(
    description: str, check: str, identity: str, severity: str, file: str | None, line: int | None
) -> dict[str, object]:
    return {
        "description": one_line(description),
        "check_name": check,
        "fingerprint": identity,
        "severity": severity,
        "location": {"path": printable(file or "."), "lines": {"begin": line or 1}},
    }
