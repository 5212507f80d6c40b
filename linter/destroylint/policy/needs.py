"""Whether a policy can hold at all without the code: a plan shows no lifecycle, hooks, backend or `removed` block."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

import jmespath

from destroylint.policy.library import Library
from destroylint.policy.policy import Policy

_HIDDEN_FIELDS = ("lifecycle", "hooks", "provisioners")
_HIDDEN_BLOCKS = {"backend", "removed", "ephemeral"}
# Each is false or empty when its first argument is.
_PASSING_FUNCTIONS = ("certainly", "is_set", "known", "written", "any", "contains", "matches", "refers_to", "referents")
_PASSING_NODES = ("pipe", "projection", "filter_projection", "value_projection", "flatten", "index_expression")

Names: TypeAlias = Mapping[str, bool]


def needs_code(policy: Policy, library: Library) -> bool:
    keys = ("match", "let", "with", "collect", "when")
    own = {key: entry for key, entry in policy.fields.items() if key in keys}
    variants = policy.fields["variants"].items() if "variants" in policy.fields else []
    layers = [[(key.text(), entry) for key, entry in each.pairs() if key.text() in keys] for each in variants]
    analysis = _Analysis(library)
    return all(
        analysis.variant([(key, entry.data()) for key, entry in [*own.items(), *layer]]) for layer in layers or [[]]
    )


class _Analysis:
    """Each method says whether its part of a policy is never true when the hidden fields are empty."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def variant(self, sections: list[tuple[str, Any]]) -> bool:
        names: dict[str, bool] = {}
        for key, section in sections:
            if key in ("let", "collect"):
                judge = self._condition if key == "let" else self._selector
                for name, definition in section.items():
                    names[name] = judge(definition, names)
        selectors = [section for key, section in sections if key == "match"]
        selectors += (selector for key, section in sections if key == "with" for selector in section.values())
        conditions = [section for key, section in sections if key == "when"]
        return any(self._selector(each, names) for each in selectors) or self._condition(conditions, names)

    def _selector(self, selector: Mapping[str, Any], names: Names) -> bool:
        blocks, roles = _listed(selector.get("block")), _listed(selector.get("role"))
        return (
            bool(blocks and set(blocks) <= _HIDDEN_BLOCKS)
            or bool(roles and all(map(self._role, roles)))
            or self._condition(selector.get("where"), names)
        )

    def _role(self, name: str) -> bool:
        definitions = (entry.data() for entry in self._library.entries("roles", name))
        return all(self._selector(member, {}) for each in definitions for member in _listed(each["members"]))

    def _condition(self, condition: Any, names: Names) -> bool:
        if isinstance(condition, str):
            return self._expression(jmespath.compile(condition).parsed, names)
        if isinstance(condition, list):
            return any(self._condition(each, names) for each in condition)
        if not isinstance(condition, dict):
            return False
        if "exists" in condition:
            return self._selector(condition["exists"], names)
        if "any" in condition:
            return all(self._condition(each, names) for each in _listed(condition["any"]))
        return self._condition(condition.get("all") or condition.get("certainly"), names)

    def _expression(self, tree: Any, names: Names) -> bool:
        kind, children = tree["type"], tree["children"]
        if kind == "field":
            return names.get(tree["value"], tree["value"] in _HIDDEN_FIELDS)
        if kind == "subexpression":
            path = [child.get("value") for child in children]
            if "creates_first" in path or "args" in path:  # the order of a replacement's actions shows the first
                return False
            return any(self._expression(child, names) for child in children[:2])
        if kind in ("and_expression", "or_expression"):
            return (any if kind == "and_expression" else all)(self._expression(child, names) for child in children)
        if kind == "comparator":
            literal = children[1]["type"] == "literal" and children[1]["value"] not in (None, [])
            return tree["value"] == "eq" and literal and self._expression(children[0], names)
        if kind == "function_expression" and tree["value"] in self._library.names("functions"):
            function = self._library.entries("functions", tree["value"])[0].data()
            given = zip(_listed(function["parameters"]), children, strict=True)
            return self._condition(function["value"], {name: self._expression(each, names) for name, each in given})
        passes = tree["value"] in _PASSING_FUNCTIONS if kind == "function_expression" else kind in _PASSING_NODES
        return passes and self._expression(children[0], names)


def _listed(item: Any) -> list[Any]:
    return item if isinstance(item, list) else [] if item is None else [item]
