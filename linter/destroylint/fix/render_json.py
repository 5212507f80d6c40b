"""Edits as text in HCL's JSON syntax, laid out like what is around them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from destroylint.fix.edits import AddArgument, AddEntry, AddKey, Edit, NoFixError, Replace, Splice, by_place, tree_of
from destroylint.hcl.parse.json_positions import JsonValue, read_json
from destroylint.hcl.source import SourceFile, Span

# In most places a string is a template, and all that is inside one has the position of the whole string.
_TEMPLATE = re.compile(r"[$%]\{")
_NOT_PLAIN = "in JSON, only plain values are edited"


def render_json(edits: Iterable[Edit]) -> list[Splice]:
    """The splices for all the edits of one file, in order. Raises NoFixError."""
    splices = sorted(splice for group in by_place(edits) for splice in _edit(group))
    if any(later.start < earlier.end for earlier, later in pairwise(splices)):
        raise NoFixError("two edits overlap")
    return splices


def _edit(edits: Sequence[Edit]) -> Iterator[Splice]:
    span = edits[0].span
    if not all(isinstance(edit, Replace | AddKey | AddArgument | AddEntry) for edit in edits):
        raise NoFixError("a block cannot be added to JSON")
    value = _values(span.file).get(span.end)  # a block's span starts at its name
    if value is None or (isinstance(value.content, str) and _TEMPLATE.search(value.content)):
        raise NoFixError(_NOT_PLAIN)
    for text in dict.fromkeys(_text(edit.value) for edit in edits if isinstance(edit, Replace)):
        if value.span != span:
            raise NoFixError(_NOT_PLAIN)
        yield Splice(span.start, span.end, text.encode())
    members = tree_of(edit for edit in edits if isinstance(edit, AddKey | AddArgument))
    entries = list(dict.fromkeys(edit.entry.strip('"') for edit in edits if isinstance(edit, AddEntry)))
    if entries and isinstance(value.content, list) and value.span == span:
        yield _append(span, [item.span for item in value.content], list(map(_text, entries)))
    elif entries or members:
        yield _add_members(value, {**members, "depends_on": entries} if entries else members)


def _add_members(value: JsonValue, members: Mapping[str, object]) -> Splice:
    if not isinstance(value.content, tuple) or any(each.name in members for each in value.content):
        raise NoFixError(_NOT_PLAIN)
    present = [each.name_span._replace(end=each.value.span.end) for each in value.content]
    return _append(value.span, present, [f"{_text(name)}: {_text(item)}" for name, item in members.items()])


def _append(container: Span, present: Sequence[Span], items: Sequence[str]) -> Splice:
    """Each on a line of its own, if the last that is there has one."""
    if not present:
        return Splice(container.start + 1, container.start + 1, ", ".join(items).encode())
    last = present[-1]
    before = container.file.data[present[-2].end if len(present) > 1 else container.start : last.start]
    line_break = re.search(rb"\r?\n[ \t]*\Z", before)
    separator = b"," + (line_break[0] if line_break else b" ")
    return Splice(last.end, last.end, b"".join(separator + item.encode() for item in items))


def _text(data: object) -> str:
    text = json.dumps(data)
    if _TEMPLATE.search(text):
        raise NoFixError(_NOT_PLAIN)
    return text


@lru_cache(maxsize=16)
def _values(file: SourceFile) -> dict[int, JsonValue]:
    """By where they end."""
    found, pending = {}, [read_json(file)]
    while pending:
        value = pending.pop()
        found[value.span.end] = value
        if isinstance(value.content, list):
            pending += value.content
        elif isinstance(value.content, tuple):
            pending += (member.value for member in value.content)
    return found
