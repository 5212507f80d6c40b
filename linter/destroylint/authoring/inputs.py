"""What a condition sees of a block, as plain data with secrets masked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import get_args

from destroylint.files.paths import display_path
from destroylint.findings.redaction import is_secret_name, masked, secret_ranges
from destroylint.hcl.text import known_text
from destroylint.hcl.values import SENSITIVE, OpenObject, Unknown, Value
from destroylint.policy.model.views import BlockView, StackView
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.arguments import contents
from destroylint.stack.module import BlockKind
from destroylint.stack.stack import Stack

_MAX_VALUES = 100_000
_MASK = "(sensitive)"


def describe(project: Project, root: Root, stack: Stack, address: str) -> dict[str, object]:
    """By the address of each instance."""
    blocks = [each for kind in get_args(BlockKind) if kind != "unread" for each in stack.declarations(kind)]
    found = [each for each in blocks if each.address == without_keys(address)]
    if not found:
        hint = did_you_mean(address, (each.address for each in blocks))
        raise UsageError(f"there is no {address} in {display_path(stack.directory)}.{hint}")
    instances = [each for block in found for each in stack.instances(block) if covers(address, each.address)]
    if not instances:
        raise UsageError(f"{address} has no such instance with these variables, so no policy sees it")
    views = StackView(stack, project.catalogue.library, root.settings.ephemeral, root.settings.keep)
    return {instance.address: _View(views.of(instance)).fields() for instance in instances}


class _View:
    def __init__(self, view: BlockView) -> None:
        self._view = view
        self._left = _MAX_VALUES
        # Facts rearrange arguments, so a secret can turn up there under another name.
        self._secrets = {text for name, value in _named(view["args"]) for text in _secret_texts(name, value)}

    def fields(self) -> dict[str, object]:
        view = self._view
        shown = {name: self._plain(value, name) for name, value in view.items() if name != "facts"}
        provider = view["provider"].data
        if isinstance(provider, BlockView) and provider is not view:
            names = ("address", "name", "source", "version", "args")
            shown["provider"] = {name: self._plain(provider[name], name) for name in names}
        facts = view["facts"].data
        if isinstance(facts, Mapping):
            shown["facts"] = {n: self._plain(v, n) for n, v in sorted(facts.items()) if v.data not in (None, [])}
        verdicts = ((role, view.has_role(role)) for role in sorted(view.views.library.names("roles")))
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
        if isinstance(data, BlockView):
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
