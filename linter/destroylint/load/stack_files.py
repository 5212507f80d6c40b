"""Lets a reader see what Terragrunt's stack files generate."""

from __future__ import annotations

from pathlib import Path

from destroylint.files.generated import Listing
from destroylint.load.reader import Reader


def with_stacks(reader: Reader, *, prefers_disk: bool = False) -> Reader:
    def read(folder: Path) -> Listing:
        from destroylint.load.terragrunt.stack_file import read_stack  # late, as few repositories have one

        return read_stack(folder, reader, prefers_disk)

    reader.generate_with(read)
    return reader
