"""The references that an expression makes as written, which are what Terraform builds its graph from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from destroylint.hcl import syntax
from destroylint.hcl.source import Span


class Key(NamedTuple):
    """A literal index, as in `[0]` or `["a"]`."""

    value: str | int | float | bool | None


class Reference(NamedTuple):
    """A root name and the attributes and literal indexes after it, up to a splat or a computed index."""

    root: str
    steps: tuple[str | Key, ...]
    span: Span


@lru_cache(maxsize=8192)  # every call of a module asks about the same expressions
def references(expression: syntax.Expression, bound: frozenset[str] = frozenset()) -> tuple[Reference, ...]:
    """Every reference in source order, also in branches that are not taken. Bound names make none."""
    return tuple(_search(expression, bound))


def _search(expression: syntax.Expression, bound: frozenset[str]) -> Iterator[Reference]:
    pending = [(expression, bound)]
    while pending:
        outermost, names = pending.pop()
        node, steps = _unwind(outermost)
        if isinstance(node, syntax.Name):
            if node.name not in names:
                yield Reference(node.name, steps, outermost.span)
        elif isinstance(node, syntax.For | syntax.TemplateFor):
            inner = names | {node.value_name, node.key_name or node.value_name}
            body = (node.condition, node.value, node.key) if isinstance(node, syntax.For) else (node.body,)
            pending.extend((part, inner) for part in body if part is not None)
            pending.append((node.collection, names))
        else:
            pending.extend((child, names) for child in reversed(children(node)))


def _unwind(node: syntax.Expression) -> tuple[syntax.Expression, tuple[str | Key, ...]]:
    """What a chain of static steps starts from, and the steps."""
    steps: list[str | Key] = []
    while True:
        if isinstance(node, syntax.GetAttribute):
            steps.append(node.name)
        elif isinstance(node, syntax.Index) and isinstance(node.key, syntax.Literal):
            steps.append(Key(node.key.value))
        else:
            return node, tuple(reversed(steps))
        node = node.target


def children(node: syntax.Expression) -> Sequence[syntax.Expression]:
    match node:
        case syntax.Template():
            return node.parts
        case syntax.Call():
            return node.arguments
        case syntax.TupleOf():
            return node.items
        case syntax.ObjectOf():
            return [part for item in node.items for part in item]
        case syntax.Conditional():
            return node.condition, node.if_true, node.if_false
        case syntax.Binary():
            return node.left, node.right
        case syntax.Unary():
            return (node.operand,)
        case syntax.Index():
            return node.target, node.key
        case syntax.Splat():
            return [node.target, *(step for step in node.steps if not isinstance(step, str))]
    return ()
