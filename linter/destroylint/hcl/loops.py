"""`for`, in expressions and in templates."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Protocol, TypeAlias

from destroylint.hcl import syntax
from destroylint.hcl.access import ObjectBuilder, elements
from destroylint.hcl.limits import STEP_COST, reserve_collection, spend
from destroylint.hcl.operands import InvalidError, boolean, marks_of, sensitivity, string
from destroylint.hcl.source import Span
from destroylint.hcl.unknowns import Several, typical_element
from destroylint.hcl.values import Marks, OpenObject, Unknown, Value, unknown

Bindings: TypeAlias = Mapping[str, Value]


class Evaluator(Protocol):
    doubts: int

    def value(self, expression: syntax.Expression, bindings: Bindings) -> Value: ...

    def possible(self, expression: syntax.Expression, bindings: Bindings) -> Value: ...

    def joined(self, parts: list[Value], span: Span) -> Value: ...


def template_for(evaluator: Evaluator, node: syntax.TemplateFor, bindings: Bindings) -> Value:
    collection = evaluator.value(node.collection, bindings)
    if _has_unknown_elements(collection):
        return _unknown_loop(evaluator, node, collection, (node.body,), bindings)
    parts = [evaluator.value(node.body, inner) for inner in _iterations(node, collection, bindings)]
    return evaluator.joined(parts, node.span).marked(sensitivity(collection.marks))


def _unknown_loop(
    evaluator: Evaluator,
    node: syntax.For | syntax.TemplateFor,
    collection: Value,
    body: tuple[syntax.Expression | None, ...],
    bindings: Bindings,
) -> Value:
    """The body, value first, is evaluated once, to learn what the result is made from."""
    evaluator.doubts += 1
    anything = unknown(marks_of((collection,)))
    inner = _bind(node, bindings, anything, typical_element(collection))
    results = [evaluator.possible(expression, inner) for expression in body if expression is not None]
    marks = anything.marks | marks_of(results)
    if isinstance(node, syntax.For) and not node.grouped:
        return Value(Several(results[0], keyed=node.key is not None), node.span, marks)
    return Value(Unknown(not_null=True), node.span, marks)


def for_expression(evaluator: Evaluator, node: syntax.For, bindings: Bindings) -> Value:
    collection = evaluator.value(node.collection, bindings)
    if _has_unknown_elements(collection):
        return _unknown_loop(evaluator, node, collection, (node.value, node.key, node.condition), bindings)
    marks = sensitivity(collection.marks)
    rows: list[tuple[Value | None, Value]] = []
    undecided: list[Value] = []  # all that goes into the rows that may or may not be there
    for inner in _iterations(node, collection, bindings):
        if node.condition is not None:
            condition = evaluator.value(node.condition, inner)
            marks |= sensitivity(condition.marks)
            if isinstance(condition.data, Unknown):
                evaluator.doubts += 1
                undecided += [condition, *(evaluator.possible(part, inner) for part in (node.key, node.value) if part)]
                continue
            if not boolean(condition):
                continue
        key = evaluator.value(node.key, inner) if node.key else None
        value = evaluator.value(node.value, inner)
        if key is not None and isinstance(key.data, Unknown):
            undecided += [key, value]
        else:
            rows.append((key, value))
    reserve_collection(len(rows))
    rest = marks_of(undecided) if undecided else None
    if node.key is not None and (rows or rest is None):
        return _object_of_rows(node, [(key, value) for key, value in rows if key], rest).marked(marks)
    values = [value for _, value in rows]
    if rest is None:
        return Value(values, node.span, marks)
    return Value(Unknown(not_null=True), node.span, marks | rest | marks_of(values))


def _has_unknown_elements(collection: Value) -> bool:
    return isinstance(collection.data, Unknown | OpenObject)


def _bind(node: syntax.For | syntax.TemplateFor, bindings: Bindings, key: Value, value: Value) -> Bindings:
    inner = {**bindings, node.value_name: value}
    if node.key_name:
        inner[node.key_name] = key
    return inner


def _iterations(node: syntax.For | syntax.TemplateFor, collection: Value, bindings: Bindings) -> Iterator[Bindings]:
    pairs = elements(collection)
    if pairs is None:
        raise InvalidError(collection.marks)
    spend(len(pairs))
    for key, value in pairs:
        spend(STEP_COST)
        yield _bind(node, bindings, key, value)


def _object_of_rows(node: syntax.For, rows: list[tuple[Value, Value]], rest: Marks | None) -> Value:
    builder = ObjectBuilder()
    groups: dict[str, list[Value]] = {}
    for key, value in rows:
        group = groups.setdefault(string(key), [])
        if group and not node.grouped:
            raise InvalidError(marks_of(part for row in rows for part in row))
        group.append(value)
        builder.put(key, Value(group, node.span) if node.grouped else value)
    if rest is not None:
        # An undecided row can join a group. Without grouping, it cannot share a key with another row.
        (builder.overlay if node.grouped else builder.leave_open)(rest)
    return builder.build(node.span)
