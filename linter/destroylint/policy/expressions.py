"""JMESPath, parsed by its library and compiled here, because its own interpreter has no third truth value."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from destroylint.errors import did_you_mean
from destroylint.hcl.values import NULL, UNKNOWN, Unknown, Value, lift, unknown
from destroylint.policy.calls import compile_call
from destroylint.policy.logic import (
    Gap,
    Truthy,
    as_list,
    as_value,
    equals,
    field,
    gap,
    negate,
    number,
    object_values,
    truth,
)
from destroylint.policy.query import CURRENT, Frame, Query, Vocabulary, needs_of
from destroylint.policy.subject import FIELDS, Subject
from destroylint.yaml_file import Entry

Tree: TypeAlias = dict[str, Any]

_ORDERINGS = {"lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge}
_IDENTITY = Query(lambda current, _: current, frozenset({CURRENT}))


def compile_expression(entry: Entry, vocabulary: Vocabulary) -> Query:
    import jmespath

    try:
        tree: Any = jmespath.compile(entry.text()).parsed
    except jmespath.exceptions.JMESPathError as error:
        detail = " ".join(str(error).splitlines()[0].split()).removesuffix(", for expression:").rstrip(":")
        hint = " A number is written in backticks, as in `3`." if "(NUMBER)" in detail else ""
        raise entry.error(f"not a valid expression: {detail}.{hint}") from None
    return _Compiler(entry, vocabulary).compile(tree, "subject")


class _Compiler:
    """`position` says what a bare name is looked up in: the subject, an item, or only the value before a dot."""

    def __init__(self, entry: Entry, vocabulary: Vocabulary) -> None:
        self._entry = entry
        self._vocabulary = vocabulary

    def compile(self, tree: Tree, position: str) -> Query:
        method: Callable[[Tree, str], Query] = getattr(self, f"_{tree['type']}")
        return method(tree, position)

    def _children(self, tree: Tree, position: str) -> list[Query]:
        """Operands start afresh, so they can name a party even after a dot."""
        return [self.compile(child, "item" if position == "step" else position) for child in tree["children"]]

    def _field(self, tree: Tree, position: str) -> Query:
        name: str = tree["value"]
        names = self._vocabulary.names
        if position != "step":
            if name in names:
                return names[name]
            if name in ("true", "false", "null"):
                raise self._entry.error(f"a bare {name} is a field name in JMESPath. Write `{name}`, in backticks")
        if position == "subject" and name not in FIELDS:
            hint = did_you_mean(name, [*names, *FIELDS]) or f" An argument is args.{name}, and text is '{name}'."
            raise self._entry.error(f"'{name}' is neither a field of a block nor a party.{hint}")

        def run(current: Value, _: Frame) -> Value:
            # The most frequent step of all, so it does not go through the cases of `field`.
            if type(current.data) is Subject and name in FIELDS and not current.marks:
                return current.data[name]
            return field(current, name)

        return Query(run, _IDENTITY.needs)

    def _subexpression(self, tree: Tree, position: str) -> Query:
        first, *rest = tree["children"]
        if first["type"] == "not_expression":
            raise self._entry.error("JMESPath reads !a.b as (!a).b, which is always null. Write !(a.b)")
        self._check_path([child["value"] if child["type"] == "field" else "" for child in tree["children"]])
        return _chain([self.compile(first, position), *(self.compile(child, "step") for child in rest)])

    _index_expression = _subexpression

    def _check_path(self, path: list[str]) -> None:
        if path[0] in self._vocabulary.parties and path[1] and path[1] not in FIELDS:
            hint = did_you_mean(path[1], FIELDS) or f" An argument is {path[0]}.args.{path[1]}."
            raise self._entry.error(f"a block has no field '{path[1]}'.{hint}")
        if "facts" in path[:2] and path[0] != "args" and (fact := [*path, ""][path.index("facts") + 1]):
            self._vocabulary.library.require("facts", fact, self._entry)

    def _pipe(self, tree: Tree, position: str) -> Query:
        left, right = tree["children"]
        return _chain([self.compile(left, position), self.compile(right, "item")])

    def _current(self, tree: Tree, position: str) -> Query:
        return _IDENTITY

    _identity = _current

    def _literal(self, tree: Tree, position: str) -> Query:
        value = lift(tree["value"])
        return Query(lambda _, __: value)

    def _index(self, tree: Tree, position: str) -> Query:
        index: int = tree["value"]

        def run(current: Value, _: Frame) -> Value:
            items = as_list(current) if isinstance(current.data, list | Mapping | Unknown) else []
            passed = items[: index + 1] if index >= 0 else items[index:]
            if any(isinstance(item.data, Gap) for item in passed):
                return unknown(frozenset().union(*(item.marks for item in items)), current.origin)
            return items[index] if -len(items) <= index < len(items) else NULL

        return Query(run, _IDENTITY.needs)

    def _slice(self, tree: Tree, position: str) -> Query:
        part = slice(*tree["children"])
        return Query(lambda current, _: Value(as_list(current)[part]), _IDENTITY.needs)

    def _flatten(self, tree: Tree, position: str) -> Query:
        (source,) = self._sources(tree, position, 1)

        def run(current: Value, frame: Frame) -> Value:
            value = source.run(current, frame)
            if value.data is None:
                return value
            return Value([inner for item in as_list(value) for inner in as_list(item)], value.origin)

        return Query(run, source.needs)

    def _projection(self, tree: Tree, position: str) -> Query:
        source, each = self._sources(tree, position, 2)
        return _project(source, each, None, as_list)

    def _value_projection(self, tree: Tree, position: str) -> Query:
        source, each = self._sources(tree, position, 2)
        return _project(source, each, None, object_values)

    def _filter_projection(self, tree: Tree, position: str) -> Query:
        source, each = self._sources(tree, position, 2)
        return _project(source, each, self.compile(tree["children"][2], "item"), as_list)

    def _sources(self, tree: Tree, position: str, count: int) -> list[Query]:
        first, *rest = tree["children"][:count]
        if first["type"] == "not_expression":
            raise self._entry.error("JMESPath reads !a[...] as (!a)[...], which is always null. Write !(a[...])")
        return [self.compile(first, position), *(self.compile(child, "step") for child in rest)]

    def _multi_select_list(self, tree: Tree, position: str) -> Query:
        items = self._children(tree, position)
        return Query(lambda current, frame: Value([item.run(current, frame) for item in items]), needs_of(items))

    def _multi_select_dict(self, tree: Tree, position: str) -> Query:
        items = {pair["value"]: self._children(pair, position)[0] for pair in tree["children"]}
        return Query(
            lambda current, frame: Value({key: item.run(current, frame) for key, item in items.items()}),
            needs_of(items.values()),
        )

    def _not_expression(self, tree: Tree, position: str) -> Query:
        (operand,) = self._children(tree, position)
        return Query(lambda current, frame: as_value(negate(truth(operand.run(current, frame)))), operand.needs)

    def _and_expression(self, tree: Tree, position: str) -> Query:
        left, right = self._children(tree, position)

        def run(current: Value, frame: Frame) -> Value:
            first = left.run(current, frame)
            verdict = truth(first)
            if verdict is False:
                return first
            second = right.run(current, frame)
            return second if verdict or truth(second) is False else unknown(first.marks | second.marks)

        query = Query(run, left.needs | right.needs)
        query.conjuncts = (*left.conjuncts, *right.conjuncts)
        return query

    def _or_expression(self, tree: Tree, position: str) -> Query:
        left, right = self._children(tree, position)

        def run(current: Value, frame: Frame) -> Value:
            first = left.run(current, frame)
            verdict = truth(first)
            if verdict:
                return first
            second = right.run(current, frame)
            if verdict is False:
                return second
            return Value(Truthy(not_null=True) if truth(second) else Unknown(), None, first.marks | second.marks)

        query = Query(run, left.needs | right.needs)
        query.joins = (*left.joins, *right.joins) if left.joins and right.joins else ()
        return query

    def _comparator(self, tree: Tree, position: str) -> Query:
        if tree["children"][0]["type"] == "not_expression":
            raise self._entry.error("JMESPath reads !a == b as (!a) == b. Write !(a == b), or use !=")
        left, right = self._children(tree, position)
        name: str = tree["value"]

        def run(current: Value, frame: Frame) -> Value:
            a, b = left.run(current, frame), right.run(current, frame)
            if name in ("eq", "ne"):
                return as_value(equals(a, b) if name == "eq" else negate(equals(a, b)))
            x, y = number(a.data), number(b.data)
            if x is not None and y is not None:
                return as_value(_ORDERINGS[name](x, y))
            return UNKNOWN if isinstance(a.data, Unknown) or isinstance(b.data, Unknown) else NULL

        return Query(run, left.needs | right.needs)

    def _expref(self, tree: Tree, position: str) -> Query:
        return self.compile(tree["children"][0], "item")

    def _function_expression(self, tree: Tree, position: str) -> Query:
        arguments = self._children(tree, position)
        return compile_call(tree["value"], tree["children"], arguments, self._vocabulary.library, self._entry)


def _chain(steps: list[Query]) -> Query:
    runs = [step.run for step in steps]

    def run(current: Value, frame: Frame) -> Value:
        for step in runs:
            current = step(current, frame)
        return current

    return Query(run, steps[0].needs | (needs_of(steps[1:]) - {CURRENT}))


def _project(source: Query, each: Query, test: Query | None, items: Callable[[Value], list[Value]]) -> Query:
    def results(item: Value, frame: Frame) -> list[Value]:
        verdict = truth(test.run(item, frame)) if test else True
        if verdict is False:
            return []
        result = each.run(item, frame)
        if result.data is None:
            return []
        return [result if verdict and not isinstance(item.data, Gap) else gap(result)]

    def run(current: Value, frame: Frame) -> Value:
        value = source.run(current, frame)
        return Value([result for item in items(value) for result in results(item, frame)], value.origin)

    return Query(run, source.needs | (needs_of([each, *([test] if test else [])]) - {CURRENT}))
