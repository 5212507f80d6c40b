id: aws-flow-log-group-recreated
kind: leak
severity: note
nature: accident
summary: A flow log's role can create its log group again after destroy

match:
  type: aws_flow_log
with:
  group:
    type: aws_cloudwatch_log_group
    where:
      - >-
        refers_to([resource.args.log_destination, resource.args.log_group_name], @)
        || same(args.name, resource.args.log_group_name)
      - "!(args.skip_destroy) && !meant_to_stay(@)"
  delivery_role: {type: aws_iam_role, where: "refers_to(resource.args.iam_role_arn, @)"}
collect:
  grants:
    role: role-policy
    where: refers_to(facts.granted_to, delivery_role) || same(facts.granted_to, delivery_role.args.name)
let:
  statements: covering([delivery_role, grants][].facts.iam_statements[], 'logs:createloggroup')
  allowing: statements[?effect != 'Deny']
when: allowing
unless: certainly(statements[?effect == 'Deny'])
cause: allowing[0].actions
label: allows logs:CreateLogGroup
message: >-
  After destroy has deleted {{ group }}, the last records of {{ resource }} create it again. The next apply fails with
  ResourceAlreadyExistsException.
related:
  group: comes back outside Terraform
fix:
  description: Take logs:CreateLogGroup away from {{ delivery_role }}. Terraform creates the group.
  apply_first: true

why: |
  The service flushes buffered records for some minutes after the flow log is deleted, and creates the group if its role
  allows that. The new group is in no state.
remedy: |
  Allow only `logs:CreateLogStream`, `logs:PutLogEvents` and the describe actions, and apply before the destroy.
errors: 'Log Group.*ResourceAlreadyExistsException'
recovery: >-
  Import the log group, or delete it with `aws logs delete-log-group`, which discards its events. Then apply again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform/issues/14750
  - https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/435
  - https://github.com/terraform-aws-modules/terraform-aws-vpc/pull/550

tests:
  - name: attached-document-with-a-wildcard
    expect: aws_flow_log.vpc
    hcl: |
      resource "aws_cloudwatch_log_group" "flow" {}
      resource "aws_iam_role" "flow" {}
      data "aws_iam_policy_document" "logs" {
        statement { actions = ["logs:*"] }
      }
      data "aws_iam_policy_document" "flow" { source_policy_documents = [data.aws_iam_policy_document.logs.json] }
      resource "aws_iam_policy" "flow" { policy = data.aws_iam_policy_document.flow.json }
      resource "aws_iam_role_policy_attachment" "flow" {
        role       = aws_iam_role.flow.name
        policy_arn = aws_iam_policy.flow.arn
      }
      resource "aws_flow_log" "vpc" {
        iam_role_arn    = aws_iam_role.flow.arn
        log_destination = aws_cloudwatch_log_group.flow.arn
      }
  - name: inline-json-with-one-statement
    expect: aws_flow_log.vpc
    hcl: |
      resource "aws_cloudwatch_log_group" "flow" { name = "flow" }
      resource "aws_iam_role" "flow" {
        inline_policy {
          policy = <<-EOT
            {"Statement": {"Effect": "Allow", "Action": "*", "Resource": "${aws_cloudwatch_log_group.flow.arn}:*"}}
          EOT
        }
      }
      resource "aws_flow_log" "vpc" {
        iam_role_arn   = aws_iam_role.flow.arn
        log_group_name = "flow"
      }
  - name: denied
    expect: clean
    hcl: |
      resource "aws_cloudwatch_log_group" "flow" {}
      resource "aws_iam_role" "flow" {}
      resource "aws_iam_role_policy" "flow" {
        role = aws_iam_role.flow.id
        policy = jsonencode({
          Statement = [{ Effect = "Allow", Action = "logs:*" }, { Effect = "Deny", Action = "logs:CreateLogGroup" }]
        })
      }
      resource "aws_flow_log" "vpc" {
        iam_role_arn    = aws_iam_role.flow.arn
        log_destination = aws_cloudwatch_log_group.flow.arn
      }
  - name: role-can-create-group
    expect: {aws_flow_log.vpc: note}
    hcl: |
      variable "vpc_id" { type = string }

      resource "aws_cloudwatch_log_group" "flow" {
        name = "/vpc/flow"
      }

      resource "aws_iam_role" "flow" {
        name_prefix = "flow-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "vpc-flow-logs.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy" "flow" {
        role = aws_iam_role.flow.id
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = ["logs:CreateLogGroup", "logs:CreateLogStream", "logs:PutLogEvents"], Resource = "*" }]
        })
      }

      resource "aws_flow_log" "vpc" {
        vpc_id          = var.vpc_id
        traffic_type    = "ALL"
        iam_role_arn    = aws_iam_role.flow.arn
        log_destination = aws_cloudwatch_log_group.flow.arn
      }
  - name: streams-only
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }

      resource "aws_cloudwatch_log_group" "flow" {
        name = "/vpc/flow"
      }

      resource "aws_iam_role" "flow" {
        name_prefix = "flow-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "vpc-flow-logs.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy" "flow" {
        role = aws_iam_role.flow.id
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = ["logs:CreateLogStream", "logs:PutLogEvents"], Resource = "*" }]
        })
      }

      resource "aws_flow_log" "vpc" {
        vpc_id          = var.vpc_id
        traffic_type    = "ALL"
        iam_role_arn    = aws_iam_role.flow.arn
        log_destination = aws_cloudwatch_log_group.flow.arn
      }
