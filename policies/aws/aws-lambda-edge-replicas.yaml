id: aws-lambda-edge-replicas
kind: blocker
severity: warning
summary: A Lambda@Edge function cannot be deleted until CloudFront has removed its replicas

match:
  type: aws_lambda_function
  where: "!(args.skip_destroy) && seconds(args.timeouts.delete || '10m') < `3600`"
with:
  distribution:
    type: aws_cloudfront_distribution
    where: refers_to(edge_functions(@), resource)
unless: meant_to_stay(@)
cause: args.timeouts.delete
label: gives up before the replicas are gone
message: >-
  Destroy fails on {{ resource }} "because it is a replicated function". CloudFront can take hours to remove the replicas
  after {{ distribution }} is gone.
related:
  distribution: replicates the function
variants:
  - unless: within_reach(@, args.timeouts.delete) || within_reach(@, args.skip_destroy)
    severity: note
    fix: The module has no input for the delete timeout. Run the destroy again after a few hours.
  - when: stack.permanent && !plan_deletes(@)
    severity: note
    fix: Before a destroy, set timeouts.delete to an hour or more, which AWS provider 4.57.0 and later wait for.
  - when: version_certainly(provider.version, '< 4.57.0')
    fix: Require AWS provider 4.57.0 or later, which retries the delete, and set timeouts.delete to an hour or more.
  - fix:
      description: >-
        Set timeouts.delete to an hour or more, and apply it together with another change, such as a new tag: the
        provider stores no timeout alone. Or set skip_destroy = true and delete the function later.
      apply_first: true

why: |
  Lambda refuses to delete a function that has replicas at the edge, and CloudFront removes them in its own time. The
  provider retries for only 10 minutes by default. The threshold of an hour is a judgement from reports.
remedy: |
  Apply a longer `timeouts.delete`, or `skip_destroy = true`, before the destroy. A skipped function keeps its name
  taken, so give it a unique one.
versions: The retry and `skip_destroy` arrived in AWS provider 4.57.0. Older providers fail at once.
errors:
  - because it is a replicated function
  - 'aws_lambda_function\.\S+: Still destroying'
recovery: >-
  Wait until CloudFront has removed the replicas, which can take some hours, and destroy again. They cannot be deleted
  by hand.
evidence: source
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/1721
  - https://github.com/hashicorp/terraform-provider-aws/pull/29646
  - https://github.com/terraform-aws-modules/terraform-aws-cloudfront/issues/126
  - https://github.com/dumrauf/serverless_static_website_with_basic_auth/issues/9

tests:
  - name: timeouts-in-ordered-behaviours
    expect: {aws_lambda_function.short: warning}
    hcl: |
      resource "aws_lambda_function" "short" {
        timeouts { delete = "30m" }
      }
      resource "aws_lambda_function" "long" {
        timeouts { delete = "1h" }
      }
      resource "aws_lambda_function" "origin" {}
      resource "aws_cloudfront_distribution" "site" {
        origin { domain_name = aws_lambda_function.origin.id }
        dynamic "ordered_cache_behavior" {
          for_each = [aws_lambda_function.short.qualified_arn, aws_lambda_function.long.qualified_arn]
          content {
            lambda_function_association { lambda_arn = ordered_cache_behavior.value }
          }
        }
      }
  - name: associated
    expect: {aws_lambda_function.edge: warning}
    hcl: |
      variable "role_arn" { type = string }
      variable "origin_domain" { type = string }
      variable "cache_policy_id" { type = string }

      resource "aws_lambda_function" "edge" {
        function_name = "edge-auth"
        role          = var.role_arn
        runtime       = "nodejs22.x"
        handler       = "index.handler"
        filename      = "function.zip"
        publish       = true
      }

      resource "aws_cloudfront_distribution" "site" {
        enabled = true
        origin {
          origin_id   = "site"
          domain_name = var.origin_domain
        }
        default_cache_behavior {
          target_origin_id       = "site"
          viewer_protocol_policy = "redirect-to-https"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          cache_policy_id        = var.cache_policy_id
          lambda_function_association {
            event_type = "viewer-request"
            lambda_arn = aws_lambda_function.edge.qualified_arn
          }
        }
        restrictions {
          geo_restriction { restriction_type = "none" }
        }
        viewer_certificate { cloudfront_default_certificate = true }
      }
  - name: skip-destroy
    expect: clean
    hcl: |
      variable "role_arn" { type = string }
      variable "origin_domain" { type = string }
      variable "cache_policy_id" { type = string }

      resource "aws_lambda_function" "edge" {
        function_name = "edge-auth"
        role          = var.role_arn
        runtime       = "nodejs22.x"
        handler       = "index.handler"
        filename      = "function.zip"
        publish       = true
        skip_destroy  = true
      }

      resource "aws_cloudfront_distribution" "site" {
        enabled = true
        origin {
          origin_id   = "site"
          domain_name = var.origin_domain
        }
        default_cache_behavior {
          target_origin_id       = "site"
          viewer_protocol_policy = "redirect-to-https"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          cache_policy_id        = var.cache_policy_id
          lambda_function_association {
            event_type = "viewer-request"
            lambda_arn = aws_lambda_function.edge.qualified_arn
          }
        }
        restrictions {
          geo_restriction { restriction_type = "none" }
        }
        viewer_certificate { cloudfront_default_certificate = true }
      }
  - name: permanent
    permanent: true
    expect: {aws_lambda_function.edge: note}
    hcl: |
      resource "aws_lambda_function" "edge" {}
      resource "aws_cloudfront_distribution" "site" {
        default_cache_behavior {
          lambda_function_association { lambda_arn = aws_lambda_function.edge.qualified_arn }
        }
      }
