"""A compiled expression or condition, and what it runs in."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from destroylint.hcl.values import Value

if TYPE_CHECKING:
    from destroylint.policy.library import Library
    from destroylint.policy.subjects import Subjects

CURRENT = "@"


class PolicyFault(Exception):
    """A policy went wrong while it ran."""


class Frame:
    """The stack that is being judged, and the parties that are bound so far."""

    __slots__ = ("names", "subjects")

    def __init__(self, subjects: Subjects, names: dict[str, Value]) -> None:
        self.subjects = subjects
        self.names = names

    def bind(self, name: str, value: Value) -> Frame:
        return Frame(self.subjects, {**self.names, name: value})


Run: TypeAlias = Callable[[Value, Frame], Value]
Keys: TypeAlias = Callable[[Value], Iterable[Hashable]]


class JoinSide(NamedTuple):
    query: Query
    keys: Keys


class Query:
    """`needs` holds the parties that it reads, and CURRENT if it reads the current value.

    The rest lets a selector avoid trying every pair: the query is true when all its `conjuncts` are, and false unless
    the two sides of one of its `joins` share a key.
    """

    __slots__ = ("conjuncts", "joins", "needs", "run")

    def __init__(self, run: Run, needs: frozenset[str] = frozenset()) -> None:
        self.run = run
        self.needs = needs
        self.conjuncts: tuple[Query, ...] = (self,)
        self.joins: tuple[tuple[JoinSide, JoinSide], ...] = ()


def needs_of(queries: Iterable[Query]) -> frozenset[str]:
    return frozenset().union(*(query.needs for query in queries))


def bound_name(name: str) -> Query:
    return Query(lambda _, frame: frame.names[name], frozenset({name}))


class Vocabulary(NamedTuple):
    """What an expression can name at the place where it is written."""

    library: Library
    names: Mapping[str, Query]
    parties: frozenset[str] = frozenset()  # the names that stand for one block

    def with_party(self, name: str) -> Vocabulary:
        return Vocabulary(self.library, {**self.names, name: bound_name(name)}, self.parties | {name})

    def with_value(self, name: str, query: Query) -> Vocabulary:
        return Vocabulary(self.library, {**self.names, name: query}, self.parties - {name})


def base_vocabulary(library: Library) -> Vocabulary:
    return Vocabulary(library, {"stack": Query(lambda _, frame: frame.subjects.stack_fields)})
