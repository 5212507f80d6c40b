"""Who is destroyed before whom. Edges and closures are computed on demand, and closures are bit sets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from destroylint.stack.components import Closures, breadth_first, shortest_path
from destroylint.stack.edges import Certainty, Edge, Node, edges_of


class Graph:
    """An edge from A to B says that A depends on B, so A is destroyed first."""

    def __init__(self) -> None:
        self._edges: dict[Node, list[Edge]] = {}
        self._positions: dict[Node, int] = {}
        self._closures = {least: Closures(partial(self.successors, least=least), self.mask) for least in Certainty}

    def edges(self, node: Node) -> list[Edge]:
        found = self._edges.get(node)
        if found is None:
            found = self._edges[node] = list(edges_of(node))
        return found

    def successors(self, node: Node, least: Certainty = Certainty.CERTAIN) -> list[Node]:
        return [edge.target for edge in self.edges(node) if edge.certainty >= least]

    def mask(self, nodes: Iterable[Node]) -> int:
        bits = 0
        for node in nodes:
            bits |= 1 << self._positions.setdefault(node, len(self._positions))
        return bits

    def closure(self, start: Node, least: Certainty = Certainty.CERTAIN) -> int:
        """The mask of all that `start` depends on, through edges of at least this certainty."""
        return self._closures[least][start]

    def reaches(self, start: Node, targets: int) -> bool | None:
        """Whether `start` depends on every node of a mask. None if that rests on something that was not read."""
        if self.closure(start, Certainty.UNDECLARED) & targets != targets:
            return False
        return self.closure(start) & targets == targets or None

    def reachable(self, starts: Iterable[Node], least: Certainty = Certainty.CERTAIN) -> set[Node]:
        """All that any of the nodes depends on."""
        return {target for _, _, target in breadth_first(starts, self._arcs(least))}

    def nearest(self, start: Node, wanted: Callable[[Node], bool], least: Certainty = Certainty.CERTAIN) -> list[Node]:
        """The wanted nodes that `start` depends on with no other wanted node in between."""
        visits = breadth_first([start], self._arcs(least), lambda node: not wanted(node))
        return [target for _, _, target in visits if wanted(target) and target != start]

    def chain(
        self, starts: Iterable[Node], wanted: Callable[[Node], bool], least: Certainty = Certainty.CERTAIN
    ) -> list[tuple[Node, Edge]]:
        """A shortest path to a wanted node, or nothing."""
        return shortest_path(starts, self._arcs(least), wanted)

    def _arcs(self, least: Certainty) -> Callable[[Node], Iterator[tuple[Edge, Node]]]:
        return lambda node: ((edge, edge.target) for edge in self.edges(node) if edge.certainty >= least)
