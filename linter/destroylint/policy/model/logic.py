"""Three-valued logic over values. A verdict is True, False, or None for undecided."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from destroylint.hcl.evaluate import get_attribute
from destroylint.hcl.operands import sensitivity
from destroylint.hcl.text import equal
from destroylint.hcl.unknowns import Gap as Gap
from destroylint.hcl.unknowns import PartialList, with_gaps
from destroylint.hcl.values import FALSE, NULL, TRUE, UNKNOWN, OpenObject, Unknown, Value
from destroylint.stack.arguments import Arguments

Verdict: TypeAlias = bool | None


class Truthy(Unknown):
    """Unknown, but certainly neither false nor empty."""

    __slots__ = ()


def gap(value: Value) -> Value:
    return Value(Gap(), value.origin, value.marks)


def as_value(verdict: Verdict) -> Value:
    return UNKNOWN if verdict is None else TRUE if verdict else FALSE


def truth(value: Value) -> Verdict:
    """As in JMESPath, and the string "false" is false, since Terraform converts it."""
    data = value.data
    if data is True or data is False:
        return data
    if data is None or (isinstance(data, list) and not data):
        return False
    if isinstance(data, str):
        return data not in ("", "false")
    if isinstance(data, Unknown):
        return True if isinstance(data, Truthy) or any(p and isinstance(p, str) for p in data.parts) else None
    if isinstance(data, list):
        return not isinstance(data[0].data, Gap) or any(not isinstance(item.data, Gap) for item in data) or None
    if isinstance(data, Mapping):
        # A block counts by being there, even if it is empty.
        return True if data or isinstance(data, Arguments) else None if isinstance(data, OpenObject) else False
    return True


def negate(verdict: Verdict) -> Verdict:
    return None if verdict is None else not verdict


def any_of(verdicts: Iterable[Verdict]) -> Verdict:
    result: Verdict = False
    for verdict in verdicts:
        if verdict:
            return True
        if verdict is None:
            result = None
    return result


def all_of(verdicts: Iterable[Verdict]) -> Verdict:
    result: Verdict = True
    for verdict in verdicts:
        if verdict is False:
            return False
        result = result and verdict
    return result


def number(data: object) -> float | None:
    if isinstance(data, str):
        try:
            return float(data) if data[-1:].isdigit() else None
        except ValueError:
            return None
    return data if isinstance(data, int | float) and not isinstance(data, bool) else None


def equals(left: Value, right: Value) -> Verdict:
    """A provider converts "true" and "3" to the argument's type, so they equal true and 3."""
    a, b = left.data, right.data
    if isinstance(b, str):
        if isinstance(a, str) or a is None:
            return a == b
        a, b = b, a
    if isinstance(a, str) and isinstance(b, bool):
        return a == ("true" if b else "false")
    if isinstance(a, str) and isinstance(b, int | float):
        return number(a) == b
    if isinstance(a, list) and isinstance(b, list) and any(isinstance(item.data, Gap) for item in (*a, *b)):
        return None
    if a is b and not isinstance(a, Unknown):
        return True
    if isinstance(a, Identified) and isinstance(b, Identified):
        return False
    return equal(left, right)


class Identified(Mapping[str, Value]):
    """A mapping that equals only itself, and is always true."""

    __slots__ = ()
    __eq__ = object.__eq__
    __hash__ = object.__hash__


class _Kinds(dict[type, type | None]):
    """How a type of data has fields. `isinstance` with an abstract class costs more than the rest of `field`."""

    def __missing__(self, own: type) -> type | None:
        base = next((each for each in (Unknown, OpenObject, Arguments, Mapping) if issubclass(own, each)), None)
        return self.setdefault(own, Unknown if base is OpenObject else base)


_KINDS = _Kinds()


def field(value: Value, name: str) -> Value:
    """JSON syntax and provider versions blur a block and a list of one block, so both have the block's fields."""
    data = value.data
    if data is None:
        return NULL
    kind = _KINDS[type(data)]
    if kind is Unknown:
        return get_attribute(value, name)
    if kind:
        found: Value | None = data.get(name)  # type: ignore[union-attr]
        if found is None:
            return Value(None, value.origin) if kind is Arguments else NULL
        if isinstance(found.data, PartialList):
            return Value(found.data.items, found.origin, value.marks | sensitivity(found.marks))
        return found.marked(value.marks)
    if isinstance(data, list) and data:
        if len(data) == 1:
            return field(data[0].marked(value.marks), name)
        return UNKNOWN if isinstance(data[0].data, Mapping | Unknown) else NULL
    return NULL


def as_list(value: Value) -> list[Value]:
    """The elements of a list. Null has none, and any other value stands for a list of itself."""
    data = value.data
    if isinstance(data, list):
        return [item.marked(value.marks) for item in data] if value.marks else data
    if isinstance(data, Unknown) and not data.parts and not isinstance(data, Truthy):
        return with_gaps(value) if isinstance(data, PartialList) else [gap(value)]
    return [] if data is None else [value]


def object_values(value: Value) -> list[Value]:
    data = value.data
    known = [item.marked(value.marks) for item in data.values()] if isinstance(data, Mapping) else []
    return [*known, gap(value)] if isinstance(data, OpenObject | Unknown) else known
