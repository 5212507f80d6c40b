"""An instance's address as steps, in which a key may be unknown."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from destroylint.hcl.syntax import Block
from destroylint.stack.expansion import UNKNOWN_KEY
from destroylint.stack.instances import Instance, ModuleScope
from destroylint.stack.module import Module

_ANY_INDEX, _ANY_KEY = "[#]", UNKNOWN_KEY
_STEP = re.compile(r'((?:data\.)?[^.\[]+\.[^.\[]+)(?:\["(.*?)"\](?=\.|$)|(\[\d+\]))?(?:\.|$)', re.DOTALL)


class Step(NamedTuple):
    name: str  # module.NAME, or TYPE.NAME
    key: str = ""

    @property
    def is_unknown(self) -> bool:
        return self.key in (_ANY_INDEX, _ANY_KEY)

    def may_be(self, other: Step) -> bool:
        if self.name != other.name or not (self.is_unknown or other.is_unknown):
            return self == other
        return bool(self.key and other.key) and _is_index(self.key) == _is_index(other.key)


Address: TypeAlias = tuple[Step, ...]
Names: TypeAlias = tuple[str, ...]


def _is_index(key: str) -> bool:
    return key == _ANY_INDEX or key[1].isdigit()


def step_of(name: str, key: str, block: Block) -> Step:
    return Step(name, _ANY_INDEX if key == UNKNOWN_KEY and "count" in block.body.attributes else key)


def repetitions(instance: Instance) -> Iterator[tuple[Step, Block, ModuleScope]]:
    """From the instance outward: each step, with its block and the scope in which that is evaluated."""
    declaration, scope = instance.declaration, instance.scope
    name = declaration.module.key if declaration.kind == "unread" else declaration.key
    yield step_of(name, instance.key, declaration.block), declaration.block, scope
    while scope.parent and (call := scope.module.call):
        yield step_of(scope.module.key, scope.key, call), call, scope.parent
        scope = scope.parent


def address_of(instance: Instance) -> Address:
    return tuple(step for step, _, _ in repetitions(instance))[::-1]


def names_of(address: Address) -> Names:
    return tuple(step.name for step in address)


def path_of(module: Module) -> Names:
    return tuple(each.key for each in module.ancestry() if each.parent)[::-1]


def may_be(one: Address, other: Address) -> bool:
    return len(one) == len(other) and all(map(Step.may_be, one, other))


def is_known(address: Address) -> bool:
    return not any(step.is_unknown for step in address)


def text_of(address: Address) -> str:
    return ".".join(step.name + (UNKNOWN_KEY if step.is_unknown else step.key) for step in address)


def parse_address(text: str) -> Address:
    """As `written_name` gives it. Empty if it is no address."""
    steps, position = [], 0
    while found := _STEP.match(text, position):
        key = found[3] or ("" if found[2] is None else f"[{json.dumps(found[2], ensure_ascii=False)}]")
        steps.append(Step(found[1], key))
        position = found.end()
    return tuple(steps) if position == len(text) else ()
