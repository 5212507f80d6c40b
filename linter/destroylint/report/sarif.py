"""SARIF 2.1.0, within what GitHub code scanning accepts."""

from __future__ import annotations

import gzip
import re
from collections.abc import Sequence
from typing import TypeAlias
from urllib.parse import quote

from destroylint.report.escaping import one_line, printable, to_json
from destroylint.report.merging import Merged, fingerprints, merge
from destroylint.report.repository import relative_to_repository
from destroylint.report.summary import listed_problems
from destroylint.report.unseen import all_unseen
from destroylint.report.wording import fix_sentence, paragraphs, related_label, shorten
from destroylint.results.check import Finding, Fix, Location, Problem, Related, Report, Rule
from destroylint.version import __version__

Object: TypeAlias = dict[str, object]

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

# GitHub rejects an upload above these.
MOST_RESULTS = 25_000
MOST_GZIPPED_BYTES = 10_000_000
_LONGEST_DESCRIPTION = 1024
_MOST_RELATED = 100  # it accepts more, but does not show them

_PROBLEM_SEVERITY = {"error": "error", "warning": "warning", "note": "recommendation"}
_PRECISION = {"error": "very-high", "warning": "high", "note": "medium"}


def render(report: Report) -> str:
    report = relative_to_repository(report)
    merged = merge(report.findings)
    most = MOST_RESULTS
    output = _log(report, merged, most)
    while most and len(output) > MOST_GZIPPED_BYTES and len(gzip.compress(output.encode(), 1)) > MOST_GZIPPED_BYTES:
        most = min(most, max(len(merged), len(report.problems) + len(report.coverage.undecided))) // 2
        output = _log(report, merged, most)
    return output


def _log(report: Report, merged: Sequence[Merged], most: int) -> str:
    errors = listed_problems(report.problems, "error")
    unseen = (
        Problem("warning", each.file, each.line, f"{each.message.rstrip('.')}. {each.remedy}")
        for each in all_unseen(report)
    )
    problems = [*errors, *listed_problems(report.problems, "warning"), *dict.fromkeys(unseen)][:most]
    if len(merged) > most:
        message = f"Only the {most:,} most severe of {len(merged):,} results are included, to fit GitHub's limits."
        problems.append(Problem("warning", None, None, message))
        merged = merged[:most]
    rules = _rules(report, merged)
    index = {rule.id: number for number, rule in enumerate(rules)}
    run = {
        "tool": {"driver": {"name": "destroylint", "version": __version__, "rules": [_rule(rule) for rule in rules]}},
        "invocations": [
            {"executionSuccessful": not errors, "toolExecutionNotifications": [_notification(p) for p in problems]}
        ],
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(each, index[each.finding.rule], fingerprint)
            for each, fingerprint in zip(merged, fingerprints(merged), strict=True)
        ],
    }
    return to_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rules(report: Report, merged: Sequence[Merged]) -> list[Rule]:
    described = {rule.id: rule for rule in report.rules}
    used = {each.finding.rule: each.finding for each in merged}
    return [described.get(name) or _undescribed(finding) for name, finding in sorted(used.items())]


def _undescribed(finding: Finding) -> Rule:
    return Rule(finding.rule, finding.kind, finding.severity, summary="", why="", remedy="")


def _rule(rule: Rule) -> Object:
    # GitHub refuses empty strings, and a user's policy may leave its prose out.
    summary = one_line(rule.summary) or rule.id
    why = paragraphs(rule.why)
    sources = "\n".join(f"- {source}" for source in rule.sources)
    sections = (("Why", rule.why.strip()), ("How to fix it", rule.remedy.strip()), ("Sources", sources))
    return {
        "id": rule.id,
        "shortDescription": {"text": shorten(summary, _LONGEST_DESCRIPTION)},
        "fullDescription": {"text": shorten(one_line(why[0]) if why else summary, _LONGEST_DESCRIPTION)},
        "help": {
            "text": "\n\n".join(f"{title}:\n{body}" for title, body in sections if body) or summary,
            "markdown": "\n\n".join(f"## {title}\n\n{body}" for title, body in sections if body) or summary,
        },
        "defaultConfiguration": {"level": rule.severity},
        "properties": {
            "tags": ["terraform", rule.kind],
            "precision": _PRECISION[rule.severity],
            "problem.severity": _PROBLEM_SEVERITY[rule.severity],
        },
    }


def _result(merged: Merged, rule_index: int, fingerprint: str) -> Object:
    finding = merged.finding
    related = list(dict.fromkeys(finding.related))[:_MOST_RELATED]
    result: Object = {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": _message(merged, related)},
        "locations": [_location(finding.location, finding.address, finding.label)],
        # Not primaryLocationLineHash: the upload action computes that, and warns when ours differs.
        "partialFingerprints": {"destroylint/v1": fingerprint},
    }
    if related:
        result["relatedLocations"] = [
            {"id": number, **_location(each.location, each.address, each.message)}
            for number, each in enumerate(related, start=1)
        ]
    if finding.fix.replacements:
        result["fixes"] = [_fix(finding.fix)]
    return result


def _message(merged: Merged, related: Sequence[Related]) -> str:
    """GitHub shows a related location only if the message links to it."""
    finding = merged.finding
    lines = [_literal(finding.message) or _literal(finding.rule)]
    if merged.others:
        lines.append(_literal(f"Affects {merged.others}."))
    for number, each in enumerate(related, start=1):
        lines.append(f"See [{_literal(related_label(each) or each.location.file)}]({number}).")
    return "\n".join([*lines, _literal(fix_sentence(finding.fix))])


def _literal(prose: str) -> str:
    """In a message, brackets make links and braces make placeholders."""
    return re.sub(r"[\\\[\]]", r"\\\g<0>", one_line(prose)).replace("{", "{{").replace("}", "}}")


def _location(location: Location, address: str, label: str) -> Object:
    region = _region(location.line, location.column, location.line, max(location.end_column, location.column))
    entry: Object = {"physicalLocation": {"artifactLocation": _artifact(location.file), "region": region}}
    if address:
        entry["logicalLocations"] = [{"fullyQualifiedName": printable(address)}]
    if label.strip():
        entry["message"] = {"text": _literal(label)}
    return entry


def _artifact(file: str) -> Object:
    return {"uri": quote(file, errors="backslashreplace")}


def _region(line: int, column: int, end_line: int, end_column: int) -> Object:
    # A zero would get the whole upload refused.
    numbers = {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}
    return {key: max(number, 1) for key, number in numbers.items()}


def _fix(fix: Fix) -> Object:
    by_file: dict[str, list[Object]] = {}
    for each in fix.replacements:
        region = _region(each.line, each.column, each.end_line, each.end_column)
        by_file.setdefault(each.file, []).append({"deletedRegion": region, "insertedContent": {"text": each.text}})
    return {
        "description": {"text": _literal(fix_sentence(fix))},
        "artifactChanges": [
            {"artifactLocation": _artifact(file), "replacements": replacements}
            for file, replacements in by_file.items()
        ],
    }


def _notification(problem: Problem) -> Object:
    notification: Object = {"level": problem.severity, "message": {"text": _literal(problem.message)}}
    if problem.file:
        place: Object = {"artifactLocation": _artifact(problem.file)}
        if problem.line:
            place["region"] = {"startLine": problem.line}
        notification["locations"] = [{"physicalLocation": place}]
    return notification
