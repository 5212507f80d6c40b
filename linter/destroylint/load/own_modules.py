"""Remote sources that are at hand: those that the settings map to a folder, and the repository itself."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs

from destroylint.files.clone import Clone
from destroylint.files.paths import absolute, repository_root
from destroylint.load.reader import Reader
from destroylint.load.sources import Source, parse_source

_MOVING = ("", "HEAD", "main", "master")  # references that will have what the working tree has
_REFERENCE = re.compile(r"[\w.+@/-]+")


class OwnModule(NamedTuple):
    directory: Path
    is_mapped: bool
    pin: str = ""  # the reference or the version that the call asks for, if it is not simply what is there
    commit: tuple[Clone, str] | None = None  # what that is, if the clone has it

    @property
    def is_followed(self) -> bool:
        """Whether an edit to the folder counts as one to its callers."""
        return not self.pin or (self.is_mapped and not self.commit)

    @property
    def assumption(self) -> str:
        return f"a folder that stands for version {self.pin} of a module" if self.pin and not self.commit else ""


def own_module(text: str, version: str, caller: Path, reader: Reader, home: Path | None = None) -> OwnModule | None:
    """`home` is the root, whose settings beat those of the calling folder."""
    source = parse_source(text)
    if ".." in source.folder.split("/") or "\0" in text:
        return None
    mapped = _mapped(source, {**reader.told.modules(caller), **(reader.told.modules(home) if home else {})})
    clone = _clone_of(source, mapped or caller, reader)
    if not (directory := mapped or (clone and absolute(clone.top / source.folder))):
        return None
    reference = parse_qs(text.partition("?")[2].replace("+", "%2B")).get("ref", [""])[0]
    is_moving = reference in _MOVING or bool(clone and reference in clone.default_branches)
    pin = version if not reference else "" if is_moving else reference
    commit = clone.commit(pin) if clone and reference and _REFERENCE.fullmatch(pin) else None
    if clone and commit:
        return OwnModule(absolute(clone.top / source.folder), bool(mapped), pin, (clone, commit))
    return OwnModule(reader.files.resolve(directory), bool(mapped), pin)


def _mapped(source: Source, folders: Mapping[str, Path]) -> Path | None:
    """By the key that covers most of it."""
    wanted = Path(source.folder)
    keys = {parse_source(text): folder for text, folder in folders.items()}
    covering = [key for key in keys if key.package == source.package and wanted.is_relative_to(key.folder)]
    best = max(reversed(covering), key=lambda key: len(key.folder), default=None)
    return best and keys[best] / wanted.relative_to(best.folder)


def _clone_of(source: Source, folder: Path, reader: Reader) -> Clone | None:
    """The repository that the folder is in, if the source names it. An address in the public registry has no host."""
    if "." not in source.package.partition("/")[0] or not (top := repository_root(folder)):
        return None
    clone = reader.clone(top)
    return clone if any(parse_source(each).package == source.package for each in clone.remotes.values()) else None
