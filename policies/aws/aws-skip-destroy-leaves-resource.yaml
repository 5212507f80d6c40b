id: aws-skip-destroy-leaves-resource
kind: leak
severity: note
summary: Destroy only forgets a resource that has skip_destroy

# The other rows are left to destroy-only-forgets.
match: {type: "aws_*", table: forgetting, where: "!(row.leaves) && row.forgets == `true`"}
let:
  argument: row.argument
when: get(args, argument)
unless:
  - kept
  - exists: {type: aws_cloudfront_distribution, where: "refers_to(edge_functions(@), resource)"}
cause: get(args, argument)
label: forgotten, not deleted
message: >-
  Destroy reports success and leaves {{ resource }} in AWS. Any charges go on, and building the stack again fails if it
  uses the same name.
fix:
  description: Set {{ argument }} = false, so that it is deleted with its data. Otherwise give it a generated name.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {"{{ argument }}": false}

why: |
  The flag makes the provider drop the resource from the state without deleting it. On task definitions, layer versions,
  volume attachments and Lambda@Edge functions it has another purpose, and is not reported.
remedy: |
  Turn the flag off and apply before the destroy, or use a generated name and clean up separately.
recovery: |
  Delete what was left with the AWS CLI, or import it into the next build.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/29646

tests:
  - name: edge-function-is-exempt
    expect: [aws_cloudfront_distribution.site, aws_lambda_function.api]
    hcl: |
      resource "aws_lambda_function" "api" { skip_destroy = true }
      resource "aws_lambda_function" "edge" { skip_destroy = true }
      resource "aws_cloudfront_distribution" "site" {
        retain_on_delete = true
        default_cache_behavior {
          lambda_function_association { lambda_arn = aws_lambda_function.edge.qualified_arn }
        }
      }
  - name: log-group
    expect: {aws_cloudwatch_log_group.app: note}
    hcl: |
      resource "aws_cloudwatch_log_group" "app" {
        name         = "/app/api"
        skip_destroy = true
      }
  - name: deleted
    expect: clean
    hcl: |
      resource "aws_cloudwatch_log_group" "app" {
        name         = "/app/api"
        skip_destroy = false
      }
  - name: layer-revisions
    expect: clean
    hcl: |
      resource "aws_lambda_layer_version" "deps" {
        layer_name   = "deps"
        filename     = "deps.zip"
        skip_destroy = true
      }
