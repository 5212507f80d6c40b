"""How an instance looks to an expression that refers to it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from typing import Any, Protocol

from destroylint.hcl.values import NO_MARKS, Mark, Marks, OpenObject, Unknown, Value
from destroylint.stack.arguments import Arguments
from destroylint.stack.module import Declaration

# Bounds the marks that pile up along a chain of resources that each copy the one before.
_MAX_INHERITED_MARKS = 16


class Configured(Protocol):
    declaration: Declaration

    @property
    def applied(self) -> Mapping[str, Value]: ...

    @property
    def identity(self) -> tuple[str, Marks]: ...

    def computed(self, name: str) -> Value | None: ...


class _ObjectOrBlock(dict[str, Value]):
    """In JSON a lone nested block is written as an object, and still read as `metadata[0]`."""

    __slots__ = ()

    def get(self, name: str, default: Any = None, /) -> Any:
        if name == "0" and name not in self:
            inner = {k: Value(type(self)(v.data), v.origin, v.marks) for k, v in self.items() if type(v.data) is dict}
            return Value({**self, **inner})
        return super().get(name, default)


class Attributes(OpenObject):
    """What the configuration sets is known, and the provider computes the rest."""

    __slots__ = ("_block", "_instance", "_path")

    def __init__(self, instance: Configured, block: Mapping[str, Value] | None, path: str = "") -> None:
        self._instance = instance
        self._block = block
        self._path = path  # of a nested block

    @property
    def _arguments(self) -> Mapping[str, Value]:
        return self._instance.applied if self._block is None else self._block

    def __getitem__(self, name: str) -> Value:
        value = self._arguments[name]
        data = value.data
        if data is None:
            return self.other(name)
        if isinstance(data, list) and data and isinstance(data[0].data, Arguments):
            return Value([self._nested(name, position, item) for position, item in enumerate(data)], value.origin)
        # A copied id still refers to its owner. A name that was only built from one does not.
        copied = isinstance(data, Unknown) and not data.parts and len(value.marks) <= _MAX_INHERITED_MARKS
        kept = value.marks if copied else {m for m in value.marks if m.kind not in ("resource", "argument", "computed")}
        if isinstance(data, Unknown) and not data.parts and data.symbol is None:
            data = copy(data)
            data.symbol = f"{self._instance.identity[0]}{self._path}.{name}"
        if isinstance(data, dict) and self._instance.declaration.block.header.file.path.suffix == ".json":
            data = _ObjectOrBlock(data)
        return Value(data, value.origin, frozenset({*kept, Mark("argument", value)}), value.document)

    def _nested(self, name: str, position: int, item: Value) -> Value:
        if not isinstance(item.data, Arguments):
            return item
        return Value(Attributes(self._instance, item.data, f"{self._path}.{name}[{position}]"), item.origin)

    def other(self, name: str) -> Value:
        declaration = self._instance.declaration
        if self._block is None and (value := self._instance.computed(name)):
            return value
        if name == "output" and declaration.type == "terraform_data" and "input" in self._arguments:
            return self["input"]
        marks = frozenset({Mark("computed", (self._instance, name))}) if self._block is None else NO_MARKS
        symbol, more = self._instance.identity
        is_id = name == "id" and self._block is None and declaration.kind == "resource"
        return Value(Unknown(f"{symbol}{self._path}.{name}", not_null=is_id), None, marks | more)

    def __contains__(self, name: object) -> bool:
        return name in self._arguments

    def __iter__(self) -> Iterator[str]:
        return iter(self._arguments)

    def __len__(self) -> int:
        return len(self._arguments)
