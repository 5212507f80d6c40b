"""The edges of Terraform's graph. They come from references as written, never from values."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from destroylint.hcl.references import Reference, references
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Attribute, Block, Body, Literal
from destroylint.stack.config import is_hook, iterator_name, lifecycle_attribute, listed
from destroylint.stack.module import CALL_META_ARGUMENTS, UNREAD_KEY, Declaration, Module
from destroylint.stack.providers import find_provider, passed_providers, provider_of

# Nodes that no block declares. All in a module depends on its CALL, and WHOLE depends on all in it.
CALL = "(call)"
WHOLE = "(whole)"
_UNDECLARED_INPUTS = "(undeclared inputs)"
_NOT_BLOCKS = frozenset({"var", "each", "count", "self", "path", "terraform", "tofu"})


class Certainty(IntEnum):
    UNDECLARED = 0  # through something that a stand-in leaves out
    UNREAD = 1  # into or out of a module that was not read
    CERTAIN = 2


class Node(NamedTuple):
    module: Module
    key: str

    @property
    def address(self) -> str:
        return self.module.address if self.key.startswith("(") else self.module.qualify(self.key)


class Edge(NamedTuple):
    target: Node
    reason: str
    span: Span | None = None
    certainty: Certainty = Certainty.CERTAIN


def node_of(declaration: Declaration) -> Node:
    if declaration.kind == "module":
        return Node(declaration.module.children[declaration.name], WHOLE)
    return Node(declaration.module, declaration.key)


def edges_of(node: Node) -> Iterator[Edge]:
    module, key = node
    config = module.config
    namespace, _, name = key.partition(".")
    if key == CALL:
        yield from _call_edges(module)
        return
    if key in config.resources:
        yield from _resource_edges(module.resources[key])
    elif key == WHOLE:
        yield from _whole_edges(module)
    elif key == UNREAD_KEY:
        yield from _unread_edges(module)
    elif key == _UNDECLARED_INPUTS:
        yield from _input_edges(module, _undeclared_inputs(module))
        return
    elif namespace == "local":
        yield from reference_edges(module, references(config.locals[name].expression))
    elif namespace == "var":
        yield from _input_edges(module, [name])
        for block in config.variables[name].body.blocks:
            yield from (edge for edge in reference_edges(module, body_references(block.body)) if edge.target != node)
    elif namespace == "output" and name in config.outputs:
        yield from _block_edges(module, config.outputs[name])
    elif namespace == "provider" and name in config.providers:
        yield from _block_edges(module, config.providers[name])
    if module.parent:
        yield Edge(Node(module, CALL), "is inside")


def _resource_edges(declaration: Declaration) -> Iterator[Edge]:
    own = node_of(declaration)
    yield from (edge for edge in _block_edges(declaration.module, declaration.block) if edge.target != own)
    provider = provider_of(declaration)
    if provider and provider.declaration:
        yield Edge(node_of(provider.declaration), "uses", declaration.block.header)


def _block_edges(module: Module, block: Block) -> Iterator[Edge]:
    body = block.body
    yield from _depends_on_edges(module, body.attributes.get("depends_on"))
    for name, attribute in body.attributes.items():
        if name not in ("depends_on", "provider"):
            yield from reference_edges(module, references(attribute.expression))
    for inner in body.blocks:
        if inner.type == "lifecycle":
            kept = {name: a for name, a in inner.body.attributes.items() if name != "ignore_changes"}
            yield from reference_edges(module, body_references(Body(kept, inner.body.blocks)))
        elif not (inner.type == "provisioner" and is_hook(inner)):
            yield from reference_edges(module, _block_references(inner, frozenset()))


def _call_edges(module: Module) -> Iterator[Edge]:
    parent, call = module.parent, module.call
    if parent is None or call is None:
        return
    attributes = call.body.attributes
    yield from _depends_on_edges(parent, attributes.get("depends_on"))
    for attribute in (attributes.get("count"), attributes.get("for_each"), lifecycle_attribute(call, "enabled")):
        if attribute:
            yield from reference_edges(parent, references(attribute.expression))
    if parent.parent:
        yield Edge(Node(parent, CALL), "is inside")
    if module.provenance == "stand-in":
        yield Edge(Node(module, _UNDECLARED_INPUTS), "may use an input of", None, Certainty.UNDECLARED)


def _whole_edges(module: Module) -> Iterator[Edge]:
    config = module.config
    keys = [
        *module.resources,
        *(f"var.{name}" for name in config.variables),
        *(f"local.{name}" for name in config.locals),
        *(f"output.{name}" for name in config.outputs),
        _UNDECLARED_INPUTS,
    ]
    yield from (Edge(Node(module, key), "contains") for key in keys)
    yield from (Edge(Node(child, WHOLE), "contains") for child in module.children.values())


def _unread_edges(module: Module) -> Iterator[Edge]:
    certainty = _certainty_about(module)
    yield Edge(Node(module, _UNDECLARED_INPUTS), "may use an input of", None, certainty)
    for key in (*(f"var.{name}" for name in module.config.variables), *module.config.resources):
        yield Edge(Node(module, key), "may use", None, certainty)
    inherited = (key for caller in module.ancestry() for key in caller.providers if "." not in key)
    for key in dict.fromkeys((*passed_providers(module), *inherited)):
        if declaration := find_provider(module, key).declaration:
            yield Edge(node_of(declaration), "may use", None, Certainty.UNDECLARED)


def _certainty_about(module: Module) -> Certainty:
    return Certainty.UNREAD if module.provenance == "unread" else Certainty.UNDECLARED


def _undeclared_inputs(module: Module) -> list[str]:
    names = module.call.body.attributes if module.call else ()
    return [name for name in names if name not in CALL_META_ARGUMENTS and name not in module.config.variables]


def _input_edges(module: Module, names: Iterable[str]) -> Iterator[Edge]:
    if module.parent and module.call:
        for name in names:
            if attribute := module.call.body.attributes.get(name):
                yield from reference_edges(module.parent, references(attribute.expression))


def _depends_on_edges(module: Module, attribute: Attribute | None) -> Iterator[Edge]:
    for entry in listed(attribute):
        found: Iterable[Reference]
        if isinstance(entry, Literal) and isinstance(entry.value, str):  # quoted, as in Terraform 0.11
            root, *steps = re.sub(r"\[[^\]]*\]", "", entry.value).split(".")
            found = [Reference(root, tuple(steps), entry.span)]
        else:
            found = references(entry)
        yield from reference_edges(module, found, "depends on")


def body_references(body: Body, bound: frozenset[str] = frozenset()) -> Iterator[Reference]:
    for attribute in body.attributes.values():
        yield from references(attribute.expression, bound)
    for block in body.blocks:
        yield from _block_references(block, bound)


def _block_references(block: Block, bound: frozenset[str]) -> Iterator[Reference]:
    if block.type != "dynamic" or not block.labels:
        yield from body_references(block.body, bound)
        return
    attributes = block.body.attributes
    if "for_each" in attributes:
        yield from references(attributes["for_each"].expression, bound)
    rest = {name: attribute for name, attribute in attributes.items() if name not in ("for_each", "iterator")}
    yield from body_references(Body(rest, block.body.blocks), bound | {iterator_name(block)})


def reference_edges(module: Module, found: Iterable[Reference], reason: str = "refers to") -> Iterator[Edge]:
    config = module.config
    for root, steps, span in found:
        names = [step for step in steps if isinstance(step, str)]
        if not names:
            continue
        if root == "module":
            if child := module.children.get(names[0]):
                yield from _module_edges(child, names[1] if len(names) > 1 else None, reason, span)
            elif source := module.unit_source:
                yield Edge(Node(source, WHOLE), f"{reason} part of", span, _certainty_about(source))
            continue
        if root in ("var", "local"):
            key = f"{root}.{names[0]}"
            declared = names[0] in (config.variables if root == "var" else config.locals)
        else:
            parts = names[:2] if root == "resource" else [root, *names[: 2 if root in ("data", "ephemeral") else 1]]
            key = ".".join(parts)
            declared = key in config.resources
        if declared:
            yield Edge(Node(module, key), reason, span)
        elif root not in _NOT_BLOCKS and (source := module.unit_source):
            is_shown = key in source.config.resources
            target, certainty = (key, Certainty.CERTAIN) if is_shown else (WHOLE, _certainty_about(source))
            yield Edge(Node(source, target), reason if is_shown else f"{reason} part of", span, certainty)


def _module_edges(child: Module, output: str | None, reason: str, span: Span) -> Iterator[Edge]:
    if output is None:
        yield Edge(Node(child, WHOLE), f"{reason} all of", span)
    elif output in child.config.outputs:
        yield Edge(Node(child, f"output.{output}"), reason, span)
    else:
        yield Edge(Node(child, CALL), f"{reason} an output of", span)
        if child.is_partial:
            yield Edge(Node(child, WHOLE), f"{reason} an output of", span, _certainty_about(child))
