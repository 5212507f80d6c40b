"""What a condition sees of a block, as plain data with secrets masked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import get_args

from destroylint.files.paths import display_path
from destroylint.findings.secrets import MASK, Secrets, secrets_of
from destroylint.hcl.text import known_text
from destroylint.hcl.values import SENSITIVE, OpenObject, Unknown, Value
from destroylint.policy.model.views import BlockView, StackView
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.errors import UsageError, did_you_mean
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.arguments import contents
from destroylint.stack.module import BlockKind, Declaration
from destroylint.stack.stack import Stack

_MAX_VALUES = 100_000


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
    secrets = secrets_of(stack, project.catalogue.library.tables["secrets"])
    return _distinct((secrets.address(each), _View(views.of(each), secrets).fields()) for each in instances)


def _distinct(entries: Iterable[tuple[str, object]]) -> dict[str, object]:
    """Masked keys look alike, so the later ones get a number."""
    found: dict[str, object] = {}
    for key, item in entries:
        found[f"{key} #{len(found) + 1}" if key in found else key] = item
    return found


class _View:
    def __init__(self, view: BlockView, secrets: Secrets) -> None:
        self._view = view
        self._secrets = secrets
        self._left = _MAX_VALUES
        # Facts rearrange arguments, so a part of a secret can turn up there as a key.
        masked = (each for each in contents(view["args"]) if SENSITIVE in secrets.printable(each).marks)
        self._parts = {part for each in masked for part in re.split(r"[.\[\]]", known_text(each) or "") if part}

    def fields(self) -> dict[str, object]:
        view = self._view
        shown = {name: self._field(view, name) for name in view if name != "facts"}
        provider = view["provider"].data
        if isinstance(provider, BlockView) and provider is not view:
            names = ("address", "name", "source", "version", "args")
            shown["provider"] = {name: self._field(provider, name) for name in names}
        facts = view["facts"].data
        if isinstance(facts, Mapping):
            shown["facts"] = {n: self._plain(v) for n, v in sorted(facts.items()) if v.data not in (None, [])}
        verdicts = ((role, view.has_role(role)) for role in sorted(view.views.library.names("roles")))
        shown["(roles)"] = [
            role if verdict else f"{role} (undecided)" for role, verdict in verdicts if verdict is not False
        ]
        return shown

    def _field(self, view: BlockView, name: str) -> object:
        return self._plain(view[name], view.instance.declaration if view.instance and name == "args" else None)

    def _plain(self, value: Value, block: Declaration | None = None, path: tuple[str, ...] = ()) -> object:
        value = self._secrets.printable(value, block, path)
        data = value.data
        self._left -= 1
        if self._left < 0:
            return "(too large to show)"
        if SENSITIVE in value.marks:
            return MASK
        if isinstance(data, BlockView):
            return str(data)
        if isinstance(data, list):
            return [self._plain(item, block, path) for item in data]
        if isinstance(data, Mapping) and not (isinstance(data, OpenObject) and self._sources(value)):
            items = ((key, self._plain(item, block, (*path, key))) for key, item in data.items())
            shown = _distinct((MASK if key in self._parts else self._secrets.key(key), item) for key, item in items)
            return shown | ({"…": "(unknown)"} if isinstance(data, OpenObject) else {})
        if (text := known_text(value)) is not None:
            return text
        if isinstance(data, Unknown | Mapping):
            return f"(unknown, from {sources})" if (sources := self._sources(value)) else "(unknown)"
        return data

    def _sources(self, value: Value) -> str:
        """The resources that a value is made from, or is. Their attributes are not shown."""
        return ", ".join(sorted(self._secrets.address(mark.subject) for mark in value.marks if mark.kind == "resource"))
