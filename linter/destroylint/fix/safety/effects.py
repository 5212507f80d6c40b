"""What a fix does to a graph, which can be judged in any root that has the same blocks."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from destroylint.fix.edits import NoFixError
from destroylint.fix.safety.cycles import Cycles
from destroylint.fix.safety.ripples import Ripples
from destroylint.stack.edges import CALL, Certainty, Node
from destroylint.stack.stack import Stack


class Update(NamedTuple):
    """A block is updated in place."""

    node: Node
    stable: Collection[str]  # the attributes that stay as they are


class Waits(NamedTuple):
    """A block gets new edges."""

    node: Node
    targets: tuple[Node, ...]


class CreatesFirst(NamedTuple):
    """A block gets create_before_destroy."""

    node: Node


Effect: TypeAlias = Update | Waits | CreatesFirst


def moved(effect: Effect, to: Callable[[Node], Node]) -> Effect:
    """The same effect on other nodes."""
    if isinstance(effect, Waits):
        return Waits(to(effect.node), tuple(map(to, effect.targets)))
    return effect._replace(node=to(effect.node))


def disturbs(ripples: Ripples, effect: Effect) -> str:
    if isinstance(effect, Update):
        return ripples.of_update(*effect)
    return ripples.of_edge(effect.node) if isinstance(effect, Waits) else ""


class Effects:
    def __init__(self, stack: Stack) -> None:
        self.stack = stack

    def refuse(self, effect: Effect) -> None:
        """Raises NoFixError for what is sure to replace a resource, or may close a cycle."""
        if isinstance(effect, Update) and (reason := self._ripples.trigger(*effect)):
            raise NoFixError(reason)
        for target in effect.targets if isinstance(effect, Waits) else ():
            if self._cycles.may_reach(target, effect.node):
                raise NoFixError(f"{target.address} may depend on {effect.node.address}, so it would make a cycle")

    def risk(self, effect: Effect) -> str:
        """Why it is unsafe, if it is."""
        node = effect.node
        if isinstance(effect, CreatesFirst):
            return self._spread(self.stack.graph.successors(node))
        if isinstance(effect, Waits):
            if node.key == CALL or node.key.startswith("data."):
                return "depends_on there delays the reading of data sources, which can replace resources"
            creates_first = self.stack.creates_before_destroy(node.module.resources[node.key]) is not False
            if creates_first and (reason := self._spread(effect.targets)):
                return reason
        return self.disturbs(effect)

    def disturbs(self, effect: Effect) -> str:
        return disturbs(self._ripples, effect)

    def _spread(self, targets: Sequence[Node]) -> str:
        reached = (*targets, *self.stack.graph.reachable(targets, Certainty.UNREAD))
        blocks = (node.module.resources.get(node.key) for node in reached)
        spreads = any(
            block and block.kind in ("resource", "unread") and not self.stack.creates_before_destroy(block)
            for block in blocks
        )
        return "create_before_destroy spreads to what it depends on" if spreads else ""

    @cached_property
    def _ripples(self) -> Ripples:
        return Ripples(self.stack)

    @cached_property
    def _cycles(self) -> Cycles:
        return Cycles(self.stack)
