"""Functions about what is known, and that decide what is not."""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Iterator

from destroylint.hcl.text import identity
from destroylint.hcl.unknowns import Choice, Several, options_of
from destroylint.hcl.values import NULL, Omitted, OpenObject, Unknown, Value, editable_span, unknown
from destroylint.policy.language.functions.registry import function
from destroylint.policy.model.logic import all_of, any_of, as_list, as_value, equals, truth
from destroylint.policy.model.wanted import undecided
from destroylint.stack.arguments import contents


@function("certainly(condition)")
def certainly(condition: Value) -> Value:
    return as_value(truth(condition) is True)


@function("possibly(condition)")
def possibly(condition: Value) -> Value:
    return as_value(truth(condition) is not False)


@function("known(value)")
def known(value: Value) -> Value:
    vague = any(isinstance(item.data, Unknown | OpenObject) for item in contents(value))
    return as_value(value.data is not None and not vague)


@function("is_set(value)")
def is_set(value: Value) -> Value:
    return as_value(value.data not in (None, "", []))


@function("written(value)")
def written(value: Value) -> Value:
    span = value.origin.default if isinstance(value.origin, Omitted) else value.origin
    return as_value(value.data is not None and not (span and span.file.third_party))


@function("constant(value)")
def constant(value: Value) -> Value:
    # A value that is only passed on keeps its origin, and a computed one is not spelt out there.
    span = value.origin.default if isinstance(value.origin, Omitted) else value.origin
    is_scalar = isinstance(value.data, str | int | float)
    return as_value(is_scalar and span is not None and span.text == json.dumps(value.data, ensure_ascii=False))


@function("settable(value)")
def settable(value: Value) -> Value:
    return as_value(editable_span(value) is not None)


@function("not_null(value, ...)", is_lazy=True)
def not_null(*options: Callable[[], Value]) -> Value:
    nulls = []
    for option in options:
        if (value := option()).data is not None:
            return value
        nulls.append(value)
    # The first null may know where an input was left out, which is where it would be set.
    return nulls[0] if nulls else NULL


@function("if(condition, then, else)", is_lazy=True)
def choose(test: Callable[[], Value], first: Callable[[], Value], second: Callable[[], Value]) -> Value:
    verdict = truth(condition := test())
    if verdict is not None:
        return first() if verdict else second()
    then, otherwise = first(), second()
    return then if equals(then, otherwise) else unknown(then.marks | otherwise.marks | undecided(condition).marks)


@function("any(list)")
def any_true(items: Value) -> Value:
    return as_value(any_of(map(truth, as_list(items))))


@function("all(list)")
def all_true(items: Value) -> Value:
    return as_value(all_of(map(truth, as_list(items))))


def _identities(value: Value) -> set[Hashable]:
    items = value.data if isinstance(value.data, list) else [value]
    return {identity(each) for item in items for each in _meanings(item) if each.data not in (None, "")} - {None}


def _meanings(value: Value) -> Iterator[Value]:
    """The value, and each reference that it may be or hold: as for `refers_to`, an unknown choice hides none."""
    yield value
    data = value.data
    if isinstance(data, Choice | Several):
        for option in data.options if isinstance(data, Choice) else options_of(data.typical):
            if any(mark.kind == "resource" for mark in option.marks):
                yield option


@function("same(a, b)", join_keys=(_identities, _identities))
def same(a: Value, b: Value) -> Value:
    return as_value(not _identities(a).isdisjoint(_identities(b)))
