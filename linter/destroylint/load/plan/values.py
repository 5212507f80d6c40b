"""A plan's values laid over the code's. The data is the plan's; origins, references and unknowns are the code's."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from destroylint.hcl.source import Span
from destroylint.hcl.values import NO_MARKS, SENSITIVE, UNKNOWN, Omitted, Origin, Unknown, Value, unknown
from destroylint.load.plan.document import Plan
from destroylint.stack.arguments import Arguments, all_marks

_SENSITIVE = frozenset({SENSITIVE})
_EMPTY: tuple[object, ...] = (None, "", [], {})  # what a provider stores for an argument that is not set
_MOST_TO_MATCH = 50  # longer lists are paired by position, as matching compares every pair


class Planned(NamedTuple):
    """Data, with the masks of its unknown and its sensitive parts."""

    data: Any
    unknown: Any = None
    sensitive: Any = None

    def part(self, key: str | int) -> Planned:
        return Planned(_part(self.data, key), _part(self.unknown, key), _part(self.sensitive, key))

    def compacted(self, prior: bool) -> Planned:
        """Without the entries that say nothing, and with shared keys, as every evaluated instance keeps one."""
        return Planned(
            _without(self.data, _EMPTY if prior else ()),
            _without(self.unknown, (False, *_EMPTY)),
            _without(self.sensitive, (False, *_EMPTY)),
        )

    def names(self) -> list[str]:
        masked = self.unknown if isinstance(self.unknown, dict) else {}
        return list(dict.fromkeys([*self.data, *(name for name, mask in masked.items() if mask is True)]))


def _without(whole: Any, dropped: tuple[object, ...]) -> Any:
    if not isinstance(whole, dict):
        return whole
    return {sys.intern(name): item for name, item in whole.items() if item not in dropped}


def _part(whole: Any, key: str | int) -> Any:
    if isinstance(whole, dict):
        return whole.get(key)
    if isinstance(whole, list):
        return whole[key] if isinstance(key, int) and key < len(whole) else None
    return whole


class Overlay(NamedTuple):
    plan: Plan
    prior: bool = False  # the values are the state's, so all of them count, whatever the code says now
    transcribed: bool = False  # the code is the plan's own account of it, which lacks `dynamic` blocks

    def merge(self, planned: Planned, written: Value | None) -> Value:
        """`written` is None for what the provider filled in."""
        if written is not None and written.data is None and not (self.prior and planned.data not in _EMPTY):
            return written
        if planned.unknown is True:
            value = written or unknown(NO_MARKS, self.plan.third_party_span)
        elif isinstance(planned.data, dict):
            value = self._object(planned, written)
        elif isinstance(planned.data, list):
            value = self._list(planned, written)
        else:
            value = self._scalar(planned.data, written)
        return value.marked(_SENSITIVE) if planned.sensitive is True else value

    def filled_in(self, planned: Planned) -> list[str]:
        """The arguments that a policy sees even if the code does not set them."""
        values = planned.data
        if self.prior:
            return [name for name in planned.names() if name not in values or values[name] not in _EMPTY]
        return [name for name, data in values.items() if holds_blocks(data)] if self.transcribed else []

    def _origin(self, written: Value | None) -> Origin:
        origin = written.origin if written else None
        if written is None or written.data is None:
            default = self.plan.third_party_span
            return origin._replace(default=default) if isinstance(origin, Omitted) else default
        return origin

    def _scalar(self, data: Any, written: Value | None) -> Value:
        marks = all_marks(written) if written else NO_MARKS
        if isinstance(data, str) and self.plan.secrets.occur_in(data):
            marks |= _SENSITIVE
        return Value(data, self._origin(written), marks, self._document(data, written) if written else None)

    def _document(self, data: Any, written: Value) -> Value | None:
        """So that each part of what `jsonencode` made keeps its own line and references."""
        if written.document is None or written.data == data:
            return written.document
        try:
            return self.merge(Planned(json.loads(data)), written.document)
        except (TypeError, ValueError, RecursionError):
            return None

    def _object(self, planned: Planned, written: Value | None) -> Value:
        # The code has a list for every nested block, and a plan has an object for those that can occur only once.
        if written and isinstance(written.data, list) and len(written.data) == 1:
            return Value([self._object(planned, written.data[0])], self._origin(written), written.marks)
        if written and isinstance(written.data, Arguments):
            return Value(PlannedArguments(written.data, planned, self), self._origin(written), written.marks)
        entries = written.data if written and isinstance(written.data, Mapping) else {}
        rest = _any_part(written)
        parts = ((name, planned.part(name)) for name in planned.names())
        data = {
            name: self.merge(part, entries.get(name, rest))
            for name, part in parts
            if rest or name in entries or part.data not in _EMPTY
        }
        secret_key = any(map(self.plan.secrets.occur_in, data.keys() - entries.keys()))
        marks = (written.marks if written else NO_MARKS) | (_SENSITIVE if secret_key else NO_MARKS)
        return Value(data, self._origin(written), marks)

    def _list(self, planned: Planned, written: Value | None) -> Value:
        items: list[Value] = []
        if written and isinstance(written.data, list | Mapping):
            items = written.data if isinstance(written.data, list) else [written]
        partners, rest = _partners(planned.data, items), _any_part(written)
        data = [self.merge(planned.part(at), partners.get(at, rest)) for at in range(len(planned.data))]
        return Value(data, self._origin(written), written.marks if written else NO_MARKS)


class PlannedArguments(Arguments):
    """`amend` has the last word on each argument."""

    __slots__ = ("_amend", "_overlay", "_planned", "_written")

    def __init__(
        self, written: Arguments, planned: Planned, overlay: Overlay, amend: Callable[[str, Value], Value] | None = None
    ) -> None:
        super().__init__(written.block, written.scope, written.bindings)
        self._names = dict.fromkeys([*written, *overlay.filled_in(planned)])
        self._written = written
        self._planned = planned
        self._overlay = overlay
        self._amend = amend

    def span_of(self, name: str) -> Span:
        return super().span_of(name) if name in self._written else self.block.header

    def differences(self) -> list[str]:
        """The arguments read so far to which the code certainly gives another value."""
        read = (name for name in self._values if name in self._written)
        return [name for name in read if _agreement(self._planned.data.get(name), self._written[name])[1]]

    def _evaluate(self, name: str) -> Value:
        planned = self._planned.part(name)
        if not self._overlay.prior and name not in self._planned.data:
            planned = planned._replace(unknown=True)
        value = self._overlay.merge(planned, self._written.get(name))
        return self._amend(name, value) if self._amend else value


def holds_blocks(data: object) -> bool:
    return isinstance(data, list) and any(isinstance(item, dict) for item in data)


def _any_part(written: Value | None) -> Value | None:
    """What stands for each part of a collection that the code does not spell out."""
    return Value(Unknown(), written.origin) if written and isinstance(written.data, Unknown) else None


def _partners(planned: list[Any], written: list[Value]) -> dict[int, Value]:
    """By position in the plan, which lists a set in an order of its own."""
    partners: dict[int, int] = {}
    if 1 < max(len(planned), len(written)) <= _MOST_TO_MATCH:
        scores = [
            (differing - equal, abs(at - other), at, other)
            for at, data in enumerate(planned)
            for other, value in enumerate(written)
            for equal, differing in [_agreement(data, value)]
        ]
        taken = set()
        for _, _, at, other in sorted(scores):
            if at not in partners and other not in taken:
                partners[at] = other
                taken.add(other)
        return {at: written[other] for at, other in partners.items()}
    return dict(enumerate(written))


def _agreement(data: Any, written: Value) -> tuple[int, int]:
    """How many of the code's known scalars the data has too, and how many it contradicts."""
    code = written.data
    pairs: list[tuple[Any, Value]] = []
    if isinstance(code, bool | int | float | str):
        return (1, 0) if code == data or _spelling(code) == _spelling(data) else (0, 1)
    if isinstance(code, list) and len(code) == 1:
        pairs = [(_part(data, 0) if isinstance(data, list) else data, code[0])]
    elif isinstance(code, dict | Arguments):
        pairs = [(data.get(name) if isinstance(data, dict) else None, item) for name, item in code.items()]
    counts = [_agreement(*pair) for pair in pairs]
    return sum(equal for equal, _ in counts), sum(differing for _, differing in counts)


def _spelling(scalar: object) -> str:
    return str(scalar).lower() if isinstance(scalar, bool) else str(scalar)


def variable_value(plan: Plan, data: Any, written: Value | None, is_secret: bool) -> Value:
    """What the files say keeps its place if the plan was made with that value, or if that place has to be masked."""
    if written is None or written.data is None or (_agreement(data, written)[1] and not is_secret):
        written = UNKNOWN
    return Overlay(plan, prior=True).merge(Planned(data), written)
