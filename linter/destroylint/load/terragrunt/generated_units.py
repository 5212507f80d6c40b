"""The `unit` and `stack` blocks of a stack file, as what they generate sees them."""

from __future__ import annotations

from pathlib import Path

from destroylint.files.paths import absolute
from destroylint.hcl.syntax import Block
from destroylint.hcl.values import UNKNOWN, PartialObject, Value
from destroylint.load.layout import STACK_OUTPUT
from destroylint.load.terragrunt.scope import FileScope, Includer, Section

_TYPES = ("unit", "stack")


def entries_of(stack: Includer) -> dict[tuple[str, str], Section]:
    return {(kind, section.name): section for kind in _TYPES for section in stack.sections(kind)}


def destination(section: Section) -> Path | None:
    text, is_beside = section.get("path").data, section.get("no_dot_terragrunt_stack").data
    if not isinstance(text, str) or "\0" in text or is_beside not in (None, True, False):
        return None
    folder = section.scope.directory
    path = absolute((folder if is_beside else folder / STACK_OUTPUT) / text)
    return path if folder in path.parents else None


class Autoinclude(FileScope):
    """A unit's `autoinclude` block. It is part of the unit, and sees the stack's names."""

    def __init__(self, block: Block, stack: FileScope, unit: Includer) -> None:
        super().__init__(stack.file, block.body, unit)
        self._stack = stack

    def lookup(self, name: str) -> Value:
        if name in _TYPES:
            paths = {each.name: destination(each) for each in self._stack.configuration.sections(name)}
            texts = {key: Value(path.as_posix()) if path else UNKNOWN for key, path in paths.items()}
            return Value({key: Value(PartialObject({"path": text})) for key, text in texts.items()})
        return self._stack.lookup(name) if name in ("local", "values") else super().lookup(name)
