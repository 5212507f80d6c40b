"""A configuration as a tree that can be changed and written out again. Expressions stay text."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from destroylint.hcl import syntax
from destroylint.hcl.parse import parse_expression, parse_file
from destroylint.hcl.references import references
from destroylint.hcl.source import SourceFile

META_BLOCKS = ("lifecycle", "provisioner", "connection")
# These are addresses or keywords, which no other expression can stand for.
STATIC = ("depends_on", "provider", "providers", "iterator")
_STATIC_IN = {"module": ("source", "version"), "provider": ("alias", "version")}
_BUILT_IN_ROOTS = ("path", "terraform", "count", "each", "self")


@dataclass
class Node:
    type: str
    labels: tuple = ()
    attributes: dict = field(default_factory=dict)
    blocks: list = field(default_factory=list)

    @property
    def address(self):
        return ".".join(self.labels if self.type == "resource" else (self.type, *self.labels))

    @property
    def is_repeated(self):
        return "count" in self.attributes or "for_each" in self.attributes

    def walk(self, skip=()):
        yield self
        for block in self.blocks:
            if block.type not in skip:
                yield from block.walk(skip)

    def arguments(self):
        """Each node and name, at any depth, whose value may be any expression."""
        static = (*STATIC, *_STATIC_IN.get(self.type, ()))
        return [
            (node, name)
            for node in self.walk(skip=META_BLOCKS)
            for name in node.attributes
            if not (name in static and (node is self or node.type == "dynamic"))
        ]

    def __str__(self):
        header = " ".join([self.type, *map(json.dumps, self.labels)])
        lines = [*(f"{name} = {text}" for name, text in self.attributes.items()), *map(str, self.blocks)]
        return "\n".join([f"{header} {{", *lines, "}"])


def read(text):
    return [_node(block) for block in parse_file(_source(text)).blocks]


def _node(block):
    attributes = {name: each.span.text.partition("=")[2].strip() for name, each in block.body.attributes.items()}
    # A heredoc's last line must stand alone, wherever the text is put.
    attributes = {name: f"{text}\n" if text.startswith("<<") else text for name, text in attributes.items()}
    return Node(block.type, block.labels, attributes, [_node(inner) for inner in block.body.blocks])


def written(nodes):
    return "".join(f"{node}\n" for node in nodes)


def _source(text):
    return SourceFile(Path("main.tf"), text.encode())


def expression(text):
    return parse_expression(_source(text))


def is_constant(node):
    match node:
        case syntax.TupleOf():
            return all(map(is_constant, node.items))
        case syntax.ObjectOf():
            return all(is_constant(part) for item in node.items for part in item)
    return isinstance(node, syntax.Literal)


def replace_references(text, replacement):
    """`replacement` takes the address that is referred to and the `.attribute` after it, and gives new text or None."""
    data = text.encode()
    # In a template, a lone interpolation has the span of the whole string.
    found = [(data.index(each.root.encode(), each.span.start), each) for each in references(expression(text))]
    for start, reference in sorted(found, key=lambda pair: -pair[0]):
        length = 2 if reference.root == "data" else 1
        names = reference.steps[:length]
        if reference.root in _BUILT_IN_ROOTS or len(names) < length or not all(isinstance(n, str) for n in names):
            continue
        address = ".".join((reference.root, *names))
        rest = data[start + len(address) :]
        steps = reference.steps[length:]
        attribute = f".{steps[0]}" if steps and isinstance(steps[0], str) else ""
        if (new := replacement(address, attribute)) is not None:
            data = data[:start] + new.encode() + rest[len(attribute) :]
    return data.decode()


def rewrite_references(nodes, replacement):
    """In every place where an expression is evaluated."""
    for top in nodes:
        if top.type in ("resource", "data", "module", "provider", "locals", "output"):
            hooks = [node for block in top.blocks if block.type == "provisioner" for node in block.walk()]
            places = [(node, name) for node in hooks for name in node.attributes]
            for node, name in (*top.arguments(), *places):
                node.attributes[name] = replace_references(node.attributes[name], replacement)
