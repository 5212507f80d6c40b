"""The blocks that a selector can find, told without evaluating anything."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from fnmatch import translate
from functools import cached_property
from typing import get_args

from destroylint.files.yaml_file import Entry
from destroylint.policy.language.names import Declared
from destroylint.policy.model.reads import ACTIONS
from destroylint.policy.model.views import StackView
from destroylint.stack.addresses import covers
from destroylint.stack.module import BlockKind, Declaration

RANGE_KEYS = ("block", "type", "role", "address", "table", "action")


class Range:
    """`lists` has the texts under each of RANGE_KEYS that is given."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self.lists = lists
        self.types, self.roles, self._addresses, self.tables, self.actions = (
            lists.get(key, ()) for key in RANGE_KEYS[1:]
        )
        self.blocks = lists.get("block", () if self.roles else ("resource",))
        self.key = repr(
            (self.blocks, self.types, self.roles, self._addresses, self.tables, bool(self.actions))
        )  # many share a search
        self._admitted: dict[str, bool] = {}  # by type

    @classmethod
    def parse(cls, fields: Mapping[str, Entry], library: Declared) -> Range:
        lists = {key: fields[key].texts() for key in RANGE_KEYS if key in fields}
        for role in lists.get("role", ()):
            library.require("roles", role, fields["role"])
        if "table" in fields:
            library.require("tables", fields["table"].text(), fields["table"])
        for entry in fields["block"].items() if "block" in fields else ():
            entry.choice(get_args(BlockKind))
        for entry in fields["action"].items() if "action" in fields else ():
            entry.choice(sorted(ACTIONS))
        return cls(lists)

    def declarations(self, views: StackView) -> list[Declaration]:
        """In order."""
        found: list[Declaration] | None = views.memo.get(self.key)
        if found is None:
            found = views.memo[self.key] = views.in_order(some) if (some := self._search(views)) else []
        return found

    def admits(self, declaration: Declaration, views: StackView) -> bool:
        """Roles aside."""
        return (
            (not self.actions or views.sees_changes)
            and (not self.blocks or declaration.kind in self.blocks)
            and self._admits_type(declaration.type, views)
            and (not self._addresses or any(covers(pattern, declaration.address) for pattern in self._addresses))
        )

    def _search(self, views: StackView) -> set[Declaration]:
        if self.actions and not views.sees_changes:
            return set()
        found: list[Declaration] = []
        for role in self.roles:
            found += views.library.members(role, views)
        for kind in () if self.roles else self._kinds:
            types = views.by_type(kind)
            for name in types.keys() & self._exact_types if self._exact_types else types:
                if self._admits_type(name, views):
                    found += types[name]
        return {each for each in found if self.admits(each, views)} if self.roles or self._addresses else set(found)

    def _admits_type(self, name: str, views: StackView) -> bool:
        if (verdict := self._admitted.get(name)) is None:
            verdict = self._admitted[name] = (not self.types or self._type_matches(name)) and (
                not self.tables or bool(views.library.rows(self.tables[0], name))
            )
        return verdict

    @cached_property
    def _kinds(self) -> list[BlockKind]:
        return [kind for kind in get_args(BlockKind) if kind in self.blocks]

    @cached_property
    def _exact_types(self) -> frozenset[str]:
        return frozenset() if any(re.search(r"[*?\[]", name) for name in self.types) else frozenset(self.types)

    @cached_property
    def _type_globs(self) -> re.Pattern[str]:
        return re.compile("|".join(map(translate, self.types)))

    def _type_matches(self, name: str) -> bool:
        return name in self._exact_types if self._exact_types else self._type_globs.match(name) is not None
