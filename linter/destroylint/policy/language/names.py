"""What an expression can name at the place where it is written."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from destroylint.files.yaml_file import Entry
from destroylint.policy.language.released import RESERVED_FIELDS
from destroylint.policy.model.query import ROW, Query, bound_name
from destroylint.policy.model.shapes import BLOCK, STACK, Shape


class Declared(Protocol):
    """The roles, facts, functions and tables, to a policy that is compiled."""

    def names(self, section: str) -> Collection[str]: ...

    def require(self, section: str, name: str, used_at: Entry) -> None: ...

    def function(self, name: str, used_at: Entry) -> tuple[list[str], Query]: ...

    def row_shape(self, table: str, used_at: Entry) -> Shape: ...

    def warn(self, entry: Entry, reason: str) -> None: ...


class Names(NamedTuple):
    library: Declared
    queries: Mapping[str, Query]
    blocks: frozenset[str] = frozenset()  # the names that stand for one block

    def with_block(self, name: str) -> Names:
        return Names(self.library, {**self.queries, name: bound_name(name, BLOCK)}, self.blocks | {name})

    def with_value(self, name: str, query: Query) -> Names:
        return Names(self.library, {**self.queries, name: query}, self.blocks - {name})

    def with_row(self, table: Entry) -> Names:
        return self.with_value(ROW, bound_name(ROW, self.library.row_shape(table.text(), table)))

    def new_name(self, entry: Entry) -> str:
        name = entry.text()
        if not re.fullmatch(r"[a-z_][a-z0-9_]*", name):
            raise entry.error(f"'{name}' cannot be a name: use lower-case letters, digits and underscores")
        if name in RESERVED_FIELDS or name in self.queries:
            raise entry.error(f"the name '{name}' is taken; choose another")
        return name


def base_names(library: Declared) -> Names:
    return Names(library, {"stack": Query(lambda _, bindings: bindings.views.stack_fields, shape=STACK)})
