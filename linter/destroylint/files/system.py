"""The one way to files. Paths are the same absolute paths in every implementation."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["file", "folder", "other"]


class DirEntry(NamedTuple):
    name: str
    kind: Kind | None  # of what a link leads to
    is_link: bool


class FileSystem(ABC):
    @abstractmethod
    def read(self, path: Path, most: int = -1) -> bytes:
        """The first `most` bytes, or all. Raises OSError."""

    @abstractmethod
    def entries(self, folder: Path) -> list[DirEntry]:
        """Raises OSError."""

    @abstractmethod
    def kind(self, path: Path) -> Kind | None:
        """Follows links. None if nothing is there."""

    @abstractmethod
    def is_link(self, path: Path) -> bool: ...

    @abstractmethod
    def resolve(self, path: Path) -> Path:
        """With every link followed. The path need not exist."""

    @abstractmethod
    def ignored(self, top: Path) -> Collection[Path]:
        """The files and folders at or below `top` that git ignores. What is in such a folder may be left out."""

    def is_folder(self, path: Path) -> bool:
        return self.kind(path) == "folder"

    def has_entry(self, path: Path) -> bool:
        """True also for a link that leads nowhere."""
        return self.is_link(path) or self.kind(path) is not None

    def file_names(self, folder: Path) -> list[str]:
        """All but folders, so that a dangling link is seen and reported. Raises OSError."""
        return [entry.name for entry in self.entries(folder) if entry.kind != "folder"]

    def links(self, folder: Path) -> list[Path]:
        """Where the links in a folder lead. Raises OSError."""
        return [self.resolve(folder / entry.name) for entry in self.entries(folder) if entry.is_link]

    def walk(
        self, top: Path, on_error: Callable[[Path, OSError], None] = lambda *_: None
    ) -> Iterator[tuple[Path, list[str], list[str]]]:
        """As `os.walk`: each folder with its folders, which the caller may prune, and its files."""
        pending = [top]
        while pending:
            folder = pending.pop()
            try:
                entries = self.entries(folder)
            except OSError as error:
                on_error(folder, error)
                continue
            folders = sorted(entry.name for entry in entries if entry.kind == "folder")
            yield folder, folders, [entry.name for entry in entries if entry.kind != "folder"]
            links = {entry.name for entry in entries if entry.is_link}
            pending += (folder / name for name in reversed(folders) if name not in links)
