"""Edits to the syntax tree. They are turned into text together, so that several can share a block."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from destroylint.hcl.source import Span


class NoFixError(Exception):
    """A change cannot be made. The message is a clause that says why, and is empty if that would not help."""


class Code(str):
    """A value that is written as it is, and not quoted."""


class Replace(NamedTuple):
    span: Span  # an expression
    value: object


class AddKey(NamedTuple):
    span: Span  # an object
    path: tuple[str, ...]  # objects to create, then the key
    value: object


class AddArgument(NamedTuple):
    span: Span  # a block
    path: tuple[str, ...]  # nested blocks to create, then the argument
    value: object
    as_objects: bool  # the path is an argument, then keys in it
    beside: Span | None  # the argument that it follows; without one it starts a paragraph


class AddEntry(NamedTuple):
    span: Span  # a `depends_on` list, or a block that has none
    entry: str


class AddAfter(NamedTuple):
    span: Span  # a block
    text: str


Edit: TypeAlias = Replace | AddKey | AddArgument | AddEntry | AddAfter


class Splice(NamedTuple):
    """New bytes for a range of a file."""

    start: int
    end: int
    text: bytes


class Created(dict[str, Any]):
    """A nested block or an object that an edit's path passes through."""


def by_place(edits: Iterable[Edit]) -> Iterable[list[Edit]]:
    """The edits of one file, grouped by the expression or block that they change."""
    groups: dict[tuple[int, int], list[Edit]] = {}
    for edit in edits:
        groups.setdefault((edit.span.start, edit.span.end), []).append(edit)
    return groups.values()


def tree_of(edits: Iterable[AddKey | AddArgument]) -> Created:
    tree = Created()
    for edit in edits:
        node: Any = tree
        for name in edit.path[:-1]:
            node = node.setdefault(name, Created()) if isinstance(node, Created) else None
        if not isinstance(node, Created) or node.setdefault(edit.path[-1], edit.value) != edit.value:
            raise NoFixError("two edits give one argument different values")
    return tree
