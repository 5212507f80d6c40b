"""Destroys against moto."""

import json

from lab.driver import Driver, required_providers
from lab.remedies import fix, warnings
from lab.teardown_script import tear_down
from toolbox import needs

pytestmark = needs("terraform", "terraform-provider-aws")


def files(aws, main):
    return {"providers.tf": required_providers("aws") + aws.provider, "main.tf": main}


def buckets(aws):
    return {bucket["Name"] for bucket in aws.client("s3").list_buckets()["Buckets"]}


def test_a_bucket_with_objects_and_a_repository_with_images(aws, deploy, cli):
    """One stack for both, because each start of this provider takes seconds."""
    main = """
        resource "aws_s3_bucket" "uploads" {
          bucket = "uploads"
        }
        resource "aws_ecr_repository" "app" {
          name = "app"
        }
    """
    stack = deploy(files(aws, main), aws)
    assert warnings(cli, stack) == {
        ("aws-s3-bucket-may-hold-objects", "aws_s3_bucket.uploads"),
        ("aws-ecr-repository-not-emptied", "aws_ecr_repository.app"),
    }
    manifest = {"schemaVersion": 2, "mediaType": "application/vnd.docker.distribution.manifest.v2+json", "layers": []}
    aws.client("s3").put_object(Bucket="uploads", Key="photo", Body=b"x")
    aws.client("ecr").put_image(repositoryName="app", imageManifest=json.dumps(manifest), imageTag="1")

    errors = stack.destroy().stderr
    assert "BucketNotEmpty" in errors
    assert "RepositoryNotEmptyException" in errors

    fix(cli, stack)
    assert warnings(cli, stack) == set()
    stack.apply()
    assert stack.destroy().returncode == 0
    assert "uploads" not in buckets(aws)
    assert aws.client("ecr").describe_repositories()["repositories"] == []


def test_a_backend_that_only_init_knows_stays_with_its_settings(aws, write, cli):
    main = """
        terraform {
          backend "s3" {
            key                         = "state"
            use_path_style              = true
            skip_credentials_validation = true
            skip_requesting_account_id  = true
          }
        }
        import {
          to = aws_s3_bucket.state
          id = "own-state"
        }
        resource "aws_s3_bucket" "state" {
          bucket        = "own-state"
          force_destroy = true
        }
        resource "aws_s3_bucket_public_access_block" "state" {
          bucket            = aws_s3_bucket.state.id
          block_public_acls = true
        }
        resource "aws_s3_bucket" "scratch" { bucket = "scratch" }
    """
    aws.client("s3").create_bucket(Bucket="own-state")
    stack = Driver(write(files(aws, main)), env=aws.env)
    stack.run("init", "-backend-config=bucket=own-state")
    stack.apply()

    result = tear_down(cli, stack)
    assert result.returncode == 1
    assert "aws_s3_bucket.state is the backend of this state" in result.stderr

    assert tear_down(cli, stack, "--keep", "aws_s3_bucket.state").returncode == 0
    assert buckets(aws) & {"own-state", "scratch"} == {"own-state"}
    block = aws.client("s3").get_public_access_block(Bucket="own-state")
    assert block["PublicAccessBlockConfiguration"]["BlockPublicAcls"]


def test_a_bucket_that_a_protected_object_names_by_a_string(aws, deploy, cli):
    """Beside it go resources that share its name, as they do in most stacks."""
    main = """
        data "aws_region" "here" {}
        resource "aws_s3_bucket" "files" {
          bucket        = "acme-${data.aws_region.here.region}"
          force_destroy = true
        }
        resource "aws_s3_bucket_notification" "files" { bucket = aws_s3_bucket.files.id }
        resource "aws_s3_object" "scratch" {
          bucket  = aws_s3_bucket.files.id
          key     = "scratch"
          content = "x"
        }
        resource "aws_ecs_cluster" "files" { name = "acme-us-east-1" }
    """
    licence = """
        resource "aws_s3_object" "licence" {
          bucket  = "acme-us-east-1"
          key     = "licence"
          content = "the only copy"
          lifecycle { prevent_destroy = true }
        }
    """
    stack = deploy(files(aws, main), aws)
    (stack.directory / "licence.tf").write_text(licence)
    stack.apply()

    result = tear_down(cli, stack, "--unrelated", "aws_ecs_cluster.files")

    assert result.returncode == 0, result.stderr
    assert [each["Key"] for each in aws.client("s3").list_objects(Bucket="acme-us-east-1")["Contents"]] == ["licence"]
    assert "aws_ecs_cluster.files" not in stack.state()
