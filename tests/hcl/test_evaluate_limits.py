import pytest

from destroylint.hcl import limits, syntax
from destroylint.hcl.evaluate import evaluate
from destroylint.hcl.text import equal
from destroylint.hcl.types import ANY, Type, convert
from destroylint.hcl.values import Mark, Value, deep_marks, lift
from evaluation import UNKNOWN, MemoryScope, hole, mark_names, parse, plain, run


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORK", 50_000)


def doubled(times=60):
    value = lift(1)
    for _ in range(times):
        value = Value([value, value])
    return value


def assert_stopped(value, scope, message):
    assert message in scope.limits[0]
    assert Mark("limit", scope.limits[0]) in deep_marks(value)


@pytest.mark.parametrize(
    ("first", "step", "message"),
    [
        (lift("a"), '"${x}${x}"', "a string has more than"),
        (lift("a"), 'replace(x, "a", "aaaaaaaa")', "a string has more than"),
        (hole("u"), '"${x}${x}"', "a collection has more than"),
        (lift([1]), "concat(x, x)", "a collection has more than"),
        (lift(3), "x * x", "a number has more than"),
    ],
)
def test_a_value_that_grows_through_a_chain_of_locals(first, step, message):
    scope = MemoryScope(x=first)
    while not scope.limits:
        scope.names["x"] = run(step, scope)
    assert_stopped(scope.names["x"], scope, message)


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize(
    "expression",
    [
        "a == b",
        "jsonencode(a)",
        "yamlencode(a)",
        'format("%v", a)',
        "flatten(a)",
        "toset(a)",
        "distinct(a)",
        "contains([a], b)",
        "u ? a : b",
        "[for i in range(999) : [for j in range(999) : [for k in range(999) : 1]]]",
        '"%{ for i in range(999) }%{ for j in range(999) }%{ endfor }%{ endfor }"',
        "try(flatten(a), 1)",
    ],
)
def test_too_much_work(expression):
    scope = MemoryScope(a=doubled(), b=doubled())
    assert_stopped(run(expression, scope), scope, "units of work")
    assert len(scope.limits) == 1


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("setproduct(range(999), range(999), range(999))", "a collection has more than"),
        ('format("%999999999s", "a")', "a format is wider than"),
        ('format("%.999999999f", 1)', "a format is wider than"),
        ('indent(999999999, "a\\nb")', "an indent is wider than"),
        ('templatefile("loop", {})', "templates call each other"),
        ('yamldecode(file("aliases"))', "a YAML document has more than"),
        ('yamldecode(file("nested"))', "nested too deeply"),
        ('jsondecode(file("nested"))', "nested too deeply"),
        ('regex("\\\\pL{1000}\\\\pN{1000}", "a")', "too large to compile"),
    ],
)
def test_one_call_past_a_limit(expression, message):
    aliases = "a0: &a0 1\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(50))
    scope = MemoryScope(
        files={"loop": '${templatefile("loop", {})}', "aliases": aliases, "nested": "[" * 200 + "]" * 200}
    )
    assert_stopped(run(expression, scope), scope, message)


def test_a_pattern_that_would_backtrack_is_answered():
    assert plain(run('can(regex("^(a+)+$", line))', line="a" * 10_000 + "b")) is False


def test_siblings_of_a_value_past_a_limit_stay():
    assert plain(run('{a = format("%999999999s", "a"), b = 1}')) == {"a": UNKNOWN, "b": 1}


def test_symbols_do_not_grow_with_a_chain():
    value = hole("u")
    for _ in range(100):
        value = run("max(x, x)", x=value)
    assert len(value.data.symbol) <= 200


def test_deep_nesting():
    expression = parse("1")
    for _ in range(10_000):
        expression = syntax.Unary(expression.span, "-", expression)
    scope = MemoryScope()
    assert_stopped(evaluate(expression, scope), scope, "nested too deeply")


@pytest.mark.usefixtures("small_budget")
def test_work_outside_an_evaluation_is_bounded_too():
    nested = ANY
    for _ in range(60):
        nested = Type("list", (nested,))
    assert mark_names(convert(doubled(), nested)) == {"limit"}
    assert equal(doubled(), doubled()) is None
