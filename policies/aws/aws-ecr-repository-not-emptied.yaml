id: aws-ecr-repository-not-emptied
kind: blocker
severity: warning
nature: refusal
ephemeral: warning
summary: An ECR repository that holds images cannot be destroyed
deleted: warning

match:
  type: [aws_ecr_repository, aws_ecrpublic_repository]
  where: type == 'aws_ecrpublic_repository' || !version_certainly(provider.version, '< 4.22.0')
let:
  argument: if(type == 'aws_ecr_repository', 'force_delete', 'force_destroy')
  flag: get(args, argument)
  input: if(certainly(matches(module.source, 'terraform-aws-modules/(terraform-aws-)?ecr')), 'repository_force_delete', argument)
unless:
  - flag
  - declined(@, argument)
  - meant_to_stay(@)
  - prepared_by_hook(@, 'batch-delete-image|delete-repository')
cause: flag
label: not emptied at destroy
message: Once an image has been pushed to {{ resource }}, destroy fails with RepositoryNotEmptyException.
fix:
  description: >-
    Set {{ input }} = true, which deletes every image for good. If the images must stay, set it to false.
  safety: weakens-protection
  apply_first: true
  edits:
    - set: {"{{ argument }}": true}
variants:
  - unless: within_reach(@, flag) || plan_deletes(@)
    severity: note
    fix: This version of the module has no input for {{ argument }}. Upgrade it, or delete the images before the destroy.
  - when: refusal_chosen(@, flag)
    severity: note
  - severity: warning

why: |
  Images are pushed outside Terraform, and ECR refuses to delete a repository that has any. A lifecycle policy expires
  images in its own time, and does not empty the repository.
remedy: |
  Apply `force_delete = true` before the destroy or replacement: the provider reads the flag from the state. In
  `terraform-aws-modules/ecr/aws` the input is `repository_force_delete`, and a public repository has `force_destroy`.
  Writing `false` ends the finding, except in an ephemeral root.
versions: From AWS provider 4.22.0. Older providers always delete the images.
errors: RepositoryNotEmptyException
recovery: >-
  If the images may go, delete them, or set `force_delete = true` and apply that with `-target` on the repository. Then
  destroy again. To keep them, take the repository out of the state with `terraform state rm`.
evidence: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/33523
  - https://github.com/hashicorp/terraform-provider-aws/issues/9911
  - https://github.com/hashicorp/terraform-provider-aws/pull/9913
  - https://github.com/terraform-aws-modules/terraform-aws-lambda/pull/337

tests:
  - name: false-is-written
    expect: {aws_ecr_repository.switched: note}
    hcl: |
      variable "disposable" { default = false }
      resource "aws_ecr_repository" "api" { force_delete = false }
      resource "aws_ecr_repository" "switched" { force_delete = var.disposable }
  - name: kept-or-unknown
    expect: clean
    hcl: |
      variable "force" {}
      resource "aws_ecr_repository" "unknown" { force_delete = var.force }
      resource "aws_ecr_repository" "kept" {
        lifecycle { prevent_destroy = true }
      }
  - name: registry-module
    expect: {module.api: warning}
    hcl: |
      module "api" { source = "terraform-aws-modules/ecr/aws" }
      module "preview" {
        source                  = "terraform-aws-modules/ecr/aws"
        repository_force_delete = true
      }
  - name: default
    expect: {aws_ecr_repository.api: warning}
    hcl: |
      resource "aws_ecr_repository" "api" {
        name = "api"
      }
  - name: force-delete
    expect: clean
    hcl: |
      resource "aws_ecr_repository" "api" {
        name         = "api"
        force_delete = true
      }
  - name: old-provider-always-forces
    expect: clean
    hcl: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "~> 3.74.0" }
        }
      }

      resource "aws_ecr_repository" "api" {
        name = "api"
      }
  - name: public-repository
    expect: {aws_ecrpublic_repository.tools: warning}
    hcl: resource "aws_ecrpublic_repository" "tools" {}
  - name: module-without-the-input
    expect: {module.api: note}
    hcl: |
      module "api" {
        source  = "terraform-aws-modules/ecr/aws"
        version = "1.3.0"
      }
  - name: flag-was-never-applied
    expect: {aws_ecr_repository.api: warning}
    hcl: |
      resource "aws_ecr_repository" "api" { force_delete = true }
    plan: |
      {"format_version": "1.2", "resource_changes": [
        {"address": "aws_ecr_repository.api", "mode": "managed", "type": "aws_ecr_repository", "name": "api",
         "change": {"actions": ["delete"], "before": {"force_delete": false}}}
      ]}
  - name: terragrunt-null-input-on
    expect: clean
    files:
      terragrunt.hcl: |
        inputs = {
          keep_reason = null
        }
      main.tf: |
        variable "keep_reason" {
          type    = string
          default = "audit"
        }

        resource "aws_ecr_repository" "app" {
          name         = "app"
          force_delete = var.keep_reason == null
        }
