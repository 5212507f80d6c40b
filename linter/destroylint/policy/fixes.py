"""The fix that a policy declares, and the changes that it asks for in one case."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias, get_args

from destroylint.files.yaml_file import Entry
from destroylint.policy.language.expressions import compile_expression
from destroylint.policy.language.names import Names
from destroylint.policy.language.selectors import compile_conditions
from destroylint.policy.language.templates import Template, shown
from destroylint.policy.model.query import SELECTED, Bindings, PolicyFault, Query, bound_name
from destroylint.policy.orders import DeclaredOrder, MissingOrder, all_hold, instances
from destroylint.results.check import Safety
from destroylint.stack.instances import Instance

# A fix that discards data or lifts a protection is unsafe in an ephemeral stack, and manual elsewhere.
DeclaredSafety: TypeAlias = Literal["safe", "unsafe", "weakens-protection", "manual"]
_EDITS = ("set", "set_from", "set_name", "depends_on", "add_block", "moved")


class SetArgument(NamedTuple):
    instance: Instance
    path: tuple[str, ...]  # nested blocks, then the argument
    value: object  # plain data
    is_name: bool = False  # the value is the start of a name that no other block may get


class AddBlock(NamedTuple):
    beside: Instance
    text: str
    needed_by: tuple[Instance, ...]  # these get a depends_on to it


FixStep: TypeAlias = SetArgument | MissingOrder | AddBlock


class _Edit:
    def __init__(self, entry: Entry, names: Names) -> None:
        fields = entry.mapping(optional=(*_EDITS, "in", "when", "needed_by"))
        if sum(key in fields for key in _EDITS) != 1:
            raise entry.error(f"an edit has one of: {', '.join(_EDITS)}")
        self.moves = "moved" in fields
        if self.moves and (not fields["moved"].flag() or "in" in fields):
            raise entry.error("write it as `moved: true`, with no `in`")
        self._blocks = compile_expression(fields["in"], names) if "in" in fields else bound_name(SELECTED)
        self._conditions = compile_conditions(fields["when"], names) if "when" in fields else []
        pairs = fields["set"].pairs() if "set" in fields else []
        self._settings = [(Template(key, names), _setting(value, names)) for key, value in pairs]
        pairs = fields["set_from"].pairs() if "set_from" in fields else []
        self._settings += [(Template(key, names), compile_expression(value, names)) for key, value in pairs]
        self._is_name = "set_name" in fields
        pairs = fields["set_name"].pairs() if self._is_name else []
        self._settings += [(Template(key, names), Template(value, names)) for key, value in pairs]
        targets = fields["depends_on"].items() if "depends_on" in fields else []
        later = [compile_expression(target, names) for target in targets]
        self.order = DeclaredOrder(self._blocks, later, self._conditions) if later else None
        self._text = Template(fields["add_block"], names) if "add_block" in fields else None
        if "needed_by" in fields and not self._text:
            raise fields["needed_by"].error("`needed_by` goes with `add_block`")
        users = fields["needed_by"].items() if "needed_by" in fields else []
        self._users = [compile_expression(user, names) for user in users]
        parts = (self._text, *(part for setting in self._settings for part in setting))
        self.templates = [part for part in parts if isinstance(part, Template)]

    def applies(self, bindings: Bindings) -> bool:
        return all_hold(self._conditions, bindings)

    def changes(self, bindings: Bindings) -> list[FixStep]:
        if not self.applies(bindings):
            return []
        changes: list[FixStep] = []
        for instance in instances(self._blocks, bindings):
            for path, setting in self._settings:
                steps = tuple(path.render(bindings).split("."))
                changes.append(SetArgument(instance, steps, _value(setting, bindings), self._is_name))
            if self._text:
                users = tuple(user for query in self._users for user in instances(query, bindings))
                changes.append(AddBlock(instance, self._text.render(bindings), users))
        return changes


def _setting(entry: Entry, names: Names) -> object:
    data = entry.data()
    return Template(entry, names) if isinstance(data, str) and ("{{" in data or "{%" in data) else data


def _value(setting: object, bindings: Bindings) -> object:
    if isinstance(setting, Query):
        data = shown(setting.run(bindings.values[SELECTED], bindings), bindings.views.printable)
        if not (data is None or isinstance(data, str | int | float)):
            raise PolicyFault("`set_from` takes text, a number, a flag or null")
        return data
    return setting.render(bindings) if isinstance(setting, Template) else setting


class DeclaredFix:
    def __init__(self, entry: Entry, names: Names, orders: list[DeclaredOrder]) -> None:
        """Text alone is the description of a manual fix."""
        fields = {"description": entry}
        if entry.is_mapping:
            fields = entry.mapping(required=["description"], optional=["safety", "apply_first", "edits"])
        self.description = Template(fields["description"], names)
        self.apply_first = "apply_first" in fields and fields["apply_first"].flag()
        self._edits = [_Edit(item, names) for item in fields["edits"].items()] if "edits" in fields else []
        if self._edits and "safety" not in fields:
            raise entry.error(f"a fix with edits needs a safety: {', '.join(get_args(DeclaredSafety))}")
        self.orders = [*orders, *(edit.order for edit in self._edits if edit.order)]
        is_automatic = "safety" in fields and (self._edits or orders)
        self._safety: DeclaredSafety = fields["safety"].choice(get_args(DeclaredSafety)) if is_automatic else "manual"
        self.weakens = self._safety == "weakens-protection"
        self.templates = [self.description, *(template for edit in self._edits for template in edit.templates)]

    def safety(self, ephemeral: bool) -> Safety:
        if self._safety == "weakens-protection":
            return "unsafe" if ephemeral else "manual"
        return self._safety

    def moves(self, bindings: Bindings) -> bool:
        """Whether it asks for the `moved` blocks of what is created anew."""
        return any(edit.moves and edit.applies(bindings) for edit in self._edits)

    def changes(self, bindings: Bindings) -> list[FixStep]:
        changes = [change for edit in self._edits for change in edit.changes(bindings)]
        return [*changes, *(each for order in self.orders for each in order.missing(bindings))]
