"""The project as it is at the base."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from destroylint.files.base import BaseFiles, merge_base, top_of
from destroylint.files.overlay import Overlay
from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.files.yaml_file import FileError
from destroylint.hcl.source import SourceFile
from destroylint.load.discovery.calls import Calls
from destroylint.load.discovery.walk import config_directories
from destroylint.load.layout import unit_file
from destroylint.load.reader import Parsed, Reader
from destroylint.load.told import Told
from destroylint.project.base.mappings import AgreedMappings
from destroylint.project.options import Root
from destroylint.project.project import Project
from destroylint.results.check import Problem
from destroylint.results.errors import UsageError
from destroylint.settings.file import Settings, find_settings
from destroylint.settings.root import RootSettings


class _BaseReader(Reader):
    """A file that has not changed is parsed once for both revisions."""

    def __init__(self, files: FileSystem, today: Reader, is_shared: Callable[[Path], bool]) -> None:
        super().__init__(files)
        self.today = today.today
        self._is_shared, self._today = is_shared, today

    def source(self, path: Path) -> SourceFile:
        path = self.files.original(path)
        return self._today.source(path) if path not in self._sources and self._is_shared(path) else super().source(path)

    def parse(self, path: Path, third_party: bool = False) -> Parsed:
        path = self.files.original(path)
        if (path, third_party) not in self._parsed and self._is_shared(path):
            self._parsed[path, third_party] = self._today.parse(path, third_party)
        return super().parse(path, third_party)


class Base:
    """Raises UsageError if there is no such revision."""

    def __init__(self, now: Project, revision: str) -> None:
        options = now.options
        named = (*options.paths, *options.deleted) or (Path.cwd(),)
        self.now, self.top = now, top_of(named[0])
        if other := next((path for path in named if top_of(path) != self.top), None):
            raise UsageError(f"--base compares one repository, and {display_path(other)} is in another")
        self.commit = revision if options.base_is_final else merge_base(revision, self.top)
        self.files = BaseFiles(self.top, self.commit)
        self.problems: list[Problem] = []
        self._is_unreadable = False

    @cached_property
    def project(self) -> Project:
        named = self.now.options.settings
        try:
            settings = find_settings(
                self.now.settings.start or self.top, named if named and self.files.kind(named) else None, self.files
            )
        except UsageError as error:
            settings = self._without_settings(error)
        return self._agreeing(_BaseReader(self.files, self.now.loader.reader, self.files.is_as_on_disk), settings)

    @cached_property
    def compared(self) -> Project:
        """Today's project, as it is compared."""
        return self._agreeing(copy(self.now.loader.reader), self.now.settings)

    @cached_property
    def has_settings(self) -> bool:
        """If it has none, the change that brings the first may loosen what it likes."""
        return self.project.settings.exist_anywhere() or self._is_unreadable

    @cached_property
    def calls(self) -> Calls:
        """Of today's whole repository, since a module may lie anywhere in it."""
        reader = self.compared.loader.reader
        return Calls(config_directories(reader.files, self.top, lambda _: False, []), reader, [self.top])

    def edited(self, contents: Mapping[Path, bytes]) -> Base:
        """The same base, for today's files with new bytes in some, by their real paths."""
        now, files = self.now, Overlay(self.now.files, contents)
        other = copy(self)
        other.project, other.files = self.project, copy(self.files)
        other.files.changed = self.files.changed.union(contents)
        reader = _BaseReader(files, now.loader.reader, lambda path: files.resolve(path) not in contents)
        other.now = now.at(reader, now.settings)
        vars(other).pop("compared", None)
        return other

    def roots_of(self, directory: Path) -> list[Root]:
        try:
            return self.project.roots_of(directory)
        except UsageError as error:
            self.project.settings = self._without_settings(error)
            return self.project.roots_of(directory)

    def excludes(self, path: Path) -> bool:
        """A change cannot exclude itself."""
        if not self.now.exclusion(path):
            return False
        try:
            return not self.has_settings or self.project.exclusion(path) is not None
        except UsageError:
            return False

    def holds_terraform(self, directory: Path) -> bool:
        return self.project.holds_terraform(directory)

    def is_unit(self, directory: Path) -> bool:
        return unit_file(directory, self.project.loader.reader.files) is not None

    def imports(self, resource_type: str) -> bool:
        """Whether any root has an `import` block for the type today."""
        block = rb'(?s)\bimport"?\s*[{:].{0,400}?\bto"?\s*[=:][^\n]*\b' + re.escape(resource_type.encode()) + rb"\."
        return bool(self.calls.files_with(re.compile(block)))

    def stricter(self, old: RootSettings, new: RootSettings) -> RootSettings:
        """Today's settings, without what this very change loosens in them."""
        if not self.has_settings:
            return new
        ephemeral = old.ephemeral and new.ephemeral
        permanent = old.permanent if old.permanent == new.permanent else (old.permanent or new.permanent or None)
        keep = tuple(dict.fromkeys((*old.keep, *new.keep)))
        return replace(new, ephemeral=ephemeral, permanent=None if ephemeral else permanent, keep=keep)

    def _agreeing(self, reader: Reader, settings: Settings) -> Project:
        project = self.now.at(reader, settings)
        reader.told = AgreedMappings(reader, lambda: self._agreed)
        return project

    @cached_property
    def _agreed(self) -> Told:
        # Only mappings make it worth the search for a file of settings.
        is_mapping = any(file.modules for file in self.now.settings.in_use.values())
        return (self.now if is_mapping and not self.has_settings else self.project).told()

    def _without_settings(self, error: UsageError) -> Settings:
        self._is_unreadable = True
        file = display_path(error.path) if isinstance(error, FileError) else None
        reason = error.reason if isinstance(error, FileError) else str(error)
        self.problems.append(Problem("warning", file, None, f"at the base, the settings cannot be read: {reason}"))
        return Settings()
