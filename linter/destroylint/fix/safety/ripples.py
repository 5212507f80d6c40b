"""How an update in place, or a new edge, can replace something else in the next plan.

A data source that waits for a pending change is read at apply, and so is unknown in the plan. So can be an attribute
that the updated resource computes. An unknown in the wrong argument replaces its reader.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from typing import TypeAlias

from destroylint.hcl.references import references
from destroylint.hcl.source import Span
from destroylint.stack.config import lifecycle_attribute, nested
from destroylint.stack.edges import CALL, Edge, Node, node_of, reference_edges
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack

# A reference's span stops at a splat or a computed key, and the attribute comes after those.
_ATTRIBUTE = re.compile(rb"[\w-]+\.[\w-]+(?:\[[^\[\]\n]*\]|\.\*|\.\d+)*\.([A-Za-z_][\w-]*)")

_Reached: TypeAlias = dict[Node, Declaration]  # each with a block that leads to it


class Ripples:
    """Each answer names a block that may be disturbed, or is empty. With `among`, only those blocks count."""

    def __init__(self, stack: Stack, among: Collection[Node] | None = None) -> None:
        self._graph = stack.graph
        blocks = (each for module in stack.modules for each in module.resources.values())
        self._blocks = [each for each in blocks if among is None or node_of(each) in among]

    def trigger(self, updated: Node, stable: Collection[str]) -> str:
        """`stable` are the attributes that the update leaves as they are."""
        holder = next((block for name, block in self._triggers.get(updated, ()) if name not in stable), None)
        return f"it would replace {holder.user_address}, through replace_triggered_by" if holder else ""

    def of_update(self, updated: Node, stable: Collection[str]) -> str:
        if (
            waiting := self._before_data.get(updated)
            or self._awaited.get(updated)
            or self._named_by_lookups.get(updated)
        ):
            return _delays(waiting)
        reader = next((block for name, block in self._readers.get(updated, ()) if name not in stable), None)
        return f"{reader.user_address} reads what the update may change, which can replace it" if reader else ""

    def of_edge(self, holder: Node) -> str:
        waiting = self._awaited.get(holder) or self._around_lookups.get(holder)
        return _delays(waiting) if waiting else ""

    @cached_property
    def _lookups(self) -> list[Declaration]:
        """The data sources, and what may hide some."""
        return [each for each in self._blocks if each.kind in ("data", "unread")]

    @cached_property
    def _around_lookups(self) -> _Reached:
        """Where a `depends_on` delays one: on itself, or on a call that it is in."""
        calls = {Node(module, CALL): each for each in self._lookups for module in each.module.ancestry()}
        return calls | {node_of(each): each for each in self._lookups}

    @cached_property
    def _before_data(self) -> _Reached:
        """What a stand-in leaves out is taken to wait only for the `depends_on` of its call."""
        blocks = (each for each in self._lookups if each.kind == "data" or each.module.provenance == "unread")
        return self._walk((node_of(each), each) for each in blocks)

    @cached_property
    def _awaited(self) -> _Reached:
        """What a data source waits for together with all that is behind it, as a new edge adds to that."""
        return self._walk((node, each) for each in self._lookups for node in self._waits_behind(each))

    def _waits_behind(self, lookup: Declaration) -> Iterator[Node]:
        own = node_of(lookup)
        has_conditions = any(lifecycle.body.blocks for lifecycle in nested(lookup.block.body, "lifecycle"))
        # Inside a module that was not read, any input may be named in a depends_on.
        if has_conditions or lookup.module.provenance == "unread":
            yield own
        for node in (own, *(Node(module, CALL) for module in lookup.module.ancestry())):
            named = (edge.target for edge in self._graph.edges(node) if _only_orders(edge))
            yield from (target for target in named if not _is_block(target))

    @cached_property
    def _named_by_lookups(self) -> _Reached:
        edges = ((edge, each) for node, each in self._around_lookups.items() for edge in self._graph.edges(node))
        return {edge.target: each for edge, each in edges if _only_orders(edge)}

    @cached_property
    def _triggers(self) -> dict[Node, list[tuple[str, Declaration]]]:
        found: dict[Node, list[tuple[str, Declaration]]] = {}
        for block in self._blocks:
            attribute = lifecycle_attribute(block.block, "replace_triggered_by")
            for edge in reference_edges(block.module, references(attribute.expression) if attribute else ()):
                found.setdefault(edge.target, []).append((_attribute(edge.span), block))
        return found

    @cached_property
    def _readers(self) -> dict[Node, list[tuple[str, Declaration]]]:
        """By resource: each attribute whose value flows into another block. It is empty for the whole object."""
        starts = ((node_of(each), each) for each in self._blocks)
        carriers = self._walk(starts, lambda edge: not _only_orders(edge) and not _is_block(edge.target))
        found: dict[Node, list[tuple[str, Declaration]]] = {}
        for node, block in carriers.items():
            for edge in self._graph.edges(node):
                if edge.reason == "refers to" and _is_block(edge.target):
                    found.setdefault(edge.target, []).append((_attribute(edge.span), block))
        return found

    def _walk(
        self, starts: Iterable[tuple[Node, Declaration]], follows: Callable[[Edge], bool] = lambda _: True
    ) -> _Reached:
        reached: _Reached = {}
        for start, block in starts:
            pending = [start]
            while pending:
                if (node := pending.pop()) not in reached:
                    reached[node] = block
                    pending += (edge.target for edge in self._graph.edges(node) if follows(edge))
        return reached


def _delays(lookup: Declaration) -> str:
    name = lookup.address if lookup.kind == "data" else f"data sources in {lookup.user_address}"
    return f"it can delay the reading of {name}, which can replace resources"


def _only_orders(edge: Edge) -> bool:
    return edge.reason.startswith("depends on")


def _is_block(node: Node) -> bool:
    return node.key in node.module.config.resources


def _attribute(span: Span | None) -> str:
    match = _ATTRIBUTE.match(span.file.data, span.start) if span and span.file.path.suffix != ".json" else None
    return match[1].decode() if match else ""
