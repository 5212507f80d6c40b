"""Walks over lowered trees: to move their spans, and to find where two readings of one file differ."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import zip_longest

from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Attribute, Block, Body, Expression

_Node = Attribute | Block | Expression


def relocate(expression: Expression, move: Callable[[Span], Span]) -> None:
    """Change every span in an expression that was read from a copy of its text."""
    for part in _walk(expression):
        if isinstance(part, Expression):
            part.span = move(part.span)


def first_difference(one: Body, other: Body) -> int | None:
    """The offset of the first node that differs in kind, position or content, if there is one."""
    offset = 0
    for left, right in zip_longest(_walk(one), _walk(other)):
        if isinstance(left, _Node):
            offset = left.span.start
        if type(left) is not type(right) or _identity(left) != _identity(right):
            return offset
    return None


def _identity(part: object) -> object:
    if isinstance(part, _Node):
        return part.span
    return len(part) if isinstance(part, tuple) else part


def _walk(root: Body | Expression) -> Iterator[object]:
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
