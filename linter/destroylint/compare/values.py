"""Whether a value at the base differs from one now. Unknowns are the same if they are the same term."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from enum import IntEnum
from itertools import takewhile
from operator import eq

from destroylint.hcl.operands import string
from destroylint.hcl.text import Part, equal, identity, parts_of
from destroylint.hcl.unknowns import Choice, PartialList
from destroylint.hcl.values import NULL, Mark, PartialObject, SetItems, Unknown, Value
from destroylint.stack.arguments import contents
from destroylint.stack.attributes import Attributes
from destroylint.stack.instances import Instance

PENDING = "pending"  # the kind of mark on what is known only after the apply; its subject is the instance
DEFERRED = "deferred"  # goes with PENDING where a data source has to wait; its subject is that instance
TERM = "term"  # the kind of mark that names the unknown rest of an object

NEW = "new "  # starts the symbol of what is not in the state at the base

_DEEPEST = 64
_IDENTIFIERS = ("id", "arn", "self_link")


class Difference(IntEnum):
    """In rising order: a collection differs as much as the element that differs most."""

    NONE = 0
    POSSIBLE = 1
    AFTER_APPLY = 2  # the new value is unknown when the plan is made
    CERTAIN = 3


def difference(old: Value, new: Value, typed: bool = False) -> Difference:
    """Unless `typed`, "1" equals 1 and a null attribute an absent one, as after a provider's conversion."""
    return _difference(old, new, typed, 0)


def pending_in(value: Value) -> list[Instance]:
    """The instances for whose apply a part of the value waits."""
    marks = (mark for item in contents(value) if isinstance(item.data, Unknown) for mark in item.marks)
    return sorted({mark.subject for mark in marks if mark.kind == PENDING}, key=lambda each: each.address)


def rest_terms(data: PartialObject) -> frozenset[Mark]:
    return frozenset(mark for mark in data.rest_marks if mark.kind == TERM)


def _difference(old: Value, new: Value, typed: bool, depth: int) -> Difference:
    a, b = old.data, new.data
    if depth > _DEEPEST:
        return Difference.POSSIBLE
    if isinstance(a, PartialList) and isinstance(b, PartialList) and len(a.items) == len(b.items):
        return _most(_difference(x, y, typed, depth + 1) for x, y in zip(a.items, b.items, strict=True))
    if isinstance(a, Unknown) or isinstance(b, Unknown):
        return _of_unknowns(old, new)
    if isinstance(a, list) and isinstance(b, list):
        if len(a) != len(b):
            return Difference.CERTAIN
        if (isinstance(a, SetItems) or isinstance(b, SetItems)) and not typed:
            a, b = sorted(a, key=_set_order), sorted(b, key=_set_order)
        return _most(_difference(x, y, typed, depth + 1) for x, y in zip(a, b, strict=True))
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        return _most(_of_objects(a, b, typed, depth + 1))
    if isinstance(a, list | Mapping) or isinstance(b, list | Mapping):
        return Difference.CERTAIN
    return Difference.NONE if _scalar(old, typed) == _scalar(new, typed) else Difference.CERTAIN


def _most(differences: Iterable[Difference]) -> Difference:
    return max(differences, default=Difference.NONE)


def _set_order(value: Value) -> str:
    return repr(_scalar(value, False) if isinstance(value.data, str | int | float) else identity(value))


def _scalar(value: Value, typed: bool) -> Hashable:
    if isinstance(value.data, str):
        return value.data.replace("\r\n", "\n")  # git may have changed the line ends of a checkout
    return identity(value) if typed or value.data is None else string(value)


def _of_objects(a: Mapping[str, Value], b: Mapping[str, Value], typed: bool, depth: int) -> Iterator[Difference]:
    if isinstance(a, Attributes) and isinstance(b, Attributes):
        yield _difference(a.other("id"), b.other("id"), typed, depth)
    is_open = isinstance(a, PartialObject) or isinstance(b, PartialObject)
    if is_open and not (
        isinstance(a, PartialObject) and isinstance(b, PartialObject) and rest_terms(a) == rest_terms(b)
    ):
        yield Difference.POSSIBLE
    for key in dict.fromkeys((*a, *b)):
        if key in a and key in b:
            yield _difference(a[key], b[key], typed, depth)
        elif is_open:
            yield Difference.POSSIBLE
        else:
            yield Difference.CERTAIN if typed else _difference(a.get(key, NULL), b.get(key, NULL), typed, depth)


def _of_unknowns(old: Value, new: Value) -> Difference:
    is_text = all(isinstance(each.data, Unknown | str | int | float) for each in (old, new))
    before, after = _without_common_ends(_parts(old), _parts(new)) if is_text else ([old], [new])
    if not before and not after:
        return Difference.NONE
    if _is_pending(new):
        return Difference.AFTER_APPLY
    if len(before) == len(after) == 1 and _name_other_objects(before[0], after[0]):
        return Difference.CERTAIN
    texts = [[part for part in parts if isinstance(part, str)] for parts in (before, after)]
    is_spelt_out = len(texts[0]) == len(before) and len(texts[1]) == len(after)
    is_longer = (texts[0] and not after) or (texts[1] and not before)
    return Difference.CERTAIN if is_spelt_out or is_longer or equal(old, new) is False else Difference.POSSIBLE


def _name_other_objects(old: Part, new: Part) -> bool:
    """Two resources of one type that were both there at the base do not share an id."""
    one, other = _identified(old), _identified(new)
    return one is not None and one == other


def _identified(part: Part) -> tuple[str, str] | None:
    """The type and the attribute, if this is exactly the identifier of an object in the state."""
    if isinstance(part, str) or not isinstance(part.data, Unknown):
        return None
    for instance, name in (mark.subject for mark in part.marks if mark.kind == "computed"):
        symbol = instance.identity[0]
        is_applied = (
            instance.declaration.kind == "resource" and not symbol.startswith((NEW, "#")) and "[*]" not in symbol
        )
        if is_applied and name in _IDENTIFIERS and part.data.symbol == f"{symbol}.{name}":
            return instance.declaration.type, name
    return None


def _is_pending(value: Value) -> bool:
    if isinstance(value.data, Choice):
        return all(map(_is_pending, value.data.options))
    if isinstance(value.data, Unknown) and value.data.parts:
        return any(_is_pending(part) for part in value.data.parts if isinstance(part, Value))
    return isinstance(value.data, Unknown) and any(mark.kind in (PENDING, "function") for mark in value.marks)


def _parts(value: Value) -> list[Part]:
    return [part.replace("\r\n", "\n") if isinstance(part, str) else part for part in parts_of(value)]


def _without_common_ends(a: list[Part], b: list[Part]) -> tuple[list[Part], list[Part]]:
    for _ in ("the end", "the start"):
        while a and b and _is_same_part(a[-1], b[-1]):
            a, b = a[:-1], b[:-1]
        if a and b and isinstance(x := a[-1], str) and isinstance(y := b[-1], str):
            shared = sum(takewhile(bool, map(eq, reversed(x), reversed(y))))
            a[-1], b[-1] = x[: len(x) - shared], y[: len(y) - shared]
        a, b = ([part[::-1] if isinstance(part, str) else part for part in reversed(each) if part] for each in (a, b))
    return a, b


def _is_same_part(a: Part, b: Part) -> bool:
    if isinstance(a, str) or isinstance(b, str):
        return a == b
    return identity(a) is not None and identity(a) == identity(b)
