"""Problems with the input, placed where the user can see them."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from destroylint.hcl.source import HclError, Span
from destroylint.paths import display_path
from destroylint.results import Problem


def problem_at(
    severity: Literal["error", "warning"], span: Span, message: str, unread_module: str | None = None
) -> Problem:
    return Problem(severity, display_path(span.file.path), span.line, message, unread_module)


def unreadable(path: Path, error: HclError | OSError) -> Problem:
    if isinstance(error, HclError):
        return Problem("error", display_path(path), error.line, error.message)
    if path.is_symlink() and not path.exists():
        return Problem("warning", display_path(path), None, "this link leads to no file, so it was not read")
    return Problem("error", display_path(path), None, f"cannot be read: {error.strerror or error}")
