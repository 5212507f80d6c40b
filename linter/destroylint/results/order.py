"""What `destroylint order` shows: plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from destroylint.results.check import Location, Problem

ItemKind: TypeAlias = Literal["resource", "stand-in", "unread", "root"]
Verdict: TypeAlias = Literal["before", "after", "undecided", "unordered"]


@dataclass(frozen=True, slots=True)
class Item:
    """A resource, a resource of a stand-in, a module call that was not read, or a whole root."""

    address: str
    module: str  # "" or "module.a.module.b"
    depends_on: tuple[str, ...]
    kind: ItemKind = "resource"
    exists: bool = True  # false for count = 0, which still carries edges


@dataclass(frozen=True, slots=True)
class MissingEdge:
    """`first` should be destroyed before `then`, and is not."""

    first: str
    then: str
    rule: str


@dataclass(frozen=True, slots=True)
class Order:
    items: tuple[Item, ...]
    waves: tuple[tuple[str, ...], ...]  # the first wave is destroyed first
    missing_edges: tuple[MissingEdge, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True, slots=True)
class Link:
    """`source` depends on `target`. The reason is a few words, such as "reference" or "depends_on"."""

    source: str
    target: str
    reason: str
    location: Location | None


@dataclass(frozen=True, slots=True)
class Why:
    """How two addresses are ordered.

    before: `first` depends on `then` through the chain, so it is destroyed first.
    after: the chain runs the other way.
    undecided: the chain passes through a module that was not read.
    """

    first: str
    then: str
    chain: tuple[Link, ...]
    verdict: Verdict
    exceptions: tuple[str, ...] = ()  # the resources of a named module for which the verdict does not hold
