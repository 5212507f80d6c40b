"""The files on disk."""

from __future__ import annotations

import os
import stat
from collections.abc import Collection
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.files.system import DirEntry, FileSystem, Kind


class WorkingTree(FileSystem):
    def read(self, path: Path, most: int = -1) -> bytes:
        with path.open("rb") as stream:
            return stream.read(most)

    def entries(self, folder: Path) -> list[DirEntry]:
        with os.scandir(folder) as entries:
            return [DirEntry(entry.name, self._kind_of(entry), entry.is_symlink()) for entry in entries]

    def kind(self, path: Path) -> Kind | None:
        try:
            mode = os.stat(path).st_mode
        except (OSError, ValueError):
            return None
        return "file" if stat.S_ISREG(mode) else "folder" if stat.S_ISDIR(mode) else "other"

    def is_link(self, path: Path) -> bool:
        return os.path.islink(path)

    def has_entry(self, path: Path) -> bool:
        return os.path.lexists(path)

    def resolve(self, path: Path) -> Path:
        return Path(os.path.realpath(path))

    def ignored(self, top: Path) -> Collection[Path]:
        if repository_root(top) is None:
            return ()
        from destroylint.files import git  # late, as most small runs need no process

        try:
            return set(git.paths("ls-files", "-z", "-oi", "--exclude-standard", "--directory", folder=top))
        except git.GitError:
            return ()

    def _kind_of(self, entry: os.DirEntry[str]) -> Kind | None:
        if entry.is_symlink():
            return self.kind(Path(entry))
        return "file" if entry.is_file() else "folder" if entry.is_dir() else "other"


DISK = WorkingTree()
