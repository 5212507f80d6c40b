"""Which of many blocks may be destroyed before or after a given one, without trying each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial

from destroylint.stack.components import Closures, components
from destroylint.stack.edges import Certainty, Node, node_of
from destroylint.stack.graph import Graph
from destroylint.stack.module import Declaration


class OrderIndex:
    """Its answers are positions in `blocks`, in rising order. No block may be a module call, which stands for many."""

    def __init__(self, graph: Graph, blocks: Sequence[Declaration]) -> None:
        self._successors = partial(graph.successors, least=Certainty.UNDECLARED)
        self._positions: dict[Node, list[int]] = {}
        for position, block in enumerate(blocks):
            self._positions.setdefault(node_of(block), []).append(position)
        self._dependencies = Closures(self._successors, self._mask)

    def before(self, then: Declaration) -> Iterator[int]:
        return _set_bits(self._dependents.get(node_of(then), 0))

    def after(self, first: Declaration) -> Iterator[int]:
        return _set_bits(self._dependencies[node_of(first)])

    @cached_property
    def _dependents(self) -> dict[Node, int]:
        found: dict[Node, int] = {}
        for component in reversed(list(components(self._positions, self._successors))):
            bits = self._mask(component)
            for node in component:
                bits |= found.get(node, 0)
            for target in {target for node in component for target in self._successors(node)}:
                found[target] = found.get(target, 0) | bits
        return found

    def _mask(self, nodes: Iterable[Node]) -> int:
        return sum(1 << position for node in set(nodes) for position in self._positions.get(node, ()))


def _set_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
