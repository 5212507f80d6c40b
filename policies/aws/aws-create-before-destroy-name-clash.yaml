id: aws-create-before-destroy-name-clash
kind: blocker
severity: note
summary: A resource that is replaced create-first has a name that cannot exist twice

match:
  type:
    - aws_alb_target_group
    - aws_batch_compute_environment
    - aws_db_parameter_group
    - aws_iam_server_certificate
    - aws_launch_configuration
    - aws_lb_target_group
    - aws_rds_cluster_parameter_group
    - aws_security_group
  where: lifecycle.create_before_destroy && action != 'delete'
let:
  fixed_name: not_null(args.name, args.compute_environment_name)
  replacing_values: "[args.port, args.family, capture(args.family, '\\d+'), args.image_id][?known(@)]"
when:
  - is_set(fixed_name)
  # A name that the caller gives is most likely the same at each apply.
  - name_is_kept(@) || known(fixed_name) || stack.ephemeral && derives_from(fixed_name, ['var.*']) && !referents(fixed_name)
unless:
  - is_set(not_null(args.name_prefix, args.compute_environment_name_prefix))
  - generated(fixed_name)
  - certainly:
      - "!constant(args.name)"
      - any:
          # A run of hexadecimal digits is taken for a hash.
          - matches(fixed_name, '(^|[-_.])(?=[a-f]*\d)[0-9a-f]{4,}($|[-_.])|(?=[a-f]*\d)[0-9a-f]{6}')
          - replacing_values[?contains(fixed_name, to_string(@))]
cause: fixed_name
label: the old one still has this name
message: >-
  A replacement of {{ resource }} that keeps its name creates the new one first, and fails because the name is taken.
fix: >-
  Use name_prefix instead of name{{ ', with at most 6 characters' if 'target_group' in resource.type else '' }}. That
  replaces the resource once, safely.
variants:
  - when: name_is_kept(@)
    severity: error
    message: The apply fails, because it creates the new {{ resource }} while the old one still has its name.
  - when: constant(fixed_name) && !(module.remote)
    nature: accident
  - {}

why: |
  With `create_before_destroy` both objects exist for a moment, and AWS requires their names to differ. The error is
  DuplicateTargetGroupName, InvalidGroup.Duplicate or the like.
remedy: |
  Use `name_prefix`, or build the name from what forces the replacement, such as the port or the engine family.
errors:
  - 'DuplicateTargetGroupName'
  - 'InvalidGroup\.Duplicate'
  - 'DBParameterGroupAlreadyExists'
recovery: |
  Nothing has changed yet. Give the resource another name, or a name_prefix, in the same change, and apply again.
evidence: reproduced
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-alb/issues/251
  - https://github.com/cloudposse/terraform-aws-alb/issues/109
  - https://github.com/hashicorp/terraform-provider-aws/pull/41048
  - https://github.com/hashicorp/terraform/issues/532

tests:
  - name: name-from-the-caller-in-an-ephemeral-stack
    ephemeral: true
    expect: {aws_launch_configuration.named: note}
    hcl: |
      variable "name" {}
      resource "aws_launch_configuration" "named" {
        name = var.name
        lifecycle { create_before_destroy = true }
      }
      data "aws_ami" "base" {}
      resource "aws_launch_configuration" "per_image" {
        name = "${var.name}-${data.aws_ami.base.id}"
        lifecycle { create_before_destroy = true }
      }
  - name: other-types
    expect: [aws_security_group.web, aws_db_parameter_group.db]
    hcl: |
      variable "stage" { default = "live" }
      resource "aws_security_group" "web" {
        name = "web-${var.stage}"
        lifecycle { create_before_destroy = true }
      }
      resource "aws_db_parameter_group" "db" {
        name   = "db-16"
        family = "postgres16"
        lifecycle { create_before_destroy = true }
      }
  - name: name-changes-too
    expect: clean
    hcl: |
      locals {
        port   = 80
        family = "mysql8.0"
      }
      resource "aws_lb_target_group" "app" {
        name = "app-${local.port}"
        port = local.port
        lifecycle { create_before_destroy = true }
      }
      resource "aws_db_parameter_group" "db" {
        name   = "db-${replace(local.family, ".", "-")}"
        family = local.family
        lifecycle { create_before_destroy = true }
      }
      resource "aws_launch_configuration" "web" {
        name = "web-${substr(sha1("settings"), 0, 6)}"
        lifecycle { create_before_destroy = true }
      }
  - name: fixed-name
    expect: {aws_lb_target_group.app: note}
    hcl: |
      variable "vpc_id" { type = string }

      resource "aws_lb_target_group" "app" {
        name     = "app"
        port     = 8080
        protocol = "HTTP"
        vpc_id   = var.vpc_id
        lifecycle { create_before_destroy = true }
      }
  - name: prefix
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }

      resource "aws_lb_target_group" "app" {
        name_prefix = "app-"
        port        = 8080
        protocol    = "HTTP"
        vpc_id      = var.vpc_id
        lifecycle { create_before_destroy = true }
      }
  - name: word-that-looks-like-a-hash
    expect: aws_security_group.g
    hcl: |
      variable "n" {
        default = "app"
      }
      resource "aws_security_group" "g" {
        name = "${var.n}-ec2-sg"
        lifecycle {
          create_before_destroy = true
        }
      }
