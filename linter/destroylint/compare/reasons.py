"""Which edit causes a change: in words, and as a place in today's files."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from destroylint.compare.addresses import Address, Step, address_of, names_of, repetitions, step_of, text_of
from destroylint.compare.comparison import Comparison, Replacement
from destroylint.compare.lines import Lines
from destroylint.compare.replacement import Forcing
from destroylint.compare.terms import edit_marks
from destroylint.compare.values import DEFERRED, pending_in
from destroylint.hcl.evaluate import evaluate, get_attribute
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Attribute, Block
from destroylint.hcl.values import Omitted, Unknown, Value, editable_span
from destroylint.policy.model.meta_arguments import repetition
from destroylint.stack.arguments import contents
from destroylint.stack.config import lifecycle_attribute
from destroylint.stack.instances import Instance, ModuleScope
from destroylint.stack.module import Module


class Reason(NamedTuple):
    text: str
    cause: Span | None


class Words(Protocol):
    """What may be printed, as some values and keys are secret."""

    def values(self, argument: str, *sides: tuple[Instance, Value]) -> list[str | None]:
        """None for one that is secret, too long, or not known."""

    def address(self, instance: Instance) -> str: ...


def describe(edit: Forcing, old: Instance, new: Instance, words: Words) -> str:
    name = edit.argument
    was, now = words.values(name, (old, edit.old), (new, edit.new))
    if edit.new.data is None or edit.new.data == []:
        return f"{name} is no longer set" + (f" to {was}" if was else "")
    if edit.old.data is None or edit.old.data == []:
        return f"{name} is now set" + (f" to {now}" if now else "")
    if not edit.certain and any(isinstance(each.data, Unknown) for value in edit[1:3] for each in contents(value)):
        return f"{name} is written differently, and its value is not known"
    return f"{name} changes" + (f" from {was}" if was else "") + (f" to {now}" if now else "")


def sources_of(replacement: Replacement) -> list[Instance]:
    """The instances whose change brings the replacement about."""
    edits = (each for each in replacement.forcing if each.certain)
    return [replacement.trigger] if replacement.trigger else [s for each in edits for s in pending_in(each.new)]


class Reasons:
    def __init__(self, comparison: Comparison, lines: Lines, words: Words) -> None:
        self._comparison, self._lines, self._words = comparison, lines, words
        self._asked: set[Instance] = set()

    def stays(self, old: Instance, new: Instance | None) -> Reason:
        used = self._comparison.moves.taking(address_of(old))
        if used and not used[-1].block.header.file.third_party:
            return Reason("a moved block names it", used[-1].block.header)
        is_moved = new is not None and new.address != old.address and not used
        return Reason("count is added or removed" if is_moved else "", new.declaration.user_span if new else None)

    def removed(self, block: Block, action: str) -> Reason:
        verb = "deletes" if action == "delete" else "forgets"
        return Reason(f"a removed block {verb} it", None if block.header.file.third_party else block.header)

    def replaced(self, old: Instance, new: Instance, replacement: Replacement) -> Reason:
        if trigger := replacement.trigger:
            entry = lifecycle_attribute(new.declaration.block, "replace_triggered_by")
            text = f"its replace_triggered_by names {self._words.address(trigger)}, which {self._what(trigger)}"
            return Reason(text, self._cause_in(trigger) or self._own(entry.span if entry else None, new))
        edits = [each for each in replacement.forcing if each.certain == replacement.is_certain]
        edit = next((each for each in edits if not pending_in(each.new)), edits[0])
        others = list(dict.fromkeys(each.argument for each in edits if each.argument != edit.argument))
        more = f", and {', '.join(others[:3])} {'changes' if len(others) == 1 else 'change'} too" if others else ""
        edited = self.edited([edit.new, edit.old])
        if not (sources := pending_in(edit.new)):
            text = describe(edit, old, new, self._words)
            return Reason(text + more, edited or self._own(editable_span(edit.new), new))
        source = f"{self._words.address(sources[0])}, which {self._what(sources[0])}"
        data = next((m.subject for each in contents(edit.new) for m in each.marks if m.kind == DEFERRED), None)
        if data:
            source = f"{self._words.address(data)}, which cannot be read until the apply, as it waits for {source}"
        cause = edited or self._cause_in(sources[0]) or self._own(editable_span(edit.new), new)
        return Reason(f"{edit.argument} comes from {source}{more}", cause)

    def gone(self, old: Instance, created_as: Instance | None) -> Reason:
        """Follows its address down today's modules, to the step that is no longer there."""
        comparison = self._comparison
        address = comparison.pairing.destinations[old]
        if missed := self._missed_move(old, created_as):
            return missed
        (scope,) = comparison.now.scopes(comparison.now.root)
        doubt = None
        for depth, step in enumerate(address):
            block, inner = _declared(scope, step)
            if block is None:
                return self._undeclared(old, address[: depth + 1], scope.module, created_as)
            found = next(((key, each) for key, each in inner if step.may_be(step_of(step.name, key, block))), None)
            if found is None:
                return self._repeated_otherwise(old, address[: depth + 1], block, scope)
            if step.is_unknown or found[0] != step.key:
                doubt = self._doubt(old, address[: depth + 1], block, scope) or doubt
            scope = found[1]
        return doubt or Reason("how many instances there are is not known", self._own(None, scope_of=scope))

    def edited(self, values: Iterable[Value]) -> Span | None:
        """The edit that one of the values comes from."""
        for value in values:
            items = list(contents(value))
            origins = (each.origin.default if isinstance(each.origin, Omitted) else each.origin for each in items)
            marked = sorted((mark.subject for each in items for mark in edit_marks(each)), key=_in_order)
            spans = (*marked, *(span for span in origins if span and self._lines.is_edited(span)))
            if found := next(filter(None, map(self._lines.today, spans)), None):
                return found
        return None

    def _what(self, source: Instance) -> str:
        if source.change:
            return "is deleted"
        old = self._comparison.pairing.prior(source)
        if old is None:
            return "is new"
        replacement = self._comparison.replacement(old, source)
        return "is replaced" if replacement and replacement.is_certain else "changes"

    def _cause_in(self, source: Instance) -> Span | None:
        old = source if source.change else self._comparison.pairing.prior(source)
        if old is None or old.change is None or old in self._asked:
            return None if source.change else source.declaration.user_span
        if old.change.does(("update", "no-op")):
            return self.edited([Value(source.configured), Value(old.configured)])
        self._asked.add(old)  # against a cycle
        try:
            return old.change.cause
        finally:
            self._asked.discard(old)

    def _missed_move(self, old: Instance, created_as: Instance | None) -> Reason | None:
        moves, address = self._comparison.moves, address_of(old)
        if used := [move for move in moves.taking(address) if not move.block.header.file.third_party]:
            to = self._comparison.pairing.destinations[old]
            if to == address:
                return Reason("the target of its moved block exists already", used[-1].block.header)
            if not self._comparison.pairing.declaration(old):
                return Reason(f"its moved block leads to {text_of(to)}, which is not declared", used[-1].block.header)
        elif (
            created_as
            and (move := moves.ending_in(address_of(created_as)))
            and self._lines.is_edited(move.block.header)
        ):
            return Reason(f"the moved block names {text_of(move.source)}, which is not its address", move.block.header)
        return None

    def _undeclared(self, old: Instance, address: Address, module: Module, created_as: Instance | None) -> Reason:
        is_own = len(address) == len(address_of(old))
        subject = "its block" if is_own else ".".join(names_of(address))
        if created_as:
            blocks = [block for _, block, _ in repetitions(created_as)][::-1]
            pairs = zip(blocks, address_of(created_as), address, strict=False)
            block = next((block for block, now, was in pairs if now.name != was.name), blocks[-1])
            return Reason(
                f"{subject} {'is renamed' if len(blocks) == len(address_of(old)) else 'moves to another module'}",
                self._own(block.header, created_as),
            )
        stood = self._at_base(old, address[-1])
        place = self._lines.today(stood[0].header) if stood else None
        callers = (each.call.header for each in module.ancestry() if each.call)
        return Reason(f"{subject} is removed", place or next((s for s in callers if not s.file.third_party), None))

    def _repeated_otherwise(self, old: Instance, address: Address, block: Block, scope: ModuleScope) -> Reason:
        step, stood = address[-1], self._at_base(old, address[-1])
        was, now, of = repetition(stood[0]) if stood else None, repetition(block), _of(old, address)
        place, values = self._repetitions(old, step, block, scope)
        is_off = bool(values) and values[0].data in (0, False)
        if not stood or not (was or now):
            return Reason(f"it moves to {text_of(address)}, which is not declared", place)
        if was != now and (was or not is_off):
            how = f"becomes {now}" if was and now else "is removed" if was else "is added"
            return Reason(f"{was or now}{of} {how}", place)
        if now == "for_each":
            key = self._key_at_base(old, step)
            named = self._words.values(now, (old, key))[0] if key else None
            text = f"the key {named} is gone from for_each{of}" if named else f"for_each{of} loses keys"
            return Reason(text, self.edited([*([key] if key else []), *values]) or place)
        after, before, *_ = *self._words.values("count", *((old, value) for value in values)), None, None
        text = f"{now}{of} changes" + (f" from {before}" if before else "") + (f" to {after}" if after else "")
        return Reason(text, self.edited(values) or place)

    def _doubt(self, old: Instance, address: Address, block: Block, scope: ModuleScope) -> Reason | None:
        place, values = self._repetitions(old, address[-1], block, scope)
        if len(values) == 2 and len(set(map(self._comparison.terms.keys_symbol, values))) == 1:
            return None
        text = f"{repetition(block) or 'count'}{_of(old, address)} changes, and its value is not known"
        return Reason(text, self.edited(values) or place)

    def _repetitions(
        self, old: Instance, step: Step, block: Block, scope: ModuleScope
    ) -> tuple[Span | None, list[Value]]:
        """Where a block's `count` or `for_each` is, and its values now and at the base, as far as it has any."""
        sides = [(block, scope), *filter(None, [self._at_base(old, step)])]
        values = [evaluate(found.expression, within) for each, within in sides if (found := _repetition(each))]
        attribute = _repetition(block)
        return self._own(attribute.span if attribute else block.header, scope_of=scope), values

    @staticmethod
    def _at_base(old: Instance, step: Step) -> tuple[Block, ModuleScope] | None:
        return next(((block, scope) for each, block, scope in repetitions(old) if each.name == step.name), None)

    @staticmethod
    def _key_at_base(old: Instance, step: Step) -> Value | None:
        scope, bindings = old.scope, old.bindings
        for each, _, _ in repetitions(old):
            if each.name == step.name:
                return get_attribute(bindings["each"], "key") if "each" in bindings else None
            scope, bindings = scope.parent or scope, scope.bindings
        return None

    @staticmethod
    def _own(span: Span | None, instance: Instance | None = None, scope_of: ModuleScope | None = None) -> Span | None:
        """In a remote module, the call that the user wrote."""
        if span and not span.file.third_party:
            return span
        remote = scope_of and scope_of.module.remote_call
        return instance.declaration.user_span if instance else remote.call.header if remote and remote.call else None


def _of(old: Instance, address: Address) -> str:
    """Names the module call that the address ends in, if that is not the instance itself."""
    return (
        f" of {'.'.join(names_of(address))}"
        if address[-1].name.startswith("module.") and len(address) < len(address_of(old))
        else ""
    )


def _in_order(span: Span) -> tuple[str, int]:
    return str(span.file.path), span.start


def _repetition(block: Block) -> Attribute | None:
    name = repetition(block)
    return block.body.attributes.get(name or "") or lifecycle_attribute(block, "enabled")


def _declared(scope: ModuleScope, step: Step) -> tuple[Block | None, list[tuple[str, ModuleScope]]]:
    """A step's block, and for each of its instances the key and the scope in which the address goes on."""
    module = scope.module
    if declaration := module.resources.get(step.name):
        return declaration.block, [(each.key, scope) for each in scope.instances(declaration)]
    child = module.children.get(step.name.partition(".")[2])
    if child is None or child.key != step.name:
        return None, []
    return child.call, [(each.key, each) for each in scope.children(child.name)]
