id: aws-cloud-map-service-has-instances
kind: blocker
severity: note
nature: accident
summary: A Cloud Map service cannot be deleted while ECS tasks are registered
deleted: warning

match:
  type: aws_service_discovery_service
  where: "!(args.force_destroy)"
with:
  service:
    type: aws_ecs_service
    where: refers_to(args.service_registries[*].registry_arn, resource)
unless: meant_to_stay(@)
cause: args.force_destroy
label: not emptied first
message: >-
  Replacing or removing {{ resource }} while tasks of {{ service }} are registered fails with "Service contains
  registered instances".
related:
  service: registers its tasks
fix:
  description: Set force_destroy = true. After a replacement, redeploy {{ service }} so that its tasks register again.
  safety: unsafe
  apply_first: true
  edits:
    - set: {force_destroy: true}

why: |
  ECS registers each task as an instance, and Cloud Map deletes only a service without instances. Reports are mostly
  about a replacement, where the ECS service keeps running.
remedy: |
  Apply `force_destroy = true` before the change.
errors: Service contains registered instances
recovery: >-
  Scale the ECS service to zero, or remove the instances with `aws servicediscovery deregister-instance`. Then run it
  again.
evidence: reports
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4853
  - https://github.com/hashicorp/terraform/issues/18264
  - https://github.com/hashicorp/terraform-provider-aws/pull/3538
  - https://github.com/hashicorp/terraform-provider-aws/issues/46930

tests:
  - name: nothing-registers
    expect: clean
    hcl: resource "aws_service_discovery_service" "api" {}
  - name: registered-tasks
    expect: {aws_service_discovery_service.api: note}
    hcl: |
      variable "namespace_id" { type = string }
      variable "cluster_arn" { type = string }
      variable "task_definition_arn" { type = string }

      resource "aws_service_discovery_service" "api" {
        name = "api"
        dns_config {
          namespace_id = var.namespace_id
          dns_records {
            type = "A"
            ttl  = 10
          }
        }
      }

      resource "aws_ecs_service" "api" {
        name            = "api"
        cluster         = var.cluster_arn
        task_definition = var.task_definition_arn
        service_registries { registry_arn = aws_service_discovery_service.api.arn }
      }
  - name: force-destroy
    expect: clean
    hcl: |
      variable "namespace_id" { type = string }
      variable "cluster_arn" { type = string }
      variable "task_definition_arn" { type = string }

      resource "aws_service_discovery_service" "api" {
        name          = "api"
        force_destroy = true
        dns_config {
          namespace_id = var.namespace_id
          dns_records {
            type = "A"
            ttl  = 10
          }
        }
      }

      resource "aws_ecs_service" "api" {
        name            = "api"
        cluster         = var.cluster_arn
        task_definition = var.task_definition_arn
        service_registries { registry_arn = aws_service_discovery_service.api.arn }
      }
