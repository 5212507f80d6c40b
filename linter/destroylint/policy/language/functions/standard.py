"""The rest of JMESPath's own functions, run by its library when their arguments are known."""

from __future__ import annotations

from collections.abc import Mapping

from destroylint.hcl.values import Value, lift, unknown
from destroylint.policy.language.functions.certainty import known
from destroylint.policy.language.functions.registry import function
from destroylint.policy.model.query import PolicyFault
from destroylint.stack.arguments import all_marks


def _register(declaration: str) -> None:
    name = declaration.partition("(")[0]

    @function(declaration)
    def run(*values: Value) -> Value:
        from jmespath import exceptions, functions

        marks = frozenset().union(*map(all_marks, values))
        if not all(value.data is None or known(value).data for value in values):
            return unknown(marks)
        try:
            return lift(functions.Functions().call_function(name, [_plain(value) for value in values]), None, marks)
        except exceptions.JMESPathError:  # its message would quote the value
            raise PolicyFault(f"{name}() was given a value of the wrong type") from None


def _plain(value: Value) -> object:
    data = value.data
    if isinstance(data, Mapping):
        return {key: _plain(item) for key, item in data.items()}
    return [_plain(item) for item in data] if isinstance(data, list) else data


for _name in ("abs", "avg", "ceil", "floor", "max", "min", "reverse", "sort", "sum", "to_string", "type"):
    _register(f"{_name}(value)")
_register("merge(object, ...)")
