"""The fewest moves that take some objects to their new addresses."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from destroylint.compare.addresses import Address, Step, address_of, path_of
from destroylint.compare.instances import managed
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack


class Statement(NamedTuple):
    """What one `moved` block says."""

    source: Address
    target: Address

    @property
    def keeps_keys(self) -> bool:
        return not (self.source[-1].key or self.target[-1].key)

    def applied(self, address: Address) -> Address:
        """For an address that it covers."""
        end = len(self.source)
        key = address[end - 1].key if self.keeps_keys else self.target[-1].key
        return (*self.target[:-1], Step(self.target[-1].name, key), *address[end:])


def common_length(one: Address, other: Address) -> int:
    """Of the module instances that hold both."""
    most = min(len(one), len(other)) - 1
    return next((n for n in range(most) if one[n] != other[n]), most)


def _keyless(address: Address) -> Address:
    return (*address[:-1], Step(address[-1].name))


def _starts(address: Address) -> Iterator[Address]:
    return (address[:end] for end in range(1, len(address) + 1))


class Declared:
    """What today's code has. Terraform refuses to move any of it."""

    def __init__(self, stack: Stack) -> None:
        self.modules = {path_of(module): module for module in stack.modules}
        self._instances = {start for each in managed(stack) for start in _starts(address_of(each))}

    def has_block(self, address: Address) -> bool:
        *path, name = (step.name for step in address)
        module = self.modules.get(tuple(path))
        return module is not None and (name in module.resources or (*path, name) in self.modules)

    def has(self, address: Address, whole: bool) -> bool:
        return self.has_block(address) if whole else address in self._instances


class Routes:
    """`places` has every object. Those in `pinned` are not taken along, and those in `apart` not onto another."""

    def __init__(
        self,
        places: Mapping[Instance, Address],
        goals: Mapping[Instance, Address],
        pinned: Collection[Instance],
        apart: Collection[Instance],
        declared: Declared,
    ) -> None:
        self._apart = apart
        self._places, self._goals, self._pinned, self._declared = dict(places), goals, pinned, declared
        self._claims = {goal: old for old, goal in goals.items()}
        self._targets: set[Address] = set()
        self._below: dict[Address, list[Instance]] = {}
        self.statements: dict[Instance, list[Statement]] = {old: [] for old in goals}
        self.stuck: set[Instance] = set()  # their address is still declared, or their goal is taken
        while self._move_together(inner=True):  # calls first, from the outside in
            pass
        self._move_together(inner=False)
        self._index()
        for old in self._pending():
            statement = Statement(self._places[old], goals[old])
            is_taken = any(self._places[each] == goals[old] for each in self._below.get(goals[old], ()))
            if is_taken or declared.has(statement.source, statement.keeps_keys):
                self.stuck.add(old)
            else:
                self.statements[old].append(statement)

    def _pending(self) -> list[Instance]:
        return [old for old, goal in self._goals.items() if self._places[old] != goal]

    def _index(self) -> None:
        self._below = {}
        for old, address in self._places.items():
            for start in {*_starts(address), *map(_keyless, _starts(address))}:
                self._below.setdefault(start, []).append(old)

    def _move_together(self, inner: bool) -> bool:
        """One round of moves of whole calls, or else of whole resources. False if there was none."""
        self._index()
        candidates = dict.fromkeys(
            each for old in self._pending() for each in _candidates(self._places[old], self._goals[old], inner)
        )
        moved: set[Instance] = set()
        for statement in sorted(candidates, key=lambda each: (len(each.source), not each.keeps_keys)):
            members = self._below[statement.source]
            if moved.isdisjoint(members) and self._fits(statement, members):
                self._targets.add(statement.target)
                moved.update(members)
                for old in members:
                    self._places[old] = statement.applied(self._places[old])
                    self.statements.get(old, []).append(statement)
        return bool(moved)

    def _fits(self, statement: Statement, members: Iterable[Instance]) -> bool:
        source, target = statement
        if target in self._targets or target in self._below or self._declared.has(source, statement.keeps_keys):
            return False
        for old in members:
            landing, goal = statement.applied(self._places[old]), self._goals.get(old)
            if old in self._pinned or self._claims.get(landing, old) is not old:
                return False
            if old in self._apart and self._declared.has(landing, whole=False):
                return False
            if goal and goal[: len(target)] != landing[: len(target)]:
                return False
        return True


def _candidates(place: Address, goal: Address, inner: bool) -> Iterator[Statement]:
    """With `inner`, the calls whose insides have the same names on both sides."""
    longest = min(len(place), len(goal)) - common_length(place, goal) - 1
    for rest in range(1, longest + 1) if inner else [0]:
        if rest and place[-rest].name != goal[-rest].name:
            return
        source, target = place[: len(place) - rest], goal[: len(goal) - rest]
        if source[-1].key == target[-1].key:
            yield Statement(_keyless(source), _keyless(target))
        if rest:
            yield Statement(source, target)
