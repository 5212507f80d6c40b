id: hard-coded-name-loses-order
kind: blocker
severity: warning
nature: accident
summary: A resource names its container by a plain string, so the two are deleted at the same time

let:
  named: get(args, argument)
collect:
  # Two blocks can declare one container.
  containers:
    type:
      - aws_s3_bucket
      - aws_iam_user
      - aws_db_subnet_group
      - aws_db_parameter_group
      - aws_eks_cluster
      - aws_ecs_cluster
      - google_compute_network
      - azurerm_resource_group
    where:
      - same(facts.own_name, named) && type == container_type && provider == resource.provider
      - "!differ(args.project, resource.args.project) && !differ(args.region, resource.args.region)"
when: known(named) && containers
unless:
  - containers[?destroyed_before(resource, @) || destroyed_before(@, resource)]
label: has the name, but no reference
message: >-
  {{ resource }} names {{ containers }} without referring to it, so both are deleted at once.
  The delete of {{ containers }} fails if it arrives first, and passes on a second run.
related:
  containers: can be deleted first
order: {then: containers}
fix:
  description: "{{ order_before(resource, containers) }}, or take `{{ argument }}` from its attribute."
  safety: safe
variants:
  - match: {type: [aws_s3_object, aws_s3_bucket_object]}
    let: {argument: "'bucket'", container_type: "'aws_s3_bucket'"}
    when: containers[0].args.force_destroy
    severity: note
    message: >-
      {{ resource }} names {{ containers }} without referring to it, so the bucket can be gone by the time that the object
      is deleted.
    ephemeral: note
  - match: {type: [aws_s3_object, aws_s3_bucket_object]}
    let: {argument: "'bucket'", container_type: "'aws_s3_bucket'"}
  - match: {type: [aws_iam_user_policy_attachment, aws_iam_user_policy, aws_iam_access_key]}
    let: {argument: "'user'", container_type: "'aws_iam_user'"}
  - match: {type: [aws_db_instance, aws_rds_cluster, aws_rds_cluster_instance]}
    let: {argument: "'db_subnet_group_name'", container_type: "'aws_db_subnet_group'"}
  - match: {type: aws_db_instance}
    let: {argument: "'parameter_group_name'", container_type: "'aws_db_parameter_group'"}
  - match: {type: [aws_eks_node_group, aws_eks_fargate_profile]}
    let: {argument: "'cluster_name'", container_type: "'aws_eks_cluster'"}
  - match: {type: aws_ecs_service}
    let: {argument: "'cluster'", container_type: "'aws_ecs_cluster'"}
  - match: {type: [google_compute_subnetwork, google_compute_firewall]}
    let: {argument: "'network'", container_type: "'google_compute_network'"}
  - match: {type: "azurerm_*"}
    let: {argument: "'resource_group_name'", container_type: "'azurerm_resource_group'"}
    # The provider gives a group some minutes to empty, so this race is often survived.
    severity: note

why: |
  Terraform orders by references, and two equal strings are none. The container's delete fails with an error such as
  BucketNotEmpty or DeleteConflict when it wins the race, which looks like a flaky pipeline.
remedy: |
  Refer to the container's attribute. The value stays the same, so nothing is replaced, and the edge counts at the next
  destroy without an apply, unless `-refresh=false` is used.
evidence: reproduced

tests:
  - name: each-pair
    expect:
      aws_iam_user_policy_attachment.a: warning
      aws_rds_cluster.a: warning
      aws_db_instance.a: warning
      aws_eks_fargate_profile.a: warning
      aws_ecs_service.a: warning
      google_compute_firewall.a: warning
      azurerm_public_ip.a: note
    hcl: |
      resource "aws_iam_user" "a" { name = "demo" }
      resource "aws_iam_user_policy_attachment" "a" { user = "demo" }
      resource "aws_db_subnet_group" "a" { name = "demo" }
      resource "aws_rds_cluster" "a" { db_subnet_group_name = "demo" }
      resource "aws_db_parameter_group" "a" { name = "demo" }
      resource "aws_db_instance" "a" { parameter_group_name = "demo" }
      resource "aws_eks_cluster" "a" { name = "demo" }
      resource "aws_eks_fargate_profile" "a" { cluster_name = "demo" }
      resource "aws_ecs_cluster" "a" { name = "demo" }
      resource "aws_ecs_service" "a" { cluster = "demo" }
      resource "google_compute_network" "a" { name = "demo" }
      resource "google_compute_firewall" "a" { network = "demo" }
      resource "azurerm_resource_group" "a" { name = "demo" }
      resource "azurerm_public_ip" "a" { resource_group_name = "demo" }
  - name: unknown-name
    expect: clean
    hcl: |
      variable "name" {}
      resource "aws_iam_user" "ci" { name = var.name }
      resource "aws_iam_user_policy_attachment" "read" { user = var.name }
  - name: another-provider
    expect: clean
    hcl: |
      provider "aws" { alias = "other" }
      resource "aws_iam_user" "ci" { name = "ci" }
      resource "aws_iam_user_policy_attachment" "read" {
        provider = aws.other
        user = "ci"
      }
  - name: same-local-on-both-sides
    expect: {aws_s3_object.index: warning}
    hcl: |
      locals {
        bucket = "demo-site"
      }

      resource "aws_s3_bucket" "site" {
        bucket = local.bucket
      }

      resource "aws_s3_object" "index" {
        bucket  = local.bucket
        key     = "index.html"
        content = "hello"
      }
  - name: reference
    expect: clean
    hcl: |
      resource "aws_s3_bucket" "site" {
        bucket = "demo-site"
      }

      resource "aws_s3_object" "index" {
        bucket  = aws_s3_bucket.site.id
        key     = "index.html"
        content = "hello"
      }
  - name: literal-with-depends-on
    expect: clean
    hcl: |
      resource "aws_iam_user" "ci" {
        name = "ci"
      }

      resource "aws_iam_user_policy_attachment" "read" {
        user       = "ci"
        policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
        depends_on = [aws_iam_user.ci]
      }
  - name: container-declared-twice
    expect: clean
    hcl: |
      resource "azurerm_resource_group" "a" { name = "demo" }
      resource "azurerm_resource_group" "b" { name = "demo" }
      resource "azurerm_public_ip" "a" { resource_group_name = azurerm_resource_group.a.name }
