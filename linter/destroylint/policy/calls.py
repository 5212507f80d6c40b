"""Function calls in an expression, checked when the policy loads."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from destroylint.errors import did_you_mean
from destroylint.hcl.values import Value
from destroylint.policy.functions import FUNCTIONS
from destroylint.policy.query import CURRENT, Frame, JoinSide, Query, needs_of
from destroylint.stack.versions import parse_constraint
from destroylint.yaml_file import Entry

if TYPE_CHECKING:
    from destroylint.policy.library import Library


def compile_call(
    name: str, trees: list[dict[str, Any]], arguments: list[Query], library: Library, entry: Entry
) -> Query:
    if name in library.names("functions"):
        return _defined_call(name, arguments, library, entry)
    function = FUNCTIONS.get(name)
    if function is None:
        raise entry.error(
            f"there is no function {name}().{did_you_mean(name, [*FUNCTIONS, *library.names('functions')])}"
        )
    kinds = function.kinds(len(arguments))
    if kinds is None:
        raise entry.error(f"{name}() is called with {len(arguments)} arguments. It is {name}({function.signature})")
    for kind, tree in zip(kinds, trees, strict=True):
        _check_argument(name, kind, tree, library, entry)
    implementation = function.implementation
    pairs = list(zip(kinds, arguments, strict=True))

    def run(current: Value, frame: Frame) -> Value:
        given: list[Any] = [frame] if function.takes_frame else []
        for kind, argument in pairs:
            if kind == "&expression":
                given.append(lambda item, argument=argument: argument.run(item, frame))
            else:
                given.append(argument.run(current, frame))
        return implementation(*given)

    needs = [a.needs - {CURRENT} if kind == "&expression" else a.needs for kind, a in pairs]
    query = Query(run, frozenset().union(*needs))
    if function.join_keys:
        query.joins = ((JoinSide(arguments[0], function.join_keys[0]), JoinSide(arguments[1], function.join_keys[1])),)
    return query


def _check_argument(name: str, kind: str, tree: dict[str, Any], library: Library, entry: Entry) -> None:
    if (kind == "&expression") != (tree["type"] == "expref"):
        raise entry.error(f"{name}() is written {name}({FUNCTIONS[name].signature})")
    text = tree["value"] if tree["type"] == "literal" else None
    if not isinstance(text, str):
        return
    if kind == "role":
        library.require("roles", text, entry)
    elif kind == "range" and parse_constraint(text) is None:
        raise entry.error(f"'{text}' is not a version range, such as '>= 4.1.0, < 5'")
    elif kind == "regex":
        try:
            re.compile(text)
        except re.error as error:
            raise entry.error(f"'{text}' is not a regular expression: {error.msg}") from None


def _defined_call(name: str, arguments: list[Query], library: Library, entry: Entry) -> Query:
    parameters, body = library.function(name, entry)
    if len(parameters) != len(arguments):
        raise entry.error(f"{name}() is called with {len(arguments)} arguments. It is {name}({', '.join(parameters)})")

    def run(current: Value, frame: Frame) -> Value:
        names = {parameter: a.run(current, frame) for parameter, a in zip(parameters, arguments, strict=True)}
        return body.run(current, Frame(frame.subjects, names))

    return Query(run, needs_of(arguments))
