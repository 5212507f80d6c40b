"""Edits to the syntax tree. They are turned into text together, so that several can share a block."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from destroylint.hcl.source import Span


class NoFixError(Exception):
    """A change cannot be made. The message is a clause that says why, and is empty if that would not help."""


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
