"""One root module with its inputs: the thing that `terraform destroy` is run on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from destroylint.stack.config import lifecycle_attribute, written_name
from destroylint.stack.edges import Certainty, Node, node_of
from destroylint.stack.graph import Graph
from destroylint.stack.instances import Inputs, Instance, ModuleScope
from destroylint.stack.lazy import StackLimits
from destroylint.stack.module import BlockKind, Declaration, Module
from destroylint.stack.providers import provider_constraints
from destroylint.stack.versions import combine


class Stack:
    planned = False
    assumption = ""  # what was taken to hold in loading it, and may not

    def __init__(self, root: Module, inputs: Inputs, locked: Mapping[str, str]) -> None:
        self.root = root
        self.inputs = inputs
        self.locked = locked  # provider source to version
        self.limits = StackLimits()
        self.graph = Graph()
        self.memo: dict[type, Any] = {}  # what a later stage has worked out about it, by its class
        self._scopes: dict[Module, list[ModuleScope]] = {root: [ModuleScope(root, inputs, self.limits)]}
        self._declarations: dict[BlockKind, list[Declaration]] = {}
        self._instances: dict[Declaration, list[Instance]] = {}
        self._members: dict[Declaration, tuple[list[Node], int]] = {}

    def with_scope(self, scope: ModuleScope) -> Self:
        """The same code, to be evaluated anew from this scope of its root."""
        twin = copy(self)
        vars(twin).pop("modules", None)
        Stack.__init__(twin, self.root, self.inputs, self.locked)
        twin.limits, twin._scopes[self.root] = self.limits, [scope]
        return twin

    def add(self, declaration: Declaration) -> Instance:
        """For what a change is about, and no module declares."""
        self.declarations(declaration.kind).append(declaration)
        self._instances[declaration] = [Instance(declaration, self.scopes(self.root)[0], "", {})]
        return self._instances[declaration][0]

    @property
    def directory(self) -> Path:
        return self.root.directory

    @cached_property
    def modules(self) -> list[Module]:
        return list(self.root.walk())

    def scopes(self, module: Module) -> list[ModuleScope]:
        """The instances of a module call."""
        if module not in self._scopes and module.parent:
            callers = self.scopes(module.parent)
            self._scopes[module] = [scope for caller in callers for scope in caller.children(module.name)]
        return self._scopes[module]

    def declarations(self, kind: BlockKind) -> list[Declaration]:
        """The blocks of a kind in all modules, whether they have instances or not."""
        if kind not in self._declarations:
            self._declarations[kind] = [found for module in self.modules for found in _declared(module, kind)]
        return self._declarations[kind]

    def instances(self, declaration: Declaration) -> list[Instance]:
        if declaration not in self._instances:
            scopes = self.scopes(declaration.module)
            self._instances[declaration] = [each for scope in scopes for each in scope.instances(declaration)]
        return self._instances[declaration]

    def representative(self, declaration: Declaration) -> Instance:
        """An instance of the block, made up if it has none."""
        if instances := self.instances(declaration):
            return instances[0]
        (scope,) = self.scopes(self.root)
        for module in reversed(list(declaration.module.ancestry())[:-1]):
            scope = ModuleScope(module, self.inputs, self.limits, scope)
        return Instance(declaration, scope, "", {})

    def destroyed_before(self, first: Declaration, then: Declaration) -> bool | None:
        """Whether `first` depends on `then`; None if undecided. A module call stands for all that it manages."""
        targets = self._managed_by(then)[1]
        verdicts = {self.graph.reaches(node, targets) for node in self._managed_by(first)[0]}
        return False if False in verdicts else None if None in verdicts else True

    def _managed_by(self, declaration: Declaration) -> tuple[list[Node], int]:
        if declaration not in self._members:
            nodes = [node_of(declaration)]
            if declaration.kind == "module":
                inside = (each for module in nodes[0].module.walk() for each in module.resources.values())
                nodes = [node_of(d) for d in inside if d.kind in ("resource", "unread") and self.instances(d)]
            self._members[declaration] = nodes, self.graph.mask(nodes)
        return self._members[declaration]

    def creates_before_destroy(self, declaration: Declaration) -> bool | None:
        """The flag passes to all that a flagged block depends on, even from a block with no instances."""
        node = node_of(declaration)
        certain, possible = self._create_first
        return True if node in certain else None if node in possible else False

    @cached_property
    def _create_first(self) -> tuple[set[Node], set[Node]]:
        flagged = {node_of(each) for each in self.declarations("resource") if has_create_before_destroy(each)}
        return flagged | self.graph.reachable(flagged), self.graph.reachable(flagged, Certainty.UNDECLARED)

    @cached_property
    def provider_versions(self) -> dict[str, str]:
        return provider_constraints(self.root, self.locked)

    @cached_property
    def required_version(self) -> str:
        return combine([text for module in self.modules for text in module.config.required_versions])


def has_create_before_destroy(declaration: Declaration) -> bool:
    flag = lifecycle_attribute(declaration.block, "create_before_destroy")
    return flag is not None and written_name(flag.expression) == "true"


def _declared(module: Module, kind: BlockKind) -> Iterator[Declaration]:
    if kind == "provider":
        return iter(module.providers.values())
    if kind in ("resource", "data", "ephemeral", "unread"):
        return (declaration for declaration in module.resources.values() if declaration.kind == kind)
    return module.declare(kind)
