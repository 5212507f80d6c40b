"""Stages that honour the missing edges, with as little as possible before the last one."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from destroylint.stack.components import components
from destroylint.stack.edges import Node, node_of
from destroylint.stack.module import Declaration
from destroylint.teardown.units import MissingEdge, Units


class Staging(NamedTuple):
    stages: list[list[Declaration]]
    honoured: list[MissingEdge]
    impossible: list[MissingEdge]  # inside one unit, or against the order of the code


def stage(units: Units, doomed: Collection[Declaration], controllers: Collection[Declaration]) -> Staging:
    """A controller that waits for its consumers still goes before the rest, which it may need in order to stop."""
    starts = [node_of(unit) for unit in doomed]
    groups = list(components(starts, lambda node: [need.target for need in units.needs(node)]))
    group_of = {node: position for position, group in enumerate(groups) for node in group}
    earliest = [0] * len(groups)
    early: set[int] = set()
    staging = Staging([], [], [])
    for position in reversed(range(len(groups))):  # what depends on a group comes before it
        for node in groups[position]:
            for target, _, rule in units.needs(node):
                other, wait = group_of[target], 0
                if edge := _between_doomed(units, node, target, rule, doomed):
                    wait = int(other != position)
                    (staging.honoured if wait else staging.impossible).append(edge)
                    if wait:
                        early |= {position, other} if edge.then in controllers else {position}
                earliest[other] = max(earliest[other], earliest[position] + wait)

    # Targeting a block also deletes all that depends on it.
    last = len(groups)
    numbers = [last] * len(groups)
    for position, group in enumerate(groups):
        pulled = (numbers[group_of[need.target]] for node in group for need in units.needs(node))
        numbers[position] = min([earliest[position] if position in early else last, *pulled])
    members: dict[int, list[Declaration]] = {}
    for unit in doomed:
        members.setdefault(numbers[group_of[node_of(unit)]], []).append(unit)
    staging.stages.extend(members[number] for number in sorted(members))
    return staging


def _between_doomed(
    units: Units, node: Node, target: Node, rule: str, doomed: Collection[Declaration]
) -> MissingEdge | None:
    if rule and (first := units.by_node[node]) in doomed and (then := units.by_node[target]) in doomed:
        return MissingEdge(first, then, rule)
    return None
