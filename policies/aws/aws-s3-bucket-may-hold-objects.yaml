id: aws-s3-bucket-may-hold-objects
kind: blocker
severity: note
nature: refusal
ephemeral: warning
summary: A bucket that holds any object cannot be destroyed
deleted: warning

match:
  type: [aws_s3_bucket, aws_s3_directory_bucket]
  where: "!(args.force_destroy) && refusal_is_news(@, args.force_destroy)"
unless:
  - meant_to_stay(@)
  - emptied_by_hook(@)
  - exists:
      type: [aws_s3_object, aws_s3_bucket_object]
      where: refers_to(args.bucket, resource) || same(args.bucket, resource.args.bucket)
cause: args.force_destroy
label: not emptied at destroy
message: If anything has been stored in {{ resource }}, even an old version, destroy fails with BucketNotEmpty.
fix:
  description: >-
    For disposable data set force_destroy = true, which deletes every object version for good. Otherwise
    {{ 'list the bucket under keep' if stack.ephemeral else 'write force_destroy = false' }}.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}

why: |
  S3 deletes only empty buckets, and Terraform removes only the objects that it manages. The configuration does not say
  whether this bucket's contents may go.
remedy: |
  Decide, and write it down: `force_destroy = true`, applied before the destroy or replacement, or `force_destroy = false`.
  In an ephemeral stack, a bucket that must stay belongs under `keep`.
errors: BucketNotEmpty
recovery: >-
  If the objects may go, empty the bucket, with all versions and delete markers, or set `force_destroy = true` and apply
  that with `-target` on the bucket. Then destroy again. To keep them, take the bucket out of the state with `terraform
  state rm`.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/1977
  - https://github.com/refinery-platform/refinery-platform/issues/3010

tests:
  - name: objects-are-managed
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "site" {}
      resource "aws_s3_object" "index" { bucket = aws_s3_bucket.site.id }
  - name: emptied-by-its-own-hook
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "site" {
        provisioner "local-exec" {
          when    = destroy
          command = "aws s3 rm s3://${self.id} --recursive"
        }
      }
  - name: gives-way-to-a-known-writer
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "logs" {}
      resource "aws_cloudtrail" "audit" { s3_bucket_name = aws_s3_bucket.logs.id }
  - name: a-module-default-is-no-decision
    expect: {module.uploads: note}
    hcl: module "uploads" { source = "terraform-aws-modules/s3-bucket/aws" }
  - name: no-decision
    expect: {aws_s3_bucket.uploads: note}
    hcl: |
      resource "aws_s3_bucket" "uploads" {
        bucket_prefix = "uploads-"
      }
  - name: force-destroy
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "uploads" {
        bucket_prefix = "uploads-"
        force_destroy = true
      }
  - name: kept-on-purpose
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "uploads" {
        bucket_prefix = "uploads-"
        force_destroy = false
      }
  - name: an-ephemeral-stack-must-be-able-to-go
    ephemeral: true
    expect: {aws_s3_bucket.uploads: warning, aws_s3_directory_bucket.cache: warning}
    hcl: |
      resource "aws_s3_bucket" "uploads" { force_destroy = false }
      resource "aws_s3_directory_bucket" "cache" {}
  - name: never-destroyed
    permanent: true
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "a" {}
