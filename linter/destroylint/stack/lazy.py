"""Values that are computed on first use, and the limits on computing them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Protocol

from destroylint.hcl.scope import Scope
from destroylint.hcl.source import Span
from destroylint.hcl.values import UNKNOWN, Value

MAX_REFERENCE_DEPTH = 400
MAX_INSTANCES_OF_A_BLOCK = 10_000
MAX_INSTANCES_IN_A_ROOT = 200_000

_PENDING = Value(None)  # stands for a value while it is computed


class StackLimits:
    """What the evaluation of one root has used, and the limits that it has met."""

    def __init__(self) -> None:
        self.depth = 0
        self.instances = 0
        self.met: dict[str, Span | None] = {}

    def report(self, message: str, span: Span | None) -> None:
        self.met.setdefault(message, span)

    def admits(self, count: int, span: Span) -> bool:
        """Whether a block can be expanded to this many instances."""
        if count > MAX_INSTANCES_OF_A_BLOCK:
            self.report(f"a block has more than {MAX_INSTANCES_OF_A_BLOCK:,} instances", span)
        elif count > 1 and self.instances + count > MAX_INSTANCES_IN_A_ROOT:
            self.report(f"the root has more than {MAX_INSTANCES_IN_A_ROOT:,} instances", span)
        else:
            self.instances += count
            return True
        return False


class StackScope(Scope, Protocol):
    """The instance of a module, to the expressions in it."""

    limits: StackLimits
    prefix: str  # of the addresses in it


class LazyValues(Mapping[str, Value]):
    """Computes each key once. A key that needs itself is unknown."""

    __slots__ = ("_compute", "_limits", "_locate", "_names", "_values")

    def __init__(
        self,
        names: Collection[str],
        compute: Callable[[str], Value],
        locate: Callable[[str], Span],
        limits: StackLimits,
    ) -> None:
        self._names = names
        self._compute = compute
        self._locate = locate
        self._limits = limits
        self._values: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        value = self._values.get(name)
        if value is not None and value is not _PENDING:
            return value
        if name not in self._names:
            raise KeyError(name)
        limits = self._limits
        if value is _PENDING:
            limits.report(f"'{name}' is part of a cycle of references", self._locate(name))
            return UNKNOWN
        if limits.depth >= MAX_REFERENCE_DEPTH:
            limits.report(f"a chain of references is more than {MAX_REFERENCE_DEPTH} long", self._locate(name))
            return UNKNOWN
        self._values[name] = _PENDING
        limits.depth += 1
        try:
            value = self._values[name] = self._compute(name)
        except BaseException:
            del self._values[name]
            raise
        finally:
            limits.depth -= 1
        return value

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
