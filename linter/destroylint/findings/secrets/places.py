"""The places in the code that take a secret."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from destroylint.findings.secrets.flow import ANY, Bound, Trail, bound_by, bound_in
from destroylint.findings.secrets.spelling import WORD, is_secret_name
from destroylint.hcl import syntax
from destroylint.hcl.references import children
from destroylint.hcl.values import Value
from destroylint.policy.model.logic import as_list, field
from destroylint.stack.config import is_secret, nested_name, written_name
from destroylint.stack.module import Module

if TYPE_CHECKING:
    from destroylint.load.plan.stack import PlannedStack

_MENTION = rf"{WORD}|sensitive|ephemeral|\bpass\b".encode()
# Each mention has one, and these are found ten times faster.
_STEMS = b"pass pwd secret token credential connection authorization key sensitive ephemeral".split()
_PAYLOADS = ("data", "value")  # of any type that has `secret` in its name

Rows = Callable[[str], list[Value]]


def places_in(module: Module, entry: syntax.Block | syntax.Attribute, rows: Rows) -> Iterator[Trail]:
    """Of something at the top of a file, or a local."""
    if isinstance(entry, syntax.Block):
        yield from (Trail(module, entry, path) for path in secret_arguments(entry, rows))
    file, start, end = entry.span
    # Most blocks are never lowered. A generated one has only its header in a file.
    is_generated = isinstance(entry, syntax.Block) and entry.span == entry.header
    if not (is_generated or _mentions_secret(file.data[start:end])):
        return
    if isinstance(entry, syntax.Attribute):
        yield from _by_name(module, [(entry.name, entry.expression)], None)
    elif entry.type in ("variable", "output") and (is_secret(entry) or any(map(is_secret_name, entry.labels))):
        variable = Trail(module, syntax.Name(entry.header, "var"), entry.labels)
        trail = variable if entry.type == "variable" else Trail(module, entry, ("value",))
        yield trail._replace(by_name=not is_secret(entry))
    for node, bound in nodes_in(entry):
        if isinstance(node, syntax.Call) and node.name == "sensitive":
            yield Trail(module, node, (), bound)
        elif isinstance(node, syntax.ObjectOf):
            yield from _by_name(module, [(written_name(key) or "", item) for key, item in node.items], bound)
        elif isinstance(node, syntax.Block) and node.type != "variable":
            named = [(name, each.expression) for name, each in node.body.attributes.items()]
            yield from _by_name(module, [*named, *((nested_name(each), each) for each in node.body.blocks)], bound)


@lru_cache(maxsize=4096)  # many roots call the same module
def _mentions_secret(code: bytes) -> bool:
    code = code.lower()
    return any(stem in code for stem in _STEMS) and re.search(_MENTION, code) is not None


def secret_arguments(block: syntax.Block, rows: Rows) -> Iterator[tuple[str, ...]]:
    block_type = block.labels[0] if block.type in ("resource", "data", "ephemeral") and block.labels else ""
    if "secret" in block_type:
        yield from ((name,) for name in _PAYLOADS)
    for row in rows(block_type) if block_type else ():
        when, unless = field(row, "when").data, field(row, "unless").data
        if re.search(str(when or ""), block.span.text) and not (unless and re.search(str(unless), block.span.text)):
            yield from (tuple(str(each.data).split(".")) for each in as_list(field(row, "arguments")))


def places_in_plan(stack: PlannedStack) -> Iterator[Trail]:
    for declaration in stack.declarations("resource"):
        masks = (json.loads(record.values)[2] for record in stack.records(declaration))
        for path in {path for mask in masks for path in _marked(mask)}:
            yield Trail(declaration.module, declaration.block, path)


def _marked(mask: object) -> Iterator[tuple[str, ...]]:
    if mask is True:
        yield ()
    elif isinstance(mask, list | dict):
        steps = mask.items() if isinstance(mask, dict) else ((ANY, each) for each in mask)
        yield from ((step, *path) for step, inner in steps for path in _marked(inner))


def _by_name(
    module: Module, entries: Iterable[tuple[str, syntax.Expression | syntax.Block]], bound: Bound | None
) -> Iterator[Trail]:
    """In `{name = "PASSWORD", value = "..."}`, the value goes by that name."""
    entries = list(entries)
    labels = [written_name(node) for key, node in entries if key in ("name", "key") and type(node) is syntax.Literal]
    for name, node in entries:
        if any(is_secret_name(each or "") for each in (labels if name == "value" else [name])):
            yield Trail(module, node, (), bound, by_name=True)


def nodes_in(entry: syntax.Block | syntax.Attribute) -> Iterator[tuple[syntax.Expression | syntax.Block, Bound | None]]:
    """Every block and expression, with the names that are bound in it."""
    pending: list[tuple[syntax.Expression | syntax.Block, Bound | None]]
    pending = [(entry.expression if isinstance(entry, syntax.Attribute) else entry, None)]
    while pending:
        node, bound = pending.pop()
        parts: Iterable[syntax.Expression | syntax.Block | None]
        if isinstance(node, syntax.Block):
            bound = bound_in(node, bound)
            parts = [*(each.expression for each in node.body.attributes.values()), *node.body.blocks]
        elif isinstance(node, syntax.For | syntax.TemplateFor):
            pending.append((node.collection, bound))
            bound = bound_by(node, bound)
            parts = [node.key, node.value, node.condition] if isinstance(node, syntax.For) else [node.body]
        else:
            parts = children(node)
        yield node, bound
        pending += ((part, bound) for part in parts if part)
