"""Function calls in an expression, checked when the policy loads."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from destroylint.files.paths import builtin_policies
from destroylint.files.yaml_file import Entry
from destroylint.hcl.values import UNKNOWN, Value
from destroylint.policy.language.functions import FUNCTIONS
from destroylint.policy.language.names import Declared
from destroylint.policy.model.query import CURRENT, Bindings, JoinSide, Query, Run, needs_of, reads_of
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
    steps = [_step(argument.run, kind, function.is_lazy) for kind, argument in pairs]
    if function.takes_bindings:
        steps.insert(0, lambda _, bindings: bindings)

    def run(current: Value, bindings: Bindings) -> Value:
        given = []
        for step in steps:
            given.append(step(current, bindings))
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


def _step(run: Run, kind: str, is_lazy: bool) -> Callable[[Value, Bindings], Any]:
    """What a built-in function is given for one argument."""
    if kind == "&expression":
        return lambda _, bindings: lambda item: run(item, bindings)
    return partial(partial, run) if is_lazy else run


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

    given = dict(zip(parameters, arguments, strict=True))
    required = (each for n in body.reads.required for each in (given[n].reads.required if n in given else [n]))
    query = Query(_applied(body, given), needs_of(arguments), reads_of([body, *arguments], required), body.shape)

    def outside(side: JoinSide) -> JoinSide:
        used = {name: argument for name, argument in given.items() if name in side.query.needs}
        return JoinSide(Query(_applied(side.query, used), needs_of(used.values())), side.keys)

    # A join that is written as a function still uses an index.
    joins = next((each.joins for each in body.conjuncts if each.joins), ())
    query.joins = tuple((outside(a), outside(b)) for a, b in joins)
    return query


def _applied(body: Query, arguments: Mapping[str, Query]) -> Run:
    """A function sees only its parameters, and is often called with the same ones several times in a row."""
    steps = [(name, argument.run) for name, argument in arguments.items()]

    def run(current: Value, bindings: Bindings) -> Value:
        names = {}
        for name, step in steps:
            names[name] = step(current, bindings)
        views = bindings.views
        last: tuple[dict[str, Value], Value] | None = views.memo.get(body)
        if last is None or last[0] != names:
            last = views.memo[body] = names, body.run(current, Bindings(views, names))
        return last[1]

    return run
