"""The checks of one script: plain data."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from destroylint.teardown.plan import Tool


class Place(NamedTuple):
    """Which state a root's commands reach."""

    workspace: str
    backend: str  # a digest, as settings can be secret
    only: tuple[str, ...]  # the settings that it covers, if not all


class KeptRoot(NamedTuple):
    """A root whose states the script reads, in every workspace."""

    directory: Path
    is_required: bool  # a state that cannot be read stops the script
    is_worked: bool  # the script deletes in its selected workspace
    is_unit: bool
    engine: Tool | None
    place: Place
    addresses: tuple[str, ...]  # of what is kept in it; "*" for all


class KeptId(NamedTuple):
    """An id that the code of a root elsewhere spells out."""

    digest: str  # as it may be secret
    directory: Path
    holder: str


class Guard(NamedTuple):
    top: Path  # searched for roots
    beyond: tuple[Path, ...]  # the other files and folders that were read
    digest: str
    kept_roots: tuple[KeptRoot, ...]
    kept_ids: tuple[KeptId, ...]
    unrelated_roots: tuple[Path, ...]
    words: dict[str, Any]
    variables: tuple[tuple[str, str], ...]  # of the environment, each with the digest of the value that it must have
