import pytest

from destroylint.hcl.references import Key, references
from evaluation import parse


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1", []),
        ('a.b[0]["k"].c', [("a", "b", Key(0), Key("k"), "c")]),
        ("a.b.0.c", [("a", "b", Key(0), "c")]),
        ("a.b[c.d].e", [("a", "b"), ("c", "d")]),
        ("a.b[*].c[d]", [("a", "b"), ("d",)]),
        ("a.b.*.c", [("a", "b")]),
        ("f(a, b...).c", [("a",), ("b",)]),
        ("false ? -a : b + c", [("a",), ("b",), ("c",)]),
        ("{a = [b], (c) = 1}", [("b",), ("c",)]),
        ('"${a}%{ if b }${c}%{ endif }"', [("a",), ("b",), ("c",)]),
        ("{for k, v in a : k => v.x[b] if c}", [("a",), ("b",), ("c",)]),
        ("[[for a in a.b : a], a.c]", [("a", "b"), ("a", "c")]),
        ('"%{ for v in a }${v}${b}%{ endfor }"', [("a",), ("b",)]),
    ],
)
def test_references(expression, expected):
    assert [(found.root, *found.steps) for found in references(parse(expression))] == expected


def test_bound_names_are_left_out_but_not_their_indexes():
    assert [found.root for found in references(parse("rule.value[a]"), frozenset({"rule"}))] == ["a"]


def test_the_span_covers_the_static_part():
    assert [found.span.text for found in references(parse("f(a.b[0][c].d)"))] == ["a.b[0]", "c"]
