"""Bounds on evaluation, each well above real use, so that no input can exhaust time or memory."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from destroylint.hcl.values import Mark, Marks

MAX_WORK = 10_000_000  # for one expression; visiting one element of a collection costs 1
MAX_WORK_IN_A_ROOT = 30_000_000
MAX_WORK_AFTER_THAT = 200  # for one expression, so that plain ones still have a value
STEP_COST = 8  # of evaluating one node of the syntax tree
CHARACTERS_PER_WORK = 16
MAX_STRING_LENGTH = 10_000_000
MAX_COLLECTION_SIZE = 100_000
MAX_NUMBER_BITS = 1_000
MAX_FORMAT_WIDTH = 10_000
MAX_TEMPLATE_DEPTH = 16
MAX_DOCUMENT_DEPTH = 100
MAX_DOCUMENT_VALUES = 500_000  # with aliases expanded

TOO_DEEP = "values or expressions are nested too deeply"

Result = TypeVar("Result")


class LimitError(Exception):
    """A bound was exceeded. Terraform might succeed, so `try` does not take this for an error."""


class RootWork:
    """The work that is left for a root. Inside `with`, every budget draws on it too. The outermost one counts."""

    __slots__ = ("_token", "left")

    def __init__(self, roots: int = 1) -> None:
        self.left = MAX_WORK_IN_A_ROOT * roots

    def __enter__(self) -> None:
        self._token = _root_work.set(_root_work.get() or self)

    def __exit__(self, *_: object) -> None:
        _root_work.reset(self._token)


class ExpressionWork:
    """The work that is left. Inside `with`, it is the one that `spend` draws on."""

    __slots__ = ("_token", "left", "root_work")

    def __init__(self) -> None:
        self.left = MAX_WORK
        self.root_work = _root_work.get() or RootWork()

    def __enter__(self) -> ExpressionWork:
        self._token = _expression_work.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _expression_work.reset(self._token)


_expression_work: ContextVar[ExpressionWork] = ContextVar("work_left")
_root_work: ContextVar[RootWork | None] = ContextVar("root_work", default=None)


def spend(work: int) -> None:
    work_left = _expression_work.get()
    work_left.left -= work
    if work_left.left < 0:
        raise LimitError(f"an expression takes more than {MAX_WORK:,} units of work")
    work_left.root_work.left -= work
    if work_left.root_work.left < 0 and work_left.left < MAX_WORK - MAX_WORK_AFTER_THAT:
        raise LimitError(f"the root's expressions take more than {MAX_WORK_IN_A_ROOT:,} units of work")


def reserve_string(length: int) -> None:
    """Call before building a string."""
    if length > MAX_STRING_LENGTH:
        raise LimitError(f"a string has more than {MAX_STRING_LENGTH:,} characters")
    spend(length // CHARACTERS_PER_WORK)


def reserve_collection(size: int) -> None:
    """Call before building a collection."""
    if size > MAX_COLLECTION_SIZE:
        raise LimitError(f"a collection has more than {MAX_COLLECTION_SIZE:,} elements")
    spend(size)


def limit_marks(message: str) -> Marks:
    return frozenset({Mark("limit", message)})


def bounded(work: Callable[[], Result], fallback: Callable[[Marks], Result]) -> Result:
    """Do work on a budget of its own. Past a limit, the fallback gets the mark that says which."""
    try:
        with ExpressionWork():
            return work()
    except LimitError as error:
        return fallback(limit_marks(str(error)))
    except RecursionError:
        return fallback(limit_marks(TOO_DEEP))
