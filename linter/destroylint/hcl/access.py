"""Taking values out of collections, and putting them into objects and sets."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping

from destroylint.hcl.limits import CHARACTERS_PER_WORK, reserve_collection, spend
from destroylint.hcl.operands import (
    InvalidError,
    NoValueError,
    UndecidedError,
    integer,
    is_known,
    marks_of,
    sensitivity,
    string,
)
from destroylint.hcl.text import compare, derived_symbol, identity
from destroylint.hcl.unknowns import Choice, Instances, Several, choice, elements_in_any_order
from destroylint.hcl.values import (
    NO_MARKS,
    NULL,
    Marks,
    OpenObject,
    Origin,
    PartialObject,
    SetItems,
    Unknown,
    Value,
    unknown,
)


def get_attribute(value: Value, name: str) -> Value:
    """`value.name`, or unknown if there is no such attribute."""
    try:
        return attribute(value, name)
    except NoValueError:
        return unknown(value.marks, value.origin)


def elements(value: Value) -> list[tuple[Value, Value]] | None:
    """Keys and values as `for` and `dynamic` see them. None if they are unknown, or the value is no collection."""
    data, marks = value.data, value.marks
    if isinstance(data, SetItems):
        return [(item.marked(marks),) * 2 for item in data]
    keyed: Iterable[tuple[int | str, Value]]
    if isinstance(data, list):
        keyed = enumerate(data)
    elif isinstance(data, Mapping) and not isinstance(data, OpenObject):
        keyed = ((key, data[key]) for key in sorted(data))
    else:
        return None
    return [(Value(key, item.origin, marks), item.marked(marks)) for key, item in keyed]


def attribute(value: Value, name: str) -> Value:
    data = value.data
    if isinstance(data, Mapping):
        found = data.get(name)
        if found is not None:
            return found.marked(value.marks)
        if isinstance(data, OpenObject):
            return data.other(name).marked(value.marks)
    elif isinstance(data, Unknown) and not data.parts:
        return _part_of_unknown(value, data.symbol and f"{data.symbol}.{name}", lambda each: attribute(each, name))
    raise InvalidError(value.marks)


def _part_of_unknown(value: Value, symbol: str | None, take: Callable[[Value], Value]) -> Value:
    """An attribute or an element. Null stands for it wherever it may be missing."""
    data = value.data
    if isinstance(data, Instances):
        return data.typical.marked(value.marks)
    if isinstance(data, Several):
        return choice((data.typical, NULL), value.origin, value.marks, symbol)
    if not isinstance(data, Choice):
        return unknown(value.marks, value.origin, symbol)
    parts = []
    for option in data.options:
        try:
            parts.append(take(option))
        except NoValueError:
            parts.append(NULL)
    first, *others = parts
    if first.data is not None and all(_same_scalar(first, other) for other in others):
        return first.marked(value.marks | marks_of(others))
    return choice(parts, value.origin, value.marks, symbol)


def _same_scalar(one: Value, other: Value) -> bool:
    key = identity(one)
    return key is not None and key == identity(other)


def index(collection: Value, key: Value) -> Value:
    data = collection.data
    if isinstance(data, SetItems) or not isinstance(data, list | Mapping | Unknown):
        raise InvalidError(collection.marks)
    if isinstance(key.data, Unknown):
        return any_element(collection, key)
    if isinstance(data, list):
        position = integer(key)
        if not 0 <= position < len(data):
            raise InvalidError(collection.marks)
        return data[position].marked(collection.marks | key.marks)
    if isinstance(data, Unknown) and not data.parts and not isinstance(key.data, str):
        symbol = f"{data.symbol}[{string(key)}]" if data.symbol else None
        return _part_of_unknown(collection, symbol, lambda each: index(each, key)).marked(key.marks)
    return attribute(collection, string(key)).marked(key.marks)


def any_element(collection: Value, key: Value, operation: str = "index") -> Value:
    """The element that an unknown key picks."""
    if isinstance(collection.data, Instances):
        return collection.data.typical.marked(collection.marks | key.marks)
    symbol = derived_symbol(operation, (collection, key))
    return choice(elements_in_any_order(collection), collection.origin, marks_of((collection, key)), symbol)


def rest_marks(data: OpenObject) -> Marks:
    """The marks of the attributes that an object does not list, beyond those of the object itself."""
    return data.rest_marks if isinstance(data, PartialObject) else NO_MARKS


class ObjectBuilder:
    """Collects attributes, some of which may have unknown names."""

    __slots__ = ("known", "marks", "rest")

    def __init__(self) -> None:
        self.known: dict[str, Value] = {}
        self.marks = NO_MARKS
        self.rest: Marks | None = None  # the marks of the unknown attributes, once there are any

    def put(self, key: Value, value: Value) -> None:
        """Add an attribute that replaces any earlier one of the same name."""
        self.marks |= sensitivity(key.marks)
        if isinstance(key.data, Unknown):
            self.overlay(marks_of((key, value)), key)
        else:
            self.known[string(key)] = value.marked(key.marks)

    def overlay(self, marks: Marks, key: Value | None = None) -> None:
        """Add unknown attributes, which may replace the earlier ones that `key` could name."""
        self.leave_open(marks)
        for name, earlier in self.known.items():
            if key is None or compare(key, Value(name)) is not False:
                self.known[name] = unknown(marks | marks_of((earlier,)), earlier.origin)
        spend(len(self.known))

    def leave_open(self, marks: Marks) -> None:
        """Add unknown attributes that replace none."""
        self.rest = marks if self.rest is None else self.rest | marks

    def build(self, origin: Origin = None) -> Value:
        reserve_collection(len(self.known))
        return Value(self.known if self.rest is None else PartialObject(self.known, self.rest), origin, self.marks)


def unified(items: list[Value]) -> list[Value]:
    """Elements brought to one type, as a list, set or map needs: beside a string, numbers and bools become strings."""
    kinds = {_kind(item) for item in items} - {None}
    if len(kinds) < 2:
        return items
    if kinds & {"list", "object"}:
        raise InvalidError
    if "string" not in kinds:
        raise UndecidedError if any(isinstance(item.data, Unknown) for item in items) else InvalidError
    return [
        Value(string(item), item.origin, item.marks) if _kind(item) in ("bool", "number") else item for item in items
    ]


def _kind(value: Value) -> str | None:
    data = value.data
    if isinstance(data, Unknown):
        return "string" if data.parts else None
    if isinstance(data, str):
        return "string"
    if isinstance(data, int | float):
        return "bool" if isinstance(data, bool) else "number"
    if data is None:
        return None
    return "list" if isinstance(data, list) else "object"


def make_set(items: Iterable[Value]) -> SetItems:
    """Known elements in Terraform's order, then the others as they came. Of duplicates, the first stays."""
    known: dict[Hashable, Value] = {}
    others: dict[Hashable, Value] = {}
    for position, item in enumerate(items):
        if is_known(item):
            known.setdefault(fingerprint(item), item)
        else:
            others.setdefault(identity(item) or position, item)
    reserve_collection(len(known) + len(others))
    return SetItems([*sorted(known.values(), key=_set_order), *others.values()])


def fingerprint(value: Value) -> Hashable:
    """A key that wholly known values share exactly when they are equal."""
    spend(6)
    data = value.data
    if isinstance(data, list):
        return (isinstance(data, SetItems), *map(fingerprint, data))
    if isinstance(data, Mapping):
        return frozenset((key, fingerprint(item)) for key, item in data.items())
    return identity(value)


def _set_order(value: Value) -> tuple[int, float | str]:
    data = value.data
    if isinstance(data, int | float):
        return 0, data
    if isinstance(data, str):
        return 1, data
    return 2, _hash_text(value)


def _hash_text(value: Value) -> str:
    """The text by which Terraform orders the elements of a set that are not scalars."""
    data = value.data
    if isinstance(data, list | Mapping):
        items = data if isinstance(data, list) else [data[key] for key in sorted(data)]
        return "<" + "".join(f"{_hash_text(item)};" for item in items) + ">"
    if isinstance(data, str):
        spend(len(data) // CHARACTERS_PER_WORK)
        return f'"{data}"'
    return "~" if data is None else string(value)
