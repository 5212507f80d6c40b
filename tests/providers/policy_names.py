"""The resource types and arguments that policies name, found by following types through their expressions."""

import re
from typing import NamedTuple

import jmespath

ANY = ("*",)
SELECTING = ("with", "collect")
PASSING = {"not_null", "to_array", "unique", "text"}


class Thing(NamedTuple):
    """A block of one of `types`, or with a `path`, something in its arguments."""

    kind: str
    types: tuple[str, ...]
    path: tuple[str, ...] | None = None


def many(item):
    return [] if item is None else item if isinstance(item, list) else [item]


class Names:
    def __init__(self, documents):
        self.types = set()
        # An expression that variants share may read what only one of their types has, so types add up by expression.
        self.arguments = {}
        self._expression = None
        self.texts = set()
        self._library = {
            s: {n: d for doc in documents for n, d in doc.get(s, {}).items()} for s in ("roles", "functions")
        }
        for document in documents:
            self._document = id(document)
            for variant in document.get("variants", [{}]) if "id" in document else ():
                self._policy([document, variant])
            for role in document.get("roles", {}).values():
                for member in many(role["members"]):
                    self._selector(member, {})
            for fact in document.get("facts", {}).values():
                for case in many(fact["cases"]):
                    self._conditions(case["value"], self._selector(case, {}), {})

    def _blocks(self, selector):
        kind = many(selector.get("block", "resource"))[0]
        if "type" in selector:
            self.types |= {(kind, name) for name in many(selector["type"])}
            return Thing(kind, tuple(many(selector["type"])))
        members = [
            self._blocks(m) for r in many(selector.get("role")) for m in many(self._library["roles"][r]["members"])
        ]
        return Thing(members[0].kind if members else kind, tuple(t for m in members for t in m.types) or ANY)

    def _selector(self, selector, names, name=None):
        block = self._blocks(selector)
        self._conditions(selector.get("where"), block, names | {selector.get("as", name): block})
        return block

    def _policy(self, layers):
        matches = [self._selector(layer["match"], {}, "resource") for layer in layers if "match" in layer]
        block = next((match for match in reversed(matches) if match.types != ANY), matches[0])
        names = {"resource": block}
        for _ in range(2):  # twice, as a variant's names may come before the policy's
            for layer in layers:
                for key, entries in layer.items():
                    for name, entry in entries.items() if key in ("let", *SELECTING) else ():
                        is_let = key == "let"
                        names[name] = self._parse(entry, block, names) if is_let else self._selector(entry, names, name)
        for layer in layers:
            self._conditions([*many(layer.get("when")), *many(layer.get("unless"))], block, names)
        own = layers[0] | layers[1]
        self._conditions([*many(own.get("at")), *many(own.get("cause")), *own.get("related", {})], block, names)
        for edit in many(own["fix"].get("edits")) if isinstance(own.get("fix"), dict) else ():
            self._conditions(edit.get("when"), block, names)
            edited = self._parse(edit.get("in", "resource"), block, names)
            for template in edit.get("set", {}):
                path = re.sub(r"{{ (\w+) }}", lambda m: names[m[1]] if isinstance(names[m[1]], str) else "{", template)
                if "{" not in path and not path.startswith("lifecycle."):
                    self._follow(edited, ["args", *path.split(".")])

    def _conditions(self, conditions, current, names):
        for condition in many(conditions):
            if isinstance(condition, str):
                self._parse(condition, current, names)
            elif "exists" in condition:
                self._selector(condition["exists"], names)
            else:
                self._conditions(next(iter(condition.values())), current, names)

    def _parse(self, text, current, names):
        self._expression = text
        return self._visit(jmespath.compile(text).parsed, current, names)

    def _follow(self, thing, fields):
        for field in fields:
            if not isinstance(thing, Thing):
                return None
            if thing.path is not None:
                thing = thing._replace(path=(*thing.path, field))
                self.arguments.setdefault((self._document, self._expression, thing.kind, thing.path), set()).update(
                    thing.types
                )
            elif field == "provider":
                thing = Thing("provider", tuple(name.partition("_")[0] for name in thing.types))
            else:
                thing = thing._replace(path=()) if field == "args" else None
        return thing

    def _visit(self, node, current, names, after_dot=False):
        kind, children = node["type"], node["children"]
        if kind == "field":
            is_name = not after_dot and node["value"] in names
            return names[node["value"]] if is_name else self._follow(current, [node["value"]])
        if kind == "literal":
            self.texts.add(str(node["value"]))
            return node["value"]
        if kind in ("current", "identity", "index", "slice"):
            return current
        if kind == "function_expression":
            return self._call(node["value"], children, current, names)
        if kind in ("subexpression", "index_expression", "pipe", "flatten", "projection", "filter_projection"):
            current = self._visit(children[0], current, names, after_dot)
            if kind == "filter_projection":
                self._visit(children[2], current, names)
            for child in children[1:2] if kind == "filter_projection" else children[1:]:
                current = self._visit(child, current, names, kind != "pipe")
            return current
        for child in children[:1] if kind == "value_projection" else children:
            self._visit(child, current, names)
        return None

    def _call(self, name, children, current, names):
        values = [None if child["type"] == "expref" else self._visit(child, current, names) for child in children]
        if name == "map":
            return self._visit(children[0]["children"][0], values[1], names)
        if name == "get" and isinstance(values[1], str):
            return self._follow(values[0], values[1].split("."))
        if name == "referents":
            return Thing("resource", ANY)
        if definition := self._library["functions"].get(name):
            self._conditions(definition["value"], None, dict(zip(many(definition["parameters"]), values, strict=True)))
        return values[0] if name in PASSING else None
