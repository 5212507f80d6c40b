"""Functions that change the type or the sensitivity of a value."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from destroylint.hcl.access import make_set, unified
from destroylint.hcl.functions.registry import computes, picks
from destroylint.hcl.limits import spend
from destroylint.hcl.operands import UndecidedError, boolean, marks_of, number, reject, sequence, string
from destroylint.hcl.values import SENSITIVE, Data, TypedList, TypedMap, Unknown, Value


def _converted(value: Value, read: Callable[[Value], Data]) -> Value:
    if value.data is None:
        return value
    if isinstance(value.data, Unknown):
        if value.data.parts and read is not string:
            raise UndecidedError
        return value
    return Value(read(value), value.origin, value.marks)


@picks("tostring", nullable=True)
def tostring(value: Value) -> Value:
    return value if isinstance(value.data, str) else _converted(value, string)


@picks("tonumber", nullable=True)
def tonumber(value: Value) -> Value:
    return _converted(value, number)


@picks("tobool", nullable=True)
def tobool(value: Value) -> Value:
    return _converted(value, boolean)


@picks("tolist", nullable=True)
def tolist(value: Value) -> Value:
    return _converted(value, lambda _: TypedList(unified(sequence(value))))


@picks("toset", nullable=True)
def toset(value: Value) -> Value:
    return _converted(value, lambda _: make_set(unified(value.data)) if isinstance(value.data, list) else reject(value))


@picks("tomap", nullable=True)
def tomap(value: Value) -> Value:
    return _converted(value, _map)


def _map(value: Value) -> Data:
    data = value.data
    if isinstance(data, dict):
        spend(len(data))
        return TypedMap(zip(data, unified(list(data.values())), strict=True))
    return data if isinstance(data, Mapping) else reject(value)


@picks("sensitive", nullable=True)
def sensitive(value: Value) -> Value:
    return value.marked(frozenset({SENSITIVE}))


@picks("nonsensitive", nullable=True)
@picks("ephemeralasnull", nullable=True)
def unchanged(value: Value) -> Value:
    """The mark stays: what was once a secret is never printed."""
    return value


@computes("issensitive")
def issensitive(value: Value) -> bool:
    """The mark outlives `nonsensitive`, and a provider may declare any attribute sensitive."""
    if isinstance(value.data, Unknown) or SENSITIVE in marks_of((value,)):
        raise UndecidedError
    return False
