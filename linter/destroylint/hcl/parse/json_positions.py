"""JSON with positions. The standard library reads the scalars, but has no public way to say where a value lies."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn, TypeVar

from destroylint.hcl.parse.building import number
from destroylint.hcl.parse.errors import MAX_NESTING, MAX_SYMBOLS, TOO_DEEP, TOO_MUCH, error_at
from destroylint.hcl.source import SourceFile, Span

_SPACE = re.compile(r"[ \t\n\r]*")
_Item = TypeVar("_Item")


class JsonValue(NamedTuple):
    """An object's content is a tuple of members, which keeps repeated keys; an array's is a list."""

    span: Span
    content: tuple[JsonMember, ...] | list[JsonValue] | str | int | float | bool | None


class JsonMember(NamedTuple):
    name: str
    name_span: Span
    value: JsonValue


def read_json(file: SourceFile) -> JsonValue:
    text = file.data.decode("latin-1")  # one character for each byte, so an index is an offset
    try:
        value, end = _Reader(file).value(text, _skip_space(text, 0))
    except json.JSONDecodeError as error:
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        raise error_at(file, error.pos, f"invalid JSON: {reason[0].lower()}{reason[1:]}") from None
    if (rest := _skip_space(text, end)) < len(text):
        raise error_at(file, rest, "invalid JSON: there is more text after the value")
    return value


def _skip_space(text: str, offset: int) -> int:
    space = _SPACE.match(text, offset)
    return space.end() if space else offset


def _after(sign: str, text: str, offset: int) -> int:
    if not text.startswith(sign, offset):
        raise json.JSONDecodeError(f"Expecting '{sign}' delimiter", text, offset)
    return _skip_space(text, offset + 1)


def _items(
    text: str, offset: int, closing: str, read: Callable[[str, int], tuple[_Item, int]]
) -> tuple[list[_Item], int]:
    items: list[_Item] = []
    while not text.startswith(closing, offset := _skip_space(text, offset)):
        item, offset = read(text, _after(",", text, offset) if items else offset)
        items.append(item)
    return items, offset + 1


class _Reader:
    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self.depth = 0
        self.count = 0
        self.start = 0
        self.decoder = json.JSONDecoder(parse_int=number, parse_float=number, parse_constant=self._refuse_constant)

    def value(self, text: str, start: int) -> tuple[JsonValue, int]:
        self.start = start
        self.count += 1
        if self.count > MAX_SYMBOLS:
            raise error_at(self.file, start, TOO_MUCH)
        if text.startswith(("{", "["), start):
            self.depth += 1
            if self.depth > MAX_NESTING:
                raise error_at(self.file, start, TOO_DEEP)
            content, end = (self._object if text[start] == "{" else self._array)(text, start + 1)
            self.depth -= 1
        else:
            content, end = self._scalar(text, start)
        return JsonValue(Span(self.file, start, end), content), end

    def _array(self, text: str, offset: int) -> Any:
        return _items(text, offset, "]", self.value)

    def _object(self, text: str, offset: int) -> Any:
        members, end = _items(text, offset, "}", self._member)
        return tuple(members), end

    def _member(self, text: str, start: int) -> tuple[JsonMember, int]:
        if not text.startswith('"', start):
            raise json.JSONDecodeError("Expecting property name enclosed in double quotes", text, start)
        name, name_end = self._scalar(text, start)
        value, end = self.value(text, _after(":", text, _skip_space(text, name_end)))
        return JsonMember(name, Span(self.file, start, name_end), value), end

    def _scalar(self, text: str, start: int) -> Any:
        content, end = self.decoder.raw_decode(text, start)
        if isinstance(content, str) and not content.isascii():
            # Read it again as UTF-8, and replace the lone surrogates that JSON's escapes can spell.
            content = json.loads(self.file.data[start:end].decode(errors="replace")).encode(errors="replace").decode()
        return content, end

    def _refuse_constant(self, name: str) -> NoReturn:
        raise error_at(self.file, self.start, "invalid JSON: expecting value")
