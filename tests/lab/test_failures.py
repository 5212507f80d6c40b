"""The real output of destroys that fail, given to `explain --log`."""

import json
from dataclasses import replace

import pytest

from lab.driver import TOOLS, required_providers
from toolbox import needs

pytestmark = [needs(*TOOLS), pytest.mark.parametrize("tool", TOOLS)]


def explained(cli, stack, *flags):
    """Of a destroy with these flags, and with colours and boxes unless they say otherwise."""
    result = replace(stack, env={**stack.env, "TF_CLI_ARGS": ""}).destroy(*flags)
    assert result.returncode == 1
    (stack.directory / "destroy.log").write_text(result.stdout + result.stderr, "utf-8")
    outcome = cli("explain", "--log", "destroy.log", "--format", "json")
    assert outcome.code == 0, outcome.err
    failures = outcome.json["failures"]
    assert all(each["recovery"] and each["prevention"] for each in failures if each["cause"])
    return {(each["verdict"], each["address"], each["instances"], *each["rules"]) for each in failures}


def test_prevent_destroy(tool, deploy, cli):
    main = """
        resource "terraform_data" "keep" {
          count = 2
          lifecycle { prevent_destroy = true }
        }
        resource "terraform_data" "free" {}
    """
    stack = deploy({"main.tf": main}, tool=tool)
    for flags in ([], ["-no-color"], ["-json"]):
        assert explained(cli, stack, *flags) == {
            ("explained", "terraform_data.keep", 2, "prevent-destroy-needs-exclusion")
        }


def test_a_script_that_fails_for_its_own_reasons_gets_no_cause(tool, deploy, cli):
    main = """
        resource "terraform_data" "hook" {
          provisioner "local-exec" {
            when    = destroy
            command = "echo start; echo Error: no such thing; false"
          }
        }
    """
    stack = deploy({"main.tf": main}, tool=tool)
    for flags in ([], ["-no-color"], ["-json"]):
        ((verdict, address, *_),) = explained(cli, stack, *flags)
        assert (verdict in ("known", "unknown"), address) == (True, "terraform_data.hook")


@needs("terraform-provider-aws")
def test_containers_that_are_not_empty(tool, aws, deploy, cli):
    """The errors of these deletes do not name their resources. The last bucket's flag is set, and not applied."""
    main = f"""
        resource "aws_s3_bucket" "uploads" {{
          count  = 2
          bucket = "log-{tool}-${{count.index}}"
        }}
        resource "aws_ecr_repository" "app" {{ name = "log-{tool}" }}
        resource "aws_s3_bucket" "late" {{
          bucket = "log-{tool}-2"
          # force_destroy = true
        }}
    """
    stack = deploy({"providers.tf": required_providers("aws") + aws.provider, "main.tf": main}, aws, tool=tool)
    (stack.directory / "main.tf").write_text(main.replace("# ", ""))
    for number in range(3):
        aws.client("s3").put_object(Bucket=f"log-{tool}-{number}", Key="photo", Body=b"x")
    manifest = {"schemaVersion": 2, "mediaType": "application/vnd.docker.distribution.manifest.v2+json", "layers": []}
    aws.client("ecr").put_image(repositoryName=f"log-{tool}", imageManifest=json.dumps(manifest), imageTag="1")

    for flags in ([], ["-json"]):
        found = explained(cli, stack, *flags)
        assert {each for each in found if each[0] == "explained"} == {
            ("explained", "aws_s3_bucket.uploads", 2, "aws-s3-bucket-may-hold-objects"),
            ("explained", "aws_ecr_repository.app", 1, "aws-ecr-repository-not-emptied"),
        }
        assert [each[:2] for each in found if each[0] != "explained"] == [("known", "aws_s3_bucket.late")]
