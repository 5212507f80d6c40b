"""Tables: rows by resource type. A provider's file is read when one of its types is first looked up."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, get_args

from destroylint.files.working_tree import DISK
from destroylint.files.yaml_file import Entry, parse_yaml, read_bytes, read_yaml
from destroylint.hcl.values import Value, lift
from destroylint.policy.language.patterns import Pattern, read_patterns
from destroylint.stack.lifetime import Nature
from destroylint.stack.versions import parse_constraint

DECLARATION = "table.yaml"
KEYS = ("summary", "columns", "rows")
_GLOB_KEY = re.compile(rb"""\n  ["']?\w*\*""")


def _versions(entry: Entry) -> str:
    if parse_constraint(entry.text()) is None:
        raise entry.error(f"'{entry.text()}' is not a version range, such as '>= 4.1.0, < 5'")
    return entry.text()


class Expression(str):
    """The text of a cell that its reader compiles, with the place to name in an error."""

    entry: Entry


def _expression(entry: Entry) -> Expression:
    text = Expression(entry.text())
    text.entry = entry
    return text


def _pairs(entry: Entry) -> list[object]:
    if any(len(pair.items()) != 2 for pair in entry.items()):
        raise entry.error("expected a list of pairs here, such as [[true, false]]")
    return [pair.data() for pair in entry.items()]


def _some_of(*words: str) -> Callable[[Entry], object]:
    return lambda entry: [item.choice(words) for item in entry.items()]


# `argument`, `arguments` and `type` are text. Our tests look them up in the providers' schemas.
_KINDS: dict[str, Callable[[Entry], object]] = {
    "text": Entry.text,
    "texts": Entry.texts,
    "patterns": read_patterns,
    "flag": Entry.flag,
    "value": Entry.data,
    "versions": _versions,
    "argument": Entry.text,
    "arguments": Entry.texts,
    "type": Entry.text,
    "nature": lambda entry: entry.choice(get_args(Nature)),
    "expression": _expression,
    "pairs": _pairs,
    "edits": _some_of("set", "unset", "change", "grow", "shrink", "unknown", "any"),
    "spellings": _some_of("case", "spaces", "final-dot", "path", "json"),
}


class Column(NamedTuple):
    kind: str
    summary: str
    is_required: bool
    default: object


class Table:
    """`folder` holds the built-in files. A later definition adds columns, and replaces the rows of its types."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        self.name = name
        self._folder = folder
        self._added: list[dict[str, Entry]] = []
        self._providers: dict[str, tuple[dict[str, Any], list[str]]] = {}  # rows, and the keys that are globs
        self._bytes = cache(read_bytes)  # a file is searched first, and perhaps parsed later
        self._texts: dict[str, bytes | None] = {}  # by provider; None if it has a glob
        self._rows: dict[str, list[Value]] = {}

    def add(self, definition: Entry) -> None:
        self._added.append(definition.mapping(optional=KEYS))

    @property
    def summary(self) -> str:
        return next((each["summary"].text() for each in self._definitions if "summary" in each), "")

    @cached_property
    def columns(self) -> dict[str, Column]:
        pairs = (pair for each in self._definitions if "columns" in each for pair in each["columns"].pairs())
        return {name.text(): _column(entry) for name, entry in pairs}

    @cached_property
    def files(self) -> list[Path]:
        names = DISK.file_names(self._folder) if self._folder else ()
        return [self._folder / name for name in sorted(names) if self._folder and name != DECLARATION]

    @property
    def providers(self) -> set[str]:
        """Those that have rows."""
        return {*(path.stem for path in self.files), *(key.partition("_")[0] for key in self._added_rows)}

    def rows(self, block_type: str) -> list[Value]:
        """Those of the type itself, then those of each glob that matches it."""
        if block_type not in self._rows:
            self._rows[block_type] = self._look_up(block_type) if self._may_list(block_type) else []
        return self._rows[block_type]

    def all_rows(self) -> list[Value]:
        keys = (key for provider in sorted(self.providers) for key in self._of_provider(provider)[0])
        return [row for key in dict.fromkeys(keys) for row in self.rows(key)]

    def lists(self, block_type: str) -> bool:
        """Whether the type is there, even with no rows."""
        return block_type in self._of_provider(block_type.partition("_")[0])[0] or bool(self.rows(block_type))

    def validate(self) -> None:
        """Raises what the first look-up of a user's rows would."""
        cells = [cell for rows in self._added_rows.values() for row in rows for cell in row.values()]
        cells += (column.default for column in self.columns.values())
        for item in (item for cell in cells if isinstance(cell, list) for item in cell):
            if isinstance(item, Pattern):
                item.validate()

    def rows_in(self, path: Path) -> dict[str, list[dict[str, object]]]:
        return {key: self._parsed(rows) for key, rows in self._read(path).items()}

    def _look_up(self, block_type: str) -> list[Value]:
        rows, globs = self._of_provider(block_type.partition("_")[0])
        keys = [block_type, *(glob for glob in globs if fnmatchcase(block_type, glob))]
        defaults = {name: column.default for name, column in self.columns.items()}
        return [lift(defaults | row) for key in keys for row in self._parsed(rows.get(key, []))]

    def _may_list(self, block_type: str) -> bool:
        """A file that has neither the type's name nor a glob in its text need not be parsed."""
        provider = block_type.partition("_")[0]
        if self._added or provider in self._providers:
            return True
        if provider not in self._texts:
            text = b"".join(self._bytes(path) for path in self.files if path.stem == provider)
            self._texts[provider] = None if b"*" in text and _GLOB_KEY.search(text) else text
        return (known := self._texts[provider]) is None or block_type.encode(errors="replace") in known

    def _read(self, path: Path) -> dict[str, Any]:
        """A JSON file is generated, and checked by our tests. Each type has a line, which stays unparsed until used."""
        if path.suffix == ".json":
            lines = (line.partition(b":") for line in self._bytes(path).splitlines()[1:-1])
            return {key[1:-1].decode(): rows for key, _, rows in lines}
        pairs = parse_yaml(path, self._bytes(path), trusted=True).mapping(["rows"])["rows"].pairs()
        if stray := next((key for key, _ in pairs if key.text().partition("_")[0] != path.stem), None):
            raise stray.error(f"this file is read only for types that start with {path.stem}_")
        return {key.text(): rows for key, rows in pairs}

    def _parsed(self, rows: bytes | Entry | list[dict[str, object]]) -> list[dict[str, object]]:
        """A generated row that has only the first column is just its text."""
        if isinstance(rows, Entry):
            return self._checked(rows)
        if isinstance(rows, list):
            return rows
        first = next(iter(self.columns))
        return [{first: row} if isinstance(row, str) else row for row in json.loads(rows.rstrip(b","))]

    @cached_property
    def _definitions(self) -> list[dict[str, Entry]]:
        own = [read_yaml(self._folder / DECLARATION, trusted=True).mapping(KEYS[:2])] if self._folder else []
        return [*own, *self._added]

    @cached_property
    def _added_rows(self) -> dict[str, list[dict[str, object]]]:
        if not any("columns" in each for each in self._definitions):
            entry = next(entry for each in self._added for entry in each.values())
            raise entry.error(f"there is no table '{self.name}'. A new one needs `columns`")
        pairs = (pair for each in self._added if "rows" in each for pair in each["rows"].pairs())
        return {key.text(): self._checked(rows) for key, rows in pairs}

    def _of_provider(self, provider: str) -> tuple[dict[str, Any], list[str]]:
        if provider not in self._providers:
            rows: dict[str, Any] = {}
            for path in self.files:  # written rows win over generated ones
                rows |= self._read(path) if path.stem == provider else {}
            rows |= self._added_rows
            self._providers[provider] = rows, [key for key in rows if "*" in key]
        return self._providers[provider]

    def _checked(self, rows: Entry) -> list[dict[str, object]]:
        required = [name for name, column in self.columns.items() if column.is_required]
        cells = (row.mapping(required, self.columns) for row in rows.items())
        return [{name: _KINDS[self.columns[name].kind](cell) for name, cell in row.items()} for row in cells]


def _column(entry: Entry) -> Column:
    fields = entry.mapping(["kind"], ["summary", "required", "default"])
    kind = fields["kind"].choice(_KINDS)
    return Column(
        kind,
        fields["summary"].text() if "summary" in fields else "",
        "required" in fields and fields["required"].flag(),
        _KINDS[kind](fields["default"]) if "default" in fields else None,
    )
