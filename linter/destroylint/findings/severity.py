"""How severe a match is. In order of precedence: the user's override, the action, the root's lifetime, the policy."""

from __future__ import annotations

from fnmatch import fnmatchcase

from destroylint.findings.changes import caused_severity
from destroylint.findings.lifetime import grade_by_lifetime
from destroylint.policy.engine import Match
from destroylint.results.check import Severity
from destroylint.settings.root import RootSettings
from destroylint.stack.changes import DESTROYING


def severity(match: Match, settings: RootSettings) -> Severity:
    return _override(match.policy.id, settings) or own_severity(match)


def own_severity(match: Match) -> Severity:
    """Without the user's override, which is the same for all matches of a rule."""
    body = match.body
    if match.change and match.action:
        return caused_severity(match, match.change)
    if body.severity == "error" and (match.selected.action in DESTROYING or match.reported.action in DESTROYING):
        return "error"
    if match.unapplied and body.severity == "note":  # the author expects it to be out of the way
        return "warning"
    return grade_by_lifetime(match).severity


def lifetime_reason(match: Match, settings: RootSettings) -> str:
    """A sentence on the lifetime that was assumed, if that gave the severity."""
    if match.action:
        return ""
    grade = grade_by_lifetime(match)
    return grade.reason if not _override(match.policy.id, settings) and grade.severity == own_severity(match) else ""


def _override(rule: str, settings: RootSettings) -> Severity | None:
    """The full id beats a glob, and otherwise the last one wins."""
    ranked = sorted(settings.severity, key=lambda override: override[0].text == rule)
    return next((severity for pattern, severity in reversed(ranked) if fnmatchcase(rule, pattern.text)), None)
