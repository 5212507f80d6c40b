"""A resource type's schema, and the values that Terraform would send for it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import msgpack

Argument: TypeAlias = tuple[str, ...]
UNKNOWN = msgpack.ExtType(0, b"\0")
_EMPTY: dict[str, Any] = {"string": "", "number": 0, "bool": False, "list": [], "set": [], "map": {}}


@dataclass(eq=False)
class Node:
    """An attribute, which has a `type`, or a block or an object, which has `children`."""

    path: Argument
    type: Any = None
    children: dict[str, Node] = field(default_factory=dict)
    nesting: str = "single"  # or list, or set
    is_block: bool = False  # an absent list of blocks is empty, and an absent attribute is null
    is_required: bool = False
    is_settable: bool = True
    is_computed: bool = False
    max_items: int = 0

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def kind(self) -> str:
        return self.nesting if self.type is None else kind_of(self.type)

    @property
    def absent(self) -> Any:
        return [] if self.is_block and self.nesting != "single" else None

    @property
    def empty(self) -> Any:
        return _EMPTY.get(self.kind)

    def arguments(self) -> Iterator[Node]:
        """What a user can set, level by level."""
        level = [self]
        while level := [child for node in level for child in node.children.values() if child.is_settable]:
            yield from level

    def members(self, value: Any) -> list[Any]:
        return [value] if isinstance(value, dict) else value if isinstance(value, list) else []

    def holding(self, members: list[dict[str, Any]]) -> Any:
        return self.absent if not members else members[0] if self.nesting == "single" else members


def kind_of(type_: Any) -> str:
    return str(type_ if isinstance(type_, str) else type_[0])


def first_at(value: Any, path: Argument) -> Any:
    """Follows the first member of each block."""
    for name in path:
        value = value[0] if isinstance(value, list) and value else value
        value = value.get(name) if isinstance(value, dict) else None
    return value


def exactly_at(value: Any, steps: Sequence[str | int]) -> Any:
    for step in steps:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int):
            value = value[step] if step < len(value) else None
    return value


def completed(node: Node, given: dict[str, Any]) -> dict[str, Any]:
    """With every attribute present, as the protocol demands."""
    config = {name: given.get(name, child.absent) for name, child in node.children.items()}
    for name, child in node.children.items():
        if name in given and child.type is None:
            config[name] = child.holding([completed(child, each) for each in child.members(given[name])])
    return config


def applied(node: Node, planned: dict[str, Any], fills: bool = True) -> dict[str, Any]:
    """A state for a planned object. What only the API knows is empty, or else null."""
    state = {}
    for name, child in node.children.items():
        value = planned.get(name)
        if value == UNKNOWN:
            value = child.empty if fills else child.absent
        elif child.type is None and value:
            value = child.holding([applied(child, each, fills) for each in child.members(value) if each != UNKNOWN])
        elif isinstance(value, dict):
            value = {key: "" if each == UNKNOWN else each for key, each in value.items()}
        elif isinstance(value, list):
            value = [each for each in value if each != UNKNOWN]
        state[name] = value
    return state


def proposed(node: Node, prior: dict[str, Any], config: dict[str, Any]) -> dict[str, Any]:
    """As Terraform proposes it: the configuration, with the computed attributes that it leaves out."""
    state = {}
    for name, child in node.children.items():
        value, old = config[name], prior.get(name)
        if value is None and child.is_computed:
            value = old
        elif child.type is None and value and value != UNKNOWN:
            olds, members = child.members(old), []
            for index, member in enumerate(child.members(value)):
                merged = proposed(child, olds[index] if index < len(olds) else {}, member)
                members.append(member if child.nesting == "set" and merged not in olds else merged)
            value = child.holding(members)
        state[name] = value
    return state
