"""Source files and positions in them."""

from __future__ import annotations

from bisect import bisect_right
from codecs import BOM_UTF8
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

MAX_FILE_BYTES = 10 * 2**20


class SourceFile:
    """A file's bytes as they are written, apart from a byte order mark."""

    __slots__ = ("_line_starts", "data", "mark", "path", "third_party")

    def __init__(self, path: Path, data: bytes, third_party: bool = False) -> None:
        self.path = path
        self.data = data.removeprefix(BOM_UTF8)
        self.mark = data[: len(data) - len(self.data)]
        self.third_party = third_party  # downloaded or built in, so not the user's to change
        self._line_starts: list[int] | None = None

    def _starts(self) -> list[int]:
        if self._line_starts is None:
            self._line_starts = [0, *accumulate(len(line) + 1 for line in self.data.split(b"\n")[:-1])]
        return self._line_starts

    def position(self, offset: int) -> tuple[int, int]:
        """The 1-based line and column (in code points) of a byte offset."""
        starts = self._starts()
        line = bisect_right(starts, offset)
        return line, len(self.data[starts[line - 1] : offset].decode("utf-8", "replace")) + 1

    def line_start(self, line: int) -> int:
        starts = self._starts()
        return starts[line - 1] if line <= len(starts) else len(self.data)

    def line_text(self, line: int) -> str:
        return self.data[self.line_start(line) : self.line_start(line + 1)].decode("utf-8", "replace").rstrip("\r\n")


class Span(NamedTuple):
    """A range of bytes in a file; `end` is exclusive."""

    file: SourceFile
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.file.position(self.start)[0]

    @property
    def text(self) -> str:
        return self.file.data[self.start : self.end].decode("utf-8", "replace")


class HclError(Exception):
    """Input that cannot be read. The message quotes no source text, which could be a secret."""

    def __init__(self, message: str, path: Path, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        self.line = line


def source_file(path: Path, raw: bytes, third_party: bool = False) -> SourceFile:
    """Raises HclError for what is not text that Terraform reads."""
    if len(raw) > MAX_FILE_BYTES:
        raise HclError(f"the file is too large (the limit is {MAX_FILE_BYTES // 2**20} MiB)", path)
    if raw.startswith(b"\0GITCRYPT"):
        raise HclError("the file is encrypted with git-crypt", path)
    if b"\0" in raw:
        raise HclError("the file is UTF-16 or binary, and Terraform reads neither: save it as UTF-8", path)
    return SourceFile(path, raw, third_party)
