"""The copy of a remote source that Terragrunt left in `.terragrunt-cache`."""

from __future__ import annotations

import hashlib
import re
from base64 import urlsafe_b64encode
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from destroylint.hcl.source import HclError
from destroylint.load.installed import Cached
from destroylint.load.layout import loaded_names
from destroylint.load.reader import Reader

_SOURCE = re.compile(r"((?:\w+::)*(?:\w+://)?.*?)(?://(.*?))?(?:\?(.*))?", re.DOTALL)


def cached_source(unit: Path, source: str, own_files: Collection[str], reader: Reader) -> Cached | None:
    """Only a copy of this very source and version. The unit's own files, which lie in it too, are left out."""
    files, cache = reader.files, unit / ".terragrunt-cache"
    parts = _SOURCE.fullmatch(source)
    if not (source and parts and files.is_folder(cache)):
        return None
    version = _digest(urlencode(sorted(parse_qsl(parts[3] or "", keep_blank_values=True))))
    copies = []
    with suppress(OSError):
        # The first name is a digest of the unit's path, which changes when a checkout moves.
        names = [_digest(str(unit)), *sorted(entry.name for entry in files.entries(cache))]
        copies = [cache / name / _digest(url) for name in names for url in _spellings(parts[1])]
    for copy in copies:
        with suppress(OSError, HclError):
            directory = files.resolve(copy / (parts[2] or "").strip("/"))
            if directory.is_relative_to(cache) and reader.raw(copy / ".terragrunt-source-version") == version.encode():
                names = loaded_names({*files.file_names(directory), *own_files})
                paths = [directory / name for name in names if name not in own_files]
                return Cached(directory, reader.combine(paths, {}, third_party=True))
    return None


def _spellings(url: str) -> list[str]:
    """Terragrunt names the folder after the long form of a source."""
    bare = re.sub(r"^(git::)?(https?://)?", "", url)
    over_ssh = re.sub(r"^([^/:]+@[^/:]+):/?", r"\1/", bare)
    with_host = url.replace("tfr:///", "tfr://registry.terraform.io/")
    return [url, with_host, f"git::ssh://{over_ssh}", f"git::https://{bare.removesuffix('.git')}.git"]


def _digest(text: str) -> str:
    return urlsafe_b64encode(hashlib.sha1(text.encode(), usedforsecurity=False).digest()).decode().rstrip("=")
