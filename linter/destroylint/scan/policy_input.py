"""What a condition sees of a block, as plain data with secrets masked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import get_args

from destroylint.errors import UsageError, did_you_mean
from destroylint.hcl.text import known_text
from destroylint.hcl.values import SENSITIVE, OpenObject, Unknown, Value
from destroylint.paths import display_path
from destroylint.policy.subject import Subject
from destroylint.policy.subjects import Subjects
from destroylint.redaction import is_secret_name, masked, secret_ranges
from destroylint.scan.linter import Linter
from destroylint.scan.options import Target
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.arguments import contents
from destroylint.stack.module import BlockKind
from destroylint.stack.stack import Stack

_MAX_VALUES = 100_000
_MASK = "(sensitive)"


def describe(linter: Linter, target: Target, stack: Stack, address: str) -> dict[str, object]:
    """By the address of each instance."""
    blocks = [each for kind in get_args(BlockKind) if kind != "unread" for each in stack.declarations(kind)]
    found = [each for each in blocks if each.address == without_keys(address)]
    if not found:
        hint = did_you_mean(address, (each.address for each in blocks))
        raise UsageError(f"there is no {address} in {display_path(stack.directory)}.{hint}")
    instances = [each for block in found for each in stack.instances(block) if covers(address, each.address)]
    if not instances:
        raise UsageError(f"{address} has no such instance with these variables, so no policy sees it")
    subjects = Subjects(stack, linter.catalogue.library, target.ephemeral, target.keep)
    return {instance.address: _View(subjects.of(instance)).fields() for instance in instances}


class _View:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._left = _MAX_VALUES
        # Facts rearrange arguments, so a secret can turn up there under another name.
        self._secrets = {text for name, value in _named(subject["args"]) for text in _secret_texts(name, value)}

    def fields(self) -> dict[str, object]:
        subject = self._subject
        shown = {name: self._plain(value, name) for name, value in subject.items() if name != "facts"}
        provider = subject["provider"].data
        if isinstance(provider, Subject) and provider is not subject:
            names = ("address", "name", "source", "version", "args")
            shown["provider"] = {name: self._plain(provider[name], name) for name in names}
        facts = subject["facts"].data
        if isinstance(facts, Mapping):
            shown["facts"] = {n: self._plain(v, n) for n, v in sorted(facts.items()) if v.data not in (None, [])}
        verdicts = ((role, subject.has_role(role)) for role in sorted(subject.subjects.library.names("roles")))
        shown["(roles)"] = [
            role if verdict else f"{role} (undecided)" for role, verdict in verdicts if verdict is not False
        ]
        return shown

    def _plain(self, value: Value, name: str) -> object:
        data = value.data
        self._left -= 1
        if self._left < 0:
            return "(too large to show)"
        if SENSITIVE in value.marks or _secret_texts(name, value):
            return _MASK
        if isinstance(data, Subject):
            return str(data)
        if isinstance(data, list):
            return [self._plain(item, name) for item in data]
        if isinstance(data, Mapping) and not _sources(value, whole=True):
            shown = {key: self._plain(item, key) for key, item in data.items()}
            return shown | ({"…": "(unknown)"} if isinstance(data, OpenObject) else {})
        text = known_text(value)
        if text is not None:
            return _MASK if text in self._secrets else masked(text, secret_ranges(text))
        if isinstance(data, Unknown | Mapping):
            return f"(unknown, from {sources})" if (sources := _sources(value)) else "(unknown)"
        return data


def _sources(value: Value, whole: bool = False) -> str:
    """With `whole`, only if the value is a resource itself, whose attributes are not shown."""
    if whole and not isinstance(value.data, OpenObject):
        return ""
    return ", ".join(sorted(mark.subject.address for mark in value.marks if mark.kind == "resource"))


def _named(value: Value) -> list[tuple[str, Value]]:
    """Each entry at any depth. In a {name, value} pair, the value goes by that name."""
    found: list[tuple[str, Value]] = []
    for item in contents(value):
        if isinstance(item.data, Mapping) and not isinstance(item.data, OpenObject):
            found += item.data.items()
            if "name" in item.data and "value" in item.data:
                found.append((known_text(item.data["name"]) or "", item.data["value"]))
    return found


def _secret_texts(name: str, value: Value) -> list[str]:
    return list(filter(None, map(known_text, contents(value)))) if is_secret_name(name) else []
