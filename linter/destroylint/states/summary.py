"""What the other roots need to know about one root: plain data, for any process."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

from destroylint.hcl.source import Span
from destroylint.stack.unit import Unit


class Place(NamedTuple):
    """A Span without the text of its file."""

    path: Path
    start: int
    end: int

    @classmethod
    def of(cls, span: Span) -> Place:
        return cls(span.file.path, span.start, span.end)


@dataclass(frozen=True, slots=True)
class Hole:
    """An unknown or sensitive value. Two with one symbol are the same, in whatever root."""

    symbol: str | None = None


# The backend's type, then the settings that tell its states apart, the most particular last.
StateAddress: TypeAlias = tuple[str | Hole, ...]


class Read(NamedTuple):
    address: StateAddress
    place: Place
    hint: str = ""  # what is known of the text of its last setting


class Declared(NamedTuple):
    """A dependency of a Terragrunt unit."""

    directory: Path | None  # None if it cannot be told
    place: Place


class Shared(NamedTuple):
    """The value of a shared fact for one block."""

    address: str
    value: object  # as in JSON, with holes
    place: Place


@dataclass(frozen=True, slots=True)
class StateSummary:
    directory: Path
    place: Place
    is_unit: bool = False
    is_checked: bool = True  # false for a unit outside the run, of which only the Terragrunt files were read
    addresses: tuple[StateAddress, ...] = ()  # one for each environment
    reads: tuple[Read, ...] = ()
    dependencies: tuple[Declared, ...] = ()
    declared: tuple[Path, ...] = ()  # `depends_on` in the settings
    prevent_destroy: bool | None = False
    prevent_destroy_place: Place | None = None
    excluded: bool | None = False
    ephemeral: bool = False
    kept: bool = False  # the settings keep a resource of it
    shared: Mapping[str, tuple[Shared, ...]] = field(default_factory=dict)


def summary_of_unit(unit: Unit) -> StateSummary:
    return StateSummary(
        unit.directory,
        Place.of(unit.span),
        is_unit=True,
        dependencies=tuple(Declared(each.directory, Place.of(each.span)) for each in unit.dependencies),
        prevent_destroy=unit.prevent_destroy,
        prevent_destroy_place=Place.of(unit.prevent_destroy_span) if unit.prevent_destroy_span else None,
        excluded=unit.excluded,
    )
