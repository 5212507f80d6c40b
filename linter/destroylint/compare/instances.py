"""A stack in which the comparison says what each instance's computed attributes are."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple, Protocol

from destroylint.compare.terms import Terms
from destroylint.hcl.values import NO_MARKS, Mark, Marks, Value, unknown
from destroylint.stack.expansion import Expansion, Repetition
from destroylint.stack.instances import Instance, ModuleScope
from destroylint.stack.module import UNREAD_KEY, Declaration, Module
from destroylint.stack.providers import provider_of
from destroylint.stack.stack import Stack


class Identity(NamedTuple):
    """Instances with one symbol have the same computed attributes."""

    symbol: str
    marks: Marks = NO_MARKS


class Revision(Protocol):
    def identity(self, instance: Instance) -> Identity: ...

    def applied(self, instance: Instance) -> Mapping[str, Value]:
        """Its arguments, as others read them."""

    def computed(self, instance: Instance, name: str) -> Value | None:
        """An attribute that does not simply follow from its identity."""


class _Instance(Instance):
    revision: Revision

    @cached_property
    def applied(self) -> Mapping[str, Value]:
        return self.revision.applied(self)

    @property
    def identity(self) -> tuple[str, Marks]:
        return self.revision.identity(self)

    def computed(self, name: str) -> Value | None:
        return self.revision.computed(self, name)


class _Scope(ModuleScope):
    revision: Revision

    def _child(self, module: Module, repetition: Repetition) -> ModuleScope:
        child = _Scope(module, self.inputs, self.limits, self, repetition.key, repetition.bindings)
        child.revision = self.revision
        return child

    def _repeat(self, declaration: Declaration, expansion: Expansion) -> list[Instance]:
        instances = [_Instance(declaration, self, each.key, each.bindings) for each in expansion.repetitions]
        for instance in instances:
            instance.revision = self.revision
        return list(instances)

    def _unread_output(self, name: str) -> Value:
        (rest,) = self.instances(self.module.resources[UNREAD_KEY])
        # An output of a new call may be an input that is passed through, so it need not be unknown in the plan.
        return unknown(frozenset({Mark("resource", rest)}), None, f"{self.revision.identity(rest).symbol}.{name}")


def evaluated_as(stack: Stack, revision: Revision) -> Stack:
    """The same code, with nothing evaluated yet."""
    scope = _Scope(stack.root, stack.inputs, stack.limits)
    scope.revision = revision
    return stack.with_scope(scope)


def managed(stack: Stack) -> list[Instance]:
    """The resources, and each call of which some or all was not read."""
    blocks = (*stack.declarations("resource"), *stack.declarations("unread"))
    return [instance for block in blocks for instance in stack.instances(block)]


def is_managed(instance: Instance) -> bool:
    return instance.declaration.kind in ("resource", "unread")


def data_symbol(instance: Instance, terms: Terms) -> str:
    """A data source gives the same for the same question, whatever its name."""
    declaration = instance.declaration
    provider = provider_of(declaration)
    return terms.symbol((declaration.type, provider and provider.key), [Value(instance.configured)])
