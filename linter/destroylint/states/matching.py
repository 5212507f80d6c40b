"""Which root's state a `terraform_remote_state` reads."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from destroylint.states.summary import Hole, Read, StateAddress, StateSummary


class Backend(NamedTuple):
    directory: Path
    is_certain: bool


class Backends:
    def __init__(self, states: Iterable[StateSummary]) -> None:
        self._by_ends: dict[StateAddress, list[tuple[StateAddress, Path]]] = {}
        for state in states:
            for address in state.addresses:
                self._by_ends.setdefault((address[0], address[-1]), []).append((address, state.directory))

    def find(self, wanted: StateAddress, reader: Path) -> list[Backend]:
        """The type and the last setting must be the same. Where another is unknown, the match is only possible."""
        ends = (wanted[0], wanted[-1])
        candidates = [] if Hole() in ends else self._by_ends.get(ends, [])
        verdicts = [(directory, _same(wanted, address)) for address, directory in candidates]
        certain = {directory for directory, verdict in verdicts if verdict}
        found = nearest(certain or {directory for directory, verdict in verdicts if verdict is None}, reader)
        return [Backend(directory, len(certain) == 1) for directory in found]

    def possible(self, read: Read, reader: Path) -> list[Path]:
        """Where `find` has no answer: of those that nothing rules out, the ones that it is called like."""
        known = [pair for pairs in self._by_ends.values() for pair in pairs if pair[1] != reader]
        is_typed = isinstance(read.address[0], str)
        found = {each for address, each in known if not is_typed or _may_be(read.address, address)}
        hint = _words(read.hint)
        return nearest({each for each in found if _words(each.name) in hint} or found, reader)


def _may_be(wanted: StateAddress, own: StateAddress) -> bool:
    """The state of a workspace can also be read by its own key or file, which lies below or beside the root's."""
    match wanted, own:
        case ("local", str(path)), ("local", str(own_path)):
            return Path(path).is_relative_to(Path(own_path).parent)
        case (*_, str(key)), (*_, str(own_key)) if f"/{own_key}".lower() in f"/{key}".lower():
            return _same(wanted[:-1], own[:-1]) is not False
    return _same(wanted, own) is not False


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", f" {text.lower()} ")


def _same(a: StateAddress, b: StateAddress) -> bool | None:
    pairs = list(zip(a, b, strict=False))
    if len(a) != len(b) or any(isinstance(x, str) and isinstance(y, str) and x != y for x, y in pairs):
        return False
    return all(x == y != Hole() for x, y in pairs) or None


def nearest(directories: set[Path], reader: Path) -> list[Path]:
    """Environments are often copies of one folder, with the same keys in other buckets."""
    depths = {each: len(set(each.parents) & set(reader.parents)) for each in directories}
    deepest = max(depths.values(), default=0)
    return sorted(each for each, depth in depths.items() if depth == deepest)
