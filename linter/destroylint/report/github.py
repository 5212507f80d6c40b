"""Workflow commands that GitHub Actions turns into annotations. It keeps ten a level, so the worst go first."""

from __future__ import annotations

from destroylint.report.escaping import one_line, printable
from destroylint.report.merging import Merged, merge
from destroylint.report.repository import relative_to_repository
from destroylint.report.summary import listed_problems, summary
from destroylint.report.terminal import join_blocks
from destroylint.report.wording import about, fix_sentence, position, problem_position, related_label, shorten
from destroylint.results.check import Problem, Report

_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_LONGEST_MESSAGE = 4096

_IN_MESSAGE = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_IN_PROPERTY = {**_IN_MESSAGE, ord(":"): "%3A", ord(","): "%2C"}


def render(report: Report) -> str:
    report = relative_to_repository(report)
    merged = merge(report.findings)
    commands = [
        *map(_problem, listed_problems(report.problems, "error")),
        *map(_finding, merged),
        *map(_problem, listed_problems(report.problems, "warning")),
    ]
    return "".join(commands) + join_blocks([[printable(statement) for statement in summary(report, merged)]])


def _finding(merged: Merged) -> str:
    finding = merged.finding
    location = finding.location
    lines = [
        about(finding.address, finding.message),
        fix_sentence(finding.fix),
        *([f"Affects {merged.others}."] if merged.others else []),
        # The log shows only the message, and for findings past the tenth the log is all there is.
        f"At {position(location)}",
        *(f"See {position(each.location)}: {related_label(each)}" for each in dict.fromkeys(finding.related)),
    ]
    return _command(
        _LEVELS[finding.severity],
        "\n".join(map(one_line, lines)),
        file=location.file,
        line=location.line,
        endLine=location.line,
        col=location.column,
        endColumn=location.end_column,
        title=finding.rule,
    )


def _problem(problem: Problem) -> str:
    message = one_line(": ".join(part for part in (problem_position(problem), problem.message) if part))
    line = problem.line if problem.file else None
    return _command(problem.severity, message, file=problem.file, line=line, title="destroylint")


def _command(level: str, message: str, **properties: str | int | None) -> str:
    pairs = ",".join(
        f"{key}={printable(str(value)).translate(_IN_PROPERTY)}" for key, value in properties.items() if value
    )
    return f"::{level} {pairs}::{shorten(message, _LONGEST_MESSAGE).translate(_IN_MESSAGE)}\n"
