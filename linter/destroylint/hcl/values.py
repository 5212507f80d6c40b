"""Values: HCL's own, plus unknown. Each remembers where it was written and what it was made from."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from destroylint.hcl.source import Span


class Mark(NamedTuple):
    """Something that a value was made from. Marks pass to every value computed from a marked one."""

    kind: str  # "sensitive" and "function" (an impure one) are made here; a scope adds kinds of its own
    subject: Any = None


Marks: TypeAlias = frozenset[Mark]
NO_MARKS: Marks = frozenset()
SENSITIVE = Mark("sensitive")


class Omitted(NamedTuple):
    """The origin of a default that applies because a caller did not pass an input, or an optional attribute of one."""

    call: Span  # or the object that lacks the attribute
    input: str
    default: Span


Origin: TypeAlias = Span | Omitted | None


class Unknown:
    """A value that cannot be known statically.

    Two unknowns with the same `symbol` are the same value. A partly known string has `parts`: known text, and the
    unknown Values in between. `not_null` says that the value is certainly set.
    """

    __slots__ = ("not_null", "parts", "symbol")

    def __init__(self, symbol: str | None = None, parts: tuple[str | Value, ...] = (), not_null: bool = False) -> None:
        self.symbol = symbol
        self.parts = parts
        self.not_null = not_null or bool(parts)


class SetItems(list["Value"]):
    """The elements of a set, in Terraform's order and without duplicates."""

    __slots__ = ()


class TypedList(list["Value"]):
    """A list that is certainly no tuple, and so equals nothing that is written in brackets."""

    __slots__ = ()


class TypedMap(dict[str, "Value"]):
    """A map that is certainly no object, and so equals nothing that is written in braces."""

    __slots__ = ()


class OpenObject(Mapping[str, "Value"]):
    """An object that may have more attributes than it lists, such as a resource. Attributes may be computed lazily."""

    __slots__ = ()

    @abstractmethod
    def other(self, name: str) -> Value:
        """The unknown that stands for an attribute which is not listed."""


class PartialObject(OpenObject):
    """Known attributes beside an unknown rest, as from `merge(unknown, {...})`."""

    __slots__ = ("known", "rest_marks")

    def __init__(self, known: dict[str, Value], rest_marks: Marks = NO_MARKS) -> None:
        self.known = known
        self.rest_marks = rest_marks

    def __getitem__(self, name: str) -> Value:
        return self.known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.known)

    def __len__(self) -> int:
        return len(self.known)

    def other(self, name: str) -> Value:
        return unknown(self.rest_marks)


# A Mapping that is not a dict is lazy: reading one key must not read the others.
Data: TypeAlias = "bool | int | float | str | list[Value] | Mapping[str, Value] | Unknown | None"


class Value:
    """Immutable. Picking a value (an index, a branch, `merge`, `try`) keeps its origin; computing one gives a new one.

    A collection's own marks apply to all its elements, which can have more. `document` is what `jsonencode` or
    `yamlencode` was given, so that decoding gives back the same origins and unknowns.
    """

    __slots__ = ("data", "document", "marks", "origin")

    def __init__(
        self, data: Data, origin: Origin = None, marks: Marks = NO_MARKS, document: Value | None = None
    ) -> None:
        self.data = data
        self.origin = origin
        self.marks = marks
        self.document = document

    def marked(self, marks: Marks) -> Value:
        if marks <= self.marks:
            return self
        return Value(self.data, self.origin, self.marks | marks, self.document)

    def at(self, origin: Origin) -> Value:
        return Value(self.data, origin, self.marks, self.document)


NULL = Value(None)
TRUE = Value(True)
FALSE = Value(False)
UNKNOWN = Value(Unknown())


def unknown(marks: Marks = NO_MARKS, origin: Origin = None, symbol: str | None = None) -> Value:
    return Value(Unknown(symbol), origin, marks)


def deep_marks(value: Value) -> Marks:
    """The marks of a value and of all that it holds. A lazy object counts only with its own, and stays unread."""
    marks: set[Mark] = set()
    seen: set[int] = set()
    pending = [value]
    while pending:
        current = pending.pop()
        marks |= current.marks
        data = current.data
        if isinstance(data, PartialObject):
            marks |= data.rest_marks
            data = data.known
        if isinstance(data, list | dict) and id(data) not in seen:
            seen.add(id(data))
            pending.extend(data.values() if isinstance(data, dict) else data)
    return frozenset(marks)


def editable_span(value: Value) -> Span | None:
    """Where the user would change a value: at its origin, or at the call that left it out."""
    span = value.origin.call if isinstance(value.origin, Omitted) else value.origin
    return None if span is None or span.file.third_party else span


def lift(data: object, origin: Origin = None, marks: Marks = NO_MARKS) -> Value:
    """Plain JSON-like data as a Value."""
    if isinstance(data, dict):
        return Value({str(key): lift(item, origin) for key, item in data.items()}, origin, marks)
    if isinstance(data, list | tuple):
        return Value([lift(item, origin) for item in data], origin, marks)
    if data is None or isinstance(data, bool | int | float | str):
        return Value(data, origin, marks)
    return Value(str(data), origin, marks)
