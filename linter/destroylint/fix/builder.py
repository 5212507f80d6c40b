"""The fix of a finding: what its policy declares, against what can be done where the edits land."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from destroylint.files.paths import display_path
from destroylint.findings.locations import Locator
from destroylint.fix.edits import Edit, NoFixError
from destroylint.hcl.source import SourceFile, Span
from destroylint.load.discovery.users import FileUsers
from destroylint.policy.engine import Match
from destroylint.results.check import Fix, Replacement, Safety
from destroylint.stack.stack import Stack
from destroylint.stack.unit import kept_patterns

if TYPE_CHECKING:
    from destroylint.fix.dependencies import Link
    from destroylint.fix.planner import Planner


class Proposal(NamedTuple):
    safety: Safety
    edits: Sequence[Edit] = ()
    reason: str = ""  # why it is less safe than its policy says
    links: Sequence[Link] = ()  # if it does nothing but add these edges


class FixBuilder:
    """With `weaken`, a fix that weakens a protection is offered in any stack."""

    def __init__(self, stack: Stack, users: FileUsers, keep: Sequence[str] = (), weaken: bool = False) -> None:
        self.locator = Locator(stack)
        self._stack = stack
        self._keep = kept_patterns(stack, keep)
        self._users = users
        self._weaken = weaken

    def propose(self, group: Sequence[Match]) -> Proposal:
        """For matches that merge into one finding."""
        first = group[0]
        declared = first.body.fix
        safety = declared.safety(self._weaken or first.bindings.views.ephemeral) if declared else "manual"
        if declared is None or safety == "manual" or not first.editable:
            return Proposal("manual")
        alike = (each for each in group if each.body.fix is declared and each.editable)
        changes = [change for each in alike for change in declared.changes(each.bindings)]
        try:
            edits, risk, links = self._planner.plan(changes, declared.weakens)
        except NoFixError as refusal:
            return Proposal("manual", (), str(refusal))
        return Proposal("unsafe" if risk else safety, edits, risk, links)

    def fix(self, group: Sequence[Match]) -> Fix:
        first = group[0]
        declared = first.body.fix
        description = f"See `destroylint explain {first.policy.id}`."
        if declared:
            description = declared.description.render(first.bindings)
        if remedy := first.plan_remedy(description):
            return Fix(remedy, "manual", True)
        safety, edits, reason, _ = self.propose(group)
        try:
            replacements = tuple(_replacements(edits))
        except NoFixError as refusal:
            safety, replacements, reason = "manual", (), str(refusal)
        if reason:
            description += f" {'No automatic fix' if safety == 'manual' else 'Review it'}: {reason}."
        return Fix(description, safety, bool(declared and declared.apply_first), replacements)

    @cached_property
    def _planner(self) -> Planner:
        from destroylint.fix.planner import Planner  # late: most runs have nothing to fix

        return Planner(self._stack, self._users, self._is_secret, self._keep)

    def _is_secret(self, span: Span) -> bool:
        return self.locator.locate(span).source != span.file.line_text(span.line)


def _replacements(edits: Sequence[Edit]) -> Iterator[Replacement]:
    by_file: dict[SourceFile, list[Edit]] = {}
    for edit in edits:
        by_file.setdefault(edit.span.file, []).append(edit)
    for file, group in by_file.items():
        from destroylint.fix.render import render

        for start, end, text in render(file, group):
            yield Replacement(display_path(file.path), *file.position(start), *file.position(end), text.decode())
