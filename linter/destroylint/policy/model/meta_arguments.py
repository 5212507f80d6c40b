"""Terraform's own arguments and blocks of a resource, as values for a policy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.references import Reference
from destroylint.hcl.syntax import Block, Body
from destroylint.hcl.text import join
from destroylint.hcl.values import NULL, Value
from destroylint.policy.model.logic import as_list, as_value
from destroylint.stack.arguments import Arguments
from destroylint.stack.config import is_hook, lifecycle_attribute, listed, nested, written_name
from destroylint.stack.edges import body_references
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack

LIFECYCLE = (
    "prevent_destroy",
    "create_before_destroy",
    "creates_first",
    "ignore_changes",
    "replace_triggered_by",
    "destroy",
)


def repetition(block: Block) -> str | None:
    """The meta-argument that decides how many instances a block has."""
    found = next((name for name in ("count", "for_each") if name in block.body.attributes), None)
    return found or ("enabled" if lifecycle_attribute(block, "enabled") else None)


def lifecycle(instance: Instance, stack: Stack) -> Value:
    return Value(_Lifecycle(instance, stack))


class _Lifecycle(Mapping[str, Value]):
    """It keeps no values, as every resource of a stack gets one."""

    __slots__ = ("_instance", "_stack")

    def __init__(self, instance: Instance, stack: Stack) -> None:
        self._instance = instance
        self._stack = stack

    def __getitem__(self, name: str) -> Value:
        instance = self._instance
        if name not in LIFECYCLE:
            raise KeyError(name)
        if name == "creates_first":
            return as_value(self._stack.creates_before_destroy(instance.declaration))
        attribute = lifecycle_attribute(instance.declaration.block, name)
        if attribute is None:
            return NULL
        if name == "ignore_changes":
            return Value([Value(written_name(entry), entry.span) for entry in listed(attribute)], attribute.span)
        return evaluate(attribute.expression, instance.scope, instance.bindings)

    def __iter__(self) -> Iterator[str]:
        return iter(LIFECYCLE)

    def __len__(self) -> int:
        return len(LIFECYCLE)


def depends_on(instance: Instance) -> Value:
    attribute = instance.declaration.block.body.attributes.get("depends_on")
    entries = [Value(written_name(entry), entry.span) for entry in listed(attribute)]
    return Value(entries, attribute.expression.span if attribute else None)


def provisioners(instance: Instance, at_destroy: bool) -> Value:
    blocks = nested(instance.declaration.block.body, "provisioner")
    return Value([_provisioner(block, instance) for block in blocks if is_hook(block) == at_destroy])


def _provisioner(block: Block, instance: Instance) -> Value:
    bindings = {**instance.bindings, "self": instance.reference}
    arguments = Arguments(block, instance.scope, bindings, frozenset({"when", "on_failure"}))
    on_failure = block.body.attributes.get("on_failure")
    fields = {
        "type": Value(block.labels[0] if block.labels else None),
        "on_failure": Value(written_name(on_failure.expression), on_failure.span) if on_failure else Value("fail"),
        "command": _command(arguments),
        "args": Value(arguments, block.header),
        "references": Value([Value(_written(found), found.span) for found in _references(block, instance)]),
    }
    return Value(fields, block.header)


def _command(arguments: Arguments) -> Value:
    if "inline" not in arguments:
        return arguments.get("command", NULL)
    lines = arguments["inline"]
    return join([piece for line in as_list(lines) if line.data is not None for piece in (line, "\n")], lines.origin)


def _references(provisioner: Block, instance: Instance) -> Iterator[Reference]:
    """Those of the provisioner and of the connections that apply to it."""
    attributes = {name: a for name, a in provisioner.body.attributes.items() if name not in ("when", "on_failure")}
    shared = nested(instance.declaration.block.body, "connection")
    return body_references(Body(attributes, [*provisioner.body.blocks, *shared]))


def _written(reference: Reference) -> str:
    return ".".join([reference.root, *(step for step in reference.steps if isinstance(step, str))])
