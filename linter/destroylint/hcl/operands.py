"""Reading a value as the type that an operator or a function needs, with HCL's automatic conversions."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from typing import NoReturn, TypeAlias

from destroylint.hcl.limits import MAX_NUMBER_BITS, LimitError, spend
from destroylint.hcl.values import NO_MARKS, SENSITIVE, Mark, Marks, OpenObject, PartialObject, SetItems, Unknown, Value

Number: TypeAlias = int | float

_NUMBER = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_SENSITIVE_ONLY = frozenset({SENSITIVE})


class NoValueError(Exception):
    """An operation has no known result. `marks` are those of the operands that were evaluated."""

    def __init__(self, marks: Marks = NO_MARKS) -> None:
        self.marks = marks


class InvalidError(NoValueError):
    """Terraform would certainly report an error, so `try` moves on to its next argument."""


class UndecidedError(NoValueError):
    """The result depends on something unknown."""


def reject(value: Value) -> NoReturn:
    """Give up on an operand that does not have the wanted type."""
    raise (UndecidedError if isinstance(value.data, Unknown) else InvalidError)(value.marks)


def string(value: Value) -> str:
    data = value.data
    if isinstance(data, str):
        return data
    if isinstance(data, bool):
        return "true" if data else "false"
    if isinstance(data, int | float):
        return number_text(data)
    reject(value)


def number(value: Value) -> Number:
    data = value.data
    if isinstance(data, int | float) and not isinstance(data, bool):
        return normal_number(data)
    if isinstance(data, str) and (parsed := parse_number(data)) is not None:
        return parsed
    reject(value)


def integer(value: Value) -> int:
    whole = number(value)
    if not isinstance(whole, int):
        reject(value)
    return whole


def boolean(value: Value) -> bool:
    data = value.data
    if isinstance(data, bool):
        return data
    if isinstance(data, str) and data in ("true", "false", "1", "0"):
        return data in ("true", "1")
    reject(value)


def members(value: Value) -> list[Value]:
    """The elements of a list or a set, each with the collection's marks."""
    data = value.data
    if not isinstance(data, list):
        reject(value)
    spend(len(data))
    return [item.marked(value.marks) for item in data] if value.marks else data


def sequence(value: Value) -> list[Value]:
    """As `members`, where order and number matter. An unknown in a set could sort anywhere, or be a duplicate."""
    if isinstance(value.data, SetItems) and len(value.data) > 1 and not is_known(value):
        raise UndecidedError(value.marks)
    return members(value)


def strings(value: Value) -> list[str]:
    return [string(item) for item in members(value)]


def entries(value: Value) -> dict[str, Value]:
    """All attributes of an object, in key order, each with the object's marks."""
    data = value.data
    if isinstance(data, OpenObject):
        raise UndecidedError(value.marks)
    if not isinstance(data, Mapping):
        reject(value)
    spend(len(data))
    return {key: data[key].marked(value.marks) for key in sorted(data)}


def is_known(value: Value) -> bool:
    """Whether there is no unknown anywhere in the value."""
    data = value.data
    if isinstance(data, Unknown | OpenObject):
        return False
    if isinstance(data, list | Mapping):
        spend(3 * len(data))
        return all(map(is_known, data if isinstance(data, list) else data.values()))
    return True


def marks_of(values: Iterable[Value]) -> Marks:
    """The deep marks of several values, paid for from the budget."""
    marks: set[Mark] = set()
    seen: set[int] = set()
    pending = list(values)
    for value in pending:
        if value.marks:
            marks |= value.marks
        data = value.data
        if type(data) is PartialObject:
            marks |= data.rest_marks
            data = data.known
        if isinstance(data, (list, dict)) and id(data) not in seen:
            seen.add(id(data))
            spend(len(data))
            pending.extend(data.values() if isinstance(data, dict) else data)
    return frozenset(marks)


def sensitivity(marks: Marks) -> Marks:
    return marks & _SENSITIVE_ONLY


def parse_number(text: str) -> Number | None:
    if len(text) > MAX_NUMBER_BITS or not re.fullmatch(_NUMBER, text):
        return None
    return normal_number(int(text) if text.lstrip("+-").isdigit() else float(text))


def normal_number(amount: Number) -> Number:
    """A whole number is always an int, so that it prints and indexes as one."""
    if isinstance(amount, float):
        if not math.isfinite(amount):
            raise UndecidedError
        if not amount.is_integer():
            return amount
        amount = int(_positional(amount).partition(".")[0])
    if amount.bit_length() > MAX_NUMBER_BITS:
        raise LimitError(f"a number has more than {MAX_NUMBER_BITS:,} bits")
    return amount


def number_text(amount: Number) -> str:
    amount = normal_number(amount)
    return str(amount) if isinstance(amount, int) else _positional(amount)


def _positional(amount: float) -> str:
    text = repr(amount)
    if "e" not in text:
        return text
    from decimal import Decimal

    return format(Decimal(text), "f")
