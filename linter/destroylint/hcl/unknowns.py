"""Unknowns of which something is known: what they may be, or what they hold."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from destroylint.hcl.operands import marks_of
from destroylint.hcl.values import NO_MARKS, Marks, OpenObject, Origin, Unknown, Value, deep_marks

MAX_OPTIONS = 32  # each attribute of a choice is read from every option


class Choice(Unknown):
    """One of some values, as from a conditional or an index whose key is unknown. No option is a choice itself."""

    __slots__ = ("options",)

    def __init__(self, options: Sequence[Value], symbol: str | None, not_null: bool) -> None:
        super().__init__(symbol, not_null=not_null)
        self.options = options


class Several(Unknown):
    """A collection of unknown size, in which `typical` stands for every element."""

    __slots__ = ("keyed", "typical")

    def __init__(self, typical: Value, keyed: bool) -> None:
        super().__init__(not_null=True)
        self.typical = typical
        self.keyed = keyed  # a map, and not a list


class Instances(Several):
    """The instances of a block whose `count` or `for_each` is unknown. Whichever is asked for is taken to exist."""

    __slots__ = ()


class Gap(Unknown):
    """In a list, any number of unknown elements, or none."""

    __slots__ = ()


class PartialList(Unknown):
    """A list of which some elements are certain. A Gap stands for each run of the others."""

    __slots__ = ("items",)

    def __init__(self, items: list[Value]) -> None:
        super().__init__(not_null=True)
        self.items = items


def options_of(value: Value) -> Sequence[Value]:
    return value.data.options if isinstance(value.data, Choice) else (value,)


def choice(
    among: Iterable[Value], origin: Origin, marks: Marks = NO_MARKS, symbol: str | None = None, not_null: bool = False
) -> Value:
    """`marks` are those of whatever chooses."""
    candidates = list(among)
    options = [option for candidate in candidates for option in options_of(candidate)]
    data = Choice(options, symbol, not_null) if 0 < len(options) <= MAX_OPTIONS else Unknown(symbol, not_null=not_null)
    return Value(data, origin, marks | marks_of(candidates))


def elements_in_any_order(value: Value) -> list[Value]:
    """What the elements of a collection may be. Empty if there is no telling."""
    data = value.data
    if isinstance(data, Several):
        return [data.typical]
    if isinstance(data, Mapping) and not isinstance(data, OpenObject):
        return list(data.values())
    return data if isinstance(data, list) else []


def typical_element(collection: Value) -> Value:
    """What stands for the elements of a collection that cannot be listed."""
    data = collection.data
    if isinstance(data, Several):
        return data.typical.marked(collection.marks)
    return Value(Unknown(), None, deep_marks(collection))


def gap(value: Value) -> Value:
    """The elements that an unknown gives to a list."""
    return Value(Gap(value.data.symbol if isinstance(value.data, Unknown) else None), value.origin, value.marks)


def with_gaps(value: Value) -> list[Value]:
    """The elements of an unknown list."""
    if isinstance(value.data, PartialList):
        return [item.marked(value.marks) for item in value.data.items]
    return [gap(value)]
