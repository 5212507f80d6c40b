"""Files as they would be after a tool has copied the folders that one file lists."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from destroylint.files.system import DirEntry, FileSystem, Kind
from destroylint.results.check import Problem


class Copy(NamedTuple):
    listed_in: Path  # the folder of the list
    key: tuple[str, str]  # its entry there
    original: Path | None  # None leaves it as it is on the disk
    assumption: str = ""  # why the original may not be the right one
    is_final: bool = False  # it counts as it is on the disk, whatever its entry says by now


class Listing(NamedTuple):
    copies: Mapping[Path, Copy] = {}
    problems: Collection[Problem] = ()
    is_whole: bool = True  # false if there may be more


class Generator(NamedTuple):
    list_name: str
    output: str  # the folder beside the list in which all that it does not list is stale
    kept: Collection[str]  # what in a copy is not from the original
    read: Callable[[Path], Listing]  # given the folder of a list


class _Place(NamedTuple):
    real: Path | None  # None if nothing is there, apart from the copies below
    below: Mapping[Path, Copy]  # at or below it
    has_list: bool = False


class GeneratedFiles(FileSystem):
    """A list is read when its folder is first looked into."""

    def __init__(self, under: FileSystem, generator: Generator) -> None:
        self.under = under
        self._generator = generator
        self._places: dict[Path, _Place] = {}
        self._listings: dict[Path, Listing] = {}
        self._originals: set[Path] = set()
        self._resolved: dict[Path, Path] = {}

    def listing(self, folder: Path) -> Listing:
        self._folder(folder)
        return self._listings.get(folder, Listing())

    def copy_at(self, folder: Path) -> Copy | None:
        return self._entry(folder).below.get(folder)

    def is_original(self, path: Path) -> bool:
        """Whether it is in a folder that a list copies, of those read so far."""
        return bool(self._originals) and not self._originals.isdisjoint((path, *path.parents))

    def may_be_unread(self, folder: Path) -> bool:
        """Whether a list could have a copy here that was not made."""
        copies = filter(None, map(self.copy_at, (folder, *folder.parents)))
        return any(not each.original for each in copies) or not all(self.listing(p).is_whole for p in folder.parents)

    def original(self, path: Path) -> Path:
        return self._entry(path).real or path

    def read(self, path: Path, most: int = -1) -> bytes:
        return self.under.read(self._real(path), most)

    def entries(self, folder: Path) -> list[DirEntry]:
        place = self._folder(folder)
        if not (place.below or place.has_list):
            return self.under.entries(self._real(folder))
        names = {each.relative_to(folder).parts[0] for each in place.below if each != folder}
        for real in {place.real or folder, folder}:
            with suppress(OSError):
                names.update(entry.name for entry in self.under.entries(real))
        paths = filter(self.has_entry, (folder / name for name in sorted(names)))
        return [DirEntry(path.name, self.kind(path), self.is_link(path)) for path in paths]

    def kind(self, path: Path) -> Kind | None:
        place = self._entry(path)
        if any(each.original or self.under.is_folder(at) for at, each in place.below.items()):
            return "folder"
        return self.under.kind(place.real) if place.real else None

    def is_link(self, path: Path) -> bool:
        real = self._entry(path).real
        return real is not None and self.under.is_link(real) and (real == path or not self.under.is_folder(real))

    def resolve(self, path: Path) -> Path:
        """A link in an original leads out of its copy too."""
        if (real := self._resolved.get(path)) is None:  # every unit asks about the same folders
            real = self._resolved[path] = self.under.resolve(path)
        original = self.original(real)
        return real if original == real or (target := self.under.resolve(original)) == original else target

    def ignored(self, top: Path) -> Collection[Path]:
        """Git ignores what is generated, and we do not."""
        ignored = self.under.ignored(top)
        return {path for path in ignored if (place := self._entry(path)).real == path and not place.below}

    def _real(self, path: Path) -> Path:
        if real := self._entry(path).real:
            return real
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))

    def _entry(self, path: Path) -> _Place:
        if (folder := path.parent) == path:
            return _Place(path, {})
        above = self._folder(folder)
        if above.real == folder and not (above.below or above.has_list):
            return _Place(path, {})
        below = {at: each for at, each in above.below.items() if at.is_relative_to(path)}
        if path in below:
            return _Place(below[path].original or path, below)
        if folder in above.below and path.name in self._generator.kept:
            return _Place(path, below)
        is_stale = above.has_list and path.name == self._generator.output and self.listing(folder).is_whole
        return _Place(None if is_stale or not above.real else above.real / path.name, below)

    def _folder(self, folder: Path) -> _Place:
        if folder not in self._places:
            place = self._entry(folder)
            if folder in self._places:  # a list above it has read it
                return self._places[folder]
            self._places[folder] = place
            if place.real and self.under.has_entry(place.real / self._generator.list_name):
                listing = self._listings[folder] = self._generator.read(folder)
                self._originals.update(each.original for each in listing.copies.values() if each.original)
                # What was looked at while the list was read did not have its copies yet.
                for each in [each for each in self._places if each.is_relative_to(folder)]:
                    del self._places[each]
                self._places[folder] = _Place(place.real, {**place.below, **listing.copies}, True)
        return self._places[folder]
