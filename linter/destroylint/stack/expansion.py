"""`count`, `for_each` and OpenTofu's `enabled`: the instances of a block."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Literal, NamedTuple

from destroylint.hcl.evaluate import TRACER, elements, evaluate
from destroylint.hcl.syntax import Attribute, Block
from destroylint.hcl.text import identity
from destroylint.hcl.unknowns import Instances, Several, typical_element
from destroylint.hcl.values import NULL, Unknown, Value, deep_marks, unknown
from destroylint.stack.config import lifecycle_attribute
from destroylint.stack.lazy import StackScope

UNKNOWN_KEY = "[*]"


class Repetition(NamedTuple):
    key: str  # as in an address
    name: str  # the key in a `for_each`
    bindings: Mapping[str, Value]


class Expansion(NamedTuple):
    """When the instances cannot be known, one repetition with the unknown key stands for all."""

    mode: Literal["single", "count", "for_each"]
    repetitions: list[Repetition]

    def collect(self, objects: list[Value]) -> Value:
        """What a reference to the block evaluates to, given the object of each repetition."""
        if self.mode == "single":
            return objects[0] if objects else NULL
        if objects and self.repetitions[0].key == UNKNOWN_KEY:
            return Value(Instances(objects[0], keyed=self.mode == "for_each"), None, objects[0].marks)
        if self.mode == "count":
            return Value(objects)
        return Value({repetition.name: item for repetition, item in zip(self.repetitions, objects, strict=True)})


_ONE = Expansion("single", [Repetition("", "", {})])


def expand(block: Block, scope: StackScope) -> Expansion:
    attributes = block.body.attributes
    if "count" in attributes:
        return Expansion("count", _count(attributes["count"], scope))
    if "for_each" in attributes:
        return Expansion("for_each", _for_each(attributes["for_each"], scope))
    enabled = lifecycle_attribute(block, "enabled")
    if enabled and evaluate(enabled.expression, scope).data in (False, "false"):
        return Expansion("single", [])
    return _ONE


def _count(attribute: Attribute, scope: StackScope) -> list[Repetition]:
    count = _whole_number(evaluate(attribute.expression, scope).data)
    if count is None or not scope.limits.admits(count, attribute.span):
        index = unknown(symbol="count.index" if TRACER.get() else None)
        return [Repetition(UNKNOWN_KEY, "", {"count": Value({"index": index})})]
    return [Repetition(f"[{n}]", "", {"count": Value({"index": Value(n)})}) for n in range(count)]


def _whole_number(data: object) -> int | None:
    """Terraform 0.11 also took a boolean."""
    if isinstance(data, str):
        data = int(data) if data.isascii() and data.isdigit() and len(data) < 20 else {"true": 1, "false": 0}.get(data)
    if isinstance(data, float) and data.is_integer():
        data = int(data)
    return int(data) if isinstance(data, int) and data >= 0 else None


def _for_each(attribute: Attribute, scope: StackScope) -> list[Repetition]:
    collection = evaluate(attribute.expression, scope)
    pairs = elements(collection)
    if pairs is not None and isinstance(collection.data, list):
        pairs = [(item, item) for _, item in pairs]
    if pairs is not None and all(isinstance(key.data, str) for key, _ in pairs):
        named = {str(key.data): Value({"key": key, "value": item}) for key, item in pairs}
        if scope.limits.admits(len(named), attribute.span):
            return [
                Repetition(f"[{json.dumps(name, ensure_ascii=False)}]", name, {"each": each})
                for name, each in named.items()
            ]
    marks = deep_marks(collection)
    symbol = f"{scope.prefix}each@{attribute.span.file.path}:{attribute.span.start}"
    symbols = {"key": f"{symbol}.key", "value": f"{symbol}.value"}
    if tracer := TRACER.get():
        symbols = {"key": f"{tracer.keys_symbol(collection)}.key", "value": tracer.symbol("each", [collection])}
    each = {name: unknown(marks, None, symbol) for name, symbol in symbols.items()}
    if isinstance(collection.data, Several) and _says_something(typical := typical_element(collection)):
        each["value"] = typical
    return [Repetition(UNKNOWN_KEY, "", {"each": Value(each)})]


def _says_something(value: Value) -> bool:
    return type(value.data) is not Unknown or identity(value) is not None
