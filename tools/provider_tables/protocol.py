"""The few messages of Terraform's plugin protocol that we need, by their field numbers."""

from __future__ import annotations

import json
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from .schema import Argument, Node, kind_of

_Field = descriptor_pb2.FieldDescriptorProto
_SCALARS = {"bytes": _Field.TYPE_BYTES, "string": _Field.TYPE_STRING, "int": _Field.TYPE_INT64}
# A `*` marks a repeated field. Field 10 of an attribute is `write_only` in version 5, and `nested` in version 6.
_MESSAGES = {
    "Dynamic": "msgpack 1 bytes",
    "Step": "name 1 string, key 2 string, index 3 int",
    "Path": "steps 1 *Step",
    "Diagnostic": "severity 1 int, summary 2 string, detail 3 string, path 4 Path",
    "Object": "attributes 1 *Attribute, nesting 3 int",
    "Attribute": "name 1 string, type 2 bytes, required 4 int, optional 5 int, computed 6 int, deprecated 9 int",
    "Nested": "name 1 string, block 2 Block, nesting 3 int, min_items 4 int, max_items 5 int",
    "Block": "attributes 2 *Attribute, blocks 3 *Nested",
    "Schema": "version 1 int, block 2 Block",
    "NamedSchema": "name 1 string, schema 2 Schema",
    "Schemas": "provider 1 Schema, resources 2 *NamedSchema",
    "Config": "name 1 string, config 2 Dynamic",
    "Diagnostics": "diagnostics 1 *Diagnostic",
    "Change": "name 1 string, prior 2 Dynamic, proposed 3 Dynamic, config 4 Dynamic",
    "Plan": "planned 1 Dynamic, replace 2 *Path, diagnostics 4 *Diagnostic, legacy 5 int",
}
_ATTRIBUTE = {5: ", write_only 10 int", 6: ", nested 10 Object, write_only 11 int"}
METHODS = {
    5: {"schema": "GetSchema", "configure": "Configure", "validate": "ValidateResourceTypeConfig"},
    6: {"schema": "GetProviderSchema", "configure": "ConfigureProvider", "validate": "ValidateResourceConfig"},
}
_NESTING = {1: "single", 2: "list", 3: "set", 4: "map", 5: "single"}


def messages(version: int) -> dict[str, Any]:
    file = descriptor_pb2.FileDescriptorProto(name="plugin.proto")
    for name, fields in _MESSAGES.items():
        message = file.message_type.add(name=name)
        for each in (fields + _ATTRIBUTE[version] * (name == "Attribute")).split(","):
            field_name, number, kind = each.split()
            label = _Field.LABEL_REPEATED if kind.startswith("*") else _Field.LABEL_OPTIONAL
            field = message.field.add(name=field_name, number=int(number), label=label)
            field.type = _SCALARS.get(kind, _Field.TYPE_MESSAGE)
            if kind not in _SCALARS:
                field.type_name = kind.lstrip("*")
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return {name: message_factory.GetMessageClass(pool.FindMessageTypeByName(name)) for name in _MESSAGES}


def steps_of(path: Any) -> list[str | int]:
    return [step.index if step.HasField("index") else step.name or step.key for step in path.steps]


def block_node(block: Any, path: Argument = ()) -> Node:
    node = Node(path, children={each.name: _attribute(each, (*path, each.name)) for each in block.attributes})
    for nested in block.blocks:
        child = node.children[nested.name] = block_node(nested.block, (*path, nested.name))
        child.nesting, child.is_block = _NESTING[nested.nesting], True
        child.is_required, child.max_items = nested.min_items > 0, nested.max_items
    for name in () if path else ("id", "timeouts"):
        if name in node.children and not node.children[name].is_required:
            node.children[name].is_settable = False
    return node


def _attribute(attribute: Any, path: Argument) -> Node:
    if attribute.type:
        node = _typed(json.loads(attribute.type), path)
    else:
        children = {each.name: _attribute(each, (*path, each.name)) for each in attribute.nested.attributes}
        node = Node(path, children=children, nesting=_NESTING[attribute.nested.nesting])
    node.is_required, node.is_computed = bool(attribute.required), bool(attribute.computed)
    node.is_settable = bool(attribute.required or attribute.optional) and not attribute.write_only
    if node.nesting == "map":
        node.type, node.children, node.is_settable = ["map", "dynamic"], {}, False
    return node


def _typed(type_: Any, path: Argument) -> Node:
    """Objects count as blocks, which is how most of them are written."""
    nesting, inner = (type_[0], type_[1]) if kind_of(type_) in ("list", "set") else ("single", type_)
    if kind_of(inner) != "object":
        return Node(path, type_)
    return Node(path, children={name: _typed(each, (*path, name)) for name, each in inner[1].items()}, nesting=nesting)
