"""The variable values that `extra_arguments` adds to a destroy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from destroylint.hcl.values import UNKNOWN, Unknown, Value
from destroylint.load.terragrunt.configuration import Configuration
from destroylint.load.terragrunt.merging import known_entries
from destroylint.load.terragrunt.scope import Section
from destroylint.load.variables import Assignment, Given, VariableSource
from destroylint.stack.config import nested


class Extra(NamedTuple):
    environment: dict[str, Value]
    options: list[VariableSource | Given]


def extra_arguments(configuration: Configuration) -> Extra:
    named = {
        block.labels: Section(block, scope)
        for settings, scope in configuration.sections("terraform")
        for block in nested(settings.body, "extra_arguments")
    }
    extra = Extra({}, [])
    for section in named.values():
        if any(command.data in ("apply", "destroy") for command in _items(section.get("commands"))):
            for name, value in known_entries(section.get("env_vars")).items():
                if name.startswith("TF_VAR_"):
                    extra.environment[name.removeprefix("TF_VAR_")] = value
            extra.options.extend(_options(section))
    return extra


def _items(value: Value) -> list[Value]:
    return value.data if isinstance(value.data, list) else [] if value.data is None else [UNKNOWN]


def _options(section: Section) -> Iterator[VariableSource | Given]:
    words = iter(_items(section.get("arguments")))
    for word in words:
        flag, equals, text = _known_start(word).partition("=")
        if flag in ("-var", "-var-file"):
            if not equals:
                word = next(words, UNKNOWN)
                text = _known_start(word)
            is_known = isinstance(word.data, str)
            name, equals, setting = text.partition("=")
            if flag == "-var-file":
                yield from _file(section, Value(text) if is_known else UNKNOWN, required=True)
            else:
                yield Assignment(name, setting) if is_known else Given({name: UNKNOWN} if equals else {}, bool(equals))
    for path in _items(section.get("required_var_files")):
        yield from _file(section, path, required=True)
    for path in _items(section.get("optional_var_files")):
        yield from _file(section, path, required=False)


def _known_start(word: Value) -> str:
    first = word.data.parts[0] if isinstance(word.data, Unknown) and word.data.parts else word.data
    return first if isinstance(first, str) else ""


def _file(section: Section, path: Value, *, required: bool) -> Iterator[VariableSource | Given]:
    scope = section.scope
    found = scope.reading.confined(scope.directory).locate(path.data) if isinstance(path.data, str) else None
    if found and scope.reading.files.kind(found):
        yield found
    elif required or found is None:
        scope.reading.warn(section.block.header, "a file of values was not found, so this unit's variables are unknown")
        yield Given({}, complete=False)
