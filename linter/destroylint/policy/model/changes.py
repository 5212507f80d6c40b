"""A block's change, as the value of its field `change`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Protocol

from destroylint.hcl.values import NULL, Value, lift
from destroylint.policy.model.logic import Identified
from destroylint.stack.changes import Change
from destroylint.stack.instances import Instance


class Revisions(Protocol):
    def block(self, instance: Instance | None) -> Value:
        """Of whichever revision it is in, or null."""

    @property
    def address_text(self) -> Callable[[Instance], str]: ...


def _address(instance: Instance | None, revisions: Revisions) -> Value:
    return Value(revisions.address_text(instance)) if instance else NULL


_FIELDS: dict[str, Callable[[Change[Instance], Instance, Revisions], Value]] = {
    "address": lambda _, instance, revisions: _address(instance, revisions),
    "certain": lambda change, *_: Value(change.is_certain),
    "before": lambda change, _, revisions: revisions.block(change.before),
    "after": lambda change, _, revisions: revisions.block(change.after),
    "reason": lambda change, *_: Value(change.reason),
    "arguments": lambda change, *_: lift(list(change.arguments)),
    "takes_along": lambda change, _, revisions: Value([_address(each, revisions) for each in change.takes_along]),
    "created_as": lambda change, _, revisions: _address(change.created_as, revisions),
    "removed": lambda change, _, revisions: revisions.block(change.removed),
    "imported": lambda change, *_: Value(change.is_imported),
    "partly_saved": lambda change, *_: Value(change.is_partly_saved),
    "lacks_provider": lambda change, *_: Value(change.lacks_provider),
    "ends_root": lambda change, *_: Value(change.ends_root),
}
CHANGE_FIELDS = tuple(_FIELDS)


class ChangeView(Identified):
    __slots__ = ("_change", "_instance", "_revisions")

    def __init__(self, change: Change[Instance], instance: Instance, revisions: Revisions) -> None:
        self._change, self._instance, self._revisions = change, instance, revisions

    def __getitem__(self, name: str) -> Value:
        return _FIELDS[name](self._change, self._instance, self._revisions)

    def __iter__(self) -> Iterator[str]:
        return iter(_FIELDS)

    def __len__(self) -> int:
        return len(_FIELDS)
