"""Dependency cycles, over every edge that a plan may have. A destroy has fewer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from destroylint.hcl.references import Reference, references
from destroylint.hcl.syntax import Block, Body
from destroylint.stack.addresses import without_keys
from destroylint.stack.components import Closures, components
from destroylint.stack.config import is_hook, keyword, nested
from destroylint.stack.edges import CALL, Certainty, Node, body_references, node_of, reference_edges
from destroylint.stack.module import Module
from destroylint.stack.providers import find_provider
from destroylint.stack.stack import Stack

_PROVIDER_FUNCTION = re.compile(r"\bprovider::([\w-]+(?:::[\w-]+)?)::[\w-]+\s*\(")


class Cycles:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._closures = Closures(self._successors, stack.graph.mask)

    def may_reach(self, start: Node, goal: Node) -> bool:
        return start == goal or bool(self._closures[start] & self._stack.graph.mask([goal]))

    def members(self) -> set[tuple[str, str]]:
        """The modules and keys of all that may be in a cycle."""
        starts = [node_of(block) for module in self._stack.modules for block in module.resources.values()]
        cycles = (nodes for nodes in components(starts, self._successors) if len(nodes) > 1)
        return {(node.module.address, node.key) for nodes in cycles for node in nodes}

    def _successors(self, node: Node) -> list[Node]:
        """Through all that was not read, except that a stand-in shows which providers its module uses."""
        edges = self._stack.graph.edges(node)
        if node.module.provenance == "stand-in":
            edges = [e for e in edges if e.certainty is Certainty.CERTAIN or not e.target.key.startswith("provider.")]
        more = (*self._imports.get(node, ()), *_beside_arguments(node), *_function_providers(node))
        return [*(edge.target for edge in edges), *(each for each in more if each != node)]

    @cached_property
    def _imports(self) -> dict[Node, list[Node]]:
        """A resource waits for all that its `import` blocks refer to."""
        found: dict[Node, list[Node]] = {}
        for module in self._stack.modules:
            for block in module.config.imports:
                if imported := _named(module, keyword(block.body, "to") or ""):
                    found.setdefault(imported, []).extend(_needs(module, block))
        return found


def _named(module: Module, address: str) -> Node | None:
    steps = without_keys(address).split(".")
    while len(steps) > 2 and steps[0] == "module" and steps[1] in module.children:
        module, steps = module.children[steps[1]], steps[2:]
    key = ".".join(steps)
    return Node(module, key) if key in module.resources else Node(module, CALL) if module.is_partial else None


def _needs(module: Module, block: Block) -> Iterator[Node]:
    """Of an `import` or an `action`. In `to`, only the keys are references."""
    attributes = dict(block.body.attributes)
    to = attributes.pop("to", None)
    found = list(body_references(Body(attributes, block.body.blocks)))
    found += references(to.expression)[1:] if to else ()
    yield from (edge.target for edge in reference_edges(module, found))
    name = keyword(block.body, "provider") or "".join(block.labels[:1]).partition("_")[0]
    yield from _provider(module, without_keys(name))


def _beside_arguments(node: Node) -> Iterator[Node]:
    """The key of a provider, what a triggered action reads, and what old code reads in a destroy provisioner."""
    module = node.module
    if node.key == CALL and module.call and module.parent:
        body = module.call.body
        module = module.parent
    elif node.key in module.config.resources:
        body = module.config.resources[node.key].body
    else:
        return
    chosen = (body.attributes[name] for name in ("provider", "providers") if name in body.attributes)
    found: list[Reference] = [each for attribute in chosen for each in references(attribute.expression)]
    found += (each for hook in filter(is_hook, nested(body, "provisioner")) for each in body_references(hook.body))
    yield from (edge.target for edge in reference_edges(module, found))
    for lifecycle in nested(body, "lifecycle") if module.config.actions else ():
        triggered = {steps[:2] for root, steps, _ in body_references(lifecycle.body) if root == "action"}
        for action in (each for each in module.config.actions if each.labels in triggered):
            yield from _needs(module, action)


def _function_providers(node: Node) -> Iterator[Node]:
    """OpenTofu configures a provider before it calls one of its functions."""
    module, key = node
    namespace, _, name = key.partition(".")
    config, call = module.config, module.call
    blocks = {"output": config.outputs, "provider": config.providers}
    source = config.locals.get(name) if namespace == "local" else blocks.get(namespace, {}).get(name)
    source = source or config.resources.get(key)
    if call and module.parent and (key == CALL or namespace == "var"):
        module, source = module.parent, call.body.attributes.get(name) if name else call
    for provider in _PROVIDER_FUNCTION.findall(source.span.text) if source else ():
        yield from _provider(module, provider.replace("::", "."))


def _provider(module: Module, key: str) -> Iterator[Node]:
    if key and (declaration := find_provider(module, key).declaration):
        yield node_of(declaration)
