"""Fixes applied in memory, round after round, until none is left."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.files.write import write_all
from destroylint.findings.findings import merge
from destroylint.findings.locations import Locator
from destroylint.fix.builder import FixBuilder, Proposal
from destroylint.fix.dependencies import implied_links
from destroylint.fix.diff import unified_diff
from destroylint.fix.draft import Draft
from destroylint.fix.edits import AddAfter, AddEntry, Edit, NoFixError
from destroylint.fix.safety.cycles import Cycles
from destroylint.fix.safety.surroundings import Surroundings, own_files, unread_code
from destroylint.hcl.source import SourceFile, Span
from destroylint.policy.engine import policy_failure
from destroylint.project.options import Root
from destroylint.project.project import EvaluatedRoot
from destroylint.results.check import Problem

_MAX_ROUNDS_FOR_ONE_FINDING = 25


@dataclass(frozen=True)
class Fixed:
    count: int  # findings that are gone
    problems: list[Problem]
    draft: Draft
    masks: dict[str, str]  # lines with secrets, without their white space, and how to show each
    made: Collection[_Key]
    endangered: list[Root]  # they read a line that weakens a protection, or can replace something

    def diff(self) -> str:
        def mask(line: str) -> str:
            shown = self.masks.get(_squeezed(line))
            return line if shown is None else f"{shown}\n"

        return "".join(unified_diff(path, rewrite, mask) for path, rewrite in sorted(self.draft.rewrites.items()))

    def write(self) -> list[Problem]:
        return write_all(self.draft.rewrites)


class Start(NamedTuple):
    """The fixes that were made before the rounds."""

    draft: Draft
    findings: int = 0
    problems: Sequence[Problem] = ()


class _Key(NamedTuple):
    """A finding, from one round to the next."""

    root: Root
    rule: str
    address: str


class _Pending(NamedTuple):
    key: _Key
    edits: Sequence[Edit]
    can_wait: bool  # the other fixes may make it needless
    endangers: bool


class _Survey(NamedTuple):
    """What is kept of an evaluated root, so that memory does not grow with the number of roots."""

    reads: set[Path]
    problems: int
    findings: set[_Key]
    pending: list[_Pending]


class Fixer:
    """Nothing is written. `evaluate` gives a root as it is in some files, with only the matches to fix."""

    def __init__(
        self, evaluate: Callable[[Root, FileSystem], EvaluatedRoot], surroundings: Surroundings, *, unsafe: bool
    ) -> None:
        self._evaluate = evaluate
        self._around = surroundings
        self._files = surroundings.files
        self._allowed = ("safe", "unsafe") if unsafe else ("safe",)
        self._refused: set[_Key] = set()
        self._problems: list[Problem] = []
        self._masks: dict[str, str] = {}
        self._expected: Collection[_Key] = ()

    def run(self, roots: Sequence[Root], earlier: Fixed | None = None, start: Start | None = None) -> Fixed:
        """A fix of an `earlier` run that is refused now gets a warning, as its finding will not say why."""
        self._expected = earlier.made if earlier else ()
        endangered: set[Path] = set()
        first, made, problems = start or Start(Draft(self._files))
        self._problems += problems
        for root in roots if first.rewrites else ():  # for the secrets on the lines as they were
            self._survey(self._around.project.evaluate(root, ()), first)
        original = {root: self._survey(self._evaluate(root, first.files), first) for root in roots}
        draft, surveys, rounds = first, original, Counter[_Key]()
        while pending := [each for s in surveys.values() for each in s.pending if each.key not in self._refused]:
            if endless := [each for each in pending if rounds[each.key] >= _MAX_ROUNDS_FOR_ONE_FINDING]:
                for each in endless:
                    self._refuse(each, "it is undone by another fix, or does not end its finding")
                draft, surveys, rounds = first, original, Counter()
                continue
            rounds.update(dict.fromkeys((each.key for each in pending), 0))
            pending = [each for each in pending if not each.can_wait] or pending
            # Fixes that are sound alone can clash, or close a cycle together. The rest are proposed anew.
            while pending:
                try:
                    draft, surveys = self._apply(pending, draft, surveys)
                    rounds.update(each.key for each in pending)
                    endangered.update(edit.span.file.path for each in pending if each.endangers for edit in each.edits)
                    break
                except NoFixError as refusal:
                    if len(pending) == 1:
                        self._refuse(pending[0], str(refusal))
                    del pending[len(pending) // 2 :]
        gone = {(k.root.directory, k.rule, k.address) for k in rounds if k not in surveys[k.root].findings}
        paths = set(map(self._files.resolve, endangered))
        readers = [root for root, survey in original.items() if not survey.reads.isdisjoint(paths)]
        return Fixed(made + len(gone), list(dict.fromkeys(self._problems)), draft, self._masks, rounds.keys(), readers)

    def _apply(
        self, pending: Sequence[_Pending], draft: Draft, surveys: dict[Root, _Survey]
    ) -> tuple[Draft, dict[Root, _Survey]]:
        """Every root that reads an edited file is evaluated again. Raises NoFixError if one got worse."""
        edits = [edit for each in pending for edit in each.edits]
        edited = draft.edited(edits)
        changed = {path for path, rewrite in edited.rewrites.items() if rewrite is not draft.rewrites.get(path)}
        adds_edges = any(isinstance(edit, AddEntry | AddAfter) for edit in edits)
        updated = dict(surveys)
        for root, survey in surveys.items():
            if survey.reads.isdisjoint(changed):
                continue
            evaluated = self._evaluate(root, edited.files)
            self._compare(evaluated, survey.problems, draft.files if adds_edges else None)
            updated[root] = self._survey(evaluated, edited)
        if adds_edges:
            touched = {(edit.span.file.path, each.key.root.directory) for each in pending for edit in each.edits}
            readers = {other for path, root in touched for other in self._around.other_roots(path, root)}
            for directory in sorted(readers - {root.directory for root in surveys}):
                problems = len(self._around.load(directory, draft.files).problems)
                self._compare(self._around.load(directory, edited.files), problems, draft.files)
        return edited, updated

    def _compare(self, edited: EvaluatedRoot, problems: int, before_edges: FileSystem | None) -> None:
        directory = edited.root.directory
        shown = display_path(directory)
        if len(edited.problems) > problems:
            raise NoFixError(f"it would cause a new problem in {shown}")
        if before_edges is None:
            return
        if unread_code(edited, self._around.project.loader.reader):
            raise NoFixError(f"a file of {shown} was not read, so a dependency cycle cannot be ruled out")
        cyclic = Cycles(edited.stack).members()
        if cyclic and cyclic - Cycles(self._around.load(directory, before_edges).stack).members():
            raise NoFixError(f"it would make a dependency cycle in {shown}")

    def _survey(self, evaluated: EvaluatedRoot, draft: Draft) -> _Survey:
        builder = FixBuilder(evaluated, self._around)
        findings = set()
        proposals: dict[_Key, Proposal] = {}
        for group in merge(evaluated.matches):
            first = group[0]
            key = _Key(evaluated.root, first.policy.id, first.reported.declaration.user_address)
            findings.add(key)
            try:
                proposal = builder.propose(group)
            except Exception as error:  # a template is part of its policy, and the other policies go on
                self._problems.append(policy_failure(first.policy, first.bindings.views, error))
                continue
            if proposal.safety in self._allowed:
                proposals[key] = proposal
            elif key in self._expected and proposal.reason:
                self._warn(key, first.reported.declaration.user_span, proposal.reason)
        implied = implied_links(evaluated.stack.graph, {link for each in proposals.values() for link in each.links})
        pending = [
            _Pending(k, p.edits, bool(p.links) and implied.issuperset(p.links), p.endangers)
            for k, p in proposals.items()
        ]
        files = own_files(evaluated)
        edited = {file for file in files if self._files.resolve(file.path) in draft.rewrites}
        for file in edited.union(edit.span.file for each in pending for edit in each.edits):
            self._masks.update(_secret_lines(file, builder.locator))
        return _Survey({self._files.resolve(file.path) for file in files}, len(evaluated.problems), findings, pending)

    def _refuse(self, pending: _Pending, reason: str) -> None:
        self._refused.add(pending.key)
        self._warn(pending.key, pending.edits[0].span, reason)

    def _warn(self, key: _Key, span: Span, reason: str) -> None:
        message = f"the fix for {key.rule} at {key.address} was not made: {reason}"
        self._problems.append(Problem("warning", display_path(span.file.path), None, message))


def _secret_lines(file: SourceFile, locator: Locator) -> Iterator[tuple[str, str]]:
    offset = 0
    for line in file.data.split(b"\n"):
        text, shown = line.decode(errors="replace").rstrip("\r"), locator.locate(Span(file, offset, offset)).source
        if shown != text and any(map(str.isalnum, text)):  # a lone bracket stands for every line like it
            yield _squeezed(text), shown
        offset += len(line) + 1


def _squeezed(line: str) -> str:
    return "".join(line.lstrip("\ufeff").split())
