"""Type constraints, and the conversion of values to them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from typing import NamedTuple

from destroylint.hcl import syntax
from destroylint.hcl.access import make_set, rest_marks, unified
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.limits import bounded, spend
from destroylint.hcl.operands import InvalidError, NoValueError, boolean, marks_of, number, sequence, string
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.source import Span
from destroylint.hcl.unknowns import Choice, PartialList, Several
from destroylint.hcl.values import (
    NULL,
    Data,
    Omitted,
    OpenObject,
    Origin,
    PartialObject,
    TypedList,
    TypedMap,
    Unknown,
    Value,
    unknown,
)


class Type(NamedTuple):
    kind: str  # any, string, number, bool, list, set, map, tuple or object
    elements: tuple[Type, ...] = ()  # one for a list, set or map; one for each position of a tuple
    fields: tuple[Field, ...] = ()


class Field(NamedTuple):
    """An attribute of an object type. It is optional if it has a default, which may be null."""

    name: str
    type: Type
    default: Value | None


ANY = Type("any")
_SCALARS: dict[str, Callable[[Value], Data]] = {"string": string, "number": number, "bool": boolean}
_COLLECTIONS = ("list", "set", "map")


def parse_type(expression: syntax.Expression) -> Type:
    """The type that a constraint names. What cannot be read is `any`."""
    try:
        return _parse(expression)
    except RecursionError:
        return ANY


def _parse(expression: syntax.Expression) -> Type:
    match expression:
        case syntax.Name(name=kind) | syntax.Literal(value=str(kind)):
            if kind in _COLLECTIONS:
                return Type(kind, (ANY,))
            return Type(kind) if kind in _SCALARS else ANY
        case syntax.Call(name=kind, arguments=[element]) if kind in _COLLECTIONS:
            return Type(kind, (_parse(element),))
        case syntax.Call(name="tuple", arguments=[syntax.TupleOf(items=items)]):
            return Type("tuple", tuple(map(_parse, items)))
        case syntax.Call(name="object", arguments=[syntax.ObjectOf(items=pairs)]):
            named = [(key.value, value) for key, value in pairs if isinstance(key, syntax.Literal)]
            if len(named) == len(pairs):
                return Type("object", fields=tuple(_parse_field(str(name), value) for name, value in named))
    return ANY


def _parse_field(name: str, expression: syntax.Expression) -> Field:
    match expression:
        case syntax.Call(name="optional", arguments=[inner]):
            return Field(name, _parse(inner), NULL.at(expression.span))
        case syntax.Call(name="optional", arguments=[inner, default]):
            return Field(name, _parse(inner), evaluate(default, ConstantScope()).at(default.span))
    return Field(name, _parse(expression), None)


def convert(value: Value, type: Type) -> Value:
    """The value as that type, with its origins and marks. Never raises: a part that does not fit is unknown."""
    if type.kind == "any":
        return value
    return bounded(lambda: _convert(value, type), lambda limit: unknown(value.marks | limit, value.origin))


def _convert(value: Value, type: Type) -> Value:
    if type.kind == "any" or value.data is None:
        return value
    spend(4)
    try:
        data = _converted_data(value, type)
    except NoValueError:
        return unknown(marks_of((value,)), value.origin)
    return value if data is value.data else Value(data, value.origin, value.marks)


def _converted_data(value: Value, type: Type) -> Data:
    data = value.data
    if isinstance(data, Unknown):
        return _converted_unknown(data, type)
    if type.kind in _SCALARS:
        return _SCALARS[type.kind](value)
    if isinstance(data, Mapping):
        if type.kind == "object":
            return {field.name: _field_value(data, field, value.origin) for field in type.fields}
        if type.kind == "map":
            return _converted_map(data, type.elements[0])
    elif isinstance(data, list):
        if type.kind == "set":
            return make_set(_converted_elements(data, type.elements[0]))
        if type.kind == "list":
            return TypedList(_converted_elements(sequence(value), type.elements[0]))
        if type.kind == "tuple" and len(data) == len(type.elements):
            return list(map(_convert, sequence(value), type.elements))
    raise InvalidError


def _converted_unknown(data: Unknown, type: Type) -> Unknown:
    if isinstance(data, Choice):
        return Choice([_convert(option, type) for option in data.options], data.symbol, data.not_null)
    if not isinstance(data, Several | PartialList):
        return data
    if type.kind not in _COLLECTIONS:
        return Unknown(data.symbol, not_null=True)
    converted = copy(data)
    if isinstance(converted, PartialList):
        converted.items = [_convert(item, type.elements[0]) for item in converted.items]
    else:
        converted.typical = _convert(converted.typical, type.elements[0])
    return converted


def _converted_elements(items: list[Value], type: Type) -> list[Value]:
    if type.kind != "any":
        return [_convert(item, type) for item in items]
    spend(len(items))
    try:
        return list(unified(items))
    except NoValueError:
        return list(items)  # 0.11 allowed elements of mixed types


def _converted_map(data: Mapping[str, Value], type: Type) -> Data:
    if type.kind == "any" and not isinstance(data, dict):
        return data
    known = dict(zip(data, _converted_elements(list(data.values()), type), strict=True))
    return PartialObject(known, rest_marks(data)) if isinstance(data, OpenObject) else TypedMap(known)


def _field_value(data: Mapping[str, Value], field: Field, origin: Origin) -> Value:
    given = data.get(field.name)
    if given is None and isinstance(data, OpenObject):
        return data.other(field.name)
    if given is None or (given.data is None and field.default is not None and field.default.data is not None):
        given = _left_out(field.name, field.default, origin) if field.default else unknown()
    return _convert(given, field.type)


def _left_out(name: str, default: Value, holder: Origin) -> Value:
    """The user would set an optional attribute in the object that lacks it, and not in the type."""
    place = holder.call if isinstance(holder, Omitted) else holder
    if place is None or not isinstance(default.origin, Span):
        return default
    return default.at(Omitted(place, name, default.origin))
