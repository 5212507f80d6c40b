"""A place for a finding whose own file is deleted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from destroylint.files.system import FileSystem
from destroylint.hcl.source import SourceFile, Span
from destroylint.load.layout import CONFIG_SUFFIXES, STACK_FILE, UNIT_FILES
from destroylint.settings.file import FILE_NAME


def nearest_line(directory: Path, own: Sequence[Path], files: FileSystem, top: Path) -> Span:
    """In the root's own files, or else in the nearest folder that has any. Code scanning needs a file that exists."""
    folders = (each for each in (directory, *directory.parents) if each.is_relative_to(top) and files.is_folder(each))
    nearby = (path for folder in folders for path in _files_below(folder, files))
    path = next(chain((each for each in own if each.parent == directory), nearby), directory)
    return Span(SourceFile(path, b""), 0, 0)


def _files_below(folder: Path, files: FileSystem) -> Iterator[Path]:
    for directory, folders, names in files.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (
            directory / name
            for name in sorted(names)
            if name == FILE_NAME or name.endswith((*CONFIG_SUFFIXES, *UNIT_FILES, STACK_FILE, ".md"))
        )
