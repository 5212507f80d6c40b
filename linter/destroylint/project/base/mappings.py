"""The module mappings that a comparison goes by. A change cannot hide a module by mapping it anew."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from destroylint.load.modules import has_module
from destroylint.load.reader import Reader
from destroylint.load.told import Shell, Told


class AgreedMappings(Told):
    """For one revision's reader. `agreed` gives the base's settings, or today's if the base has none."""

    def __init__(self, reader: Reader, agreed: Callable[[], Told]) -> None:
        self._reader, self._own, self._agreed = reader, reader.told, agreed
        self._found: dict[Path, Mapping[str, Path]] = {}

    def shells(self, unit: Path) -> Sequence[Shell]:
        return self._own.shells(unit)

    def modules(self, caller: Path) -> Mapping[str, Path]:
        """A mapping may follow a folder that has moved."""
        if caller not in self._found:
            own = self._own.modules(caller)
            self._found[caller] = {
                source: folder if own.get(source, folder) == folder or self._has_code(folder) else own[source]
                for source, folder in self._agreed().modules(caller).items()
            }
        return self._found[caller]

    def _has_code(self, folder: Path) -> bool:
        return any(has_module(each, self._reader) for each, _, _ in self._reader.files.walk(folder))
