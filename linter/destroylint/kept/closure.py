"""What stays: what was named, what that needs and what configures it, to a fixed point."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from destroylint.kept.facts import KeptWith
from destroylint.kept.targets import Targets
from destroylint.stack.edges import Node, node_of
from destroylint.stack.instances import Instance, ModuleScope
from destroylint.stack.module import Declaration


class _Visit(NamedTuple):
    """Terraform orders a block against all instances of another, except within the instances of one module."""

    node: Node
    scope: ModuleScope | None  # None for every instance of the node's module
    holder: str
    certain: bool = True


class Kept:
    """Add what is named, then `settle`."""

    def __init__(self, targets: Targets, kept_with: Callable[[], Iterable[KeptWith]]) -> None:
        self.instances: dict[Instance, str] = {}  # with the reason
        self.whole: dict[Declaration, str] = {}  # also the instances that other variables would give
        self.touched: dict[Declaration, str] = {}  # of which some instance stays, or would if it existed
        self.reached: list[Node] = []  # all else that those depend on, such as data sources
        self._targets = targets
        self._find_pairs = kept_with
        self._pending: deque[_Visit] = deque()
        self._fresh: deque[Instance] = deque()
        self._seen: set[tuple[Node, ModuleScope | None]] = set()

    @cached_property
    def _kept_with(self) -> dict[Instance, list[KeptWith]]:
        pairs: dict[Instance, list[KeptWith]] = {}
        for pair in self._find_pairs():
            pairs.setdefault(self._targets.owner(pair.holder), []).append(pair)
        return pairs

    def add_target(self, target: Declaration, reason: str) -> None:
        if target not in self.whole:
            self._hold_all(target, None, reason)
            self._pending.append(_Visit(node_of(target), None, target.address))

    def add(self, instance: Instance, reason: str) -> None:
        target = instance.declaration
        if instance in self.instances:
            return
        if target not in self.touched:
            self.touch(target, reason)
        self._hold(instance, reason)
        self._pending.append(_Visit(node_of(target), instance.scope, target.address))

    def touch(self, target: Declaration, reason: str) -> None:
        """From now on the target's instances are deleted by name, or not at all."""
        self.touched.setdefault(target, reason)
        if not all(map(self._targets.can_be_named, self._targets.stack.instances(target))):
            self.add_target(target, f"{reason}; all instances stay, as their keys cannot be told")

    def settle(self) -> None:
        while self._pending or self._fresh:
            if self._pending:
                self._follow(self._pending.popleft())
                continue
            for pair in self._kept_with.get(self._fresh.popleft(), ()):
                self.add(self._targets.owner(pair.held), pair.reason)

    def _follow(self, visit: _Visit) -> None:
        for needed, certain, rule in self._targets.needs(visit.node):
            scope = visit.scope if visit.scope and visit.scope.module is needed.module else None
            if needed == visit.node or (needed, scope) in self._seen or (needed, None) in self._seen:
                continue
            self._seen.add((needed, scope))
            onward = _Visit(needed, scope, visit.holder, visit.certain and certain)
            if target := self._targets.by_node.get(needed):
                verb = "needs" if rule else "depends on" if onward.certain else "may depend on"
                self._hold_all(target, scope, f"{visit.holder} {verb} it" + (f" ({rule})" if rule else ""))
                if self._targets.stack.instances(target):
                    onward = _Visit(needed, scope, target.address)
            else:
                self.reached.append(needed)
            self._pending.append(onward)

    def _hold_all(self, target: Declaration, scope: ModuleScope | None, reason: str) -> None:
        instances = scope.instances(target) if scope else self._targets.stack.instances(target)
        if scope is None or scope.parent is None:
            earlier = [self.instances[each] for each in instances if each in self.instances]
            if earlier and len(earlier) < len(instances) and earlier[0] != reason:
                reason = f"{earlier[0]}; all instances stay, as {reason}"
            self.whole.setdefault(target, earlier[0] if earlier and len(earlier) == len(instances) else reason)
            self.touched.setdefault(target, reason)
        elif target not in self.touched:
            self.touch(target, reason)
        for instance in instances:
            self._hold(instance, reason)

    def _hold(self, instance: Instance, reason: str) -> None:
        if instance not in self.instances:
            self.instances[instance] = reason
            self._fresh.append(instance)
