"""Lines, values and addresses as they may be printed."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from destroylint.files.paths import builtin_policies
from destroylint.findings.secrets.spelling import MASK, is_secret_name, secret_ranges, starred, without_credentials
from destroylint.hcl.source import SourceFile
from destroylint.hcl.text import known_text
from destroylint.hcl.values import SENSITIVE, OpenObject, Unknown, Value
from destroylint.policy.language.tables import Table
from destroylint.stack.config import is_secret
from destroylint.stack.instances import Instance, ModuleScope
from destroylint.stack.module import Declaration
from destroylint.stack.stack import Stack

if TYPE_CHECKING:
    from destroylint.findings.secrets.search import Search

TABLE = "secrets"
_MARK = frozenset({SENSITIVE})
_DEEPEST = 3
_MOST_ITEMS = 8


def secrets_of(stack: Stack, table: Table | None = None) -> Secrets:
    """One for each stack. The first call may give the table with the user's rows, as `Project.evaluate` does."""
    if Secrets not in stack.memo:
        stack.memo[Secrets] = Secrets(stack, table or _builtin_table())
    found: Secrets = stack.memo[Secrets]
    return found


@cache
def _builtin_table() -> Table:
    return Table(TABLE, builtin_policies() / "tables" / TABLE)


class Secrets:
    """Nothing is searched for until something is to be printed."""

    def __init__(self, stack: Stack, table: Table) -> None:
        self._stack = stack
        self._table = table
        self._ranges: dict[SourceFile, dict[int, list[tuple[int, int]]]] = {}

    @cached_property
    def _search(self) -> Search:
        from destroylint.findings.secrets.search import Search  # late: a clean run prints nothing

        return Search(self._stack, self._table.rows)

    def in_variable(self, name: str, given: str = "") -> bool:
        """Whether any part of a root variable may be secret, or the text that is `given` for it looks so."""
        return name in self._search.variables or bool(secret_ranges(given)) or self._is_copy(given)

    def text(self, value: Value, block: Declaration | None = None, path: Sequence[str] = ()) -> str:
        """A value for a message, as in `"a"`, `[1, 2]` or `(sensitive)`. It is the argument at `path` of `block`."""
        return self._text(value, block, tuple(path), 0)

    def printable(self, value: Value, block: Declaration | None = None, path: Sequence[str] = ()) -> Value:
        """Marked as sensitive if it is, or without the credentials in its text. It does not look into a collection."""
        if SENSITIVE in value.marks or value.data is None or isinstance(value.data, bool):
            return value
        if self._is_place(value, block, tuple(path)):
            return value.marked(_MARK)
        if isinstance(value.data, list | Mapping):
            return value
        text = known_text(value)
        if self._search.holds(value) or (text and value.origin is None and self._holds_word(text)):
            return value.marked(_MARK)
        shown = without_credentials(text) if text else text
        return value if shown == text else Value(shown, value.origin, value.marks)

    def key(self, text: str) -> str:
        """The key of a map."""
        return MASK if self._search.words.occur_in(text) or self._is_copy(text) else without_credentials(text)

    def prose(self, text: str) -> str:
        """Words that another program has put together, in which a secret can stand anywhere."""
        known = [found for each in (self._search.words, *self._search.copies) for found in each.ranges_in(text)]
        return without_credentials(text, known)

    def address(self, instance: Instance) -> str:
        """With `[(sensitive)]` for each key that is secret."""
        address = instance.address
        step: Instance | ModuleScope | None = instance
        while step:
            if step.key.startswith('["') and self._is_secret_key(step.key[2:-2], step.bindings):
                address = address.replace(step.key, f"[{MASK}]")
            step = step.scope if isinstance(step, Instance) else step.parent
        return address

    def line(self, file: SourceFile, number: int) -> str:
        """With as many asterisks for what may be secret."""
        if file not in self._ranges:
            ranges = self._ranges[file] = {}
            for span in self._search.spans_in(file):
                (first, start), (last, end) = file.position(span.start), file.position(span.end)
                for line in range(first, last + 1):
                    stop = min(end - 1, len(file.line_text(line))) if line == last else len(file.line_text(line))
                    ranges.setdefault(line, []).append((start - 1 if line == first else 0, stop))
        text = file.line_text(number)
        # The name of a block is printed as its address anyway.
        header = re.match(r'\s*(?:resource|data|module|variable|output)\s+"[^{]*', text)
        copies = (
            found for each in self._search.copies for found in each.ranges_in(text, header.end() if header else 0)
        )
        return starred(text, [*secret_ranges(text), *copies, *self._ranges[file].get(number, ())])

    def _is_place(self, value: Value, block: Declaration | None, path: tuple[str, ...]) -> bool:
        if path and is_secret_name(path[-1]) and not isinstance(value.data, list | Mapping):
            return bool(known_text(value))
        if block is None or not path:
            return False
        from destroylint.findings.secrets.places import secret_arguments

        if block.kind == "output":
            return path[0] == "value" and is_secret(block.block)
        if block.kind == "module":
            variable = block.module.children[block.name].config.variables.get(path[0])
            return variable is not None and is_secret(variable)
        return any(path[: len(each)] == each for each in secret_arguments(block.block, self._table.rows))

    def _is_copy(self, text: str) -> bool:
        return any(texts.occur_in(text) for texts in self._search.copies)

    def _holds_word(self, text: str) -> bool:
        """For a text of no known origin, unless it is what a block is called."""
        if not self._search.words.occur_in(text):
            return False
        blocks = (*self._stack.declarations("resource"), *self._stack.declarations("module"))
        return not any(text in (each.name, each.type, each.address) for each in blocks)

    def _is_secret_key(self, text: str, bindings: Mapping[str, Value]) -> bool:
        each = bindings["each"].data if "each" in bindings else None
        key = each["key"] if isinstance(each, Mapping) else Value(text)
        return (
            SENSITIVE in key.marks
            or self._search.holds(key)
            or self.key(known_text(key) or text) != (known_text(key) or text)
        )

    def _text(self, value: Value, block: Declaration | None, path: tuple[str, ...], depth: int) -> str:
        value = self.printable(value, block, path)
        data = value.data
        if SENSITIVE in value.marks:
            return MASK
        if isinstance(data, Unknown | OpenObject):
            return json.dumps(text, ensure_ascii=False) if (text := known_text(value)) else "(unknown)"
        if not isinstance(data, list | Mapping):
            return json.dumps(data, ensure_ascii=False)
        most = _MOST_ITEMS if depth < _DEEPEST else 0
        rest = ["…"] if len(data) > most else []
        if isinstance(data, list):
            return f"[{', '.join([*(self._text(item, block, path, depth + 1) for item in data[:most]), *rest])}]"
        entries = (
            f"{self.key(key)} = {self._text(data[key], block, (*path, key), depth + 1)}" for key in list(data)[:most]
        )
        return f"{{{', '.join([*entries, *rest])}}}"
