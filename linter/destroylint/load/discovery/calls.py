"""Which folders are roots, by who calls whom: module calls, and the sources of Terragrunt units."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from destroylint.hcl.source import HclError
from destroylint.load.layout import (
    CONFIG_SUFFIXES,
    UNIT_FILES,
    VALUES_SUFFIXES,
    is_terragrunt_name,
    unit_file,
)
from destroylint.load.modules import local_directory
from destroylint.load.own_modules import own_module
from destroylint.load.reader import Reader
from destroylint.load.sources import is_local
from destroylint.stack.config import keyword

if TYPE_CHECKING:
    from destroylint.load.terragrunt.units import Units

_SOURCE = re.compile(rb'source"?\s*[=:](?:\s|/\*[^\n]*?\*/)*"([^"\n]*)"')
_BACKEND = re.compile(rb'backend"?\s*["{:\w]|cloud"?\s*[{:]')


class Calls:
    """A search of the text finds candidates, and only their files are parsed to make sure."""

    def __init__(self, directories: dict[Path, list[str]], reader: Reader, scanned: Collection[Path] = ()) -> None:
        self._directories = {
            directory: [name for name in names if name not in UNIT_FILES] for directory, names in directories.items()
        }
        self._terragrunt = [directory for directory, names in directories.items() if names[-1] in UNIT_FILES]
        self._scanned = scanned
        self._reader = reader
        self._files = reader.files

    def roots(self, named: set[Path]) -> set[Path]:
        if named.issuperset(self._directories):
            return set(self._directories)
        roots = set()
        caller_of: dict[Path, Path] = {}
        for directory in self._directories:
            caller = None if directory in named else next(iter(self._callers(directory)), None)
            if caller and not self._has_own_state(directory):
                caller_of[directory] = caller
            elif self._is_root(directory, directory in named):
                roots.add(directory)
        for directory in list(caller_of):
            if _is_in_cycle(directory, caller_of):  # no root leads there, and it would go unread
                roots.add(directory)
                del caller_of[directory]
        return roots

    def roots_that_include(self, files: Iterable[Path]) -> set[Path]:
        return self.including(files)[1]

    def including(self, files: Iterable[Path]) -> tuple[set[Path], set[Path]]:
        """The folders that include any of the files, at any depth, and the roots among them."""
        folders: set[Path] = set()
        roots: set[Path] = set()
        for start in {directory for file in files for directory in self._users_of(file)}:
            seen, pending, found = {start}, [start], set()
            while pending:
                directory = pending.pop()
                callers = set(self._callers(directory))
                if not callers or self._has_own_state(directory):
                    found.add(directory)
                pending += callers - seen
                seen |= callers
            folders |= seen
            roots |= found or {start}
        return folders, set(filter(self._is_root, roots))

    def files_above(self, paths: Iterable[Path]) -> list[Path]:
        """One of each module in whose folder, or below which, any of the paths lies."""
        folders = {folder for path in paths for folder in path.parents}
        return [folder / name for folder in folders for name in self._directories.get(folder, ())[:1]]

    def files_with(self, pattern: re.Pattern[bytes]) -> list[Path]:
        files = (directory / name for directory, names in self._directories.items() for name in names)
        return [file for file in files if pattern.search(self._text(file))]

    def _is_root(self, directory: Path, named: bool = False) -> bool:
        """For one that nothing calls. Files that units only include, or copy with `generate`, make no root."""
        if directory not in self._directories:
            if self._files.is_original(directory):
                return False
            return bool(unit_file(directory, self._files) or self._reader.directory(directory).config.files)
        names = self._directories[directory]
        if not self._units or directory in self._units.sources or (named and directory not in self._terragrunt):
            return True
        return any(directory / name not in self._units.readers for name in names)

    @cached_property
    def _units(self) -> Units | None:
        if not self._terragrunt:
            return None
        from destroylint.load.terragrunt.units import Units

        return Units({each: bool(self._directories[each]) for each in self._terragrunt}, self._reader, self._scanned)

    @cached_property
    def _units_by_source(self) -> dict[Path, list[Path]]:
        found: dict[Path, list[Path]] = {}
        for unit, sources in self._units.sources.items() if self._units else ():
            for source in sources:
                found.setdefault(source, []).append(unit)
        return found

    def _units_that_read(self, file: Path) -> list[Path]:
        """Finding out is slow, so it is not done for a file of a unit or of a source."""
        units, folder = self._units, file.parent
        if units is None or (folder in self._units_by_source and file.name.endswith(CONFIG_SUFFIXES)):
            return []
        if folder in units.sources and file.name.endswith((*CONFIG_SUFFIXES, *UNIT_FILES)):
            return [folder, *units.includers(file)]
        # A file that is gone from a generated unit's original counts by its folder.
        return [*units.readers.get(self._files.resolve(file), []), *units.readers.get(folder, [])]

    def _users_of(self, file: Path) -> list[Path]:
        """The file's own directory, and those that link to the file. Values belong to the nearest module above."""
        own = file.parent
        if is_terragrunt_name(file.name):
            gone = [own] if file.name in UNIT_FILES and own not in self._terragrunt else []
            return [*gone, *self._units_that_read(file)]
        if file.name.endswith(VALUES_SUFFIXES):
            own = next((folder for folder in file.parents if folder in self._directories), own)
        return [own, *self.links.get(file, ()), *self._units_that_read(file)]

    @cached_property
    def links(self) -> dict[Path, list[Path]]:
        links: dict[Path, list[Path]] = {}
        for directory in self._directories:
            for target in self._files.links(directory):
                links.setdefault(target, []).append(directory)
        return links

    def _callers(self, directory: Path) -> Iterable[Path]:
        yield from (unit for unit in self._units_by_source.get(directory, ()) if unit != directory)
        for file in self._candidates.get(directory, ()):
            if file.parent != directory and directory in called_from(file, self._reader):
                yield file.parent

    def _has_own_state(self, directory: Path) -> bool:
        """A unit's source often declares a backend, for Terragrunt to fill in."""
        if self._units and directory in self._units.sources:
            return True
        return directory not in self._units_by_source and self._has_backend(directory)

    def _has_backend(self, directory: Path) -> bool:
        texts = (self._text(directory / name) for name in self._directories.get(directory, ()))
        return any(map(_BACKEND.search, texts)) and self._reader.directory(directory).config.backend is not None

    @cached_property
    def _candidates(self) -> dict[Path, list[Path]]:
        candidates: dict[Path, list[Path]] = {}
        written = self._reader.written_sources
        for directory, names in self._directories.items():
            for name in names:
                if (sources := written.get((directory, name))) is None:
                    sources = written[directory, name] = set(_SOURCE.findall(self._text(directory / name)))
                for source in sources:
                    if folder := _called(directory, os.fsdecode(source), self._reader):
                        candidates.setdefault(folder, []).append(directory / name)
        return candidates

    def _text(self, file: Path) -> bytes:
        try:
            return self._reader.raw(file)
        except (HclError, OSError):  # reported when its root is loaded
            return b""


def called_from(file: Path, reader: Reader) -> set[Path]:
    """The folders of the modules that one file calls."""
    try:
        blocks = reader.parse(file).body.blocks
    except (HclError, OSError):
        return set()
    sources = {keyword(block.body, "source") for block in blocks if block.type == "module"}
    return {folder for source in sources if source and (folder := _called(file.parent, source, reader))}


def _called(caller: Path, source: str, reader: Reader) -> Path | None:
    if is_local(source):
        return local_directory(caller, source, reader.files)
    own = own_module(source, "", caller, reader)
    return own.directory if own and own.is_followed else None


def _is_in_cycle(start: Path, caller_of: dict[Path, Path]) -> bool:
    seen: set[Path] = set()
    directory = start
    while directory in caller_of and directory not in seen:
        seen.add(directory)
        directory = caller_of[directory]
    return directory == start
