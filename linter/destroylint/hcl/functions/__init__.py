"""The built-in functions of Terraform and OpenTofu."""

from __future__ import annotations

from functools import cache
from importlib import import_module

from destroylint.hcl.functions.registry import FUNCTIONS, Function, Host
from destroylint.hcl.operands import InvalidError, UndecidedError, marks_of
from destroylint.hcl.source import Span
from destroylint.hcl.text import derived_symbol
from destroylint.hcl.unknowns import PartialList
from destroylint.hcl.values import Unknown, Value, unknown

# A family is imported when a function is first sought that the families before it do not have.
_FAMILIES = (
    "objects",
    "lists",
    "conversions",
    "strings",
    "formatting",
    "numbers",
    "regexes",
    "encodings",
    "files",
    "hashes",
    "networks",
    "times",
)


@cache
def find_function(name: str) -> Function | None:
    for family in _FAMILIES:
        if name in FUNCTIONS:
            break
        import_module(f"{__name__}.{family}")
    return FUNCTIONS.get(name)


def call_function(name: str, arguments: list[Value], span: Span, host: Host) -> Value:
    """Raises InvalidError where Terraform reports an error. A function that is not built in gives unknown."""
    function = find_function(name)
    if function is None:
        return unknown(marks_of(arguments), span)
    try:
        if len(arguments) not in function.arity:
            raise InvalidError
        result = function.run(host, arguments, span)
    except UndecidedError as error:
        # What a path names depends on the host, so equal arguments need not give equal results.
        symbol = None if function.uses_host else derived_symbol(name, arguments)
        return Value(Unknown(symbol, not_null=function.not_null), span, error.marks | marks_of(arguments))
    except (InvalidError, ValueError):
        raise InvalidError(marks_of(arguments)) from None
    except OverflowError:
        return unknown(marks_of(arguments), span)
    if isinstance(result.data, PartialList) and result.origin is None:
        result.data.symbol = derived_symbol(name, arguments)  # the list is new, as it has no origin yet
    return result if result.origin is not None else result.at(span)
