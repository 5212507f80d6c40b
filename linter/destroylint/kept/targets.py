"""What can be kept or deleted on its own, and what each of those needs.

A target is a resource block, or a whole module call whose real addresses are not known: one that was not read, or that
has only a stand-in. Such a call is represented by its "unread" declaration.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from destroylint.findings.secrets import secrets_of
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.edges import WHOLE, Certainty, Edge, Node, node_of
from destroylint.stack.instances import Instance, ModuleScope
from destroylint.stack.module import UNREAD_KEY, Declaration, Module
from destroylint.stack.providers import passed_providers
from destroylint.stack.stack import Stack

# A key that is unknown, or that Terraform spells in another way than we do.
_UNSPELLABLE = re.compile(r"\[\*\]|[$%]\{|(?<!\\)(?:\\\\)*\\[^\"\\]")


class MissingEdge(NamedTuple):
    """A rule says that `first` has to be deleted before `then`, and the code does not."""

    first: Declaration
    then: Declaration
    rule: str


class Need(NamedTuple):
    node: Node
    certain: bool = True
    rule: str = ""  # set for a missing edge


class Targets:
    def __init__(self, stack: Stack, missing: Callable[[], Iterable[MissingEdge]]) -> None:
        self.stack = stack
        self._sealed: dict[Module, Module] = {}  # the outermost partial call around a module
        for module in stack.modules:
            if outer := (module.parent and self._sealed.get(module.parent)) or (module.is_partial and module):
                self._sealed[module] = outer
        self.blocks = [*stack.declarations("resource"), *stack.declarations("unread")]
        self.by_node = {node_of(each): each for each in self.blocks if self.target_of(each) is each}
        self._needs: dict[Node, list[Need]] = {}
        self._find_missing = missing

    @cached_property
    def _missing(self) -> dict[Node, dict[Need, None]]:
        missing: dict[Node, dict[Need, None]] = {}
        for first, then, rule in self._find_missing():
            for target in self._within(first):
                needs = (Need(node_of(needed), rule=rule) for needed in self._within(then))
                missing.setdefault(node_of(target), {}).update(dict.fromkeys(needs))
        return missing

    def __iter__(self) -> Iterator[Declaration]:
        return iter(self.by_node.values())

    def target_of(self, block: Declaration) -> Declaration:
        call = self._sealed.get(block.module)
        return call.resources[UNREAD_KEY] if call else block

    def owner(self, instance: Instance) -> Instance:
        """The instance of a target that an instance of any block is part of."""
        target = self.target_of(instance.declaration)
        if target is instance.declaration:
            return instance
        scope = next(each for each in _outward(instance.scope) if each.module is target.module)
        return scope.instances(target)[0]

    def can_be_named(self, instance: Instance) -> bool:
        """Whether a script may hold the instance's address, and the tool would print just that."""
        address = instance.address
        is_plain = address.isprintable() and not _UNSPELLABLE.search(address)
        return is_plain and ('["' not in address or secrets_of(self.stack).address(instance) == address)

    def named_by(self, pattern: str) -> Iterator[tuple[Declaration, list[Instance] | None]]:
        """Each block that the pattern is about, with the instances that it names; None for the whole block."""
        for block in self.blocks:
            if covers(pattern, block.address):
                yield block, None
            elif covers(without_keys(pattern), block.address):
                yield block, [each for each in self.stack.instances(block) if covers(pattern, each.address)]

    def sealed_calls_entered_by(self, pattern: str) -> list[Declaration]:
        """The calls inside which the pattern could name something that cannot be seen."""
        steps = without_keys(pattern).split(".")
        calls = ((target, 2 * target.module.depth) for target in self if target.kind == "unread")
        return [
            target for target, size in calls if len(steps) > size and covers(".".join(steps[:size]), target.address)
        ]

    def needs(self, node: Node) -> list[Need]:
        """What has to outlive a node: by the code, by what cannot be ruled out, and by the rules."""
        if node not in self._needs:
            edges = self._leaving(node.module) if node.module in self._sealed else self.stack.graph.edges(node)
            written = (Need(self._canonical(edge.target), edge.certainty is Certainty.CERTAIN) for edge in edges)
            self._needs[node] = [*dict.fromkeys(written), *self._missing.get(node, ())]
        return self._needs[node]

    def _canonical(self, node: Node) -> Node:
        call = self._sealed.get(node.module)
        return Node(call, UNREAD_KEY) if call else node

    def _within(self, block: Declaration) -> list[Declaration]:
        node = self._canonical(node_of(block))
        if node.key != WHOLE:
            return [self.by_node[node]] if node in self.by_node else []
        inside = (each for module in node.module.walk() for each in module.resources.values())
        return [each for each in inside if node_of(each) in self.by_node]

    def _leaving(self, call: Module) -> Iterator[Edge]:
        pending = [Node(call, WHOLE)]
        seen = set(pending)
        while pending:
            node = pending.pop()
            for edge in self.stack.graph.edges(node):
                if self._sealed.get(edge.target.module) is not call:
                    if not self._is_far_fetched(node, edge):
                        yield edge
                elif edge.target not in seen:
                    seen.add(edge.target)
                    pending.append(edge.target)

    def _is_far_fetched(self, node: Node, edge: Edge) -> bool:
        """Any module may use any provider that it inherits, but keeping a network should not keep the cluster in it."""
        module, graph = node.module, self.stack.graph
        if (
            edge.certainty is Certainty.CERTAIN
            or not edge.target.key.startswith("provider.")
            or passed_providers(module)
        ):
            return False
        return module.provenance == "stand-in" or bool(
            graph.closure(edge.target, Certainty.UNREAD) & graph.mask([node])
        )


def _outward(scope: ModuleScope | None) -> Iterator[ModuleScope]:
    while scope:
        yield scope
        scope = scope.parent
