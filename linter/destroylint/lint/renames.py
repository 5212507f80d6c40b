"""The addresses that a block had before its root's `moved` blocks, so that what was accepted there stays accepted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from destroylint.stack.addresses import without_keys
from destroylint.stack.config import keyword
from destroylint.stack.stack import Stack

Renames: TypeAlias = Mapping[str, Sequence[str]]  # from an address to those that move to it, all without keys


def renames_in(stack: Stack) -> Renames:
    """A finding inside a remote module has the address of its call, so a move into one ends there."""
    remote = {module.address for module in stack.modules if module.remote_call is module}
    found: dict[str, list[str]] = {}
    for module in (each for each in stack.modules if not each.remote_call):
        for block in module.config.moved:
            if (old := keyword(block.body, "from")) and (new := keyword(block.body, "to")):
                source, target = (module.qualify(without_keys(each)) for each in (old, new))
                source, target = (next(filter(remote.__contains__, _holders(each)), each) for each in (source, target))
                if source != target:
                    found.setdefault(target, []).append(source)
    return found


def with_more(renames: Renames, moves: Mapping[str, str]) -> Renames:
    """`moves` lead from an old address to a new one."""
    found = dict(renames)
    for source, target in moves.items():
        found[target] = [*found.get(target, ()), source]
    return found


def earlier_addresses(address: str, renames: Renames) -> list[str]:
    """The latest first."""
    trail = {address: frozenset[str]()}  # each with the moves that led to it, as one into itself would not end
    pending = [address]
    for later in pending:
        for target in (each for each in _holders(later) if each not in trail[later]):
            for source in renames.get(target, ()):
                if (earlier := source + later[len(target) :]) not in trail:
                    trail[earlier] = trail[later] | {target}
                    pending.append(earlier)
    return pending[1:]


def _holders(address: str) -> Iterator[str]:
    """The address, then each call around it."""
    names = address.split(".")
    return (".".join(names[:end]) for end in range(len(names), 0, -1))
