"""Plans edits of one type. One plan holds many edits, and is split only where it fails or is ambiguous."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest
from typing import Any, Literal, NamedTuple, TypeAlias

import msgpack

from .plugin import Crashed, Plan, Plugin, Refused
from .samples import Samples, Settings, seeds
from .schema import Argument, Node, applied, first_at, proposed

Outcome: TypeAlias = Literal["replaces", "in place", "ignored", "untested"]
MAX_REPAIRS = 4
# Seconds and crashes for one type, as the largest would take hours. The common ones, which have a seed, get more.
_ALLOWANCE, _WITH_A_SEED = (12, 8), (300, 32)


class Edit(NamedTuple):
    node: Node
    old: Any
    new: Any


class Prober:
    def __init__(self, plugin: Plugin, block_type: str) -> None:
        """Raises Refused if not even the least configuration can be planned."""
        self.plugin, self.type = plugin, block_type
        self.samples = Samples(plugin, block_type)
        self.refusals: dict[Argument, str] = {}
        self._plans: dict[bytes | None, Plan | Refused] = {}
        self.allow_more()
        self._fills = True
        self._repair({})
        self.is_legacy = self.create({}).is_legacy
        self.allow_more()
        try:
            self._update({}, {})
        except Refused:  # some types parse what is in the state, and refuse an empty text
            self._fills = False
            self._update({}, {})

    def allow_more(self) -> None:
        seconds, self._crashes_left = _WITH_A_SEED if self.type in seeds(self.plugin.name) else _ALLOWANCE
        self._deadline = time.monotonic() + seconds

    @contextmanager
    def accepting(self, settings: Settings) -> Iterator[None]:
        """Within it, the base configuration has what the provider demands beside these settings, if that is found."""
        base = self.samples.base
        with suppress(Refused):
            self._repair(settings)
        yield
        self.samples.base = base

    def _repair(self, wanted: Settings) -> None:
        """Adds to the base configuration, or changes it, for as long as that brings up a new error or none."""
        seen: set[str] = set()
        while (error := self._refusal(wanted)) is not None:
            seen.add(error)
            best = None
            is_hopeless = len(seen) > MAX_REPAIRS or (wanted and error == Crashed.TEXT)
            for settings in () if is_hopeless else self._repairs(error, wanted):
                after = self._refusal({**settings, **wanted})
                if after is None:
                    best = settings
                    break
                if best is None and after not in seen and _named(next(iter(settings)), error):
                    best = settings
            if best is None:
                raise Refused(error)
            self.samples.base = {**self.samples.base, **best}

    def _repairs(self, error: str, wanted: Settings) -> Iterator[Settings]:
        enums = self.samples.enums
        for node in sorted(self.samples.nodes, key=lambda node: (not _named(node.path, error), not node.is_required)):
            is_likely = len(node.path) == 1 and (not wanted or node.path in enums)
            if node.path not in wanted and (is_likely or _named(node.path[-1:], error)):
                values = self.samples.values(node)[: 6 if node.path in enums else 1] if node.type else [1]
                yield from ({node.path: value} for value in values)

    def _refusal(self, settings: Settings) -> str | None:
        try:
            self.create(settings)
        except Refused as error:
            return str(error)
        return None

    def create(self, settings: Settings) -> Plan:
        if time.monotonic() > self._deadline or self._crashes_left < 0:
            raise Refused("Given up.")
        config = self.samples.config(settings)
        return self._plan(None, config, config)

    def groups(self, nodes: Sequence[Node], attempt: Callable[[Sequence[Node]], object]) -> list[Sequence[Node]]:
        """Splits them until the provider accepts each part. One that it refuses on its own is left out."""
        if not nodes:
            return []
        try:
            attempt(nodes)
        except Refused as error:
            if len(nodes) == 1:
                self.refusals[nodes[0].path] = str(error)
                return []
            first, rest = _halves(nodes, str(error))
            return self.groups(first, attempt) + self.groups(rest, attempt)
        return [nodes]

    def outcomes(self, edits: Sequence[Edit]) -> dict[Node, Outcome]:
        """No edit may lie inside another."""
        if not edits:
            return {}
        before = {edit.node.path: edit.old for edit in edits}
        try:
            prior, plan = self._update(before, {edit.node.path: edit.new for edit in edits})
            paths = _names(plan)
            owners = {path: [edit for edit in edits if _overlap(path, edit.node.path)] for path in paths}
            strays = {path for path in paths if not owners[path]}
            strays -= _names(self._update(before, before)[1]) if strays else set()
        except Refused as error:
            if len(edits) == 1:
                self.refusals[edits[0].node.path] = str(error)
                return {edits[0].node: "untested"}
            return self._split(edits, str(error))
        found: dict[Node, Outcome] = {each[0].node: "replaces" for each in owners.values() if len(each) == 1}
        # A path stops at a set, so the edits in one are tried one at a time.
        shared = [each for each in owners.values() if len(each) > 1]
        tried = set(found)
        for turn in zip_longest(*shared):
            again = {edit.node: edit for edit in turn if edit and edit.node not in tried}
            tried |= again.keys()
            if len(again) == len(edits):
                return self._split(edits, "")
            found |= self.outcomes(list(again.values()))
        rest = [edit for edit in edits if edit.node not in found]
        if strays and rest:  # an edit changed a computed attribute, which is what forces
            if len(edits) == 1:
                return {edits[0].node: "replaces"}
            return found | (self.outcomes(rest) if found else self._split(rest, ""))
        for edit in rest:
            is_same = first_at(prior, edit.node.path) == first_at(plan.planned, edit.node.path)
            found[edit.node] = "ignored" if is_same else "in place"
        return found

    def _split(self, edits: Sequence[Edit], error: str) -> dict[Node, Outcome]:
        by_node = {edit.node: edit for edit in edits}
        first, rest = _halves(list(by_node), error)
        return self.outcomes([by_node[node] for node in first]) | self.outcomes([by_node[node] for node in rest])

    def _update(self, before: Settings, after: Settings) -> tuple[dict[str, Any], Plan]:
        root = self.samples.root
        prior = applied(root, self.create(before).planned, self._fills)
        if "id" in prior and root.children["id"].kind == "string":
            prior["id"] = prior["id"] or "lab"
        config = self.samples.config(after)
        return prior, self._plan(prior, proposed(root, prior, config), config)

    def _plan(self, prior: Any, proposal: Any, config: Any) -> Plan:
        key = msgpack.packb([prior, config])
        if key not in self._plans:
            try:
                self._plans[key] = self.plugin.plan(self.type, prior, proposal, config)
            except Refused as error:
                self._plans[key] = error
                self._crashes_left -= isinstance(error, Crashed)
        answer = self._plans[key]
        if isinstance(answer, Refused):
            raise answer.with_traceback(None)
        return answer


def _halves(nodes: Sequence[Node], error: str) -> tuple[Sequence[Node], Sequence[Node]]:
    """An error often names the argument at fault."""
    named = [node for node in nodes if _named(node.path, error)]
    if 0 < len(named) < len(nodes):
        return named, [node for node in nodes if node not in named]
    return nodes[: len(nodes) // 2], nodes[len(nodes) // 2 :]


def _named(path: Argument, error: str) -> bool:
    return not {path[0], path[-1]}.isdisjoint(re.findall(r"\w+", error))


def _names(plan: Plan) -> set[Argument]:
    """The older SDK adds `id` to every replacement."""
    return {tuple(step for step in steps if isinstance(step, str)) for steps in plan.replace} - {("id",)}


def _overlap(one: Argument, other: Argument) -> bool:
    return one[: len(other)] == other[: len(one)]
