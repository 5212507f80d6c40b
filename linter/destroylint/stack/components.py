"""Cycles, layers, closures and paths of a directed graph, without recursion."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
E = TypeVar("E")


def components(starts: Iterable[T], successors: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Strongly connected components (Tarjan), each after all that it reaches."""
    index: dict[T, int] = {}
    low: dict[T, int] = {}  # only for nodes whose component is still open
    open_nodes: list[T] = []
    trail: list[tuple[T, Iterator[T]]] = []

    def enter(node: T) -> None:
        index[node] = low[node] = len(index)
        open_nodes.append(node)
        trail.append((node, iter(successors(node))))

    for start in starts:
        if start not in index:
            enter(start)
        while trail:
            node, targets = trail[-1]
            for target in targets:
                if target not in index:
                    enter(target)
                    break
                if target in low:
                    low[node] = min(low[node], index[target])
            else:
                trail.pop()
                if low[node] < index[node]:
                    caller = trail[-1][0]
                    low[caller] = min(low[caller], low[node])
                    continue
                component: list[T] = []
                while node in low:
                    component.append(open_nodes.pop())
                    del low[component[-1]]
                yield component


def waves(depends_on: Mapping[T, Sequence[T]]) -> list[list[T]]:
    """Each node goes in the first wave after all that depend on it. The nodes of a cycle share a wave."""
    level = dict.fromkeys(depends_on, 0)
    for component in reversed(list(components(depends_on, depends_on.__getitem__))):
        wave = max(level[node] for node in component)
        for node in component:
            for target in depends_on[node]:
                level[target] = max(level[target], wave + 1)
        level.update(dict.fromkeys(component, wave))
    found: dict[int, list[T]] = {}
    for node, wave in level.items():
        found.setdefault(wave, []).append(node)
    return [found[wave] for wave in sorted(found)]


class Closures(Generic[T]):
    """All that a node reaches, as a bit set, computed on demand. `mask` gives the bits of some nodes."""

    def __init__(self, successors: Callable[[T], Iterable[T]], mask: Callable[[Iterable[T]], int]) -> None:
        self._successors = successors
        self._mask = mask
        self._known: dict[T, int] = {}

    def __getitem__(self, start: T) -> int:
        known = self._known
        if start not in known:
            direct: dict[T, dict[T, None]] = {}

            def unsolved(node: T) -> list[T]:
                direct[node] = dict.fromkeys(self._successors(node))
                return [target for target in direct[node] if target not in known]

            for component in components([start], unsolved):
                targets = [target for node in component for target in direct.pop(node)]
                bits = self._mask(targets)
                for target in targets:
                    bits |= known.get(target, 0)
                known.update(dict.fromkeys(component, bits))
        return known[start]


def breadth_first(
    starts: Iterable[T], edges: Callable[[T], Iterable[tuple[E, T]]], passable: Callable[[T], bool] = lambda _: True
) -> Iterator[tuple[T, E, T]]:
    """The source, the edge and the target by which each node is first reached."""
    queue = deque(starts)
    seen: set[T] = set()
    while queue:
        node = queue.popleft()
        for edge, target in edges(node):
            if target not in seen:
                seen.add(target)
                yield node, edge, target
                if passable(target):
                    queue.append(target)


def shortest_path(
    starts: Iterable[T], edges: Callable[[T], Iterable[tuple[E, T]]], wanted: Callable[[T], bool]
) -> list[tuple[T, E]]:
    """Each edge with its source, up to the nearest wanted node; or nothing."""
    origins = dict.fromkeys(starts)
    arrivals: dict[T, tuple[T, E]] = {}
    for source, edge, target in breadth_first(origins, edges):
        arrivals[target] = source, edge
        if wanted(target):
            path = [(source, edge)]
            while path[-1][0] not in origins:
                path.append(arrivals[path[-1][0]])
            return path[::-1]
    return []
