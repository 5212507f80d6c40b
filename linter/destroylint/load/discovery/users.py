"""Who else an edit to a file reaches: other calls of a module, other roots, and links."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.files.system import FileSystem
from destroylint.load.discovery.calls import Calls
from destroylint.load.discovery.walk import config_directories
from destroylint.load.reader import Reader
from destroylint.load.stack_files import with_stacks
from destroylint.load.told import Told


class FileUsers:
    """One for a run: the repository is searched at most once, and only if a fix needs it."""

    def __init__(self, files: FileSystem, roots: Collection[Path], scanned: Collection[Path], told: Told) -> None:
        self._files, self._told = files, told
        self._roots = frozenset(roots)
        self._scanned = scanned  # the trees that the roots were found in, with what the settings exclude
        self._calls: dict[Path, Calls] = {}
        self._all: dict[Path, set[Path]] = {}
        self._includers: dict[Path, set[Path]] = {}

    def other_roots(self, path: Path, root: Path) -> set[Path]:
        """The roots besides `root` that read this file, also those that call `root` itself."""
        real = self._files.resolve(path)
        if real not in self._includers:
            self._includers[real] = self._search(self.tree(root, real)).roots_that_include([real])
        return self._includers[real] - {root}

    def all_roots(self, root: Path) -> set[Path]:
        """Those of the tree that this one is in."""
        if (tree := self.tree(root)) not in self._all:
            self._all[tree] = self._search(tree).roots(set())
        return self._all[tree]

    def is_linked(self, path: Path, root: Path) -> bool:
        return self._files.is_link(path) or path in self._search(self.tree(root, path)).links

    def tree(self, root: Path, *files: Path) -> Path:
        """The repository, or else the smallest folder that holds the roots and the files."""
        return repository_root(root) or Path(
            os.path.commonpath([root, *self._common, *(file.parent for file in files)])
        )

    def _search(self, tree: Path) -> Calls:
        if tree not in self._calls:
            # A tree that the user named is read even if git ignores it.
            named = (each for each in self._scanned if each != tree and each.is_relative_to(tree))
            reader = with_stacks(Reader(self._files, self._told))
            found = config_directories(reader.files, tree, lambda _: False, [])
            for each in named if not self._roots <= found.keys() else ():
                found |= config_directories(reader.files, each, lambda _: False, [])
            self._calls[tree] = Calls(found, reader, [tree])
        return self._calls[tree]

    @cached_property
    def _common(self) -> list[str]:
        return [os.path.commonpath([*self._roots, *self._scanned])] if self._roots else []
