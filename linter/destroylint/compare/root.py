"""One root at the base and now, to a stack whose instances have their changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from destroylint.compare.addresses import text_of
from destroylint.compare.changes import ComparedChange
from destroylint.compare.comparison import Comparison
from destroylint.compare.instances import managed
from destroylint.compare.lines import Lines
from destroylint.compare.moves import Moves
from destroylint.compare.reasons import Reason, Reasons, Words, describe, sources_of
from destroylint.compare.refused import refused_moves
from destroylint.compare.remote import leave_out_unreadable
from destroylint.compare.renames import find_renames
from destroylint.compare.replacement import Forcing, is_known_type
from destroylint.compare.terms import Terms
from destroylint.compare.values import Difference, difference
from destroylint.hcl.operands import string
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Block, Body
from destroylint.hcl.values import NULL
from destroylint.load.problems import problem_at
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import field
from destroylint.policy.model.views import BlockView, StackView
from destroylint.results.check import Problem
from destroylint.stack.changes import DESTROYING, Change
from destroylint.stack.instances import Instance
from destroylint.stack.module import BlockKind, Declaration, Module
from destroylint.stack.stack import Stack


class Means(NamedTuple):
    """What comparing a root takes. Both stacks are loaded and used inside `terms.tracing()`."""

    library: Library
    terms: Terms
    lines: Lines
    words: Callable[[Stack, Stack], Words]
    is_tofu: bool
    whole: bool  # all of the base could be read


class ComparedRoot:
    def __init__(self, base: Stack, now: Stack, means: Means) -> None:
        self._means = means
        closed = list(leave_out_unreadable(base.root, now.root, Moves(now.root, means.is_tofu)))
        comparison = self._comparison = Comparison(base, now, means.library, means.terms, means.is_tofu, means.whole)
        self.comparison, self.base, self.now = comparison, comparison.base, comparison.now
        self.words = means.words(self.base, self.now)
        self._reasons = Reasons(comparison, means.lines, self.words)
        self.changes = [ComparedChange(old, comparison, self._reasons) for old in listed(self.base)]
        if not means.whole:  # what could not be read would look like a change
            self.changes = [each for each in self.changes if each.is_certain]
        for change in self.changes:
            change.old.change = change
        self.created = [new for new in listed(self.now) if not comparison.pairing.prior(new)]
        self._left_behind: dict[Instance, list[Instance]] = {}  # by provider
        self._find_renames()
        self._find_followers()
        self._find_left_behind()
        self._add_refused_moves()
        unseen = "its source or version changes, and it was not compared, because both versions would have to be read"
        self.problems = [_warning(each.call.header, f"{each.address}: {unseen}") for each in closed if each.call]
        self.problems += self._not_told({each.address for each in closed})
        self.problems += dict.fromkeys(self._left_out_inputs())

    def _find_renames(self) -> None:
        going = {
            each.old: each
            for each in self.changes
            if each.fate in DESTROYING and (each.is_certain or each.takes_all or not each.after)
        }
        coming = dict.fromkeys((*self.created, *(each.after for each in going.values() if each.after)))
        for old, new, is_only_match in find_renames(self._comparison, list(going), list(coming)):
            going[old].created_as, going[old].is_only_match = new, is_only_match

    def _find_followers(self) -> None:
        by_new = {each.after: each for each in self.changes if each.after}
        by_new |= {each.created_as: each for each in self.changes if each.created_as and not each.after}
        by_new |= {each.old: each for each in self.changes}
        for change in self.changes:
            for source in dict.fromkeys(sources_of(change.replacement)) if change.replacement else ():
                if (leader := by_new.get(source)) and leader.fate and leader is not change:
                    leader.followers.append(change)

    def _find_left_behind(self) -> None:
        """A provider that looks in another region or project does not find what it made."""
        library = self._means.library
        views = StackView(self.base, library), StackView(self.now, library)
        for change in self.changes:
            if change.fate or not change.after or change.old.declaration.kind != "resource":
                continue
            old, new = (side.of(each)["provider"] for side, each in zip(views, (change.old, change.after), strict=True))
            for row in library.rows("provider-scope", str(field(old, "type").data)):
                name = string(field(row, "argument"))
                was, now = (field(field(each, "args"), name) for each in (old, new))
                is_own = name in change.old.configured or name in change.after.configured
                if not is_own and None not in (was.data, now.data) and difference(was, now) is Difference.CERTAIN:
                    self._leave_behind(change, Forcing(name, was, now, True), views)
                    break

    def _leave_behind(self, change: ComparedChange, edit: Forcing, views: tuple[StackView, StackView]) -> None:
        old, new = (_provider(side, each) for side, each in zip(views, (change.old, change.after), strict=True))
        if old is None or new is None:
            return
        text = f"its provider's {describe(edit, old, new, self.words)}"
        is_same = old.declaration.name == new.declaration.name
        cause = self._reasons.edited([edit.new, edit.old]) if is_same else None
        change.why = Reason(text, cause or (new if is_same else change.after or new).declaration.user_span)
        # What is global, such as a role, is found from any region.
        change.fate, change.is_certain = "forget", False
        old.change = old.change or _whole_change("forget", Reason(text.removeprefix("its provider's "), change.cause))
        old.change.takes_along = self._left_behind.setdefault(old, [])
        self._left_behind[old].append(change.old)

    def _add_refused_moves(self) -> None:
        for move, reason in refused_moves(self._comparison.moves.written, self.now):
            if not move.block.header.file.third_party:
                address = ".".join([*move.path, *(step.name for step in move.source)])
                add_change(
                    self.base, "moved", address, "update", Reason(reason, move.block.header), text_of(move.target)
                )

    def _not_told(self, closed: set[str]) -> Iterator[Problem]:
        """Edits of which no table says whether they replace."""
        for change in self.changes:
            new = change.after
            if change.fate or new is None or new.declaration.address in closed:
                continue
            declaration = new.declaration
            is_unread = declaration.kind == "unread"
            if (is_unread or not is_known_type(self._means.library, declaration.type)) and change.action == "update":
                why = "it was not read" if is_unread else "its type is in no table"
                message = f"{declaration.user_address} changes, and may be replaced unseen, as {why}"
                yield _warning(declaration.user_span, message)

    def _left_out_inputs(self) -> Iterator[Problem]:
        """Edits of inputs that a stand-in does not declare. A call that is listed itself has its warning already."""
        told = {change.old for change in self.changes}
        for old in managed(self.base):
            module = old.declaration.module
            if old in told or module.provenance != "stand-in" or module.remote_call is not module:
                continue
            for new in self._comparison.pairing.successors(old)[:1]:
                was, now = old.configured, new.configured
                names = sorted({*was, *now} - module.config.variables.keys())
                if edited := [name for name in names if difference(was.get(name, NULL), now.get(name, NULL))]:
                    why = f"its stand-in leaves out {', '.join(edited)}"
                    message = f"{new.declaration.user_address} changes, and may be replaced unseen, as {why}"
                    yield _warning(new.declaration.user_span, message)


def _provider(views: StackView, instance: Instance | None) -> Instance | None:
    provider = views.of(instance)["provider"].data if instance else None
    return provider.instance if isinstance(provider, BlockView) else None


def _warning(span: Span, message: str) -> Problem:
    return problem_at("warning", span, message)


def listed(stack: Stack) -> list[Instance]:
    """What a stand-in leaves out is listed only where the stand-in has nothing to show."""
    instances = managed(stack)
    shown = {each.declaration.module.remote_call for each in instances if each.declaration.kind == "resource"}
    return [each for each in instances if each.declaration.kind == "resource" or not _is_shown(each, shown)]


def _is_shown(call: Instance, shown: set[Module | None]) -> bool:
    remote = call.declaration.module.remote_call
    return remote is not None and remote.provenance != "unread" and remote in shown


def _whole_change(action: str, reason: Reason) -> Change[Instance]:
    change = Change[Instance]()
    change.action, change.reason, change.cause = action, reason.text, reason.cause
    change.is_from_base = True
    return change


def add_change(
    stack: Stack, kind: BlockKind, address: str, action: str, reason: Reason, name: str = ""
) -> Change[Instance]:
    """A change of something that is no resource, as a block that policies can match."""
    assert reason.cause
    block = Block(kind, (), reason.cause, reason.cause, Body({}, []))
    instance = stack.add(Declaration(kind, stack.root, address, block, kind, name))
    instance.change = _whole_change(action, reason)
    return instance.change
