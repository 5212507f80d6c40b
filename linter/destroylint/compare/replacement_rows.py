"""A type's rows of the tables `replacement` and `replacement-cases`, merged into a tree of its arguments."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NoReturn, cast
from weakref import WeakKeyDictionary

from destroylint.files.yaml_file import Entry
from destroylint.hcl.values import NULL, Value
from destroylint.policy.language.expressions import compile_expression
from destroylint.policy.language.library import Library
from destroylint.policy.language.names import Names
from destroylint.policy.language.tables import Expression
from destroylint.policy.model.logic import Verdict, truth
from destroylint.policy.model.query import Bindings, Query, bound_name
from destroylint.policy.model.views import StackView

GENERATED, CASES = "replacement", "replacement-cases"
_OUTCOMES = ("when", "in_place", "maybe", "pairs")
_SEEN_BY_A_CASE = ("old", "new", "before", "after")
_trees: WeakKeyDictionary[Library, dict[str, Row]] = WeakKeyDictionary()


class Row:
    """An argument. One that only leads to others has no `cells`."""

    def __init__(self, argument: str) -> None:
        self.argument = argument
        self.cells: dict[str, Value] = {}
        self.inner: dict[str, Row] = {}
        self._condition: Query | None = None

    def flag(self, column: str) -> bool:
        return self.cells.get(column, NULL).data is True

    def items(self, column: str) -> list[Any]:
        data = self.cells.get(column, NULL).data
        return [item.data for item in data] if isinstance(data, list) else []

    @property
    def is_block(self) -> bool:
        return self.flag("block") or bool(self.inner)

    @cached_property
    def is_directed(self) -> bool:
        return not {"grow", "shrink"}.isdisjoint([*self.items("in_place"), *self.items("maybe")])

    def replaces(self, edit: str) -> Verdict:
        names = {"any", edit}
        if not self.cells or not names.isdisjoint(self.items("in_place")):
            return False
        return True if names.isdisjoint(self.items("maybe")) else None

    @cached_property
    def can_replace(self) -> bool:
        return self.replaces("any") is not False or any(row.can_replace for row in self.inner.values())

    def holds(self, library: Library, *values: Value) -> Verdict:
        """The row's `when`, for the values old, new, before and after."""
        entry = cast(Expression, self.cells["when"].data).entry
        if self._condition is None:
            names = Names(library, {name: bound_name(name) for name in _SEEN_BY_A_CASE})
            self._condition = compile_expression(entry, names)
        bindings = Bindings(cast(StackView, _NoStack(entry)), dict(zip(_SEEN_BY_A_CASE, values, strict=True)))
        return truth(self._condition.run(NULL, bindings))


class _NoStack:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry

    def __getattr__(self, name: str) -> NoReturn:
        raise self._entry.error("a replacement case sees only old, new, before and after, and no other blocks")


def rows_of(library: Library, block_type: str) -> Row:
    trees = _trees.setdefault(library, {})
    if block_type not in trees:
        root = Row("")
        cases = library.rows(CASES, block_type)
        for each in (*library.rows(GENERATED, block_type), *cases):
            cells = {name: cell for name, cell in cast(Mapping[str, Value], each.data).items() if cell.data is not None}
            row = root
            for name in str(cells["argument"].data).split("."):
                row = row.inner.setdefault(name, Row(f"{row.argument}.{name}".lstrip(".")))
            if any(name in cells for name in _OUTCOMES):
                row.cells = {name: cell for name, cell in row.cells.items() if name not in _OUTCOMES}
            row.cells |= cells
            if each in cases and ("when" in cells or "any" in row.items("in_place")):
                row.inner = {}  # said of a block, it covers all that is in it
                row.cells.pop("block", None)
        trees[block_type] = root
    return trees[block_type]
