"""A Stack whose instances, values and actions are those of a plan."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.values import Value
from destroylint.load.plan.document import Plan, Record
from destroylint.load.plan.instances import PlannedInstance, PlannedScope
from destroylint.load.plan.tree import PlannedTree
from destroylint.load.plan.values import holds_blocks, variable_value
from destroylint.stack.config import is_secret
from destroylint.stack.edges import WHOLE, Certainty, Edge, Node, edges_of, node_of
from destroylint.stack.graph import Graph
from destroylint.stack.instances import Inputs, Instance
from destroylint.stack.module import Declaration, Module
from destroylint.stack.stack import Stack


class PlannedStack(Stack):
    planned = True

    def __init__(self, plan: Plan, tree: PlannedTree, inputs: Inputs, locked: Mapping[str, str]) -> None:
        super().__init__(tree.root, _with_variables(inputs, plan, tree.root), locked)
        self.plan = plan
        self.tree = tree
        self.graph = _PlannedGraph(self)
        self._scopes[self.root] = [PlannedScope(self, self.root)]
        self._identified: dict[Declaration, dict[str, Instance]] = {}

    def records(self, declaration: Declaration) -> list[Record]:
        calls = [module.name for module in declaration.module.ancestry() if module.parent]
        return self.plan.blocks.get(tuple(reversed(calls)), {}).get(declaration.key, [])

    def is_written(self, declaration: Declaration) -> bool:
        return declaration.block not in self.tree.transcribed and declaration.block not in self.tree.undeclared

    def creates_before_destroy(self, declaration: Declaration) -> bool | None:
        shown = self._replacement_order.get(declaration)
        if shown is not None:
            return shown
        written = super().creates_before_destroy(declaration)
        return written if written or self.is_written(declaration) else None

    def unwritten_dependencies(self, declaration: Declaration, records: Iterable[Record]) -> list[Declaration]:
        """Those in the state that the code cannot show, because one end is not in it."""
        if self.is_written(declaration) and not self.tree.undeclared:
            return []
        addresses = dict.fromkeys(address for record in records for address in record.dependencies or ())
        found = [self._by_address[address] for address in addresses if address in self._by_address]
        return [d for d in found if d.block in self.tree.undeclared] if self.is_written(declaration) else found

    def identified(self, declaration: Declaration) -> dict[str, Instance]:
        if declaration not in self._identified:
            planned = (each for each in self.instances(declaration) if isinstance(each, PlannedInstance))
            self._identified[declaration] = {text: each for each in planned for text in each.record.identifiers}
        return self._identified[declaration]

    @cached_property
    def _by_address(self) -> dict[str, Declaration]:
        return {each.address: each for each in (*self.declarations("resource"), *self.declarations("data"))}

    @cached_property
    def _replacement_order(self) -> dict[Declaration, bool]:
        records = ((each, record) for each in self.declarations("resource") for record in self.records(each))
        return {declaration: record.creates_first for declaration, record in records if record.action == "replace"}


class _PlannedGraph(Graph):
    """Adds the edges in the state where there is no code, and doubt where the plan hides a reference."""

    def __init__(self, stack: PlannedStack) -> None:
        super().__init__()
        self._stack = stack

    def edges(self, node: Node) -> list[Edge]:
        if node not in self._edges:
            declaration = node.module.resources.get(node.key)
            self._edges[node] = list(self._resource_edges(declaration) if declaration else self._other_edges(node))
        return self._edges[node]

    def _other_edges(self, node: Node) -> Iterator[Edge]:
        yield from edges_of(node)
        if self._is_hidden_local(node):
            yield _anything_in(node.module)

    def _resource_edges(self, declaration: Declaration) -> Iterator[Edge]:
        stack = self._stack
        records = stack.records(declaration)
        yield from (Edge(node_of(other), "depended on") for other in stack.unwritten_dependencies(declaration, records))
        edges = edges_of(node_of(declaration))
        if records and all(r.dependencies is not None and r.action not in ("create", "update") for r in records):
            # The state has all its edges, so there is no doubt about where a local leads.
            yield from (edge for edge in edges if not self._is_hidden_local(edge.target))
            return
        yield from edges
        if declaration.block in stack.tree.undeclared or (
            declaration.block in stack.tree.transcribed and _has_dynamic_blocks(declaration, records)
        ):
            yield _anything_in(declaration.module)

    def _is_hidden_local(self, node: Node) -> bool:
        namespace, _, name = node.key.partition(".")
        return namespace == "local" and node.module.config.locals[name].span.file.path == self._stack.plan.path


def _anything_in(module: Module) -> Edge:
    return Edge(Node(module, WHOLE), "may refer to", None, Certainty.UNDECLARED)


def _has_dynamic_blocks(declaration: Declaration, records: list[Record]) -> bool:
    """A plan's configuration leaves them out, with their references. Only their values show."""
    body = declaration.block.body
    shown = {*body.attributes, *(block.type for block in body.blocks)}
    values = (json.loads(record.values)[0] for record in records)
    items = (item for each in values if isinstance(each, dict) for item in each.items())
    return any(name not in shown and holds_blocks(data) for name, data in items)


def _with_variables(inputs: Inputs, plan: Plan, root: Module) -> Inputs:
    values: dict[str, Value] = dict(inputs.values)
    for name, block in root.config.variables.items():
        if name in plan.variables:
            default = block.body.attributes.get("default")
            written = values.get(name) or (evaluate(default.expression, ConstantScope()) if default else None)
            values[name] = variable_value(plan, plan.variables[name], written, is_secret(block))
    return inputs._replace(values=values)
