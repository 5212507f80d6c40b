"""Function calls in an expression, checked when the policy loads."""

from __future__ import annotations

import re
from typing import Any

from destroylint.files.paths import builtin_policies
from destroylint.files.yaml_file import Entry
from destroylint.hcl.values import UNKNOWN, Value
from destroylint.policy.language.functions import FUNCTIONS
from destroylint.policy.language.names import Declared
from destroylint.policy.model.query import CURRENT, Bindings, JoinSide, Query, needs_of, reads_of
from destroylint.policy.model.shapes import BLOCK
from destroylint.policy.model.wanted import undecided
from destroylint.results.errors import did_you_mean
from destroylint.stack.versions import parse_constraint

# Each is false or empty when its first argument is.
_PASSING = ("certainly", "is_set", "known", "written", "any", "contains", "matches", "refers_to", "referents")


def compile_call(
    name: str, trees: list[dict[str, Any]], arguments: list[Query], library: Declared, entry: Entry
) -> Query:
    # A user's function that has the name of a later built-in one wins in the user's own files.
    if name in library.names("functions") and not (name in FUNCTIONS and entry.path.is_relative_to(builtin_policies())):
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

    def run(current: Value, bindings: Bindings) -> Value:
        given: list[Any] = [bindings] if function.takes_bindings else []
        for kind, argument in pairs:
            if kind == "&expression":
                given.append(lambda item, argument=argument: argument.run(item, bindings))
            else:
                given.append(argument.run(current, bindings))
        result = implementation(*given)
        return undecided(*(each for each in given if isinstance(each, Value))) if result is UNKNOWN else result

    needs = [a.needs - {CURRENT} if kind == "&expression" else a.needs for kind, a in pairs]
    reads = reads_of(arguments, arguments[0].reads.required if name in _PASSING else ())
    query = Query(run, frozenset().union(*needs), reads, BLOCK if name == "referents" else None)
    for kind, tree in zip(kinds, trees, strict=True):
        if kind == "role" and tree["type"] == "literal":
            query.reads = reads._replace(fields=reads.fields | {f"roles.{tree['value']}"})
        elif kind == "table" and tree["type"] == "literal":
            query.shape = library.row_shape(str(tree["value"]), entry)
    if function.join_keys:
        query.joins = ((JoinSide(arguments[0], function.join_keys[0]), JoinSide(arguments[1], function.join_keys[1])),)
    return query


def _check_argument(name: str, kind: str, tree: dict[str, Any], library: Declared, entry: Entry) -> None:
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


def _defined_call(name: str, arguments: list[Query], library: Declared, entry: Entry) -> Query:
    parameters, body = library.function(name, entry)
    if len(parameters) != len(arguments):
        raise entry.error(f"{name}() is called with {len(arguments)} arguments. It is {name}({', '.join(parameters)})")

    def run(current: Value, bindings: Bindings) -> Value:
        names = {parameter: a.run(current, bindings) for parameter, a in zip(parameters, arguments, strict=True)}
        return body.run(current, Bindings(bindings.views, names))

    passed = {parameter: argument.reads.required for parameter, argument in zip(parameters, arguments, strict=True)}
    required = (each for name in body.reads.required for each in passed.get(name, [name]))
    return Query(run, needs_of(arguments), reads_of([body, *arguments], required), body.shape)
