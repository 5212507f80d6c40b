"""JMESPath, parsed by its library and compiled here, because its own interpreter has no third truth value."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import Any, Literal, NamedTuple, TypeAlias

from destroylint.files.yaml_file import Entry
from destroylint.hcl.values import NULL, Unknown, Value, lift, unknown
from destroylint.policy.language.calls import compile_call
from destroylint.policy.language.names import Names
from destroylint.policy.model.logic import (
    Gap,
    Truthy,
    as_list,
    as_value,
    equals,
    field,
    gap,
    number,
    object_values,
    truth,
)
from destroylint.policy.model.query import CURRENT, Bindings, Query, needs_of, reads_of
from destroylint.policy.model.reads import ACTIONS, CODE, NOTHING, Reads, joined, of_all, of_any
from destroylint.policy.model.shapes import BLOCK, Shape
from destroylint.policy.model.views import FIELDS, BlockView
from destroylint.policy.model.wanted import undecided
from destroylint.results.errors import did_you_mean

Tree: TypeAlias = dict[str, Any]

_ORDERINGS = {"lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge}
_ON_CURRENT = frozenset({CURRENT})
_ONLY_IN_CODE = ("lifecycle", "destroy_provisioners", "hooks", "provisioners")


class _At(NamedTuple):
    """What a bare name is looked up in: the block, an item, or only the value before a dot."""

    position: Literal["block", "item", "step"]
    shape: Shape | None


def compile_expression(entry: Entry, names: Names) -> Query:
    import jmespath

    try:
        tree: Any = jmespath.compile(entry.text()).parsed
    except jmespath.exceptions.JMESPathError as error:
        detail = " ".join(str(error).splitlines()[0].split()).removesuffix(", for expression:").rstrip(":")
        hint = " A number is written in backticks, as in `3`." if "(NUMBER)" in detail else ""
        raise entry.error(f"not a valid expression: {detail}.{hint}") from None
    return _Compiler(entry, names).compile(tree, _At("block", BLOCK))


class _Compiler:
    def __init__(self, entry: Entry, names: Names) -> None:
        self._entry = entry
        self._names = names

    def compile(self, tree: Tree, at: _At) -> Query:
        method: Callable[[Tree, _At], Query] = getattr(self, f"_{tree['type']}")
        return method(tree, at)

    def _children(self, tree: Tree, at: _At) -> list[Query]:
        """Operands start afresh, so they can name a block even after a dot."""
        return [
            self.compile(child, at._replace(position="item") if at.position == "step" else at)
            for child in tree["children"]
        ]

    def _field(self, tree: Tree, at: _At) -> Query:
        name: str = tree["value"]
        names = self._names.queries
        if at.position != "step":
            if name in names:
                return names[name]
            if name in ("true", "false", "null"):
                raise self._entry.error(f"a bare {name} is a field name in JMESPath. Write `{name}`, in backticks")
        if at.position == "block" and name not in FIELDS:
            hint = did_you_mean(name, [*names, *FIELDS]) or f" An argument is args.{name}, and text is '{name}'."
            raise self._entry.error(f"'{name}' is neither a field of a block nor a name defined above.{hint}")

        def run(current: Value, _: Bindings) -> Value:
            # The most frequent step of all, so it does not go through the cases of `field`.
            if type(current.data) is BlockView and name in FIELDS and not current.marks:
                return current.data[name]
            return field(current, name)

        if at.shape and (reason := at.shape.misspelling(name)):
            self._names.library.warn(self._entry, reason)
        reads = NOTHING
        if name in FIELDS and at.shape in (BLOCK, None):
            reads = Reads(frozenset({name}), frozenset({CODE} if name in _ONLY_IN_CODE else ()))
        return Query(run, _ON_CURRENT, reads, at.shape and at.shape.fields.get(name))

    def _subexpression(self, tree: Tree, at: _At) -> Query:
        first, *rest = tree["children"]
        if first["type"] == "not_expression":
            raise self._entry.error("JMESPath reads !a.b as (!a).b, which is always null. Write !(a.b)")
        path = [child["value"] if child["type"] == "field" else "" for child in tree["children"]]
        self._check_path(path)
        steps = [self.compile(first, at)]
        for child in rest:
            steps.append(self.compile(child, _At("step", steps[-1].shape)))
        query = _chain(steps)
        if tree["type"] == "subexpression":
            query.reads = _reads_of_path(path, steps)
        return query

    _index_expression = _subexpression

    def _check_path(self, path: list[str]) -> None:
        if path[0] in self._names.blocks and path[1] and path[1] not in FIELDS:
            hint = did_you_mean(path[1], FIELDS) or f" An argument is {path[0]}.args.{path[1]}."
            raise self._entry.error(f"a block has no field '{path[1]}'.{hint}")
        if "facts" in path[:2] and path[0] != "args" and (fact := [*path, ""][path.index("facts") + 1]):
            self._names.library.require("facts", fact, self._entry)

    def _pipe(self, tree: Tree, at: _At) -> Query:
        left, right = tree["children"]
        source = self.compile(left, at)
        return _chain([source, self.compile(right, _At("item", source.shape))])

    def _current(self, tree: Tree, at: _At) -> Query:
        return Query(lambda current, _: current, _ON_CURRENT, NOTHING, at.shape)

    _identity = _current

    def _literal(self, tree: Tree, at: _At) -> Query:
        value = lift(tree["value"])
        texts = tree["value"] if isinstance(tree["value"], list) else [tree["value"]]
        actions = ACTIONS.intersection(text for text in texts if isinstance(text, str))
        return Query(lambda _, __: value, reads=Reads(actions=actions) if actions else NOTHING)

    def _index(self, tree: Tree, at: _At) -> Query:
        index: int = tree["value"]

        def run(current: Value, _: Bindings) -> Value:
            items = as_list(current) if isinstance(current.data, list | Mapping | Unknown) else []
            passed = items[: index + 1] if index >= 0 else items[index:]
            if any(isinstance(item.data, Gap) for item in passed):
                return unknown(frozenset().union(*(item.marks for item in items)), current.origin)
            return items[index] if -len(items) <= index < len(items) else NULL

        return Query(run, _ON_CURRENT, NOTHING, at.shape)

    def _slice(self, tree: Tree, at: _At) -> Query:
        part = slice(*tree["children"])
        return Query(lambda current, _: Value(as_list(current)[part]), _ON_CURRENT, NOTHING, at.shape)

    def _flatten(self, tree: Tree, at: _At) -> Query:
        source = self._source(tree, at)

        def run(current: Value, bindings: Bindings) -> Value:
            value = source.run(current, bindings)
            if value.data is None:
                return value
            return Value([inner for item in as_list(value) for inner in as_list(item)], value.origin)

        return Query(run, source.needs, source.reads, source.shape)

    def _projection(self, tree: Tree, at: _At) -> Query:
        source, (_, each, *tests) = self._source(tree, at), tree["children"]
        test = self.compile(tests[0], _At("item", source.shape)) if tests else None
        return _project(source, self.compile(each, _At("step", source.shape)), test, as_list)

    _filter_projection = _projection

    def _value_projection(self, tree: Tree, at: _At) -> Query:
        source = self._source(tree, at)
        return _project(source, self.compile(tree["children"][1], _At("step", None)), None, object_values)

    def _source(self, tree: Tree, at: _At) -> Query:
        first = tree["children"][0]
        if first["type"] == "not_expression":
            raise self._entry.error("JMESPath reads !a[...] as (!a)[...], which is always null. Write !(a[...])")
        return self.compile(first, at)

    def _multi_select_list(self, tree: Tree, at: _At) -> Query:
        items = self._children(tree, at)
        return Query(
            lambda current, bindings: Value([item.run(current, bindings) for item in items]),
            needs_of(items),
            reads_of(items),
        )

    def _multi_select_dict(self, tree: Tree, at: _At) -> Query:
        items = {pair["value"]: self._children(pair, at)[0] for pair in tree["children"]}
        return Query(
            lambda current, bindings: Value({key: item.run(current, bindings) for key, item in items.items()}),
            needs_of(items.values()),
            reads_of(items.values()),
        )

    def _not_expression(self, tree: Tree, at: _At) -> Query:
        (operand,) = self._children(tree, at)

        def run(current: Value, bindings: Bindings) -> Value:
            verdict = truth(value := operand.run(current, bindings))
            return undecided(value) if verdict is None else as_value(not verdict)

        return Query(run, operand.needs, reads_of([operand]))

    def _and_expression(self, tree: Tree, at: _At) -> Query:
        left, right = self._children(tree, at)

        def run(current: Value, bindings: Bindings) -> Value:
            first = left.run(current, bindings)
            verdict = truth(first)
            if verdict is False:
                return first
            second = right.run(current, bindings)
            return second if verdict or truth(second) is False else unknown(first.marks | second.marks)

        query = Query(
            run,
            left.needs | right.needs,
            of_all([left.reads, right.reads]),
            right.shape if left.shape is right.shape else None,
        )
        query.conjuncts = (*left.conjuncts, *right.conjuncts)
        return query

    def _or_expression(self, tree: Tree, at: _At) -> Query:
        left, right = self._children(tree, at)

        def run(current: Value, bindings: Bindings) -> Value:
            first = left.run(current, bindings)
            verdict = truth(first)
            if verdict:
                return first
            second = right.run(current, bindings)
            if verdict is False:
                return second
            return Value(Truthy(not_null=True) if truth(second) else Unknown(), None, first.marks | second.marks)

        query = Query(
            run,
            left.needs | right.needs,
            of_any([left.reads, right.reads]),
            right.shape if left.shape is right.shape else None,
        )
        query.joins = (*left.joins, *right.joins) if left.joins and right.joins else ()
        return query

    def _comparator(self, tree: Tree, at: _At) -> Query:
        if tree["children"][0]["type"] == "not_expression":
            raise self._entry.error("JMESPath reads !a == b as (!a) == b. Write !(a == b), or use !=")
        left, right = self._children(tree, at)
        name: str = tree["value"]

        def run(current: Value, bindings: Bindings) -> Value:
            a, b = left.run(current, bindings), right.run(current, bindings)
            if name in ("eq", "ne"):
                verdict = equals(a, b)
                return undecided(a, b) if verdict is None else as_value(verdict == (name == "eq"))
            x, y = number(a.data), number(b.data)
            if x is not None and y is not None:
                return as_value(_ORDERINGS[name](x, y))
            return undecided(a, b) if isinstance(a.data, Unknown) or isinstance(b.data, Unknown) else NULL

        other = tree["children"][1]
        needs_left = name == "eq" and other["type"] == "literal" and other["value"] not in (None, [])
        return Query(run, left.needs | right.needs, reads_of([left, right], left.reads.required if needs_left else ()))

    def _expref(self, tree: Tree, at: _At) -> Query:
        return self.compile(tree["children"][0], _At("item", None))

    def _function_expression(self, tree: Tree, at: _At) -> Query:
        arguments = self._children(tree, at)
        return compile_call(tree["value"], tree["children"], arguments, self._names.library, self._entry)


def _chain(steps: list[Query]) -> Query:
    runs = [step.run for step in steps]

    def run(current: Value, bindings: Bindings) -> Value:
        for step in runs:
            current = step(current, bindings)
        return current

    return Query(
        run,
        steps[0].needs | (needs_of(steps[1:]) - {CURRENT}),
        reads_of(steps, steps[0].reads.required),
        steps[-1].shape,
    )


def _reads_of_path(path: list[str], steps: list[Query]) -> Reads:
    start = next((n for n, name in enumerate(path) if name in ("args", "facts")), len(path))
    inner = ".".join(takewhile(bool, path[start : start + 2 if "facts" in path[start : start + 1] else None]))
    inner = inner or ("lifecycle.destroy" if path[-2:] == ["lifecycle", "destroy"] else "")
    # What follows `args` is no field of a block, and a plan shows `creates_first` in the order of its actions.
    own = [step for step, name in zip(steps, path, strict=True) if not name or path.index(name) <= start]
    required = () if "args" in path or "creates_first" in path else of_all(step.reads for step in steps[:2]).required
    return joined([reads_of(own), Reads(frozenset({inner} - {""}))], required)


def _project(source: Query, each: Query, test: Query | None, items: Callable[[Value], list[Value]]) -> Query:
    def run(current: Value, bindings: Bindings) -> Value:
        value = source.run(current, bindings)
        results = []
        for item in items(value):
            verdict = truth(test.run(item, bindings)) if test else True
            if verdict is not False and (result := each.run(item, bindings)).data is not None:
                results.append(result if verdict and not isinstance(item.data, Gap) else gap(result))
        return Value(results, value.origin)

    inner = [each, *([test] if test else [])]
    reads = reads_of([source, *inner], source.reads.required)
    return Query(run, source.needs | (needs_of(inner) - {CURRENT}), reads, each.shape)
