"""What is particular to a finding that a change since the base causes: it is about code that may be gone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase

from destroylint.policy.engine import Match
from destroylint.policy.model.logic import field
from destroylint.results.check import SEVERITIES, Severity, at_least
from destroylint.stack.changes import DESTROYING, Change
from destroylint.stack.instances import Instance


def with_reason(message: str, group: Sequence[Match]) -> str:
    """A policy need not know of changes, so which edit it is, and how many instances, is added here."""
    change = group[0].change
    if change is None or not change.is_from_base:
        return message
    if change.reason and change.reason not in message and change.does(DESTROYING):
        verb = f"{change.action}s" if change.is_certain or change.takes_all else f"may {change.action}"
        message += f" This change {verb} it: {change.reason}."
    others = len({each.cause for each in group}) - 1
    return message + (f" The same holds for {others:,} more instance{'s' * (others > 1)}." if others else "")


def caused_severity(match: Match, change: Change[Instance]) -> Severity:
    """What the policy says, less what the user has said is meant, and what is not certain."""
    body, views, kind = match.body, match.bindings.views, match.policy.rule.kind
    level = (views.ephemeral and body.ephemeral_severity) or body.severity
    if body.severity == "error" and change.does(DESTROYING) and not match.policy.is_about_changes:
        level = "error"  # its `ephemeral` was meant for a destroy that may never come
    elif match.is_refusal:
        level = _most(level, body.deleted or "error")
    if match.unapplied:
        level = _most(level, "warning")
    if is_meant(match) and (kind == "loss" or (match.is_refusal and level != "error")):
        return "note"
    if change.is_certain or match.cause is None:
        return level
    is_precious = views.lifetime.is_permanent and field(views.of(match.cause)["facts"], "holds_data").data
    return min(level, "warning" if is_precious or change.takes_all else "note", key=SEVERITIES.index)


def is_meant(match: Match) -> bool:
    """Whether the change itself says that the delete is meant. For what is kept, only `allow_destroy` can."""
    change = match.change
    if change is None or not change.does(DESTROYING):
        return False
    return change.meant_by == "allow_destroy" or bool(change.meant_by and not match.is_kept)


def _most(one: Severity, other: Severity) -> Severity:
    return max(one, other, key=SEVERITIES.index)


def worst_of_each(
    standing: Sequence[Match], excused: Sequence[Match], severity: Callable[[Match], Severity]
) -> list[Match]:
    """Without those that only say again, and no louder, what another says of the same instance."""
    by_cause: dict[Instance | None, list[Match]] = {}
    for match in (*standing, *(each for each in excused if not each.is_kept)):
        by_cause.setdefault(match.cause, []).append(match)

    def gives_way(match: Match, other: Match) -> bool:
        change = match.change
        if match.is_refusal and change and change.is_from_base and change.created_as:
            # The advice to lift a guard would mislead, where a moved block is all that is missing.
            return other.policy.rule.kind == "loss" and not other.policy.gives_way_to
        return any(fnmatchcase(other.policy.id, pattern) for pattern in match.policy.gives_way_to)

    def is_said(match: Match) -> bool:
        others = (each for each in by_cause[match.cause] if each.policy is not match.policy) if match.cause else ()
        return any(gives_way(match, each) and at_least(severity(each), severity(match)) for each in others)

    return [match for match in standing if not is_said(match)]


def label_of(match: Match) -> str:
    """A refusal's own label is about another line than the edit."""
    change = match.change
    if change and change.is_from_base and match.is_refusal:
        return f"{change.action}s {match.bindings.views.address_text(match.reported)}"
    return match.body.label.render(match.bindings) if match.body.label else ""
