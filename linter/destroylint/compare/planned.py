"""What a plan's changes do not say by themselves: why, and which delete and create are of the same thing."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from destroylint.compare.reasons import Words, describe
from destroylint.compare.renames import name_of
from destroylint.compare.replacement import Forcing, forcing
from destroylint.hcl.values import NULL, Value, editable_span
from destroylint.load.plan.instances import PlannedInstance
from destroylint.policy.language.library import Library
from destroylint.policy.model.views import StackView
from destroylint.stack.addresses import covers
from destroylint.stack.changes import DESTROYING, Change
from destroylint.stack.config import lifecycle_attribute, written_name
from destroylint.stack.instances import Instance
from destroylint.stack.stack import Stack

_WITHOUT_ARGUMENTS = {
    "replace_because_tainted": "it is tainted",
    "replace_by_request": "-replace names it",
    "replace_by_triggers": "its replace_triggered_by fires",
    "delete_because_no_resource_config": "its block is removed",
    "delete_because_no_module": "its module is removed",
    "delete_because_wrong_repetition": "count or for_each is added, removed or exchanged",
    "delete_because_count_index": "count is lower",
    "delete_because_each_key": "its key is gone from for_each",
    "delete_because_no_move_target": "the target of its moved block is not declared",
}


def explain_plan(stack: Stack, library: Library, words: Words) -> None:
    blocks = stack.declarations("resource")
    planned = [each for block in blocks for each in stack.instances(block) if isinstance(each, PlannedInstance)]
    ends_root = all(each.action == "delete" for each in planned)
    going = [each for each in planned if each.action in DESTROYING]
    removed = [each for block in stack.declarations("removed") for each in stack.instances(block)]
    for instance in (each for each in planned if removed and each.action in ("delete", "forget")):
        if block := next((each for each in removed if covers(each.declaration.address, instance.address)), None):
            flag = lifecycle_attribute(block.declaration.block, "destroy")
            instance.change.removed = block
            instance.change.meant_by = "removed" if flag and written_name(flag.expression) == "true" else None
    for instance in going:
        instance.change.ends_root = ends_root
        _explain(instance, words)
    _find_renames(going, [each for each in planned if each.action in ("create", "replace")], library, stack)


def _explain(instance: PlannedInstance, words: Words) -> None:
    change, record = instance.change, instance.record
    change.reason = _WITHOUT_ARGUMENTS.get(record.reason, "")
    if record.replaced_for and (before := change.before) and (after := change.after):
        name = record.replaced_for[0]
        edit = Forcing(name, before.arguments.get(name, NULL), after.arguments.get(name, NULL), True)
        change.reason, change.cause = describe(edit, before, after, words), editable_span(edit.new)


def _find_renames(going: list[PlannedInstance], coming: list[PlannedInstance], library: Library, stack: Stack) -> None:
    """By type and name, as a plan has real values."""
    views = StackView(stack, library)
    types = {each.declaration.type for each in going} & {each.declaration.type for each in coming}
    groups: dict[Hashable, tuple[list[PlannedInstance], list[PlannedInstance]]] = {}
    for index, instances in enumerate((going, coming)):
        for each in instances:
            side = each.declaration.type in types and (each.change.after if index else each.change.before)
            if side and not each.is_deposed and isinstance(name := name_of(side, views).data, str):
                groups.setdefault((each.declaration.type, name), ([], []))[index].append(each)
    for olds, news in groups.values():
        if len(olds) == len(news) == 1 and olds[0] is not news[0] and _is_same(olds[0], news[0], library):
            olds[0].change.created_as = news[0]


def _is_same(old: Instance, new: Instance, library: Library) -> bool:
    """The state has the provider's defaults too, so only what the new block sets is compared."""
    after = new.change.after.arguments if new.change and new.change.after else {}
    before = {name: old.arguments[name] for name in after if name in old.arguments}
    return not any(each.certain for each in forcing(library, old.declaration.type, Value(before), Value(after)))


def explain_by_base(stack: Stack, changes: Iterable[Change[Instance]]) -> None:
    """The plan says what happens. The base says what the blocks were, and which edit it comes from."""
    known = {each.before.address: each for each in changes if each.before}
    for instance in (each for block in stack.declarations("resource") for each in stack.instances(block)):
        if isinstance(instance, PlannedInstance) and not instance.is_deposed:
            change, found = instance.change, known.get(instance.record.previous_address or instance.address)
            change.meant_by = None if change.meant_by == "allow_destroy" else change.meant_by
            if found and change.action != "create":
                change.before, change.is_imported = found.before, found.is_imported
                if found.does(DESTROYING) == change.does(DESTROYING):
                    change.is_from_base, change.reason, change.cause = True, found.reason or change.reason, found.cause
                    change.created_as, change.takes_along = found.created_as or change.created_as, found.takes_along
