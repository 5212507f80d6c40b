"""The fix of a finding: what its policy declares, against what can be done where the edits land."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from destroylint.files.paths import display_path
from destroylint.findings.changes import is_meant
from destroylint.findings.locations import Locator
from destroylint.findings.severity import own_severity, severity
from destroylint.fix.edits import Edit, NoFixError
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.hcl.source import Span
from destroylint.policy.engine import Match
from destroylint.project.project import EvaluatedRoot
from destroylint.results.check import Fix, Replacement, Safety

if TYPE_CHECKING:
    from destroylint.fix.dependencies import Link
    from destroylint.fix.planner import Planner


class Proposal(NamedTuple):
    safety: Safety
    edits: Sequence[Edit] = ()
    reason: str = ""  # why it is less safe than its policy says
    links: Sequence[Link] = ()  # if it does nothing but add these edges
    endangers: bool = False  # it weakens a protection, or can replace something


class FixBuilder:
    """Without `surroundings`, every fix is manual."""

    def __init__(self, evaluated: EvaluatedRoot, surroundings: Surroundings | None) -> None:
        self.locator = Locator(evaluated.stack)
        self._evaluated = evaluated
        self._around = surroundings
        self._certain: dict[str, FixBuilder] = {}  # by rule

    def propose(self, group: Sequence[Match]) -> Proposal:
        """For matches that merge into one finding."""
        first = group[0]
        declared = first.body.fix
        if declared is None or self._around is None or not first.editable:
            return Proposal("manual")
        if (safety := declared.safety(self._around.weaken or first.bindings.views.ephemeral)) == "manual":
            return Proposal("manual")
        if self._evaluated.stack.assumption:
            return self._without_assumption(group, self._around)
        alike = (each for each in group if each.body.fix is declared and each.editable)
        changes = [change for each in alike for change in declared.changes(each.bindings)]
        is_note = "note" in (own_severity(first), severity(first, self._evaluated.root.settings))
        try:
            edits, risk, links, endangers = self._planner.plan(changes, declared, is_note)
        except NoFixError as refusal:
            return Proposal("manual", (), str(refusal))
        return Proposal("unsafe" if risk else safety, edits, risk, links, endangers)

    def fix(self, group: Sequence[Match]) -> Fix:
        first = group[0]
        if first.policy.rule.kind == "loss" and is_meant(first):
            return Fix("None is needed, as the change says that this is meant.", "manual", False)
        declared = first.body.fix
        description = f"See `destroylint explain {first.policy.id}`."
        if declared:
            description = declared.description.render(first.bindings)
        if remedy := first.plan_remedy(description):
            return Fix(remedy, "manual", True)
        safety, edits, reason, *_ = self.propose(group)
        return finished(description, safety, edits, reason, bool(declared and declared.apply_first))

    def _without_assumption(self, group: Sequence[Match], around: Surroundings) -> Proposal:
        """An edit is made and judged in the root as it is for certain."""
        evaluated, policy = self._evaluated, group[0].policy
        if policy.id not in self._certain:
            certain = around.project.evaluate(evaluated.root, [policy], evaluated.files)
            self._certain[policy.id] = FixBuilder(certain, around)
        builder, wanted = self._certain[policy.id], {each.selected.address for each in group}
        twins = [each for each in builder._evaluated.matches if each.selected.address in wanted]
        if builder._evaluated.stack.assumption or {each.selected.address for each in twins} != wanted:
            return Proposal("manual", (), f"the finding rests on {evaluated.stack.assumption}")
        return builder.propose(twins)._replace(links=())

    @cached_property
    def _planner(self) -> Planner:
        from destroylint.fix.planner import Planner  # late: most runs have nothing to fix

        assert self._around
        return Planner(self._evaluated, self._around, self._is_secret)

    def _is_secret(self, span: Span) -> bool:
        return self.locator.locate(span).source != span.file.line_text(span.line)


def finished(description: str, safety: Safety, edits: Sequence[Edit], reason: str, apply_first: bool) -> Fix:
    try:
        replacements = tuple(_replacements(edits))
    except NoFixError as refusal:
        safety, replacements, reason = "manual", (), str(refusal)
    if reason:
        description += f" {'No automatic fix' if safety == 'manual' else 'Review it'}: {reason}."
    return Fix(description, safety, apply_first, replacements)


def _replacements(edits: Sequence[Edit]) -> Iterator[Replacement]:
    by_file: dict[Path, list[Edit]] = {}
    for edit in edits:
        by_file.setdefault(edit.span.file.path, []).append(edit)
    for path, group in by_file.items():
        from destroylint.fix.render import render

        file = group[0].span.file
        for start, end, text in render(file, group):
            yield Replacement(display_path(path), *file.position(start), *file.position(end), text.decode())
