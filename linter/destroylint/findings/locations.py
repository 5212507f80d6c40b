"""Spans as locations that can be shown: one line, with what may be secret masked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from destroylint.files.paths import display_path
from destroylint.findings.redaction import masked, secret_ranges
from destroylint.findings.secrets import written_secrets
from destroylint.hcl.source import HclError, SourceFile, Span
from destroylint.hcl.values import Omitted, Value
from destroylint.load.layout import CONFIG_SUFFIXES, TERRAGRUNT_SUFFIXES
from destroylint.load.reader import parse_body
from destroylint.results.check import Location
from destroylint.stack.arguments import contents
from destroylint.stack.config import is_secret
from destroylint.stack.stack import Stack


class Locator:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._ranges: dict[SourceFile, dict[int, list[tuple[int, int]]]] = {}

    def locate(self, span: Span) -> Location:
        file = span.file
        line, column = file.position(span.start)
        text = file.line_text(line)
        end_line, end_column = file.position(span.end)
        end = end_column if end_line == line else len(text) + 1
        return Location(display_path(file.path), line, column, max(end, column + 1), self._masked(file, line, text))

    def _masked(self, file: SourceFile, line: int, text: str) -> str:
        if file not in self._ranges:
            self._ranges[file] = _by_line((*self._secrets.get(file, ()), *written_secrets(file), *self._given(file)))
        return masked(text, [*secret_ranges(text), *self._ranges[file].get(line, ())])

    def _given(self, file: SourceFile) -> Iterator[Span]:
        """What a file of values gives to sensitive variables, also where another source overrides it."""
        names = [name for name, block in self._stack.root.config.variables.items() if is_secret(block)]
        if names and not file.path.name.endswith((*CONFIG_SUFFIXES, *TERRAGRUNT_SUFFIXES)):
            with suppress(HclError):  # a file that was read as text
                given = parse_body(file).attributes
                yield from (given[name].expression.span for name in names if name in given)

    @cached_property
    def _secrets(self) -> dict[SourceFile, set[Span]]:
        found: dict[SourceFile, set[Span]] = {}
        for span in self._secret_spans():
            found.setdefault(span.file, set()).add(span)
        return found

    def _secret_spans(self) -> Iterator[Span]:
        """Where the values of sensitive variables and outputs are written."""
        for module in self._stack.modules:
            variables = {name: block for name, block in module.config.variables.items() if is_secret(block)}
            outputs = [name for name, block in module.config.outputs.items() if is_secret(block)]
            defaults = (block.body.attributes.get("default") for block in variables.values())
            yield from (default.expression.span for default in defaults if default)
            for scope in self._stack.scopes(module) if variables or outputs else ():
                for value in (*map(scope.variables.__getitem__, variables), *map(scope.outputs.__getitem__, outputs)):
                    yield from _origins(value)


def _by_line(spans: Iterable[Span]) -> dict[int, list[tuple[int, int]]]:
    """Ranges of columns, from 0."""
    ranges: dict[int, list[tuple[int, int]]] = {}
    for span in spans:
        file = span.file
        (first, start), (last, end) = file.position(span.start), file.position(span.end)
        for line in range(first, last + 1):
            stop = end - 1 if line == last else len(file.line_text(line))
            ranges.setdefault(line, []).append((start - 1 if line == first else 0, stop))
    return ranges


def _origins(value: Value) -> Iterator[Span]:
    for item in contents(value):
        if item.origin and item.data is not None and not isinstance(item.data, list | Mapping):
            yield item.origin.default if isinstance(item.origin, Omitted) else item.origin
