"""The variants of the core policies that only a plan reaches."""

import json

import pytest

REMOVED = """
    removed {
      from = aws_s3_bucket.audit
      lifecycle { destroy = false }
    }
"""
PROVIDER = """
    resource "aws_eks_cluster" "this" {}
    provider "kubernetes" { host = aws_eks_cluster.this.endpoint }
    resource "kubernetes_namespace" "apps" {}
"""
HOOK = """
    resource "aws_instance" "agent" {
      provisioner "local-exec" {
        when    = destroy
        command = "./deregister.sh"
      }
      lifecycle { create_before_destroy = true }
    }
"""


def change(address, actions):
    resource_type, name = address.split(".")
    values = {"actions": actions.split(), "before": {}, "after": None if actions in ("delete", "forget") else {}}
    return {"address": address, "mode": "managed", "type": resource_type, "name": name, "change": values}


@pytest.fixture
def severities(write, cli):
    def check(rule, code, actions):
        plan = {"format_version": "1.2", "resource_changes": [change(*each) for each in actions.items()]}
        write({"main.tf": code, "plan.json": json.dumps(plan)})
        report = cli("check", ".", "--plan", "plan.json", "--select", rule, "--format", "json").json
        assert report["problems"] == []
        return [finding["severity"] for finding in report["findings"]]

    return check


@pytest.mark.parametrize(("actions", "expected"), [("delete", ["error"]), ("forget", [])])
def test_a_plan_settles_whether_a_removed_block_was_applied(severities, actions, expected):
    assert severities("removed-block-ignored-by-destroy", REMOVED, {"aws_s3_bucket.audit": actions}) == expected


@pytest.mark.parametrize(("actions", "expected"), [("delete create", ["warning"]), ("update", [])])
def test_an_endpoint_is_unknown_only_while_its_cluster_is_replaced(severities, actions, expected):
    planned = {"aws_eks_cluster.this": actions, "kubernetes_namespace.apps": "no-op"}
    assert severities("provider-configured-from-same-state", PROVIDER, planned) == expected


@pytest.mark.parametrize(("actions", "expected"), [("create delete", ["error"]), ("no-op", ["warning"])])
def test_a_planned_replacement_certainly_skips_the_hook(severities, actions, expected):
    assert severities("destroy-provisioner-create-before-destroy", HOOK, {"aws_instance.agent": actions}) == expected
