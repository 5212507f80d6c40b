"""The destroy order that a policy asks for."""

from __future__ import annotations

from typing import NamedTuple

from destroylint.files.yaml_file import Entry
from destroylint.policy.language.expressions import compile_expression
from destroylint.policy.language.names import Names
from destroylint.policy.language.selectors import compile_conditions
from destroylint.policy.model.logic import as_list, truth
from destroylint.policy.model.query import SELECTED, Bindings, Query, bound_name
from destroylint.policy.model.views import BlockView
from destroylint.stack.instances import Instance


class MissingOrder(NamedTuple):
    """`first` has to be destroyed before `then`."""

    first: Instance
    then: Instance


class DeclaredOrder(NamedTuple):
    first: Query
    then: list[Query]
    conditions: list[Query]

    def missing(self, bindings: Bindings) -> list[MissingOrder]:
        if not all_hold(self.conditions, bindings):
            return []
        later = [instance for query in self.then for instance in instances(query, bindings)]
        return [MissingOrder(first, then) for first in instances(self.first, bindings) for then in later]


def parse_order(entry: Entry, names: Names) -> DeclaredOrder:
    fields = entry.mapping(["then"], ["first", "when"])
    return DeclaredOrder(
        compile_expression(fields["first"], names) if "first" in fields else bound_name(SELECTED),
        [compile_expression(item, names) for item in fields["then"].items()],
        compile_conditions(fields["when"], names) if "when" in fields else [],
    )


def all_hold(conditions: list[Query], bindings: Bindings) -> bool:
    return all(truth(condition.run(bindings.values[SELECTED], bindings)) for condition in conditions)


def instances(query: Query, bindings: Bindings) -> list[Instance]:
    """The blocks that an expression gives."""
    found = (item.data for item in as_list(query.run(bindings.values[SELECTED], bindings)))
    return [view.instance for view in found if isinstance(view, BlockView) and view.instance]
