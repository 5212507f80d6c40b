id: provider-block-in-child-module
kind: blocker
severity: note
summary: A module configures its own provider, so it cannot be removed by deleting its call

match:
  block: provider
  # The source of a Terragrunt unit is its root module.
  where: module.address && module.address != 'terraform.source'
when:
  - exists: {where: provider == resource}
at: module.call
label: has a provider block of its own
message: >-
  Once the call of {{ resource.module.address }} is deleted, apply and destroy fail with "Provider configuration not
  present". It cannot be turned off with count either.
related:
  resource: goes away with the call
fix:
  description: Move the provider block to the root module, and pass it in with `providers`.
  apply_first: true

why: |
  The state records which provider configuration made each resource, and a destroy needs that very one. A provider of the
  same type in the root does not stand in for it, and a `removed` block does not help. A full destroy with the call still
  in place works.
remedy: |
  Move the block to the root, pass it with `providers`, and apply before deleting the call. If the call is already gone,
  restore it and destroy the module with `-target`.
errors:
  - Provider configuration not present
  - Module is incompatible with count, for_each, and depends_on
recovery: >-
  Put the module call back as it was, destroy the module with `-target`, and only then remove the call.
evidence: reproduced

tests:
  - name: empty-block
    expect: {module.child: note}
    files:
      main.tf: |
        module "child" { source = "./child" }
      child/main.tf: |
        provider "aws" {}
        resource "aws_sqs_queue" "jobs" {}
  - name: empty-block-that-the-caller-fills
    expect: clean
    files:
      main.tf: |
        provider "aws" { region = "eu-west-1" }
        module "child" {
          source = "./child"
          providers = { aws = aws }
        }
      child/main.tf: |
        provider "aws" {}
        resource "aws_sqs_queue" "jobs" {}
  - name: only-data-sources-use-it
    expect: clean
    files:
      main.tf: |
        module "child" { source = "./child" }
      child/main.tf: |
        provider "aws" { region = "eu-west-1" }
        data "aws_region" "this" {}
  - name: module-configures-its-own-region
    expect: {module.replica: note}
    files:
      main.tf: |
        module "replica" {
          source = "./modules/replica"
        }
      modules/replica/main.tf: |
        provider "aws" {
          region = "eu-west-1"
        }

        resource "aws_sqs_queue" "jobs" {
          name = "jobs"
        }
  - name: provider-passed-in
    expect: clean
    files:
      main.tf: |
        provider "aws" {
          alias  = "replica"
          region = "eu-west-1"
        }

        module "replica" {
          source    = "./modules/replica"
          providers = { aws = aws.replica }
        }
      modules/replica/main.tf: |
        terraform {
          required_providers {
            aws = { source = "hashicorp/aws" }
          }
        }

        resource "aws_sqs_queue" "jobs" {
          name = "jobs"
        }
