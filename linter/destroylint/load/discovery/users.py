"""Who else an edit to a file reaches: other calls of a module, other roots, and links."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path

from destroylint.files.paths import repository_root
from destroylint.files.system import FileSystem
from destroylint.load.discovery.calls import Calls
from destroylint.load.discovery.walk import config_directories
from destroylint.load.reader import Reader


class FileUsers:
    """One for a run: the repository is searched at most once, and only if a fix needs it."""

    def __init__(
        self,
        files: FileSystem,
        roots: Collection[Path],
        is_ephemeral: Callable[[Path, Path | None], bool],
        scanned: Collection[Path] = (),
    ) -> None:
        self.files = files
        self._roots = frozenset(roots)
        self._scanned = scanned  # the trees that the roots were found in, with what the settings exclude
        self.is_ephemeral = is_ephemeral  # whether a root is, in all its environments that read a file of values
        self._calls: dict[Path, Calls] = {}
        self._includers: dict[Path, set[Path]] = {}

    def other_roots(self, path: Path, root: Path, thorough: bool) -> set[Path]:
        """The roots besides `root` that read this file. Callers of `root` itself count only if `thorough`."""
        real = self.files.resolve(path)
        linking = self._links.get(real, set())
        if real.parent == root and not thorough:
            return linking - {root}
        if real not in self._includers:
            tree = self.tree(root, real)
            if tree not in self._calls:
                self._calls[tree] = Calls(
                    config_directories(self.files, tree, lambda _: False, []), Reader(self.files), [tree]
                )
            self._includers[real] = self._calls[tree].roots_that_include([real])
        return (self._includers[real] | linking) - {root}

    def are_ephemeral(self, others: Collection[Path]) -> bool:
        """`--ephemeral` says nothing about a root that is not part of the run."""
        return all(root in self._roots and self.is_ephemeral(root, None) for root in others)

    def is_linked(self, path: Path) -> bool:
        return self.files.is_link(path) or path in self._links

    def tree(self, root: Path, *files: Path) -> Path:
        """The repository, or else the smallest folder that holds the roots and the files."""
        return repository_root(root) or Path(
            os.path.commonpath([root, *self._common, *(file.parent for file in files)])
        )

    @cached_property
    def _common(self) -> list[str]:
        return [os.path.commonpath([*self._roots, *self._scanned])] if self._roots else []

    @cached_property
    def _links(self) -> dict[Path, set[Path]]:
        links: dict[Path, set[Path]] = {}
        found = (each for tree in self._scanned for each in config_directories(self.files, tree, lambda _: False, []))
        for root in filter(self.files.is_folder, self._roots.union(found)):
            for target in self.files.links(root):
                links.setdefault(target, set()).add(root)
        return links
