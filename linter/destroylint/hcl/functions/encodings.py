"""Functions that encode and decode."""

from __future__ import annotations

import binascii
from collections.abc import Callable

from destroylint.hcl.documents import read_json, read_yaml
from destroylint.hcl.functions.registry import computes, picks
from destroylint.hcl.functions.writers import as_document, json_text, yaml_text
from destroylint.hcl.limits import reserve_collection, spend
from destroylint.hcl.operands import InvalidError, UndecidedError, string
from destroylint.hcl.text import derived_symbol
from destroylint.hcl.values import Unknown, Value

_CHARSETS = {"utf-8", "utf-16le", "utf-16be", "iso-8859-1", "windows-1252"}


def _encoded(value: Value, name: str, write: Callable[[Value], Value]) -> Value:
    if isinstance(value.data, Unknown) and not value.data.parts:
        return Value(Unknown(derived_symbol(name, (value,)), not_null=True), document=value)
    document = as_document(value)
    return Value(write(document).data, document=document)


@computes("jsonencode")
def jsonencode(value: Value) -> Value:
    return _encoded(value, "jsonencode", json_text)


@computes("yamlencode")
def yamlencode(value: Value) -> Value:
    return _encoded(value, "yamlencode", yaml_text)


@picks("jsondecode", nullable=True)
def jsondecode(text: Value) -> Value:
    return read_json(text)


@picks("yamldecode", nullable=True)
def yamldecode(text: Value) -> Value:
    return read_yaml(text)


@computes("csvdecode", string)
def csvdecode(text: str) -> list[dict[str, str]]:
    import csv
    import io

    spend(text.count(",") + text.count("\n"))
    reserve_collection(text.count("\n"))
    try:
        header, *rows = filter(None, csv.reader(io.StringIO(text.replace("\r\n", "\n")), strict=True))
    except csv.Error as error:
        raise UndecidedError if "field limit" in str(error) else InvalidError from None
    if len(set(header)) < len(header):
        raise InvalidError
    return [dict(zip(header, row, strict=True)) for row in rows]


def to_base64(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).decode()


def _from_base64(text: str) -> bytes:
    return binascii.a2b_base64(text.replace("\n", "").replace("\r", ""), strict_mode=True)


def _charset(value: Value) -> str:
    name = string(value).lower()
    if name not in _CHARSETS:
        raise UndecidedError
    return name


@computes("base64encode", string)
def base64encode(text: str) -> str:
    return to_base64(text.encode())


@computes("base64decode", string)
def base64decode(text: str) -> str:
    return _from_base64(text).decode()


@computes("textencodebase64", string, _charset)
def textencodebase64(text: str, charset: str) -> str:
    return to_base64(text.encode(charset))


@computes("textdecodebase64", string, _charset)
def textdecodebase64(text: str, charset: str) -> str:
    return _from_base64(text).decode(charset)


@computes("urlencode", string)
def urlencode(text: str) -> str:
    from urllib.parse import quote_plus

    spend(len(text))
    return quote_plus(text)


@computes("urldecode", string)
def urldecode(text: str) -> str:
    from urllib.parse import unquote_plus

    spend(len(text))
    return unquote_plus(text, errors="strict")
