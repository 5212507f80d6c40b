"""YAML that users write (policies, settings, manifests), read so that every error has its file and line."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

import yaml

from destroylint.files.paths import display_path
from destroylint.files.working_tree import DISK
from destroylint.results.errors import UsageError, did_you_mean

MAX_NESTING = 100
MAX_EXPANDED_NODES = 1_000_000
_NO_BREAK_HINT = ". The file has no-break spaces; replace them with ordinary ones"

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Choice = TypeVar("_Choice", bound=str)


class FileError(UsageError):
    def __init__(self, path: Path, line: int | None, reason: str) -> None:
        super().__init__(f"{display_path(path)}{f':{line}' if line else ''}: {reason}")
        self.path = path
        self.line = line
        self.reason = reason

    def __reduce__(self) -> tuple[Any, ...]:
        return FileError, (self.path, self.line, self.reason)


class Entry:
    """A YAML node. Each method returns it as one type, or raises a FileError that says what was expected."""

    __slots__ = ("_node", "path")

    def __init__(self, node: yaml.Node, path: Path) -> None:
        self._node = node
        self.path = path

    @property
    def line(self) -> int:
        return int(self._node.start_mark.line) + 1

    @property
    def is_mapping(self) -> bool:
        return isinstance(self._node, yaml.MappingNode)

    @property
    def is_null(self) -> bool:
        return bool(self._node.tag.endswith(":null"))

    def error(self, reason: str) -> FileError:
        return FileError(self.path, self.line, reason)

    def pairs(self) -> list[tuple[Entry, Entry]]:
        """Keys and values. A key that is given twice is an error, as YAML would drop one silently."""
        if self.is_null:
            return []
        if not self.is_mapping:
            is_glued = ":\N{NO-BREAK SPACE}" in self._node.value  # which YAML reads as one text
            raise self.error(f"expected keys and values here{_NO_BREAK_HINT if is_glued else ''}")
        own: dict[str, tuple[Entry, Entry]] = {}
        merged: dict[str, tuple[Entry, Entry]] = {}
        for key_node, value_node in self._node.value:
            key, value = Entry(key_node, self.path), Entry(value_node, self.path)
            if key_node.tag.endswith(":merge"):
                merged = {k.text(): (k, v) for base in reversed(value.items()) for k, v in base.pairs()} | merged
            elif own.setdefault(key.text(), (key, value))[0] is not key:
                raise key.error(f"the key '{key.text()}' is given twice")
        return list((merged | own).values())

    def mapping(self, required: Collection[str] = (), optional: Collection[str] = ()) -> dict[str, Entry]:
        """A mapping with fixed keys."""
        fields = {}
        for key, value in self.pairs():
            name = key.text()
            if name not in required and name not in optional:
                known = [*required, *optional]
                raise key.error(f"unknown key '{name}'.{did_you_mean(name, known) or ' Known: ' + ', '.join(known)}")
            fields[name] = value
        if missing := [name for name in required if name not in fields]:
            raise self.error(f"the key '{missing[0]}' is missing")
        return fields

    def items(self) -> list[Entry]:
        """A list. One item may stand alone, without the list."""
        if isinstance(self._node, yaml.SequenceNode):
            return [Entry(node, self.path) for node in self._node.value]
        return [] if self.is_null else [self]

    def text(self) -> str:
        if not isinstance(self._node, yaml.ScalarNode) or (self.is_null and not self._node.value):
            raise self.error("expected text here")
        if self._node.tag.startswith("!"):
            raise self.error("YAML reads a leading '!' as a tag. Quote the text, or write it as a '>-' block")
        return str(self._node.value)

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def flag(self) -> bool:
        if not self._node.tag.endswith(":bool"):
            raise self.error("expected true or false here")
        return bool(self.data())

    def choice(self, choices: Collection[_Choice]) -> _Choice:
        text = self.text()
        for choice in choices:
            if choice == text:
                return choice
        raise self.error(f"'{text}' is not one of: {', '.join(choices)}.{did_you_mean(text, choices)}")

    def data(self) -> Any:
        try:
            return yaml.constructor.SafeConstructor().construct_document(self._node)
        except (yaml.YAMLError, ValueError):
            raise self.error("this is not a plain YAML value") from None


def read_yaml(path: Path, trusted: bool = False) -> Entry:
    return parse_yaml(path, read_bytes(path), trusted)


def read_bytes(path: Path) -> bytes:
    try:
        return DISK.read(path)
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror or error}") from None


def parse_yaml(path: Path, raw: bytes, trusted: bool = False) -> Entry:
    """A built-in file is `trusted`, which saves a pass over it."""
    try:
        if not trusted:
            _check_size(path, raw)
        node = yaml.compose(raw, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else None
        raise FileError(path, line, f"not valid YAML: {error.problem}{_hint(raw, error)}") from None
    except yaml.YAMLError as error:
        line = raw.count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise FileError(path, line, "not valid YAML: save it as UTF-8 text") from None
    start = yaml.Mark(str(path), 0, 0, 0, None, 0)
    return Entry(node or yaml.ScalarNode("tag:yaml.org,2002:null", "", start, start), path)


def _hint(raw: bytes, error: yaml.MarkedYAMLError) -> str:
    """For the causes that YAML's own words do not give away."""
    if "alias" in f"{error.context} {error.problem}":
        return ". Quote text that starts with *"
    if "\N{NO-BREAK SPACE}".encode() in raw:
        return _NO_BREAK_HINT
    return ". Indent with spaces, not tabs" if b"\n\t" in raw else ""


def _check_size(path: Path, raw: bytes) -> None:
    """Deep nesting overflows the C composer's stack, and aliases of aliases expand exponentially."""
    sizes: dict[str, int] = {}
    opened: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(raw, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            sizes[event.anchor or ""] = MAX_EXPANDED_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor or ""] = total - start
        total += sizes.get(event.anchor or "", 1) if isinstance(event, yaml.AliasEvent) else 1
        line = event.start_mark.line + 1 if event.start_mark else None
        if len(opened) > MAX_NESTING:
            raise FileError(path, line, f"nested more than {MAX_NESTING} levels deep")
        if total > MAX_EXPANDED_NODES:
            raise FileError(path, line, f"expands to more than {MAX_EXPANDED_NODES:,} values")
