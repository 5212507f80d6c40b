"""Writing files so that a full disk or Ctrl-C leaves the old ones."""

from __future__ import annotations

import os
import signal
import stat
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from destroylint.files.paths import display_path
from destroylint.results.check import Problem


class Rewrite(NamedTuple):
    before: bytes  # as on disk
    after: bytes


def is_writable(path: Path) -> bool:
    return bool(path.stat().st_mode & stat.S_IWUSR)


def write_file(path: Path, data: bytes) -> None:
    """In one step, and through a link. Raises OSError."""
    real = Path(os.path.realpath(path))
    real.parent.mkdir(parents=True, exist_ok=True)
    try:
        _stage(real, data)
        _staged(real).replace(real)
    finally:
        _staged(real).unlink(missing_ok=True)


def write_all(rewrites: Mapping[Path, Rewrite]) -> list[Problem]:
    """One fix can span files, so none is replaced until all are ready, and Ctrl-C waits for the last."""
    outcome = "no file was changed"
    try:
        for path, rewrite in rewrites.items():
            _stage(path, rewrite.after)
        for path, rewrite in rewrites.items():
            if path.read_bytes() != rewrite.before:
                return [Problem("error", display_path(path), None, f"changed while it was being fixed, so {outcome}")]
        with _uninterrupted():
            for path in rewrites:
                os.replace(_staged(path), path)
                outcome = "only some files were fixed"
    except OSError as error:
        return [Problem("error", display_path(path), None, f"cannot be written ({error.strerror}), so {outcome}")]
    finally:
        for each in rewrites:
            with suppress(OSError):
                _staged(each).unlink()
    return []


def _staged(path: Path) -> Path:
    return path.with_name(f".destroylint-{os.getpid()}-{hash(path.name):x}.tmp")


def _stage(path: Path, data: bytes) -> None:
    """The new bytes beside the file, with its owner and mode."""
    with _staged(path).open("xb") as stream:
        if path.exists():
            status = path.stat()
            if hasattr(os, "chown"):
                with suppress(PermissionError):  # only root can give a file away, as in a container on a checkout
                    os.chown(stream.name, status.st_uid, status.st_gid)
            os.chmod(stream.name, stat.S_IMODE(status.st_mode))
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def _uninterrupted() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # signals reach only the main thread
        yield
        return
    caught: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    handlers = {number: signal.signal(number, lambda received, _: caught.append(received)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
