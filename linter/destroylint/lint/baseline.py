"""The findings that a repository has accepted for now, keyed so that they survive moved lines."""

from __future__ import annotations

import json
import os
import posixpath
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from destroylint.files.paths import absolute, repository_root
from destroylint.files.working_tree import DISK
from destroylint.files.write import write_file
from destroylint.files.yaml_file import FileError
from destroylint.lint.renames import Renames, earlier_addresses

FORMAT_VERSION = 1


class Key(NamedTuple):
    root: str
    rule: str
    address: str


class Baseline:
    """Keys that it does not know, such as a reason that someone added to an entry, are written back as they were."""

    def __init__(self, path: Path, *, may_be_new: bool = False) -> None:
        self.path = path
        self._base = _base_of(path)
        is_empty = DISK.kind(path) == "file" and not DISK.read(path, 1)
        self._is_new = may_be_new and (is_empty or not DISK.kind(path))
        self._document = dict[str, Any](version=FORMAT_VERSION, findings=[]) if self._is_new else _read(path)
        entries = enumerate(self._document["findings"], start=1)
        self.entries: dict[Key, dict[str, Any]] = {_key(entry, number, path): entry for number, entry in entries}

    def key(self, root: Path, rule: str, address: str) -> Key:
        return Key(self.name_of(root), rule, address)

    def accepting(self, root: Path, rule: str, address: str, renames: Renames) -> list[Key]:
        """The entry for a finding or, if it has none, those for the addresses that its block had before."""
        key = self.key(root, rule, address)
        if key in self.entries:
            return [key]
        earlier = (key._replace(address=each) for each in earlier_addresses(address, renames))
        return [each for each in earlier if each in self.entries]

    def name_of(self, root: Path) -> str:
        return _portable(os.fsencode(os.path.relpath(root, self._base)).decode(errors="surrogateescape"))

    def root_of(self, key: Key) -> Path:
        return absolute(self._base / os.fsdecode(key.root.encode(errors="surrogatepass")))

    def save(self, keys: Iterable[Key], moved_from: Mapping[Key, Key]) -> None:
        entries = {
            key: self.entries.get(key) or self.entries.get(moved_from.get(key, key), {}) | key._asdict()
            for key in sorted(keys)
        }
        if self._is_new or entries != self.entries:
            self.entries = entries
            write_file(self.path, self._text().encode())

    def _text(self) -> str:
        """One entry on each line, so that a diff shows what was accepted."""
        others = [
            f"  {json.dumps(name)}: {json.dumps(value)},\n"
            for name, value in self._document.items()
            if name != "findings"
        ]
        rows = ",".join(f"\n    {json.dumps(entry)}" for entry in self.entries.values())
        return "".join(["{\n", *others, '  "findings": [', rows, "\n  ]\n}\n"])


def _base_of(path: Path) -> Path:
    """Where roots start: at the file's folder or, for a file that is kept outside the repository, at its top."""
    folder = DISK.resolve(path.parent)
    repository = repository_root(Path.cwd())
    return repository if repository and not repository_root(folder) else folder


def _read(path: Path) -> dict[str, Any]:
    if DISK.kind(path) != "file":
        raise FileError(path, None, "there is no such baseline. --update-baseline makes one")
    try:
        document = json.loads(DISK.read(path))
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror or error}") from None
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise FileError(path, None, "not valid JSON: save it as UTF-8 text") from None
    version = document.get("version") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise FileError(path, None, f"this baseline has version {version}, which needs a later destroylint")
    if version != FORMAT_VERSION or not isinstance(document.get("findings"), list):
        raise FileError(path, None, f'this is not a baseline, which has "version": {FORMAT_VERSION} and "findings"')
    return dict(document)


def _key(entry: Any, number: int, path: Path) -> Key:
    for name in Key._fields:
        if not isinstance(entry, dict) or not isinstance(entry.get(name), str) or "\0" in entry[name]:
            raise FileError(path, None, f'entry {number} of "findings" needs text for "{name}"')
    return Key(_portable(entry["root"]), entry["rule"], entry["address"])


def _portable(root: str) -> str:
    """The same on every system: Windows has other slashes, and macOS can spell an accent another way."""
    return unicodedata.normalize("NFC", posixpath.normpath(root.replace("\\", "/")))
