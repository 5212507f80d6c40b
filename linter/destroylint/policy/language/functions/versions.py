"""Tests of a version constraint against a range. Null allows every version."""

from __future__ import annotations

from collections.abc import Callable

from destroylint.hcl.values import UNKNOWN, Value
from destroylint.policy.language.functions.registry import function
from destroylint.policy.model.logic import as_value
from destroylint.stack.versions import Versions, parse_constraint


def _register(name: str, test: Callable[[Versions, Versions], bool]) -> None:
    @function(f"{name}(constraint, range)")
    def compare(constraint: Value, wanted: Value) -> Value:
        allowed, target = _versions(constraint), _versions(wanted)
        return UNKNOWN if allowed is None or target is None else as_value(test(allowed, target))


def _versions(value: Value) -> Versions | None:
    data = "" if value.data is None else value.data
    return parse_constraint(str(data)) if isinstance(data, str | int | float) else None


_register("version_certainly", Versions.is_within)
_register("version_possibly", Versions.overlaps)
_register("version_newest", Versions.newest_is_in)
