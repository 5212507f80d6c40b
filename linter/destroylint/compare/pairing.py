"""Which instance at the base is which instance now."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

from destroylint.compare.addresses import Address, Names, address_of, is_known, may_be, names_of, path_of, repetitions
from destroylint.compare.instances import managed
from destroylint.compare.moves import Moves
from destroylint.compare.terms import Terms
from destroylint.hcl.evaluate import evaluate
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack


class _Index:
    """Instances by address, where a key on either side may be unknown."""

    def __init__(self) -> None:
        self.exact: dict[Address, Instance] = {}
        self.by_names: dict[Names, list[tuple[Address, Instance]]] = {}
        self._unknown: dict[Names, list[tuple[Address, Instance]]] = {}

    def add(self, address: Address, instance: Instance) -> None:
        self.exact.setdefault(address, instance)
        for index in [self.by_names] if is_known(address) else [self.by_names, self._unknown]:
            index.setdefault(names_of(address), []).append((address, instance))

    def find(self, address: Address) -> list[Instance]:
        if address in self.exact:
            return [self.exact[address]]
        candidates = (self._unknown if is_known(address) else self.by_names).get(names_of(address), ())
        return [instance for other, instance in candidates if may_be(address, other)]


class Pairing:
    """Today's instances are looked up block by block, because their values ask what became of other blocks."""

    def __init__(self, base: Stack, now: Stack, moves: Moves, terms: Terms) -> None:
        self._base, self._now, self._moves, self._terms = base, now, moves, terms
        self._expanded: dict[Declaration, _Index] = {}
        blocks = (*now.declarations("resource"), *now.declarations("unread"))
        self._declarations = {_names(each): each for each in blocks}

    @cached_property
    def destinations(self) -> dict[Instance, Address]:
        """An object whose target is taken stays where it is."""
        moved = {instance: self._moves.destination(address_of(instance)) for instance in managed(self._base)}
        first: dict[Address, Instance] = {}
        for instance in sorted(moved, key=lambda each: len(moved[each][1])):
            first.setdefault(moved[instance][0], instance)
        return {
            each: to if first[to] is each or not is_known(to) else address_of(each) for each, (to, _) in moved.items()
        }

    def prior(self, new: Instance) -> Instance | None:
        return next(iter(self._applied.find(address_of(new))), None)

    def priors(self, declaration: Declaration) -> list[Instance]:
        return [instance for _, instance in self._applied.by_names.get(_names(declaration), ())]

    def declaration(self, old: Instance) -> Declaration | None:
        return self._declarations.get(names_of(self.destinations[old]))

    def successors(self, old: Instance) -> list[Instance]:
        """Several only where a key is unknown."""
        return self._find(self.destinations[old])

    def is_out_of_sight(self, old: Instance) -> bool:
        """Whether it ends in a part of a module that was not read."""
        address = self.destinations[old]
        calls = (call.declaration.module for end in range(1, len(address)) for call in self._find(address[:end]))
        return not self.declaration(old) and any(each.provenance != "downloaded" for each in calls)

    def is_adopted(self, new: Instance) -> bool:
        """Whether it exists already: it is imported, or moved from a part of the base that was not read."""
        address = address_of(new)
        names = names_of(address)
        return bool(self._moves.imports(address)) or any(names[: end + 1] in self._unseen for end in range(len(names)))

    def may_vanish(self, old: Instance, new: Instance) -> bool:
        return self._unknown_keys(old) != self._unknown_keys(new)

    def is_partly_moved(self, call: Instance) -> bool:
        return names_of(address_of(call)) in self._moved_from

    def _find(self, address: Address) -> list[Instance]:
        declaration = self._declarations.get(names_of(address))
        if declaration is None:
            return []
        if declaration not in self._expanded:
            index = _Index()
            for instance in self._now.instances(declaration):
                index.add(address_of(instance), instance)
            self._expanded[declaration] = index
        return self._expanded[declaration].find(address)

    def _unknown_keys(self, instance: Instance) -> list[Hashable]:
        """What decides each key that is not known."""
        found: list[Hashable] = []
        for step, block, scope in repetitions(instance):
            attributes = block.body.attributes
            if step.is_unknown and (attribute := attributes.get("count") or attributes.get("for_each")):
                found.append(self._terms.keys_symbol(evaluate(attribute.expression, scope)))
        return found

    @cached_property
    def _applied(self) -> _Index:
        index = _Index()
        for instance, address in self.destinations.items():
            index.add(address, instance)
        return index

    @cached_property
    def _moved_from(self) -> dict[Names, list[Names]]:
        """For each partly read call at the base, the targets of the moves out of it."""
        calls = {path_of(module) for module in self._base.modules if module.is_partial}
        found: dict[Names, list[Names]] = {}
        for move in self._moves.written:
            source = (*move.path, *names_of(move.source))
            for call in calls.intersection(source[:end] for end in range(len(source))):
                found.setdefault(call, []).append((*move.path, *names_of(move.target)))
        return found

    @cached_property
    def _unseen(self) -> set[Names]:
        return {target for targets in self._moved_from.values() for target in targets}


def _names(declaration: Declaration) -> Names:
    path = path_of(declaration.module)
    return path if declaration.kind == "unread" else (*path, declaration.key)
