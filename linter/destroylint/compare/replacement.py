"""Which edits of an instance's arguments make its provider replace it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from destroylint.compare.replacement_rows import CASES, GENERATED, Row, rows_of
from destroylint.compare.values import Difference, difference
from destroylint.hcl.values import NULL, OpenObject, Unknown, Value
from destroylint.policy.language.library import Library
from destroylint.policy.model.logic import Verdict, number


class Comparison(Protocol):
    def __call__(self, old: Value, new: Value, /, *, typed: bool = False) -> Difference: ...


class Forcing(NamedTuple):
    argument: str  # dotted through nested blocks, with no indexes
    old: Value  # as written; null if unset
    new: Value
    certain: bool


def forcing(
    library: Library,
    block_type: str,
    before: Value,
    after: Value,
    difference: Comparison = difference,
    inherited: Callable[[str], Value] = lambda _: NULL,
) -> list[Forcing]:
    """The certain ones first. Only arguments that can force a replacement are evaluated.

    `inherited` gives what an argument that was left out took from the provider's block, such as a region.
    """
    found = _Edit(library, before, after, difference, inherited).within(rows_of(library, block_type), before, after)
    return sorted(found, key=lambda each: not each.certain)


def is_known_type(library: Library, block_type: str) -> bool:
    """If it is not, the lack of a forcing argument says nothing."""
    return library.tables[GENERATED].lists(block_type) or library.tables[CASES].lists(block_type)


def may_force(library: Library, block_type: str, argument: str) -> bool:
    """Whether setting it, or adding a block on the way to it, can replace. False for a type that is not known."""
    row = rows_of(library, block_type)
    for name in argument.split("."):
        if name not in row.inner:
            return False
        row = row.inner[name]
        if row.replaces("set" if row.is_block else "any") is not False:
            return True
    return row.can_replace


class _Edit:
    def __init__(
        self, library: Library, before: Value, after: Value, difference: Comparison, inherited: Callable[[str], Value]
    ) -> None:
        self._inherited = inherited
        self._library = library
        self._whole = before, after
        self._difference = difference

    def within(self, block: Row, old: Value, new: Value, is_remote: bool = False) -> list[Forcing]:
        """One member of a block. If `is_remote`, the old one was the API's choice."""
        found = []
        for name, row in block.inner.items():
            was, now = _field(old, name), _field(new, name)
            if (was.data is None and now.data is None) or not row.can_replace:
                continue
            if row.is_block:
                found += self._of_block(row, was, now, is_remote)
            else:
                found += _found(row, was, now, self._of_attribute(row, was, now, is_remote))
        return found

    def _of_block(self, row: Row, old: Value, new: Value, is_remote: bool) -> list[Forcing]:
        olds, news = _members(old), _members(new)
        if row.flag("computed") and news == []:
            return _found(row, old, new, bool(olds) and _if_unset(row))
        if olds is None or news is None:
            return _found(row, old, new, None if self._differs(old, new) else False)
        is_remote = is_remote or (row.flag("computed") and not olds)
        if row.flag("unordered"):
            olds, news = self._paired(row, olds, news)
        verdict: Verdict = False
        if len(olds) != len(news):
            verdict = self._outcome(row, "set" if len(news) > len(olds) else "unset", old, new)
            # The API has its own members, which the new ones may well describe.
            verdict = False if is_remote and row.inner else verdict and (None if is_remote else True)
        if verdict:
            return _found(row, old, new, True)
        found = []
        for index in range(max(len(olds), len(news))):
            was, now = (each[index] if index < len(each) else NULL for each in (olds, news))
            if isinstance(was.data, Unknown) or isinstance(now.data, Unknown):
                found += _found(row, was, now, None if self._differs(was, now) else False)
            else:
                found += self.within(row, was, now, is_remote)
        return found or _found(row, old, new, verdict)

    def _paired(self, row: Row, olds: list[Value], news: list[Value]) -> tuple[list[Value], list[Value]]:
        """The members of two sets that have no match, with the most alike at the same places."""
        olds, news = _unmatched(olds, news, lambda a, b: not self._differs(a, b))
        olds, news = _unmatched(olds, news, lambda a, b: not self.within(row, a, b))
        ordered = []
        for member in olds[: len(news)]:
            ordered.append(min(news, key=lambda each: len(self.within(row, member, each))))
            news = [each for each in news if each is not ordered[-1]]
        return olds, ordered + news

    def _of_attribute(self, row: Row, old: Value, new: Value, is_remote: bool) -> Verdict:
        is_computed, default = row.flag("computed"), row.cells.get("default")
        if not all(_is_empty(_field(self._whole[0], name)) for name in row.items("unless")):
            default = None
        was_unset, is_unset = (each.data is None or (is_computed and each.data == "") for each in (old, new))
        if is_unset and (is_computed or is_remote):
            return not was_unset and _if_unset(row)
        if was_unset and is_computed and (taken := self._inherited(row.argument)).data is not None:
            default = taken
        was, now = default if default and was_unset else old, default if default and is_unset else new
        if was_unset and not default and (is_computed or is_remote):
            verdict = self._outcome(row, "set", NULL, now)
            return verdict and (self._differs(NULL, now) is Difference.AFTER_APPLY or None)
        if (not row.flag("empty_counts") and _is_empty(was) and _is_empty(now)) or _is_respelt(row, was, now):
            return False
        gone, added = self._elements(was, now) if row.flag("unordered") else (was, now)
        differs = self._difference(gone, added, typed=row.flag("typed"))
        if differs is Difference.NONE:
            return False
        if differs is Difference.AFTER_APPLY and isinstance(now.data, Unknown):
            edit = "unknown"
        elif (was_unset or is_unset) and not (default and (row.is_directed or "pairs" in row.cells)):
            edit = "set" if was_unset else "unset"
        else:
            edit = "change"
        verdict = self._outcome(row, edit, was, now)
        return verdict and (None if differs is Difference.POSSIBLE else True)

    def _outcome(self, row: Row, edit: str, old: Value, new: Value) -> Verdict:
        if "when" in row.cells:
            return row.holds(self._library, old, new, *self._whole)
        if edit == "change" and "pairs" in row.cells:
            nearest = min(max(self._differs(a, old), self._differs(b, new)) for a, b in row.items("pairs"))
            is_ruled_out = nearest is Difference.CERTAIN and "change" not in row.items("maybe")
            return False if is_ruled_out else nearest is Difference.NONE or None
        if edit == "change" and row.is_directed:
            verdicts = {row.replaces(each) for each in self._directions(old, new)}
            return verdicts.pop() if len(verdicts) == 1 else None
        return row.replaces(edit)

    def _directions(self, old: Value, new: Value) -> list[str]:
        a, b = number(old.data), number(new.data)
        if a is not None and b is not None:
            return ["grow" if b > a else "shrink"]
        if isinstance(old.data, Mapping) and isinstance(new.data, Mapping):
            old, new = (
                Value([Value([Value(key), item]) for key, item in each.items()]) for each in (old.data, new.data)
            )
        if not isinstance(old.data, list) or not isinstance(new.data, list):
            return ["grow", "shrink"]
        gone, added = self._elements(old, new)
        return ["change" if bool(gone.data) == bool(added.data) else "grow" if added.data else "shrink"]

    def _elements(self, old: Value, new: Value) -> tuple[Value, Value]:
        """Those that only the old collection has, and those that only the new one has."""
        if not isinstance(old.data, list) or not isinstance(new.data, list):
            return old, new
        if not self._differs(old, new):
            return Value([]), Value([])
        olds, news = old.data, new.data
        gone = [a for a in olds if all(self._differs(a, b) for b in news)]
        return Value(gone), Value([b for b in news if all(self._differs(a, b) for a in olds)])

    def _differs(self, old: Value, new: Value) -> Difference:
        return self._difference(old, new, typed=False)


def _found(row: Row, old: Value, new: Value, verdict: Verdict) -> list[Forcing]:
    return [] if verdict is False else [Forcing(row.argument, old, new, bool(verdict))]


def _if_unset(row: Row) -> Verdict:
    """A computed argument keeps its value, unless the provider was seen to fall back to another."""
    return None if "unset" in row.items("maybe") else False


def _field(member: Value, name: str) -> Value:
    data = member.data
    if not isinstance(data, Mapping):
        return NULL
    if name in data:
        return data[name].marked(member.marks)
    return data.other(name) if isinstance(data, OpenObject) else NULL


def _members(block: Value) -> list[Value] | None:
    """None if there is no telling how many there are."""
    data = block.data
    if isinstance(data, Unknown):
        return None
    if isinstance(data, list):
        return [member.marked(block.marks) for member in data]
    return [] if data is None else [block]


def _unmatched(
    olds: list[Value], news: list[Value], is_match: Callable[[Value, Value], bool]
) -> tuple[list[Value], list[Value]]:
    gone, added = [], list(news)
    for member in olds:
        index = next((index for index, each in enumerate(added) if is_match(member, each)), None)
        if index is None:
            gone.append(member)
        else:
            del added[index]
    return gone, added


def _is_empty(value: Value) -> bool:
    data = value.data
    if isinstance(data, dict):
        return all(each.data is None for each in data.values())
    return data in (None, "", "false", 0, [])


def _is_respelt(row: Row, old: Value, new: Value) -> bool:
    ignored, a, b = row.items("ignores"), old.data, new.data
    if not ignored or not isinstance(a, str) or not isinstance(b, str):
        return False
    for name in ignored:
        a, b = (_SPELLINGS.get(name, str)(text) for text in (a, b))
    return a == b or ("path" in ignored and (a.endswith(f"/{b}") or b.endswith(f"/{a}")))


def _plain_json(text: str) -> str:
    try:
        return json.dumps(json.loads(text), sort_keys=True)
    except (ValueError, RecursionError):
        return text


_SPELLINGS: dict[str, Callable[[str], str]] = {
    "case": str.lower,
    "spaces": lambda text: text.replace(" ", ""),
    "final-dot": lambda text: text.removesuffix("."),
    "json": _plain_json,
}
