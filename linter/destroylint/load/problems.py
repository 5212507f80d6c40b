"""Problems with the input, placed where the user can see them."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from destroylint.files.paths import display_path
from destroylint.files.system import FileSystem
from destroylint.hcl.source import HclError, Span
from destroylint.results.check import Problem


def problem_at(
    severity: Literal["error", "warning"], span: Span, message: str, unread_module: str | None = None
) -> Problem:
    return Problem(severity, display_path(span.file.path), span.line, message, unread_module)


def unreadable(path: Path, error: HclError | OSError, files: FileSystem) -> Problem:
    if isinstance(error, HclError):
        return Problem("error", display_path(path), error.line, error.message)
    if files.is_link(path) and not files.kind(path):
        return Problem("warning", display_path(path), None, "this link leads to no file, so it was not read")
    return Problem("error", display_path(path), None, f"cannot be read: {error.strerror or error}")
