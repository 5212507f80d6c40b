"""Values that a type's arguments accept, and configurations made of them."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from .plugin import Plugin, Refused
from .schema import Argument, Node, completed, kind_of

# For an attribute its value, and for a block its members or their number. The blocks around it are there too.
Settings: TypeAlias = Mapping[Argument, Any]

MAX_ARGUMENTS = 700  # a few types have tens of thousands
WORDS = ("alpha", "bravo", "carol", "delta")
_PLAIN: dict[str, list[Any]] = {"bool": [True, False], "number": [10, 20, 30, 40]}
_POLICY = '{"Version":"2012-10-17","Statement":[{"Action":"s3:WORD","Effect":"Allow","Resource":"*"}]}'
# The first that matches what the provider says of a wrong value, or else the argument's name, gives its form.
_BY_ERROR = {
    r"\bARN\b": "arn:aws:iam::123456789012:role/WORD",
    r"JSON policy|IAM Policy": _POLICY,
    r"JSON|invalid character '": '{"WORD":"WORD"}',
    r"CIDR": "10.N.0.0/16",
    r"UUID|GUID": "00000000-0000-0000-0000-00000000000N",
    r"RFC ?3339": "203N-01-01T00:00:00Z",
    r"ISO ?8601": "PTNH",
    r"[Dd]uration": "N000s",
    r"\bIP(v4)?\b": "10.0.0.N",
    r"\b(URL|url|host)\b": "https://WORD.example.test",
    r"[Bb]ase ?64": "YWxwaGEN",
    r"[Aa]ccount ID": "12345678901N",
    r"ddd:hh24:mi|[Oo]nce a week": "sun:0N:00-sun:0N:30",
    r"hh24:mi": "1N:00-1N:30",
    r"quantities must match|cannot parse '|to int": "N",
}
_BY_NAME = {
    r"(^|_)arns?$": _BY_ERROR[r"\bARN\b"],
    r"(^|_)(policy|policy_document|policy_data)$": _POLICY,
    r"cidr|address_(space|prefix)": _BY_ERROR["CIDR"],
    r"(^|_)version$": "N.0",
    r"_pem$": "-----BEGIN KEY-----\nWORD\n-----END KEY-----\n",
}
_REGIONS = {
    "aws": ("region", ["us-west-2", "eu-west-1", "eu-west-2"]),
    "azurerm": ("location", ["westeurope", "eastus", "northeurope"]),
}


@cache
def seeds(provider: str) -> dict[str, dict[str, Any]]:
    path = Path(__file__).parent / "seeds" / f"{provider}.yaml"
    return dict(yaml.load(path.read_bytes(), yaml.CSafeLoader)) if path.exists() else {}


class Samples:
    def __init__(self, plugin: Plugin, block_type: str) -> None:
        self.root = plugin.schema(block_type)
        self.nodes = list(islice(self.root.arguments(), MAX_ARGUMENTS))
        self.enums: set[Argument] = set()
        self._scalars: dict[Argument, list[Any]] = {}
        self.base: dict[Argument, Any] = {}
        self._learn(plugin, block_type)
        name, regions = _REGIONS.get(plugin.name, ("", []))
        self._scalars[name,] = regions
        by_name = {node.name: node for node in self.nodes}
        for key, values in (seeds(plugin.name).get(block_type) or {}).items():
            node = by_name[key.rstrip("?")]
            if node.type is not None and values is not None:
                given = values if isinstance(values, list) else [values]
                others = self.scalars(node) if len(given) == 1 or node.path in self.enums else []
                self._scalars[node.path] = given + [each for each in others if each not in given]
            if not key.endswith("?"):
                self.base[node.path] = self.values(node)[0] if node.type else 1

    def scalars(self, node: Node) -> list[Any]:
        """For a collection, its elements."""
        if node.path not in self._scalars:
            kind = _scalar_kind(node.type)
            form = next((form for name, form in _BY_NAME.items() if re.search(name, node.path[-1])), "WORD")
            self._scalars[node.path] = _PLAIN.get(kind) or _formed(form)
        return self._scalars[node.path]

    def values(self, node: Node) -> list[Any]:
        return [_shaped(node.type, [each]) for each in self.scalars(node)]

    def longer(self, node: Node) -> Any:
        """The first value of a collection, with one more element."""
        return _shaped(node.type, self.scalars(node)[:2])

    def config(self, settings: Settings) -> dict[str, Any]:
        """The least that holds these settings and the seed's."""
        absent = [path for path, value in settings.items() if value is not None and not value]
        kept = {p: v for p, v in self.base.items() if not any(p[: len(gone)] == gone for gone in absent)}
        settings = kept | dict(settings)
        around = {path[:length] for path in settings for length in range(1, len(path))}

        def member(node: Node, index: int) -> dict[str, Any]:
            config = {}
            for name, child in node.children.items():
                if child.type is None and isinstance(settings.get(child.path), list):
                    config[name] = child.holding([completed(child, each) for each in settings[child.path]])
                elif child.type is None:
                    count = settings.get(child.path, child.is_required or child.path in around)
                    config[name] = child.holding([member(child, index or n) for n in range(count)])
                elif child.path in settings and not index:
                    config[name] = settings[child.path]
                elif child.is_required or child.path in settings:
                    values = self.values(child)
                    config[name] = values[index % len(values)]
                else:
                    config[name] = None
            return config

        return member(self.root, 0)

    def _learn(self, plugin: Plugin, block_type: str) -> None:
        """Given a wrong value, a provider says what it wants."""
        leaves = {node.path: node for node in self.nodes if node.type is not None}
        wrong = {"number": -987654, "bool": True}
        junk = {path: _shaped(n.type, [wrong.get(_scalar_kind(n.type), "/?x")]) for path, n in leaves.items()}

        def ask(settings: Settings) -> set[str]:
            hidden = set()
            with suppress(Refused):
                for steps, text in plugin.validate(block_type, self.config(settings)):
                    names = tuple(step for step in steps if isinstance(step, str))
                    if names and re.search("conflicts with|only one of", text):
                        hidden.add(names[0])
                    elif (node := _at_fault(text, names, leaves)) and (values := self._wanted(node, text)):
                        self._scalars[node.path] = values
                        learnt[node.path] = _shaped(node.type, values[:1])
            return hidden

        learnt: dict[Argument, Any] = {}
        for name in sorted(ask(junk)):
            ask({path: value for path, value in junk.items() if path[0] == name})
        for _ in range(3 if learnt else 0):  # an error can hide those further in
            count = len(learnt)
            ask(junk | learnt)
            if len(learnt) == count:
                break

    def _wanted(self, node: Node, text: str) -> list[Any]:
        kind = _scalar_kind(node.type)
        if listed := re.search(r"(?:one of|[Vv]alid [Vv]alues(?: are)?):? \[([^]]*)\]", text):
            words = re.findall(r'"([^"]*)"', listed[1]) or listed[1].replace(",", " ").split()
            values = [int(each) for each in words if each.isdigit()] if kind == "number" else [*filter(None, words)]
            self.enums |= {node.path} if values and kind != "bool" else set()
            values += ["other"] * (len(values) == 1 and kind == "string")  # the plan call may take it
            return [] if kind == "bool" else list(dict.fromkeys(values))
        if kind == "number":
            bounds = re.search(r"(?:range \(|between )(-?\d+)[\d.]*(?: - | and )(\d+)", text)
            least = re.search(r"at least \(?(\d+)", text)
            if not bounds and not least:
                return []
            low, high = (int(bounds[1]), int(bounds[2])) if bounds else (int(least[1]) if least else 0, 2**31)
            start, step = (max(low, 10), max(low, 10)) if high >= 4 * max(low, 10) else (max(low, 1), 1)
            return [each for each in range(start, start + 4 * step, step) if each <= high] + [low] * (high == 1)
        if kind != "string":
            return []
        if example := re.search(r"> (/subscriptions/\S+)", text):
            return _formed(example[1] + "WORD")
        return next((_formed(form) for said, form in _BY_ERROR.items() if re.search(said, text)), [])


def _at_fault(text: str, names: Argument, leaves: dict[Argument, Node]) -> Node | None:
    """An error in a set has at most the set's path, and the rest only in its text."""
    if node := leaves.get(names) or leaves.get(names[:-1]):
        return node
    dotted = re.findall(r"\w+(?:\.\w+)+", text)
    if spelt := re.search(r"^Path: (.*)", text, re.MULTILINE):
        dotted = [spelt[1]]
        while (shorter := re.sub(r"\[[^][]*\]", "", dotted[0])) != dotted[0]:
            dotted = [shorter]
    paths = (tuple(name for name in each.split(".") if not name.isdigit()) for each in dotted)
    return next((leaves[path] for path in paths if path in leaves and path[: len(names)] == names), None)


def _formed(form: str) -> list[Any]:
    numbered = (form.replace("N", str(n)) if "WORD" not in form else form for n in range(1, 5))
    return [each.replace("WORD", word) for each, word in zip(numbered, WORDS, strict=True)]


def _scalar_kind(type_: Any) -> str:
    return _scalar_kind(type_[1]) if kind_of(type_) in ("list", "set", "map") else kind_of(type_)


def _shaped(type_: Any, scalars: list[Any]) -> Any:
    kind = kind_of(type_)
    if kind in ("list", "set"):
        return [_shaped(type_[1], [each]) for each in scalars]
    if kind == "map":
        return {key: _shaped(type_[1], [each]) for key, each in zip(WORDS, scalars, strict=False)}
    if kind == "object":
        return {name: scalars[0] if inner == "string" else None for name, inner in type_[1].items()}
    return [json.dumps("string").encode(), scalars[0]] if kind == "dynamic" else scalars[0]
