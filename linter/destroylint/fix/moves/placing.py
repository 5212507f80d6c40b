"""Where a move is written: in a new `moved` block, or in one that is there and misses."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from destroylint.compare.addresses import Address, Names, is_known, names_of
from destroylint.compare.moves import Move
from destroylint.fix.edits import AddAfter, Code, Edit, NoFixError, Replace
from destroylint.fix.moves.statements import Declared, Statement, common_length
from destroylint.fix.render import literal
from destroylint.hcl.syntax import Block
from destroylint.load.layout import is_override
from destroylint.stack.module import Module

_NATIVE = (".tf", ".tofu")


class Placed(NamedTuple):
    directory: Path  # of the module that has the block
    statement: Statement  # as written there
    edits: tuple[Edit, ...]


def written(address: Address) -> str:
    return ".".join(
        step.name + (f"[{literal(json.loads(step.key[1:-1]))}]" if step.key.startswith('["') else step.key)
        for step in address
    )


class Placer:
    """`spare` has blocks to rewrite, each with the address of it that a statement can share, and at which end."""

    def __init__(
        self, declared: Declared, changed: Collection[Path], spare: Iterable[tuple[Move, str, Address]]
    ) -> None:
        self._modules = declared.modules
        self._edited = {path.parent for path in changed}
        self._placed: dict[tuple[Path, Statement], Placed] = {}
        self._rewritten: set[Block] = set()
        self._spare: dict[tuple[Names, str, Names], dict[str, Move]] = {}
        for move, end, address in spare:
            self._spare.setdefault((move.path, end, names_of(address)), {})[address[-1].key] = move

    def place(self, statement: Statement, in_root: bool) -> Placed:
        """In the nearest module that can name both ends and that the change edits. Raises NoFixError."""
        depths = range(0 if in_root else common_length(*statement), -1, -1)
        homes = [(depth, self._modules.get(names_of(statement.target[:depth]))) for depth in depths]
        own = [
            (Statement(statement.source[n:], statement.target[n:]), n, m) for n, m in homes if m and not m.remote_call
        ]
        for inner, depth, module in own:
            key = module.directory, inner
            if key not in self._placed and (move := self._spare_for(names_of(statement.target[:depth]), inner)):
                self._placed[key] = Placed(*key, tuple(_corrections(move, _checked(inner))))
                self._rewritten.add(move.block)
            if key in self._placed:
                return self._placed[key]
        inner, _, module = next(each for each in own if not each[1] or each[2].directory in self._edited)
        source, target = map(written, _checked(inner))
        edit = AddAfter(_anchor(module, inner.target).span, f"moved {{\n  from = {source}\n  to   = {target}\n}}")
        return self._placed.setdefault((module.directory, inner), Placed(module.directory, inner, (edit,)))

    def _spare_for(self, path: Names, statement: Statement) -> Move | None:
        for end, address in zip(("from", "to"), statement, strict=True):
            by_key = self._spare.get((path, end, names_of(address)), {})
            for key in by_key if statement.keeps_keys else (address[-1].key, ""):
                if key in by_key and by_key[key].block not in self._rewritten:
                    return by_key[key]
        return None


def _checked(statement: Statement) -> Statement:
    if not all(map(is_known, statement)):
        raise NoFixError("its keys are not known before an apply")
    return statement


def _corrections(move: Move, statement: Statement) -> Iterator[Edit]:
    for name, was, address in zip(("from", "to"), (move.source, move.target), statement, strict=True):
        if was != address:
            yield Replace(move.block.body.attributes[name].expression.span, Code(written(address)))


def _anchor(module: Module, target: Address) -> Block:
    """The new block. If that is in JSON or made by Terragrunt, another block of its module."""
    if module.unit_source:
        raise NoFixError("the block belongs in the unit's source, which is remote")
    config, name = module.config, target[0].name
    new = config.resources.get(name) or config.calls.get(name.removeprefix("module."))
    if new and _takes_blocks(new):
        return new
    others = (*config.resources.values(), *config.calls.values(), *config.moved, *config.settings)
    rest = (*config.providers.values(), *config.outputs.values(), *config.variables.values())
    if other := next(filter(_takes_blocks, (*others, *rest)), None):
        return other
    raise NoFixError("a block cannot be added to JSON, and the module has no .tf file for it")


def _takes_blocks(block: Block) -> bool:
    path = block.span.file.path
    return path.suffix in _NATIVE and not is_override(path.name)
