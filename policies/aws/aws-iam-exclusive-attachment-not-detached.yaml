id: aws-iam-exclusive-attachment-not-detached
kind: blocker
severity: warning
summary: A policy that only an exclusive list attaches is never detached

match:
  type: aws_iam_role_policy_attachments_exclusive
with:
  policy: {type: aws_iam_policy, where: "refers_to(resource.args.policy_arns, @)"}
unless:
  - meant_to_stay(policy)
  - exists:
      type: [aws_iam_role_policy_attachment, aws_iam_policy_attachment]
      where:
        - refers_to(args.policy_arn, policy)
        - refers_to(facts.granted_to, referents(resource.args.role_name)) || same(facts.granted_to, resource.args.role_name)
cause: args.policy_arns
label: attached, and never detached
message: >-
  Destroying {{ resource }} detaches nothing, so the delete of {{ policy }} fails with "Cannot delete a policy attached
  to entities".
related:
  policy: is still attached when it is deleted
fix:
  description: Add an aws_iam_role_policy_attachment for {{ policy }}, and keep the exclusive list only to catch drift.
  apply_first: true

why: |
  The exclusive resource attaches what it lists, but its delete only stops managing the list. IAM then refuses to delete
  the policy and the role.
remedy: |
  Add an `aws_iam_role_policy_attachment` for each policy, and apply it before the destroy.
errors: Cannot delete a policy attached to entities
recovery: >-
  Find who has the policy with `aws iam list-entities-for-policy`, detach it there, and destroy again.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/39818

tests:
  - name: attached-to-another-role
    expect: aws_iam_role_policy_attachments_exclusive.app
    hcl: |
      resource "aws_iam_policy" "app" {}
      resource "aws_iam_role_policy_attachment" "other" {
        role       = "other"
        policy_arn = aws_iam_policy.app.arn
      }
      resource "aws_iam_role_policy_attachments_exclusive" "app" {
        role_name   = "app"
        policy_arns = [aws_iam_policy.app.arn]
      }
      resource "aws_iam_role_policy_attachments_exclusive" "reader" {
        role_name   = "reader"
        policy_arns = ["arn:aws:iam::aws:policy/ReadOnlyAccess"]
      }
  - name: only-attachment
    expect: {aws_iam_role_policy_attachments_exclusive.app: warning}
    hcl: |
      variable "policy_json" { type = string }

      resource "aws_iam_role" "app" {
        name_prefix = "app-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy" "app" {
        name_prefix = "app-"
        policy      = var.policy_json
      }

      resource "aws_iam_role_policy_attachments_exclusive" "app" {
        role_name   = aws_iam_role.app.name
        policy_arns = [aws_iam_policy.app.arn]
      }
  - name: also-attached
    expect: clean
    hcl: |
      variable "policy_json" { type = string }

      resource "aws_iam_role" "app" {
        name_prefix = "app-"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy" "app" {
        name_prefix = "app-"
        policy      = var.policy_json
      }

      resource "aws_iam_role_policy_attachments_exclusive" "app" {
        role_name   = aws_iam_role.app.name
        policy_arns = [aws_iam_policy.app.arn]
      }

      resource "aws_iam_role_policy_attachment" "app" {
        role       = aws_iam_role.app.name
        policy_arn = aws_iam_policy.app.arn
      }
