"""The instances of blocks and of modules. Each makes the other: a module holds blocks, and a call holds a module."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from destroylint.hcl.evaluate import Files, evaluate
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Block
from destroylint.hcl.types import convert, parse_type
from destroylint.hcl.values import (
    NO_MARKS,
    SENSITIVE,
    UNKNOWN,
    Mark,
    Marks,
    Omitted,
    PartialObject,
    Value,
    unknown,
)
from destroylint.stack.arguments import Arguments
from destroylint.stack.attributes import Attributes
from destroylint.stack.changes import Change
from destroylint.stack.config import is_secret, keyword
from destroylint.stack.expansion import Expansion, Repetition, expand
from destroylint.stack.lazy import LazyValues, StackLimits
from destroylint.stack.module import CALL_META_ARGUMENTS, UNREAD_KEY, Declaration, Module
from destroylint.stack.namespaces import Namespace, PartialOutputs, Resources, Variables

_WORKSPACE = frozenset({Mark("input", "terraform.workspace")})
_RESOURCE_META = frozenset({"count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"})
_META_ARGUMENTS = {
    "module": CALL_META_ARGUMENTS | {"lifecycle"},
    "unread": CALL_META_ARGUMENTS | {"lifecycle"},
    "provider": frozenset({"alias", "version", "for_each"}),
    "removed": _RESOURCE_META | {"from"},
}


class Instance:
    """`scope` and `bindings` are what its expressions see."""

    change: Change[Instance] | None = None  # with a plan or a base revision

    # What a plan says about it.
    is_deposed = False  # the old object of a replacement that was not finished
    is_transcribed = False  # its code was not read, so it is known as far as the plan shows it
    is_undeclared = False  # its block is no longer in the code
    is_in_code = True  # the user's files have a block whose change would reach it

    def __init__(self, declaration: Declaration, scope: ModuleScope, key: str, bindings: Mapping[str, Value]) -> None:
        self.declaration = declaration
        self.scope = scope
        self.key = key  # as in an address: [0], ["a"], [*] if it cannot be known, or nothing
        self.bindings = bindings

    @property
    def action(self) -> str | None:
        return self.change.action if self.change else None

    @property
    def address(self) -> str:
        declaration = self.declaration
        local = declaration.module.key if declaration.kind == "unread" else declaration.key
        return f"{self.scope.prefix}{local}{self.key}"

    @cached_property
    def arguments(self) -> Mapping[str, Value]:
        """What a policy sees. A plan lays its values over the configured ones."""
        return self.configured

    @cached_property
    def configured(self) -> Arguments:
        hidden = _META_ARGUMENTS.get(self.declaration.kind, _RESOURCE_META)
        return Arguments(self.declaration.block, self.scope, self.bindings, hidden)

    @cached_property
    def reference(self) -> Value:
        """What `type.name` evaluates to."""
        return Value(Attributes(self, None), None, frozenset({Mark("resource", self)}))

    @property
    def applied(self) -> Mapping[str, Value]:
        """Its arguments, as other blocks read them."""
        return self.configured

    @property
    def identity(self) -> tuple[str, Marks]:
        """The symbol and the marks that its computed attributes start from."""
        return self.address, NO_MARKS

    def computed(self, name: str) -> Value | None:
        """An attribute of which more can be said than that."""
        return None


class Inputs(NamedTuple):
    """What a root gets from outside its configuration."""

    values: Mapping[str, Value]
    files: Files
    complete: bool = True  # false when a file of values was unreadable, so that a default may not apply
    workspace: str | None = None


class ModuleScope:
    def __init__(
        self,
        module: Module,
        inputs: Inputs,
        limits: StackLimits,
        parent: ModuleScope | None = None,
        key: str = "",
        bindings: Mapping[str, Value] | None = None,
    ) -> None:
        self.module = module
        self.inputs = inputs
        self.files = inputs.files
        self.limits = limits
        self.parent = parent
        self.key = key
        self.bindings = bindings or {}  # `count` or `each`, as the arguments of the call see them
        self.prefix: str = f"{parent.prefix}{module.key}{key}." if parent else ""
        self._names: dict[str, Value] = {}
        self._instances: dict[Declaration, list[Instance]] = {}
        self._children: dict[str, list[ModuleScope]] = {}

    def lookup(self, name: str) -> Value:
        value = self._names.get(name)
        if value is None:
            value = self._names[name] = self._namespace(name)
        return value

    def function(self, name: str) -> Callable[[list[Value]], Value] | None:
        return None

    def limit_reached(self, message: str, span: Span) -> None:
        self.limits.report(message, span)

    def instances(self, declaration: Declaration) -> list[Instance]:
        """The instances of one of this module's blocks."""
        if declaration not in self._instances:
            if declaration.kind in ("resource", "data", "ephemeral"):
                self._resources[declaration.key]
            else:
                self._instances[declaration] = self._other_instances(declaration)
        return self._instances.get(declaration, [])

    def children(self, name: str) -> list[ModuleScope]:
        """The instances of one of this module's calls."""
        self._calls[name]
        return self._children.get(name, [])

    def as_value(self) -> Value:
        """What the caller's `module.name` evaluates to."""
        return Value(PartialOutputs(self.outputs, self._unread_output) if self.module.is_partial else self.outputs)

    @cached_property
    def variables(self) -> LazyValues:
        blocks = self.module.config.variables
        return LazyValues(blocks, self._variable, lambda name: blocks[name].header, self.limits)

    @cached_property
    def outputs(self) -> LazyValues:
        blocks = self.module.config.outputs
        return LazyValues(blocks, self._output, lambda name: blocks[name].header, self.limits)

    @cached_property
    def _resources(self) -> LazyValues:
        blocks = self.module.config.resources
        return LazyValues(blocks, self._expand_resource, lambda key: blocks[key].header, self.limits)

    @cached_property
    def _calls(self) -> LazyValues:
        blocks = self.module.config.calls
        return LazyValues(self.module.children, self._expand_call, lambda name: blocks[name].header, self.limits)

    def _namespace(self, name: str) -> Value:
        if name == "var":
            return Value(Variables(self.variables))
        if name == "local":
            attributes = self.module.config.locals
            values = LazyValues(
                attributes,
                lambda n: evaluate(attributes[n].expression, self),
                lambda n: attributes[n].span,
                self.limits,
            )
            return Value(Namespace(values))
        if name == "module":
            return Value(Namespace(self._calls))
        if name == "path":
            *_, root = self.module.ancestry()
            relative = os.path.relpath(self.module.directory, root.directory).replace(os.sep, "/")
            return Value({"module": Value(relative), "root": Value("."), "cwd": Value(root.directory.as_posix())})
        if name in ("terraform", "tofu"):
            if name_given := self.inputs.workspace:
                return Value(PartialObject({"workspace": Value(name_given)}))
            return unknown(_WORKSPACE, None, "terraform")
        if name in ("self", "count", "each"):
            return UNKNOWN
        return Value(Resources(self._resources, "" if name == "resource" else f"{name}."))

    def _variable(self, name: str) -> Value:
        block = self.module.config.variables[name]
        attributes = block.body.attributes
        value = self._passed(name)
        if value is not None and value.data is None and keyword(block.body, "nullable") == "false":
            value = None
        if value is None:
            value = self._default(name, block)
        if "type" in attributes:
            value = convert(value, parse_type(attributes["type"].expression))
        return value.marked(_declared_marks(block))

    def _passed(self, name: str) -> Value | None:
        if self.parent is None or self.module.call is None:
            return self.inputs.values.get(name)
        argument = self.module.call.body.attributes.get(name)
        return evaluate(argument.expression, self.parent, self.bindings) if argument else None

    def _default(self, name: str, block: Block) -> Value:
        default = block.body.attributes.get("default")
        if default is None or not (self.parent or self.inputs.complete):
            return unknown(frozenset({Mark("variable", name)}), None, f"{self.prefix}var.{name}")
        value = evaluate(default.expression, self)
        call = self.module.call
        return value.at(Omitted(call.header, name, default.expression.span)) if call else value

    def _output(self, name: str) -> Value:
        block = self.module.config.outputs[name]
        attribute = block.body.attributes.get("value")
        return (evaluate(attribute.expression, self) if attribute else UNKNOWN).marked(_declared_marks(block))

    def _unread_output(self, name: str) -> Value:
        (rest,) = self.instances(self.module.resources[UNREAD_KEY])
        return unknown(frozenset({Mark("resource", rest)}), None, f"{self.prefix}{name}")

    def _expand_resource(self, key: str) -> Value:
        declaration = self.module.resources[key]
        expansion = expand(declaration.block, self)
        instances = self._instances[declaration] = self._repeat(declaration, expansion)
        return expansion.collect([instance.reference for instance in instances])

    def _expand_call(self, name: str) -> Value:
        child = self.module.children[name]
        expansion = expand(self.module.config.calls[name], self)
        scopes = self._children[name] = [self._child(child, repetition) for repetition in expansion.repetitions]
        return expansion.collect([scope.as_value() for scope in scopes])

    def _child(self, module: Module, repetition: Repetition) -> ModuleScope:
        return ModuleScope(module, self.inputs, self.limits, self, repetition.key, repetition.bindings)

    def _other_instances(self, declaration: Declaration) -> list[Instance]:
        if declaration.kind == "module":
            return [Instance(declaration, self, s.key, s.bindings) for s in self.children(declaration.name)]
        if declaration.kind == "unread" and self.parent:
            return [Instance(declaration, self.parent, self.key, self.bindings)]
        return self._repeat(declaration, expand(declaration.block, self))

    def _repeat(self, declaration: Declaration, expansion: Expansion) -> list[Instance]:
        return [Instance(declaration, self, each.key, each.bindings) for each in expansion.repetitions]


def _declared_marks(block: Block) -> Marks:
    return frozenset({SENSITIVE}) if is_secret(block) else NO_MARKS
