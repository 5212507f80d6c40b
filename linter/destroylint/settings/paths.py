"""Paths in the settings: relative to that file, and written the same way on every system."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import dropwhile, takewhile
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
    """A variable file, or a glob of them. A relative path starts at the root that is checked."""

    path: Path
    steps: int = 0  # how many at its end are a pattern

    def of(self, root: Path, files: FileSystem) -> list[Path]:
        """A glob that matches nothing is a file that is missing."""
        return [path for path, _ in self.matches(root, files)] or [absolute(root / self.path)]

    def matches(self, root: Path, files: FileSystem) -> list[tuple[Path, str]]:
        """Each with what the wildcards stand for."""
        path = absolute(root / self.path)
        found = _matches(path.parents[self.steps - 1], path.parts[-self.steps :], files) if self.steps else ()
        return sorted({each: "/".join(names) for each, names in found}.items())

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
    plain = list(takewhile(_is_plain, names))
    base = files.resolve(entry.path.parent.joinpath(*plain))
    return PathPattern(base, tuple(names[len(plain) :]), entry.path, entry.line)


def read_values_file(entry: Entry) -> ValuesFile:
    text = _text(entry)
    steps = list(dropwhile(_is_plain, Path(text).parts))
    if ".." in steps:
        raise entry.error("`..` cannot follow a wildcard")
    return ValuesFile(Path(text.removeprefix(_ROOT)) if text.startswith(_ROOT) else read_path(entry), len(steps))


def _is_plain(name: str) -> bool:
    return not set(name) & set("*?[")


def _matches(folder: Path, steps: tuple[str, ...], files: FileSystem) -> Iterator[tuple[Path, tuple[str, ...]]]:
    step, rest = steps[0], steps[1:]
    if step == "**":
        yield from _matches(folder, rest or ("*",), files)
    with suppress(OSError):
        for name, kind, is_link in files.entries(folder):
            if not fnmatchcase(name, step) or (name.startswith(".") and not step.startswith(".")):
                continue
            below = steps if step == "**" else rest
            if not below and kind != "folder":
                yield folder / name, _wild_part(name, step)
            elif below and kind == "folder" and not (is_link and step == "**"):
                yield from (
                    (path, _wild_part(name, step) + more) for path, more in _matches(folder / name, below, files)
                )


def _wild_part(name: str, step: str) -> tuple[str, ...]:
    plain = re.split(r"\*|\?|\[.*?\]", step)
    part = name.removeprefix(plain[0]).removesuffix(plain[-1])
    return () if _is_plain(step) else (re.sub(r"\.tfvars(\.json)?$", "", part) or name,)


def _text(entry: Entry) -> str:
    text = entry.text().strip().replace("\\", "/")
    if not text or "\0" in text:
        raise entry.error("expected a path here")
    return text
