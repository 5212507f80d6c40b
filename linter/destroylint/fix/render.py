"""Edits as text, in the style of `terraform fmt` and with the file's own line ends."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from destroylint.fix.edits import (
    AddAfter,
    AddArgument,
    AddEntry,
    AddKey,
    Code,
    Created,
    Edit,
    Replace,
    Splice,
    by_place,
    tree_of,
)
from destroylint.fix.layout import aligned, line_at
from destroylint.fix.render_json import render_json
from destroylint.hcl.source import SourceFile
from destroylint.hcl.tokens import tokens

_INDENT = "  "
_LONGEST_LIST_LINE = 100
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t", "${": "$${", "%{": "%%{"}


def literal(value: object) -> str:
    """Plain data as an HCL expression on one line."""
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int | float | Code):
        return str(value)
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}" if value else "{}"
    text = re.sub(r'[$%]\{|[\\"\x00-\x1f]', lambda m: _ESCAPES.get(m[0]) or f"\\u{ord(m[0]):04x}", str(value))
    return f'"{text}"'


def _pairs(members: Mapping[str, object]) -> list[str]:
    return [f"{_key(str(name))} = {literal(value)}" for name, value in members.items()]


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z_][\w-]*", name, re.ASCII) and name != "for" else literal(name)


def render(file: SourceFile, edits: Iterable[Edit]) -> list[Splice]:
    """The splices for all the edits of one file, in order. Raises NoFixError if two contradict each other."""
    if file.path.suffix == ".json":
        return render_json(edits)
    places = ((_Place(file.data, group[0].span.start, group[0].span.end), group) for group in by_place(edits))
    return aligned(file.data, [splice for place, group in places for splice in place.edit(group)])


def _paragraphs(tree: Created) -> list[list[str]]:
    """Arguments, then each nested block."""
    arguments = _pairs({name: value for name, value in tree.items() if not isinstance(value, Created)})
    blocks = [
        [f"{name} {{", *_indented(_joined(_paragraphs(inner)), _INDENT), "}"]
        for name, inner in tree.items()
        if isinstance(inner, Created)
    ]
    return [arguments, *blocks] if arguments else blocks


def _joined(paragraphs: Iterable[list[str]]) -> list[str]:
    return [line for paragraph in paragraphs for line in ("", *paragraph)][1:]


def _indented(lines: Iterable[str], indent: str) -> list[str]:
    return [line and indent + line for line in lines]


class _Place:
    """An expression or a block in a file."""

    def __init__(self, data: bytes, start: int, end: int) -> None:
        self._data = data
        self._start = start
        self._end = end
        self._close = end - 1
        line = line_at(data, start)
        self._newline = "\r\n" if data.endswith(b"\r\n", 0, line.end) or data.endswith(b"\r\n", 0, line.start) else "\n"
        self._outer = self._indent_at(start)

    def edit(self, edits: Sequence[Edit]) -> Iterator[Splice]:
        for text in dict.fromkeys(literal(edit.value) for edit in edits if isinstance(edit, Replace)):
            yield self._splice(self._start, self._end, text)
        if keys := [edit for edit in edits if isinstance(edit, AddKey)]:
            yield from self._extend(_pairs(tree_of(keys)), is_list=False)
        arguments = [edit for edit in edits if isinstance(edit, AddArgument)]
        entries = list(dict.fromkeys(edit.entry for edit in edits if isinstance(edit, AddEntry)))
        if entries and self._data[self._start] == ord("["):
            yield from self._extend(entries, is_list=True)
        elif entries or arguments:
            yield from self._fill(arguments, entries)
        if blocks := list(dict.fromkeys(edit.text for edit in edits if isinstance(edit, AddAfter))):
            end = line_at(self._data, self._close).end
            lines = _joined(text.strip("\n").split("\n") for text in blocks)
            yield self._insert(end, ["", *lines] if self._data.endswith(b"\n", 0, end) else ["", "", *lines], "")

    def _fill(self, arguments: Sequence[AddArgument], entries: Sequence[str]) -> Iterator[Splice]:
        """New arguments, nested blocks and a `depends_on` for a block."""
        data = self._data
        inside = next(token.end for token in tokens(data, self._start, self._end) if token.kind == "open")
        content = data[inside : self._close]
        first, last = self._close - len(content.lstrip()), inside + len(content.rstrip())
        is_empty = not content.strip()
        starts_line = not is_empty and self._starts_line(first)
        indent = self._indent_at(first) if starts_line else self._outer + _INDENT
        tree = tree_of(arguments)
        plain = [edit for edit in arguments if edit.as_objects or len(edit.path) == 1]
        tree.update({edit.path[0]: dict(tree[edit.path[0]]) for edit in plain if len(edit.path) > 1})
        paragraphs = _paragraphs(tree)
        beside = plain[0].beside if plain else None
        adjoining = paragraphs.pop(0) if beside else []
        if entries:
            paragraphs.append(self._depends_on(entries, indent))
        closing = _joined(paragraphs)
        if closing and not is_empty:
            closing.insert(0, "")
        if self._starts_line(self._close):
            if beside:
                yield self._insert(line_at(data, beside.end).end, adjoining, indent)
            yield self._insert(line_at(data, last).end, closing, indent)
            return
        if not is_empty and not starts_line and not data.startswith((b"#", b"//"), first):
            yield self._splice(inside, first, f"\n{indent}")
        lines = ["", *_indented([*adjoining, *closing], indent), self._outer]
        yield self._splice(last, self._close, "\n".join(lines))

    def _depends_on(self, entries: Sequence[str], indent: str) -> list[str]:
        line = f"depends_on = [{', '.join(entries)}]"
        if len(entries) == 1 or len(indent + line) <= _LONGEST_LIST_LINE:
            return [line]
        return ["depends_on = [", *(f"{_INDENT}{entry}," for entry in entries), "]"]

    def _extend(self, items: Sequence[str], is_list: bool) -> Iterator[Splice]:
        """New items at the end of a list or an object."""
        last, last_item = self._content()
        is_empty, has_comma = last == self._start + 1, self._data[last - 1] == ord(",")
        if self._starts_line(self._close):
            if is_list and not (is_empty or has_comma):
                yield self._splice(last, last, ",")
            indent = self._outer + _INDENT if last_item is None else self._indent_at(last_item)
            lines = [f"{item}," if is_list or has_comma else item for item in items]
            yield self._insert(line_at(self._data, self._close).start, lines, indent)
            return
        margin = "" if is_list else " "
        lead = margin if is_empty else " " if has_comma else ", "
        is_bare = not self._data[last : self._close].strip(b" \t")
        yield self._splice(last, self._close if is_bare else last, lead + ", ".join(items) + margin * is_bare)

    def _content(self) -> tuple[int, int | None]:
        """Where the code between the brackets ends, and the first line of it that has a line to itself."""
        data = self._data
        position = last = self._start + 1
        own_line = None
        for kind, start, end in tokens(data, position, self._close):
            if kind in ("comment", "aside", "newline"):
                last = position + len(code) if (code := data[position:start].rstrip()) else last
                position = end
            if kind == "newline" and own_line is None and last == self._start + 1:
                own_line = end if data[end : line_at(data, end).end].strip() else None
        last = position + len(code) if (code := data[position : self._close].rstrip()) else last
        return last, None if last == self._start + 1 else own_line

    def _starts_line(self, offset: int) -> bool:
        return not self._data[line_at(self._data, offset).start : offset].strip()

    def _indent_at(self, offset: int) -> str:
        line = line_at(self._data, offset)
        text = self._data[line.start : line.end]
        return text[: len(text) - len(text.lstrip(b" \t"))].decode()

    def _insert(self, offset: int, lines: Iterable[str], indent: str) -> Splice:
        return self._splice(offset, offset, "".join(f"{line}\n" for line in _indented(lines, indent)))

    def _splice(self, start: int, end: int, text: str) -> Splice:
        return Splice(start, end, text.replace("\n", self._newline).encode())
