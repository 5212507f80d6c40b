"""A block that stands for a Terragrunt unit, or that only a plan has, is in no file and cannot be edited."""

import json

import pytest

MODULE = 'variable "wait" { default = false }\nresource "app" "a" { wait = var.wait }\n'
UNIT = 'terraform { source = "../module" }\ninputs = { wait = false }\n'
REMOTE = (
    'terraform { source = "tfr:///terraform-aws-modules/ecr/aws?version=2.3.0" }\ninputs = { repository_name = "a" }\n'
)


def test_the_input_of_a_unit_is_replaced(fixes):
    before = {"unit/terragrunt.hcl": UNIT, "module/main.tf": MODULE}
    assert fixes(before, {"unit/terragrunt.hcl": UNIT.replace("false", "true")}) == []


def test_no_argument_is_added_to_the_call_that_stands_for_a_remote_source(write, cli):
    unit = write({"terragrunt.hcl": REMOTE}) / "terragrunt.hcl"
    report = cli("check", "--ephemeral", "--fix", "--unsafe-fixes", "--select=aws-ecr-*", "--format=json").json
    assert ([each["fix"]["safety"] for each in report["findings"]], report["problems"]) == (["manual"], [])
    assert unit.read_text() == REMOTE


@pytest.mark.parametrize(("code", "safety"), [('resource "app" "a" {}', "safe"), ('resource "other" "a" {}', "manual")])
def test_only_a_block_in_the_code_gets_edits_from_a_plan(write, check, code, safety):
    change = {"actions": ["delete"], "before": {"wait": False}, "after": None}
    changes = [{"address": "app.a", "mode": "managed", "type": "app", "name": "a", "change": change}]
    write({"main.tf": code, "plan.json": json.dumps({"format_version": "1.2", "resource_changes": changes})})
    (finding,) = check(".", "--plan=plan.json", "--format=json").json["findings"]
    (result,) = check(".", "--plan=plan.json", "--format=sarif").json["runs"][0]["results"]
    assert (finding["fix"]["safety"], "fixes" in result) == (safety, safety == "safe")
