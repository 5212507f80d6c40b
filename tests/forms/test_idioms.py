"""The roundabout ways in which ordinary code passes values and references."""

from functools import cache

import pytest

from destroylint.hcl.values import editable_span
from destroylint.policy.language.functions.blocks import literal, refers_to
from destroylint.policy.language.functions.certainty import same
from destroylint.policy.model.logic import as_list, field, truth
from destroylint.policy.model.views import StackView
from destroylint.project.options import Options, Root
from destroylint.project.project import Project
from destroylint.settings.file import Settings
from evaluation import UNKNOWN, plain

ROOT = """
variable "u" {}
variable "k" {}
variable "list" {
  type    = list(string)
  default = []
}
variable "untyped" { default = [] }
resource "t" "single" {}
resource "t" "decoy" {}
resource "t" "counted" { count = var.u }
resource "t" "keyed" { for_each = var.u }
resource "t" "listed" {
  for_each = { a = 1, b = 2 }
  size     = 3
}
module "listed" {
  source   = "./m"
  for_each = { a = 1, b = 2 }
}
module "keyed" {
  source   = "./m"
  for_each = var.u
}
module "given" {
  source   = "./m"
  anything = t.single
  object   = t.single
  module   = module.listed["a"]
  settings = { name = "x" }
}
"""
MODULE = """
variable "anything" { default = null }
variable "object" { type = object({ id = string }) }
variable "module" { type = object({ id = string }) }
variable "settings" { type = object({ name = string, force = optional(bool, false) }) }
resource "t" "inner" {}
resource "t" "decoy" {}
output "id" { value = t.inner.id }
output "decoy" { value = t.decoy.id }
output "inputs" { value = [var.anything.id, var.object.id, var.module.id, var.settings.force] }
"""


@cache
def project():
    return Project(Options(), Settings())


@pytest.fixture
def probe(write):
    """The blocks of a root by address, among them `probe.p` with the given body."""

    def load(body, files=None):
        main = f'{ROOT}\nresource "probe" "p" {{\n{body}\n}}\n'
        directory = write({"main.tf": main, "m/main.tf": MODULE, **(files or {})})
        stack = project().evaluate(Root(directory), []).stack
        views = StackView(stack, project().catalogue.library)
        blocks = {d.address: [views.of(i).value for i in stack.instances(d)] for d in stack.declarations("resource")}
        return field(blocks["probe.p"][0], "args"), blocks

    return load


@pytest.mark.parametrize(
    ("expression", "target"),
    [
        ('try(t.counted[0].id, "")', "t.counted[0]"),
        ('join("", t.counted[*].id)', "t.counted[0]"),
        ('element(concat(t.counted.*.id, [""]), 0)', "t.counted[0]"),
        ("element(t.counted.*.id, var.k)", "t.counted[0]"),
        ("one(t.counted).id", "t.counted[0]"),
        ("t.counted[var.k].id", "t.counted[0]"),
        ("length(t.counted) > 0 ? t.counted[0].id : null", "t.counted[0]"),
        ("t.keyed[var.k].id", 't.keyed["a"]'),
        ("values(t.keyed)[*].id", 't.keyed["a"]'),
        ("[for each in t.keyed : each.id]", 't.keyed["a"]'),
        ("{ for key, each in t.keyed : key => each.id }[var.k]", 't.keyed["a"]'),
        ("t.listed[var.k].id", 't.listed["a"]'),
        ("var.u ? t.single.id : t.counted[0].id", "t.single"),
        ("(var.u ? t.single : null).id", "t.single"),
        ("coalesce(var.k, t.single.id)", "t.single"),
        ("try(var.u.id, t.single.id)", "t.single"),
        ('compact([t.single.id, ""])', "t.single"),
        ("distinct(flatten([t.single.id, var.u]))", "t.single"),
        ("concat([t.single.id], var.u)", "t.single"),
        ("module.given.inputs[0]", "t.single"),
        ("module.given.inputs[1]", "t.single"),
        ("module.given.inputs[2]", 'module.listed["a"]'),
        ("module.listed[var.k].id", 'module.listed["a"]'),
        ("lookup(module.listed, var.k, {}).id", 'module.listed["a"]'),
        ("module.keyed[var.k].id", 'module.keyed["a"]'),
        ("[for each in module.keyed : each.id]", 'module.keyed["a"]'),
    ],
)
def test_a_reference_survives(probe, expression, target):
    args, blocks = probe(f"value = {expression}\ndirect = {target}.id\ndecoy = t.decoy.id")
    address = target.partition("[")[0] + (".t.inner" if target.startswith("module") else "")
    value = field(args, "value")
    assert refers_to(value, blocks[address][0]).data
    assert same(value, field(args, "direct")).data
    assert not same(value, field(args, "decoy")).data
    assert not any(refers_to(value, each[0]).data for name, each in blocks.items() if name.endswith("decoy"))


@pytest.mark.parametrize(("collection", "direct"), [("t.keyed", 't.keyed["a"]'), ("module.keyed", 'module.keyed["a"]')])
def test_for_each_over_unknown_instances(probe, collection, direct):
    args, _ = probe(f"for_each = {collection}\nvalue = each.value.id\ndirect = {direct}.id")
    assert same(field(args, "value"), field(args, "direct")).data


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("var.list == []", False),
        ("var.list != []", True),
        ("var.list == tolist(var.list)", True),
        ("var.untyped == []", True),
        ("t.single.id != null", True),
        ("t.single.other != null", UNKNOWN),
        ("t.listed[var.k].size", 3),
        ("try(t.listed[var.k].size, 4)", UNKNOWN),
        ("(var.u ? { a = 1 } : null).a", UNKNOWN),
        ("{ for key in var.u : key => 1 }.a", UNKNOWN),
        ("length([for each in t.keyed : each.id])", UNKNOWN),
        ('length(concat(["a"], var.u))', UNKNOWN),
        ('yamldecode(templatefile("values.tftpl", { name = var.u }))', {"name": UNKNOWN, "keep": True}),
    ],
)
def test_value(probe, expression, expected):
    args, _ = probe(f"value = {expression}", {"values.tftpl": "name: ${name}\nkeep: true\n"})
    assert plain(field(args, "value")) == expected


def test_a_choice_of_constants_is_not_the_same_as_either(probe):
    args, _ = probe('value = var.u ? "a" : "b"\ndirect = "a"')
    assert not same(field(args, "value"), field(args, "direct")).data


DYNAMIC = 'dynamic "rule" {\nfor_each = var.u\ncontent { id = t.single.id }\n}'


def test_an_unknown_dynamic_block_hides_no_sibling(probe):
    args, blocks = probe(f'rule {{ id = "fixed" }}\n{DYNAMIC}')
    rules = field(args, "rule")
    assert [plain(field(rule, "id")) for rule in as_list(rules)] == ["fixed", UNKNOWN]
    assert refers_to(rules, blocks["t.single"][0]).data


def test_an_unknown_dynamic_block_may_be_absent(probe):
    args, blocks = probe(DYNAMIC)
    assert truth(field(args, "rule")) is None
    assert refers_to(field(field(args, "rule"), "id"), blocks["t.single"][0]).data


def test_an_omitted_optional_attribute_is_placed_at_the_caller(probe):
    args, _ = probe("value = module.given.inputs[3]")
    assert editable_span(field(args, "value")).text == '{ name = "x" }'


def test_a_block_written_as_a_json_object_has_an_index(probe):
    files = {"more.tf.json": '{"resource": {"t": {"json": {"spec": {"template": {"name": "edge"}}}}}}'}
    args, _ = probe("value = [t.json.spec[0].template[0].name, t.json.spec.template.name]", files)
    assert plain(field(args, "value")) == ["edge", "edge"]


@pytest.mark.parametrize(("expression", "expected"), [('"web"', True), ('{ a = "web" }.a', False)])
def test_only_a_constant_in_the_block_is_literal(probe, expression, expected):
    args, blocks = probe(f'name = {expression}\nargument = "name"')
    assert literal(blocks["probe.p"][0], field(args, "argument")).data is expected
