"""`policies/index.json`: what each built-in rule can match, so that a run parses only those that apply."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable
from pathlib import Path

from destroylint.files.paths import builtin_policies
from destroylint.files.working_tree import DISK
from destroylint.policy.language.ranges import Range
from destroylint.policy.policy import Policy


class Index:
    """Only a shortcut: a file that is new, or has changed since `make docs`, is parsed as any other."""

    def __init__(self) -> None:
        self._rules = json.loads(DISK.read(index_path()))

    def ranges(self, path: Path) -> list[list[Range]] | None:
        checksum, variants = self._rules.get(path.stem, (None, []))
        return [list(map(Range, variant)) for variant in variants] if checksum == _checksum(path) else None


def index_path() -> Path:
    return builtin_policies() / "index.json"


def index_text(policies: Iterable[Policy]) -> str:
    """One rule on each line."""
    lines = []
    for policy in policies:
        variants = dict.fromkeys(json.dumps([each.lists for each in variant.ranges]) for variant in policy.variants)
        lines.append(f'"{policy.id}": [{_checksum(policy.path)}, [{", ".join(variants)}]]')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _checksum(path: Path) -> int:
    return zlib.crc32(DISK.read(path).replace(b"\r", b""))  # a checkout on Windows may have changed the line ends
