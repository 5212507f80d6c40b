"""One pair of roots, compared."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from destroylint.compare.comparison import Comparison
from destroylint.compare.lines import Lines, whole_line
from destroylint.compare.planned import explain_by_base
from destroylint.compare.reasons import Reason
from destroylint.compare.root import ComparedRoot, Means, add_change, listed
from destroylint.compare.terms import Terms
from destroylint.compare.values import Difference, difference
from destroylint.files.git import LACKING
from destroylint.files.paths import display_path
from destroylint.findings.words import ChangeWords
from destroylint.hcl.limits import RootWork
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.values import editable_span
from destroylint.load.reader import Reader
from destroylint.load.stacks import limit_problems
from destroylint.policy.engine import Match, find_matches
from destroylint.policy.policy import Policy
from destroylint.project.base.pairs import Pair, state_address
from destroylint.project.base.places import nearest_line
from destroylint.project.base.revision import Base
from destroylint.project.intent import mark_allowed
from destroylint.project.options import Root
from destroylint.project.plans import with_unapplied
from destroylint.results.check import Problem
from destroylint.settings.root import AddressEntry
from destroylint.stack.changes import Change
from destroylint.stack.expansion import UNKNOWN_KEY
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack
from destroylint.stack.unit import UnitStack


@contextmanager
def compared(base: Base, pair: Pair) -> Iterator[ComparedPair]:
    """Values are evaluated on demand, so all use of the result belongs inside the `with`."""
    lines = Lines(base.files.changed, *(_source_in(each.loader.reader) for each in (base.project, base.now)))
    terms = Terms(lines.is_edited)
    with terms.tracing(), RootWork(roots=3):
        yield ComparedPair(base, pair, lines, terms)


def _source_in(reader: Reader) -> Callable[[Path], SourceFile | None]:
    def source(path: Path) -> SourceFile | None:
        with suppress(HclError, OSError):
            return reader.source(path)
        return None

    return source


class ComparedPair:
    def __init__(self, base: Base, pair: Pair, lines: Lines, terms: Terms) -> None:
        self._base, self.pair, self.lines = base, pair, lines
        self.library = base.now.catalogue.library
        old, new = pair.old, pair.new or pair.old
        self.root = Root(pair.directory, base.stricter(old.settings, new.settings))  # for what the change causes
        base.files.borrowed |= {each for each in old.variables if isinstance(each, Path) and not base.files.kind(each)}
        self.base, unread = base.project.load(old.in_shell_of(old, new))
        self.problems = [_at_base(each) for each in unread if each.severity == "error"]
        self.unread: list[Problem] = []  # today, whether or not the change touches it
        self.now = self.base
        self.changes: list[Change[Instance]] = []
        self.comparison: Comparison | None = None  # if both revisions have the root, with one state
        self._allowed: list[AddressEntry] = []
        if pair.new:
            self._compare(pair.new, terms)
        elif _was_applied(self.base, old):
            name = old.settings.environment if base.now.holds_terraform(pair.directory) else ""
            reason = Reason(
                f"the environment {name} is removed" if name else "the root is removed", self.nearest_line()
            )
            self._leave_running("environment" if name else "root", reason)
        self.words = ChangeWords(self.library, self.base, self.now)

    def matches(self, policies: Sequence[Policy], planned: Stack | None = None) -> list[Match]:
        """Those that the change causes, or else a plan of it."""
        project, pair = self._base.now, self.pair
        settings = self.root.settings
        lifetimes = (
            project.lifetime_of(Root(each.directory, settings), stack)
            for each, stack in [(pair.old, self.base), (self.root, self.now)]
        )
        lifetime = max(lifetimes, key=lambda each: each.is_permanent)
        before, after = (
            project.views_of(root, stack, lifetime).without_changes
            for root, stack in [(pair.old, self.base), (pair.new or pair.old, self.now)]
        )
        found = []
        if planned:
            explain_by_base(planned, self.changes)
            mark_allowed(planned, self._allowed)
        asks_for_new = any(each.is_own and "create" in each.reads.actions for each in policies)
        sides = [self.base, self.now] if asks_for_new and self.now is not self.base else [self.base]
        for stack in [planned] if planned else sides:
            views = project.views_of(self.root, stack, lifetime)
            words = ChangeWords(self.library, self.base, planned or self.now)
            views.printable, views.address_text = words.printable, words.address
            views.compare_with([before, after], self.today)
            found += find_matches(policies, views, self.problems)
        return [with_unapplied(match) for match in found if match.action or not planned]

    def today(self, span: Span | None, or_place: bool = False) -> Span | None:
        """Where a span of either revision is now. With `or_place`, always somewhere."""
        if span and not span.file.data:  # a plan, or a place that is already the nearest
            return span
        if not or_place:
            return span and self.lines.now(span)
        return (span and self.lines.today(span)) or self.nearest_line()

    def _compare(self, new: Root, terms: Terms) -> None:
        base, options = self._base, self._base.now.options
        self.now, problems = base.compared.load(new.in_shell_of(self.pair.old, new))
        self.unread = [each for each in problems if each.severity == "warning"]
        if errors := [each for each in problems if each.severity == "error"]:
            # What cannot be read would look deleted.
            self.problems += errors
            self._not_compared("error", "not compared with the base, as part of it cannot be read")
            return
        if reason := self._other_state():
            self._leave_running("backend", reason)
            return
        if bool(self.base.root.unit_source) != bool(self.now.root.unit_source):
            self._not_compared(
                "warning", "not compared with the base, as its source changes between a local and a remote one"
            )
            return
        if self.base.root.assumed_version != self.now.root.assumed_version:
            self._not_compared(
                "warning", "another version of its source is not compared, as one folder stands for both"
            )
        files = (*self.base.root.config.files, *self.now.root.config.files)
        is_tofu = options.tool == "tofu" if options.tool else any(".tofu" in file.path.suffixes for file in files)
        result = ComparedRoot(
            self.base,
            self.now,
            Means(self.library, terms, self.lines, partial(ChangeWords, self.library), is_tofu, not self.problems),
        )
        self.base, self.now, self.changes = result.base, result.now, list(result.changes)
        self.comparison = result.comparison
        self.problems += result.problems
        self.problems += limit_problems(self.now)
        for instance in result.created:
            instance.change = Change()
            instance.change.action, instance.change.after = "create", instance
        self._note_intent(new)

    def _note_intent(self, new: Root) -> None:
        """An entry of `allow_destroy` counts only in the change that adds it."""
        known = {entry.address for entry in self.pair.old.settings.allow_destroy}
        self._allowed = [entry for entry in new.settings.allow_destroy if entry.address not in known]
        mark_allowed(self.base, self._allowed)
        for entry in new.settings.allow_destroy:
            if entry.address in known and (line := self._line_of(entry)):
                add_change(self.base, "allow_destroy", entry.address, "no-op", Reason("", line))
        for change in self.changes:
            if change.before and change.removed and change.action == "forget":
                change.is_imported = self._base.imports(change.before.declaration.type)

    def _line_of(self, entry: AddressEntry) -> Span | None:
        file = _source_in(self._base.now.loader.reader)(entry.path)
        return whole_line(file, entry.line) if file else None

    def _other_state(self) -> Reason | None:
        old, new = (state_address(stack, self.library) for stack in (self.base, self.now))
        pairs = [(a, b) for a, b in zip(old, new, strict=False) if None not in (a.data, b.data)]
        differing = [(a, b) for a, b in pairs if difference(a, b) is Difference.CERTAIN]
        backend = self.now.root.config.backend
        if not differing or backend is None or old[0].data == "local":
            return None
        words, (was, now) = ChangeWords(self.library, self.base, self.now), differing[0]
        (a,), (b,) = (stack.instances(stack.declarations("backend")[0]) for stack in (self.base, self.now))
        texts = words.values("backend", (a, was), (b, now))
        text = f"the backend changes from {texts[0]} to {texts[1]}" if all(texts) else "the backend names another state"
        return Reason(text, editable_span(now) or backend.header)

    def _leave_running(self, name: str, reason: Reason) -> None:
        instances = listed(self.base)
        for old in instances:
            change = Change[Instance]()
            change.action, change.before, change.reason, change.cause = "forget", old, reason.text, reason.cause
            change.is_certain = UNKNOWN_KEY not in old.address
            self.changes.append(change)
        if instances:
            address = self.pair.directory.relative_to(self._base.top).as_posix()
            add_change(self.base, "root", address, "forget", reason, name).takes_along = instances

    def _not_compared(self, severity: Literal["error", "warning"], message: str) -> None:
        self.problems.append(Problem(severity, display_path(self.pair.directory), None, message))

    def nearest_line(self) -> Span:
        own = self.now.root.config.files if self.pair.new else []
        return nearest_line(self.pair.directory, [file.path for file in own], self._base.now.files, self._base.top)


def _was_applied(stack: Stack, root: Root) -> bool:
    """A folder with no backend, provider, lock file or values may have been a module that nothing called."""
    config = stack.root.config
    return bool(
        isinstance(stack, UnitStack)
        or config.backend
        or config.providers
        or stack.inputs.values
        or stack.locked
        or root.settings.environment
    )


def _at_base(problem: Problem) -> Problem:
    """A warning, so that it does not stop the change that mends it. No change mends a clone that lacks the file."""
    place = f" (line {problem.line})" if problem.line else ""
    message = f"at the base this could not be read{place}, so what it declared was not compared: {problem.message}"
    return replace(problem, severity="error" if LACKING in problem.message else "warning", line=None, message=message)
