"""Seeded properties of random expressions."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from destroylint.hcl.functions import find_function
from destroylint.hcl.functions.registry import FUNCTIONS
from evaluation import REST, UNKNOWN, canonical, caught, plain, run

find_function("")  # a search that fails imports every family
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)
SCALARS = [None, True, False, 0, 1, -1, 2.5, "", "a", "b", "1", "a,b", "%s", "true", "a: 1", "10.0.0.0/8"]
DATA = st.sampled_from([*SCALARS, [], {}, ["a", "b"], [1, [2]], {"a": 1}, {"a": {"b": "a"}, "b": None}, [{"a": "b"}]])
LEAVES = st.sampled_from(["x", "y"]) | DATA.map(json.dumps)
FORMS = [
    *(f"(@ {operator} @)" for operator in ("+", "%", "<", "==", "!=", "&&", "||")),
    *("!@", "(@)[@]", "(@).a", "((@)[*].a)", "[@, @]", "{a: @, (@): @}", "(@ ? [@] : [@])", "can(@)"),
    *("[for k, v in @ : [k, v] if @]", "{for k, v in @ : k => v if v != @}", "{for v in @ : v => @...}"),
    *("merge(@, {a = @})", 'lookup(@, "a", @)', "contains([@, @], @)", "length(toset([@, @]))", "flatten([@, @])"),
    *('"a${@}"', 'join("-", [@, @])', "compact([@, @])", "alltrue([@, @])", "keys(@)", "concat(@, [@])"),
    *("try((@).a, @)", "jsondecode(jsonencode(@))", 'startswith("a${@}", @)', "one(@)", "element(@, @)"),
]
CALLS = [
    f"{name}({', '.join('@' * count)})"
    for name, function in sorted(FUNCTIONS.items())
    for count in range(4)
    if count in function.arity
]


def expressions(forms):
    def fill(form, operands):
        remaining = iter(operands)
        return re.sub("@", lambda _: next(remaining), form)

    def grow(inner):
        return st.sampled_from(forms).flatmap(
            lambda form: st.tuples(*[inner] * form.count("@")).map(lambda operands: fill(form, operands))
        )

    return grow(LEAVES | grow(LEAVES))


def admits(partial, whole):
    """Whether all that the partial result claims to know is true of the whole one."""
    if UNKNOWN in (partial, whole):
        return True
    if isinstance(partial, str) and "…" in partial:
        pattern = ".*".join(map(re.escape, partial.split("…")))
        return isinstance(whole, str) and re.fullmatch(pattern, whole, re.DOTALL) is not None
    if isinstance(partial, list) and isinstance(whole, list):
        return len(partial) == len(whole) and all(map(admits, partial, whole))
    if isinstance(partial, dict) and isinstance(whole, dict):
        same_keys = partial.keys() - {REST} <= whole.keys() if REST in partial else partial.keys() == whole.keys()
        return same_keys and all(admits(item, whole[key]) for key, item in partial.items() if key != REST)
    return canonical(partial) == canonical(whole)


@SEEDED
@given(expressions(FORMS + CALLS), DATA)
def test_any_expression_has_a_value(expression, x):
    assert run(f"[{expression}, 1]", x=x).data[1].data == 1


@SEEDED
@given(expressions(FORMS), DATA, DATA)
def test_an_unknown_input_never_changes_a_known_result(expression, x, y):
    if outcome := plain(run(caught(expression), x=x, y=y)):
        assert outcome == UNKNOWN or admits(plain(run(expression, y=y)), outcome[0])
