"""A block's body as a value: its arguments, and its nested blocks as lists with `dynamic` expanded."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from destroylint.hcl.evaluate import TRACER, elements, evaluate
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Block
from destroylint.hcl.unknowns import Gap, PartialList, typical_element
from destroylint.hcl.values import NO_MARKS, Marks, Unknown, Value, deep_marks, unknown
from destroylint.stack.config import iterator_name, nested, nested_name
from destroylint.stack.lazy import LazyValues, StackScope


class Arguments(LazyValues):
    __slots__ = ("bindings", "block", "scope")

    def __init__(
        self, block: Block, scope: StackScope, bindings: Mapping[str, Value], hidden: frozenset[str] = frozenset()
    ) -> None:
        self.block = block
        self.scope = scope
        self.bindings = bindings
        body = block.body
        names = dict.fromkeys(name for name in (*body.attributes, *map(nested_name, body.blocks)) if name not in hidden)
        super().__init__(names, self._evaluate, self.span_of, scope.limits)

    def span_of(self, name: str) -> Span:
        body = self.block.body
        attribute = body.attributes.get(name)
        return attribute.span if attribute else next(b.header for b in body.blocks if nested_name(b) == name)

    def _evaluate(self, name: str) -> Value:
        attribute = self.block.body.attributes.get(name)
        if attribute:
            return evaluate(attribute.expression, self.scope, self.bindings)
        items: list[Value] = []
        for block in self.block.body.blocks:
            if block.type == name:
                items.append(Value(Arguments(block, self.scope, self.bindings), block.header))
            elif nested_name(block) == name:
                items += self._generate(block)
        if any(isinstance(item.data, Gap) for item in items):
            return Value(PartialList(items), self.span_of(name), NO_MARKS.union(*map(all_marks, items)))
        return Value(items, self.span_of(name))

    def _generate(self, dynamic: Block) -> list[Value]:
        """The blocks that a `dynamic` makes, or a Gap if they are not known."""
        for_each = dynamic.body.attributes.get("for_each")
        collection = evaluate(for_each.expression, self.scope, self.bindings) if for_each else unknown()
        pairs = elements(collection)
        known = pairs is not None and self.scope.limits.admits(len(pairs), dynamic.header)
        if pairs is None or not known:
            pairs = [(unknown(deep_marks(collection)), typical_element(collection))]
        name = iterator_name(dynamic)
        blocks = [
            Value(
                Arguments(content, self.scope, {**self.bindings, name: Value({"key": k, "value": v})}), dynamic.header
            )
            for content in nested(dynamic.body, "content")
            for k, v in pairs
        ]
        if known:
            return blocks
        tracer = TRACER.get()
        symbol = tracer.symbol("dynamic", [collection, *blocks]) if tracer else None
        return [Value(Gap(symbol), each.origin, all_marks(each)) for each in blocks]


def contents(value: Value) -> Iterator[Value]:
    """A value and all that it holds, nested blocks included, but not the attributes of a resource that it refers to."""
    pending = [value]
    seen: set[int] = set()
    while pending:
        current = pending.pop()
        yield current
        data = current.data
        if id(data) in seen:
            continue
        if isinstance(data, list):
            pending.extend(data)
        elif isinstance(data, dict | Arguments):
            pending.extend(data.values())
        elif isinstance(data, Unknown):
            pending.extend(part for part in data.parts if isinstance(part, Value))
        seen.add(id(data))


def all_marks(value: Value) -> Marks:
    """Like `deep_marks`, and it also reads nested blocks."""
    data = value.data
    if isinstance(data, Arguments):
        return value.marks.union(*map(all_marks, data.values()))
    if isinstance(data, list) and any(isinstance(item.data, Arguments | list) for item in data):
        return value.marks.union(*map(all_marks, data))
    return deep_marks(value)
