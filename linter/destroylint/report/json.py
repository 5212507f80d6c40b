"""The report for programs. Every key is a promise, and source lines stay out."""

from __future__ import annotations

from destroylint.report.escaping import to_json
from destroylint.report.unseen import Unseen, all_unseen
from destroylint.results.check import Finding, Ignored, Location, Problem, Report

SCHEMA_VERSION = 1
_COVERAGE = (
    *("roots", "files", "resources", "in_stand_ins", "switched_off", "rules"),
    *("stand_ins", "guessed_environments", "base", "compared_roots"),
)


def render(report: Report, *, show_ignored: bool = False) -> str:
    return to_json(
        {
            "schema_version": SCHEMA_VERSION,
            "findings": [finding_keys(finding) for finding in report.findings],
            "problems": [problem_keys(problem) for problem in report.problems],
            "unseen": [_unseen(each) for each in all_unseen(report)],
            "coverage": {key: getattr(report.coverage, key) for key in _COVERAGE},
            **({"ignored": [_ignored(each) for each in report.ignored]} if show_ignored else {}),
        }
    )


def _unseen(unseen: Unseen) -> dict[str, object]:
    keys = unseen._asdict()
    rule = keys.pop("undecided")
    return keys | {key: getattr(rule, key) for key in ("rule", "severity", "root", "address") if rule}


def _ignored(ignored: Ignored) -> dict[str, object]:
    excuse = {"kind": ignored.by, "file": ignored.file, "line": ignored.line, "reason": ignored.reason}
    return {**finding_keys(ignored.finding), "ignored_by": excuse}


def problem_keys(problem: Problem) -> dict[str, object]:
    return {"severity": problem.severity, "file": problem.file, "line": problem.line, "message": problem.message}


def position_keys(location: Location) -> dict[str, object]:
    return {"file": location.file, "line": location.line, "column": location.column}


def finding_keys(finding: Finding) -> dict[str, object]:
    fix = finding.fix
    return {
        "rule": finding.rule,
        "kind": finding.kind,
        "severity": finding.severity,
        "root": finding.root,
        **({"environments": list(finding.environments)} if finding.environments else {}),
        "address": finding.address,
        "action": finding.action,
        **position_keys(finding.location),
        "message": finding.message,
        "fix": {"description": fix.description, "safety": fix.safety, "apply_first": fix.apply_first},
        "related": [
            {"address": related.address, **position_keys(related.location), "message": related.message}
            for related in finding.related
        ],
    }
