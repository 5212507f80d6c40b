import pytest

from destroylint.hcl.evaluate import elements, evaluate, get_attribute
from destroylint.hcl.text import equal, identity, join, known_text
from destroylint.hcl.values import Value, lift, unknown
from evaluation import REST, UNKNOWN, MemoryScope, Resource, canonical, hole, mark_names, marked, parse, plain, run


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("u + 1", UNKNOWN),
        ("1 / 0", UNKNOWN),
        ("false && u", False),
        ("u && false", False),
        ("u || true", True),
        ("true && u", UNKNOWN),
        ("u == u", True),
        ("u.a[0] == u.a[0]", True),
        ('u.a == u["a"]', True),
        ("u.a == u.b", UNKNOWN),
        ("u == null", UNKNOWN),
        ('"a${u}" != null', True),
        ('"a${u}" == ""', False),
        ('"a${u}c" == "abc"', UNKNOWN),
        ('"a${u}b${v}" == "ac"', False),
        ('"a${u}" == "b${v}"', False),
        ("[u, 1] == [v, 2]", False),
        ("[u, 1] == [v, 1]", UNKNOWN),
        ("merge(u, {a = 1}) == {}", False),
        ("u ? 1 : 1", 1),
        ("u ? 1 : 2", UNKNOWN),
        ("u ? 1 : [][0]", UNKNOWN),
        ("(u ? 1 : 2) == null", False),
        ("(u ? 1 : null) == null", UNKNOWN),
        ('"a${u}b${"c${v}"}"', "a…bc…"),
        ('"a%{ if u }b%{ endif }c"', "a…c"),
        ('"a%{ for x in u }b%{ endfor }c"', "a…c"),
        ('"a${null}"', "a…"),
        ("{a = [][0], b = 1}", {"a": UNKNOWN, "b": 1}),
        ("{(null) = 1, b = 1}", {"b": 1, REST: UNKNOWN}),
        ("{a = 1, (u) = 2, b = 3}", {"a": UNKNOWN, "b": 3, REST: UNKNOWN}),
        ('{a = 1, "cluster/${u}" = 2}', {"a": 1, REST: UNKNOWN}),
        ("[1, 2][u]", UNKNOWN),
        ('{for x in ["a"] : x => u}', {"a": UNKNOWN}),
        ('{for x in ["a", u] : x => 1}', {"a": 1, REST: UNKNOWN}),
        ('{for x in ["a", u] : x => 1...}', {"a": UNKNOWN, REST: UNKNOWN}),
        ("{for k, x in {a = true, b = u} : k => 1 if x}", {"a": 1, REST: UNKNOWN}),
        ("[for x in [true, u] : 1 if x]", UNKNOWN),
        ("[for x in u : 1]", UNKNOWN),
        ("[for x in [{}, {a = 1}] : x.a]", [UNKNOWN, 1]),
        ("try(u, 1)", UNKNOWN),
        ("try(u.a, 1) == u.a", True),
        ("try({a = u, b = 1}, 2)", {"a": UNKNOWN, "b": 1}),
        ("try({a = u.a, b = 1}, 2)", UNKNOWN),
        ("try([u.a, [][0]], 2)", 2),
        ("try(u ? [][0] : 1, 2)", UNKNOWN),
        ("try(length([u.a]), 2)", UNKNOWN),
        ("try(upper(u.a), null) == null", UNKNOWN),
        ("can(u.a)", UNKNOWN),
        ("can([u])", True),
        ('can("a${u}")', UNKNOWN),
        ("can(merge(u, {}))", UNKNOWN),
        ("can(merge(u, {a = 1}).a)", True),
        ("can(merge(u, {a = 1}).b)", UNKNOWN),
    ],
)
def test_unknowns_and_errors_stay_small(expression, expected):
    assert canonical(plain(run(expression))) == canonical(expected)


@pytest.mark.parametrize(
    ("expression", "origin"),
    [
        ("[1, 22][1]", "22"),
        ("{a = {b = 22}}.a", "{b = 22}"),
        ("false ? 1 : 22", "22"),
        ("[for x in [22] : x][0]", "22"),
        ("([{a = 22}][*].a)[0]", "22"),
        ("[1 + 2][0]", "1 + 2"),
        ('["a${1}"][0]', '"a${1}"'),
        ("[[for x in [1] : x]][0]", "[for x in [1] : x]"),
    ],
)
def test_origins(expression, origin):
    assert run(expression).origin.text == origin


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[a, b][0]", {"a"}),
        ("object.x", {"object"}),
        ("object.missing", {"object"}),
        ("[for x in object : x][0]", {"object"}),
        ("a + b", {"a", "b"}),
        ('a + "text"', {"a"}),
        ("[a] == [b]", {"a", "b"}),
        ('"${a}-${u}"', {"a", "u"}),
        ("yes ? a : b", {"a"}),
        ("sensitive(yes) ? a : b", {"a", "sensitive"}),
        ("u ? a : [b]", {"u", "a", "b"}),
        ("[a, b][u]", {"a", "b", "u"}),
        ("u[*].id", {"u"}),
        ("[for x in u : a]", {"u", "a"}),
        ("[for x in [a] : x if u]", {"u", "a"}),
        ("try(u.x, a)", {"u", "a"}),
        ('{(sensitive("k")) = 1}', {"sensitive"}),
    ],
)
def test_marks(expression, expected):
    names = {"a": 1, "b": 2, "yes": True, "object": {"x": 1}}
    assert mark_names(run(expression, **{name: marked(data, name) for name, data in names.items()})) == expected


def test_what_is_not_needed_is_not_evaluated():
    scope = MemoryScope()
    run("[true ? a : b, false && c, try(1, d)]", scope)
    assert scope.looked_up == ["a"]


def test_bindings_hide_the_scope():
    assert plain(evaluate(parse("a"), MemoryScope(a=1), {"a": lift(2)})) == 2


@pytest.mark.parametrize(
    ("expression", "expected", "read"),
    [
        ("r.a", 1, ["a"]),
        ("r.id", UNKNOWN, []),
        ("r[*].a", [1], ["a"]),
        ("one([r]).b", 2, ["b"]),
        ("r == null", False, []),
        ("keys(r)", UNKNOWN, []),
        ("length(r)", UNKNOWN, []),
        ("[for x in r : x]", UNKNOWN, []),
        ("try(r.id, 1)", UNKNOWN, []),
        ("one(toset([r])).a", 1, ["a"]),
    ],
)
def test_an_open_object_is_read_lazily(expression, expected, read):
    resource = Resource(a=1, b=2)
    assert (plain(run(expression, r=Value(resource))), resource.read) == (expected, read)


def test_get_attribute_never_raises():
    assert plain(get_attribute(lift({"a": 1}), "a")) == 1
    assert mark_names(get_attribute(marked([], "list"), "a")) == {"list"}
    assert get_attribute(hole("u"), "a").data.symbol == "u.a"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [('["a"]', [[0, "a"]]), ("{b = 1, a = 2}", [["a", 2], ["b", 1]]), ('toset(["a"])', [["a", "a"]])],
)
def test_elements(expression, expected):
    assert [[plain(key), plain(value)] for key, value in elements(run(expression))] == expected


@pytest.mark.parametrize("expression", ["u", "null", '"a"', "merge(u, {a = 1})"])
def test_no_elements(expression):
    assert elements(run(expression)) is None


def test_join_flattens_partly_known_strings():
    u = hole("u")
    joined = join(["a", lift(1), join(["b", u]), "", "c"])
    assert joined.data.parts == ("a1b", u, "c")
    assert (known_text(joined, "*"), mark_names(joined)) == ("a1b*c", {"u"})
    assert [known_text(value) for value in (u, lift(1), join(["a", lift(None)]))] == [None, None, "a…"]


def test_identity():
    assert identity(join(["a", hole("u")])) == identity(run('format("a%s", u)'))
    assert len({identity(value) for value in (lift(1), lift(True), lift("1"), hole("1"), join(["1", hole("1")]))}) == 5
    assert [identity(value) for value in (unknown(), join(["a", unknown()]), lift([]))] == [None] * 3


def test_equal():
    assert [equal(lift({"a": [1]}), other) for other in (lift({"a": [1]}), lift({}), unknown())] == [True, False, None]
