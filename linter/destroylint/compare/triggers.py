"""What makes one block react to a change in another: `replace_triggered_by`, and a data source that has to wait."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from destroylint.hcl import syntax
from destroylint.hcl.access import attribute, index
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.limits import bounded
from destroylint.hcl.operands import NoValueError
from destroylint.hcl.values import NULL, UNKNOWN, Value, deep_marks
from destroylint.stack.config import lifecycle_attribute, listed
from destroylint.stack.edges import CALL, Node, node_of
from destroylint.stack.instances import Instance
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack


class Trigger(NamedTuple):
    """An instance that `replace_triggered_by` names, and the way to one of its attributes, if it names that."""

    instance: Instance
    steps: tuple[str | Value, ...]

    def value_in(self, instance: Instance) -> Value:
        def follow() -> Value:
            value = instance.reference
            try:
                for step in self.steps:
                    value = attribute(value, step) if isinstance(step, str) else index(value, step)
            except NoValueError:
                return NULL
            return value

        return bounded(follow, lambda _: UNKNOWN)


def triggers_of(instance: Instance) -> Iterator[Trigger]:
    scope, bindings = instance.scope, instance.bindings
    for entry in listed(lifecycle_attribute(instance.declaration.block, "replace_triggered_by")):
        chain = [entry]
        while isinstance(node := chain[0], syntax.GetAttribute | syntax.Index):
            chain.insert(0, node.target)
        length = 3 if len(chain) > 2 and isinstance(chain[2], syntax.Index) else 2  # type, name and perhaps a key
        steps = tuple(
            node.name if isinstance(node, syntax.GetAttribute) else evaluate(node.key, scope, bindings)
            for node in chain[length:]
            if isinstance(node, syntax.GetAttribute | syntax.Index)
        )
        marks = deep_marks(evaluate(chain[:length][-1], scope, bindings))
        named = (mark.subject for mark in marks if mark.kind == "resource")
        yield from (Trigger(each, steps) for each in sorted(named, key=lambda each: each.address))


def awaited_by(data: Declaration, stack: Stack) -> list[Declaration]:
    """The resources whose pending changes put off the reading of a data source until the apply."""
    graph = stack.graph
    calls = (Node(module, CALL) for module in data.module.ancestry() if module.parent)
    own = graph.edges(node_of(data))
    named = [edge.target for edges in (own, *map(graph.edges, calls)) for edge in edges if edge.reason == "depends on"]
    # Terraform looks beyond what is named only if that is no resource.
    others = [node for node in named if node.key not in node.module.resources]
    nodes = (*(edge.target for edge in own), *named, *sorted(graph.reachable(others), key=lambda node: node.address))
    found = (node.module.resources.get(node.key) for node in nodes)
    return list(dict.fromkeys(each for each in found if each and each.kind in ("resource", "unread")))
