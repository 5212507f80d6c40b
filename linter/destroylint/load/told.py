"""What the user says of a root that its files do not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Shell(NamedTuple):
    """Where the tool is run."""

    workspace: str | None = None
    get_env: tuple[tuple[str, str], ...] = ()  # the last of a name wins
    may_assume: bool = False  # what is only likely, such as the default of `get_env`. Never for a delete or an edit


class Told:
    """For finding roots, which comes before any is loaded. This one knows nothing."""

    def shells(self, unit: Path) -> Sequence[Shell]:
        """All in which a unit may be run; at least one."""
        return [Shell()]

    def modules(self, caller: Path) -> Mapping[str, Path]:
        """The folders that stand for module sources."""
        return {}
