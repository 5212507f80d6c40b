id: aws-log-group-unmanaged
kind: leak
severity: note
summary: A log group that a service creates for itself outlives the stack

match:
  role: log-writer
let:
  names: facts.log_groups[*].name
unless:
  - meant_to_stay(@) || lasts(@)
  - exists:
      type: aws_cloudwatch_log_group
      where: same(args.name, names) || refers_to(args.name, resource)
  - exists: {block: unread, where: "same(args.name, names)"}
  # Names that cannot be compared may be equal.
  - exists:
      type: aws_cloudwatch_log_group
      where:
        - is_set(args.name) && possibly(starts_with(args.name, '/aws/'))
        - possibly(contains(names, args.name))
label: creates its own log group
message: "{{ resource }} creates a log group under {{ resource.facts.log_groups[0].prefix }}, which stays after destroy and is billed."
fix: >-
  Declare {{ names | select | list or 'each group' }} as an aws_cloudwatch_log_group, and make {{ resource }} depend on
  it. Import a group that exists already.

why: |
  The service creates the group at its first log line, so it is in no state and never expires. A later attempt to manage
  it fails with ResourceAlreadyExistsException.
remedy: |
  Declare the log group and make its writer depend on it. Destroy then deletes the logs.
errors: 'Log Group.*ResourceAlreadyExistsException'
recovery: >-
  Import the log group, or delete it with `aws logs delete-log-group`, which discards its events. Then apply again.
evidence: reports
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/920
  - https://github.com/terraform-aws-modules/terraform-aws-lambda/issues/342

tests:
  - name: group-of-another-writer
    expect: [aws_eks_cluster.main, aws_lambda_function.api, aws_db_instance.app]
    hcl: |
      resource "aws_cloudwatch_log_group" "other" { name = "/aws/lambda/other" }
      resource "aws_lambda_function" "api" { function_name = "api" }
      resource "aws_eks_cluster" "main" {
        name                      = "main"
        enabled_cluster_log_types = ["api"]
      }
      resource "aws_db_instance" "app" { enabled_cloudwatch_logs_exports = ["error"] }
  - name: no-logs-own-group-or-no-telling
    expect: clean
    hcl: |
      variable "name" {}
      resource "aws_eks_cluster" "silent" { enabled_cluster_log_types = [] }
      resource "aws_cloudwatch_log_group" "some" { name = "/aws/lambda/${var.name}" }
      resource "aws_lambda_function" "api" { function_name = "api" }
      resource "aws_lambda_function" "own" {
        logging_config { log_group = "/app/own" }
      }
  - name: function-alone
    expect: {aws_lambda_function.api: note}
    hcl: |
      variable "role_arn" { type = string }

      resource "aws_lambda_function" "api" {
        function_name = "api"
        role          = var.role_arn
        runtime       = "nodejs22.x"
        handler       = "index.handler"
        filename      = "function.zip"
      }
  - name: group-declared
    expect: clean
    hcl: |
      variable "role_arn" { type = string }

      resource "aws_lambda_function" "api" {
        function_name = "api"
        role          = var.role_arn
        runtime       = "nodejs22.x"
        handler       = "index.handler"
        filename      = "function.zip"
        depends_on    = [aws_cloudwatch_log_group.api]
      }

      resource "aws_cloudwatch_log_group" "api" {
        name              = "/aws/lambda/api"
        retention_in_days = 14
      }
  - name: plan-fills-in-the-default-group
    expect: aws_lambda_function.api
    hcl: |
      resource "aws_lambda_function" "api" { function_name = "api" }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_lambda_function.api", "mode": "managed", "type": "aws_lambda_function", "name": "api",
         "change": {"actions": ["delete"], "before": {"function_name": "api", "logging_config": [{"log_group":
           "/aws/lambda/api"}]}}}
      ]}
