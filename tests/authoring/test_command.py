from pathlib import Path

import pytest


def test_a_new_policy_passes_its_tests_and_is_not_overwritten(write, cli):
    write({})
    assert cli("policy", "new", "team-first").code == 0
    assert cli("policy", "test").out == "ok   team-first\n2 passed, 0 failed\n"
    assert cli("policy", "new", "team-first").err == "destroylint: policies/team-first.yaml already exists\n"
    assert cli("policy", "new", "../Bad").code == 2
    assert "is a built-in rule" in cli("policy", "new", "destroy-hook-unordered").err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("destroyed_before: queue", "destroyed_after: queue", "unexpected warning at aws_lambda_function.worker"),
        ("type: aws_sqs_queue", "type: aws_sns_topic", "expected a finding at aws_lambda_function.worker"),
        ("expect: clean", "expect: aws_sqs_queue.jobs", "the policy needs a test with `expect: clean`"),
    ],
)
def test_a_test_fails_on_either_side(write, cli, old, new, message):
    write({})
    cli("policy", "new", "team-first")
    path = Path("policies/team-first.yaml")
    path.write_text(path.read_text().replace(old, new))
    result = cli("policy", "test", str(path))
    assert result.code == 1
    assert message in result.out


def test_a_policy_that_does_not_load_fails_the_run(write, cli):
    write({"policies/bad.yaml": "id: bad\n"})
    result = cli("policy", "test")
    assert (result.code, result.err) == (2, "destroylint: policies/bad.yaml:1: the key 'kind' is missing\n")


def test_input_shows_values_and_masks_secrets(write, cli):
    hcl = """
        variable "key" {
          default   = "hunter2"
          sensitive = true
        }
        provider "helm" {
          kubernetes = { token = "opensesame" }
        }
        resource "aws_iam_role" "app" {}
        resource "helm_release" "app" {
          for_each      = toset(["a", "b"])
          chart         = "charts/app"
          namespace     = aws_iam_role.app.name
          description   = "key ${var.key}"
          values        = ["db: {password: swordfish}", yamlencode({ apiKey = "letmein" })]
          set           = [{ name = "auth.token", value = "abracadabra" }]
          set_sensitive = [{ name = "licence", value = "xyzzy" }]
        }
    """
    write({"main.tf": hcl})
    result = cli("policy", "input", ".", 'helm_release.app["b"]')
    ((address, seen),) = result.json.items()
    assert (address, seen["facts"]["chart"]) == ('helm_release.app["b"]', "app")
    assert seen["args"]["namespace"] == "(unknown, from aws_iam_role.app)"
    assert "in-cluster" in seen["(roles)"]
    secrets = ["hunter2", "opensesame", "swordfish", "letmein", "abracadabra", "xyzzy"]
    assert [secret for secret in secrets if secret in result.out] == []


def test_input_suggests_an_address(write, cli):
    write({"main.tf": 'resource "aws_vpc" "main" {}'})
    assert "Did you mean 'aws_vpc.main'?" in cli("policy", "input", ".", "aws_vpc.mian").err
