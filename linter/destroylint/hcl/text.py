"""Partly known strings, and what can be said about the equality of values that hold unknowns."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import TypeAlias

from destroylint.hcl.limits import CHARACTERS_PER_WORK, bounded, reserve_collection, reserve_string, spend
from destroylint.hcl.operands import NoValueError, is_known, string
from destroylint.hcl.values import Mark, OpenObject, Origin, SetItems, Unknown, Value, deep_marks, unknown

Part: TypeAlias = str | Value

_LONGEST_SYMBOL = 200


def parts_of(value: Value) -> tuple[Part, ...]:
    """A value read as a string: its known text and its holes. Raises if it cannot be a string."""
    if isinstance(value.data, Unknown):
        return value.data.parts or (value,)
    return (string(value),)


def concatenate(parts: Iterable[Part], origin: Origin = None) -> Value:
    """As `join`, for use during an evaluation: it draws on the budget, and raises for a part that is no string."""
    flat: list[Part] = []
    marks: set[Mark] = set()
    for part in parts:
        if isinstance(part, str):
            flat.append(part)
            continue
        marks |= part.marks
        pieces = parts_of(part)
        if len(pieces) > 1:
            spend(len(pieces))
        flat.extend(pieces)
    texts = [part for part in flat if isinstance(part, str)]
    reserve_string(sum(map(len, texts)))
    if len(texts) == len(flat):
        return Value("".join(texts), origin, frozenset(marks))
    reserve_collection(len(flat) - len(texts))
    merged: list[Part] = []
    for is_text, run in groupby(filter(None, flat), lambda part: isinstance(part, str)):
        alike = list(run)
        merged.extend(["".join(map(str, alike))] if is_text else alike)
    return Value(Unknown(parts=tuple(merged)), origin, frozenset(marks))


def printable(part: Part) -> Part:
    """The part itself, or a hole with its marks if it cannot be read as a string."""
    if isinstance(part, Value):
        try:
            parts_of(part)
        except NoValueError:
            return unknown(deep_marks(part), part.origin)
    return part


def join(parts: Iterable[Part], origin: Origin = None) -> Value:
    """A string with the marks of all its parts. If some are unknown, it is an Unknown that keeps the known text."""
    listed = list(parts)
    return bounded(
        lambda: concatenate(map(printable, listed), origin),
        lambda limit: unknown(limit.union(*(part.marks for part in listed if isinstance(part, Value))), origin),
    )


def known_text(value: Value, placeholder: str = "…") -> str | None:
    """A string, or a partly known string with the placeholder in each hole. None for anything else."""
    data = value.data
    if isinstance(data, Unknown) and data.parts:
        return "".join(part if isinstance(part, str) else placeholder for part in data.parts)
    return data if isinstance(data, str) else None


def identity(value: Value) -> Hashable | None:
    """A key that two scalars share only if they are the same, known or not. None if there is no telling."""
    data = value.data
    if isinstance(data, Unknown):
        pieces: list[Hashable] = []
        for part in parts_of(value):
            if isinstance(part, str):
                pieces.append(part)
            elif isinstance(part.data, Unknown) and part.data.symbol is not None:
                pieces.append((part.data.symbol,))
            else:
                return None
        return ("unknown", *pieces)
    if isinstance(data, list | Mapping):
        return None
    return ("bool" if isinstance(data, bool) else "known", data)  # in Python, True == 1


def derived_symbol(operation: str, operands: Iterable[Value]) -> str | None:
    """The symbol for the result of a pure operation, if every operand has an identity."""
    identities = [identity(operand) for operand in operands]
    if None in identities:
        return None
    symbol = f"{operation}{identities}"
    spend(len(symbol) // CHARACTERS_PER_WORK)
    if len(symbol) <= _LONGEST_SYMBOL:
        return symbol
    from hashlib import sha256

    return sha256(symbol.encode(errors="replace")).hexdigest()


def equal(left: Value, right: Value) -> bool | None:
    """HCL's `==`. None if it depends on something unknown."""
    return bounded(lambda: compare(left, right), lambda _: None)


def compare(left: Value, right: Value) -> bool | None:
    """As `equal`, for use during an evaluation: it draws on the budget."""
    a, b = left.data, right.data
    if isinstance(a, str) and isinstance(b, str):
        spend(1 + len(a) // CHARACTERS_PER_WORK)
        return a == b
    spend(4)
    if isinstance(a, Unknown):
        return _compare_unknown(left, a, right)
    if isinstance(b, Unknown):
        return _compare_unknown(right, b, left)
    if isinstance(a, list) and isinstance(b, list):
        if isinstance(a, SetItems) != isinstance(b, SetItems):
            return False
        if isinstance(a, SetItems) and not (is_known(left) and is_known(right)):
            return None if a and b else False
        return len(a) == len(b) and _all_equal(zip(a, b, strict=True))
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        return _compare_objects(a, b)
    return isinstance(a, bool) == isinstance(b, bool) and a == b


def _compare_objects(a: Mapping[str, Value], b: Mapping[str, Value]) -> bool | None:
    if isinstance(a, OpenObject) or isinstance(b, OpenObject):
        if a is b:
            return True
        closed, other = (b, a) if isinstance(a, OpenObject) else (a, b)
        return None if isinstance(closed, OpenObject) or all(key in closed for key in other) else False
    if len(a) != len(b):
        return False
    spend(len(a))
    return set(a) == set(b) and _all_equal((a[key], b[key]) for key in a)


def _all_equal(pairs: Iterable[tuple[Value, Value]]) -> bool | None:
    verdict: bool | None = True
    for left, right in pairs:
        same = compare(left, right)
        if same is False:
            return False
        verdict = verdict and same
    return verdict


def _compare_unknown(value: Value, data: Unknown, other: Value) -> bool | None:
    spend(sum(1 + len(part) // CHARACTERS_PER_WORK if isinstance(part, str) else 1 for part in data.parts))
    if isinstance(other.data, Unknown):
        key = identity(value)
        if key is not None and key == identity(other):
            return True
        (head, tail), (other_head, other_tail) = known_ends(value), known_ends(other)
        same_head = head.startswith(other_head) or other_head.startswith(head)
        return None if same_head and (tail.endswith(other_tail) or other_tail.endswith(tail)) else False
    if data.parts:
        return None if isinstance(other.data, str) and _could_spell(data.parts, other.data) else False
    return False if other.data is None and data.not_null else None


def known_ends(value: Value) -> tuple[str, str]:
    """The text that a string certainly starts with, and the text that it certainly ends with."""
    parts = parts_of(value)
    head, tail = parts[0], parts[-1]
    return head if isinstance(head, str) else "", tail if isinstance(tail, str) else ""


def _could_spell(parts: Sequence[Part], text: str) -> bool:
    spend(len(text) // CHARACTERS_PER_WORK)
    head, tail = parts[0], parts[-1]
    if (isinstance(head, str) and not text.startswith(head)) or (isinstance(tail, str) and not text.endswith(tail)):
        return False
    position = 0
    for part in parts:
        if isinstance(part, str):
            position = text.find(part, position)
            if position < 0:
                return False
            position += len(part)
    return True
