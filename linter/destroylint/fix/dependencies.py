"""The edits that add edges, and what an edge does beyond ordering a destroy."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from destroylint.fix.edits import AddEntry, NoFixError
from destroylint.hcl.syntax import Block, Literal, TupleOf
from destroylint.policy.orders import MissingOrder
from destroylint.stack.components import components
from destroylint.stack.config import listed, written_name
from destroylint.stack.edges import CALL, WHOLE, Certainty, Node, body_references, node_of
from destroylint.stack.graph import Graph
from destroylint.stack.module import Declaration, Module
from destroylint.stack.placement import EdgePlace, place_edge
from destroylint.stack.stack import Stack
from destroylint.stack.versions import parse_constraint

Link: TypeAlias = tuple[Node, Node]  # what gets the depends_on, and what that names


class NewEdge(NamedTuple):
    edit: AddEntry
    target: Block | None  # what the entry names, if it is there already
    risk: str  # why it is unsafe, if it is
    link: Link | None = None  # if both ends are there already


class Dependencies:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack

    def add(self, changes: Iterable[MissingOrder]) -> Iterator[NewEdge]:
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
                if self._may_reach(target, holder):
                    raise NoFixError(f"{place.target} may depend on {place.holder_key}, so it would make a cycle")
                config = place.module.config
                block = config.resources.get(place.target) or place.module.children[target.module.name].call
                yield NewEdge(self._entry(place), block, self._risk(holder, [target]), (holder, target))

    def add_to_new(self, first: Declaration, new: Declaration) -> NewEdge:
        """An edge to a block that the same fix adds."""
        place = place_edge(first, new)
        if place is None:
            raise NoFixError
        holder = _node(place.module, place.holder_key, CALL)
        needs = _named_by(new)
        if any(target == holder or self._may_reach(target, holder) for target in needs):
            raise NoFixError(f"{new.key} may depend on {place.holder_key}, so it would make a cycle")
        return NewEdge(self._entry(place), None, self._risk(holder, needs))

    def _entry(self, place: EdgePlace) -> AddEntry:
        holder = place.holder
        if holder.type == "module":
            if any(map(_configures_providers, place.module.children[holder.labels[0]].walk())):
                raise NoFixError(f"{place.holder_key} has provider blocks, so Terraform refuses depends_on there")
            if self._is_older_than("0.13"):
                raise NoFixError("depends_on on a module call needs Terraform 0.13")
        attribute = holder.body.attributes.get("depends_on")
        if attribute and not isinstance(attribute.expression, TupleOf):
            raise NoFixError("its depends_on is not a plain list")
        entries = listed(attribute)
        if place.target in map(written_name, entries):
            raise NoFixError
        quoted = isinstance(entries[0], Literal) if entries else self._is_older_than("0.12")
        span = attribute.expression.span if attribute else holder.span
        return AddEntry(span, f'"{place.target}"' if quoted else place.target)

    def _risk(self, holder: Node, targets: Sequence[Node]) -> str:
        if holder.key == CALL or holder.key.startswith("data."):
            return "depends_on there delays the reading of data sources, which can replace resources"
        if self._stack.creates_before_destroy(holder.module.resources[holder.key]) is False:
            return ""
        return self.spread(targets)

    def spread(self, targets: Sequence[Node]) -> str:
        """Why it is unsafe for a block with create_before_destroy to depend on these, if it is."""
        reached = (*targets, *self._stack.graph.reachable(targets, Certainty.UNREAD))
        blocks = (node.module.resources.get(node.key) for node in reached)
        spreads = any(
            block and block.kind in ("resource", "unread") and not self._stack.creates_before_destroy(block)
            for block in blocks
        )
        return "create_before_destroy spreads to what it depends on" if spreads else ""

    def _may_reach(self, start: Node, goal: Node) -> bool:
        graph = self._stack.graph
        if not graph.closure(start, Certainty.UNDECLARED) & graph.mask([goal]):
            return False
        return any(goal in component for component in components([start], partial(_possible_successors, graph)))

    def _is_older_than(self, version: str) -> bool:
        allowed, newer = parse_constraint(self._stack.required_version), parse_constraint(f">= {version}")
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


def nodes_in_cycles(stack: Stack) -> set[tuple[str, str]]:
    """The modules and keys of all that may be in a cycle."""
    starts = [node_of(block) for module in stack.modules for block in module.resources.values()]
    cycles = (nodes for nodes in components(starts, partial(_possible_successors, stack.graph)) if len(nodes) > 1)
    return {(node.module.address, node.key) for nodes in cycles for node in nodes}


def _possible_successors(graph: Graph, node: Node) -> list[Node]:
    """Through all that was not read, except that a stand-in shows which providers its module uses."""
    edges = graph.edges(node)
    if node.module.provenance == "stand-in":
        edges = [e for e in edges if e.certainty is Certainty.CERTAIN or not e.target.key.startswith("provider.")]
    return [edge.target for edge in edges]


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
