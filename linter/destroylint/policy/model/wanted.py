"""What an undecided condition is waiting for, if that is something that the user can give."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from destroylint.hcl.values import UNKNOWN, Mark, Unknown, Value, unknown

_WANTED = "wanted"  # a kind of its own, so that `derives_from` sees no more than it did
_ONLY_AN_APPLY = Mark(_WANTED, None)


def undecided(*operands: Value) -> Value:
    """The unknown that comes of these, which remembers what they want."""
    marks = frozenset(mark for operand in operands for mark in _marks(operand))
    return unknown(marks) if marks else UNKNOWN


def wanted(values: Iterable[Value]) -> frozenset[str]:
    """Names such as `var.region`. None at all if one of the values would stay unknown even with them."""
    each = [frozenset(_marks(value)) for value in values]
    if not all(each) or any(_ONLY_AN_APPLY in marks for marks in each):
        return frozenset()
    return frozenset(mark.subject for marks in each for mark in marks)


def _marks(value: Value) -> Iterator[Mark]:
    items = value.data if isinstance(value.data, list) else (value,)
    for mark in (mark for item in items if isinstance(item.data, Unknown) for mark in item.marks):
        if mark.kind in (_WANTED, "input"):
            yield Mark(_WANTED, mark.subject)
        elif mark.kind == "variable":
            yield Mark(_WANTED, f"var.{mark.subject}")
        elif mark.kind in ("computed", "function", "limit"):
            yield _ONLY_AN_APPLY
