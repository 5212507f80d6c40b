id: aws-s3-bucket-not-emptied
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: An AWS service writes to a bucket that destroy will not empty
deleted: warning

match:
  type: aws_s3_bucket
  where: "!(args.force_destroy)"
collect:
  writers:
    role: bucket-writer
    where: refers_to(facts.s3_destinations, resource) || same(facts.s3_destination_names, resource.args.bucket)
let:
  # A module that is told to let AWS deliver logs has a writer, if in another state.
  invitations: entries(not_null(module.call.args, `{}`))[?matches(key, '^attach_\w+_log_delivery_policy$') && value]
when: writers || invitations
unless:
  - meant_to_stay(@)
  - emptied_by_hook(@)
supersedes: aws-s3-bucket-may-hold-objects
cause: args.force_destroy
label: not emptied at destroy
message: >-
  {{ writers[0] if writers else 'Log delivery' }} fills {{ resource }} with objects that Terraform does not track, so
  destroy fails with BucketNotEmpty.
related:
  writers: writes to the bucket
fix:
  description: >-
    Set force_destroy = true, which deletes every object version for good. If the objects must stay, write
    force_destroy = false or list the bucket under keep.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {force_destroy: true}
variants:
  - unless: overlooked(@, args.force_destroy)
    severity: note
  - severity: warning

why: |
  S3 deletes only empty buckets. Access logs, trails, flow logs, pipeline artifacts, query results and replicas are
  written by AWS, so they are not in the state and nothing removes them. By the time the delete fails, the rest of the
  stack is gone.
remedy: |
  Apply `force_destroy = true` before the destroy or replacement: the provider reads the flag from the state. Writing
  `force_destroy = false` records that the objects matter, and makes this a note.
errors: BucketNotEmpty
recovery: >-
  Stop what writes to the bucket. If the objects may go, empty the bucket, with all versions and delete markers, or set
  `force_destroy = true` and apply that with `-target` on the bucket. Then destroy again. To keep them, take the bucket
  out of the state with `terraform state rm`.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform/issues/1977
  - https://github.com/cloudposse/terraform-aws-s3-website/issues/21
  - https://github.com/aws-games/cloud-game-development-toolkit/pull/581
  - https://github.com/hashicorp/terraform-provider-aws/blob/01b0ad24ee4359dc8f4b0c2a37112c1b6d9c9843/internal/service/s3/delete.go

tests:
  - name: written-false-is-a-note
    expect: {aws_s3_bucket.logs: note}
    hcl: |
      resource "aws_s3_bucket" "logs" { force_destroy = "false" }
      resource "aws_cloudtrail" "audit" { s3_bucket_name = aws_s3_bucket.logs.id }
  - name: written-false-in-an-ephemeral-stack
    ephemeral: true
    expect: {aws_s3_bucket.logs: warning}
    hcl: |
      resource "aws_s3_bucket" "logs" { force_destroy = false }
      resource "aws_cloudtrail" "audit" { s3_bucket_name = aws_s3_bucket.logs.id }
  - name: each-writer
    expect: [aws_s3_bucket.lb, aws_s3_bucket.elb, aws_s3_bucket.access, aws_s3_bucket.config, aws_s3_bucket.flow,
             aws_s3_bucket.cdn, aws_s3_bucket.stream, aws_s3_bucket.artifacts, aws_s3_bucket.results, aws_s3_bucket.emr,
             aws_s3_bucket.replica, aws_s3_bucket.inline]
    hcl: |
      resource "aws_s3_bucket" "lb" {}
      resource "aws_alb" "web" {
        connection_logs {
          bucket  = aws_s3_bucket.lb.id
          enabled = true
        }
      }
      resource "aws_s3_bucket" "elb" { bucket = "elb" }
      resource "aws_elb" "web" {
        access_logs { bucket = "elb" }
      }
      resource "aws_s3_bucket" "source" {
        logging { target_bucket = aws_s3_bucket.inline.id }
      }
      resource "aws_s3_bucket" "inline" {}
      resource "aws_s3_bucket" "access" {}
      resource "aws_s3_bucket_logging" "source" {
        bucket        = aws_s3_bucket.source.id
        target_bucket = aws_s3_bucket.access.id
      }
      variable "config_bucket" {}
      resource "aws_s3_bucket" "config" { bucket = var.config_bucket }
      resource "aws_config_delivery_channel" "main" { s3_bucket_name = var.config_bucket }
      resource "aws_s3_bucket" "flow" { bucket = "flow" }
      resource "aws_flow_log" "vpc" { log_destination = "arn:aws:s3:::flow/vpc" }
      resource "aws_s3_bucket" "cdn" { bucket = "cdn.logs" }
      resource "aws_cloudfront_distribution" "site" {
        logging_config { bucket = "cdn.logs.s3.amazonaws.com" }
      }
      resource "aws_s3_bucket" "stream" {}
      resource "aws_kinesis_firehose_delivery_stream" "events" {
        splunk_configuration {
          s3_configuration { bucket_arn = aws_s3_bucket.stream.arn }
        }
      }
      resource "aws_s3_bucket" "artifacts" { bucket = "artifacts" }
      resource "aws_codepipeline" "deploy" {
        artifact_store { location = aws_s3_bucket.artifacts.bucket }
      }
      resource "aws_s3_bucket" "results" {}
      resource "aws_athena_workgroup" "reports" {
        configuration {
          result_configuration { output_location = "s3://${aws_s3_bucket.results.bucket}/out/" }
        }
      }
      resource "aws_s3_bucket" "emr" { bucket = "emr" }
      resource "aws_emr_cluster" "etl" { log_uri = "s3n://emr/logs/" }
      resource "aws_s3_bucket" "replica" {}
      resource "aws_s3_bucket_replication_configuration" "source" {
        bucket = aws_s3_bucket.source.id
        rule {
          destination { bucket = aws_s3_bucket.replica.arn }
        }
      }
  - name: kept-or-emptied
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "kept" {
        lifecycle { prevent_destroy = true }
      }
      resource "aws_cloudtrail" "kept" { s3_bucket_name = aws_s3_bucket.kept.id }
      resource "aws_s3_bucket" "emptied" {}
      resource "aws_cloudtrail" "emptied" { s3_bucket_name = aws_s3_bucket.emptied.id }
      resource "terraform_data" "sweep" {
        input = aws_s3_bucket.emptied.id
        provisioner "local-exec" {
          when    = destroy
          command = "aws s3 rm s3://${self.input} --recursive"
        }
      }
  - name: registry-modules
    expect: {module.logs: warning}
    hcl: |
      module "logs" { source = "terraform-aws-modules/s3-bucket/aws" }
      module "alb" {
        source      = "terraform-aws-modules/alb/aws"
        access_logs = { bucket = module.logs.s3_bucket_id }
      }
  - name: load-balancer-logs
    expect: {aws_s3_bucket.logs: warning}
    hcl: |
      variable "subnet_ids" { type = list(string) }

      resource "aws_s3_bucket" "logs" {
        bucket_prefix = "lb-logs-"
      }

      resource "aws_lb" "web" {
        name_prefix = "web-"
        subnets     = var.subnet_ids
        access_logs {
          bucket  = aws_s3_bucket.logs.id
          enabled = true
        }
      }
  - name: force-destroy
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }

      resource "aws_s3_bucket" "logs" {
        bucket_prefix = "lb-logs-"
        force_destroy = true
      }

      resource "aws_lb" "web" {
        name_prefix = "web-"
        subnets     = var.subnet_ids
        access_logs {
          bucket  = aws_s3_bucket.logs.id
          enabled = true
        }
      }
  - name: logging-off
    expect: clean
    hcl: |
      variable "subnet_ids" { type = list(string) }

      resource "aws_s3_bucket" "logs" {
        bucket_prefix = "lb-logs-"
      }

      resource "aws_lb" "web" {
        name_prefix = "web-"
        subnets     = var.subnet_ids
        access_logs {
          bucket  = aws_s3_bucket.logs.id
          enabled = false
        }
      }
  - name: module-invites-log-delivery
    expect: {module.logs: warning}
    hcl: |
      module "logs" {
        source = "terraform-aws-modules/s3-bucket/aws"
        attach_elb_log_delivery_policy = true
      }
      module "assets" {
        source = "terraform-aws-modules/s3-bucket/aws"
        attach_elb_log_delivery_policy = false
      }
  - name: load-balancer-health-check-logs
    expect: {aws_s3_bucket.checks: warning}
    hcl: |
      resource "aws_s3_bucket" "checks" {}

      resource "aws_lb" "web" {
        subnets = ["subnet-1", "subnet-2"]

        health_check_logs {
          bucket  = aws_s3_bucket.checks.id
          enabled = true
        }
      }
  - name: logs-of-other-services
    expect: [aws_s3_bucket.accelerator, aws_s3_bucket.kafka, aws_s3_bucket.redshift, aws_s3_bucket.dns, aws_s3_bucket.waf,
             aws_s3_bucket.checks]
    hcl: |
      resource "aws_s3_bucket" "accelerator" {}
      resource "aws_s3_bucket" "kafka" {}
      resource "aws_s3_bucket" "redshift" {}
      resource "aws_s3_bucket" "dns" {}
      resource "aws_s3_bucket" "waf" {}
      resource "aws_s3_bucket" "checks" {}
      resource "aws_globalaccelerator_accelerator" "a" {
        attributes {
          flow_logs_enabled   = true
          flow_logs_s3_bucket = aws_s3_bucket.accelerator.id
        }
      }
      resource "aws_msk_cluster" "a" {
        logging_info {
          broker_logs {
            s3 {
              enabled = true
              bucket  = aws_s3_bucket.kafka.id
            }
          }
        }
      }
      resource "aws_redshift_logging" "a" { bucket_name = aws_s3_bucket.redshift.id }
      resource "aws_route53_resolver_query_log_config" "a" { destination_arn = aws_s3_bucket.dns.arn }
      resource "aws_wafv2_web_acl_logging_configuration" "a" { log_destination_configs = [aws_s3_bucket.waf.arn] }
      module "alb" {
        source            = "terraform-aws-modules/alb/aws"
        health_check_logs = { bucket = aws_s3_bucket.checks.id }
      }
  - name: firehose-keeps-all-or-only-failures
    expect: {aws_s3_bucket.all: warning}
    hcl: |
      resource "aws_s3_bucket" "all" {}
      resource "aws_s3_bucket" "failed" {}
      resource "aws_kinesis_firehose_delivery_stream" "all" {
        destination = "splunk"
        splunk_configuration {
          s3_backup_mode = "AllEvents"
          s3_configuration { bucket_arn = aws_s3_bucket.all.arn }
        }
      }
      resource "aws_kinesis_firehose_delivery_stream" "failed" {
        destination = "opensearch"
        opensearch_configuration {
          s3_configuration { bucket_arn = aws_s3_bucket.failed.arn }
        }
      }
  - name: replica-and-audit-log
    expect: {aws_s3_bucket.second: note, aws_s3_bucket.events: note}
    hcl: |
      resource "aws_s3_bucket" "second" {}
      resource "aws_s3_bucket_replication_configuration" "a" {
        rule {
          destination { bucket = aws_s3_bucket.second.arn }
        }
      }
      resource "aws_s3_bucket" "events" {}
      resource "aws_cloudtrail" "a" { s3_bucket_name = aws_s3_bucket.events.id }
