"""The instances that a plan lists, in place of those that `count` and `for_each` would give."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Protocol

from destroylint.hcl.values import NO_MARKS, Mark, Value, unknown
from destroylint.load.plan.configuration import MADE_FROM, made_from
from destroylint.load.plan.document import Plan, Record
from destroylint.load.plan.secrets import strings_in
from destroylint.load.plan.tree import PlannedTree
from destroylint.load.plan.values import Overlay, Planned, PlannedArguments
from destroylint.stack.changes import DESTROYING, Change
from destroylint.stack.expansion import UNKNOWN_KEY, Expansion, Repetition, expand
from destroylint.stack.instances import Inputs, Instance, ModuleScope
from destroylint.stack.lazy import StackLimits
from destroylint.stack.module import Declaration, Module


class PlannedRoot(Protocol):
    """What the instances need of their stack."""

    plan: Plan
    tree: PlannedTree
    inputs: Inputs
    limits: StackLimits

    def identified(self, declaration: Declaration) -> dict[str, Instance]: ...

    def unwritten_dependencies(self, declaration: Declaration, records: Iterable[Record]) -> list[Declaration]: ...


class _PlannedChange(Change[Instance]):
    def __init__(self, instance: PlannedInstance) -> None:
        self._instance = instance
        self.action = instance.record.action

    @cached_property
    def before(self) -> Instance | None:  # type: ignore[override]
        record = self._instance.record
        if self.action == "update":
            return self._instance.with_values(Planned(json.loads(record.before_update), None, None), prior=True)
        return None if self.action == "create" else self._instance

    @cached_property
    def after(self) -> Instance | None:  # type: ignore[override]
        if self.action == "replace":
            return self._instance.with_values(Planned(*json.loads(self._instance.record.replacement)), prior=False)
        return None if self.action in ("delete", "forget") else self._instance

    @cached_property
    def code(self) -> Instance | None:  # type: ignore[override]
        return None if self._instance.is_undeclared else self._instance


class PlannedInstance(Instance):
    change: Change[Instance]

    def __init__(self, declaration: Declaration, scope: PlannedScope, repetition: Repetition, record: Record) -> None:
        super().__init__(declaration, scope, repetition.key, repetition.bindings)
        self.record = record
        self.change = _PlannedChange(self)
        self.is_deposed = bool(record.deposed)
        self._stack = scope.stack
        self.is_transcribed = declaration.block in self._stack.tree.transcribed
        self.is_undeclared = declaration.block in self._stack.tree.undeclared
        has_source = declaration.user_span.file.path != self._stack.plan.path
        self.is_in_code = has_source and not (self.is_undeclared or self.is_deposed)

    @cached_property
    def arguments(self) -> Mapping[str, Value]:
        return self._overlaid(self._with_unwritten_references)

    def arguments_after_applying(self, changed: str) -> Mapping[str, Value]:
        return self._overlaid(lambda name, _: self.configured[name] if name == changed else self.arguments[name])

    def with_values(self, planned: Planned, prior: bool) -> Instance:
        """The other side of its change."""
        twin = Instance(self.declaration, self.scope, self.key, self.bindings)
        if isinstance(planned.data, dict):
            overlay = Overlay(self._stack.plan, prior, self.is_transcribed)
            twin.arguments = PlannedArguments(self.configured, planned.compacted(prior=prior), overlay)
        return twin

    def unapplied(self) -> list[str]:
        """The arguments read so far that the code has changed, and that an apply could change in place."""
        if self.action not in DESTROYING or self.is_deposed or not isinstance(self.arguments, PlannedArguments):
            return []
        return [name for name in self.arguments.differences() if name not in self.record.replaced_for]

    @cached_property
    def _planned(self) -> Planned:
        return Planned(*json.loads(self.record.values)).compacted(prior=self.action in DESTROYING)

    def _overlaid(self, amend: Callable[[str, Value], Value]) -> Mapping[str, Value]:
        if not isinstance(self._planned.data, dict):
            return self.configured
        overlay = Overlay(self._stack.plan, self.action in DESTROYING or self.is_undeclared, self.is_transcribed)
        return PlannedArguments(self.configured, self._planned, overlay, amend)

    def _with_unwritten_references(self, name: str, value: Value) -> Value:
        if not self._unwritten_dependencies:
            return value
        texts = set(strings_in(self._before.get(name)))
        named = (index[text] for index in self._unwritten_dependencies for text in index.keys() & texts)
        return value.marked(frozenset(Mark("resource", instance) for instance in named))

    @cached_property
    def _before(self) -> Mapping[str, object]:
        return (json.loads(self.record.before_update) or {}) if self.record.before_update else self._planned.data

    @cached_property
    def _unwritten_dependencies(self) -> list[dict[str, Instance]]:
        """Where the code cannot show a reference, a value that names a dependency in the state counts as one."""
        return list(map(self._stack.identified, self._stack.unwritten_dependencies(self.declaration, [self.record])))


class PlannedScope(ModuleScope):
    def __init__(
        self, stack: PlannedRoot, module: Module, parent: PlannedScope | None = None, call: Repetition | None = None
    ) -> None:
        key, _, bindings = call or Repetition("", "", {})
        super().__init__(module, stack.inputs, stack.limits, parent, key, bindings)
        self.stack = stack

    def function(self, name: str) -> Callable[[list[Value]], Value] | None:
        return made_from if name == MADE_FROM else None

    def _expand_resource(self, key: str) -> Value:
        declaration, plan = self.module.resources[key], self.stack.plan
        records = plan.records.get((self.prefix, key))
        if not records:
            reference = super()._expand_resource(key)
            if plan.is_whole and declaration.kind == "resource":
                self._instances[declaration] = []
            return reference
        written = expand(declaration.block, self)
        repetitions = _repetitions(written, (key for key, _ in records))
        instances = [PlannedInstance(declaration, self, repetitions[key], record) for key, record in records]
        self._instances[declaration] = list(instances)
        current = {instance.key: instance.reference for instance in instances if not instance.is_deposed}
        return _collect(written, repetitions, current)

    def _expand_call(self, name: str) -> Value:
        child = self.module.children[name]
        written = expand(self.module.config.calls[name], self)
        keys = self.stack.plan.call_keys.get((self.prefix, name))
        repetitions = _repetitions(written, keys) if keys else {each.key: each for each in written.repetitions}
        scopes = self._children[name] = [PlannedScope(self.stack, child, self, each) for each in repetitions.values()]
        outputs = {scope.key: scope.as_value() for scope in scopes}
        return _collect(written, repetitions, outputs) if keys else written.collect(list(outputs.values()))


def _repetitions(written: Expansion, keys: Iterable[str]) -> dict[str, Repetition]:
    """The code gives `each.value` for the keys that it knows."""
    known = {repetition.key: repetition for repetition in written.repetitions}
    each = known[UNKNOWN_KEY].bindings.get("each") if UNKNOWN_KEY in known else None
    marks = each.data["value"].marks if each and isinstance(each.data, dict) else NO_MARKS
    found = {}
    for key in keys:
        if key in known or not key:
            found[key] = known.get(key) or Repetition(key, "", {})
        elif _mode(key) == "count":
            found[key] = Repetition(key, "", {"count": Value({"index": Value(int(key[1:-1]))})})
        else:
            name = key[2:-2]
            found[key] = Repetition(key, name, {"each": Value({"key": Value(name), "value": unknown(marks)})})
    return found


def _mode(key: str) -> str:
    return "single" if not key else "for_each" if key[1] == '"' else "count"


def _collect(written: Expansion, repetitions: Mapping[str, Repetition], objects: Mapping[str, Value]) -> Value:
    """What a reference evaluates to. A key of another kind is left from before the block's repetition changed."""
    keys = [key for key in objects if _mode(key) == written.mode]
    if written.mode == "count":
        keys.sort(key=lambda key: int(key[1:-1]))
    return written._replace(repetitions=[repetitions[key] for key in keys]).collect([objects[key] for key in keys])
