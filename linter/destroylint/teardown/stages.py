"""Stages that honour the missing edges, with as little as possible before the last one."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from destroylint.kept.targets import MissingEdge, Targets
from destroylint.stack.components import components
from destroylint.stack.edges import Node, node_of
from destroylint.stack.module import Declaration


class Staging(NamedTuple):
    stages: list[list[Declaration]]
    honoured: list[MissingEdge]
    impossible: list[MissingEdge]  # inside one target, or against the order of the code


def stage(targets: Targets, to_destroy: Collection[Declaration], controllers: Collection[Declaration]) -> Staging:
    """A controller that waits for its consumers still goes before the rest, which it may need in order to stop."""
    starts = [node_of(target) for target in to_destroy]
    groups = list(components(starts, lambda node: [need.node for need in targets.needs(node)]))
    group_of = {node: position for position, group in enumerate(groups) for node in group}
    earliest = [0] * len(groups)
    early: set[int] = set()
    staging = Staging([], [], [])
    for position in reversed(range(len(groups))):  # what depends on a group comes before it
        for node in groups[position]:
            for needed, _, rule in targets.needs(node):
                other, wait = group_of[needed], 0
                if edge := _between_destroyed(targets, node, needed, rule, to_destroy):
                    wait = int(other != position)
                    (staging.honoured if wait else staging.impossible).append(edge)
                    if wait:
                        early |= {position, other} if edge.then in controllers else {position}
                earliest[other] = max(earliest[other], earliest[position] + wait)

    # Targeting a block also deletes all that depends on it.
    last = len(groups)
    numbers = [last] * len(groups)
    for position, group in enumerate(groups):
        pulled = (numbers[group_of[need.node]] for node in group for need in targets.needs(node))
        numbers[position] = min([earliest[position] if position in early else last, *pulled])
    members: dict[int, list[Declaration]] = {}
    for target in to_destroy:
        members.setdefault(numbers[group_of[node_of(target)]], []).append(target)
    staging.stages.extend(members[number] for number in sorted(members))
    return staging


def _between_destroyed(
    targets: Targets, node: Node, needed: Node, rule: str, to_destroy: Collection[Declaration]
) -> MissingEdge | None:
    if rule and (first := targets.by_node[node]) in to_destroy and (then := targets.by_node[needed]) in to_destroy:
        return MissingEdge(first, then, rule)
    return None
