"""An evaluation in which each unknown gets a symbol for the expression that made it, over the inputs that it had."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy

from destroylint.compare.values import TERM, rest_terms
from destroylint.hcl import syntax
from destroylint.hcl.evaluate import TRACER, Evaluator
from destroylint.hcl.loops import Bindings
from destroylint.hcl.scope import Scope
from destroylint.hcl.source import Span
from destroylint.hcl.unknowns import Choice, PartialList, Several
from destroylint.hcl.values import Mark, Omitted, OpenObject, PartialObject, Unknown, Value

EDITED = "edited"  # the kind of mark on a value that comes from an edited line; its subject is the span

_PICKS = (syntax.Name, syntax.GetAttribute, syntax.Index)
_META = ("count", "each", "self")


class Terms:
    """One for both revisions of a root, so that their symbols can be compared."""

    def __init__(self, is_edited: Callable[[Span], bool] = lambda _: False) -> None:
        self.is_edited = is_edited
        self.key_symbols: dict[str, str] = {}  # of an unknown map, what decides its keys alone
        self._numbers: dict[Hashable, int] = {}
        self._collections: dict[int, tuple[object, int]] = {}  # holding the data keeps its id from being used again
        self._named: dict[int, object] = {}

    @contextmanager
    def tracing(self) -> Iterator[None]:
        token = TRACER.set(self)
        try:
            yield
        finally:
            TRACER.reset(token)

    def evaluator(self, scope: Scope, span: Span) -> Evaluator:
        return _Tracing(scope, span, self)

    def symbol(self, operation: Hashable, operands: Iterable[Value] = ()) -> str:
        return f"#{self._number((operation, *map(self.fingerprint, operands)))}"

    def keys_symbol(self, collection: Value) -> str:
        symbol = collection.data.symbol if isinstance(collection.data, Unknown) else None
        return self.key_symbols.get(symbol or "") or self.symbol("keys", [collection])

    def fingerprint(self, value: Value) -> Hashable:
        """What two values share exactly if they are the same, known or not."""
        data = value.data
        if isinstance(data, str):
            return data.replace("\r\n", "\n")
        if isinstance(data, Unknown) and not (data.parts or isinstance(data, PartialList)):
            return ("unknown", data.symbol)
        if not isinstance(data, list | Mapping | Unknown):
            return (repr(data),)
        if id(data) not in self._collections:
            self._collections[id(data)] = data, -1  # for an object that holds itself
            self._collections[id(data)] = data, self._number(self._contents(data))
        return self._collections[id(data)][1]

    def _contents(self, data: list[Value] | Mapping[str, Value] | Unknown) -> Hashable:
        if isinstance(data, list | PartialList):
            return ("list", *map(self.fingerprint, data if isinstance(data, list) else data.items))
        if isinstance(data, Unknown):
            return ("text", *(self.fingerprint(Value(part) if isinstance(part, str) else part) for part in data.parts))
        if isinstance(data, OpenObject) and not isinstance(data, PartialObject):
            return ("object", self.fingerprint(data.other("id")))
        rest = rest_terms(data) if isinstance(data, PartialObject) else None
        return rest, frozenset((key, self.fingerprint(item)) for key, item in data.items() if item.data is not None)

    def _number(self, term: Hashable) -> int:
        return self._numbers.setdefault(term, len(self._numbers))

    def named(self, value: Value, symbol: Callable[[], str], path: str = "") -> Value:
        """The value with a symbol on each unknown in it that has none."""
        data = value.data
        if data is None or isinstance(data, str | int | float) or id(data) in self._named:
            return value
        if isinstance(data, Unknown):
            data = self._named_unknown(data, symbol, path)
        elif isinstance(data, list):
            items = [self.named(item, symbol, f"{path}[{index}]") for index, item in enumerate(data)]
            data = data if items == data else type(data)(items)
        elif isinstance(data, dict | PartialObject):
            entries = {key: self.named(item, symbol, f"{path}.{key}") for key, item in data.items()}
            if isinstance(data, PartialObject):
                data = PartialObject(entries, data.rest_marks | {Mark(TERM, symbol() + path)})
            elif entries != data:
                data = type(data)(entries)
        self._named[id(data)] = data
        return value if data is value.data else Value(data, value.origin, value.marks, value.document)

    def _named_unknown(self, data: Unknown, symbol: Callable[[], str], path: str) -> Unknown:
        if data.symbol and not isinstance(data, PartialList):
            return data
        named = copy(data)
        if data.parts:
            parts = enumerate(data.parts)
            named.parts = tuple(p if isinstance(p, str) else self.named(p, symbol, f"{path}+{n}") for n, p in parts)
            return named
        named.symbol = data.symbol or symbol() + path
        if isinstance(named, PartialList):
            named.items = [self.named(item, symbol, f"{path}[{index}]") for index, item in enumerate(named.items)]
        return named


class _Tracing(Evaluator):
    __slots__ = ("_operands", "_terms")

    def __init__(self, scope: Scope, span: Span, terms: Terms) -> None:
        super().__init__(scope, span)
        self._terms = terms
        self._operands: list[Value] = []  # the values of the parts of the node in hand

    def value(self, expression: syntax.Expression, bindings: Bindings) -> Value:
        outer, self._operands = self._operands, []
        try:
            result, operands = super().value(expression, bindings), self._operands
        finally:
            self._operands = outer
        if not (result.data is None or isinstance(result.data, str | int | float)):
            result = self._named(result, expression, operands, bindings)
        outer.append(result := self._with_edits(result, expression, operands))
        return result

    def _named(self, result: Value, node: syntax.Expression, operands: list[Value], bindings: Bindings) -> Value:
        terms, made = self._terms, list[str]()

        def symbol() -> str:
            if not made:
                made.append(terms.symbol(_operation(node, bindings), _deciding(node, operands)))
            return made[0]

        data = result.data
        if isinstance(data, Choice) and isinstance(node, syntax.Call) and all(data is not o.data for o in operands):
            # `try` gives its result the symbol of its first argument, and the others count too.
            result = Value(Choice(data.options, None, data.not_null), result.origin, result.marks)
        if isinstance(data, Several) and isinstance(node, syntax.For) and node.key and len(operands) > 2:
            collection, _, *key_and_condition = operands
            terms.key_symbols[symbol()] = terms.symbol("for", [collection, *key_and_condition])
        return terms.named(result, symbol)

    def _with_edits(self, result: Value, node: syntax.Expression, operands: list[Value]) -> Value:
        """A value keeps the first edit that it meets, which is the nearest to where it was written."""
        if isinstance(result.data, list | Mapping) or any(mark.kind == EDITED for mark in result.marks):
            return result
        origin = result.origin.default if isinstance(result.origin, Omitted) else result.origin
        if origin and self._terms.is_edited(origin):
            return result.marked(frozenset({Mark(EDITED, origin)}))
        if isinstance(node, syntax.Conditional) and operands and (marks := edit_marks(operands[0])):
            return result.marked(marks)
        return result.marked(frozenset({Mark(EDITED, node.span)})) if self._terms.is_edited(node.span) else result


def edit_marks(value: Value) -> frozenset[Mark]:
    return frozenset(mark for mark in value.marks if mark.kind == EDITED)


def _operation(node: syntax.Expression, bindings: Bindings) -> Hashable:
    """All of a node but its operands."""
    match node:
        case syntax.Name(name=name) if name in bindings:  # a loop's variable, whatever it is called
            return [each for each in bindings if each == name or each not in _META].index(name)
        case syntax.Name(name=name) | syntax.GetAttribute(name=name) | syntax.Call(name=name):
            return type(node).__name__, name
        case syntax.Unary(operator=operator) | syntax.Binary(operator=operator):
            return operator
        case syntax.Splat(steps=steps):
            return tuple(step if isinstance(step, str) else None for step in steps)
        case syntax.For():
            return type(node).__name__, node.key is None, node.condition is None, node.grouped
    return type(node).__name__


def _deciding(node: syntax.Expression, operands: list[Value]) -> list[Value]:
    """What is picked from a known collection does not depend on the rest of it."""
    if isinstance(node, _PICKS) and operands and not isinstance(operands[0].data, Unknown | PartialObject):
        return operands if any(isinstance(key.data, Unknown) for key in operands[1:]) else operands[1:]
    return operands
