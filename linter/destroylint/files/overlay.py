"""Files as they would be with edits that are not written yet."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path

from destroylint.files.system import DirEntry, FileSystem, Kind


class Overlay(FileSystem):
    """`contents` has new bytes for files of `under`, by their real paths."""

    def __init__(self, under: FileSystem, contents: Mapping[Path, bytes]) -> None:
        self._under = under
        self._contents = contents

    def read(self, path: Path, most: int = -1) -> bytes:
        data = self._contents.get(self.resolve(path))
        return self._under.read(path, most) if data is None else data if most < 0 else data[:most]

    def entries(self, folder: Path) -> list[DirEntry]:
        return self._under.entries(folder)

    def kind(self, path: Path) -> Kind | None:
        return self._under.kind(path)

    def is_link(self, path: Path) -> bool:
        return self._under.is_link(path)

    def resolve(self, path: Path) -> Path:
        return self._under.resolve(path)

    def ignored(self, top: Path) -> Collection[Path]:
        return self._under.ignored(top)
