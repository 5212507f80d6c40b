id: aws-replaced-while-in-use
kind: blocker
severity: note
summary: A replacement deletes a target group, certificate or parameter group while it is in use

match:
  type:
    - aws_acm_certificate
    - aws_alb_target_group
    - aws_api_gateway_deployment
    - aws_batch_compute_environment
    - aws_cloudfront_function
    - aws_cloudfront_public_key
    - aws_customer_gateway
    - aws_db_option_group
    - aws_db_parameter_group
    - aws_docdb_cluster_parameter_group
    - aws_elasticache_parameter_group
    - aws_iam_server_certificate
    - aws_launch_configuration
    - aws_lb_target_group
    - aws_memorydb_parameter_group
    - aws_msk_configuration
    - aws_neptune_cluster_parameter_group
    - aws_neptune_parameter_group
    - aws_rds_cluster_parameter_group
    - aws_redshift_parameter_group
  where: "goes_first(@) && !certainly(args.skip_destroy)"
let:
  named: is_set(not_null(args.name, args.compute_environment_name)) && !is_set(args.name_prefix)
with:
  user:
    role: in-place-user
    where: refers_to(facts.held_in_use, resource) && left_behind_by_replacement(@, resource)
label: deleted before its replacement exists
message: >-
  A change that replaces {{ resource }} deletes it while {{ user }} still uses it, which AWS refuses. A full destroy is
  not affected.
related:
  user: keeps the old one in use
fix:
  description: Add create_before_destroy = true{{ ', and a name that changes with it, such as from name_prefix' if named else '' }}.
  safety: unsafe
  edits:
    - when: "!named"
      set: {lifecycle.create_before_destroy: true}
variants:
  - when: deleted_under(@, user)
    severity: error
    message: The apply deletes {{ resource }} while {{ user }} still uses it. AWS refuses that delete.
  - when: stack.ephemeral && action != 'delete' && routinely_in_the_way(@, user)
    nature: accident
  # A caller cannot add a lifecycle setting to a remote module.
  # Giving up a fixed name replaces the resource, which nobody does to a live one for a note.
  - unless: module.remote || action == 'delete' || named && lasts(@)

why: |
  Terraform replaces a resource by deleting it first, and updates its users last. AWS refuses the delete with
  ResourceInUse, DeleteConflict, InvalidDBParameterGroupState or the like. A new port, domain name, image or engine
  family is enough to cause it.
remedy: |
  Add `create_before_destroy = true`. Where the resource has a name, use `name_prefix` so that both can exist at once.
errors:
  - 'ResourceInUse.*(target group|certificate)'
  - 'Cannot delete launch configuration'
  - 'Invalid(DB|Cache)ParameterGroupState'
  - 'InvalidOptionGroupStateFault'
  - 'Active stages pointing to this deployment'
  - '(Function|PublicKey)InUse'
recovery: |
  Nothing is lost. Add create_before_destroy = true, give the resource a new name or a name_prefix, and apply again. If it
  is being removed: point the user at another one, with the old one still in the code, and apply that alone. Then apply the
  delete or the replacement.
evidence: reports
sources:
  - https://github.com/terraform-aws-modules/terraform-aws-vpc/pull/1036
  - https://github.com/hashicorp/terraform-provider-aws/issues/636
  - https://github.com/hashicorp/terraform-provider-aws/issues/4712
  - https://github.com/hashicorp/terraform-provider-aws/issues/8485
  - https://github.com/hashicorp/terraform-provider-aws/issues/6448

tests:
  - name: customer-gateway
    expect: {aws_customer_gateway.office: note}
    hcl: |
      resource "aws_customer_gateway" "office" {}
      resource "aws_vpn_connection" "office" { customer_gateway_id = aws_customer_gateway.office.id }
  - name: each-kind-of-user
    expect: [aws_acm_certificate.site, aws_iam_server_certificate.old, aws_alb_target_group.api, aws_db_parameter_group.db,
             aws_rds_cluster_parameter_group.db, aws_batch_compute_environment.jobs, aws_api_gateway_deployment.api]
    hcl: |
      resource "aws_acm_certificate" "site" {}
      resource "aws_acm_certificate_validation" "site" { certificate_arn = aws_acm_certificate.site.arn }
      resource "aws_cloudfront_distribution" "site" {
        viewer_certificate { acm_certificate_arn = aws_acm_certificate_validation.site.certificate_arn }
      }
      resource "aws_iam_server_certificate" "old" {}
      resource "aws_elb" "old" {
        listener { ssl_certificate_id = aws_iam_server_certificate.old.arn }
      }
      resource "aws_alb_target_group" "api" {}
      resource "aws_lb_listener_rule" "api" {
        action {
          forward {
            target_group { arn = aws_alb_target_group.api.arn }
          }
        }
      }
      resource "aws_db_parameter_group" "db" {}
      resource "aws_rds_cluster_instance" "db" { db_parameter_group_name = aws_db_parameter_group.db.name }
      resource "aws_rds_cluster_parameter_group" "db" {}
      resource "aws_rds_cluster" "db" { db_cluster_parameter_group_name = aws_rds_cluster_parameter_group.db.name }
      resource "aws_batch_compute_environment" "jobs" {}
      resource "aws_batch_job_queue" "jobs" {
        compute_environment_order { compute_environment = aws_batch_compute_environment.jobs.arn }
      }
      resource "aws_api_gateway_deployment" "api" {}
      resource "aws_api_gateway_stage" "live" { deployment_id = aws_api_gateway_deployment.api.id }
  - name: user-follows-or-is-missing
    expect: clean
    hcl: |
      resource "aws_lb_target_group" "unused" {}
      resource "aws_lb_target_group" "api" {}
      resource "aws_lb_listener_rule" "api" {
        action { target_group_arn = aws_lb_target_group.api.arn }
        lifecycle { replace_triggered_by = [aws_lb_target_group.api] }
      }
      module "rds" {
        source = "terraform-aws-modules/rds/aws"
        engine = "mysql"
      }
  - name: target-group
    expect: {aws_lb_target_group.app: note}
    hcl: |
      variable "vpc_id" { type = string }
      variable "load_balancer_arn" { type = string }

      resource "aws_lb_target_group" "app" {
        name_prefix = "app-"
        port        = 8080
        protocol    = "HTTP"
        vpc_id      = var.vpc_id
      }

      resource "aws_lb_listener" "http" {
        load_balancer_arn = var.load_balancer_arn
        port              = 80
        default_action {
          type             = "forward"
          target_group_arn = aws_lb_target_group.app.arn
        }
      }
  - name: certificate
    expect: {aws_acm_certificate.site: note}
    hcl: |
      variable "load_balancer_arn" { type = string }
      variable "target_group_arn" { type = string }

      resource "aws_acm_certificate" "site" {
        domain_name       = "www.example.com"
        validation_method = "DNS"
      }

      resource "aws_lb_listener" "https" {
        load_balancer_arn = var.load_balancer_arn
        port              = 443
        protocol          = "HTTPS"
        certificate_arn   = aws_acm_certificate.site.arn
        default_action {
          type             = "forward"
          target_group_arn = var.target_group_arn
        }
      }
  - name: launch-configuration
    expect: {aws_launch_configuration.web: note}
    hcl: |
      variable "ami_id" { type = string }
      variable "subnet_ids" { type = list(string) }

      resource "aws_launch_configuration" "web" {
        name_prefix   = "web-"
        image_id      = var.ami_id
        instance_type = "t3.small"
      }

      resource "aws_autoscaling_group" "web" {
        name_prefix          = "web-"
        min_size             = 1
        max_size             = 4
        vpc_zone_identifier  = var.subnet_ids
        launch_configuration = aws_launch_configuration.web.name
      }
  - name: target-group-create-first
    expect: clean
    hcl: |
      variable "vpc_id" { type = string }
      variable "load_balancer_arn" { type = string }

      resource "aws_lb_target_group" "app" {
        name_prefix = "app-"
        port        = 8080
        protocol    = "HTTP"
        vpc_id      = var.vpc_id
        lifecycle { create_before_destroy = true }
      }

      resource "aws_lb_listener" "http" {
        load_balancer_arn = var.load_balancer_arn
        port              = 80
        default_action {
          type             = "forward"
          target_group_arn = aws_lb_target_group.app.arn
        }
      }
  - name: inherited-from-the-group
    expect: clean
    hcl: |
      variable "ami_id" { type = string }
      variable "subnet_ids" { type = list(string) }

      resource "aws_launch_configuration" "web" {
        name_prefix   = "web-"
        image_id      = var.ami_id
        instance_type = "t3.small"
      }

      resource "aws_autoscaling_group" "web" {
        name_prefix          = "web-"
        min_size             = 1
        max_size             = 4
        vpc_zone_identifier  = var.subnet_ids
        launch_configuration = aws_launch_configuration.web.name
        lifecycle { create_before_destroy = true }
      }
  - name: plan-replaces-it
    expect: {aws_db_parameter_group.db: error}
    hcl: |
      resource "aws_db_parameter_group" "db" {}
      resource "aws_db_instance" "db" { parameter_group_name = aws_db_parameter_group.db.id }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_db_parameter_group.db", "mode": "managed", "type": "aws_db_parameter_group", "name": "db",
         "change": {"actions": ["delete", "create"], "before": {"id": "old"}, "after": {}, "after_unknown": {"id":
           true}}},
        {"address": "aws_db_instance.db", "mode": "managed", "type": "aws_db_instance", "name": "db",
         "change": {"actions": ["update"], "before": {"parameter_group_name": "old"}, "after": {}, "after_unknown":
           {"parameter_group_name": true}}}
      ]}
  - name: cluster-instance-group
    expect: aws_db_parameter_group.g
    hcl: |
      resource "aws_db_parameter_group" "g" {}
      resource "aws_rds_cluster" "c" {
        db_instance_parameter_group_name = aws_db_parameter_group.g.name
      }
  - name: a-fixed-name-in-a-permanent-root
    permanent: true
    expect: aws_db_parameter_group.unnamed
    hcl: |
      resource "aws_db_parameter_group" "named" { name = "app" }
      resource "aws_db_parameter_group" "unnamed" {}
      resource "aws_db_instance" "a" { parameter_group_name = aws_db_parameter_group.named.name }
      resource "aws_db_instance" "b" { parameter_group_name = aws_db_parameter_group.unnamed.name }
