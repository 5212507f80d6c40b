"""The `moved` blocks that Terraform refuses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from destroylint.compare.addresses import Address, Names, text_of
from destroylint.compare.moves import Move
from destroylint.stack.instances import ModuleScope
from destroylint.stack.stack import Stack


def refused_moves(moves: Sequence[Move], stack: Stack) -> Iterator[tuple[Move, str]]:
    """Each with the reason."""
    by_source: dict[tuple[Names, Address], Move] = {}
    by_target: dict[tuple[Names, Address], Move] = {}
    for move in moves:
        by_source.setdefault((move.path, move.source), move)
        by_target.setdefault((move.path, move.target), move)
    for move in moves:
        source, target = text_of(move.source), text_of(move.target)
        same_source, same_target = by_source[move.path, move.source], by_target[move.path, move.target]
        if not (scopes := stack.scopes(move.module)):
            continue
        if _is_call(move.source) != _is_call(move.target):
            yield move, "one of its addresses is a module and the other a resource"
        elif _leads_back(move, by_source):
            yield move, f"the moves from {source} lead back to it"
        elif any(_is_declared(scope, move.source, move.keeps_keys) for scope in scopes):
            yield move, f"{source} is still declared"
        elif outer := _around(move, by_source):
            yield (
                move,
                f"it makes a cycle with the move of {text_of(outer.source)} to {text_of(outer.target)}",
            )
        elif same_source.target != move.target:
            yield move, f"another block moves {source} to {text_of(same_source.target)}"
        elif same_target.source != move.source:
            yield move, f"another block moves {text_of(same_target.source)} to {target}"


def _is_call(address: Address) -> bool:
    return address[-1].name.startswith("module.")


def _leads_back(move: Move, by_source: dict[tuple[Names, Address], Move]) -> bool:
    seen, address = set(), move.target
    while address != move.source and address not in seen and (following := by_source.get((move.path, address))):
        seen.add(address)
        address = following.target
    return address == move.source


def _around(move: Move, by_source: dict[tuple[Names, Address], Move]) -> Move | None:
    """A move that holds both ends of this one. Each would have to go before the other."""
    outers = (by_source.get((move.path, each)) for each in _holders(move.source))
    return next((each for each in outers if each and each.keeps_keys and each.target in _holders(move.target)), None)


def _holders(address: Address) -> Iterator[Address]:
    for end, step in enumerate(address):
        if step.key or end < len(address) - 1:
            yield (*address[:end], step._replace(key=""))


def _is_declared(scope: ModuleScope, address: Address, whole: bool) -> bool:
    step, *rest = address
    module = scope.module
    if step.name.startswith("module."):
        name = step.name.removeprefix("module.")
        if name not in module.children:
            return False
        scopes = [each for each in scope.children(name) if each.key == step.key]
        return any(_is_declared(each, tuple(rest), whole) for each in scopes) if rest else whole or bool(scopes)
    declaration = module.resources.get(step.name)
    return declaration is not None and (whole or any(each.key == step.key for each in scope.instances(declaration)))
