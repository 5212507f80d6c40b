"""The `source` of a module call, reduced to what identifies the module."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from destroylint.stack.versions import parse_constraint

_PUBLIC_REGISTRY = re.compile(r"^registry\.(terraform\.io|opentofu\.org)/")
_GETTER_AND_SCHEME = re.compile(r"^(\w+::)?(\w+://)?")
_CREDENTIALS = re.compile(r"^(?:[^/]*|[^/:]*:(?!\d+/)[^@]*)@")


class Source(NamedTuple):
    """Holds no credentials and no query, so it can be shown."""

    package: str  # a registry address, or host/path
    folder: str = ""
    tag: str = ""  # a git reference, if it is a version

    def __str__(self) -> str:
        return f"{self.package}//{self.folder}" if self.folder else self.package


def is_local(text: str) -> bool:
    return text.startswith(("./", "../", ".\\", "..\\")) or text in (".", "..")


@lru_cache(maxsize=1024)
def parse_source(text: str) -> Source:
    location, _, query = text.strip().partition("?")
    location = _CREDENTIALS.sub("", _GETTER_AND_SCHEME.sub("", location))
    package, _, folder = _PUBLIC_REGISTRY.sub("", location).partition("//")
    package = re.sub(r"^([^/:]+):(?!\d+/)", r"\1/", package).rstrip("/").removesuffix(".git")
    reference = re.search(r"(?:^|&)ref=(?:tags/)?v?(\d+\.\d+\.\d+)(?:&|$)", query)
    tag = reference[1] if reference and parse_constraint(reference[1]) else ""
    return Source(package.lower(), folder.strip("/").removeprefix("./").removeprefix("."), tag)
