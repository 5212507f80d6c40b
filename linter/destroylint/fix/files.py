"""Edited files: held in memory, checked, and written all or none."""

from __future__ import annotations

import os
import signal
import stat
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from destroylint.fix.edits import Edit, NoFixError
from destroylint.fix.layout import spliced
from destroylint.fix.render import render
from destroylint.fix.sharing import real_path
from destroylint.hcl.parse import check_independently
from destroylint.hcl.source import HclError, SourceFile
from destroylint.load.reader import parse_body
from destroylint.paths import display_path
from destroylint.results import Problem


class Rewrite(NamedTuple):
    before: bytes  # as on disk
    after: bytes


class Draft(Mapping[Path, bytes]):
    """The new bytes of files, under their real paths and under any link to them."""

    def __init__(self, rewrites: Mapping[Path, Rewrite] | None = None) -> None:
        self.rewrites = rewrites or {}

    def __getitem__(self, path: Path) -> bytes:
        return self.rewrites[real_path(path)].after

    def __iter__(self) -> Iterator[Path]:
        return iter(self.rewrites)

    def __len__(self) -> int:
        return len(self.rewrites)

    def edited(self, edits: Iterable[Edit]) -> Draft:
        """The edits are to files as this draft has them. Raises NoFixError."""
        by_path: dict[Path, list[Edit]] = {}
        for edit in edits:
            by_path.setdefault(real_path(edit.span.file.path), []).append(edit)
        rewrites = dict(self.rewrites)
        for path, group in by_path.items():
            file = group[0].span.file
            if any(edit.span.file.data != file.data for edit in group):
                raise NoFixError("the file changed while it was being fixed")
            data = spliced(file.data, render(file, group))
            try:
                check = parse_body if file.path.suffix == ".json" else check_independently
                check(SourceFile(file.path, data))
                before, after = (text.decode().encode(file.encoding) for text in (file.data, data))
            except HclError as error:
                raise NoFixError(f"the result would not parse ({error.message})") from None
            except UnicodeError:
                raise NoFixError("the file's encoding cannot hold the new text") from None
            rewrites[path] = Rewrite(rewrites[path].before if path in rewrites else before, after)
        return Draft(rewrites)


def write_all(rewrites: Mapping[Path, Rewrite]) -> list[Problem]:
    """One fix can span files, so none is replaced until all are ready, and Ctrl-C waits for the last."""
    staged: dict[Path, str] = {}
    outcome = "no file was changed"
    try:
        for path, rewrite in rewrites.items():
            with _uninterrupted():
                descriptor, staged[path] = tempfile.mkstemp(prefix=".destroylint-", suffix=".tmp", dir=path.parent)
                _fill(descriptor, staged[path], rewrite.after, path)
        for path, rewrite in rewrites.items():
            if path.read_bytes() != rewrite.before:
                return [Problem("error", display_path(path), None, f"changed while it was being fixed, so {outcome}")]
        with _uninterrupted():
            for path in rewrites:
                os.replace(staged[path], path)
                del staged[path]
                outcome = "only some files were fixed"
    except OSError as error:
        return [Problem("error", display_path(path), None, f"cannot be written ({error.strerror}), so {outcome}")]
    finally:
        for name in staged.values():
            with suppress(OSError):
                os.unlink(name)
    return []


def _fill(descriptor: int, name: str, data: bytes, original: Path) -> None:
    with open(descriptor, "wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(descriptor)
    status = original.stat()
    if hasattr(os, "chown"):
        with suppress(PermissionError):  # only root can give a file away, as in a container on the user's checkout
            os.chown(name, status.st_uid, status.st_gid)
    os.chmod(name, stat.S_IMODE(status.st_mode))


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
