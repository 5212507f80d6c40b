"""Cycles and layers of a directed graph, without recursion."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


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
