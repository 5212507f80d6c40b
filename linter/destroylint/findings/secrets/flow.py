"""From an expression back to all that it may be made from. It follows the code as written, in use or not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from destroylint.findings.secrets.code import Code
from destroylint.findings.secrets.spelling import is_descriptive, is_distinctive
from destroylint.hcl import syntax
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.references import children
from destroylint.hcl.source import Span
from destroylint.hcl.text import known_text
from destroylint.hcl.values import Omitted, Value
from destroylint.stack.config import iterator_name, nested, nested_name
from destroylint.stack.module import Module
from destroylint.stack.stack import Stack

# Steps of a path that are no names: any element, and the keys.
ANY, KEYS = "[*]", "[key]"
_LONGEST_PATH = 10
_PICKING = frozenset(
    {"coalesce", "coalescelist", "compact", "concat", "distinct", "element", "flatten", "merge", "nonsensitive"}
    | {"object", "one", "optional", "sensitive", "tolist", "tomap", "toset", "try", "values"}
)
_READING = frozenset({"file", "filebase64", "templatefile"})
DECODING = frozenset({"csvdecode", "jsondecode", "yamldecode"})


class Bound(NamedTuple):
    """A name that a loop gives to the `part` of a collection. With no part, it has a `key` and a `value`."""

    name: str | None
    collection: syntax.Expression
    part: str
    outer: Bound | None


class Trail(NamedTuple):
    """The part at `path` of an expression or a block."""

    module: Module
    node: syntax.Expression | syntax.Block
    path: tuple[str, ...] = ()
    bound: Bound | None = None
    by_name: bool = False  # only its name is secret, so what describes it is not
    whole: bool = True  # it is the secret, and not just a part of one


class Source(NamedTuple):
    """A text and where it is written. A template has no text of its own."""

    span: Span | None
    text: str


def origin_of(value: Value) -> Span | None:
    return value.origin.default if isinstance(value.origin, Omitted) else value.origin


def bound_in(block: syntax.Block, outer: Bound | None = None) -> Bound | None:
    if (for_each := block.body.attributes.get("for_each")) is None:
        return outer
    name = iterator_name(block) if block.type == "dynamic" and block.labels else "each"
    return Bound(name, for_each.expression, "", outer)


def bound_by(loop: syntax.For | syntax.TemplateFor, outer: Bound | None) -> Bound:
    return Bound(loop.value_name, loop.collection, ANY, Bound(loop.key_name, loop.collection, KEYS, outer))


class Flow:
    def __init__(self, stack: Stack, code: Code) -> None:
        self._stack = stack
        self._code = code
        self._seen: set[Trail] = set()
        self.variables: dict[str, list[Trail]] = {}  # how each of the root's was reached

    def sources(self, trails: Iterable[Trail]) -> Iterator[tuple[Source, bool]]:
        """Each with whether it is whole. What an earlier call gave is not given again."""
        pending = list(trails)
        while pending:
            trail = pending.pop()
            if trail not in self._seen:
                self._seen.add(trail)
                for found in self._behind(trail):
                    if isinstance(found, Trail):
                        pending.append(found._replace(path=found.path[:_LONGEST_PATH]))
                    else:
                        yield found

    def _behind(self, trail: Trail) -> Iterator[Trail | tuple[Source, bool]]:
        node, path = trail.node, trail.path

        def to(inner: syntax.Expression, *steps: str) -> Trail:
            return trail._replace(node=inner, path=steps)

        match node:
            case syntax.Block():
                yield from _in_block(node, trail)
            case syntax.Literal():
                yield from _in_value(Value(node.value, node.span), trail._replace(path=()))
            case syntax.Name():
                yield from self._named(node.name, trail)
            case syntax.GetAttribute():
                yield to(node.target, node.name, *path)
            case syntax.Index():
                yield to(node.target, _step(node.key), *path)
            case syntax.Splat():
                yield to(node.target, ANY, *(s if isinstance(s, str) else _step(s) for s in node.steps), *path[1:])
            case syntax.Conditional():
                yield from (to(node.if_true, *path), to(node.if_false, *path))
            case syntax.TupleOf():
                yield from (to(item, *_in_list(path)) for item in node.items)
            case syntax.ObjectOf():
                for key, item in node.items:
                    if path[:1] == (KEYS,) or not (path or trail.by_name or _is_plain_key(key)):
                        yield to(key)
                    if inner := _in_entry(_step(key), trail):
                        yield inner._replace(node=item)
            case syntax.For():
                part = node.key if node.key and path[:1] == (KEYS,) else node.value
                yield to(part, *(path[1:] if node.key else _in_list(path)))._replace(bound=bound_by(node, trail.bound))
            case syntax.TemplateFor():
                yield to(node.body)._replace(bound=bound_by(node, trail.bound), whole=False)
            case syntax.Call(name="lookup", arguments=(collection, key, *default)):
                yield from (to(collection, _step(key), *path), *(to(each, *path) for each in default))
            case syntax.Call(name="list" | "map" | "set"):
                yield from (to(each, *path[1:]) for each in node.arguments)
            case syntax.Call(name="read_terragrunt_config"):
                yield from self._named("include", trail)
            case syntax.Call(name="keys"):
                yield from (to(each, KEYS) for each in node.arguments)
            case syntax.Call() if node.name in _PICKING:
                yield from (to(each, *path) for each in node.arguments)
            case _:
                name = node.name if isinstance(node, syntax.Call) else ""
                if name in DECODING or name in _READING:
                    for scope in self._stack.scopes(trail.module):
                        yield from _in_value(evaluate(node, scope), trail)
                if name not in DECODING and not path:
                    yield Source(node.span, ""), trail.whole
                parts = children(node)[name in _READING :]
                whole = trail.whole and len(parts) == 1 and not path
                yield from (to(part)._replace(whole=whole) for part in parts)

    def _named(self, name: str, trail: Trail) -> Iterator[Trail | tuple[Source, bool]]:
        module, path, bound = trail.module, trail.path, trail.bound
        while bound and bound.name != name:
            bound = bound.outer
        if bound:
            steps = (bound.part, *path) if bound.part else (KEYS if path[:1] == ("key",) else ANY, *path[1:])
            yield trail._replace(node=bound.collection, path=steps, bound=bound.outer)
            return
        if name == "include" and "locals" in path[:2]:  # of Terragrunt
            name, path = "local", path[path.index("locals") + 1 :]
        size = 2 if name in ("data", "ephemeral") else 1
        key, trail = ".".join([name, *path[:size]]), trail._replace(path=path[size:], bound=None)
        for found in self._code.of(module).get(key, ()):
            if isinstance(found, syntax.Attribute):
                yield trail._replace(node=found.expression)
            elif name == "var":
                yield from self._variable(found, trail)
            elif rest := trail.path[bool({"count", "for_each"} & found.body.attributes.keys()) :]:
                if name == "module" and (child := module.children.get(found.labels[0])):
                    for output in self._code.blocks(child, f"output.{rest[0]}"):
                        yield trail._replace(module=child, node=output, path=("value", *rest[1:]))
                elif trail.whole or not is_descriptive(rest[-1]):  # a secret often says where its resource is
                    argument = "input" if (name, rest[0]) == ("terraform_data", "output") else rest[0]
                    yield trail._replace(node=found, path=(argument, *rest[1:]))

    def _variable(self, block: syntax.Block, trail: Trail) -> Iterator[Trail | tuple[Source, bool]]:
        module, name = trail.module, block.labels[0]
        yield trail._replace(node=block, path=("default", *trail.path))
        if (declared := block.body.attributes.get("type")) and isinstance(declared.expression, syntax.Call):
            yield trail._replace(node=declared.expression)  # for the defaults of optional attributes
        if module.parent and module.call:
            for call in self._code.blocks(module.parent, module.key) or [module.call]:
                yield trail._replace(module=module.parent, node=call, path=(name, *trail.path))
            return
        self.variables.setdefault(name, []).append(trail)
        for inputs in self._code.of(module).get("inputs", ()):
            if isinstance(inputs, syntax.Attribute):
                yield trail._replace(node=inputs.expression, path=(name, *trail.path))
        if given := self._stack.inputs.values.get(name):
            yield from _in_value(given, trail)


def _in_block(block: syntax.Block, trail: Trail) -> Iterator[Trail]:
    path = trail.path[trail.path[:1] == (ANY,) :]
    trail = trail._replace(path=path, bound=bound_in(block, trail.bound))
    if block.type == "dynamic":
        yield from (trail._replace(node=content) for content in nested(block.body, "content"))
        return
    entries: list[tuple[str, syntax.Attribute | syntax.Block]] = [*block.body.attributes.items()]
    entries += ((nested_name(each), each) for each in block.body.blocks)
    for name, entry in entries:
        if inner := _in_entry(name, trail):
            yield inner._replace(node=entry if isinstance(entry, syntax.Block) else entry.expression)


def _in_value(value: Value, trail: Trail) -> Iterator[tuple[Source, bool]]:
    pending, seen = [(value, trail)], set()
    while pending:
        value, trail = pending.pop()
        data = value.data
        if (id(value), trail) in seen:
            continue
        seen.add((id(value), trail))
        if isinstance(data, list):
            pending += ((item, trail._replace(path=_in_list(trail.path))) for item in data)
        elif isinstance(data, Mapping):
            if trail.path[:1] == (KEYS,):
                yield from ((Source(origin_of(value), key), trail.whole) for key in data)
            pending += ((data[key], inner) for key in data if (inner := _in_entry(key, trail)))
        elif (text := text_of(value)) and not (trail.by_name and text.isdigit() and len(text) < 4):
            yield Source(origin_of(value), text), trail.whole


def text_of(value: Value) -> str:
    """Empty for what cannot be a secret: a flag, or a separator."""
    text = str(value.data) if type(value.data) in (int, float) else known_text(value) or ""
    return "" if text in ("true", "false") or (len(text) < 4 and not any(map(str.isalnum, text))) else text


def _in_entry(key: str, trail: Trail) -> Trail | None:
    if not trail.path:
        return None if trail.by_name and is_descriptive(key) else trail._replace(whole=False)
    is_picked = trail.path[0] != KEYS and (ANY in (key, trail.path[0]) or key == trail.path[0])
    return trail._replace(path=trail.path[1:]) if is_picked else None


def _in_list(path: tuple[str, ...]) -> tuple[str, ...]:
    """A name passes through a list, as one may be flattened or stand for a block."""
    return path[1:] if path[:1] in ((ANY,), (KEYS,)) else path


def _step(key: syntax.Expression) -> str:
    return key.value if isinstance(key, syntax.Literal) and isinstance(key.value, str) else ANY


def _is_plain_key(key: syntax.Expression) -> bool:
    return isinstance(key, syntax.Literal) and ("_" in str(key.value) or not is_distinctive(str(key.value)))
