import pytest

from destroylint.hcl.values import Mark, Value
from evaluation import (
    REST,
    UNKNOWN,
    MemoryScope,
    canonical,
    caught,
    mark_names,
    marked,
    plain,
    recorded_results,
    result_text,
    run,
)


@pytest.mark.parametrize(("expression", "expected"), recorded_results())
def test_gives_what_terraform_gives(expression, expected):
    assert result_text(plain(run(caught(expression)))) == expected


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ('list("a", "b")', ["a", "b"]),
        ('map("a", 1, "b", 2)', {"a": 1, "b": 2}),
        ('map("a")', UNKNOWN),
        ('cidrcontains("10.0.0.0/8", "10.1.0.0/16")', True),
        ('cidrcontains("10.0.0.0/8", "11.0.0.1")', False),
        ('urldecode("a+b%2F")', "a b/"),
        ('abspath("a")', "/root/a"),
    ],
)
def test_functions_of_other_versions_and_of_the_host(expression, expected):
    assert plain(run(expression)) == expected


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ('format("%s-%03d-%s", "a", 1, u)', "a-001-…"),
        ('format("%s/%s", "a${u}", "b")', "a…/b"),
        ('formatlist("%s!", ["a", u])', ["a!", "…!"]),
        ('formatlist("%s!", u)', UNKNOWN),
        ('join(",", ["a", u, "b"])', "a,…,b"),
        ('join(",", u)', UNKNOWN),
        ('replace("a-${u}-b", "-", "_")', "a_…_b"),
        ('replace("a-b", "-", u)', "a…b"),
        ('replace("a${u}", "/a/", "b")', UNKNOWN),
        ('indent(2, "a\\n${u}\\nb")', "a\n  …\n  b"),
        ('trimspace(" a${u}b\\n")', "a…b"),
        ('chomp("${u}b\\n")', "…b"),
        ('upper("a${u}")', "A…"),
        ('trimprefix("https://${u}", "https://")', "…"),
        ('trimprefix("http${u}", "https://")', UNKNOWN),
        ('trimsuffix("${u}.a.b", ".b")', "….a"),
        ('startswith("arn:${u}", "arn")', True),
        ('startswith("arn:${u}", "x")', False),
        ('startswith("arn:${u}", "arn:aws")', UNKNOWN),
        ('endswith("${u}/a", "b")', False),
        ('strcontains("a${u}", "a")', True),
        ('strcontains("a${u}", "b")', UNKNOWN),
        ('templatefile("list.tftpl", {items = ["a", u]})', "- A\n- …\n"),
        ('templatefile("list.tftpl", u)', "…"),
        ('jsonencode({a = u, b = "<${u}"})', '{"a":…,"b":"\\u003c…"}'),
        ('yamlencode({a = u, b = ["x${u}"]})', '"a": …\n"b":\n- "x…"\n'),
        ("merge({a = 1}, u, {b = 2})", {"a": UNKNOWN, "b": 2, REST: UNKNOWN}),
        ("merge({a = 1}, merge(u, {b = 2}))", {"a": UNKNOWN, "b": 2, REST: UNKNOWN}),
        ("merge({a = u}, {b = 2})", {"a": UNKNOWN, "b": 2}),
        ('lookup({a = u, b = 1}, "b", u)', 1),
        ('lookup(merge(u, {a = 1}), "b", 2)', UNKNOWN),
        ("keys({a = u})", ["a"]),
        ("keys(merge(u, {a = 1}))", UNKNOWN),
        ('zipmap(["a"], u)', {"a": UNKNOWN}),
        ("length([u, u])", 2),
        ("length(toset([u, v]))", UNKNOWN),
        ("length(toset([u, u]))", 1),
        ('tolist(toset([u, "a"]))', UNKNOWN),
        ("concat([1], [u])", [1, UNKNOWN]),
        ("concat([1], u)", UNKNOWN),
        ("flatten([[{a = u}], [1]])", [{"a": UNKNOWN}, 1]),
        ("flatten([u, 1])", UNKNOWN),
        ('compact(["", "a${u}"])', ["a…"]),
        ("compact([u])", UNKNOWN),
        ('coalesce("a", u)', "a"),
        ('coalesce("a${u}", "b")', "a…"),
        ('coalesce(u, "a")', UNKNOWN),
        ('coalesce(u, "a") == null', False),
        ('contains([u, "a"], "a")', True),
        ('contains([u, "a"], "b")', UNKNOWN),
        ("contains([u], u)", True),
        ("alltrue([u, false])", False),
        ("alltrue([u, true])", UNKNOWN),
        ("anytrue([u, true])", True),
        ("md5(u) == md5(u)", True),
        ("md5(u) == md5(v)", UNKNOWN),
        ("uuid() == uuid()", UNKNOWN),
        ('try(file("/elsewhere"), "a")', UNKNOWN),
        ('fileexists("/elsewhere")', UNKNOWN),
        ('fileset("/elsewhere", "*")', UNKNOWN),
        ('pathexpand("~/a")', UNKNOWN),
        ('try(provider::aws::arn_parse("a"), 1)', UNKNOWN),
    ],
)
def test_keeps_what_is_known(expression, expected):
    assert canonical(plain(run(expression))) == canonical(expected)


@pytest.mark.parametrize(
    "expression",
    [
        'merge({a = 1}, {a = "it"}).a',
        'lookup({a = "it"}, "a", 1)',
        'lookup({}, "a", "it")',
        'try({}.a, "it")',
        'coalesce("", "it")',
        'coalescelist([], ["it"])[0]',
        'element(["a", "it"], 3)',
        'one(toset(["it"]))',
        'concat([1], ["it"])[1]',
        'flatten([[["it"]]])[0]',
        'values({a = "it"})[0]',
        'zipmap(["a"], ["it"]).a',
        'tomap({a = "it"}).a',
        'tostring("it")',
        'sort(["z", "it"])[0]',
        'distinct(compact(["", "it"]))[0]',
        'setproduct(["it"], [1])[0][0]',
        'nonsensitive(sensitive("it"))',
        'jsondecode(jsonencode({a = ["it", u]})).a[0]',
        'yamldecode("${yamlencode({a = "it"})}\\n").a',
    ],
)
def test_picking_keeps_the_origin(expression):
    assert run(expression).origin.text == '"it"'


@pytest.mark.parametrize("expression", ['upper("a")', "merge({a = 1})", "concat([1])", 'file("hello.txt")', "md5(u)"])
def test_computing_gives_the_call_as_origin(expression):
    assert run(f"[{expression}][0]").origin.text == expression


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("upper(a)", {"a"}),
        ("jsonencode({x = [a], y = b})", {"a", "b"}),
        ("merge({x = a}, {y = b}).y", {"b"}),
        ("merge(object, {y = b}).x", {"object"}),
        ("merge(object, {y = b}).y", {"b"}),
        ("merge({x = a}, u).x", {"a", "u"}),
        ("merge({x = a}, u).y", {"u"}),
        ("concat(items, [b])[0]", {"items"}),
        ("concat(items, [b])[1]", {"b"}),
        ("concat([a], u)", {"a", "u"}),
        ('lookup({x = a}, "y", b)', {"b"}),
        ('lookup(u, "y", b)', {"u", "b"}),
        ("tonumber(a)", {"a"}),
        ("no_such_function([a], u)", {"a", "u"}),
        ("upper(sensitive(a))", {"a", "sensitive"}),
        ("nonsensitive(sensitive(a))", {"a", "sensitive"}),
        ('keys(zipmap([sensitive("k")], [1]))[0]', {"sensitive"}),
        ('templatefile("value.tftpl", {value = a, unused = b})', {"a"}),
        ('templatefile("/elsewhere", {value = a})', {"a"}),
    ],
)
def test_marks(expression, expected):
    names = {"a": "a", "b": "b", "object": {"x": 1}, "items": [1]}
    assert mark_names(run(expression, **{name: marked(data, name) for name, data in names.items()})) == expected


@pytest.mark.parametrize("name", ["timestamp", "plantimestamp", "uuid", "bcrypt"])
def test_an_impure_function_marks_all_that_is_made_from_it(name):
    value = run(f'"a-${{md5({name}())}}"')
    assert (plain(value), value.marks) == ("a-…", {Mark("function", name)})


def test_the_hosts_function_comes_first():
    scope = MemoryScope(functions={"upper": lambda arguments: Value(len(arguments))})
    assert plain(run('upper(["a", "b"]...)', scope)) == 2


def test_a_template_sees_only_its_own_variables():
    scope = MemoryScope(files={"t": "${a}-${b}"}, b="outer")
    assert plain(run('[for b in [1] : templatefile("t", {a = "a"})][0]', scope)) == "a-…"


def test_a_template_that_cannot_be_read_is_unknown():
    assert plain(run('templatefile("t", {})', MemoryScope(files={"t": "${"}))) == UNKNOWN
