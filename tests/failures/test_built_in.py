"""Errors in the providers' words, against the first failing example of the rule that should explain them."""

import pytest

from destroylint.authoring.examples import examples_of
from destroylint.policy.catalogue import Catalogue

CATALOGUE = Catalogue()
ERRORS = {
    "aws-asg-terminate-suspended": "waiting for Auto Scaling Group (web) drain: timeout while waiting for state",
    "aws-backup-vault-not-emptied": "Backup vault cannot be deleted because it contains recovery points",
    "aws-db-final-snapshot-unnamed": "final_snapshot_identifier is required when skip_final_snapshot is false",
    "aws-ebs-volume-detached-while-mounted": "waiting for EBS Volume (vol-1) Attachment (i-1) delete: unexpected state",
    "aws-lambda-edge-replicas": "Lambda was unable to delete it because it is a replicated function",
    "aws-secret-name-held-after-destroy": "a secret with this name is already scheduled for deletion",
    "azure-key-vault-purge-permission-missing": "The user does not have secrets purge permission on key vault 'a'",
    "azure-stopped-vm-not-deleted": "OperationNotAllowed: Operation 'powerOff' is not allowed on VM 'a'",
    "gcp-bigquery-dataset-not-emptied": "googleapi: Error 400: Dataset p:logs is still in use, resourceInUse",
    "gcp-kms-key-ring-name-taken": "googleapi: Error 409: KeyRing projects/p/locations/l/keyRings/a already exists.",
    "gcp-project-deletion-policy-default": "Cannot destroy project as deletion_policy is set to PREVENT.",
}


@pytest.mark.parametrize("rule", ERRORS)
def test_the_rule_explains_its_error(rule, write, cli):
    example = next(
        each
        for each in examples_of(CATALOGUE.policies[rule])
        if each.expected and list(each.files) == ["main.tf"] and not next(iter(each.expected)).startswith("module.")
    )
    address = next(iter(example.expected))
    write({**example.files, "run.log": f"{address}: Destroying... [id=a]\nError: {ERRORS[rule]}\n"})
    (failure,) = cli("explain", "--log", "run.log", "--format", "json").json["failures"]
    assert (failure["verdict"], failure["rules"]) == ("explained", [rule])
    assert failure["recovery"]


@pytest.mark.parametrize(
    "error",
    [
        "No valid credential sources found",
        "Error acquiring the state lock: ConditionalCheckFailedException: The conditional request failed",
        "Inconsistent dependency lock file",
    ],
)
def test_errors_that_are_not_about_a_destroy_are_unknown(error, write, cli):
    write({"main.tf": 'resource "aws_s3_bucket" "a" {}', "run.log": f"Error: {error}\n"})
    assert cli("explain", "--log", "run.log", "--format", "json").json["failures"][0]["verdict"] == "unknown"


def test_nobody_is_told_to_empty_the_bucket_that_holds_the_state(write, cli):
    main = """
        terraform {
          backend "s3" { bucket = "state" }
        }
        resource "aws_s3_bucket" "state" { bucket = "state" }
    """
    write({"main.tf": main, "run.log": "Error: deleting S3 Bucket (state): api error BucketNotEmpty: not empty"})
    (failure,) = cli("explain", "--log", "run.log", "--format", "json").json["failures"]
    assert (failure["verdict"], failure["rules"]) == ("explained", ["state-backend-in-own-state"])
