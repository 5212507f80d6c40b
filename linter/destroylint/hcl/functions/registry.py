"""How a function is declared: it either computes a new value, or picks among the values that it was given."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from destroylint.hcl.limits import CHARACTERS_PER_WORK, reserve_collection, reserve_string, spend
from destroylint.hcl.operands import marks_of
from destroylint.hcl.scope import Files
from destroylint.hcl.source import Span
from destroylint.hcl.syntax import Expression
from destroylint.hcl.values import Value, lift

_CO_VARARGS = 0x04  # as in `inspect`, which is slow to import

Body = TypeVar("Body", bound=Callable[..., Any])


class Host(Protocol):
    """The evaluation that a function is called from."""

    @property
    def files(self) -> Files: ...

    def render(self, template: Expression, variables: Value) -> Value: ...


class Function(NamedTuple):
    run: Callable[[Host, list[Value], Span], Value]
    arity: range
    not_null: bool
    uses_host: bool


FUNCTIONS: dict[str, Function] = {}


def computes(name: str, *readers: Callable[[Value], Any], uses_host: bool = False) -> Callable[[Body], Body]:
    """Declare a function whose result is new, and has the marks of all its arguments.

    Each reader turns one argument into what the body takes, and the last serves for the rest. Without readers the body
    takes Values. It returns plain data or a Value.
    """

    def declare(body: Body) -> Body:
        def run(host: Host, arguments: list[Value], span: Span) -> Value:
            spend(sum(len(value.data) for value in arguments if isinstance(value.data, str)) // CHARACTERS_PER_WORK)
            read: list[Any] = arguments
            if readers:
                read = [readers[min(position, len(readers) - 1)](value) for position, value in enumerate(arguments)]
            result = body(host, *read) if uses_host else body(*read)
            if isinstance(result, Value):
                return result.at(span).marked(marks_of(arguments))
            if isinstance(result, str):
                reserve_string(len(result))
            elif isinstance(result, list):
                reserve_collection(len(result))
            return lift(result, span, marks_of(arguments))

        FUNCTIONS[name] = Function(run, _arity(body, uses_host), True, uses_host)
        return body

    return declare


def picks(name: str, *, nullable: bool = False, uses_host: bool = False) -> Callable[[Body], Body]:
    """Declare a function from Values to a Value, which passes on origins and marks by itself."""

    def declare(body: Body) -> Body:
        def run(host: Host, arguments: list[Value], _: Span) -> Value:
            result: Value = body(host, *arguments) if uses_host else body(*arguments)
            return result

        FUNCTIONS[name] = Function(run, _arity(body, uses_host), not nullable, uses_host)
        return body

    return declare


def _arity(body: Callable[..., Any], uses_host: bool) -> range:
    named = body.__code__.co_argcount - uses_host
    most = sys.maxsize if body.__code__.co_flags & _CO_VARARGS else named + 1
    return range(named - len(body.__defaults__ or ()), most)
