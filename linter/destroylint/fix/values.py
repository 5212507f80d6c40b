"""The steps that set an argument, and what the new value does to its own block."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable, Iterator

from destroylint.compare.replacement import forcing, may_force
from destroylint.fix.arguments import Setter, values_at
from destroylint.fix.edits import NoFixError
from destroylint.fix.safety.effects import CreatesFirst, Effect, Update
from destroylint.fix.safety.kept import KeptThings
from destroylint.fix.safety.surroundings import Surroundings
from destroylint.fix.steps import Step, require_known
from destroylint.hcl.source import Span
from destroylint.hcl.values import Omitted, Value, lift
from destroylint.policy.fixes import SetArgument
from destroylint.policy.model.logic import as_list, equals, field
from destroylint.policy.model.views import StackView
from destroylint.project.project import EvaluatedRoot
from destroylint.stack.config import lifecycle_attribute, listed, nested_name, written_name
from destroylint.stack.edges import node_of
from destroylint.stack.instances import Instance

# These say which objects there are, or where.
_NEVER_SET = frozenset({"count", "for_each", "provider", "providers", "alias", "depends_on"})
_CREATES_FIRST = ("lifecycle", "create_before_destroy")
_LONGEST_STEM = 48


class NewValues:
    def __init__(
        self,
        evaluated: EvaluatedRoot,
        surroundings: Surroundings,
        is_secret: Callable[[Span], bool],
        kept: Callable[[], KeptThings],
    ) -> None:
        self._root = evaluated.root
        self._stack = evaluated.stack
        self._around = surroundings
        self._library = surroundings.project.catalogue.library
        self._views = StackView(evaluated.stack, self._library)
        self._is_secret = is_secret
        self._kept = kept

    def steps(self, change: SetArgument, weakens: bool, is_note: bool) -> Iterator[Step]:
        require_known(f"{change.path} {change.value}")
        block, path = change.instance.declaration, change.path
        if path[0] in _NEVER_SET or (path[0] == "lifecycle" and path != _CREATES_FIRST):
            raise NoFixError
        if change.is_name:
            change = change._replace(value=self._unique_name(change))
        setter = Setter(change, self._is_secret)
        if not (edits := setter.edits()):
            return
        if block.kind == "resource" and self._may_replace(change):
            raise NoFixError(f"a new {'.'.join(path)} can replace {block.user_address}")
        if _is_ignored(change):
            raise NoFixError(f"ignore_changes would keep {path[0]} from being applied")
        if change.is_name and not self._is_read_once(change.instance, edits[0].span, setter.shared):
            raise NoFixError("each instance and environment needs a name of its own")
        if weakens := weakens or self._lifts_protection(change):
            self._kept().check_value(change, edits, setter.shared)
        risk = ""
        if setter.shared:
            risk = "other things use the value too"
        elif block.kind != "resource" and path[0] not in self._names(change.instance, "behaviour_settings"):
            risk = f"a change to a {block.block.type} block can replace resources"
        elif is_note and any(map(_is_chosen, values_at(change.instance, path))):
            risk = "it overturns a value that you wrote"
        effect = self._effect(change)
        yield from (Step(edit, risk, effect, weakens=block if weakens else None) for edit in edits)

    def check_stored(self, changes: list[SetArgument]) -> None:
        """A delete reads the state, and a provider plans nothing for some arguments alone. Raises NoFixError."""
        lone = list(filter(self._is_stored_only_with_others, changes))
        others = (each for each in changes if lone and each not in lone and each.path[0] != "lifecycle")
        updated = {each.instance for each in others if Setter(each, self._is_secret).edits()}
        if unstored := next((each.path[0] for each in lone if each.instance not in updated), None):
            raise NoFixError(f"the provider stores {unstored} only with another change, such as a new tag")

    def _is_stored_only_with_others(self, change: SetArgument) -> bool:
        return change.path[0] in self._names(change.instance, "stored_only_with_a_change")

    def _effect(self, change: SetArgument) -> Effect | None:
        block = change.instance.declaration
        if change.path == _CREATES_FIRST:
            return CreatesFirst(node_of(block)) if block.kind == "resource" else None
        body = block.block.body
        identifying = self._names(change.instance, "identifying_attributes")
        stable = {*identifying, *body.attributes, *map(nested_name, body.blocks)} - {change.path[0]}
        return Update(node_of(block), stable) if block.kind in ("resource", "provider") else None

    def _may_replace(self, change: SetArgument) -> bool:
        """Some arguments force a replacement only from some values, so a written one is compared, in each instance."""
        block, name = change.instance.declaration, change.path[0]
        if not may_force(self._library, block.type, ".".join(change.path)):
            return False
        olds = [dict(each.configured) for each in self._stack.instances(block)]
        if change.path[1:] or not olds or any(name not in old or old[name].data is None for old in olds):
            return True
        new = {name: lift(change.value)}
        found = (each for old in olds for each in forcing(self._library, block.type, Value(old), Value(old | new)))
        return any(each.argument.partition(".")[0] == name for each in found)

    def _lifts_protection(self, change: SetArgument) -> bool:
        """Whatever its policy says."""
        name, value = ".".join(change.path), lift(change.value)
        rows = (row for row in self._fact(change.instance, "protections") if field(row, "argument").data == name)
        return any(not equals(field(row, "refuses"), value) for row in rows)

    def _unique_name(self, change: SetArgument) -> str:
        """In the characters that nearly every service accepts."""
        stem = re.sub(r"[^a-z0-9]+", "-", str(change.value).lower())[:_LONGEST_STEM].strip("-")
        root = self._stack.directory
        place = os.path.relpath(root, self._around.users.tree(root)).replace(os.sep, "/")
        key = "\n".join((place, self._root.settings.environment, change.instance.address))
        return f"{stem}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:6]}"

    def _is_read_once(self, instance: Instance, span: Span, shared: bool) -> bool:
        root, block = self._stack.directory, instance.declaration
        calls = sum(span.file in module.config.files for module in self._stack.modules)
        repeated = [block.block, *(module.call for module in block.module.ancestry() if module.call)]
        is_repeated = any("for_each" in each.body.attributes for each in repeated if not each.span.file.third_party)
        return not (
            shared
            or is_repeated
            or calls > 1
            or len(self._stack.instances(block)) > 1
            or "[*]" in instance.address
            or self._around.other_roots(span.file.path, root)
            or self._around.environments_that_read(root, None if calls else span.file.path) > 1
        )

    def _names(self, instance: Instance, fact: str) -> list[str]:
        return [str(each.data) for each in self._fact(instance, fact)]

    def _fact(self, instance: Instance, name: str) -> list[Value]:
        return as_list(field(self._views.of(instance)["facts"], name))


def _is_ignored(change: SetArgument) -> bool:
    ignored = listed(lifecycle_attribute(change.instance.declaration.block, "ignore_changes"))
    paths = (re.findall(r"[^\W\d][\w-]*|\*", written_name(each) or "") for each in ignored)
    covering = (each for each in paths if each in (["all"], ["*"]) or (each and each == [*change.path[: len(each)]]))
    return change.path[0] != "lifecycle" and any(covering)


def _is_chosen(value: Value) -> bool:
    span = value.origin.default if isinstance(value.origin, Omitted) else value.origin
    return value.data is not None and span is not None and not span.file.third_party
