"""A root that Terragrunt runs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from destroylint.hcl.source import Span
from destroylint.stack.addresses import covers, without_keys
from destroylint.stack.instances import Inputs
from destroylint.stack.module import Module
from destroylint.stack.stack import Stack

# An unknown whose symbol starts with this is the same value in every root.
GLOBAL_SYMBOL = "global:"


class Dependency(NamedTuple):
    directory: Path | None  # None if it cannot be told
    span: Span


class Unit(NamedTuple):
    """What Terragrunt knows about a root, and Terraform does not."""

    directory: Path
    span: Span
    dependencies: tuple[Dependency, ...]
    prevent_destroy: bool | None
    prevent_destroy_span: Span | None
    excluded: bool | None  # from `run --all destroy`


class UnitStack(Stack):
    """Its root module may lie elsewhere, and be shared with other units."""

    def __init__(self, root: Module, inputs: Inputs, locked: Mapping[str, str], unit: Unit) -> None:
        super().__init__(root, inputs, locked)
        self.unit = unit

    @property
    def directory(self) -> Path:
        return self.unit.directory


def kept_patterns(stack: Stack, patterns: Sequence[str]) -> tuple[str, ...]:
    """Users name what is in a remote source as the state does, without the made-up call."""
    source = stack.root.unit_source
    return (*patterns, *(f"{source.address}.{each}" for each in patterns)) if source else tuple(patterns)


def has_address(stack: Stack, pattern: str) -> bool:
    """What is in a unit's remote source can be named as in the state, or as in a finding."""
    source = stack.root.unit_source
    prefix, wanted = f"{source.address}." if source else "", without_keys(pattern)
    if source and f"{wanted}.".startswith(prefix):
        return True
    blocks = (*stack.declarations("resource"), *stack.declarations("removed"))
    calls = (module.address.removeprefix(prefix) for module in stack.modules if module.is_partial)
    return any(covers(wanted, without_keys(each.address.removeprefix(prefix))) for each in blocks) or any(
        covers(".".join(wanted.split(".")[: call.count(".") + 1]), call) for call in calls if call.startswith("module.")
    )
