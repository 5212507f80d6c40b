"""Fixes applied in memory, round after round, until none is left."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from destroylint.fix.dependencies import implied_links, nodes_in_cycles
from destroylint.fix.diff import unified_diff
from destroylint.fix.edits import AddAfter, AddEntry, Edit, NoFixError
from destroylint.fix.files import Draft, write_all
from destroylint.fix.sharing import Sharing, real_path
from destroylint.hcl.source import SourceFile, Span
from destroylint.load.layout import CONFIG_SUFFIXES
from destroylint.paths import display_path
from destroylint.policy.engine import policy_failure
from destroylint.results import Problem
from destroylint.scan.findings import merge
from destroylint.scan.linter import Judged, Linter
from destroylint.scan.locations import Locator
from destroylint.scan.options import Target
from destroylint.scan.proposals import Proposal, Proposer

_MAX_ROUNDS_FOR_ONE_FINDING = 25


@dataclass(frozen=True)
class Fixed:
    count: int  # findings that are gone
    problems: list[Problem]
    draft: Draft
    masks: dict[str, str]  # lines with secrets, without their white space, and how to show each

    def diff(self) -> str:
        def mask(line: str) -> str:
            shown = self.masks.get(_squeezed(line))
            return line if shown is None else f"{shown}\n"

        return "".join(unified_diff(path, rewrite, mask) for path, rewrite in sorted(self.draft.rewrites.items()))

    def write(self) -> list[Problem]:
        return write_all(self.draft.rewrites)


class _Key(NamedTuple):
    """A finding, from one round to the next."""

    target: Target
    rule: str
    address: str


class _Pending(NamedTuple):
    key: _Key
    edits: Sequence[Edit]
    can_wait: bool  # the other fixes may make it needless


class _Survey(NamedTuple):
    """What is kept of a judged root, so that memory does not grow with the number of roots."""

    reads: set[Path]
    problems: int
    findings: set[_Key]
    pending: list[_Pending]


def fix_targets(
    linter: Linter, targets: Sequence[Target], *, unsafe: bool, wanted: Callable[[Judged], Judged]
) -> Fixed:
    """Nothing is written. `wanted` drops the detections that are not to be fixed."""
    return Fixer(linter, linter.sharing, wanted, unsafe=unsafe).run(targets)


class Fixer:
    def __init__(
        self,
        linter: Linter,
        sharing: Sharing,
        wanted: Callable[[Judged], Judged],
        *,
        unsafe: bool,
        weaken: bool = False,
    ) -> None:
        self._linter = linter
        self._sharing = sharing
        self._wanted = wanted
        self._allowed = ("safe", "unsafe") if unsafe else ("safe",)
        self._weaken = weaken
        self._refused: set[_Key] = set()
        self._problems: list[Problem] = []
        self._masks: dict[str, str] = {}

    def run(self, targets: Sequence[Target]) -> Fixed:
        original = {target: self._survey(self._linter.judge(target), Draft()) for target in targets}
        draft, surveys, rounds = Draft(), original, Counter[_Key]()
        while pending := [each for s in surveys.values() for each in s.pending if each.key not in self._refused]:
            if endless := [each for each in pending if rounds[each.key] >= _MAX_ROUNDS_FOR_ONE_FINDING]:
                for each in endless:
                    self._refuse(each, "it is undone by another fix, or does not end its finding")
                draft, surveys, rounds = Draft(), original, Counter()
                continue
            rounds.update(dict.fromkeys((each.key for each in pending), 0))
            pending = [each for each in pending if not each.can_wait] or pending
            # Fixes that are sound alone can clash, or close a cycle together. The rest are proposed anew.
            while pending:
                try:
                    draft, surveys = self._apply(pending, draft, surveys)
                    rounds.update(each.key for each in pending)
                    break
                except NoFixError as refusal:
                    if len(pending) == 1:
                        self._refuse(pending[0], str(refusal))
                    del pending[len(pending) // 2 :]
        gone = {(k.target.directory, k.rule, k.address) for k in rounds if k not in surveys[k.target].findings}
        return Fixed(len(gone), list(dict.fromkeys(self._problems)), draft, self._masks)

    def _apply(
        self, pending: Sequence[_Pending], draft: Draft, surveys: dict[Target, _Survey]
    ) -> tuple[Draft, dict[Target, _Survey]]:
        """Every root that reads an edited file is judged again. Raises NoFixError if one got worse."""
        edits = [edit for each in pending for edit in each.edits]
        edited = draft.edited(edits)
        changed = {path for path, rewrite in edited.rewrites.items() if rewrite is not draft.rewrites.get(path)}
        adds_edges = any(isinstance(edit, AddEntry | AddAfter) for edit in edits)
        updated = dict(surveys)
        for target, survey in surveys.items():
            if survey.reads.isdisjoint(changed):
                continue
            judged, root = self._linter.judge(target, edited), display_path(target.directory)
            if len(judged.problems) > survey.problems:
                raise NoFixError(f"it would cause a new problem in {root}")
            if adds_edges and any(map(_is_unread_code, judged.problems)):
                raise NoFixError(f"a file of {root} was not read, so a dependency cycle cannot be ruled out")
            cyclic = nodes_in_cycles(judged.stack) if adds_edges else None
            if cyclic and cyclic - nodes_in_cycles(self._linter.judge(target, draft).stack):
                raise NoFixError(f"it would make a dependency cycle in {root}")
            updated[target] = self._survey(judged, edited)
        return edited, updated

    def _survey(self, judged: Judged, draft: Draft) -> _Survey:
        proposer = Proposer(judged.stack, self._sharing, judged.target.keep, self._weaken)
        findings = set()
        proposals: dict[_Key, Proposal] = {}
        for group in merge(self._wanted(judged).detections):
            first = group[0]
            key = _Key(judged.target, first.policy.id, first.reported.declaration.user_address)
            findings.add(key)
            try:
                proposal = proposer.propose(group)
            except Exception as error:  # a template is part of its policy, and the other policies go on
                self._problems.append(policy_failure(first.policy, first.frame.subjects, error))
                continue
            if proposal.safety in self._allowed:
                proposals[key] = proposal
        implied = implied_links(judged.stack.graph, {link for each in proposals.values() for link in each.links})
        pending = [_Pending(k, p.edits, bool(p.links) and implied.issuperset(p.links)) for k, p in proposals.items()]
        files = _own_files(judged)
        for file in {edit.span.file for each in pending for edit in each.edits} | {f for f in files if f.path in draft}:
            self._masks.update(_secret_lines(file, proposer.locator))
        return _Survey({real_path(file.path) for file in files}, len(judged.problems), findings, pending)

    def _refuse(self, pending: _Pending, reason: str) -> None:
        self._refused.add(pending.key)
        span = pending.edits[0].span
        message = f"the fix for {pending.key.rule} at {pending.key.address} was not made: {reason}"
        self._problems.append(Problem("warning", display_path(span.file.path), None, message))


def _is_unread_code(problem: Problem) -> bool:
    return problem.severity == "error" and (problem.file or "").endswith(CONFIG_SUFFIXES)


def _own_files(judged: Judged) -> set[SourceFile]:
    stack = judged.stack
    files = {file for module in stack.modules for file in module.config.files}
    files.update(value.origin.file for value in stack.inputs.values.values() if isinstance(value.origin, Span))
    return {file for file in files if not file.foreign}


def _secret_lines(file: SourceFile, locator: Locator) -> Iterator[tuple[str, str]]:
    offset = 0
    for line in file.data.split(b"\n"):
        text, shown = line.decode().rstrip("\r"), locator.locate(Span(file, offset, offset)).source
        if shown != text and any(map(str.isalnum, text)):  # a lone bracket stands for every line like it
            yield _squeezed(text), shown
        offset += len(line) + 1


def _squeezed(line: str) -> str:
    return "".join(line.lstrip("\ufeff").split())
