"""Where today's code puts what is in the state: `moved`, `removed` and `import` blocks, and implied moves."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import NamedTuple

from destroylint.compare.addresses import Address, Names, Step, may_be, names_of, parse_address, path_of
from destroylint.hcl.syntax import Block
from destroylint.stack.config import keyword, nested
from destroylint.stack.module import Module


class Move(NamedTuple):
    """Its addresses start in the module that has the block."""

    module: Module
    path: Names
    source: Address
    target: Address
    block: Block

    @property
    def keeps_keys(self) -> bool:
        return not (self.source[-1].key or self.target[-1].key)

    def applied(self, address: Address) -> Address | None:
        """For an address that starts with this move's names."""
        start, end = len(self.path), len(self.path) + len(self.source)
        key = address[end - 1].key if self.keeps_keys else ""
        if not may_be(address[start:end], _with_key(self.source, key)):
            return None
        return (*address[:start], *_with_key(self.target, key), *address[end:])


def _with_key(address: Address, key: str) -> Address:
    return (*address[:-1], address[-1]._replace(key=key)) if key else address


class Removal(NamedTuple):
    block: Block
    destroys: bool
    says_so: bool  # it has `destroy = true`


class Moves:
    def __init__(self, root: Module, is_tofu: bool) -> None:
        self._is_tofu = is_tofu
        self.written = [move for module in root.walk() for move in _moves_in(module)]
        self._blocks: dict[Names, Block] = {}
        self._removals: dict[Names, Removal] = {}
        self._imports: dict[Names, list[Block]] = {}
        self._by_source: dict[tuple[Names, str], list[Move]] = {}  # by its names and its last key
        self._with_unknown_key: dict[Names, list[Move]] = {}
        self._by_target = {(*move.path, *names_of(move.target)): move for move in self.written}
        self._named: set[Names] = set()
        for module in root.walk():
            self._add_module(module)
        for move in self.written:
            source = (*move.path, *names_of(move.source))
            self._by_source.setdefault((source, move.source[-1].key), []).append(move)
            self._with_unknown_key.setdefault(source, []).append(move)
            if move.keeps_keys or not move.source[-1].name.startswith("module."):
                self._named |= {(*move.path, *names_of(end)) for end in (move.source, move.target)}

    def destination(self, address: Address) -> tuple[Address, list[Move]]:
        """Where an object ends, and the `moved` blocks that take it there."""
        address, used = self._implied(address), dict[Block, Move]()
        while step := next(self._applicable(address, used), None):
            used[step[0].block], address = step
        return address, list(used.values())

    def taking(self, address: Address) -> list[Move]:
        return self.destination(address)[1]

    def ending_in(self, address: Address) -> Move | None:
        names = names_of(address)
        return next(filter(None, (self._by_target.get(names[:end]) for end in range(len(names), 0, -1))), None)

    def removal(self, address: Address) -> Removal | None:
        names = names_of(address)
        return next(filter(None, (self._removals.get(names[:end]) for end in range(len(names), 0, -1))), None)

    def forgets_inside(self, address: Address) -> bool:
        """Whether a `removed` block keeps something inside this call running."""
        names = names_of(address)
        return any(inner[: len(names)] == names and not each.destroys for inner, each in self._removals.items())

    def imports(self, address: Address) -> list[Block]:
        """The `import` blocks that may be for this instance."""
        return self._imports.get(names_of(address), [])

    def _add_module(self, module: Module) -> None:
        path, config = path_of(module), module.config
        self._blocks |= {(*path, key): block for key, block in config.resources.items()}
        self._blocks |= {(*path, child.key): child.call for child in module.children.values() if child.call}
        home = path_of(module.unit_source or module)
        for block in config.removed:
            destroy = next((keyword(each.body, "destroy") for each in nested(block.body, "lifecycle")), None)
            removal = Removal(block, destroy == "true" or (destroy is None and not self._is_tofu), destroy == "true")
            self._removals[*home, *names_of(_address(block, "from"))] = removal
        for block in config.imports:
            self._imports.setdefault((*home, *names_of(_address(block, "to"))), []).append(block)

    def _applicable(self, address: Address, used: Container[Block]) -> Iterator[tuple[Move, Address]]:
        """The most particular first, as a move out of a module goes before the move of that module."""
        names = names_of(address)
        for end in range(len(address), 0, -1):
            step = address[end - 1]
            exact = (move for key in {step.key: 0, "": 0} for move in self._by_source.get((names[:end], key), ()))
            for move in self._with_unknown_key.get(names[:end], ()) if step.is_unknown else exact:
                if move.block not in used and (moved := move.applied(address)):
                    yield move, moved

    def _implied(self, address: Address) -> Address:
        """Adding or dropping `count` moves the first instance. Only OpenTofu does that for a module call."""
        names, steps = names_of(address), list(address)
        for index, step in enumerate(address):
            block = self._blocks.get(names[: index + 1])
            if block is None or names[: index + 1] in self._named or not (self._is_tofu or block.type == "resource"):
                continue
            attributes = block.body.attributes
            if "count" in attributes and not step.key:
                steps[index] = Step(step.name, "[0]")
            elif not {"count", "for_each"} & attributes.keys() and step.may_be(Step(step.name, "[0]")):
                steps[index] = Step(step.name)
        return tuple(steps)


def _address(block: Block, name: str) -> Address:
    return parse_address(keyword(block.body, name) or "")


def _moves_in(module: Module) -> Iterator[Move]:
    home = module.unit_source or module  # a unit's own files are copied into its source
    for block in module.config.moved:
        if (source := _address(block, "from")) and (target := _address(block, "to")):
            yield Move(home, path_of(home), source, target, block)
