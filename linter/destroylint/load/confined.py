"""What `file()` and its kin may see: regular files inside the repository or the scanned tree."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.files.system import FileSystem
from destroylint.hcl.source import HclError, SourceFile, source_file

MAX_FILE_BYTES = 8 << 20
MAX_LISTED_FILES = 50_000
_MOST_WILDCARDS = 12  # each multiplies the backtracking


class ConfinedFiles:
    """A pull request from a stranger must not be able to read anything else on the machine that lints it."""

    def __init__(
        self, files: FileSystem, directory: Path, boundaries: Sequence[Path], sought: set[Path] | None = None
    ) -> None:
        """`sought` collects the permitted paths that are asked for."""
        self._files = files
        self._sought = sought
        self._directory = directory
        self._boundaries = list(map(files.resolve, boundaries))
        self._read: dict[str, SourceFile | None] = {}

    def absolute(self, path: str) -> str:
        return Path(os.path.normpath(self._directory / path)).as_posix()

    def read(self, path: str) -> SourceFile | None:
        if path not in self._read:
            self._read[path] = self._load(path)
        return self._read[path]

    def exists(self, path: str) -> bool | None:
        real = self.locate(path)
        return None if real is None else self._files.kind(real) == "file"

    def glob(self, directory: str, pattern: str) -> list[str] | None:
        segments = pattern.removeprefix("./").split("/")
        fixed = next((n for n, part in enumerate(segments) if re.search(r"[*?\[{\\]", part)), len(segments) - 1)
        prefix = "".join(f"{part}/" for part in segments[:fixed])
        top = self.locate(f"{directory}/{prefix}")
        if top is None or pattern.count("*") > _MOST_WILDCARDS:
            return None
        deepest = None if "**" in pattern else len(segments) - fixed - 1
        names: list[str] = []
        for folder, folders, files in self._files.walk(top):
            parts = folder.relative_to(top).parts
            folders[:] = [] if len(parts) == deepest else [name for name in folders if name != ".git"]
            names += ("/".join((*parts, name)) for name in files)
            if len(names) > MAX_LISTED_FILES:
                return None
        found = _matching(names, "/".join(segments[fixed:]))
        return None if found is None else sorted(prefix + name for name in found)

    def _load(self, path: str) -> SourceFile | None:
        real = self.locate(path)
        try:
            if real is None or self._files.kind(real) != "file":
                return None
            raw = self._files.read(real, MAX_FILE_BYTES + 1)
            # Third-party, because a data file can hold anything: its lines are never shown or edited.
            return source_file(real, raw, third_party=True) if len(raw) <= MAX_FILE_BYTES else None
        except (OSError, HclError):
            return None

    def locate(self, path: str) -> Path | None:
        """The real path, if it may be read."""
        if path.startswith("~") or "\0" in path:
            return None
        real = self._files.resolve(self._directory / path)
        for boundary in self._boundaries:
            # A checkout's .git can hold the token that fetched it.
            if real.is_relative_to(boundary) and ".git" not in real.relative_to(boundary).parts:
                if self._sought is not None:
                    self._sought.add(real)
                return real
        return None


class LayeredFiles:
    """Folders that are copied over each other, the topmost first."""

    def __init__(self, layers: Sequence[ConfinedFiles]) -> None:
        self._layers = layers

    def absolute(self, path: str) -> str:
        return self._holder(path).absolute(path)

    def read(self, path: str) -> SourceFile | None:
        return self._holder(path).read(path)

    def exists(self, path: str) -> bool | None:
        return self._holder(path).exists(path)

    def glob(self, directory: str, pattern: str) -> list[str] | None:
        listings = [layer.glob(directory, pattern) for layer in self._layers]
        return None if None in listings else sorted({name for names in listings for name in names or ()})

    def _holder(self, path: str) -> ConfinedFiles:
        return next((layer for layer in self._layers if layer.exists(path)), self._layers[-1])


def boundaries_of(directory: Path, scanned: Collection[Path]) -> list[Path]:
    """Where a root may read. `scanned` are the trees that the user named."""
    return [repository_root(directory) or directory, *(folder for folder in directory.parents if folder in scanned)]


def _matching(names: list[str], pattern: str) -> list[str] | None:
    if not names:
        return []
    from wcmatch import glob  # late, as few configurations use fileset()

    flags = glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB | glob.CASE | glob.FORCEUNIX
    try:
        return list(glob.globfilter(names, pattern, flags=flags))
    except Exception:  # the library's error for too many alternatives is not public
        return None
