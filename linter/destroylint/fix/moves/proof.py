"""What a change does to one root, with or without new `moved` blocks, and what speaks against those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from destroylint.compare.addresses import Address, address_of
from destroylint.compare.moves import Move, Moves
from destroylint.compare.refused import refused_moves
from destroylint.fix.moves.statements import Statement
from destroylint.project.base.comparing import ComparedPair, compared
from destroylint.project.base.pairs import Pair
from destroylint.project.base.revision import Base
from destroylint.project.options import Root
from destroylint.stack.stack import Stack

Written: TypeAlias = tuple[Path, Statement]  # a block, with the folder of its module
_ENDING = ("delete", "replace", "forget")


class Fate(NamedTuple):
    """Of one object of the base."""

    shown: str  # its address, as it may be printed
    destination: Address
    moves: Sequence[Written]
    reach: int  # how many steps of the destination the last move gives
    loss: int  # 0 if it stays, 1 if it may not, 2 if it does not
    action: str
    created_as: Address | None


class Verdict(NamedTuple):
    fates: dict[Address, Fate]
    refused: set[Written]
    is_whole: bool  # all of it could be read


class Fault(NamedTuple):
    reason: str
    blocks: Sequence[Written]  # those that have a part in it, as far as that is known


def verdict_of(result: ComparedPair) -> Verdict:
    comparison = result.comparison
    is_read = all(each.severity != "error" for each in result.problems)
    if comparison is None:
        return Verdict({}, _refused(result.now), is_read)
    fates = {}
    for change in result.changes:
        if old := change.before:
            address, is_lost = address_of(old), change.does(_ENDING)
            moves = comparison.moves.taking(address)
            fates[address] = Fate(
                result.words.address(old) if is_lost else "",
                comparison.pairing.destinations[old],
                list(map(_written, moves)),
                len(moves[-1].path) + len(moves[-1].target) if moves else 0,
                is_lost * (1 + change.is_certain),
                change.action if is_lost else "",
                address_of(change.created_as) if change.created_as else None,
            )
    return Verdict(fates, _refused(result.now), is_read and comparison.whole)


def judge(base: Base, reader: Pair | Root) -> Verdict:
    """A root that the base lacks has nothing to lose, but it can refuse a block."""
    if isinstance(reader, Root):
        stack, problems = base.now.loader.load(reader.directory, reader.variables)
        return Verdict({}, _refused(stack), all(each.severity != "error" for each in problems))
    with compared(base, reader) as result:
        return verdict_of(result)


def faults(before: Verdict, after: Verdict, where: str) -> Iterator[Fault]:
    if before.is_whole and not after.is_whole:
        yield Fault(f"it would cause a new problem in {where}", ())
    for block in sorted(after.refused - before.refused):
        yield Fault(f"Terraform would refuse the block in {where}, for another one or for what is declared", [block])
    for address, fate in after.fates.items():
        was, end = before.fates.get(address, fate), fate.reach
        if fate.loss > was.loss:
            yield Fault(f"it would {fate.action} {fate.shown} in {where}", [*fate.moves, *was.moves])
        elif (
            was.created_as and fate.loss and fate.moves != was.moves and fate.destination[:end] != was.created_as[:end]
        ):
            yield Fault(f"{fate.shown} needs another address in {where}", fate.moves[-1:])


def _written(move: Move) -> Written:
    return move.module.directory, Statement(move.source, move.target)


def _refused(stack: Stack) -> set[Written]:
    return {_written(move) for move, _ in refused_moves(Moves(stack.root, is_tofu=False).written, stack)}
