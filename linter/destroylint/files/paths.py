"""Paths as the user sees them."""

from __future__ import annotations

import os
from pathlib import Path

STAND_IN_MANIFEST = "stand-in.yaml"


def absolute(path: str | os.PathLike[str]) -> Path:
    """Without `..`, and with links left as they are."""
    return Path(os.path.abspath(path))


def display_path(path: Path) -> str:
    """Relative to the working directory, with forward slashes."""
    try:
        return os.path.relpath(path).replace(os.sep, "/")
    except ValueError:  # another drive
        return path.as_posix()


def repository_root(path: Path) -> Path | None:
    return next((folder for folder in (path, *path.parents) if os.path.lexists(folder / ".git")), None)


def builtin_policies() -> Path:
    """`policies/` lies inside the package in a wheel, and beside the source root in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "policies"
    return installed if installed.is_dir() else package.parent.parent / "policies"
