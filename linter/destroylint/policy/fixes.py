"""The fix that a policy declares, and the changes that it asks for in one case."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias, get_args

from destroylint.policy.conditions import compile_conditions
from destroylint.policy.expressions import compile_expression
from destroylint.policy.logic import as_list, truth
from destroylint.policy.query import Frame, Query, Vocabulary, bound_name
from destroylint.policy.subject import Subject
from destroylint.policy.templates import Template
from destroylint.results import Safety
from destroylint.stack.instance import Instance
from destroylint.yaml_file import Entry

# A fix that discards data or lifts a protection is unsafe in an ephemeral stack, and manual elsewhere.
DeclaredSafety: TypeAlias = Literal["safe", "unsafe", "weakens-protection", "manual"]
_EDITS = ("set", "depends_on", "add_block")


class SetArgument(NamedTuple):
    instance: Instance
    path: tuple[str, ...]  # nested blocks, then the argument
    value: object  # plain data


class AddDependency(NamedTuple):
    first: Instance
    then: Instance


class AddBlock(NamedTuple):
    beside: Instance
    text: str
    needed_by: tuple[Instance, ...]  # these get a depends_on to it


Change: TypeAlias = SetArgument | AddDependency | AddBlock


class _Edit:
    def __init__(self, entry: Entry, vocabulary: Vocabulary) -> None:
        fields = entry.mapping(optional=(*_EDITS, "in", "when", "needed_by"))
        if sum(key in fields for key in _EDITS) != 1:
            raise entry.error(f"an edit has one of: {', '.join(_EDITS)}")
        self._blocks = compile_expression(fields["in"], vocabulary) if "in" in fields else bound_name("resource")
        self._conditions = compile_conditions(fields["when"], vocabulary) if "when" in fields else []
        pairs = fields["set"].pairs() if "set" in fields else []
        self._settings = [(Template(key, vocabulary), _setting(value, vocabulary)) for key, value in pairs]
        targets = fields["depends_on"].items() if "depends_on" in fields else []
        self._targets = [compile_expression(target, vocabulary) for target in targets]
        self._text = Template(fields["add_block"], vocabulary) if "add_block" in fields else None
        if "needed_by" in fields and not self._text:
            raise fields["needed_by"].error("`needed_by` goes with `add_block`")
        users = fields["needed_by"].items() if "needed_by" in fields else []
        self._users = [compile_expression(user, vocabulary) for user in users]
        parts = (self._text, *(part for setting in self._settings for part in setting))
        self.templates = [part for part in parts if isinstance(part, Template)]

    def changes(self, frame: Frame) -> list[Change]:
        if not all(truth(condition.run(frame.names["resource"], frame)) for condition in self._conditions):
            return []
        changes: list[Change] = []
        for instance in _blocks(self._blocks, frame):
            for path, setting in self._settings:
                value = setting.render(frame) if isinstance(setting, Template) else setting
                changes.append(SetArgument(instance, tuple(path.render(frame).split(".")), value))
            changes += (AddDependency(instance, then) for q in self._targets for then in _blocks(q, frame))
            if self._text:
                users = tuple(user for query in self._users for user in _blocks(query, frame))
                changes.append(AddBlock(instance, self._text.render(frame), users))
        return changes


def _setting(entry: Entry, vocabulary: Vocabulary) -> object:
    data = entry.data()
    return Template(entry, vocabulary) if isinstance(data, str) and ("{{" in data or "{%" in data) else data


def _blocks(query: Query, frame: Frame) -> list[Instance]:
    found = (item.data for item in as_list(query.run(frame.names["resource"], frame)))
    return [subject.instance for subject in found if isinstance(subject, Subject) and subject.instance]


class DeclaredFix:
    def __init__(self, entry: Entry, vocabulary: Vocabulary) -> None:
        """Text alone is the description of a manual fix."""
        fields = {"description": entry}
        if entry.is_mapping:
            fields = entry.mapping(required=["description"], optional=["safety", "apply_first", "edits"])
        self.description = Template(fields["description"], vocabulary)
        self.apply_first = "apply_first" in fields and fields["apply_first"].flag()
        self._edits = [_Edit(item, vocabulary) for item in fields["edits"].items()] if "edits" in fields else []
        if self._edits and "safety" not in fields:
            raise entry.error(f"a fix with edits needs a safety: {', '.join(get_args(DeclaredSafety))}")
        self._safety: DeclaredSafety = fields["safety"].choice(get_args(DeclaredSafety)) if self._edits else "manual"
        self.weakens = self._safety == "weakens-protection"
        self.templates = [self.description, *(template for edit in self._edits for template in edit.templates)]

    def safety(self, ephemeral: bool) -> Safety:
        if self._safety == "weakens-protection":
            return "unsafe" if ephemeral else "manual"
        return self._safety

    def changes(self, frame: Frame) -> list[Change]:
        return [change for edit in self._edits for change in edit.changes(frame)]
