"""All the subjects of one stack, and what has been worked out about them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, get_args

from destroylint.hcl.values import Value, lift
from destroylint.policy.subject import Subject
from destroylint.stack.instance import Instance
from destroylint.stack.module import BlockKind, Declaration, Module
from destroylint.stack.providers import Provider
from destroylint.stack.scope import ModuleScope
from destroylint.stack.stack import Stack

if TYPE_CHECKING:
    from destroylint.policy.library import Library

_KINDS_IN_ORDER = sorted(get_args(BlockKind), key=lambda kind: (kind == "unread", kind))


class Subjects:
    def __init__(self, stack: Stack, library: Library, ephemeral: bool = False, keep: Sequence[str] = ()) -> None:
        self.stack: Stack = stack
        self.library = library
        self.ephemeral = ephemeral
        self.keep = keep
        self.memo: dict[Hashable, Any] = {}  # results that depend on no party, by the selector or query that gave them
        self._subjects: dict[Instance | Provider, Subject] = {}
        self._types: dict[BlockKind, dict[str, list[Declaration]]] = {}
        self._positions: dict[Declaration, tuple[int, int]] = {}

    def of(self, instance: Instance) -> Subject:
        if instance not in self._subjects:
            self._subjects[instance] = Subject(self, instance)
        return self._subjects[instance]

    def by_type(self, kind: BlockKind) -> dict[str, list[Declaration]]:
        if kind not in self._types:
            types = self._types[kind] = {}
            rank = _KINDS_IN_ORDER.index(kind)
            for position, declaration in enumerate(self.stack.declarations(kind)):
                types.setdefault(declaration.type, []).append(declaration)
                self._positions[declaration] = rank, position
        return self._types[kind]

    def in_order(self, declarations: Iterable[Declaration]) -> list[Declaration]:
        """As they are written, so that the same party is found first on every run."""
        return sorted(declarations, key=self._positions.__getitem__)

    def provider(self, provider: Provider, scope: ModuleScope) -> Subject:
        """The provider configuration that a block in this scope uses."""
        declaration = provider.declaration
        if declaration:
            while scope.module is not declaration.module and scope.parent:
                scope = scope.parent
            if instances := scope.instances(declaration):
                return self.of(instances[0])
        if provider not in self._subjects:
            self._subjects[provider] = Subject(self, None, provider)
        return self._subjects[provider]

    def provider_version(self, source: str) -> Value:
        """The constraint, placed where the user first wrote one."""
        written = (
            r for module in self.stack.modules for r in module.config.requirements.values() if r.source == source
        )
        if (key := ("version", source)) not in self.memo:
            span = None if source in self.stack.locked else next((r.span for r in written if r.constraint), None)
            self.memo[key] = Value(self.stack.provider_versions.get(source, ""), span)
        version: Value = self.memo[key]
        return version

    def call_of(self, instance: Instance) -> Subject | None:
        """The module call that a block is in."""
        scope = instance.scope
        module = instance.declaration.module
        caller = scope if instance.declaration.kind == "unread" else scope.parent
        if caller is None or module not in self._calls:
            return None
        key = instance.key if instance.declaration.kind == "unread" else scope.key
        if (index := ("calls", caller, module)) not in self.memo:
            self.memo[index] = {call.key: call for call in caller.instances(self._calls[module])}
        call: Instance | None = self.memo[index].get(key)
        return self.of(call or self.stack.representative(self._calls[module]))

    @cached_property
    def _calls(self) -> dict[Module, Declaration]:
        return {call.module.children[call.name]: call for call in self.stack.declarations("module")}

    @cached_property
    def stack_fields(self) -> Value:
        config = self.stack.root.config
        deployed = config.backend or config.providers or self.stack.inputs.values or self.stack.locked
        reusable = not (deployed or self.stack.planned)
        legacy = config.has_quoted_types and not self.stack.locked
        fields = {"ephemeral": self.ephemeral, "required_version": self.stack.required_version}
        return lift({**fields, "reusable": reusable, "planned": self.stack.planned, "legacy": legacy})
