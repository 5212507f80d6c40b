"""The steps that add edges."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

from destroylint.fix.edits import AddEntry, NoFixError
from destroylint.fix.safety.effects import Waits
from destroylint.fix.steps import Step
from destroylint.hcl.syntax import Literal, TupleOf
from destroylint.policy.orders import MissingOrder
from destroylint.stack.config import listed, written_name
from destroylint.stack.edges import CALL, WHOLE, Node, body_references
from destroylint.stack.graph import Graph
from destroylint.stack.module import Declaration, Module
from destroylint.stack.placement import EdgePlace, place_edge
from destroylint.stack.stack import Stack
from destroylint.stack.versions import parse_constraint

Link: TypeAlias = tuple[Node, Node]  # what gets the depends_on, and what that names


class Dependencies:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack

    def add(self, changes: Iterable[MissingOrder]) -> Iterator[Step]:
        by_holder: dict[Node, dict[Node, EdgePlace]] = {}
        for first, then in dict.fromkeys((each.first.declaration, each.then.declaration) for each in changes):
            if first is then or self._stack.destroyed_before(first, then):
                continue
            place = place_edge(first, then)
            if place is None:
                raise NoFixError("both are inside one module that is not yours" if first.module.remote_call else "")
            holder, target = _node(place.module, place.holder_key, CALL), _node(place.module, place.target, WHOLE)
            by_holder.setdefault(holder, {})[target] = place
        for holder, places in by_holder.items():
            implied = implied_links(self._stack.graph, [(holder, target) for target in places])
            for target, place in places.items():
                if (holder, target) in implied:
                    continue
                config = place.module.config
                block = config.resources.get(place.target) or place.module.children[target.module.name].call
                yield Step(self._entry(place), effect=Waits(holder, (target,)), names=block, is_link=True)

    def add_to_new(self, first: Declaration, new: Declaration) -> Step:
        """An edge to a block that the same fix adds."""
        place = place_edge(first, new)
        if place is None:
            raise NoFixError
        holder = _node(place.module, place.holder_key, CALL)
        return Step(self._entry(place), effect=Waits(holder, tuple(_named_by(new))), names=new.block)

    def _entry(self, place: EdgePlace) -> AddEntry:
        holder = place.holder
        if holder.type == "module":
            if any(map(_configures_providers, place.module.children[holder.labels[0]].walk())):
                raise NoFixError(f"{place.holder_key} has provider blocks, so Terraform refuses depends_on there")
            if is_older_than(self._stack, "0.13"):
                raise NoFixError("depends_on on a module call needs Terraform 0.13")
        attribute = holder.body.attributes.get("depends_on")
        if attribute and not isinstance(attribute.expression, TupleOf):
            raise NoFixError("its depends_on is not a plain list")
        entries = listed(attribute)
        if place.target in map(written_name, entries):
            raise NoFixError
        quoted = isinstance(entries[0], Literal) if entries else is_older_than(self._stack, "0.12")
        span = attribute.expression.span if attribute else holder.span
        return AddEntry(span, f'"{place.target}"' if quoted else place.target)


def is_older_than(stack: Stack, version: str) -> bool:
    allowed, newer = parse_constraint(stack.required_version), parse_constraint(f">= {version}")
    return allowed is not None and newer is not None and not allowed.overlaps(newer)


def implied_links(graph: Graph, links: Collection[Link]) -> set[Link]:
    """The new edges that the other new ones make needless."""
    holders: dict[Node, int] = {}
    for holder, target in links:
        holders[target] = holders.get(target, 0) | graph.mask([holder])
    indirect = dict.fromkeys(holders, 0)
    for target, mask in holders.items():
        # In a cycle, each would stand for the other.
        if len(holders) > 1 and not graph.closure(target) & graph.mask([target]):
            for further in graph.reachable([target]) & holders.keys():
                indirect[further] |= mask
    return {
        (holder, target)
        for holder, target in links
        if not graph.closure(holder) & (own := graph.mask([holder]))
        and (own & indirect[target] or graph.closure(holder) & (holders[target] | indirect[target]))
    }


def _node(module: Module, key: str, part_of_call: str) -> Node:
    if key.startswith("module."):
        return Node(module.children[key.removeprefix("module.")], part_of_call)
    if key not in module.config.resources:
        raise NoFixError(f"{key} cannot be ordered with depends_on")
    return Node(module, key)


def _named_by(new: Declaration) -> list[Node]:
    """The resources and module calls that a new block refers to."""
    module = new.module
    keys = {f"{root}.{steps[0]}" for root, steps, _ in body_references(new.block.body) if steps}
    known = {*module.config.resources, *(f"module.{name}" for name in module.children)}
    return [_node(module, key, WHOLE) for key in sorted(keys & known)]


def _configures_providers(module: Module) -> bool:
    bodies = (block.body for block in module.config.providers.values())
    return any(body.blocks or body.attributes.keys() - {"alias", "version"} for body in bodies)
