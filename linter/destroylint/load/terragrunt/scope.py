"""One Terragrunt file, as the unit that reads it sees it: what the names in its expressions mean."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.syntax import Attribute, Block, Body
from destroylint.hcl.values import NULL, Value
from destroylint.load.terragrunt.reading import Reading
from destroylint.stack.config import nested
from destroylint.stack.lazy import LazyValues


class Include(NamedTuple):
    name: str
    header: Span
    strategy: str
    scope: FileScope | None  # None if it was not read


class Includer(Protocol):
    """The file that Terragrunt was asked to read, to itself and to the files that it includes."""

    directory: Path
    reading: Reading
    own: FileScope
    includes: list[Include]

    def namespace(self, name: str) -> Value: ...

    def function(self, name: str, scope: FileScope) -> Callable[[list[Value]], Value] | None: ...

    def sections(self, block_type: str) -> list[Section]: ...

    def other(self, path: Path) -> Includer: ...

    def as_value(self) -> Value: ...


class FileScope:
    def __init__(self, file: SourceFile, body: Body, configuration: Includer) -> None:
        self.file = file
        self.body = body
        self.configuration = configuration
        self.reading: Reading = configuration.reading
        self.directory: Path = configuration.directory  # an included file works in its includer's folder
        self.files = self.reading.confined(file.path.parent)  # except in `file()` and its kin

    def lookup(self, name: str) -> Value:
        return Value(self.locals) if name == "local" else self.configuration.namespace(name)

    def function(self, name: str) -> Callable[[list[Value]], Value] | None:
        return self.configuration.function(name, self)

    def limit_reached(self, message: str, span: Span) -> None:
        self.reading.limits.report(message, span)

    @cached_property
    def locals(self) -> LazyValues:
        blocks = nested(self.body, "locals")
        return self.lazy({name: each for block in blocks for name, each in block.body.attributes.items()})

    @cached_property
    def attributes(self) -> LazyValues:
        return self.lazy(self.body.attributes)

    def sections(self, block_type: str) -> list[Section]:
        return [Section(block, self) for block in nested(self.body, block_type)]

    def lazy(self, attributes: Mapping[str, Attribute]) -> LazyValues:
        return LazyValues(
            attributes,
            lambda name: evaluate(attributes[name].expression, self),
            lambda name: attributes[name].span,
            self.reading.limits,
        )


class Section(NamedTuple):
    """A block, with the file in which its expressions are evaluated."""

    block: Block
    scope: FileScope

    @property
    def name(self) -> str:
        return self.block.labels[0] if self.block.labels else ""

    def get(self, name: str) -> Value:
        attribute = self.block.body.attributes.get(name)
        return evaluate(attribute.expression, self.scope) if attribute else NULL

    def as_value(self) -> Value:
        return Value(self.scope.lazy(self.block.body.attributes), self.block.header)
