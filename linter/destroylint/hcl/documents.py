"""Decoding YAML and JSON text, which may be only partly known."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from destroylint.hcl.access import ObjectBuilder
from destroylint.hcl.holes import MaskedText
from destroylint.hcl.limits import MAX_DOCUMENT_DEPTH, TOO_DEEP, LimitError, bounded, spend
from destroylint.hcl.operands import InvalidError, NoValueError, UndecidedError, marks_of, parse_number, sensitivity
from destroylint.hcl.text import known_ends
from destroylint.hcl.values import Value, unknown


def decode_json(value: Value) -> Value:
    """What JSON text holds, or unknown if it cannot be read."""
    return _or_unknown(read_json, value)


def decode_yaml(value: Value) -> Value:
    """What a single YAML document holds, or unknown if it cannot be read."""
    return _or_unknown(read_yaml, value)


def decode_yaml_all(value: Value) -> Value:
    """The list of the documents in YAML text, with null for an empty one, or unknown if it cannot be read."""
    return _or_unknown(_read_yaml_all, value)


def _or_unknown(read: Callable[[Value], Value], value: Value) -> Value:
    try:
        return bounded(lambda: read(value), lambda limit: unknown(value.marks | limit, value.origin))
    except NoValueError:
        return unknown(value.marks, value.origin)


def _encoded(value: Value, document: Value) -> Value:
    """What was encoded, with the marks that the text has gained since."""
    return document.marked((value.marks - marks_of((document,))) | sensitivity(value.marks))


def read_yaml(value: Value) -> Value:
    """As `decode_yaml`, for use during an evaluation: it draws on the budget, and raises."""
    if value.document is not None:
        return _encoded(value, value.document)
    documents = _yaml_documents(value)
    if len(documents) != 1:
        raise InvalidError if isinstance(value.data, str) else UndecidedError
    return documents[0]


def _read_yaml_all(value: Value) -> Value:
    return Value([read_yaml(value)] if value.document is not None else _yaml_documents(value), value.origin)


def _yaml_documents(value: Value) -> list[Value]:
    from destroylint.hcl.yaml_reader import read_documents

    return read_documents(MaskedText(value))


def read_json(value: Value) -> Value:
    """As `decode_json`, for use during an evaluation: it draws on the budget, and raises."""
    head, tail = known_ends(value)
    may_be_yaml = tail.endswith("\n") and not head.startswith(("{", "["))
    if value.document is not None and not may_be_yaml:
        return _encoded(value, value.document)
    import json

    masked = MaskedText(value)
    text = masked.with_bare_holes_quoted()
    spend(len(text) // 4)
    try:
        data = json.loads(text, parse_int=_json_number, parse_float=_json_number, parse_constant=_json_number)
    except ValueError:
        raise masked.failure() from None
    return _json_value(data, masked, 0).marked(masked.marks)


def _json_number(text: str) -> float:
    amount = parse_number(text)
    if amount is None:
        raise ValueError("not a number")
    return amount


def _json_value(data: Any, masked: MaskedText, depth: int) -> Value:
    if depth > MAX_DOCUMENT_DEPTH:
        raise LimitError(TOO_DEEP)
    if isinstance(data, str):
        return masked.restore(data)
    if isinstance(data, list):
        return Value([_json_value(item, masked, depth + 1) for item in data], masked.origin)
    if isinstance(data, dict):
        builder = ObjectBuilder()
        for key, item in data.items():
            masked.put(builder, masked.restore(key), _json_value(item, masked, depth + 1))
        return builder.build(masked.origin)
    return Value(data, masked.origin)
