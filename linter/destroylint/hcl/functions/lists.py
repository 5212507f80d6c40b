"""Functions of lists and sets."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from itertools import product

from destroylint.hcl.access import any_element, fingerprint, make_set, unified
from destroylint.hcl.functions.registry import computes, picks
from destroylint.hcl.functions.unicode import characters
from destroylint.hcl.limits import reserve_collection, spend
from destroylint.hcl.operands import (
    InvalidError,
    Number,
    UndecidedError,
    boolean,
    integer,
    is_known,
    marks_of,
    members,
    number,
    sensitivity,
    sequence,
    string,
)
from destroylint.hcl.operators import calculate
from destroylint.hcl.text import compare, derived_symbol, parts_of
from destroylint.hcl.unknowns import Gap, Instances, PartialList, Several, choice, gap, with_gaps
from destroylint.hcl.values import OpenObject, SetItems, Unknown, Value

MAX_RANGE_LENGTH = 1024  # Terraform's own limit, past which it reports an error


def _ordered(value: Value) -> list[Value]:
    """The elements of a list or tuple, for a function that refuses a set."""
    if isinstance(value.data, SetItems):
        raise InvalidError
    return members(value)


def _list_of(items: list[Value], *sources: Value) -> Value:
    """The items carry the marks of their sources, so only an empty list has to carry them itself."""
    reserve_collection(len(items))
    marks = frozenset().union(*(source.marks for source in sources))
    if any(isinstance(item.data, Gap) for item in items):
        return Value(PartialList(items), marks=marks | marks_of(items))
    return Value(items, marks=sensitivity(marks) if items else marks)


def _is_wholly_unknown(value: Value) -> bool:
    return isinstance(value.data, Unknown) and not value.data.parts


def _or_gaps(read: Callable[[Value], list[Value]], value: Value) -> list[Value]:
    """The elements of a list that may be unknown."""
    return with_gaps(value) if _is_wholly_unknown(value) else read(value)


def _settled(items: list[Value]) -> list[Value]:
    """The same elements, for a function that has to tell which are equal."""
    if not all(map(is_known, items)):
        raise UndecidedError
    return items


@computes("length")
def length(value: Value) -> int:
    data = value.data
    if isinstance(data, str):
        return len(characters(data))
    if isinstance(data, OpenObject):
        raise UndecidedError
    return len(data if isinstance(data, Mapping) else sequence(value))


@picks("element", nullable=True)
def element(collection: Value, position: Value) -> Value:
    items = collection.data
    if isinstance(items, Several):
        return any_element(collection, position, "element")
    if not isinstance(items, list) or isinstance(items, SetItems) or not items:
        raise UndecidedError if isinstance(items, Unknown) else InvalidError
    if isinstance(position.data, Unknown):
        return any_element(collection, position, "element")
    return items[integer(position) % len(items)].marked(collection.marks | position.marks)


@picks("one", nullable=True)
def one(collection: Value) -> Value:
    if isinstance(collection.data, Instances):
        return collection.data.typical.marked(collection.marks)
    items = sequence(collection)
    if len(items) > 1:
        raise InvalidError
    return items[0] if items else Value(None, marks=collection.marks)


@picks("concat")
def concat(first: Value, *others: Value) -> Value:
    lists = [_or_gaps(_ordered, value) for value in (first, *others)]
    reserve_collection(sum(map(len, lists)))
    return _list_of([item for items in lists for item in items], first, *others)


@picks("flatten")
def flatten(collection: Value) -> Value:
    flat: list[Value] = []
    pending = _or_gaps(sequence, collection)[::-1]
    while pending:
        item = pending.pop()
        spend(2)
        if isinstance(item.data, list):
            pending += reversed(sequence(item))
        elif _is_wholly_unknown(item) and not isinstance(item.data, Gap):
            pending += reversed(with_gaps(item))  # it could be a list of any length
        else:
            flat.append(item)
    return _list_of(flat, collection)


@picks("compact")
def compact(collection: Value) -> Value:
    kept = []
    for item in _or_gaps(sequence, collection):
        if _has_text(item):
            kept.append(item)
        elif isinstance(item.data, Unknown):
            kept.append(gap(item))
        elif item.data is not None and (text := string(item)):
            kept.append(Value(text, item.origin, item.marks))
    return _list_of(kept, collection)


def _has_text(value: Value) -> bool:
    """Whether this is a partly known string that cannot be empty."""
    return isinstance(value.data, Unknown) and any(isinstance(part, str) for part in parts_of(value))


@picks("coalesce")
def coalesce(*candidates: Value) -> Value:
    for position, candidate in enumerate(unified(list(candidates))):
        if isinstance(candidate.data, Unknown) and not _has_text(candidate):
            if all(later.data in (None, "") for later in candidates[position + 1 :]):
                return candidate  # it is either this or an error
            symbol = derived_symbol("coalesce", candidates)
            return choice(unified(list(candidates))[position:], None, symbol=symbol, not_null=True)
        if candidate.data is not None and candidate.data != "":
            return candidate
    raise InvalidError


@picks("coalescelist")
def coalescelist(*candidates: Value) -> Value:
    for candidate in candidates:
        if _ordered(candidate):
            return candidate
    raise InvalidError


@picks("distinct")
def distinct(collection: Value) -> Value:
    items = unified(_or_gaps(members, collection))
    if len(items) < 2:
        return _list_of(list(items), collection)
    first: dict[Hashable, Value] = {}
    for position, item in enumerate(items):
        if is_known(item):
            first.setdefault(fingerprint(item), item)
        else:
            first[position] = gap(item).marked(marks_of((item,)))  # it may be a duplicate
    return _list_of(list(first.values()), collection)


@picks("reverse")
def reverse(collection: Value) -> Value:
    return _list_of(sequence(collection)[::-1], collection)


@picks("sort")
def sort(collection: Value) -> Value:
    texts = [Value(string(item), item.origin, item.marks) for item in members(collection)]
    return _list_of(sorted(texts, key=string), collection)


@picks("slice")
def slice_(collection: Value, start: Value, end: Value) -> Value:
    items = _ordered(collection)
    if not 0 <= integer(start) <= integer(end) <= len(items):
        raise InvalidError
    return _list_of(items[integer(start) : integer(end)], collection, start, end)


@picks("chunklist")
def chunklist(collection: Value, size: Value) -> Value:
    items = unified(sequence(collection))
    if integer(size) < 0:
        raise InvalidError
    step = integer(size) or len(items) or 1
    chunks = [Value(items[start : start + step], collection.origin) for start in range(0, len(items), step)]
    return _list_of(chunks, collection, size)


@picks("matchkeys")
def matchkeys(values: Value, keys: Value, wanted: Value) -> Value:
    names = sequence(keys)
    found = [fingerprint(key) for key in _settled(unified([*names, *members(wanted)]))]
    sought = set(found[len(names) :])
    pairs = zip(unified(sequence(values)), found[: len(names)], strict=True)
    return _list_of([value for value, key in pairs if key in sought], values, keys, wanted)


@picks("list")
def legacy_list(*items: Value) -> Value:
    return Value(list(items))


@computes("contains")
def contains(collection: Value, sought: Value) -> bool:
    verdicts = set()
    for item in members(collection):
        verdicts.add(compare(item, sought))
        if True in verdicts:
            return True
    if None in verdicts:
        raise UndecidedError
    return False


@computes("index")
def index(collection: Value, sought: Value) -> int:
    for position, item in enumerate(_ordered(collection)):
        same = compare(item, sought)
        if same is None:
            raise UndecidedError
        if same:
            return position
    raise InvalidError


def _any_is(wanted: bool, items: list[Value]) -> bool:
    known = [item.data is not None and boolean(item) for item in items if not isinstance(item.data, Unknown)]
    if wanted not in known and len(known) < len(items):
        raise UndecidedError
    return wanted in known


@computes("alltrue", members)
def alltrue(items: list[Value]) -> bool:
    return not _any_is(False, items)


@computes("anytrue", members)
def anytrue(items: list[Value]) -> bool:
    return _any_is(True, items)


@computes("range", number)
def range_(first: Number, end: Number | None = None, step: Number | None = None) -> list[Number]:
    current, end = (0, first) if end is None else (first, end)
    if step is None:
        step = -1 if end < current else 1
    if step == 0 or (end - current) * step < 0:
        raise InvalidError
    numbers: list[Number] = []
    while (end - current) * step > 0:
        if len(numbers) == MAX_RANGE_LENGTH:
            raise InvalidError
        spend(4)
        numbers.append(current)
        current = calculate("+", current, step)
    return numbers


@picks("setunion")
def setunion(first: Value, *others: Value) -> Value:
    return _list_of(make_set(unified([item for value in (first, *others) for item in members(value)])), first, *others)


def _comparable_sets(*sets: Value) -> list[dict[Hashable, Value]]:
    lists = [members(value) for value in sets]
    together = iter(_settled(unified([item for items in lists for item in items])))
    return [{fingerprint(item): item for _, item in zip(items, together, strict=False)} for items in lists]


@picks("setintersection")
def setintersection(first: Value, *others: Value) -> Value:
    items, *rest = _comparable_sets(first, *others)
    spend(len(items) * len(rest))
    return _list_of(
        make_set(item for key, item in items.items() if all(key in other for other in rest)), first, *others
    )


@picks("setsubtract")
def setsubtract(first: Value, second: Value) -> Value:
    items, removed = _comparable_sets(first, second)
    return _list_of(make_set(item for key, item in items.items() if key not in removed), first, second)


@picks("setproduct")
def setproduct(first: Value, second: Value, *others: Value) -> Value:
    factors = (first, second, *others)
    lists = [unified(sequence(factor)) for factor in factors]
    size = math.prod(map(len, lists))
    reserve_collection(size)
    spend(size * len(lists))
    rows = [Value(list(row), first.origin) for row in product(*lists)]
    as_set = any(isinstance(factor.data, SetItems) for factor in factors)
    return _list_of(make_set(rows) if as_set else rows, *factors)
