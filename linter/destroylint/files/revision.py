"""The files of a commit, at the paths that a checkout would give them."""

from __future__ import annotations

import errno
import os
import weakref
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from destroylint.files import git
from destroylint.files.system import DirEntry, FileSystem, Kind
from destroylint.files.working_tree import DISK

_FOLDER, _LINK, _SUBMODULE = "040000", "120000", "160000"
_MOST_LINKS = 40


class _Object(NamedTuple):
    mode: str
    name: str  # its id
    blobs: git.Blobs


class GitRevision(FileSystem):
    """What git ignores, such as `.terraform`, and all outside `top` comes from the disk. Raises GitError."""

    def __init__(self, top: Path, commit: str) -> None:
        self._top = top
        self._objects: dict[str, _Object] = {}  # by path; as text, since a Path for each file of a repository is slow
        self._names: dict[str, list[str]] = {}  # of each folder
        self._add_tree(top, commit)

    def read(self, path: Path, most: int = -1) -> bytes:
        real = self.resolve(path)
        if found := self._objects.get(str(real)):
            if found.mode in (_FOLDER, _LINK):  # still a link only if it leads in a circle
                raise _error(errno.EISDIR if found.mode == _FOLDER else errno.ELOOP, path)
            data = found.blobs.read(found.name)
            return data if most < 0 else data[:most]
        if self._is_on_disk(real):
            return DISK.read(real, most)
        raise _error(errno.ENOENT, path)

    def entries(self, folder: Path) -> list[DirEntry]:
        real = self.resolve(folder)
        if str(real) not in self._names:
            if self._is_on_disk(real):
                return DISK.entries(real)
            raise _error(errno.ENOENT, folder)
        paths = [real / name for name in self._names[str(real)]]
        with suppress(OSError):  # the folder is gone from the disk
            on_disk = (real / entry.name for entry in DISK.entries(real))
            paths += (path for path in on_disk if str(path) not in self._objects and self._is_on_disk(path))
        return [DirEntry(path.name, self.kind(path), self.is_link(path)) for path in paths]

    def has_entry(self, path: Path) -> bool:
        if (text := str(path)) in self._objects:
            return True
        is_missing = os.path.dirname(text) in self._names and not os.path.lexists(text)
        return not is_missing and super().has_entry(path)

    def kind(self, path: Path) -> Kind | None:
        real = self.resolve(path)
        if found := self._objects.get(str(real)):
            return "folder" if found.mode == _FOLDER else None if found.mode == _LINK else "file"
        return DISK.kind(real) if self._is_on_disk(real) else None

    def is_link(self, path: Path) -> bool:
        if found := self._objects.get(str(path)):
            return found.mode == _LINK
        return self._link_at(self.resolve(path.parent) / path.name) is not None

    def resolve(self, path: Path) -> Path:
        if (found := self._objects.get(str(path))) and found.mode != _LINK:
            return path
        real, steps, links = Path(path.anchor), list(reversed(path.parts[1:])), 0
        while steps:
            step = steps.pop()
            real = real.parent if step == ".." else real / step
            if links < _MOST_LINKS and (target := self._link_at(real)):
                real, links = real.parent, links + 1
                steps += reversed(target.parts)
        return real

    def ignored(self, top: Path) -> Collection[Path]:
        return {path for path in self._ignored if path.is_relative_to(top) and str(path) not in self._objects}

    def _add_tree(self, top: Path, commit: str) -> None:
        listing = git.output("ls-tree", "-r", "-t", "-z", "--full-tree", "--end-of-options", commit, folder=top)
        blobs = git.Blobs(top)
        weakref.finalize(self, blobs.close)
        self._add(str(top), _Object(_FOLDER, commit, blobs))
        for line in filter(None, os.fsdecode(listing).split("\0")):
            details, _, name = line.partition("\t")
            mode, _, identity = details.split()
            path = os.path.join(top, *name.split("/"))
            if mode != _SUBMODULE:
                self._add(path, _Object(mode, identity, blobs))
            elif DISK.has_entry(Path(path, ".git")):
                with suppress(git.GitError):  # its commit is not here, so the folder is missing and not empty
                    self._add_tree(Path(path), identity)

    def _add(self, path: str, found: _Object) -> None:
        self._objects[path] = found
        if found.mode == _FOLDER:
            self._names[path] = []
        folder, name = os.path.split(path)
        self._names.get(folder, []).append(name)

    def _link_at(self, path: Path) -> Path | None:
        if found := self._objects.get(str(path)):
            with suppress(OSError):
                return Path(os.fsdecode(found.blobs.read(found.name))) if found.mode == _LINK else None
        elif DISK.is_link(path) and self._is_on_disk(path):
            return path.readlink()
        return None

    def _is_on_disk(self, path: Path) -> bool:
        """For a path that the commit does not have."""
        is_outside = not path.is_relative_to(self._top)
        return is_outside or any(each in self._ignored for each in (path, *path.parents))

    @cached_property
    def _ignored(self) -> Collection[Path]:
        return DISK.ignored(self._top)


def _error(number: int, path: Path) -> OSError:
    return OSError(number, os.strerror(number), str(path))
