"""A compiled expression or condition, and what it runs in."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeAlias

from destroylint.hcl.values import Value
from destroylint.policy.model.reads import NOTHING, Reads, joined
from destroylint.policy.model.shapes import Shape
from destroylint.policy.model.views import StackView

CURRENT = "@"
SELECTED = "resource"  # the block that `match` found
ROW = "row"


class PolicyFault(Exception):
    """A policy went wrong while it ran."""


class Bindings:
    """The stack that is being evaluated, and the blocks that are bound so far."""

    __slots__ = ("values", "views")

    def __init__(self, views: StackView, values: dict[str, Value]) -> None:
        self.views = views
        self.values = values

    def bind(self, name: str, value: Value) -> Bindings:
        return Bindings(self.views, {**self.values, name: value})


Run: TypeAlias = Callable[[Value, Bindings], Value]
Keys: TypeAlias = Callable[[Value], Iterable[Hashable]]


class JoinSide(NamedTuple):
    query: Query
    keys: Keys


class Query:
    """`needs` holds the blocks that it reads, and CURRENT if it reads the current value.

    `conjuncts` and `joins` let a selector avoid trying every pair: the query is true when all its conjuncts are, and
    false unless the two sides of one of its joins share a key.
    """

    __slots__ = ("conjuncts", "joins", "needs", "reads", "run", "shape")

    def __init__(
        self, run: Run, needs: frozenset[str] = frozenset(), reads: Reads = NOTHING, shape: Shape | None = None
    ) -> None:
        self.run = run
        self.needs = needs
        self.reads = reads
        self.shape = shape
        self.conjuncts: tuple[Query, ...] = (self,)
        self.joins: tuple[tuple[JoinSide, JoinSide], ...] = ()


def needs_of(queries: Iterable[Query]) -> frozenset[str]:
    return frozenset().union(*(query.needs for query in queries))


def reads_of(queries: Iterable[Query], required: Iterable[str] = ()) -> Reads:
    return joined((query.reads for query in queries), required)


def bound_name(name: str, shape: Shape | None = None, reads: Reads = NOTHING) -> Query:
    return Query(lambda _, bindings: bindings.values[name], frozenset({name}), reads, shape)
