"""How the values of an included file and of its includer combine."""

from __future__ import annotations

from collections.abc import Mapping

from destroylint.hcl.limits import bounded, spend
from destroylint.hcl.values import OpenObject, PartialObject, Unknown, Value, deep_marks, unknown


def merge(base: Value, top: Value, *, deep: bool) -> Value:
    """Two objects. A deep merge also joins the lists and objects in them."""
    if base.data is None or top.data is None:
        return top if base.data is None else base
    return bounded(lambda: _objects(base, top, deep), unknown)


def known_entries(value: Value) -> dict[str, Value]:
    data = value.data
    return {key: item.marked(value.marks) for key, item in data.items()} if isinstance(data, Mapping) else {}


def is_open(value: Value) -> bool:
    """Whether an object can have more keys than are known."""
    return isinstance(value.data, OpenObject | Unknown)


def _objects(base: Value, top: Value, deep: bool) -> Value:
    below = known_entries(base)
    merged = {key: unknown(deep_marks(item), item.origin) for key, item in below.items()} if is_open(top) else {**below}
    for key, item in known_entries(top).items():
        earlier = below.get(key, unknown(base.marks) if is_open(base) else None)
        merged[key] = _deep(earlier, item) if deep and earlier else item
    spend(len(merged))
    return Value(PartialObject(merged) if is_open(base) or is_open(top) else merged, top.origin)


def _deep(base: Value, top: Value) -> Value:
    if isinstance(top.data, Mapping) and isinstance(base.data, Mapping | Unknown):
        return _objects(base, top, deep=True)
    if isinstance(top.data, list) and isinstance(base.data, list):
        return Value([*base.data, *top.data], top.origin, base.marks | top.marks)
    if isinstance(top.data, list) and isinstance(base.data, Unknown):
        return unknown(deep_marks(top) | base.marks, top.origin)
    if isinstance(top.data, Unknown) and isinstance(base.data, list | Mapping):
        return unknown(deep_marks(base) | top.marks, top.origin)
    return top
