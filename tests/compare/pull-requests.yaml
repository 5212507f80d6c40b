# Pull requests and their verdicts, model-written and model-labelled.
- name: database-resized-and-tagged
  why: The class, a larger disk and tags all change in place.
  gate: pass
  before:
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
      }
  after:
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.r6g.large"
        allocated_storage           = 200
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"

        tags = {
          team = "checkout"
        }
      }
- name: second-bucket-added
  why: A new bucket beside an old one destroys nothing.
  gate: pass
  before:
    main.tf: |
      resource "google_storage_bucket" "uploads" {
        name                        = "acme-uploads"
        location                    = "EU"
        uniform_bucket_level_access = true

        versioning {
          enabled = true
        }
      }
  after:
    main.tf: |
      resource "google_storage_bucket" "uploads" {
        name                        = "acme-uploads"
        location                    = "EU"
        uniform_bucket_level_access = true

        versioning {
          enabled = true
        }
      }

      resource "google_storage_bucket" "thumbnails" {
        name                        = "acme-thumbnails"
        location                    = "EU"
        uniform_bucket_level_access = true
      }
- name: database-renamed-with-moved
  why: The moved block carries the protected database to its new address.
  gate: pass
  before:
    main.tf: |
      resource "aws_db_instance" "main" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        deletion_protection         = true
      }
  after:
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        deletion_protection         = true
      }
    moved.tf: |
      moved {
        from = aws_db_instance.main
        to   = aws_db_instance.orders
      }
- name: count-to-for-each-with-moved
  why: Each index is moved to the key that gives the same bucket name.
  gate: pass
  before:
    main.tf: |
      variable "buckets" {
        type    = list(string)
        default = ["invoices", "exports"]
      }

      resource "aws_s3_bucket" "data" {
        count  = length(var.buckets)
        bucket = "acme-${var.buckets[count.index]}"
      }
  after:
    main.tf: |
      variable "buckets" {
        type    = list(string)
        default = ["invoices", "exports"]
      }

      resource "aws_s3_bucket" "data" {
        for_each = toset(var.buckets)
        bucket   = "acme-${each.key}"
      }

      moved {
        from = aws_s3_bucket.data[0]
        to   = aws_s3_bucket.data["invoices"]
      }

      moved {
        from = aws_s3_bucket.data[1]
        to   = aws_s3_bucket.data["exports"]
      }
- name: storage-account-reformatted
  why: Layout, argument order, a comment and needless interpolation change, and no value does.
  gate: pass
  before:
    main.tf: |
      resource "azurerm_resource_group" "media" {
          name="rg-media"
          location="westeurope"
      }
      resource "azurerm_storage_account" "media" {
          location="${azurerm_resource_group.media.location}"
          name="acmemedia"
          resource_group_name="${azurerm_resource_group.media.name}"
          account_tier="Standard"
          account_replication_type="ZRS"
      }
  after:
    main.tf: |
      resource "azurerm_resource_group" "media" {
        name     = "rg-media"
        location = "westeurope"
      }

      # Customer uploads.
      resource "azurerm_storage_account" "media" {
        name                     = "acmemedia"
        location                 = azurerm_resource_group.media.location
        resource_group_name      = azurerm_resource_group.media.name
        account_tier             = "Standard"
        account_replication_type = "ZRS"
      }
- name: database-moved-to-another-file
  why: A file's name is no part of an address, even when the old file goes.
  gate: pass
  before:
    main.tf: |
      resource "google_sql_database_instance" "billing" {
        name                = "billing"
        region              = "europe-west1"
        database_version    = "POSTGRES_15"
        deletion_protection = true

        settings {
          tier = "db-custom-2-7680"
        }
      }

      resource "google_service_account" "billing" {
        account_id = "billing-api"
      }
  after:
    database.tf: |
      resource "google_sql_database_instance" "billing" {
        name                = "billing"
        region              = "europe-west1"
        database_version    = "POSTGRES_15"
        deletion_protection = true

        settings {
          tier = "db-custom-2-7680"
        }
      }
    iam.tf: |
      resource "google_service_account" "billing" {
        account_id = "billing-api"
      }
- name: prevent-destroy-added
  why: Adding protections deletes and replaces nothing.
  gate: pass
  before:
    envs/prod/main.tf: |
      resource "aws_dynamodb_table" "ledger" {
        name         = "ledger"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "id"

        attribute {
          name = "id"
          type = "S"
        }
      }
  after:
    envs/prod/main.tf: |
      resource "aws_dynamodb_table" "ledger" {
        name                        = "ledger"
        billing_mode                = "PAY_PER_REQUEST"
        hash_key                    = "id"
        deletion_protection_enabled = true

        attribute {
          name = "id"
          type = "S"
        }

        lifecycle {
          prevent_destroy = true
        }
      }
- name: task-definition-gets-new-image
  why: Every release replaces the task definition, which holds no data, and updates the service.
  gate: pass
  before:
    main.tf: |
      resource "aws_ecs_task_definition" "api" {
        family = "api"
        container_definitions = jsonencode([
          { name = "api", image = "acme/api:1.41.0", memory = 512 }
        ])
      }

      resource "aws_ecs_service" "api" {
        name            = "api"
        cluster         = "apps"
        task_definition = aws_ecs_task_definition.api.arn
        desired_count   = 3
      }
  after:
    main.tf: |
      resource "aws_ecs_task_definition" "api" {
        family = "api"
        container_definitions = jsonencode([
          { name = "api", image = "acme/api:1.42.0", memory = 512 }
        ])
      }

      resource "aws_ecs_service" "api" {
        name            = "api"
        cluster         = "apps"
        task_definition = aws_ecs_task_definition.api.arn
        desired_count   = 3
      }
- name: bucket-delete-acknowledged
  why: A removed block with destroy = true says that the loss is meant, and force_destroy is already applied.
  gate: pass
  before:
    main.tf: |
      resource "aws_s3_bucket" "reports" {
        bucket = "acme-reports"
      }

      resource "aws_s3_bucket" "legacy_exports" {
        bucket        = "acme-legacy-exports"
        force_destroy = true
      }
  after:
    main.tf: |
      resource "aws_s3_bucket" "reports" {
        bucket = "acme-reports"
      }

      removed {
        from = aws_s3_bucket.legacy_exports
        lifecycle {
          destroy = true
        }
      }
- name: production-backups-kept-longer
  why: An edit in place must pass in a production root without giving up a protection.
  gate: pass
  before:
    .destroylint.yaml: |
      paths:
        - path: envs/prod
          keep: [aws_kms_key.orders, aws_db_instance.orders]
    envs/prod/main.tf: |
      resource "aws_kms_key" "orders" {
        enable_key_rotation = true

        lifecycle {
          prevent_destroy = true
        }
      }

      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        storage_encrypted           = true
        kms_key_id                  = aws_kms_key.orders.arn
        backup_retention_period     = 7
        deletion_protection         = true

        lifecycle {
          prevent_destroy = true
        }
      }
  after:
    .destroylint.yaml: |
      paths:
        - path: envs/prod
          keep: [aws_kms_key.orders, aws_db_instance.orders]
    envs/prod/main.tf: |
      resource "aws_kms_key" "orders" {
        enable_key_rotation = true

        lifecycle {
          prevent_destroy = true
        }
      }

      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        storage_encrypted           = true
        kms_key_id                  = aws_kms_key.orders.arn
        backup_retention_period     = 35
        deletion_protection         = true

        lifecycle {
          prevent_destroy = true
        }
      }
- name: bucket-named-after-account
  why: The name is unknown, but it is the same expression over the same inputs on both sides.
  gate: pass
  before:
    main.tf: |
      data "aws_caller_identity" "current" {}

      variable "team" {
        type = string
      }

      resource "aws_s3_bucket" "artifacts" {
        bucket = "${var.team}-artifacts-${data.aws_caller_identity.current.account_id}"
        tags   = { owner = "platform" }
      }
  after:
    main.tf: |
      data "aws_caller_identity" "current" {}

      variable "team" {
        type = string
      }

      resource "aws_s3_bucket" "artifacts" {
        bucket = "${var.team}-artifacts-${data.aws_caller_identity.current.account_id}"
        tags   = { owner = "delivery" }
      }
- name: ignored-snapshot-identifier-changed
  why: A new snapshot_identifier would replace the database, but ignore_changes lists it.
  gate: pass
  before:
    main.tf: |
      resource "aws_db_instance" "reporting" {
        identifier                = "reporting"
        instance_class            = "db.m6g.large"
        snapshot_identifier       = "orders-2025-01-06"
        final_snapshot_identifier = "reporting-final"

        lifecycle {
          ignore_changes = [snapshot_identifier]
        }
      }
  after:
    main.tf: |
      resource "aws_db_instance" "reporting" {
        identifier                = "reporting"
        instance_class            = "db.m6g.large"
        snapshot_identifier       = "orders-2025-06-02"
        final_snapshot_identifier = "reporting-final"

        lifecycle {
          ignore_changes = [snapshot_identifier]
        }
      }
- name: chart-upgraded
  why: A new chart version and new values upgrade a kept release in place.
  gate: pass
  before:
    .destroylint.yaml: |
      keep: [helm_release.vault]
    main.tf: |
      resource "helm_release" "vault" {
        name       = "vault"
        namespace  = "vault"
        repository = "https://charts.example.com"
        chart      = "vault"
        version    = "0.28.1"

        values = [yamlencode({
          server = { ha = { enabled = true, replicas = 3 } }
        })]
      }
  after:
    .destroylint.yaml: |
      keep: [helm_release.vault]
    main.tf: |
      resource "helm_release" "vault" {
        name       = "vault"
        namespace  = "vault"
        repository = "https://charts.example.com"
        chart      = "vault"
        version    = "0.29.0"

        values = [yamlencode({
          server = { ha = { enabled = true, replicas = 5 } }
        })]
      }
- name: protection-lifted-on-its-own
  why: The first of two pull requests only lifts the protection, which is a note.
  gate: pass
  before:
    envs/prod/main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        deletion_protection         = true
      }
  after:
    envs/prod/main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        deletion_protection         = false
      }
- name: preview-database-replaced
  why: The root is ephemeral and nothing refuses the delete, so the replacement is a note.
  gate: pass
  before:
    .destroylint.yaml: |
      paths:
        - path: envs/preview
          ephemeral: true
    envs/preview/main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        skip_final_snapshot         = true
      }
  after:
    .destroylint.yaml: |
      paths:
        - path: envs/preview
          ephemeral: true
    envs/preview/main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "app"
        manage_master_user_password = true
        skip_final_snapshot         = true
      }
- name: literals-become-variables
  why: The name and the location are written differently and have the same values.
  gate: pass
  before:
    main.tf: |
      resource "google_storage_bucket" "backups" {
        name                        = "acme-prod-backups"
        location                    = "EUROPE-WEST4"
        storage_class               = "NEARLINE"
        uniform_bucket_level_access = true

        versioning {
          enabled = true
        }
      }
  after:
    main.tf: |
      resource "google_storage_bucket" "backups" {
        name                        = join("-", ["acme", var.environment, "backups"])
        location                    = upper(var.region)
        storage_class               = "NEARLINE"
        uniform_bucket_level_access = true

        versioning {
          enabled = true
        }
      }
    variables.tf: |
      variable "environment" {
        type = string
      }

      variable "region" {
        default = "europe-west4"
      }
    terraform.tfvars: |
      environment = "prod"
- name: database-handed-to-another-team
  why: A removed block with destroy = false forgets the protected database and deletes nothing.
  gate: pass
  before:
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        deletion_protection         = true
      }
  after:
    main.tf: |
      removed {
        from = aws_db_instance.orders
        lifecycle {
          destroy = false
        }
      }
- name: database-renamed
  why: A new label without a moved block deletes the database and creates an empty one.
  gate: error
  at:
  - aws_db_instance.main
  before:
    main.tf: |
      resource "aws_db_instance" "main" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
      }

      output "endpoint" {
        value = aws_db_instance.main.endpoint
      }
  after:
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
      }

      output "endpoint" {
        value = aws_db_instance.orders.endpoint
      }
- name: bucket-module-renamed
  why: A new name for the call deletes the bucket in it and creates an empty one.
  gate: error
  at:
  - module.bucket
  before:
    main.tf: |
      module "bucket" {
        source = "./modules/bucket"
        name   = "acme-uploads"
      }
    modules/bucket/main.tf: |
      variable "name" {
        type = string
      }

      resource "google_storage_bucket" "this" {
        name          = var.name
        location      = "EU"
        force_destroy = true
      }
  after:
    main.tf: |
      module "uploads" {
        source = "./modules/bucket"
        name   = "acme-uploads"
      }
    modules/bucket/main.tf: |
      variable "name" {
        type = string
      }

      resource "google_storage_bucket" "this" {
        name          = var.name
        location      = "EU"
        force_destroy = true
      }
- name: count-to-for-each
  why: Without moved blocks, both databases are deleted at their indexes and created empty under keys.
  gate: error
  at:
  - azurerm_postgresql_flexible_server_database.app
  - azurerm_postgresql_flexible_server_database.app[0]
  - azurerm_postgresql_flexible_server_database.app[1]
  before:
    main.tf: |
      locals {
        databases = ["orders", "users"]
      }

      resource "azurerm_postgresql_flexible_server_database" "app" {
        count     = length(local.databases)
        name      = local.databases[count.index]
        server_id = var.server_id
      }

      variable "server_id" {
        type = string
      }
  after:
    main.tf: |
      locals {
        databases = ["orders", "users"]
      }

      resource "azurerm_postgresql_flexible_server_database" "app" {
        for_each  = toset(local.databases)
        name      = each.key
        server_id = var.server_id
      }

      variable "server_id" {
        type = string
      }
- name: first-bucket-dropped-from-list
  why: The list shifts, so the two buckets that should stay are deleted and created again.
  gate: error
  at:
  - aws_s3_bucket.data
  - aws_s3_bucket.data[0]
  - aws_s3_bucket.data[1]
  - aws_s3_bucket.data[2]
  before:
    main.tf: |
      variable "buckets" {
        type    = list(string)
        default = ["scratch", "invoices", "exports"]
      }

      resource "aws_s3_bucket" "data" {
        count         = length(var.buckets)
        bucket        = "acme-${var.buckets[count.index]}"
        force_destroy = true
      }
  after:
    main.tf: |
      variable "buckets" {
        type    = list(string)
        default = ["invoices", "exports"]
      }

      resource "aws_s3_bucket" "data" {
        count         = length(var.buckets)
        bucket        = "acme-${var.buckets[count.index]}"
        force_destroy = true
      }
- name: encryption-switched-on
  why: An audit fix sets storage_encrypted, which replaces the database, and a baseline entry cannot cover that.
  gate: error
  at:
  - aws_db_instance.orders
  before:
    .destroylint.yaml: |
      baseline: .destroylint-baseline.json
    .destroylint-baseline.json: |
      {
        "version": 1,
        "findings": [
          {"root": ".", "rule": "aws-deletion-protection", "address": "aws_db_instance.orders"}
        ]
      }
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        deletion_protection         = true
      }
  after:
    .destroylint.yaml: |
      baseline: .destroylint-baseline.json
    .destroylint-baseline.json: |
      {
        "version": 1,
        "findings": [
          {"root": ".", "rule": "aws-deletion-protection", "address": "aws_db_instance.orders"}
        ]
      }
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        storage_encrypted           = true
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        deletion_protection         = true
      }
- name: hash-key-default-changed
  why: Only variables.tf changes, and the new hash key replaces the table.
  gate: error
  at:
  - aws_dynamodb_table.carts
  before:
    main.tf: |
      resource "aws_dynamodb_table" "carts" {
        name         = "carts"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = var.partition_key

        attribute {
          name = var.partition_key
          type = "S"
        }
      }
    variables.tf: |
      variable "partition_key" {
        type    = string
        default = "user_id"
      }
  after:
    main.tf: |
      resource "aws_dynamodb_table" "carts" {
        name         = "carts"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = var.partition_key

        attribute {
          name = var.partition_key
          type = "S"
        }
      }
    variables.tf: |
      variable "partition_key" {
        type    = string
        default = "customer_id"
      }
- name: location-changed-in-tfvars
  why: Only terraform.tfvars changes, and the new location replaces the dataset with all its tables.
  gate: error
  at:
  - google_bigquery_dataset.events
  before:
    main.tf: |
      variable "location" {
        type    = string
        default = "EU"
      }

      resource "google_bigquery_dataset" "events" {
        dataset_id                 = "events"
        location                   = var.location
        delete_contents_on_destroy = true
      }
    terraform.tfvars: |
      location = "US"
  after:
    main.tf: |
      variable "location" {
        type    = string
        default = "EU"
      }

      resource "google_bigquery_dataset" "events" {
        dataset_id                 = "events"
        location                   = var.location
        delete_contents_on_destroy = true
      }
    terraform.tfvars: |
      location = "EU"
- name: shared-module-changes-names
  why: No root's file changes; the new default leaves the first root alone and replaces the second root's table.
  gate: error
  at:
  - module.accounts
  before:
    envs/dev/main.tf: |
      module "sessions" {
        source = "../../modules/table"
        name   = "dev-sessions"
        prefix = "app"
      }
    envs/prod/main.tf: |
      module "accounts" {
        source = "../../modules/table"
        name   = "accounts"
      }
    modules/table/main.tf: |
      variable "name" {}

      variable "prefix" {
        default = "app"
      }

      resource "aws_dynamodb_table" "this" {
        name         = "${var.prefix}-${var.name}"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "id"

        attribute {
          name = "id"
          type = "S"
        }
      }
  after:
    envs/dev/main.tf: |
      module "sessions" {
        source = "../../modules/table"
        name   = "dev-sessions"
        prefix = "app"
      }
    envs/prod/main.tf: |
      module "accounts" {
        source = "../../modules/table"
        name   = "accounts"
      }
    modules/table/main.tf: |
      variable "name" {}

      variable "prefix" {
        default = "acme"
      }

      resource "aws_dynamodb_table" "this" {
        name         = "${var.prefix}-${var.name}"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "id"

        attribute {
          name = "id"
          type = "S"
        }
      }
- name: terragrunt-input-replaces-database
  why: The unit's new db_name input replaces the database in its module.
  gate: error
  at:
  - aws_db_instance.this
  before:
    live/prod/orders/terragrunt.hcl: |
      terraform {
        source = "../../../modules/postgres"
      }

      inputs = {
        db_name = "app"
      }
    modules/postgres/main.tf: |
      variable "db_name" {
        type = string
      }

      resource "aws_db_instance" "this" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        db_name                     = var.db_name
        final_snapshot_identifier   = "orders-final"
      }
  after:
    live/prod/orders/terragrunt.hcl: |
      terraform {
        source = "../../../modules/postgres"
      }

      inputs = {
        db_name = "orders"
      }
    modules/postgres/main.tf: |
      variable "db_name" {
        type = string
      }

      resource "aws_db_instance" "this" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        db_name                     = var.db_name
        final_snapshot_identifier   = "orders-final"
      }
- name: resource-group-name-cascades
  why: The group's new name reaches the storage account through a reference and replaces it too.
  gate: error
  at:
  - azurerm_storage_account.media
  before:
    main.tf: |
      resource "azurerm_resource_group" "media" {
        name     = "media"
        location = "westeurope"
      }

      resource "azurerm_storage_account" "media" {
        name                     = "acmemedia"
        resource_group_name      = azurerm_resource_group.media.name
        location                 = azurerm_resource_group.media.location
        account_tier             = "Standard"
        account_replication_type = "ZRS"
      }
  after:
    main.tf: |
      resource "azurerm_resource_group" "media" {
        name     = "rg-media-weu"
        location = "westeurope"
      }

      resource "azurerm_storage_account" "media" {
        name                     = "acmemedia"
        resource_group_name      = azurerm_resource_group.media.name
        location                 = azurerm_resource_group.media.location
        account_tier             = "Standard"
        account_replication_type = "ZRS"
      }
- name: claim-gets-new-storage-class
  why: A claim's class cannot change, so the claim and its volume are replaced.
  gate: error
  at:
  - kubernetes_persistent_volume_claim_v1.postgres
  before:
    main.tf: |
      resource "kubernetes_persistent_volume_claim_v1" "postgres" {
        metadata {
          name      = "postgres-data"
          namespace = "orders"
        }

        spec {
          access_modes       = ["ReadWriteOnce"]
          storage_class_name = "gp2"

          resources {
            requests = { storage = "100Gi" }
          }
        }
      }
  after:
    main.tf: |
      resource "kubernetes_persistent_volume_claim_v1" "postgres" {
        metadata {
          name      = "postgres-data"
          namespace = "orders"
        }

        spec {
          access_modes       = ["ReadWriteOnce"]
          storage_class_name = "gp3"

          resources {
            requests = { storage = "100Gi" }
          }
        }
      }
- name: protected-database-deleted
  why: The block goes while deletion_protection is applied, so the delete is refused.
  gate: error
  at:
  - google_sql_database_instance.legacy
  before:
    envs/prod/main.tf: |
      resource "google_sql_database_instance" "legacy" {
        name                = "legacy"
        region              = "europe-west1"
        database_version    = "MYSQL_8_0"
        deletion_protection = true

        settings {
          tier = "db-n1-standard-2"
        }
      }

      resource "google_service_account" "api" {
        account_id = "orders-api"
      }
  after:
    envs/prod/main.tf: |
      resource "google_service_account" "api" {
        account_id = "orders-api"
      }
- name: protection-lifted-with-the-delete
  why: The lifted protection is never applied, because the same change takes the count to zero.
  gate: error
  at:
  - aws_dynamodb_table.audit
  - aws_dynamodb_table.audit[0]
  before:
    main.tf: |
      variable "enable_audit" {
        default = true
      }

      resource "aws_dynamodb_table" "audit" {
        count = var.enable_audit ? 1 : 0

        name                        = "audit"
        billing_mode                = "PAY_PER_REQUEST"
        hash_key                    = "id"
        deletion_protection_enabled = true

        attribute {
          name = "id"
          type = "S"
        }
      }
  after:
    main.tf: |
      variable "enable_audit" {
        default = false
      }

      resource "aws_dynamodb_table" "audit" {
        count = var.enable_audit ? 1 : 0

        name                        = "audit"
        billing_mode                = "PAY_PER_REQUEST"
        hash_key                    = "id"
        deletion_protection_enabled = false

        attribute {
          name = "id"
          type = "S"
        }
      }
- name: block-deleted-with-its-prevent-destroy
  why: prevent_destroy goes with the block, so Terraform releases the address without a word.
  gate: error
  at:
  - aws_eip.egress
  before:
    main.tf: |
      resource "aws_eip" "egress" {
        domain = "vpc"
        tags   = { purpose = "on the allow lists of partners" }

        lifecycle {
          prevent_destroy = true
        }
      }

      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }
  after:
    main.tf: |
      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }
- name: kept-release-changes-namespace
  why: A new namespace replaces a release that is under keep.
  gate: error
  at:
  - helm_release.cert_manager
  before:
    .destroylint.yaml: |
      keep: [helm_release.cert_manager]
    main.tf: |
      resource "helm_release" "cert_manager" {
        name             = "cert-manager"
        namespace        = "kube-system"
        create_namespace = true
        repository       = "https://charts.example.com"
        chart            = "cert-manager"
        version          = "v1.16.2"
        atomic           = true
      }
  after:
    .destroylint.yaml: |
      keep: [helm_release.cert_manager]
    main.tf: |
      resource "helm_release" "cert_manager" {
        name             = "cert-manager"
        namespace        = "cert-manager"
        create_namespace = true
        repository       = "https://charts.example.com"
        chart            = "cert-manager"
        version          = "v1.16.2"
        atomic           = true
      }
- name: provider-alias-removed-with-its-topic
  why: Terraform cannot plan the topic's delete once its provider configuration is gone.
  gate: error
  at:
  - aws_sns_topic.billing
  - provider.aws
  before:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      provider "aws" {
        alias  = "virginia"
        region = "us-east-1"
      }

      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }

      resource "aws_sns_topic" "billing" {
        provider = aws.virginia
        name     = "billing-alerts"
      }
  after:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }
- name: deregistration-hook-removed
  why: The block goes with its destroy provisioner, so the runner is never deregistered.
  gate: warning
  at:
  - terraform_data.runner
  before:
    main.tf: |
      resource "aws_sns_topic" "builds" {
        name = "builds"
      }

      resource "terraform_data" "runner" {
        input = "build-runner-1"

        provisioner "local-exec" {
          command = "./runner.sh register ${self.input}"
        }

        provisioner "local-exec" {
          when    = destroy
          command = "./runner.sh deregister ${self.input}"
        }
      }
  after:
    main.tf: |
      resource "aws_sns_topic" "builds" {
        name = "builds"
      }
- name: root-folder-deleted
  why: Nobody applies a folder that is gone, so all that it made keeps running.
  gate: warning
  at:
  - google_compute_address.ingress
  - envs/demo
  before:
    envs/staging/main.tf: |
      terraform {
        backend "gcs" {
          bucket = "acme-state"
          prefix = "staging"
        }
      }

      resource "google_compute_address" "ingress" {
        name   = "staging-ingress"
        region = "europe-west1"
      }
    envs/demo/main.tf: |
      terraform {
        backend "gcs" {
          bucket = "acme-state"
          prefix = "demo"
        }
      }

      resource "google_compute_address" "ingress" {
        name   = "demo-ingress"
        region = "europe-west1"
      }
  after:
    envs/staging/main.tf: |
      terraform {
        backend "gcs" {
          bucket = "acme-state"
          prefix = "staging"
        }
      }

      resource "google_compute_address" "ingress" {
        name   = "staging-ingress"
        region = "europe-west1"
      }
- name: moved-block-has-a-typo
  why: The moved block names an address that never existed, so the disk is deleted and created empty.
  gate: error
  at:
  - azurerm_managed_disk.jenkins_home
  before:
    main.tf: |
      resource "azurerm_managed_disk" "jenkins_home" {
        name                 = "jenkins-home"
        resource_group_name  = "rg-ci"
        location             = "westeurope"
        storage_account_type = "Premium_LRS"
        create_option        = "Empty"
        disk_size_gb         = 512
      }
  after:
    main.tf: |
      resource "azurerm_managed_disk" "ci" {
        name                 = "jenkins-home"
        resource_group_name  = "rg-ci"
        location             = "westeurope"
        storage_account_type = "Premium_LRS"
        create_option        = "Empty"
        disk_size_gb         = 512
      }

      moved {
        from = azurerm_managed_disk.jenkins-home
        to   = azurerm_managed_disk.ci
      }
- name: subnet-group-still-named
  why: Nothing refers to the subnet group, but the database names it in a string, so the delete is refused.
  gate: error
  at:
  - aws_db_subnet_group.private
  - aws_db_instance.orders
  before:
    main.tf: |
      resource "aws_db_subnet_group" "private" {
        name       = "private-db"
        subnet_ids = ["subnet-0a1b2c3d", "subnet-4e5f6a7b"]
      }

      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        db_subnet_group_name        = "private-db"
      }
  after:
    main.tf: |
      resource "aws_db_instance" "orders" {
        identifier                  = "orders"
        engine                      = "postgres"
        instance_class              = "db.t4g.medium"
        allocated_storage           = 100
        username                    = "orders"
        manage_master_user_password = true
        final_snapshot_identifier   = "orders-final"
        db_subnet_group_name        = "private-db"
      }
- name: baselined-bucket-deleted
  why: The delete fails or loses objects, and the baseline never covers what a change does.
  gate: warning
  at:
  - aws_s3_bucket.receipts
  before:
    .destroylint.yaml: |
      baseline: .destroylint-baseline.json
    .destroylint-baseline.json: |
      {
        "version": 1,
        "findings": [
          {"root": ".", "rule": "aws-s3-bucket-may-hold-objects", "address": "aws_s3_bucket.receipts"}
        ]
      }
    main.tf: |
      resource "aws_s3_bucket" "receipts" {
        bucket = "acme-receipts"
      }

      resource "aws_sns_topic" "orders" {
        name = "orders"
      }
  after:
    .destroylint.yaml: |
      baseline: .destroylint-baseline.json
    .destroylint-baseline.json: |
      {
        "version": 1,
        "findings": [
          {"root": ".", "rule": "aws-s3-bucket-may-hold-objects", "address": "aws_s3_bucket.receipts"}
        ]
      }
    main.tf: |
      resource "aws_sns_topic" "orders" {
        name = "orders"
      }
- name: role-renamed
  why: A new label deletes and creates the same role, which holds no data.
  gate: warning
  at:
  - aws_iam_role.role
  before:
    main.tf: |
      resource "aws_iam_role" "role" {
        name = "deployer"

        assume_role_policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect    = "Allow"
            Action    = "sts:AssumeRole"
            Principal = { Service = "codebuild.amazonaws.com" }
          }]
        })
      }
  after:
    main.tf: |
      resource "aws_iam_role" "deployer" {
        name = "deployer"

        assume_role_policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect    = "Allow"
            Action    = "sts:AssumeRole"
            Principal = { Service = "codebuild.amazonaws.com" }
          }]
        })
      }
- name: disk-key-dropped
  why: One key leaves the map, so one disk and its data are deleted and the other stays.
  gate: warning
  at:
  - google_compute_disk.data
  - google_compute_disk.data["traces"]
  before:
    main.tf: |
      locals {
        disks = {
          metrics = 500
          traces  = 200
        }
      }

      resource "google_compute_disk" "data" {
        for_each = local.disks
        name     = "${each.key}-data"
        zone     = "europe-west1-b"
        size     = each.value
      }
  after:
    main.tf: |
      locals {
        disks = {
          metrics = 500
        }
      }

      resource "google_compute_disk" "data" {
        for_each = local.disks
        name     = "${each.key}-data"
        zone     = "europe-west1-b"
        size     = each.value
      }
