"""A plan's `configuration` as syntax. It has constants and references, and nothing of what is done with them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from destroylint.hcl.source import Span
from destroylint.hcl.syntax import (
    Attribute,
    Block,
    Body,
    Call,
    Expression,
    GetAttribute,
    Index,
    Literal,
    Name,
    ObjectOf,
    TupleOf,
)
from destroylint.hcl.values import Unknown, Value, deep_marks, unknown
from destroylint.load.plan.document import Plan
from destroylint.stack.config import ModuleConfig

# The function that stands for an expression which the plan does not show. No code can spell its name.
MADE_FROM = "(made from)"

_STEP = re.compile(r'\["((?:[^"\\]|\\.)*)"\]|\[(\d+)\]|([^.\[\]]+)')
_WHOLE_BLOCK = re.compile(r"(?!(?:var|local|each|count|path|self|terraform)\.)(?:data\.)?[\w-]+\.[\w-]+")
_REPETITION = {"count": "count_expression", "for_each": "for_each_expression"}


def made_from(arguments: list[Value]) -> Value:
    """The first argument says where the value is written, and the others are its references."""
    place, *parts = arguments
    only = parts[0].data if len(parts) == 1 else None
    marks = frozenset().union(*map(deep_marks, parts))
    return unknown(marks, place.origin, only.symbol if isinstance(only, Unknown) else None)


class Transcriber:
    """Makes the blocks of one module, all placed at one span."""

    def __init__(self, plan: Plan, span: Span) -> None:
        self._plan = plan
        self._span = span
        self._locals: dict[str, Attribute] = {}

    def module(self, module: Mapping[str, Any], address: str) -> ModuleConfig:
        config = ModuleConfig(locals=self._locals)
        for name, variable in (module.get("variables") or {}).items():
            # A default of null is left out. The root has a value for each of its variables.
            keys = ["sensitive", *(["default"] if address else [])]
            config.variables[name] = self.block("variable", [name], {k: self._constant(variable.get(k)) for k in keys})
        for name, output in (module.get("outputs") or {}).items():
            attributes = {
                "value": self._expression("value", output.get("expression") or {}),
                "sensitive": self._constant(output.get("sensitive")),
            }
            config.outputs[name] = self.block("output", [name], attributes | self._meta_arguments(output))
        config.resources = {entry["address"]: self._resource(entry) for entry in module.get("resources") or ()}
        for name, call in (module.get("module_calls") or {}).items():
            config.calls[name] = self._configured("module", [name], call)
        self._add_providers(config, address)
        return config

    def block(self, block_type: str, labels: list[str], attributes: Mapping[str, Expression]) -> Block:
        body = Body({name: Attribute(name, self._span, value) for name, value in attributes.items()}, [])
        return Block(block_type, tuple(labels), self._span, self._span, body)

    def _add_providers(self, config: ModuleConfig, address: str) -> None:
        requirements: dict[str, Expression] = {}
        for provider in self._plan.providers.values():
            if provider.get("module_address", "") != address:
                continue
            name, alias = provider["name"], provider.get("alias")
            requirement = {"source": provider.get("full_name"), "version": provider.get("version_constraint")}
            if name not in requirements or requirement["version"]:
                requirements[name] = self._constant(requirement)
            if provider.get("expressions") or (alias and not address):
                config.providers[f"{name}.{alias}" if alias else name] = self._configured("provider", [name], provider)
        settings = self.block("terraform", [], {})
        settings.body.blocks.append(self.block("required_providers", [], requirements))
        config.settings.append(settings)

    def _resource(self, entry: Mapping[str, Any]) -> Block:
        *mode, resource_type, name = entry["address"].split(".")
        block = self._configured(mode[0] if mode else "resource", [resource_type, name], entry)
        if key := entry.get("provider_config_key"):
            block.body.attributes["provider"] = Attribute("provider", self._span, self._reference(key.split(":")[-1]))
        for provisioner in entry.get("provisioners") or ():
            block.body.blocks.append(self._configured("provisioner", [provisioner["type"]], provisioner))
        return block

    def _configured(self, block_type: str, labels: list[str], entry: Mapping[str, Any]) -> Block:
        block = self.block(block_type, labels, self._meta_arguments(entry))
        for name, item in (entry.get("expressions") or {}).items():
            if isinstance(item, dict) and item.keys() <= {"constant_value", "references", "sensitive"}:
                block.body.attributes[name] = Attribute(name, self._span, self._expression(name, item))
            else:
                items = item if isinstance(item, list) else [item]
                block.body.blocks += (self._configured(name, [], {"expressions": inner}) for inner in items)
        return block

    def _meta_arguments(self, entry: Mapping[str, Any]) -> dict[str, Expression]:
        found = {name: self._expression(name, entry[key]) for name, key in _REPETITION.items() if key in entry}
        sources = list(_outermost(entry.get("for_each_expression", {}).get("references") or []))
        if len(sources) == 1 and _WHOLE_BLOCK.fullmatch(sources[0]):
            found["for_each"] = self._reference(sources[0])  # so that each instance refers to one, and not to all
        if listed := entry.get("depends_on"):
            found["depends_on"] = TupleOf(self._span, tuple(map(self._reference, listed)))
        return found

    def _expression(self, name: str, entry: Mapping[str, Any]) -> Expression:
        if "constant_value" in entry:
            return self._constant(entry["constant_value"])
        texts = list(dict.fromkeys(_outermost(entry.get("references") or [])))
        variables = [text for text in texts if text.startswith("var.")]
        source = variables[0] if len(variables) == 1 else next((v for v in variables if v == f"var.{name}"), None)
        place = self._reference(source) if source else Literal(self._span, None)
        index = next((text for text in texts if text in ("count.index", "each.key")), None)
        return Call(self._span, MADE_FROM, (place, *(self._indexed(text, index) for text in texts)), False)

    def _indexed(self, text: str, index: str | None) -> Expression:
        """`a.b[count.index].id` is listed as `a.b` and `count.index`."""
        reference = self._reference(text)
        if index is None or not _WHOLE_BLOCK.fullmatch(text):
            return reference
        return Call(self._span, "try", (Index(self._span, reference, self._reference(index)), reference), False)

    def _reference(self, text: str) -> Expression:
        (_, _, root), *steps = _STEP.findall(text)
        if root == "local" and steps and (local := steps[0][2]) not in self._locals:
            self._locals[local] = Attribute(local, self._span, self._expression(local, {}))
        expression: Expression = Name(self._span, root)
        for key, position, name in steps:
            if name:
                expression = GetAttribute(self._span, expression, name)
            else:
                expression = Index(self._span, expression, Literal(self._span, int(position) if position else key))
        return expression

    def _constant(self, data: Any) -> Expression:
        span = self._span
        if isinstance(data, dict):
            return ObjectOf(span, tuple((Literal(span, key), self._constant(item)) for key, item in data.items()))
        if isinstance(data, list):
            return TupleOf(span, tuple(map(self._constant, data)))
        if isinstance(data, str) and self._plan.secrets.occur_in(data):
            return Call(span, "sensitive", (Literal(span, data),), False)
        return Literal(span, data)


def _outermost(references: list[str]) -> Iterator[str]:
    """A plan follows `module.a.b` with `module.a`, which alone would mean the whole module."""
    for previous, text in zip(["", *references], references, strict=False):
        if not previous.startswith((f"{text}.", f"{text}[")):
            yield text
