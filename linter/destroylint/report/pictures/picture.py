"""A diagram before it is written as Mermaid or DOT. An arrow points to what is destroyed later."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from destroylint.report.summary import incomplete
from destroylint.results.order import Item, Order

RED = "#d1242f"

_REMARKS = {"stand-in": "stand-in", "unread": "not read"}


class Node(NamedTuple):
    id: str
    label: str
    dashed: bool


class Arrow(NamedTuple):
    tail: str
    head: str
    missing: str | None = None  # the rule that wants this edge, if it is not there


@dataclass(slots=True)
class Group:
    nodes: list[Node] = field(default_factory=list)
    groups: dict[str, Group] = field(default_factory=dict)  # by label


@dataclass(slots=True)
class Picture:
    top: Group = field(default_factory=Group)
    arrows: list[Arrow] = field(default_factory=list)
    size: int = 0

    def add_node(self, label: str, within: Iterable[str] = (), *, dashed: bool = False) -> str:
        """Returns the node's id, which is made up so that users' text appears only in labels."""
        group = self.top
        for name in within:
            group = group.groups.setdefault(name, Group())
        self.size += 1
        group.nodes.append(Node(f"n{self.size}", label, dashed))
        return group.nodes[-1].id


def annotated(label: str, item: Item) -> str:
    remarks = [remark for remark in (_REMARKS.get(item.kind), None if item.exists else "no instances") if remark]
    return f"{label} ({', '.join(remarks)})" if remarks else label


def picture_of(order: Order) -> Picture:
    picture = Picture()
    ids: dict[str, str] = {}
    for item in order.items:
        label = annotated(item.address.removeprefix(f"{item.module}.") if item.module else item.address, item)
        dashed = not item.exists or item.kind in _REMARKS
        ids[item.address] = picture.add_node(label, _calls(item.module), dashed=dashed)

    def node(address: str) -> str:
        # A missing edge may end at something that is not an item, such as a whole module.
        if address not in ids:
            ids[address] = picture.add_node(address)
        return ids[address]

    edges = _reduced({item.address: item.depends_on for item in order.items})
    picture.arrows += [Arrow(node(first), node(then)) for first, then in edges]
    picture.arrows += [Arrow(node(e.first), node(e.then), e.rule) for e in dict.fromkeys(order.missing_edges)]
    if caveat := incomplete(order.problems):
        picture.add_node(caveat, dashed=True)
    return picture


def _calls(module: str) -> list[str]:
    steps = module.split(".") if module else []
    return [".".join(steps[start : start + 2]) for start in range(0, len(steps), 2)]


def _reduced(graph: Mapping[str, Sequence[str]]) -> list[tuple[str, str]]:
    """The edges that no longer path implies; all of them if there is a cycle."""
    edges = [(source, target) for source, targets in graph.items() for target in dict.fromkeys(targets)]
    try:
        dependencies_first = list(TopologicalSorter(graph).static_order())
    except CycleError:
        return edges
    index = {address: number for number, address in enumerate(dependencies_first)}
    reached: dict[str, int] = {}  # sets of indexes, as bits
    implied: dict[str, int] = {}
    for source in dependencies_first:
        direct = indirect = 0
        for target in graph.get(source, ()):
            direct |= 1 << index[target]
            indirect |= reached[target]
        reached[source], implied[source] = direct | indirect, indirect
    return [(source, target) for source, target in edges if not implied[source] >> index[target] & 1]
