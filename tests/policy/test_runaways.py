import pytest

from destroylint.hcl import limits
from destroylint.policy.language import sandbox
from destroylint.policy.language.functions import text

HCL = f'resource "x_a" "a" {{\n  name = "{"a" * 200}!"\n}}\n'
NAME = "resource.args.name"


def failure(result):
    (problem,) = result.json["problems"]
    assert (result.code, problem["file"]) == (2, "own/probe.yaml")
    return problem["message"]


@pytest.mark.parametrize("function", ["matches", "capture"])
def test_a_regular_expression_that_runs_away_is_stopped(probe, monkeypatch, function):
    monkeypatch.setattr(text, "MAX_SEARCH_SECONDS", 0.01)
    assert "a regular expression takes more than" in failure(probe(HCL, when=f"{function}(args.name, '^(a|aa)+$')"))


@pytest.mark.parametrize(
    "template",
    [
        f"{{% for a in {NAME} %}}" * 6 + "{% endfor %}" * 6,
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(40) }}",
        "{% set s = 'ab' %}" + "{% set s = s ~ s %}" * 40,
        "{% set s = [1] %}" + "{% set s = s + s %}" * 40,
        "{% set s = 'ab' %}" + "{% set s %}{{ s }}{{ s }}{% endset %}" * 40,
        "{% set s = 'ab' %}" + "{% set s = [s, s] | join %}" * 40,
    ],
    ids=["loops", "macros", "text", "lists", "blocks", "filters"],
)
def test_a_template_that_runs_away_is_stopped(probe, monkeypatch, template):
    monkeypatch.setattr(sandbox, "MAX_STEPS", 2_000)
    assert "it takes more than 2,000 steps" in failure(probe(HCL, message=template))


def test_counting_steps_changes_no_result(probe):
    template = "{% for n in [1, 2] %}{{ loop.index ~ '/' ~ loop.length }} {% endfor %}"
    template += "{% set s %}x{% endset %}{{ s + 'y' }}"
    assert probe(HCL, message=template).json["findings"][0]["message"] == "1/2 2/2 xy"


def test_the_expressions_of_a_root_share_one_allowance(probe, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORK_IN_A_ROOT", 20_000)
    costly = "length([for n in range(300) : n + 1]) > 0"
    many = f'resource "x_a" "many" {{\n  count = 50\n  on = {costly}\n}}\n'
    plain = 'resource "x_a" "plain" {\n  on = !false\n}\n'
    last = f'resource "x_a" "last" {{\n  on = {costly}\n}}\n'
    result = probe(many + plain + last, files={"other/main.tf": last}, when="args.on")
    found = {(each["root"], each["address"]) for each in result.json["findings"]}
    assert found == {(".", "x_a.many"), (".", "x_a.plain"), ("other", "x_a.last")}
    assert [(each["file"], each["message"]) for each in result.json["problems"]] == [
        ("main.tf", "the root's expressions take more than 20,000 units of work, so some values are unknown")
    ]
