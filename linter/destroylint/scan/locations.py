"""Spans as locations that can be shown: one line, with what may be secret masked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.values import Omitted, Value
from destroylint.paths import display_path
from destroylint.redaction import masked, secret_ranges
from destroylint.results import Location
from destroylint.stack.arguments import contents
from destroylint.stack.config import is_secret
from destroylint.stack.stack import Stack


class Locator:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack

    def locate(self, span: Span) -> Location:
        file = span.file
        line, column = file.position(span.start)
        text = file.line_text(line)
        end_line, end_column = file.position(span.end)
        end = end_column if end_line == line else len(text) + 1
        return Location(display_path(file.path), line, column, max(end, column + 1), self._masked(file, line, text))

    def _masked(self, file: SourceFile, line: int, text: str) -> str:
        ranges = secret_ranges(text)
        for secret in self._secrets.get(file, ()):
            (first, start), (last, end) = file.position(secret.start), file.position(secret.end)
            if first <= line <= last:
                ranges.append((start - 1 if first == line else 0, end - 1 if last == line else len(text)))
        return masked(text, ranges)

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


def _origins(value: Value) -> Iterator[Span]:
    for item in contents(value):
        if item.origin and item.data is not None and not isinstance(item.data, list | Mapping):
            yield item.origin.default if isinstance(item.origin, Omitted) else item.origin
