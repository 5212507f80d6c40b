"""Walks over lowered trees, to move their spans."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Attribute, Block, Body, Expression


def relocate(expression: Expression, move: Callable[[Span], Span]) -> None:
    """Change every span in an expression that was read from a copy of its text."""
    for part in walk(expression):
        if isinstance(part, Expression):
            part.span = move(part.span)


def walk(root: Body | Expression) -> Iterator[object]:
    """Every node and every field of one, parents first."""
    pending: list[object] = [root]
    while pending:
        part = pending.pop()
        if isinstance(part, Body):
            pending += [tuple(part.blocks), tuple(part.attributes.values())]
            continue
        yield part
        if isinstance(part, Block):
            pending += [part.body, part.header.end, part.labels, part.type]
        elif isinstance(part, Attribute):
            pending += [part.expression, part.name]
        elif isinstance(part, Expression):
            pending += [getattr(part, field) for field in part.__dataclass_fields__ if field != "span"]
        elif isinstance(part, tuple):
            pending += reversed(part)
