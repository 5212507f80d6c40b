id: aws-exported-resource-replaced-in-use
kind: blocker
severity: note
summary: A module hands out a security, parameter or target group that cannot be replaced once a caller uses it

match:
  type:
    - aws_alb_target_group
    - aws_db_option_group
    - aws_db_parameter_group
    - aws_elasticache_parameter_group
    - aws_lb_target_group
    - aws_rds_cluster_parameter_group
    - aws_security_group
  where: stack.reusable && !(module.address) && !(lifecycle.creates_first) && !certainly(args.skip_destroy)
with:
  export: {block: output, where: ["refers_to(args.value, resource)", "!(module.address)"]}
unless:
  # With a user in sight, aws-replaced-while-in-use or aws-security-group-replaced-in-use judges it.
  - exists: {role: [in-place-user, security-group-user], where: "refers_to([facts.held_in_use, facts.attached_security_groups], resource)"}
label: deleted before its replacement exists
message: >-
  A change that replaces {{ resource }} deletes it while whatever a caller has attached it to still uses it, which AWS
  refuses. The caller cannot change that. A full destroy is not affected.
related:
  export: hands it to the caller
fix:
  description: Add create_before_destroy = true{{ ', and use name_prefix instead of name' if resource.args.name else '' }}.
  safety: unsafe
  edits:
    - when: "!is_set(args.name)"
      set: {lifecycle.create_before_destroy: true}

why: |
  Terraform replaces a resource by deleting it first, and updates its users last. These types exist to be attached to
  something, and only the module's author can give them a `lifecycle` block.
remedy: |
  Add `create_before_destroy = true`, and use `name_prefix` so that both can exist at once.
recovery: |
  In the calling root, point what uses the resource at another one and apply. Then apply the replacement, and point it back.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/265
  - https://github.com/terraform-aws-modules/terraform-aws-security-group/commit/960189ea0fc56a239de1e208f7697c1875b2a0eb
  - https://github.com/terraform-aws-modules/terraform-aws-rds/commit/f2245e3a9dbcb42fb24cbdf305c6da830211cce0

tests:
  - name: exported
    expect: {aws_security_group.exported: note, aws_db_parameter_group.exported: note}
    hcl: |
      resource "aws_security_group" "exported" { name_prefix = "app-" }
      resource "aws_db_parameter_group" "exported" { name_prefix = "app-" }
      resource "aws_security_group" "internal" {}
      resource "aws_lb_target_group" "safe" {
        lifecycle { create_before_destroy = true }
      }
      resource "aws_security_group" "used" {}
      resource "aws_instance" "app" { vpc_security_group_ids = [aws_security_group.used.id] }
      output "ids" {
        value = [aws_security_group.exported.id, aws_db_parameter_group.exported.id, aws_lb_target_group.safe.arn, aws_security_group.used.id]
      }
  - name: a-root-has-no-caller
    expect: clean
    hcl: |
      provider "aws" {}
      resource "aws_security_group" "app" {}
      output "id" { value = aws_security_group.app.id }
