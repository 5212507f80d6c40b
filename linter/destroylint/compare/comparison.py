"""The action for each instance. Actions and values are worked out on demand, as each depends on the other."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, partial
from typing import NamedTuple

from destroylint.compare.addresses import Names, address_of, path_of
from destroylint.compare.ignored import without_ignored
from destroylint.compare.instances import Identity, data_symbol, evaluated_as, is_managed
from destroylint.compare.moves import Moves
from destroylint.compare.pairing import Pairing
from destroylint.compare.replacement import Forcing, forcing
from destroylint.compare.terms import Terms
from destroylint.compare.triggers import Trigger, awaited_by, triggers_of
from destroylint.compare.values import DEFERRED, NEW, PENDING, Difference, difference, pending_in
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.operands import string
from destroylint.hcl.syntax import Block
from destroylint.hcl.values import NO_MARKS, NULL, Mark, Value, unknown
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import Verdict, any_of, field
from destroylint.policy.model.views import StackView
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration, Module
from destroylint.stack.stack import Stack

_BUILT_IN = "terraform_data"  # Terraform's own type, whose arguments have no type to be converted to


class Replacement(NamedTuple):
    """Why an instance is replaced."""

    is_certain: bool
    forcing: list[Forcing]
    trigger: Instance | None = None


def _verdict(found: Difference) -> Verdict:
    return None if found is Difference.POSSIBLE else found is not Difference.NONE


class Applied:
    """The base, in which each resource is known by its address."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._symbols: dict[Instance, str] = {}

    def identity(self, instance: Instance) -> Identity:
        if instance not in self._symbols:
            self._symbols[instance] = instance.address  # also what a data source that reads itself sees
            if not is_managed(instance):
                self._symbols[instance] = data_symbol(instance, self._terms)
        return Identity(self._symbols[instance])

    def applied(self, instance: Instance) -> Mapping[str, Value]:
        return instance.configured

    def computed(self, instance: Instance, name: str) -> Value | None:
        return None


class Comparison:
    """Use it inside `terms.tracing()`. If the base is not `whole`, what it lacks need not be new."""

    def __init__(self, base: Stack, now: Stack, library: Library, terms: Terms, is_tofu: bool, whole: bool) -> None:
        self.library, self.terms, self.whole = library, terms, whole
        self._applied = Applied(terms)
        self.base, self.now = evaluated_as(base, self._applied), evaluated_as(now, self)
        self.moves = Moves(now.root, is_tofu)
        self.pairing = Pairing(self.base, self.now, self.moves, terms)
        self._replacements: dict[tuple[Instance, Instance], Replacement | None] = {}
        self._updates: dict[tuple[Instance, Instance], Verdict] = {}
        self._identities: dict[Instance, Identity] = {}
        self._touched: dict[Declaration, dict[Verdict, Instance]] = {}

    @cached_property
    def modules(self) -> dict[Names, Module]:
        return {path_of(module): module for module in self.now.modules}

    @cached_property
    def removed(self) -> dict[Block, Instance]:
        return {each.block: self.now.representative(each) for each in self.now.declarations("removed")}

    def replacement(self, old: Instance, new: Instance) -> Replacement | None:
        if (old, new) not in self._replacements:
            self._replacements[old, new] = None  # in a cycle, which Terraform refuses
            self._replacements[old, new] = self._replacement(old, new) if new.declaration.kind == "resource" else None
        return self._replacements[old, new]

    def is_updated(self, old: Instance, new: Instance) -> Verdict:
        if (old, new) not in self._updates:
            self._updates[old, new] = False
            before, after = self._arguments(old, new), without_ignored(new, old)
            typed = new.declaration.type == _BUILT_IN
            pairs = ((before.get(name, NULL), after.get(name, NULL)) for name in dict.fromkeys((*before, *after)))
            self._updates[old, new] = any_of(_verdict(difference(a, b, typed)) for a, b in pairs)
        return self._updates[old, new]

    def identity(self, instance: Instance) -> Identity:
        if instance not in self._identities:
            self._identities[instance] = Identity(f"{NEW}{instance.address}")
            self._identities[instance] = (self._of_managed if is_managed(instance) else self._of_data)(instance)
        return self._identities[instance]

    def applied(self, instance: Instance) -> Mapping[str, Value]:
        old = self.pairing.prior(instance) if instance.declaration.kind == "resource" else None
        if old is None:
            return instance.configured
        return without_ignored(instance, old, lambda: not self.identity(instance).marks)

    def computed(self, instance: Instance, name: str) -> Value | None:
        if instance.declaration.type == _BUILT_IN and name == "output":
            return self._new_output(instance)
        if name == "id" and (blocks := self.moves.imports(address_of(instance))) and not self.pairing.prior(instance):
            attributes = blocks[0].body.attributes
            if len(blocks) == 1 and "id" in attributes and "for_each" not in attributes and not instance.scope.parent:
                return evaluate(attributes["id"].expression, instance.scope)
        return None

    def _new_output(self, instance: Instance) -> Value | None:
        """Even an input that is known comes out only at the apply."""
        old, given = self.pairing.prior(instance), instance.applied.get("input", NULL)
        if given.data is None:
            return None
        is_updated = old and _verdict(difference(old.configured.get("input", NULL), given, typed=True))
        identity, symbol = self.identity(instance), f"{NEW}{instance.address}.output"
        if is_updated or identity.marks:
            return unknown(frozenset({Mark(PENDING, instance)}), None, symbol)
        return unknown(NO_MARKS, None, symbol) if old and self.replacement(old, instance) else None

    def _of_managed(self, new: Instance) -> Identity:
        old = self.pairing.prior(new)
        if old is None:
            is_pending = self.whole and not self.pairing.is_adopted(new)
        elif replacement := self.replacement(old, new):
            is_pending = replacement.is_certain
        else:
            return self._applied.identity(old)
        return Identity(f"{NEW}{new.address}", frozenset({Mark(PENDING, new)} if is_pending else ()))

    def _of_data(self, data: Instance) -> Identity:
        symbol = data_symbol(data, self.terms)
        causes: dict[Verdict, Instance] = {True: waited[0]} if (waited := pending_in(Value(data.configured))) else {}
        for block in awaited_by(data.declaration, self.now) if data.declaration.kind == "data" and not causes else ():
            causes = self._changes_in(block) | causes
        if True in causes:
            return Identity(f"{NEW}{symbol}", frozenset({Mark(PENDING, causes[True]), Mark(DEFERRED, data)}))
        return Identity(f"{NEW}{symbol}" if None in causes else symbol)

    def _changes_in(self, block: Declaration) -> dict[Verdict, Instance]:
        """An instance of the block, at the base or now, for each answer to whether it has a pending change."""
        if block not in self._touched:
            self._touched[block] = {}
            found = {self._has_action(new): new for new in reversed(self.now.instances(block))}
            if deleted := next((old for old in self.pairing.priors(block) if not self.pairing.successors(old)), None):
                found.setdefault(True, deleted)
            self._touched[block] = found
        return self._touched[block]

    def _has_action(self, new: Instance) -> Verdict:
        old = self.pairing.prior(new)
        if self.identity(new).marks or old is None or new.declaration.kind != "resource":
            return bool(self.identity(new).marks)
        return any_of([self.is_updated(old, new), None if self.replacement(old, new) else False])

    def _replacement(self, old: Instance, new: Instance) -> Replacement | None:
        before, after = Value(self._arguments(old, new)), Value(without_ignored(new, old))
        found = forcing(self.library, new.declaration.type, before, after, inherited=partial(self._inherited, old))
        if old.declaration.type != new.declaration.type and not self._conversions(old, new):
            found = [each._replace(certain=False) for each in found]
        if found and found[0].certain:
            return Replacement(True, found)
        fired = {
            trigger.instance: verdict for trigger in triggers_of(new) if (verdict := self._fires(trigger)) is not False
        }
        if trigger := next((each for each, verdict in fired.items() if verdict), None):
            return Replacement(True, [], trigger)
        return Replacement(False, found, None if found else next(iter(fired))) if found or fired else None

    def _inherited(self, old: Instance, name: str) -> Value:
        """What an instance that left out its region or project took from its provider."""
        provider = StackView(self.base, self.library).of(old)["provider"]
        rows = self.library.rows("provider-scope", str(field(provider, "type").data))
        is_inherited = any(field(row, "argument").data == name for row in rows)
        return field(field(provider, "args"), name) if is_inherited else NULL

    def _fires(self, trigger: Trigger) -> Verdict:
        new = trigger.instance
        old = self.pairing.prior(new)
        if old is None:
            return False
        if trigger.steps:
            return _verdict(difference(trigger.value_in(old), trigger.value_in(new), new.declaration.type == _BUILT_IN))
        replacement = self.replacement(old, new)
        return any_of([(replacement.is_certain or None) if replacement else False, self.is_updated(old, new)])

    def _arguments(self, old: Instance, new: Instance) -> Mapping[str, Value]:
        """Those of the base, as the provider hands them over if the object moves to another type."""
        if rows := self._conversions(old, new):
            return {
                string(field(row, "becomes")): _as_texts(field(Value(old.configured), string(field(row, "argument"))))
                for row in rows
            }
        return old.configured

    def _conversions(self, old: Instance, new: Instance) -> list[Value]:
        source, target = old.declaration.type, new.declaration.type
        rows = self.library.rows("moves-between-types", source) if source != target else ()
        return [row for row in rows if field(row, "to").data == target]


def _as_texts(value: Value) -> Value:
    if isinstance(value.data, dict):
        return Value({key: _as_texts(item) for key, item in value.data.items()}, value.origin, value.marks)
    return Value(string(value), value.origin, value.marks) if isinstance(value.data, int | float) else value
