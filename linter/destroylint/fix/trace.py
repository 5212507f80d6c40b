"""Follows an argument back through variables, locals, loops and `try` to the place where the user can set it.

A value's origin is not enough: it does not tell what else flows from there, nor where a missing key would go.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from destroylint.fix.edits import AddKey, NoFixError, Replace
from destroylint.fix.uses import count_uses, count_uses_within, is_unit_input
from destroylint.hcl import syntax
from destroylint.hcl.evaluate import elements, evaluate
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Block, Body, Expression
from destroylint.hcl.types import ANY, Type, parse_type
from destroylint.hcl.values import SENSITIVE, Value
from destroylint.load.layout import is_terragrunt_name
from destroylint.stack.instances import ModuleScope

Keys: TypeAlias = tuple[str | int, ...]

_NO_INPUT = "the module has no input that sets it"
_COMPUTED = "the value is computed"
_SHARED = "other things use the value too"
_UNCHANGING = ("tobool", "tonumber", "tostring", "tomap", "tolist", "nonsensitive")
_MAX_STEPS = 2000


class AddInput(NamedTuple):
    call: Block
    path: tuple[str, ...]  # the input, then keys in it
    value: object


class Traced(NamedTuple):
    edit: Replace | AddKey | AddInput
    shared: bool  # other arguments get the new value too


class Element(NamedTuple):
    """What a loop's name stands for."""

    collection: Expression
    context: Context
    key: object
    wrapped: bool  # the name holds `key` and `value`, as `each` does
    within: Body | Expression  # where the name can be used


class Context(NamedTuple):
    scope: ModuleScope
    values: Mapping[str, Value]
    elements: Mapping[str, Element]

    @staticmethod
    def of(block: Block, scope: ModuleScope, bindings: Mapping[str, Value]) -> Context:
        """What the arguments of one instance of a block see."""
        outside = Context(scope, {}, {})
        for_each = block.body.attributes.get("for_each")
        each = bindings["each"].data if "each" in bindings else None
        if for_each and isinstance(each, dict):
            element = Element(for_each.expression, outside, each["key"].data, True, block.body)
            return Context(scope, bindings, {"each": element})
        return Context(scope, bindings, {})

    def evaluate(self, expression: Expression) -> Value:
        return evaluate(expression, self.scope, self.values)

    def within(self, values: Mapping[str, Value], name: str, element: Element) -> Context:
        return Context(self.scope, {**self.values, **values}, {**self.elements, name: element})


_Members: TypeAlias = dict[str | int | None, tuple[Expression, Context]]  # None for a key that is not known


@dataclass(frozen=True)
class ValueTrace:
    """A walk from an argument to its source."""

    argument: str
    value: object
    nearest: Span | None = None  # the user's last expression on the way that stands for this value and no other
    shared: bool = False
    steps: Iterator[int] = field(default_factory=lambda: iter(range(_MAX_STEPS, 0, -1)))

    def follow(self, expression: Expression, context: Context, keys: Keys = ()) -> Traced:
        """The edit that gives `expression[key][key]...` the value. Raises NoFixError."""
        if not next(self.steps, 0):
            raise NoFixError(_COMPUTED)
        is_own = not expression.span.file.third_party
        trace = replace(self, nearest=expression.span) if is_own and not keys and _is_plain(expression) else self
        match expression:
            case syntax.GetAttribute(target=target, name=name):
                return trace.follow(target, context, (name, *keys))
            case syntax.Index(target=target, key=key) if not keys or _is_collection(context.evaluate(expression)):
                return trace.follow(target, context, (_key(context.evaluate(key).data), *keys))
            case syntax.Name(name=name):
                return trace._name(name, context, keys)
            case syntax.Call(expand_last=False):
                return trace._call(expression, context, keys)
            case syntax.Conditional() if keys or not is_own:
                condition = context.evaluate(expression.condition).data
                if isinstance(condition, bool):
                    return trace.follow(expression.if_true if condition else expression.if_false, context, keys)
            case syntax.For(grouped=False) | syntax.ObjectOf() if keys:
                return trace._member(expression, context, keys)
            case syntax.TupleOf(items=items) if keys and isinstance(keys[0], int) and 0 <= keys[0] < len(items):
                return trace.follow(items[keys[0]], context, keys[1:])
            case syntax.Literal() | syntax.TupleOf() | syntax.ObjectOf() if is_own and not keys:
                return Traced(Replace(expression.span, self.value), self.shared)
        raise NoFixError(_COMPUTED if is_own else _NO_INPUT)

    def _name(self, name: str, context: Context, keys: Keys) -> Traced:
        config = context.scope.module.config
        if (element := context.elements.get(name)) and (not element.wrapped or keys[:1] == ("value",)):
            inner = (_key(element.key), *keys[element.wrapped :])
            shared = self.shared or count_uses_within(element.within, name, keys) > 1
            # An expression inside the loop stands for the other elements too.
            return replace(self, nearest=None, shared=shared).follow(element.collection, element.context, inner)
        declared = config.variables if name == "var" else config.locals if name == "local" else ()
        if name in context.values or not keys or keys[0] not in declared:
            raise NoFixError(_COMPUTED)
        member, rest = str(keys[0]), keys[1:]
        module = context.scope.module
        trace = self
        is_made_for_it = module.remote_call and (rest or self.argument in member)
        if not is_made_for_it and count_uses(config, name, member, rest) > 1:
            # What is named after the argument means the same to its other users.
            means_the_same = module.remote_call or self.argument in str(keys[-1])
            is_input = name == "var" and module.parent
            if self.nearest and not (is_input and means_the_same):
                return self._stop_short(context.scope, name, member, rest, self.nearest)
            if not means_the_same:
                raise NoFixError(_SHARED)
            trace = replace(self, shared=True)
        return trace._source(context.scope, name, member, rest)

    def _stop_short(self, scope: ModuleScope, namespace: str, name: str, keys: Keys, span: Span) -> Traced:
        """Only a constant is cut off from its source: a computed value is the author's decision."""
        self._source(scope, namespace, name, keys)
        return Traced(Replace(span, self.value), self.shared)

    def _source(self, scope: ModuleScope, namespace: str, name: str, keys: Keys) -> Traced:
        here = Context(scope, {}, {})
        if namespace == "local":
            return self.follow(scope.module.config.locals[name].expression, here, keys)
        attributes = scope.module.config.variables[name].body.attributes
        default = attributes.get("default")
        if SENSITIVE in scope.variables[name].marks:
            raise NoFixError("the value is sensitive")
        if "type" in attributes and not _admits(parse_type(attributes["type"].expression), keys):
            raise NoFixError(f"the type of var.{name} has no place for it")
        call = scope.module.call
        if scope.parent is None or call is None:
            if name in scope.inputs.values:
                return self._given(scope.inputs.values[name], name, keys)
            if default is None or not scope.inputs.complete:
                raise NoFixError(f"var.{name} has no value here")
        elif passed := call.body.attributes.get(name):
            return self.follow(passed.expression, Context.of(call, scope.parent, scope.bindings), keys)
        elif not call.span.file.third_party and (not keys or (default and _is_empty_object(default.expression))):
            return Traced(AddInput(call, (name, *_names(keys)), self.value), self.shared)
        if default is None:
            raise NoFixError(_NO_INPUT)
        return self.follow(default.expression, here, keys)

    def _given(self, value: Value, name: str, keys: Keys) -> Traced:
        """A file of values holds constants only, so their origins are their syntax."""
        while keys and (inner := _part(value, keys[0])):
            value, keys = inner, keys[1:]
        span = value.origin
        if not isinstance(span, Span) or span.file.third_party:
            raise NoFixError(f"var.{name} is set on the command line or in the environment")
        if keys and not isinstance(value.data, dict):
            raise NoFixError(_COMPUTED)
        shared = self.shared or (is_terragrunt_name(span.file.path.name) and not is_unit_input(span))
        return Traced(AddKey(span, _names(keys), self.value) if keys else Replace(span, self.value), shared)

    def _member(self, node: syntax.ObjectOf | syntax.For, context: Context, keys: Keys) -> Traced:
        members = _members(node, context) if context.values else _unbound_members(node, context.scope)
        if keys[0] in members:
            return self.follow(*members[keys[0]], keys[1:])
        if isinstance(node, syntax.For) or None in members:
            raise NoFixError(_COMPUTED)
        if node.span.file.third_party:
            raise NoFixError(_NO_INPUT)
        return Traced(AddKey(node.span, _names(keys), self.value), self.shared)

    def _call(self, node: syntax.Call, context: Context, keys: Keys) -> Traced:
        arguments = node.arguments
        if node.name in _UNCHANGING and len(arguments) == 1:
            return self.follow(arguments[0], context, keys)
        if node.name == "merge" and keys:
            holders = [a for a in arguments if isinstance(d := context.evaluate(a).data, Mapping) and keys[0] in d]
            return self._first(holders[-1:] or arguments[::-1], context, keys)
        if node.name == "lookup" and len(arguments) in (2, 3):
            arguments = (syntax.Index(node.span, *arguments[:2]), *arguments[2:])
        elif node.name not in ("try", "coalesce") or not arguments:
            raise NoFixError(_NO_INPUT if node.span.file.third_party else _COMPUTED)
        deciding = next((n for n, a in enumerate(arguments) if _decides(node.name, a, context)), len(arguments) - 1)
        chosen = arguments[deciding]
        passed_over = [argument for argument in arguments[:deciding] if not isinstance(argument, syntax.Literal)]
        origin = context.evaluate(chosen).origin
        is_users = isinstance(origin, Span) and not origin.file.third_party and origin != chosen.span
        return self._first((chosen, *passed_over) if is_users else (*passed_over, chosen), context, keys)

    def _first(self, candidates: Sequence[Expression], context: Context, keys: Keys) -> Traced:
        refusals = []
        for candidate in candidates:
            try:
                return self.follow(candidate, context, keys)
            except NoFixError as refusal:
                refusals.append(refusal)
        raise refusals[0] if refusals else NoFixError(_COMPUTED)


def _members(node: syntax.ObjectOf | syntax.For, context: Context) -> _Members:
    def name(key: Expression, within: Context) -> str | None:
        data = within.evaluate(key).data
        return data if isinstance(data, str) else None

    if isinstance(node, syntax.ObjectOf):
        return {name(key, context): (item, context) for key, item in node.items}
    members: _Members = {}
    within = syntax.TupleOf(node.span, tuple(filter(None, (node.key, node.value, node.condition))))
    for key, item in elements(context.evaluate(node.collection)) or ():
        names = {**({node.key_name: key} if node.key_name else {}), node.value_name: item}
        inner = context.within(names, node.value_name, Element(node.collection, context, key.data, False, within))
        if node.condition is None or inner.evaluate(node.condition).data is True:
            members[name(node.key, inner) if node.key else len(members)] = node.value, inner
    return members


@lru_cache(maxsize=8)  # every instance of a block asks about the same collection
def _unbound_members(node: syntax.ObjectOf | syntax.For, scope: ModuleScope) -> _Members:
    return _members(node, Context(scope, {}, {}))


def _decides(function: str, argument: Expression, context: Context) -> bool:
    if function == "coalesce":
        return context.evaluate(argument).data not in (None, "")
    return context.evaluate(syntax.Call(argument.span, "can", (argument,), False)).data is not False


def _is_plain(expression: Expression) -> bool:
    """A reference with nothing around it that its span could leave out."""
    return isinstance(expression, syntax.GetAttribute) and "(" not in expression.span.text


def _part(value: Value, key: str | int) -> Value | None:
    if isinstance(value.data, list):
        return value.data[key] if isinstance(key, int) and 0 <= key < len(value.data) else None
    return value.data.get(str(key)) if isinstance(value.data, dict) else None


def _is_collection(value: Value) -> bool:
    return isinstance(value.data, list | Mapping)


def _is_empty_object(expression: Expression) -> bool:
    return isinstance(expression, syntax.ObjectOf) and not expression.items


def _key(data: object) -> str | int:
    if not isinstance(data, str | int):
        raise NoFixError(_COMPUTED)
    return data


def _names(keys: Keys) -> tuple[str, ...]:
    if not all(isinstance(key, str) for key in keys):
        raise NoFixError(_COMPUTED)
    return tuple(map(str, keys))


def _admits(constraint: Type, keys: Keys) -> bool:
    """Terraform drops an attribute that an object's type does not list."""
    for key in keys:
        if constraint.kind == "object":
            found = next((each.type for each in constraint.fields if each.name == key), None)
            if found is None:
                return False
            constraint = found
        else:
            constraint = constraint.elements[0] if constraint.kind in ("list", "map") else ANY
    return True
