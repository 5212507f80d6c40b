"""The names that the blocks of one root have, and the values by which they may name another."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

from destroylint.hcl.unknowns import Choice, PartialList, Several
from destroylint.hcl.values import PartialObject, Unknown, Value
from destroylint.kept.spelling import is_own_name, plain, snake_case
from destroylint.policy.model.logic import as_list, field
from destroylint.policy.model.views import StackView
from destroylint.stack.arguments import Arguments
from destroylint.stack.instances import Instance
from destroylint.stack.module import BlockKind
from destroylint.stack.unit import GLOBAL_SYMBOL

# In a text, an unknown part is a number between two of these. The same unknown has the same number.
HOLE = re.compile("\0\\d+\0")
_NAMING_INPUT = re.compile(r"(^|_)(name|bucket|identifier|namespace)$")
_HOST = re.compile(r"(\w+://)?[\w\0-]+(\.[\w\0-]+){2,}(:\d+)?(/|$)")
_DEEPEST = 12
_numbers = count()
_global_holes: dict[Hashable, str] = {}


@dataclass(frozen=True)
class Mention:
    """A value that may be the name of another resource."""

    holder: Instance
    path: tuple[str, ...]
    text: str
    types: frozenset[str] = frozenset()  # that it is known to be about
    referents: frozenset[str] = frozenset()  # the types that it refers to, so that it names no other of them
    is_weak: bool = False  # it names only a type that it is about
    is_settled: bool = False  # what is unknown in it comes from a resource or a state, which an edge leads to
    is_own_name: bool = False  # only its parts name something else

    @property
    def argument(self) -> str:
        return self.path[0]


class Mentions:
    def __init__(self, views: StackView) -> None:
        self.views = views
        self.stack = views.stack
        self._holes: dict[Hashable, str] = {}
        self._roles: dict[str, list[Instance]] = {}
        self._values: dict[Instance, set[tuple[tuple[str, ...], str]]] = {}

    @cached_property
    def words(self) -> dict[str, Any]:
        return dict(_as_data(self.views.library.rows("naming", "any")[0]))

    def instances(self, *kinds: BlockKind, types: Collection[str] | None = None) -> Iterator[Instance]:
        blocks = (block for kind in kinds for block in self.stack.declarations(kind))
        return (
            each for block in blocks if types is None or block.type in types for each in self.stack.instances(block)
        )

    def in_role(self, role: str) -> list[Instance]:
        """Those that may have it."""
        if role not in self._roles:
            blocks = self.views.in_order(self.views.library.members(role, self.views))
            instances = (each for block in blocks for each in self.stack.instances(block))
            self._roles[role] = [each for each in instances if self.views.of(each).has_role(role) is not False]
        return self._roles[role]

    def names(self, instance: Instance) -> set[str]:
        kind, arguments, words = instance.declaration.type, instance.arguments, self.words
        if instance.declaration.kind == "unread":
            keys = filter(_NAMING_INPUT.search, arguments if instance.declaration.module.provenance == "unread" else ())
            return {text for key in keys for _, text, _ in self.leaves(arguments[key], (key,))}
        found = set(self.texts(self.fact(instance, "known_as")))
        for key in arguments:
            stem = key.removesuffix("_prefix")
            if key in words["wrappers"] or is_own_name((stem,), kind, words):
                leaves = self.leaves(arguments[key], (stem,))
                rest = self._hole(None) if stem != key else ""
                found |= {text + rest for path, text, _ in leaves if is_own_name(path, kind, words)}
        return found

    def made(self, instance: Instance) -> Iterator[tuple[str, str]]:
        """The type and the name of each thing that a manifest makes."""
        for kind, name in self.links(instance, "makes"):
            yield from ((snake_case(kind), text) for text in self.texts(name))

    def labels(self, instance: Instance) -> set[str]:
        """By which a data source can find it."""
        keys = (key for key in instance.arguments if key in self.words["labels"])
        return {text for key in keys for text in self.texts(instance.arguments[key])}

    def has(self, instance: Instance, path: tuple[str, ...], text: str) -> bool:
        """Whether it mentions the same in the same argument."""
        if instance not in self._values:
            mentions = (each for each in self.of(instance) if not each.is_own_name)
            self._values[instance] = {(each.path[-1:], each.text) for each in mentions}
        return (path[-1:], text) in self._values[instance]

    def of(self, instance: Instance) -> Iterator[Mention]:
        yield from self._in_arguments(instance)
        for document in as_list(self.fact(instance, "documents")):
            for path, text, value in self.leaves(document, ()):
                if path and not set(path) & set(self.words["labels"]):
                    is_own = is_own_name(path, instance.declaration.type, self.words)
                    yield replace(self._mention(instance, path, text, value), is_weak=True, is_own_name=is_own)
        for fact in ("configures", "lives_in"):
            for kind, value in self.links(instance, fact):
                yield from self.by_link(instance, kind, value)

    def links(self, instance: Instance, fact: str) -> Iterator[tuple[str, Value]]:
        """The type and the reference or name, from a fact that `part_of` makes."""
        for link in as_list(self.fact(instance, fact)):
            for kind in as_list(field(link, "type")):
                if isinstance(kind.data, str):
                    yield from ((kind.data, value) for value in as_list(field(link, "by")))

    def by_link(self, holder: Instance, kind: str, value: Value) -> Iterator[Mention]:
        for _, text, leaf in self.leaves(value, ()):
            yield replace(self._mention(holder, ("",), text, leaf), types=frozenset({kind}), is_weak=True)
        for source in (each for each in referents(value) if each.declaration.kind == "data"):
            if source.declaration.type == kind:
                yield from (replace(each, holder=holder, is_weak=True) for each in self._in_arguments(source))

    def is_from_a_state(self, value: Value) -> bool:
        symbol = value.data.symbol if isinstance(value.data, Unknown) else None
        sources = (each for each in referents(value) if each.declaration.kind == "data")
        is_output = symbol is not None and symbol.startswith(GLOBAL_SYMBOL) and ":outputs" in symbol
        return is_output or any(self.fact(each, "state_address").data is not None for each in sources)

    def texts(self, value: Value) -> list[str]:
        return [text for _, text, _ in self.leaves(value, ())]

    def leaves(self, value: Value, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str, Value]]:
        """Each string that the value holds or may hold, with the keys that lead to it."""
        data = value.data
        inner: list[tuple[tuple[str, ...], Value]] = []
        if isinstance(data, Choice | PartialList | Several):
            items = data.options if isinstance(data, Choice) else data.items if isinstance(data, PartialList) else None
            inner = [(path, item) for item in ([data.typical] if isinstance(data, Several) else items or ())]
        elif isinstance(data, list):
            inner = [(path, item) for item in data]
        elif isinstance(data, dict | Arguments | PartialObject):
            inner = [((*path, key), item) for key, item in data.items()]
        elif isinstance(data, str | Unknown) and (text := plain(self._text(value))):
            yield path, text, value
        for inner_path, item in inner if len(path) < _DEEPEST else ():
            yield from self.leaves(item if isinstance(data, Choice) else item.marked(_inherited(value)), inner_path)

    def fact(self, instance: Instance, name: str) -> Value:
        return field(self.views.of(instance)["facts"], name)

    def _in_arguments(self, instance: Instance) -> Iterator[Mention]:
        block, labels = instance.declaration, set(self.words["labels"])
        if block.kind == "data" and self.fact(instance, "state_address").data is not None:
            return
        for key, argument in instance.arguments.items():
            for path, text, value in self.leaves(argument, (key,)):
                mention, is_label = self._mention(instance, path, text, value), not labels.isdisjoint(path)
                if block.kind == "data":
                    # What it looks up is found by its name or its labels, and any other unknown says nothing.
                    finds = is_label or is_own_name(path, block.type, self.words) or not HOLE.fullmatch(text)
                    types = frozenset({block.type, block.type.removesuffix("s")} if finds or path[1:] else ())
                    yield replace(mention, types=types, is_weak=mention.is_weak or is_label or len(path) > 1)
                elif not is_label:
                    is_own = is_own_name(path, block.type, self.words)
                    # A provider's server holds all that it makes. Its other settings are seldom names.
                    is_setting = block.kind == "provider" and not _HOST.match(text)
                    yield replace(mention, is_own_name=is_own, is_weak=mention.is_weak or is_setting)

    def _mention(self, holder: Instance, path: tuple[str, ...], text: str, value: Value) -> Mention:
        sources = referents(value)
        managed = [each for each in sources if each.declaration.kind in ("resource", "unread")]
        is_copy = any(not self.views.of(each).has_role("utility") for each in managed)
        # A name that was given to a data source is still only a name.
        settling = sources if HOLE.fullmatch(text) else managed
        return Mention(
            holder,
            path,
            text,
            referents=frozenset(each.declaration.type for each in settling),
            is_weak=is_copy,
            is_settled=is_copy or self.is_from_a_state(value),
        )

    def _text(self, value: Value) -> str:
        data = value.data
        if not isinstance(data, Unknown):
            return str(data).replace("\0", "")
        if not data.parts:
            return self._hole(data.symbol)
        return "".join(part.replace("\0", "") if isinstance(part, str) else self._text(part) for part in data.parts)

    def _hole(self, symbol: str | None) -> str:
        holes = _global_holes if symbol and symbol.startswith(GLOBAL_SYMBOL) else self._holes if symbol else {}
        return holes.setdefault(symbol, f"\0{next(_numbers)}\0")


def referents(value: Value) -> list[Instance]:
    return [mark.subject for mark in value.marks if mark.kind == "resource"]


def _inherited(value: Value) -> frozenset[Any]:
    """A block or a partial list has the marks of all its items, which say nothing of one."""
    return value.marks if isinstance(value.data, list | dict) else frozenset()


def _as_data(value: Value) -> Any:
    data = value.data
    if isinstance(data, Mapping):
        return {key: _as_data(item) for key, item in data.items()}
    return list(map(_as_data, data)) if isinstance(data, list) else data
