"""What the evaluator asks of its host."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from destroylint.hcl.source import SourceFile, Span
from destroylint.hcl.values import UNKNOWN, Value


class Files(Protocol):
    """The files that an expression may see. None means that there is no telling, and makes the result unknown."""

    def read(self, path: str) -> SourceFile | None: ...

    def exists(self, path: str) -> bool | None: ...

    def glob(self, directory: str, pattern: str) -> list[str] | None: ...

    def absolute(self, path: str) -> str: ...


class Scope(Protocol):
    @property
    def files(self) -> Files: ...

    def lookup(self, name: str) -> Value:
        """The value of a root name such as `var` or `aws_vpc`. Never raises."""

    def function(self, name: str) -> Callable[[list[Value]], Value] | None:
        """A function of the host's own, which takes precedence over a built-in one."""

    def limit_reached(self, message: str, span: Span) -> None:
        """Tell the user that a value is unknown because it is past a limit."""


class NoFiles:
    def read(self, path: str) -> SourceFile | None:
        return None

    def exists(self, path: str) -> bool | None:
        return None

    def glob(self, directory: str, pattern: str) -> list[str] | None:
        return None

    def absolute(self, path: str) -> str:
        return path


class ConstantScope:
    """For an expression that may refer to nothing, such as a default: every name is unknown."""

    files: Files = NoFiles()

    def lookup(self, name: str) -> Value:
        return UNKNOWN

    def function(self, name: str) -> Callable[[list[Value]], Value] | None:
        return None

    def limit_reached(self, message: str, span: Span) -> None:
        """The mark on the unknown is the only report."""
