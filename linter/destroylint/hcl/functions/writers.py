"""Values as JSON and YAML text, byte for byte as Terraform writes them, with a hole for each unknown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from destroylint.hcl.limits import STEP_COST, reserve_string, spend
from destroylint.hcl.operands import is_known, marks_of, string
from destroylint.hcl.text import Part, concatenate, parts_of
from destroylint.hcl.values import OpenObject, PartialObject, SetItems, Unknown, Value, unknown

_GO_ESCAPES = {ord(letter): f"\\u{ord(letter):04x}" for letter in "<>&\u2028\u2029"}


def as_document(value: Value) -> Value:
    """The value as it is written, and as decoding gives it back: without sets."""
    spend(3 * STEP_COST)
    data = value.data
    if isinstance(data, list):
        if isinstance(data, SetItems) and len(data) > 1 and not is_known(value):
            return _hole(value)
        return Value([as_document(item) for item in data], value.origin, value.marks)
    if isinstance(data, Mapping) and (isinstance(data, PartialObject) or not isinstance(data, OpenObject)):
        known = {key: as_document(item) for key, item in data.items()}
        rebuilt = PartialObject(known, data.rest_marks) if isinstance(data, PartialObject) else known
        return Value(rebuilt, value.origin, value.marks)
    return value


def _hole(value: Value) -> Value:
    return Value(Unknown(not_null=True), value.origin, marks_of((value,)))


def quoted_json(text: str) -> str:
    import json

    reserve_string(len(text))
    return json.dumps(text, ensure_ascii=False).translate(_GO_ESCAPES)


def json_text(document: Value) -> Value:
    return concatenate(_json_parts(document))


def _json_parts(value: Value) -> Iterator[Part]:
    spend(STEP_COST)
    data = value.data
    if isinstance(data, OpenObject):
        yield _hole(value)
    elif isinstance(data, list):
        yield "["
        for position, item in enumerate(data):
            yield "," if position else ""
            yield from _json_parts(item.marked(value.marks))
        yield "]"
    elif isinstance(data, Mapping):
        yield "{"
        for position, key in enumerate(sorted(data)):
            yield f"{',' if position else ''}{quoted_json(key)}:"
            yield from _json_parts(data[key].marked(value.marks))
        yield "}"
    elif isinstance(data, Unknown) and not data.parts:
        yield value
    elif isinstance(data, str | Unknown):
        yield '"'
        yield from (quoted_json(part)[1:-1] if isinstance(part, str) else part for part in parts_of(value))
        yield '"'
    else:
        yield "null" if data is None else string(value)


def yaml_text(document: Value) -> Value:
    import yaml

    writer = _YamlWriter(yaml)
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *writer.events(document)]
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    text = yaml.emit(events, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), allow_unicode=True)
    if document.data is None or isinstance(document.data, int | float):
        text = text.removesuffix("...\n") + "...\n"  # as the version of libyaml in Terraform ends a bare scalar
    if not writer.holes:
        return Value(text)
    pieces = re.split(rf"{writer.WORD}(\d+)_", text)
    if len(pieces) != 2 * len(writer.holes) + 1:
        return unknown()  # the known text has the word in it
    holes = iter(writer.holes)
    return concatenate(next(holes) if position % 2 else piece for position, piece in enumerate(pieces))


class _YamlWriter:
    WORD = "UnknownValue"

    def __init__(self, yaml: Any) -> None:
        self.yaml = yaml
        self.holes: list[Value] = []

    def mask(self, hole: Value) -> str:
        self.holes.append(hole)
        return f"{self.WORD}{len(self.holes)}_"

    def scalar(self, text: str, quoted: bool) -> Any:
        reserve_string(len(text))
        return self.yaml.ScalarEvent(None, None, (True, True), text, style=("|" if "\n" in text else '"') * quoted)

    def events(self, value: Value) -> Iterator[Any]:
        spend(2 * STEP_COST)
        data = value.data
        if isinstance(data, OpenObject):
            yield self.scalar(self.mask(_hole(value)), quoted=False)
        elif isinstance(data, list):
            yield self.yaml.SequenceStartEvent(None, None, True)
            for item in data:
                yield from self.events(item.marked(value.marks))
            yield self.yaml.SequenceEndEvent()
        elif isinstance(data, Mapping):
            yield self.yaml.MappingStartEvent(None, None, True)
            for key in sorted(data):
                yield self.scalar(key, quoted=True)
                yield from self.events(data[key].marked(value.marks))
            yield self.yaml.MappingEndEvent()
        elif data is None:
            yield self.scalar("null", quoted=False)
        else:
            text = "".join(part if isinstance(part, str) else self.mask(part) for part in parts_of(value))
            yield self.scalar(text, quoted=isinstance(data, str) or (isinstance(data, Unknown) and bool(data.parts)))
