id: aws-iam-policy-attachment-detaches-everyone
kind: loss
severity: warning
summary: Destroying aws_iam_policy_attachment detaches a shared policy from everyone in the account

match:
  type: aws_iam_policy_attachment
  where: >-
    known(args.policy_arn) || certainly(starts_with(args.policy_arn, 'arn:'))
    || referents(args.policy_arn)[?block == 'data']
unless:
  - referents(args.policy_arn)[?block == 'unread']
  - exists:
      type: aws_iam_policy
      where: >-
        refers_to(resource.args.policy_arn, @) || same(args.arn, resource.args.policy_arn)
        || same(args.name, capture(resource.args.policy_arn, ':policy/(?:.*/)?([^/]+)$'))
cause: args.policy_arn
label: not owned by this configuration
message: >-
  Destroying {{ resource }} detaches this policy from every role, user and group in the account, including those of
  other stacks.
fix: >-
  Use aws_iam_role_policy_attachment, or its user or group form. Drop the old resource with a removed block that has
  destroy = false, because deleting its block detaches everyone too.

why: |
  This resource owns all attachments of its policy in the account. For a policy that others use too, such as one that
  AWS manages, the destroy succeeds and silently takes their permissions away.
remedy: |
  Use `aws_iam_role_policy_attachment`, `aws_iam_user_policy_attachment` or `aws_iam_group_policy_attachment`. Take the
  old resource out of the state with a `removed` block that has `destroy = false`, or with `state rm`.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/94
  - https://github.com/hashicorp/terraform-provider-aws/issues/12019
  - https://github.com/hashicorp/terraform-provider-aws/issues/41470
  - https://github.com/hashicorp/terraform/issues/30181

tests:
  - name: data-source-and-built-arn
    expect: [aws_iam_policy_attachment.looked_up, aws_iam_policy_attachment.built]
    hcl: |
      data "aws_partition" "this" {}
      data "aws_iam_policy" "read" { name = "ReadOnlyAccess" }
      resource "aws_iam_policy_attachment" "looked_up" { policy_arn = data.aws_iam_policy.read.arn }
      resource "aws_iam_policy_attachment" "built" {
        policy_arn = "arn:${data.aws_partition.this.partition}:iam::aws:policy/ReadOnlyAccess"
      }
  - name: own-or-unknown-policy
    expect: clean
    hcl: |
      variable "policy_arn" {}
      resource "aws_iam_policy" "app" { name = "app" }
      resource "aws_iam_policy_attachment" "own" { policy_arn = aws_iam_policy.app.arn }
      resource "aws_iam_policy_attachment" "by_name" { policy_arn = "arn:aws:iam::123456789012:policy/app" }
      resource "aws_iam_policy_attachment" "unknown" { policy_arn = var.policy_arn }
  - name: aws-managed-policy
    expect: {aws_iam_policy_attachment.logs: warning}
    hcl: |
      resource "aws_iam_role" "worker" {
        name_prefix = "worker-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "logs" {
        name       = "logs"
        roles      = [aws_iam_role.worker.name]
        policy_arn = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
      }
  - name: per-role-attachment
    expect: clean
    hcl: |
      resource "aws_iam_role" "worker" {
        name_prefix = "worker-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "logs" {
        role       = aws_iam_role.worker.name
        policy_arn = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
      }
  - name: policy-of-another-state
    expect: aws_iam_policy_attachment.a
    hcl: |
      data "terraform_remote_state" "s" {}
      resource "aws_iam_policy_attachment" "a" {
        policy_arn = data.terraform_remote_state.s.outputs.arn
      }
