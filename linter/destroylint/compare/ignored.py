"""`ignore_changes`: today's arguments, with the applied values where it names them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from destroylint.hcl.values import NULL, Value
from destroylint.stack.arguments import Arguments
from destroylint.stack.config import lifecycle_attribute, listed, written_name
from destroylint.stack.instances import Instance
from destroylint.stack.lazy import LazyValues

_Path = tuple[str, ...]
_STEP = re.compile(r'\["(.*?)"\]|([^.\[\]]+)')


def without_ignored(new: Instance, old: Instance, holds: Callable[[], bool] = lambda: True) -> Mapping[str, Value]:
    """`holds` is asked when an ignored argument is read: a replacement takes all of today's values."""
    entries = listed(lifecycle_attribute(new.declaration.block, "ignore_changes"))
    paths = [tuple(key or name for key, name in _STEP.findall(written_name(entry) or "")) for entry in entries]
    if not any(paths):
        return new.configured
    if {("all",), ("*",)} & set(paths):
        paths = [(name,) for name in (*old.configured, *new.configured)]
    return _Ignoring(new.configured, old.configured, list(filter(None, paths)), holds)


class _Ignoring(Arguments):
    __slots__ = ()

    def __init__(self, new: Arguments, old: Mapping[str, Value], paths: list[_Path], holds: Callable[[], bool]) -> None:
        self.block, self.scope, self.bindings = new.block, new.scope, new.bindings

        def compute(name: str) -> Value:
            rest = [path[1:] for path in paths if path[0] == name]
            return _merged(new.get(name, NULL), old.get(name, NULL), rest) if rest and holds() else new.get(name, NULL)

        names = dict.fromkeys((*new, *(path[0] for path in paths if path[0] in old)))
        LazyValues.__init__(self, names, compute, lambda _: new.block.header, new.scope.limits)


def _merged(new: Value, old: Value, paths: list[_Path]) -> Value:
    if not paths or () in paths:
        return old if paths else new
    a, b = old.data, new.data

    def inner(key: str) -> list[_Path]:
        return [path[1:] for path in paths if path[0] == key]

    if isinstance(a, list) and isinstance(b, list):
        items = [_merged(item, a[n], inner(str(n))) if n < len(a) else item for n, item in enumerate(b)]
        return Value(items, new.origin, new.marks)
    if isinstance(a, Mapping) and isinstance(b, Arguments):
        return Value(_Ignoring(b, a, paths, lambda: True), new.origin, new.marks)
    if isinstance(a, dict | None) and isinstance(b, dict | None) and (a or b):
        if b is not None and inner("0") and "0" not in b:  # in JSON, a lone block is an object
            return _merged(new, old, inner("0"))
        a, b = a or {}, b or {}
        merged = {key: _merged(b.get(key, NULL), a.get(key, NULL), inner(key)) for key in dict.fromkeys((*b, *a))}
        return Value({key: item for key, item in merged.items() if item.data is not None}, new.origin, new.marks)
    return new
