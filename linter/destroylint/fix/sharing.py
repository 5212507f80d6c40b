"""Who else an edit to a file reaches: other calls of a module, other roots, and links."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path

from destroylint.load.calls import Calls
from destroylint.load.reader import Reader
from destroylint.load.walk import config_directories
from destroylint.paths import repository_root


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


class Sharing:
    """One for a run: the repository is searched at most once, and only if a fix needs it."""

    def __init__(self, roots: Collection[Path], is_ephemeral: Callable[[Path, Path | None], bool]) -> None:
        self._roots = frozenset(roots)
        self.is_ephemeral = is_ephemeral  # whether a root is, in all its environments that read a file of values
        self._calls: dict[Path, Calls] = {}
        self._includers: dict[Path, set[Path]] = {}

    def other_roots(self, path: Path, root: Path, thorough: bool) -> set[Path]:
        """The roots besides `root` that read this file. Callers of `root` itself count only if `thorough`."""
        real = real_path(path)
        linking = self._links.get(real, set())
        if real.parent == root and not thorough:
            return linking - {root}
        if real not in self._includers:
            tree = self.tree(root, real)
            if tree not in self._calls:
                self._calls[tree] = Calls(config_directories(tree, lambda _: False, []), Reader(), [tree])
            self._includers[real] = self._calls[tree].roots_that_include([real])
        return (self._includers[real] | linking) - {root}

    def are_ephemeral(self, others: Collection[Path]) -> bool:
        """`--ephemeral` says nothing about a root that is not part of the run."""
        return all(root in self._roots and self.is_ephemeral(root, None) for root in others)

    def is_linked(self, path: Path) -> bool:
        return path.is_symlink() or path in self._links

    def tree(self, root: Path, *files: Path) -> Path:
        """The repository, or else the smallest folder that holds the roots and the files."""
        return repository_root(root) or Path(
            os.path.commonpath([root, *self._common, *(file.parent for file in files)])
        )

    @cached_property
    def _common(self) -> list[str]:
        return [os.path.commonpath(list(self._roots))] if self._roots else []

    @cached_property
    def _links(self) -> dict[Path, set[Path]]:
        links: dict[Path, set[Path]] = {}
        for root in filter(os.path.isdir, self._roots):
            with os.scandir(root) as entries:
                for entry in filter(os.DirEntry.is_symlink, entries):
                    links.setdefault(real_path(Path(entry)), set()).add(root)
        return links
