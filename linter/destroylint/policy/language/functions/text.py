"""Functions on strings. On a partly known string, a match in the known text decides, and no match does not."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from functools import lru_cache, partial
from typing import Any

from destroylint.hcl.text import Part, join, known_text, parts_of
from destroylint.hcl.values import FALSE, NULL, TRUE, UNKNOWN, Unknown, Value, unknown
from destroylint.policy.language.functions.registry import function
from destroylint.policy.model.logic import Gap, any_of, as_list, as_value, number, object_values
from destroylint.policy.model.query import PolicyFault
from destroylint.stack.arguments import Arguments, all_marks

MAX_SEARCH_SECONDS = 2.0
_HOLE = "…"
_SECONDS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}


@lru_cache(maxsize=512)
def _compiled(pattern: str) -> Any:
    import regex  # type: ignore[import-untyped]  # it has the syntax of `re`, and can be stopped

    return regex.compile(pattern)


def _search(pattern: str, text: str, every: bool = False) -> Any:
    try:
        if every:
            return list(_compiled(pattern).finditer(text, timeout=MAX_SEARCH_SECONDS))
        return _compiled(pattern).search(text, timeout=MAX_SEARCH_SECONDS)
    except TimeoutError:
        raise PolicyFault(f"a regular expression takes more than {MAX_SEARCH_SECONDS:g} seconds") from None


def _test(value: Value, test: Callable[[str], object]) -> Value:
    data = value.data
    if isinstance(data, str):
        return as_value(bool(test(data)))
    if not isinstance(data, Unknown):
        return FALSE
    return TRUE if data.parts and test(known_text(value, _HOLE) or "") else UNKNOWN


def _change(value: Value, change: Callable[[str], str]) -> Value:
    data = value.data
    if isinstance(data, Unknown) and data.parts:
        parts = (change(part) if isinstance(part, str) else part for part in data.parts)
        return join(parts, value.origin).marked(value.marks)
    return Value(change(data), value.origin, value.marks) if isinstance(data, str) else value


@function("text(value)")
def text(value: Value) -> Value:
    known = known_text(value, _HOLE)
    return value if known is None else Value(known, value.origin, value.marks)


@function("texts(value)")
def texts(value: Value) -> Value:
    """An unknown becomes a string of one hole, which a projection does not take for a list."""
    return Value([join([item], item.origin) if isinstance(item.data, Unknown) else item for item in _strings(value)])


@function("matches(string, regex)")
def matches(value: Value, pattern: Value) -> Value:
    return _test(value, partial(_search, pattern.data)) if isinstance(pattern.data, str) else UNKNOWN


@function("capture(string, regex)")
def capture(value: Value, pattern: Value) -> Value:
    known = known_text(value, _HOLE)
    match = _search(pattern.data, known) if known is not None and isinstance(pattern.data, str) else None
    found = match and match[min(1, match.re.groups)]
    if found is None or _HOLE in found:
        return unknown(value.marks, value.origin) if isinstance(value.data, Unknown) else NULL
    return Value(found, value.origin, value.marks)


@function("captures(value, regex)")
def captures(value: Value, pattern: Value) -> Value:
    """The first group of each match, in each string at any depth. A hole counts as one character, and is kept."""
    if not isinstance(pattern.data, str):
        return UNKNOWN
    found: list[Value] = []
    for item in _strings(value):
        parts = parts_of(item)
        known = "".join(part if isinstance(part, str) else _HOLE for part in parts)
        spans = (match.span(min(1, match.re.groups)) for match in _search(pattern.data, known, every=True))
        found += (join(_slice(parts, *span), item.origin).marked(item.marks) for span in spans if span[0] < span[1])
    return Value(found)


def _slice(parts: Iterable[Part], start: int, end: int) -> Iterator[Part]:
    for part in parts:
        size = len(part) if isinstance(part, str) else 1
        if start < size and end > 0:
            yield part[max(start, 0) : end] if isinstance(part, str) else part
        start, end = start - size, end - size


def _strings(value: Value) -> Iterator[Value]:
    pending = [value]
    while pending:
        data = (item := pending.pop()).data
        if isinstance(data, str | Unknown):
            yield item
        elif isinstance(data, list | dict | Arguments):
            pending += reversed(as_list(item) if isinstance(data, list) else object_values(item))


@function("glob(string, patterns)")
def glob(value: Value, patterns: Value) -> Value:
    return _test(value, lambda known: any(fnmatchcase(known, str(pattern.data)) for pattern in as_list(patterns)))


def contains_text(value: Value, part: Value) -> Value:
    data = part.data
    if isinstance(data, Unknown):
        return UNKNOWN
    return _test(value, lambda known: isinstance(data, str) and data in known)


def _at_one_end(value: Value, affix: Value, step: int) -> Value:
    data = value.data
    if isinstance(affix.data, Unknown):
        return UNKNOWN
    if not isinstance(affix.data, str) or not isinstance(data, str | Unknown):
        return FALSE
    wanted = affix.data[::step]
    if isinstance(data, str):
        return as_value(data[::step].startswith(wanted))
    end = next(iter(data.parts[::step]), "")
    known = end[::step] if isinstance(end, str) else ""
    return TRUE if known.startswith(wanted) else UNKNOWN if wanted.startswith(known) else FALSE


@function("starts_with(string, prefix)")
def starts_with(value: Value, prefix: Value) -> Value:
    return _at_one_end(value, prefix, 1)


@function("ends_with(string, suffix)")
def ends_with(value: Value, suffix: Value) -> Value:
    return _at_one_end(value, suffix, -1)


@function("lower(string)")
def lower(value: Value) -> Value:
    return _change(value, str.lower)


@function("trim_suffix(string, suffix)")
def trim_suffix(value: Value, suffix: Value) -> Value:
    data, ending = value.data, str(suffix.data)
    if isinstance(data, Unknown) and data.parts and isinstance(last := data.parts[-1], str):
        parts = [*data.parts[:-1], last.removesuffix(ending)]
        return join(parts, value.origin).marked(value.marks)
    return _change(value, lambda known: known.removesuffix(ending)) if isinstance(data, str) else value


@function("split(string, separator)")
def split(value: Value, separator: Value) -> Value:
    known = known_text(value, _HOLE)
    if known is None:
        return value if isinstance(value.data, Unknown) else NULL
    pieces = known.split(str(separator.data))
    return Value([Value(Unknown() if _HOLE in p else p, value.origin) for p in pieces], value.origin, value.marks)


@function("concat(string, ...)")
def concat(*values: Value) -> Value:
    return NULL if any(value.data is None for value in values) else join(values)


@function("join(separator, list)")
def join_list(separator: Value, items: Value) -> Value:
    parts = as_list(items)
    if any_of(isinstance(part.data, Gap | list | dict | None) for part in parts):
        return unknown(all_marks(items))
    return join([piece for part in parts for piece in (separator, part)][1:])


@function("to_number(value)")
def to_number(value: Value) -> Value:
    return value if isinstance(value.data, Unknown) else Value(number(value.data), value.origin, value.marks)


@function("seconds(duration)")
def seconds(value: Value) -> Value:
    if not isinstance(value.data, str):
        return value
    terms = re.findall(r"(\d+(?:\.\d+)?)(ms|h|m|s)", value.data)
    total = sum(float(amount) * _SECONDS[unit] for amount, unit in terms) if terms else number(value.data)
    return Value(total, value.origin, value.marks)
