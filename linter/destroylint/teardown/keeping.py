"""What stays: what was named, what that needs and what configures it, to a fixed point."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from destroylint.stack.edges import Node, node_of
from destroylint.stack.instance import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.scope import ModuleScope
from destroylint.teardown.knowledge import Bond
from destroylint.teardown.units import Units, can_be_named


class _Visit(NamedTuple):
    """Terraform orders a block against all instances of another, except within the instances of one module."""

    node: Node
    scope: ModuleScope | None  # None for every instance of the node's module
    holder: str
    certain: bool = True


class Kept:
    """Add what is named, then `settle`."""

    def __init__(self, units: Units, bonds: Iterable[Bond]) -> None:
        self.instances: dict[Instance, str] = {}  # with the reason
        self.whole: dict[Declaration, str] = {}  # also the instances that other variables would give
        self.touched: set[Declaration] = set()  # of which some instance stays, or would if it existed
        self._units = units
        self._bonds: dict[Instance, list[Bond]] = {}
        for bond in bonds:
            self._bonds.setdefault(units.owner(bond.holder), []).append(bond)
        self._pending: deque[_Visit] = deque()
        self._fresh: deque[Instance] = deque()
        self._seen: set[tuple[Node, ModuleScope | None]] = set()

    def add_unit(self, unit: Declaration, reason: str) -> None:
        if unit not in self.whole:
            self._hold_all(unit, None, reason)
            self._pending.append(_Visit(node_of(unit), None, unit.address))

    def add(self, instance: Instance, reason: str) -> None:
        unit = instance.declaration
        if instance in self.instances:
            return
        if unit not in self.touched:
            self.touch(unit, reason)
        self._hold(instance, reason)
        self._pending.append(_Visit(node_of(unit), instance.scope, unit.address))

    def touch(self, unit: Declaration, reason: str) -> None:
        """From now on the unit's instances are deleted by name, or not at all."""
        self.touched.add(unit)
        if not all(map(can_be_named, self._units.stack.instances(unit))):
            self.add_unit(unit, f"{reason}; all instances stay, as their keys cannot be told")

    def settle(self) -> None:
        while self._pending or self._fresh:
            if self._pending:
                self._follow(self._pending.popleft())
                continue
            for bond in self._bonds.get(self._fresh.popleft(), ()):
                self.add(self._units.owner(bond.held), bond.reason)

    def _follow(self, visit: _Visit) -> None:
        for target, certain, rule in self._units.needs(visit.node):
            scope = visit.scope if visit.scope and visit.scope.module is target.module else None
            if target == visit.node or (target, scope) in self._seen or (target, None) in self._seen:
                continue
            self._seen.add((target, scope))
            onward = _Visit(target, scope, visit.holder, visit.certain and certain)
            if unit := self._units.by_node.get(target):
                verb = "needs" if rule else "depends on" if onward.certain else "may depend on"
                self._hold_all(unit, scope, f"{visit.holder} {verb} it" + (f" ({rule})" if rule else ""))
                if self._units.stack.instances(unit):
                    onward = _Visit(target, scope, unit.address)
            self._pending.append(onward)

    def _hold_all(self, unit: Declaration, scope: ModuleScope | None, reason: str) -> None:
        instances = scope.instances(unit) if scope else self._units.stack.instances(unit)
        if scope is None or scope.parent is None:
            earlier = [self.instances[each] for each in instances if each in self.instances]
            if earlier and len(earlier) < len(instances) and earlier[0] != reason:
                reason = f"{earlier[0]}; all instances stay, as {reason}"
            self.whole.setdefault(unit, earlier[0] if earlier and len(earlier) == len(instances) else reason)
            self.touched.add(unit)
        elif unit not in self.touched:
            self.touch(unit, reason)
        for instance in instances:
            self._hold(instance, reason)

    def _hold(self, instance: Instance, reason: str) -> None:
        if instance not in self.instances:
            self.instances[instance] = reason
            self._fresh.append(instance)
