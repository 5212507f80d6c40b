import pytest

OTHERS = """
variable "on" { default = true }
variable "names" { default = ["a", "b"] }
variable "zones" { default = ["a", "b"] }
locals {
  names = sort(var.names)
  fixed = ["a"]
  loop  = local.loop
  first = y_other.it[0].id
}
resource "y_other" "it" { count = 1 }
"""


def said(probe, body, expression):
    result = probe(
        f'{OTHERS}resource "x_thing" "it" {{\n{body}\n}}', let={"found": expression}, message="<{{ found }}>"
    )
    return result.json["findings"][0]["message"]


@pytest.mark.parametrize(
    ("body", "inputs"),
    [
        ("count = var.on ? length(local.names) : 0", "var.names and var.on"),
        ("for_each = toset(local.fixed)", "local.fixed"),
        ("count = 1", ""),
    ],
)
def test_inputs_are_seen_through_locals(probe, body, inputs):
    assert said(probe, body, "repetition.inputs") == f"<{inputs}>"


@pytest.mark.parametrize(
    ("argument", "paths"),
    [
        ("name = var.names[count.index]", "name"),
        ('name = "a-${element(local.names, count.index)}"', "name"),
        ("metadata {\nname = var.names[count.index]\n}", "metadata.name"),
        ('name = "a-${count.index}"', ""),
        ("zone = var.zones[count.index]", ""),
        ("name = var.names[0]", ""),
    ],
)
def test_by_position_names_what_is_picked_from_the_counted_list(probe, argument, paths):
    assert said(probe, f"count = length(var.names)\n{argument}", "repetition.by_position") == f"<{paths}>"


@pytest.mark.parametrize(
    ("value", "addresses"),
    [
        ("y_other.it[0].id", "y_other.it"),
        ("var.on ? local.first : local.loop", "y_other.it"),
        ("try(local.first, y_other.it[0].id, null)", ""),
        ("length(y_other.it) > 0 ? y_other.it[0].id : null", ""),
        ("one(y_other.it[*].id)", ""),
    ],
)
def test_indexed_leaves_out_what_is_caught(probe, value, addresses):
    assert said(probe, f"a = {value}", "indexed") == f"<{addresses}>"


def test_gather_goes_through_every_block(probe):
    body = 'rule {\nto { id = "a" }\n}\nrule {}\nrule {\nto { id = "b" }\n}'
    assert said(probe, body, "gather(args, 'rule.to.id')") == "<a and b>"
