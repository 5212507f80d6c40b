"""Paths in the settings: relative to that file, and written the same way on every system."""

from __future__ import annotations

from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import absolute
from destroylint.files.system import FileSystem
from destroylint.files.yaml_file import Entry

_ROOT = "$root/"


class PathPattern(NamedTuple):
    """Covers what it matches, and all below that."""

    base: Path  # the part before the first wildcard, with links resolved as they are in roots
    steps: tuple[str, ...]
    path: Path  # of the file that it stands in
    line: int

    @property
    def depth(self) -> int:
        """The least that a match has."""
        return len(self.base.parts) + sum(step != "**" for step in self.steps)

    def covers(self, path: Path) -> bool:
        if not path.is_relative_to(self.base):
            return False
        names = path.relative_to(self.base).parts
        depths = {0}
        for step in self.steps:
            if step == "**":
                depths = set(range(min(depths), len(names) + 1))
            else:
                depths = {depth + 1 for depth in depths if depth < len(names) and fnmatchcase(names[depth], step)}
            if not depths:
                return False
        return True


class ValuesFile(NamedTuple):
    """A variable file. A relative path starts at the root that is checked."""

    path: Path

    def of(self, root: Path) -> Path:
        return absolute(root / self.path)

    @property
    def can_lie_outside_root(self) -> bool:
        return self.path.is_absolute() or ".." in self.path.parts


def read_path(entry: Entry) -> Path:
    return absolute(entry.path.parent / _text(entry))


def read_pattern(entry: Entry, files: FileSystem) -> PathPattern:
    text = _text(entry)
    if text.startswith(("/", "!")):
        raise entry.error(f"a pattern starts at this file's folder, and cannot start with '{text[0]}'")
    names = [name for name in text.split("/") if name not in ("", ".")]
    plain = list(takewhile(lambda name: not set(name) & set("*?["), names))
    base = files.resolve(entry.path.parent.joinpath(*plain))
    return PathPattern(base, tuple(names[len(plain) :]), entry.path, entry.line)


def read_values_file(entry: Entry) -> ValuesFile:
    text = _text(entry)
    return ValuesFile(Path(text.removeprefix(_ROOT)) if text.startswith(_ROOT) else read_path(entry))


def _text(entry: Entry) -> str:
    text = entry.text().strip().replace("\\", "/")
    if not text or "\0" in text:
        raise entry.error("expected a path here")
    return text
