"""Where a unit's module comes from."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Conditional, Expression
from destroylint.hcl.values import SENSITIVE, Unknown, Value
from destroylint.load.modules import has_module, local_directory
from destroylint.load.own_modules import OwnModule, own_module
from destroylint.load.sources import is_local
from destroylint.load.terragrunt.configuration import Configuration
from destroylint.load.terragrunt.scope import FileScope

_UNKNOWN_REFERENCE = "ref=(unknown)"


class UnitSource(NamedTuple):
    span: Span
    directory: Path | None = None  # if it is local
    address: str = ""  # otherwise, as a module call would have it; empty if it is not known
    version: str = ""
    written: str = ""  # the whole text, if all of it is known
    own: OwnModule | None = None  # if the folder stands for a remote source


def source_of(configuration: Configuration) -> UnitSource | None:
    """None if the unit's own folder is its module. Of the sources that an unknown condition allows, a local one."""
    for block, scope in reversed(configuration.sections("terraform")):
        if attribute := block.body.attributes.get("source"):
            choices = [each for each in _choices(attribute.expression, scope) if each.data not in (None, "")]
            sources = [_source(_location(each), attribute.span, configuration) for each in choices]
            sources = [_at_hand(each, configuration) for each in sources]
            if len(choices) == 1 and isinstance(choices[0].data, str):
                return sources[0]._replace(written=choices[0].data)
            return max(sources, key=lambda source: (bool(source.directory), bool(source.address)), default=None)
    return None


def _at_hand(source: UnitSource, unit: Configuration) -> UnitSource:
    reading = unit.reading
    own = own_module(source.address, source.version, unit.directory, reading.reader) if source.address else None
    is_usable = own and own.is_followed and (reading.shell.may_assume or not own.assumption)
    if own and is_usable and has_module(own.directory, reading.reader):
        return UnitSource(source.span, own.directory, own=own)
    return source


def _choices(expression: Expression, scope: FileScope) -> Iterator[Value]:
    if isinstance(expression, Conditional) and isinstance(evaluate(expression.condition, scope).data, Unknown):
        yield from _choices(expression.if_true, scope)
        yield from _choices(expression.if_false, scope)
    else:
        yield evaluate(expression, scope)


def _location(value: Value) -> str:
    """An unknown version or reference leaves the module known."""
    data = value.data
    if SENSITIVE in value.marks:
        return ""
    if isinstance(data, Unknown) and data.parts and isinstance(head := data.parts[0], str) and "?" in head:
        return f"{head.partition('?')[0]}?{_UNKNOWN_REFERENCE}"
    return data if isinstance(data, str) else ""


def _source(text: str, span: Span, unit: Configuration) -> UnitSource:
    location, _, query = text.partition("?")
    if location.startswith("tfr://"):
        version = re.search(r"(?:^|&)version=v?([^&]+)", query)
        return UnitSource(
            span, None, location.removeprefix("tfr://").lstrip("/"), version[1] if version else ">= 0" if query else ""
        )
    path = location.removeprefix("file://")
    directory = local_directory(unit.directory, path, unit.reading.files)
    if path and (is_local(path) or os.path.isabs(path) or unit.reading.files.is_folder(directory)):
        return UnitSource(span, directory)
    return UnitSource(span, None, text)
