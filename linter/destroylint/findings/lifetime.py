"""What a root's lifetime does to a severity, for a policy that says the nature of what it finds."""

from __future__ import annotations

from typing import NamedTuple

from destroylint.policy.engine import Match
from destroylint.policy.model.logic import field
from destroylint.results.check import SEVERITIES, Severity
from destroylint.stack.changes import DESTROYING


class Grade(NamedTuple):
    severity: Severity
    reason: str = ""  # a sentence, where the lifetime decided


def grade_by_lifetime(match: Match) -> Grade:
    body, lifetime, nature = match.body, match.bindings.views.lifetime, match.nature
    if lifetime.is_ephemeral:
        is_sure = nature in ("protection", "refusal") or (not nature and match.policy.rule.kind == "guard")
        least: Severity = "error" if is_sure else "warning" if nature else "note"
        raised = body.ephemeral_severity or max(body.severity, least, key=SEVERITIES.index)
        is_explained = nature and raised != body.severity
        return Grade(raised, f"The root counts as ephemeral, because {lifetime.reason}." if is_explained else "")
    # What is being deleted meets its refusal, however long the root was meant to live.
    is_destroyed = match.selected.action in DESTROYING or match.reported.action in DESTROYING
    if nature in (None, "accident") or body.severity == "note" or is_destroyed:
        return Grade(body.severity)
    if lifetime.is_permanent:
        return Grade("note", f"The root counts as permanent, because {lifetime.reason}.")
    return Grade(body.severity) if nature == "protection" else _grade_by_signs(match)


def _grade_by_signs(match: Match) -> Grade:
    views, opening = match.bindings.views, "The root's lifetime is not declared"
    if isinstance(purpose := field(views.of(match.reported)["facts"], "lasting_purpose").data, str):
        return Grade("note", f"{opening}, and this looks like {purpose}, which is meant to stay.")
    if not views.signs.of_destroy:
        return Grade("note", f"{opening}, and nothing suggests that it gets destroyed.")
    if views.signs.of_staying:
        return Grade("note", f"{opening}, and it seems to stay, because {views.signs.of_staying}.")
    return Grade("warning", f"{opening}, and it may get destroyed, because {views.signs.of_destroy}.")
