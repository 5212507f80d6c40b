"""From the paths on a command line to the root modules that they stand for."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from destroylint.hcl.parse import decode
from destroylint.hcl.source import HclError
from destroylint.load.layout import CONFIG_SUFFIXES, LOCK_FILE, VALUES_SUFFIXES
from destroylint.load.modules import local_directory
from destroylint.load.reader import Reader
from destroylint.load.sources import is_local
from destroylint.load.walk import config_directories
from destroylint.paths import display_path, repository_root
from destroylint.results import Problem
from destroylint.stack.config import keyword

_LOCAL_SOURCE = re.compile(rb'source"?\s*[=:](?:\s|/\*[^\n]*?\*/)*"(\.[^"\n]*)"')
_BACKEND = re.compile(rb'backend"?\s*["{:\w]|cloud"?\s*[{:]')


class Roots(NamedTuple):
    directories: list[Path]
    scanned: list[Path]  # the trees that were searched
    problems: list[Problem]


def find_roots(
    paths: Sequence[Path],
    reader: Reader,
    excluded: Callable[[Path], bool] = lambda _: False,
    deleted: Sequence[Path] = (),
) -> Roots:
    """`paths` are absolute. `deleted` names files that are gone, whose roots are wanted all the same."""
    problems: list[Problem] = []
    trees = [Path(os.path.realpath(path)) for path in paths if os.path.isdir(path)]
    files = [path for path in paths if not os.path.isdir(path)]
    directories: dict[Path, list[str]] = {}
    for tree in trees:
        found = config_directories(tree, excluded, problems)
        if not found:
            problems.append(Problem("error", display_path(tree), None, "no Terraform files were found here"))
        directories |= found
    roots = _Calls(directories, reader).roots(named=set(trees))

    by_tree: dict[Path, list[Path]] = {}
    for file in files:
        if not os.path.lexists(file):
            problems.append(Problem("error", display_path(file), None, "there is no such file or directory"))
        elif not file.name.endswith((*CONFIG_SUFFIXES, *VALUES_SUFFIXES, LOCK_FILE)):
            problems.append(Problem("error", display_path(file), None, "this is not a Terraform file"))
    for file in (*filter(os.path.lexists, files), *deleted):
        if file.name.endswith((*CONFIG_SUFFIXES, *VALUES_SUFFIXES, LOCK_FILE)) and not excluded(file):
            real = Path(os.path.realpath(file.parent)) / file.name
            by_tree.setdefault(_surrounding_tree(real), []).append(real)
    for tree, changed in by_tree.items():
        # What cannot be listed elsewhere in the repository is no part of this job.
        roots |= _Calls(config_directories(tree, excluded, []), reader).roots_that_include(changed)
    return Roots(sorted(roots), [*trees, *by_tree], problems)


def _surrounding_tree(file: Path) -> Path:
    here = Path.cwd()
    return repository_root(file.parent) or (here if file.is_relative_to(here) else file.parent)


class _Calls:
    """Who calls whom. A search of the text finds candidates, and only their files are parsed to make sure."""

    def __init__(self, directories: dict[Path, list[str]], reader: Reader) -> None:
        self._directories = directories
        self._reader = reader
        self._may_have_backend: set[Path] = set()

    def roots(self, named: set[Path]) -> set[Path]:
        if named.issuperset(self._directories):
            return set(self._directories)
        roots = set()
        caller_of: dict[Path, Path] = {}
        for directory in self._directories:
            caller = None if directory in named else next(iter(self._callers(directory)), None)
            if caller is None or self._has_backend(directory):
                roots.add(directory)
            else:
                caller_of[directory] = caller
        for directory in list(caller_of):
            if _is_in_cycle(directory, caller_of):  # no root leads there, and it would go unread
                roots.add(directory)
                del caller_of[directory]
        return roots

    def roots_that_include(self, files: Iterable[Path]) -> set[Path]:
        roots: set[Path] = set()
        for start in {directory for file in files for directory in self._users_of(file)}:
            seen, pending, found = {start}, [start], set()
            while pending:
                directory = pending.pop()
                callers = set(self._callers(directory))
                if not callers or self._has_backend(directory):
                    found.add(directory)
                pending += callers - seen
                seen |= callers
            roots |= found or {start}
        return {root for root in roots if root in self._directories or self._reader.directory(root).config.files}

    def _users_of(self, file: Path) -> list[Path]:
        """The file's own directory, and those that link to the file. Values belong to the nearest module above."""
        own = file.parent
        if file.name.endswith(VALUES_SUFFIXES):
            own = next((folder for folder in file.parents if folder in self._directories), own)
        return [own, *self._links.get(file, ())]

    @cached_property
    def _links(self) -> dict[Path, list[Path]]:
        links: dict[Path, list[Path]] = {}
        for directory in self._directories:
            with os.scandir(directory) as entries:
                for entry in filter(os.DirEntry.is_symlink, entries):
                    links.setdefault(Path(os.path.realpath(entry)), []).append(directory)
        return links

    def _callers(self, directory: Path) -> Iterable[Path]:
        for file in self._candidates.get(directory, ()):
            if file.parent != directory and directory in self._called_from(file):
                yield file.parent

    def _has_backend(self, directory: Path) -> bool:
        return directory in self._may_have_backend and self._reader.directory(directory).config.backend is not None

    @cached_property
    def _candidates(self) -> dict[Path, list[Path]]:
        candidates: dict[Path, list[Path]] = {}
        for directory, names in self._directories.items():
            for name in names:
                text = self._text(directory / name)
                if _BACKEND.search(text):
                    self._may_have_backend.add(directory)
                for source in set(_LOCAL_SOURCE.findall(text)):
                    candidates.setdefault(local_directory(directory, os.fsdecode(source)), []).append(directory / name)
        return candidates

    def _text(self, file: Path) -> bytes:
        try:
            raw = self._reader.raw(file)
            return decode(file, raw).data if b"\0" in raw[:64] else raw
        except (HclError, OSError):  # reported when its root is loaded
            return b""

    def _called_from(self, file: Path) -> set[Path]:
        try:
            blocks = self._reader.parse(file).body.blocks
        except (HclError, OSError):
            return set()
        sources = {keyword(block.body, "source") for block in blocks if block.type == "module"}
        return {local_directory(file.parent, source) for source in sources if source and is_local(source)}


def _is_in_cycle(start: Path, caller_of: dict[Path, Path]) -> bool:
    seen: set[Path] = set()
    directory = start
    while directory in caller_of and directory not in seen:
        seen.add(directory)
        directory = caller_of[directory]
    return directory == start
