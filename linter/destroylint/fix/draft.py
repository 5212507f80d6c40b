"""Edited files, held in memory and checked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from destroylint.files.overlay import Overlay
from destroylint.files.system import FileSystem
from destroylint.files.write import Rewrite
from destroylint.fix.edits import Edit, NoFixError
from destroylint.fix.layout import spliced
from destroylint.fix.render import render
from destroylint.hcl.parse import check_edited
from destroylint.hcl.source import HclError, SourceFile
from destroylint.load.reader import parse_body


class Draft:
    """The new bytes of files, by their real paths."""

    def __init__(self, under: FileSystem, rewrites: Mapping[Path, Rewrite] | None = None) -> None:
        self.rewrites = rewrites or {}
        self._under = under
        self.files = Overlay(under, {path: each.after for path, each in rewrites.items()}) if rewrites else under

    def edited(self, edits: Iterable[Edit]) -> Draft:
        """The edits are to files as this draft has them. Raises NoFixError."""
        by_path: dict[Path, list[Edit]] = {}
        for edit in edits:
            by_path.setdefault(self._under.resolve(edit.span.file.path), []).append(edit)
        rewrites = dict(self.rewrites)
        for path, group in by_path.items():
            file = group[0].span.file
            if any(edit.span.file.data != file.data for edit in group):
                raise NoFixError("the file changed while it was being fixed")
            edited = SourceFile(file.path, spliced(file.data, render(file, group)))
            try:
                if file.path.suffix == ".json":
                    parse_body(edited)
                else:
                    check_edited(file, edited)
            except HclError as error:
                raise NoFixError(f"the result would not parse ({error.message})") from None
            before = rewrites[path].before if path in rewrites else file.mark + file.data
            rewrites[path] = Rewrite(before, file.mark + edited.data)
        return Draft(self._under, rewrites)
