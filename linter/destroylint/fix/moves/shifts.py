"""A list under `count` whose items change places. Terraform moves nothing between indexes, so the block gets keys."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from destroylint.compare.addresses import Address, Step, parse_address
from destroylint.fix.edits import Code, Edit, NoFixError, Replace
from destroylint.fix.moves.statements import Statement, common_length
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.references import children, references
from destroylint.hcl.syntax import Attribute, Block, Body, Call, Expression, GetAttribute, Index, Name
from destroylint.hcl.values import SENSITIVE, Value, deep_marks
from destroylint.load.reader import parse_body
from destroylint.project.base.comparing import ComparedPair
from destroylint.stack.config import ModuleConfig
from destroylint.stack.instances import ModuleScope
from destroylint.stack.stack import Stack


class Conversion(NamedTuple):
    edits: list[Edit]
    targets: dict[Address, Address]  # for each item that stays, from its index to its key

    @property
    def statements(self) -> list[Statement]:
        return [Statement(*pair) for pair in self.targets.items()]


def shifted_step(place: Address, goal: Address) -> int | None:
    """Where an object would have to go from one index of a block to another."""
    depth = common_length(place, goal)
    old, new = place[depth], goal[depth]
    return depth if old != new and old.name == new.name and old.key[1:2].isdigit() and new.key[1:2].isdigit() else None


def to_for_each(
    result: ComparedPair, name: str, old: tuple[Block, ModuleScope], new: tuple[Block, ModuleScope]
) -> Conversion:
    """For the block of this name, at the base and now, in every call of its module. Raises NoFixError."""
    try:
        edits = _edits(name, new[0], new[1])
        before, after = _lists(result, result.base, *old), _lists(result, result.now, *new)
    except NoFixError as refusal:
        other_way = "Or give the block a new label, and --fix then writes the moved blocks"
        raise NoFixError(f"{refusal}. {other_way}") from None
    targets = {}
    for prefix, items in before.items():
        path, staying = parse_address(prefix.removesuffix(".")), set(after.get(prefix, ()))
        for index, item in enumerate(items):
            if item in staying:
                key = f"[{json.dumps(item, ensure_ascii=False)}]"
                targets[*path, Step(name, f"[{index}]")] = (*path, Step(name, key))
    return Conversion(edits, targets)


def _edits(name: str, block: Block, scope: ModuleScope) -> list[Edit]:
    if scope.module.remote_call or block.span.file.path.suffix == ".json":
        raise NoFixError("it is in a remote module or in JSON")
    count, items = block.body.attributes["count"], _counted(block)
    picks = [each for attribute in _attributes(block.body) for each in _picks(attribute.expression, items)]
    if name in _read_in(scope.module.config):
        raise NoFixError("other blocks read it as a list, and would have to change too")
    call = count.expression.span
    return [
        Replace(count.span._replace(end=count.span.start + len("count")), Code("for_each")),
        Replace(call._replace(end=call.start + len("length")), Code("toset")),
        *(Replace(each.span, Code("each.value")) for each in picks),
    ]


def _counted(block: Block) -> Expression:
    count = block.body.attributes.get("count")
    match count and count.expression:
        case Call(name="length", arguments=(items,), expand_last=False, span=span) if span.text.startswith("length"):
            return items
    raise NoFixError("its count is not the length of a list")


def _lists(result: ComparedPair, stack: Stack, block: Block, one: ModuleScope) -> dict[str, list[str]]:
    """By the address of the module instance."""
    modules = (each for each in stack.modules if each.config is one.module.config)
    scopes = (scope for module in modules for scope in stack.scopes(module))
    return {scope.prefix: _strings(result, evaluate(_counted(block), scope)) for scope in scopes}


def _strings(result: ComparedPair, value: Value) -> list[str]:
    items = value.data if isinstance(value.data, list) else [Value(None)]
    texts = [each.data for each in items if isinstance(each.data, str)]
    if len(set(texts)) != len(items) or any(mark.kind == "resource" for mark in deep_marks(value)):
        raise NoFixError("its list is not one of distinct, known strings")
    if SENSITIVE in deep_marks(value) or any(result.words.printable(each).data != each.data for each in items):
        raise NoFixError("its list may be secret")
    return texts


def _picks(expression: Expression, items: Expression) -> Iterator[Expression]:
    """Each `items[count.index]`."""
    if all(each.root != "count" for each in references(expression)):
        return
    match expression:
        case Index(target=target, key=key) | Call(name="element", arguments=(target, key)) if (
            key.span.text == "count.index" and target.span.text.split() == items.span.text.split()
        ):
            yield expression
        case _ if parts := children(expression):
            yield from (each for part in parts for each in _picks(part, items))
        case GetAttribute(target=target) if not isinstance(target, Name):
            yield from _picks(target, items)
        case _:
            raise NoFixError("count.index does more than pick from its list")


def _attributes(body: Body) -> Iterator[Attribute]:
    yield from body.attributes.values()
    yield from (each for block in body.blocks for each in _attributes(block.body))


@lru_cache(maxsize=4)
def _read_in(config: ModuleConfig) -> set[str]:
    """The blocks that are named anywhere but as a whole in a `depends_on`."""
    found = set()
    blocks = (block for file in config.files for block in parse_body(file).blocks if block.type != "moved")
    for attribute in (each for block in blocks for each in _attributes(block.body)):
        for root, steps, _ in references(attribute.expression):
            path = steps if root == "resource" else (root, *steps)
            if attribute.name != "depends_on" or len(path) > 2:
                found.add(".".join(map(str, path[:2])))
    return found
