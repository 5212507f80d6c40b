"""Functions of maps and objects."""

from __future__ import annotations

from collections.abc import Mapping

from destroylint.hcl.access import ObjectBuilder, attribute, index, rest_marks
from destroylint.hcl.functions.registry import computes, picks
from destroylint.hcl.limits import spend
from destroylint.hcl.operands import (
    InvalidError,
    UndecidedError,
    entries,
    marks_of,
    reject,
    sensitivity,
    sequence,
    string,
    strings,
)
from destroylint.hcl.text import derived_symbol
from destroylint.hcl.unknowns import Choice, Several, choice
from destroylint.hcl.values import OpenObject, Unknown, Value, unknown


@picks("merge")
def merge(*objects: Value) -> Value:
    builder = ObjectBuilder()
    for value in objects:
        data = value.data
        builder.marks |= sensitivity(value.marks)
        if isinstance(data, Unknown) and not data.parts:
            builder.overlay(value.marks)
        elif isinstance(data, Mapping):
            if isinstance(data, OpenObject):
                builder.overlay(value.marks | rest_marks(data))
            spend(2 * len(data))
            builder.known.update({key: item.marked(value.marks) for key, item in data.items()} if value.marks else data)
        elif data is not None:
            raise InvalidError
    return builder.build()


@picks("lookup", nullable=True)
def lookup(collection: Value, key: Value, default: Value | None = None) -> Value:
    data = collection.data
    if isinstance(data, Unknown) or isinstance(key.data, Unknown):
        if default is None:
            return index(collection, key)
        if not isinstance(data, Mapping | Several | Choice):
            raise UndecidedError
        symbol = derived_symbol("lookup", (collection, key, default))
        return choice((index(collection, key), default), None, symbol=symbol)
    if not isinstance(data, Mapping):
        reject(collection)
    name = string(key)
    if default is None or name in data:
        return attribute(collection, name).marked(key.marks)
    if isinstance(data, OpenObject):
        return attribute(collection, name).marked(marks_of((key, default)))
    return default.marked(sensitivity(collection.marks | key.marks))


@computes("keys")
def keys(collection: Value) -> list[str]:
    if isinstance(collection.data, OpenObject):
        raise UndecidedError
    if not isinstance(collection.data, Mapping):
        reject(collection)
    return sorted(collection.data)


@picks("values")
def values(collection: Value) -> Value:
    data = collection.data
    if isinstance(data, Several):
        return Value(type(data)(data.typical, keyed=False), marks=collection.marks)
    return Value(list(entries(collection).values()), marks=sensitivity(collection.marks))


@picks("zipmap")
def zipmap(names: Value, items: Value) -> Value:
    builder = ObjectBuilder()
    listed = sequence(names)
    given = [items] * len(listed) if isinstance(items.data, Unknown) else sequence(items)
    for name, item in zip(listed, given, strict=True):
        builder.put(name, unknown(item.marks) if item is items else item)
    return builder.build()


@picks("map")
def legacy_map(*pairs: Value) -> Value:
    return zipmap(Value(list(pairs[::2])), Value(list(pairs[1::2])))


@computes("transpose", entries)
def transpose(lists: dict[str, Value]) -> dict[str, list[str]]:
    transposed: dict[str, list[str]] = {}
    for key, names in lists.items():
        for name in strings(names):
            transposed.setdefault(name, []).append(key)
    return transposed
