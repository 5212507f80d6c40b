import pytest

from destroylint.hcl.types import ANY, Type, convert, parse_type
from destroylint.hcl.values import SetItems, TypedList, Value
from evaluation import REST, UNKNOWN, Resource, canonical, hole, mark_names, marked, parse, plain, run


def converted(expression, constraint, **names):
    return convert(run(expression, **names), parse_type(parse(constraint)))


@pytest.mark.parametrize(
    ("constraint", "expected"),
    [
        ("string", Type("string")),
        ('"string"', Type("string")),
        ('"list"', Type("list", (ANY,))),
        ("map", Type("map", (ANY,))),
        ("set(number)", Type("set", (Type("number"),))),
        ("tuple([bool, any])", Type("tuple", (Type("bool"), ANY))),
        ("list(nonsense)", Type("list", (ANY,))),
        ("list(string, string)", ANY),
        ("object({(a) = string})", ANY),
        ("1 + 2", ANY),
    ],
)
def test_parse(constraint, expected):
    assert parse_type(parse(constraint)) == expected


@pytest.mark.parametrize(
    ("expression", "constraint", "expected"),
    [
        ("1.0", "string", "1"),
        ('"true"', "bool", True),
        ('"1.5"', "number", 1.5),
        ("null", "list(string)", None),
        ('"a"', "number", UNKNOWN),
        ("{}", "list(string)", UNKNOWN),
        ('[1, "a", u]', "list(number)", [1, UNKNOWN, UNKNOWN]),
        ('[1, "a"]', "list(any)", ["1", "a"]),
        ("[1, []]", '"list"', [1, []]),
        ('["b", 1, "1"]', "set(string)", ["1", "b"]),
        ("{a = true}", "map(string)", {"a": "true"}),
        ("merge(u, {a = 1})", "map(string)", {"a": "1", REST: UNKNOWN}),
        ('[1, "2"]', "tuple([string, number])", ["1", 2]),
        ("[1]", "tuple([])", UNKNOWN),
        ("{a = 1, extra = 2}", "object({a = string})", {"a": "1"}),
        ("{a = 1}", "object({a = number, b = number})", {"a": 1, "b": UNKNOWN}),
        ("{}", "object({a = optional(string), b = optional(string, 1)})", {"a": None, "b": "1"}),
        ("{a = null}", "object({a = optional(bool, true)})", {"a": True}),
        ("{}", "object({a = optional(object({b = optional(number, 1)}), {})})", {"a": {"b": 1}}),
        ("{}", "object({a = optional(object({b = optional(number, 1)}))})", {"a": None}),
        ("[{}]", "list(object({a = optional(number, 1)}))", [{"a": 1}]),
        ("merge(u, {})", "object({a = optional(number, 1)})", {"a": UNKNOWN}),
    ],
)
def test_convert(expression, constraint, expected):
    assert canonical(plain(converted(expression, constraint))) == canonical(expected)


def test_sets_and_lists_change_into_each_other():
    assert type(converted("[1]", "set(any)").data) is SetItems
    assert type(converted("toset([1])", "list(any)").data) is TypedList


def test_origins_and_marks_survive():
    value = converted("{a = [22], b = m}", "object({a = set(string), b = string})", m=marked(1, "m"))
    assert (value.data["a"].origin.text, value.data["a"].data[0].origin.text) == ("[22]", "22")
    assert mark_names(value.data["b"]) == {"m"}
    assert mark_names(converted("[m]", "string", m=marked(1, "m"))) == {"m"}


def test_a_default_knows_where_it_is_written_and_where_it_was_left_out():
    origin = converted("{}", 'object({a = optional(bool, "true")})').data["a"].origin
    assert (origin.default.text, origin.call.text) == ('"true"', "{}")


def test_an_unknown_stays_itself():
    u = hole("u")
    assert convert(u, Type("string")) is u


@pytest.mark.parametrize(("constraint", "read"), [("any", []), ("map(any)", []), ("object({a = number})", ["a"])])
def test_a_lazy_object_is_read_only_as_far_as_needed(constraint, read):
    resource = Resource(a=1, b=2)
    converted("r", constraint, r=Value(resource))
    assert resource.read == read
