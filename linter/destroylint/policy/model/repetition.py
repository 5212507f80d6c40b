"""How a block is repeated, and which instances of others it picks, as values for a policy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from destroylint.hcl import syntax
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.parse.walking import walk
from destroylint.hcl.references import Key, Reference, references
from destroylint.hcl.values import NULL, Value, lift
from destroylint.stack.config import lifecycle_attribute, nested_name
from destroylint.stack.instances import Instance
from destroylint.stack.module import Module

REPETITION = ("value", "inputs", "by_position")


def repetition(instance: Instance) -> Value:
    block, module = instance.declaration.block, instance.declaration.module
    attributes = block.body.attributes
    attribute = attributes.get("count") or attributes.get("for_each") or lifecycle_attribute(block, "enabled")
    if attribute is None or instance.declaration.kind == "unread":
        return NULL
    inputs = {_text(each) for each in _through_locals(references(attribute.expression), module)}
    fields = {
        "value": evaluate(attribute.expression, instance.scope).at(attribute.span),
        "inputs": lift(sorted(inputs)),
        "by_position": lift(list(dict.fromkeys(_by_position(block.body, inputs, module)))),
    }
    return Value(fields, attribute.span)


def indexed(instance: Instance) -> Value:
    """The resources of which it takes an instance by a literal key, with nothing to catch a missing one."""
    module = instance.declaration.module
    pending: list[syntax.Body | syntax.Expression] = [instance.declaration.block.body]
    seen: set[str] = set()
    found: dict[str, Value] = {}
    while pending:
        for root, steps, span in _uncaught(pending.pop()):
            name = steps[0] if steps else None
            if root == "local" and isinstance(name, str) and name in module.config.locals and name not in seen:
                seen.add(name)
                pending.append(module.config.locals[name].expression)
            elif len(steps) > 1 and isinstance(steps[1], Key) and f"{root}.{name}" in module.resources:
                found.setdefault(f"{root}.{name}", Value(module.resources[f"{root}.{name}"].address, span))
    return Value(list(found.values()))


def _uncaught(root: syntax.Body | syntax.Expression) -> Iterator[Reference]:
    """The references outside try() and can(), and outside a choice that looks at the same resource first."""
    parts = list(walk(root))
    caught: set[object] = set()
    for part in parts:
        if isinstance(part, syntax.Call) and part.name in ("try", "can"):
            caught.update(each.span for each in references(part))
        elif isinstance(part, syntax.Conditional):
            tested = {(each.root, each.steps[:1]) for each in references(part.condition)}
            caught.update(each.span for each in references(part) if (each.root, each.steps[:1]) in tested)
    expressions = [root] if isinstance(root, syntax.Expression) else []
    expressions += (part.expression for part in parts if isinstance(part, syntax.Attribute))
    return (each for expression in expressions for each in references(expression) if each.span not in caught)


def _text(reference: Reference) -> str:
    return ".".join([reference.root, *(step for step in reference.steps if isinstance(step, str))])


def _through_locals(found: Iterable[Reference], module: Module) -> Iterator[Reference]:
    """A local stands for what it refers to, and for itself if that is nothing."""
    pending, seen = list(found), set()
    while pending:
        reference = pending.pop()
        name = reference.steps[0] if reference.root == "local" and reference.steps else None
        local = module.config.locals.get(name) if isinstance(name, str) else None
        if local is None or not (inner := references(local.expression)):
            yield reference
        elif name not in seen:
            seen.add(name)
            pending += inner


def _by_position(body: syntax.Body, counted: set[str], module: Module, path: str = "") -> Iterator[str]:
    for name, attribute in body.attributes.items():
        lists = (each for part in walk(attribute.expression) if (each := _picked_from(part)))
        if any(_text(found) in counted for each in lists for found in _through_locals(references(each), module)):
            yield path + name
    for block in body.blocks:
        inner = path if block.type == "content" else f"{path}{nested_name(block)}."
        yield from _by_position(block.body, counted, module, inner)


def _picked_from(part: object) -> syntax.Expression | None:
    """The list in `list[count.index]` or `element(list, count.index)`."""
    match part:
        case syntax.Index(target=items, key=key) | syntax.Call(name="element", arguments=(items, key)):
            is_position = isinstance(key, syntax.GetAttribute) and list(map(_text, references(key))) == ["count.index"]
            return items if is_position else None
    return None
