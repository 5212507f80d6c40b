"""Who is destroyed before whom. Edges and closures are computed on demand, and closures are bit sets."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from destroylint.stack.components import components
from destroylint.stack.edges import Doubt, Edge, Node, edges_of


class Graph:
    """An edge from A to B says that A depends on B, so A is destroyed first."""

    def __init__(self) -> None:
        self._edges: dict[Node, list[Edge]] = {}
        self._positions: dict[Node, int] = {}
        self._closures: dict[Doubt, dict[Node, int]] = {doubt: {} for doubt in Doubt}

    def edges(self, node: Node) -> list[Edge]:
        found = self._edges.get(node)
        if found is None:
            found = self._edges[node] = list(edges_of(node))
        return found

    def successors(self, node: Node, doubt: Doubt = Doubt.NONE) -> list[Node]:
        return [edge.target for edge in self.edges(node) if edge.doubt <= doubt]

    def mask(self, nodes: Iterable[Node]) -> int:
        bits = 0
        for node in nodes:
            bits |= 1 << self._positions.setdefault(node, len(self._positions))
        return bits

    def closure(self, start: Node, doubt: Doubt = Doubt.NONE) -> int:
        """The mask of all that `start` depends on, through edges with at most this doubt."""
        closures = self._closures[doubt]
        if start not in closures:
            direct: dict[Node, dict[Node, None]] = {}

            def unsolved(node: Node) -> list[Node]:
                direct[node] = dict.fromkeys(self.successors(node, doubt))
                return [target for target in direct[node] if target not in closures]

            for component in components([start], unsolved):
                targets = [target for node in component for target in direct.pop(node)]
                bits = self.mask(targets)
                for target in targets:
                    bits |= closures.get(target, 0)
                closures.update(dict.fromkeys(component, bits))
        return closures[start]

    def reaches(self, start: Node, targets: int) -> bool | None:
        """Whether `start` depends on every node of a mask. None if that rests on something that was not read."""
        if self.closure(start, Doubt.UNDECLARED) & targets != targets:
            return False
        return self.closure(start) & targets == targets or None

    def reachable(self, starts: Iterable[Node], doubt: Doubt = Doubt.NONE) -> set[Node]:
        """All that any of the nodes depends on."""
        return {edge.target for _, edge in self._search(starts, doubt, lambda _: True)}

    def nearest(self, start: Node, wanted: Callable[[Node], bool], doubt: Doubt = Doubt.NONE) -> list[Node]:
        """The wanted nodes that `start` depends on with no other wanted node in between."""
        visits = self._search([start], doubt, lambda node: not wanted(node))
        return [edge.target for _, edge in visits if wanted(edge.target) and edge.target != start]

    def chain(
        self, starts: Iterable[Node], wanted: Callable[[Node], bool], doubt: Doubt = Doubt.NONE
    ) -> list[tuple[Node, Edge]]:
        """A shortest path to a wanted node, or nothing."""
        origins = dict.fromkeys(starts)
        arrivals: dict[Node, tuple[Node, Edge]] = {}
        for source, edge in self._search(origins, doubt, lambda _: True):
            arrivals[edge.target] = source, edge
            if wanted(edge.target):
                path = [(source, edge)]
                while path[-1][0] not in origins:
                    path.append(arrivals[path[-1][0]])
                return path[::-1]
        return []

    def _search(
        self, starts: Iterable[Node], doubt: Doubt, passable: Callable[[Node], bool]
    ) -> Iterator[tuple[Node, Edge]]:
        """Breadth first: the edge by which each node is first reached."""
        queue = deque(starts)
        seen: set[Node] = set()
        while queue:
            node = queue.popleft()
            for edge in self.edges(node):
                if edge.doubt <= doubt and edge.target not in seen:
                    seen.add(edge.target)
                    yield node, edge
                    if passable(edge.target):
                        queue.append(edge.target)
