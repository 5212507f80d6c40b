from pathlib import Path

import pytest

from destroylint.compare.values import PENDING, Difference, difference
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.parse import parse_expression
from destroylint.hcl.scope import ConstantScope
from destroylint.hcl.source import SourceFile
from destroylint.hcl.values import Mark, unknown

NAMES = {
    "a": unknown(symbol="a"),
    "b": unknown(symbol="b"),
    "new_id": unknown(frozenset({Mark(PENDING)}), symbol="new"),
}


def value(text):
    return evaluate(parse_expression(SourceFile(Path("x"), text.encode())), ConstantScope(), NAMES)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"1"', "1", "NONE"),
        ('"a\\r\\n"', '"a\\n"', "NONE"),
        ("{ k = null }", "{}", "NONE"),
        ('toset(["y", "x"])', '["y", "x"]', "NONE"),
        ('"${a}-x"', 'join("-", [a, "x"])', "NONE"),
        ("a", "b", "POSSIBLE"),
        ("a", "null", "POSSIBLE"),
        ('"x-y"', '"x-${a}"', "POSSIBLE"),
        ("a", '"${a}${b}"', "POSSIBLE"),
        ("a", "b ? new_id : a", "POSSIBLE"),
        ("a", '"${new_id}-x"', "AFTER_APPLY"),
        ("[a]", "[new_id]", "AFTER_APPLY"),
        ('["x", "y"]', '["y", "x"]', "CERTAIN"),
        ('"${a}-x-${b}"', '"${a}-y-${b}"', "CERTAIN"),
        ('"${a}-${b}"', '"${a}-x-${b}"', "CERTAIN"),
        ("a", '"${a}-x"', "CERTAIN"),
        ("null", '"${a}-x"', "CERTAIN"),
        ("[a, 1]", "[b, 2]", "CERTAIN"),
    ],
)
def test_difference(old, new, expected):
    assert difference(value(old), value(new)) is Difference[expected]


@pytest.mark.parametrize(("old", "new"), [('"1"', "1"), ("true", "1"), ("{ k = null }", "{}")])
def test_without_a_type_nothing_is_converted(old, new):
    assert difference(value(old), value(new), typed=True) is Difference.CERTAIN
