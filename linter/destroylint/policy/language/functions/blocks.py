"""Functions that relate blocks to each other, and values to the blocks that they come from."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from fnmatch import fnmatchcase

from destroylint.hcl.syntax import Literal
from destroylint.hcl.values import UNKNOWN, Mark, Value
from destroylint.policy.language.functions.registry import function
from destroylint.policy.model.logic import Gap, Verdict, all_of, as_list, as_value
from destroylint.policy.model.query import Bindings, PolicyFault
from destroylint.policy.model.views import BlockView
from destroylint.stack.addresses import covers
from destroylint.stack.arguments import all_marks
from destroylint.stack.instances import Instance


def _views(value: Value, name: str) -> Iterator[BlockView | None]:
    """None stands for blocks that are not known."""
    for item in as_list(value):
        if not isinstance(item.data, BlockView | Gap):
            raise PolicyFault(f"{name}() needs a block, such as @ or resource, and was given a value")
        yield item.data if isinstance(item.data, BlockView) else None


def _referents(value: Value) -> set[Hashable]:
    return {mark.subject for mark in all_marks(value) if mark.kind == "resource"}


def _instances(value: Value) -> set[Hashable]:
    return {view.instance for view in _views(value, "refers_to") if view}


@function("refers_to(value, blocks)", join_keys=(_referents, _instances))
def refers_to(value: Value, blocks: Value) -> Value:
    return as_value(not _referents(value).isdisjoint(_instances(blocks)))


@function("referents(value)", takes_bindings=True)
def referents(bindings: Bindings, value: Value) -> Value:
    instances = sorted((i for i in _referents(value) if isinstance(i, Instance)), key=lambda each: each.address)
    return Value([bindings.views.of(instance).value for instance in instances])


@function("derives_from(value, patterns)")
def derives_from(value: Value, patterns: Value) -> Value:
    wanted = [str(pattern.data) for pattern in as_list(patterns)]
    return as_value(any(fnmatchcase(name, pattern) for name in _ingredients(value) for pattern in wanted))


def _ingredients(value: Value) -> Iterator[str]:
    """`type`, `type.attribute` if computed, `data.type`, `function()`, and `var.name` if it has no value."""
    pending = [value]
    seen: set[Mark] = set()
    while pending:
        for mark in all_marks(pending.pop()) - seen:
            seen.add(mark)
            if mark.kind == "argument":
                pending.append(mark.subject)
            elif mark.kind == "resource":
                yield _type_name(mark.subject)
            elif mark.kind == "computed":
                yield f"{_type_name(mark.subject[0])}.{mark.subject[1]}"
            elif mark.kind in ("function", "variable"):
                yield f"{mark.subject}()" if mark.kind == "function" else f"var.{mark.subject}"


def _type_name(instance: Instance) -> str:
    kind, name = instance.declaration.kind, instance.declaration.type
    return name if kind == "resource" else "module" if kind == "unread" else f"{kind}.{name}"


@function("destroyed_before(first, then)", takes_bindings=True)
def destroyed_before(bindings: Bindings, first: Value, then: Value) -> Value:
    def verdict(a: BlockView | None, b: BlockView | None) -> Verdict:
        if a is None or b is None:
            return None
        if a.instance is None or b.instance is None:  # a provider without a block has no edges
            return False
        return bindings.views.stack.destroyed_before(a.instance.declaration, b.instance.declaration)

    later = list(_views(then, "destroyed_before"))
    return as_value(all_of(verdict(a, b) for a in _views(first, "destroyed_before") for b in later))


@function("literal(block, argument)")
def literal(block: Value, argument: Value) -> Value:
    bodies = (s.instance.declaration.block.body for s in _views(block, "literal") if s and s.instance)
    attributes = (body.attributes.get(str(argument.data)) for body in bodies)
    return as_value(any(attribute and isinstance(attribute.expression, Literal) for attribute in attributes))


@function("has_role(block, role)")
def has_role(block: Value, role: Value) -> Value:
    view = next(_views(block, "has_role"), False)
    return as_value(view.has_role(str(role.data)) if isinstance(view, BlockView) else view)


@function("in_module(block, module_address)")
def in_module(block: Value, address: Value) -> Value:
    paths = (s.instance.declaration.module.address for s in _views(block, "in_module") if s and s.instance)
    return as_value(all(not address.data or covers(str(address.data), path) for path in paths))


@function("rows(table, block)")
def rows(table: Value, block: Value) -> Value:
    view = next(_views(block, "rows"), False)
    if not isinstance(view, BlockView):
        return UNKNOWN if view is None else Value([])
    return Value(view.views.library.rows(str(table.data), str(view["type"].data)))
