id: aws-log-group-destroyed-before-writer
kind: leak
severity: note
nature: accident
summary: A log group is deleted while its writer still runs, and comes back

match:
  role: log-writer
with:
  group:
    type: aws_cloudwatch_log_group
    where:
      - same(args.name, resource.facts.log_groups[*].name) || refers_to(args.name, resource)
      - named_for(@, resource)
      - "!(args.skip_destroy) && !meant_to_stay(@)"
unless:
  - destroyed_before: group
  - type == 'aws_lambda_function' && certainly(loses_right_first(managed(args.role, ['aws_iam_role'])[0], 'logs:createloggroup', group))
  # A caller cannot order what is inside one remote module.
  - same(module.remote, group.module.remote)
message: >-
  {{ group }} can be deleted while {{ resource }} still writes to it, and the service then creates it again. The next
  apply fails with ResourceAlreadyExistsException.
variants:
  - when: destroyed_before(group, resource)
    at: group
    cause: group.args.name
    label: deleted before its writer
    related: {resource: writes to the group}
    fix: Build both names from one local value, then add {{ group }} to the depends_on of {{ resource }}.
  - unless: destroyed_before(group, resource)
    label: not ordered before its log group
    related: {group: can be deleted first}
    order: {then: group}
    fix:
      description: "{{ order_before(resource, group) }}."
      safety: safe

why: |
  Lambda, EKS, RDS, DocumentDB, Neptune, CodeBuild and Container Insights write to log groups whose names follow from
  their own, and create a group that is missing. No reference ties the writer to the group, so Terraform does not know
  which has to go first. A group whose name refers to its writer always goes first.
remedy: |
  Build both names from one local value, and add the group to the writer's `depends_on`. For Lambda also withhold
  `logs:CreateLogGroup`. For EKS the right order only narrows the window.
errors: 'Log Group.*ResourceAlreadyExistsException'
recovery: >-
  Import the log group, or delete it with `aws logs delete-log-group`, which discards its events. Then apply again.
evidence: reports
sources:
  - https://github.com/cloudposse/terraform-aws-eks-cluster/issues/67
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/920
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2446
  - https://github.com/terraform-aws-modules/terraform-aws-lambda/issues/342

tests:
  - name: other-writers
    expect: [aws_eks_cluster.main, aws_db_instance.app, aws_cloudwatch_log_group.aurora]
    hcl: |
      variable "name" {}
      resource "aws_eks_cluster" "main" {
        name                      = var.name
        enabled_cluster_log_types = ["api"]
      }
      resource "aws_cloudwatch_log_group" "eks" { name = "/aws/eks/${var.name}/cluster" }
      resource "aws_db_instance" "app" {
        identifier                      = var.name
        enabled_cloudwatch_logs_exports = ["postgresql", "upgrade"]
      }
      resource "aws_cloudwatch_log_group" "db" {
        for_each = toset(["postgresql", "upgrade"])
        name     = "/aws/rds/instance/${var.name}/${each.key}"
      }
      resource "aws_rds_cluster" "app" { enabled_cloudwatch_logs_exports = ["audit"] }
      resource "aws_cloudwatch_log_group" "aurora" { name = "/aws/rds/cluster/${aws_rds_cluster.app.id}/audit" }
  - name: not-written-to-or-not-deleted
    expect: clean
    hcl: |
      resource "aws_eks_cluster" "silent" { name = "silent" }
      resource "aws_cloudwatch_log_group" "silent" { name = "/aws/eks/silent/cluster" }
      resource "aws_lambda_function" "api" { function_name = "api" }
      resource "aws_cloudwatch_log_group" "other" { name = "/app/${aws_lambda_function.api.function_name}" }
      resource "aws_cloudwatch_log_group" "skipped" {
        name         = "/aws/lambda/api"
        skip_destroy = true
      }
  - name: group-named-after-function
    expect: {aws_cloudwatch_log_group.api: note}
    hcl: |
      variable "role_arn" { type = string }

      resource "aws_lambda_function" "api" {
        function_name = "api"
        role          = var.role_arn
        runtime       = "nodejs22.x"
        handler       = "index.handler"
        filename      = "function.zip"
      }

      resource "aws_cloudwatch_log_group" "api" {
        name              = "/aws/lambda/${aws_lambda_function.api.function_name}"
        retention_in_days = 14
      }
  - name: function-waits-for-group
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
  - name: the-right-to-create-it-goes-first
    expect: clean
    hcl: |
      resource "aws_iam_role" "fn" {}
      resource "aws_lambda_function" "fn" {
        function_name = "fn"
        role          = aws_iam_role.fn.arn
      }
      resource "aws_cloudwatch_log_group" "fn" { name = "/aws/lambda/${aws_lambda_function.fn.function_name}" }
      resource "aws_iam_role_policy" "logs" {
        role   = aws_iam_role.fn.id
        policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "logs:*", Resource = aws_cloudwatch_log_group.fn.arn }] })
      }
  - name: another-policy-still-gives-the-right
    expect: aws_cloudwatch_log_group.fn
    hcl: |
      resource "aws_iam_role" "fn" {}
      resource "aws_lambda_function" "fn" {
        function_name = "fn"
        role          = aws_iam_role.fn.arn
      }
      resource "aws_cloudwatch_log_group" "fn" { name = "/aws/lambda/${aws_lambda_function.fn.function_name}" }
      resource "aws_iam_role_policy" "logs" {
        role   = aws_iam_role.fn.id
        policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "logs:*", Resource = aws_cloudwatch_log_group.fn.arn }] })
      }
      resource "aws_iam_role_policy_attachment" "basic" {
        role       = aws_iam_role.fn.name
        policy_arn = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
      }
