"""JSON with positions, from the standard library's decoder."""

from __future__ import annotations

import json
import json.decoder
from typing import Any, NamedTuple, NoReturn

from destroylint.hcl.parse.building import number
from destroylint.hcl.parse.errors import MAX_NESTING, MAX_SYMBOLS, TOO_DEEP, TOO_MUCH, error_at
from destroylint.hcl.source import SourceFile, Span

# The decoder's pure-Python parts take a function that reads each value, and so learn where it lies.
_PARTS: Any = json.decoder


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
    except StopIteration as stop:
        raise error_at(file, stop.value, "invalid JSON: expecting value") from None
    if (rest := _skip_space(text, end)) < len(text):
        raise error_at(file, rest, "invalid JSON: there is more text after the value")
    return value


def _skip_space(text: str, offset: int) -> int:
    return int(_PARTS.WHITESPACE.match(text, offset).end())


class _Reader:
    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self.depth = 0
        self.count = 0
        self.start = 0
        decoder: Any = json.JSONDecoder(parse_int=number, parse_float=number, parse_constant=self._refuse_constant)
        self.scalar = decoder.scan_once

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
        return _PARTS.JSONArray((text, offset), self.value)

    def _object(self, text: str, offset: int) -> Any:
        pairs, end = _PARTS.JSONObject((text, offset), True, self.value, None, list)
        members = []
        for _, value in pairs:
            name_start = text.index('"', offset)
            name, name_end = self._scalar(text, name_start)
            members.append(JsonMember(name, Span(self.file, name_start, name_end), value))
            offset = value.span.end
        return tuple(members), end

    def _scalar(self, text: str, start: int) -> Any:
        content, end = self.scalar(text, start)
        if isinstance(content, str) and not content.isascii():
            # Read it again as UTF-8, and replace the lone surrogates that JSON's escapes can spell.
            content = json.loads(self.file.data[start:end].decode(errors="replace")).encode(errors="replace").decode()
        return content, end

    def _refuse_constant(self, name: str) -> NoReturn:
        raise StopIteration(self.start)  # how the decoder says that no value starts here
