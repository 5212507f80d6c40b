"""Functions on lists and objects."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping

from destroylint.hcl.text import identity
from destroylint.hcl.values import UNKNOWN, OpenObject, Unknown, Value
from destroylint.policy.language.functions.registry import function
from destroylint.policy.language.functions.text import contains_text
from destroylint.policy.model.logic import Gap, Identified, any_of, as_list, as_value, equals, field, gap, object_values


@function("length(value)")
def length(value: Value) -> Value:
    data = value.data
    if isinstance(data, Unknown | OpenObject) or (
        isinstance(data, list) and any(isinstance(i.data, Gap) for i in data)
    ):
        return UNKNOWN
    return Value(len(data) if isinstance(data, str | list | Mapping) else 0, None, value.marks)


@function("contains(list_or_string, value)")
def contains(container: Value, wanted: Value) -> Value:
    if isinstance(container.data, list):
        return as_value(any_of(equals(item, wanted) for item in container.data))
    return contains_text(container, wanted)


@function("to_array(value)")
def to_array(value: Value) -> Value:
    return Value(as_list(value), value.origin)


@function("map(&expression, list)")
def map_list(each: Callable[[Value], Value], items: Value) -> Value:
    return Value([gap(each(item)) if isinstance(item.data, Gap) else each(item) for item in as_list(items)])


@function("unique(list)")
def unique(items: Value) -> Value:
    firsts: dict[Hashable, Value] = {}
    for item in as_list(items):
        firsts.setdefault(identity(item) or id(item.data), item)
    return Value(list(firsts.values()))


@function("entries(object)")
def entries(value: Value) -> Value:
    data = value.data
    pairs = data.items() if isinstance(data, Mapping) else ()
    found = [Value({"key": Value(key, item.origin), "value": item}, item.origin, value.marks) for key, item in pairs]
    return Value([*found, gap(value)] if isinstance(data, Unknown | OpenObject) else found)


@function("keys(object)")
def keys(value: Value) -> Value:
    return map_list(lambda entry: field(entry, "key"), entries(value))


@function("values(object)")
def values(value: Value) -> Value:
    return Value(object_values(value))


@function("get(object, path)")
def get(value: Value, path: Value) -> Value:
    if not isinstance(path.data, str):
        return UNKNOWN if isinstance(path.data, Unknown) else Value(None)
    for name in path.data.split("."):
        value = field(value, name)
    return value


@function("gather(object, path)")
def gather(value: Value, path: Value) -> Value:
    """An unknown part stands for all that is below it, and so keeps what that refers to."""
    found = [value]
    for name in str(path.data).split("."):
        items = (item for each in found for item in as_list(each))
        found = [item if isinstance(item.data, Unknown) else field(item, name) for item in items]
    return Value([each for each in found if each.data is not None])


@function("walk(value)")
def walk(value: Value) -> Value:
    """Every key at any depth, as {key, value}. What is unknown is not looked into."""
    found: list[Value] = []
    pending, seen = [value], set()
    while pending:
        current = pending.pop()
        data = current.data
        if id(data) in seen or isinstance(data, Identified):
            continue
        seen.add(id(data))
        if isinstance(data, list):
            pending += reversed(as_list(current))
        elif isinstance(data, Mapping):
            found += (entry for entry in as_list(entries(current)) if not isinstance(entry.data, Gap))
            pending += reversed(object_values(current))
    return Value(found)
