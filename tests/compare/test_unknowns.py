"""Unknown values compare as expressions over their inputs."""

import pytest

from changed import data, listed, moved, queue, trigger
from hazards import call

INPUTS = """
variable "x" {}
variable "y" {}
data "any_source" "d" { name = "one" }
"""
SAME = {
    "through-a-local": ("upper(var.x)", "local.l", "locals { l = upper(var.x) }"),
    "list-argument": ('concat(var.x, ["a"])', "concat(local.l, local.m)", 'locals {\n l = var.x\n m = ["a"]\n}'),
    "loop-variable": ("[for a in var.x : a.name if a.on]", "[for b in var.x : b.name if b.on]", ""),
    "format": ('"${var.x}-a"', 'format("%s-a", var.x)', ""),
    "logic": ("var.x && var.y ? [1] : [2]", "local.on ? [1] : [2]", "locals { on = var.x && var.y }"),
    "merge": ("merge(var.x, { a = 1 })", "merge(var.x, local.l)", "locals { l = { a = 1 } }"),
    "try": ('try(var.x.a, "b")', 'try(var.x["a"], "b")', ""),
    "data-source-renamed": ("data.any_source.d.id", "data.any_source.e.id", 'data "any_source" "e" { name = "one" }'),
    "provider-function": ("provider::a::f(var.x)", "provider::a::f( var.x )", ""),
    "json": ("jsonencode({ a = var.x })", 'jsonencode({ "a" : var.x })', ""),
    "impure": ("timestamp()", "(timestamp())", ""),
}
OTHER = {
    "input": ("upper(var.x)", "upper(var.y)", ""),
    "function": ("upper(var.x)", "lower(var.x)", ""),
    "list-argument": ('setunion(var.x, ["a"])', 'setunion(var.x, ["b"])', ""),
    "filter": ("[for a in var.x : a if a.on]", "[for a in var.x : a if a.off]", ""),
    "key-and-value": ("[for k, v in var.x : k]", "[for k, v in var.x : v]", ""),
    "logic": ("var.x && var.y", "var.x || var.y", ""),
    "fallback": ('try(var.x.a, "b")', 'try(var.x.a, "c")', ""),
    "merge": ("merge(var.x, { a = 1 })", "merge(var.y, { a = 1 })", ""),
    "lookup": ("{ a = 1, b = 2 }[var.x]", "{ a = 1, b = 3 }[var.x]", ""),
    "data-source": ("data.any_source.d.id", "data.any_source.e.id", 'data "any_source" "e" { name = "two" }'),
    "provider-function": ("provider::a::f(1)", "provider::a::f(2)", ""),
}


@pytest.mark.parametrize(("old", "new", "more"), SAME.values(), ids=SAME)
def test_a_refactoring_is_no_change(old, new, more, edit, cli):
    edit(INPUTS + trigger(old), INPUTS + trigger(new) + more)
    assert listed(cli) == []


@pytest.mark.parametrize(("old", "new", "more"), OTHER.values(), ids=OTHER)
def test_another_expression_may_be_one(old, new, more, edit, cli):
    edit(INPUTS + trigger(old), INPUTS + trigger(new) + more)
    assert listed(cli) == ["replace? terraform_data.a"]


def test_a_move_into_a_module_keeps_unknown_inputs(edit, cli):
    inner = 'variable "v" { type = list(string) }\n' + trigger("var.v")
    value = "[for a in var.x : a.name]"
    outer = INPUTS + call("./m", body=f"v = {value}\n") + moved("terraform_data.a", "module.m.terraform_data.a")
    edit(INPUTS + trigger(value), {"main.tf": outer, "m/main.tf": inner})
    assert listed(cli) == ["move terraform_data.a"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("for_each = var.x\ntriggers_replace = each.key", "\n\nfor_each = var.x\ntriggers_replace = each.key", []),
        ("count = var.x\ntriggers_replace = count.index", "\ncount = var.x\ntriggers_replace = count.index", []),
        ("for_each = { for k in var.x : k => 1 }", "for_each = { for k in var.x : k => 2 }", []),
        ("for_each = var.x", "for_each = var.y", ["delete? terraform_data.a[*]"]),
        ("count = var.x", "count = 0", ["delete? terraform_data.a[*]"]),
        ("", "count = var.x ? 1 : 0", ["delete? terraform_data.a"]),
        ("", "for_each = var.x", ["delete terraform_data.a"]),
        ("count = 1", "for_each = var.x", ["delete terraform_data.a[0]"]),
        (
            "count = var.x\ntriggers_replace = 1",
            "count = var.x\ntriggers_replace = 2",
            ["replace? terraform_data.a[*]"],
        ),
    ],
)
def test_instances_that_are_not_known(old, new, expected, edit, cli):
    edit(INPUTS + data(body=old), INPUTS + data(body=new))
    assert listed(cli) == expected


def test_an_imported_id_is_known(edit, cli):
    imported = data("b") + 'import {\n to = terraform_data.b\n id = "one"\n}\n'
    edit(trigger('"one"'), trigger("terraform_data.b.id") + imported)
    assert listed(cli) == []


@pytest.mark.parametrize(("text", "expected"), [("one\r\n", []), ("two\n", ["replace terraform_data.a"])])
def test_a_file_that_an_argument_reads(text, expected, edit, cli):
    code = {"app/main.tf": trigger('file("../shared/name.txt")')}
    edit(code | {"shared/name.txt": "one\n"}, code | {"shared/name.txt": text.encode()})
    assert [each.replace("app:", "") for each in listed(cli)] == expected


def test_the_id_of_another_resource_is_another_id(edit, cli):
    both = data("b") + data("c")
    edit(both + trigger("terraform_data.b.id"), both + trigger("terraform_data.c.id"))
    assert listed(cli) == ["replace terraform_data.a"]


def test_a_data_source_that_may_have_to_wait(edit, cli):
    code = INPUTS + 'data "any_source" "e" { depends_on = [terraform_data.b] }\n' + trigger("data.any_source.e.id")
    edit(code + data("b", "input = var.x"), code + data("b", "input = var.y"))
    assert listed(cli) == ["replace? terraform_data.a"]


def test_the_output_of_what_may_be_replaced_may_be_new(edit, cli):
    same = 'variable "v" {}\n' + data("b", "triggers_replace = terraform_data.a.output")
    edit(*(same + data("a", f"input = 1\ntriggers_replace = {value}") for value in ("var.v", "3")))
    assert listed(cli) == ["replace? terraform_data.a", "replace? terraform_data.b"]


@pytest.mark.parametrize(("region", "expected"), [("eu-west-1", []), ("us-east-1", ["replace aws_sqs_queue.a"])])
def test_a_region_that_is_written_out_is_compared_with_that_of_the_provider(region, expected, edit, cli):
    provider = 'provider "aws" { region = "eu-west-1" }\n'
    edit(provider + queue(), provider + queue(body=f'name = "jobs"\nregion = "{region}"'))
    assert listed(cli) == expected
