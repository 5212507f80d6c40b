"""What a plan says about each resource instance."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from destroylint.files.paths import absolute, display_path
from destroylint.hcl.source import SourceFile, Span
from destroylint.load.plan.secrets import Secrets
from destroylint.load.plan.text import SHOW, NotAPlan, parse_plan, read_text
from destroylint.results.errors import UsageError
from destroylint.stack.addresses import without_keys
from destroylint.stack.changes import DESTROYING

_KEY = r'\[(?:"(?:[^"\\]|\\.)*"|\d+)\]'
_CALL = re.compile(rf"module\.([^.\[]+)({_KEY})?\.")
_ADDRESS = re.compile(rf"((?:module\.[^.\[]+(?:{_KEY})?\.)*)((?:data\.|ephemeral\.)?[^.\[]+\.[^.\[]+)({_KEY})?")
_IDENTIFIERS = ("id", "name", "arn")
_pack = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Record(NamedTuple):
    """One object. Its values stay JSON text until a policy asks, which takes a tenth of the memory."""

    address: str
    deposed: str
    action: str
    values: str  # the data, its mask of unknowns, and its mask of sensitive parts; prior ones if it is destroyed
    identifiers: tuple[str, ...]  # the prior values by which another resource would name it
    before_update: str = ""
    creates_first: bool = False
    replaced_for: tuple[str, ...] = ()  # the arguments that force its replacement
    previous_address: str = ""
    dependencies: tuple[str, ...] | None = None  # as in the state; None if it is not there
    reason: str = ""  # the plan's `action_reason`
    replacement: str = ""  # as `values`, of the object that takes its place


class Plan:
    def __init__(self, path: Path, document: dict[str, Any], secrets: Secrets) -> None:
        self.path = path
        self.secrets = secrets
        # Positions in a plan have no text, as one line holds every secret.
        self.own_span = Span(SourceFile(path, b""), 0, 1)  # for what the user wrote
        self.third_party_span = Span(SourceFile(path, b"", third_party=True), 0, 1)  # for remote modules and defaults
        configuration = document.get("configuration") or {}
        self.root: dict[str, Any] | None = configuration.get("root_module")
        self.providers: dict[str, Any] = configuration.get("provider_config") or {}
        self.variables = {name: entry.get("value") for name, entry in (document.get("variables") or {}).items()}
        self.errored = document.get("errored") is True
        # By the prefix of the module instance and the block's key or the call's name, then by instance key.
        self.records: dict[tuple[str, str], list[tuple[str, Record]]] = {}
        self.call_keys: dict[tuple[str, str], dict[str, None]] = {}
        # By module path, then by the block's key.
        self.blocks: dict[tuple[str, ...], dict[str, list[Record]]] = {}

        state = (document.get("prior_state") or {}).get("values") or {}
        changes: list[Record] = document.get("resource_changes") or []
        untouched = self._join(changes, list(_state_records(state.get("root_module") or {})))
        self.is_whole = not (self.errored or untouched or document.get("complete") is False)
        self._note_secrets(document, state)

    def _join(self, changes: list[Record], state: list[Record]) -> bool:
        """Returns whether the plan leaves out a managed resource of the state, as one with `-target` does."""
        moves = {without_keys(c.previous_address): without_keys(c.address) for c in changes if c.previous_address}
        prior = {(record.address, record.deposed): record for record in state}
        for change in changes:
            found = prior.pop((change.address, change.deposed), None)
            found = found or prior.pop((change.previous_address, change.deposed), None)
            dependencies = found.dependencies if found else None
            if dependencies and moves:
                dependencies = tuple(moves.get(address, address) for address in dependencies)
            self._add(change._replace(dependencies=dependencies))
        rest = [self._add(record) for record in prior.values()]
        return any(not block.startswith("data.") for block in rest)

    def _add(self, record: Record) -> str:
        match = _ADDRESS.fullmatch(record.address)
        if match is None:
            raise ValueError
        prefix, block, key = match.groups("")
        calls = list(_CALL.finditer(prefix))
        for call in calls:
            self.call_keys.setdefault((prefix[: call.start()], call[1]), {})[call[2] or ""] = None
        self.records.setdefault((prefix, block), []).append((key, record))
        self.blocks.setdefault(tuple(call[1] for call in calls), {}).setdefault(block, []).append(record)
        return block

    def _note_secrets(self, document: dict[str, Any], state: dict[str, Any]) -> None:
        for name, variable in ((self.root or {}).get("variables") or {}).items():
            self.secrets.add([self.variables.get(name), variable.get("default")], variable.get("sensitive"))
        for values in (state, document.get("planned_values") or {}):
            for output in (values.get("outputs") or {}).values():
                self.secrets.add(output.get("value"), output.get("sensitive"))


def read_plan(path: Path | None) -> Plan:
    """None is standard input. Raises UsageError."""
    secrets = Secrets()
    place = path or absolute("stdin")
    with understanding(display_path(path) if path else "standard input"):
        return Plan(place, parse_plan(read_text(path), lambda entry: _compact(entry, secrets)), secrets)


@contextmanager
def understanding(name: str) -> Iterator[None]:
    """Around code that takes the shape of a plan for granted."""
    try:
        yield
    except NotAPlan as reason:
        raise UsageError(f"{name} {reason}") from None
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise UsageError(f"{name} does not have the structure of a plan. Write it again with {SHOW}") from None


def _state_records(module: dict[str, Any]) -> Iterator[Record]:
    yield from (record for record in module.get("resources") or () if isinstance(record, Record))
    for child in module.get("child_modules") or ():
        yield from _state_records(child)


def _compact(entry: dict[str, Any], secrets: Secrets) -> object:
    """Called for each JSON object as soon as it is parsed, so that a large plan is never in memory as a tree."""
    if "address" in entry:
        change = entry.get("change")
        if isinstance(change, dict) and "actions" in change:
            return _change(entry, change, secrets)
        if "mode" in entry and isinstance(values := entry.get("values"), dict):
            mask = entry.get("sensitive_values")
            secrets.add(values, mask)
            return Record(
                entry["address"],
                entry.get("deposed_key") or "",
                "no-op",
                _pack([values, None, mask]),
                _identifiers(values),
                dependencies=tuple(map(str, entry.get("depends_on") or ())),
            )
    return entry


def _change(entry: dict[str, Any], change: dict[str, Any], secrets: Secrets) -> Record:
    before = [change.get("before"), None, change.get("before_sensitive")]
    after = [change.get("after"), change.get("after_unknown"), change.get("after_sensitive")]
    for data, _, mask in (before, after):
        secrets.add(data, mask)
    actions = change["actions"]
    action = _action(actions)
    return Record(
        entry["address"],
        entry.get("deposed") or "",
        action,
        _pack(before if action in (*DESTROYING, "forget") else after),
        _identifiers(before[0] or {}),
        _pack(before[0]) if action == "update" else "",
        actions[0] == "create",
        tuple(str(path[0]) for path in change.get("replace_paths") or () if path),
        entry.get("previous_address") or "",
        reason=str(entry.get("action_reason") or ""),
        replacement=_pack(after) if action == "replace" else "",
    )


def _action(actions: list[str]) -> str:
    if not actions or not isinstance(actions, list):
        raise ValueError
    if "delete" in actions:
        return "replace" if "create" in actions else "delete"
    return next((action for action in ("create", "update", "forget") if action in actions), "no-op")


def _identifiers(values: dict[str, Any]) -> tuple[str, ...]:
    return tuple(text for name in _IDENTIFIERS if isinstance(text := values.get(name), str))
