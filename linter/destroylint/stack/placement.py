"""Where a `depends_on` has to be written to order two blocks that may be in different modules."""

from __future__ import annotations

from typing import NamedTuple

from destroylint.hcl.syntax import Block
from destroylint.stack.module import Declaration, Module


class EdgePlace(NamedTuple):
    """`holder`, a block of `module`, has to list `target`."""

    module: Module
    holder: Block
    holder_key: str
    target: str


def place_edge(first: Declaration, then: Declaration) -> EdgePlace | None:
    """None when both are inside one remote module, or one is part of the other."""
    around_first = set(first.module.ancestry())
    common = next(module for module in then.module.ancestry() if module in around_first)
    (holder_key, holder), (target, _) = _seen_from(common, first), _seen_from(common, then)
    if common.remote_call or holder_key == target:
        return None
    return EdgePlace(common, holder, holder_key, target)


def _seen_from(module: Module, declaration: Declaration) -> tuple[str, Block]:
    """The block itself, or the call in `module` that leads to it."""
    for step in declaration.module.ancestry():
        if step.parent is module and step.call:
            return step.key, step.call
    return declaration.key, declaration.block
