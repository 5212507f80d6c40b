# Public bug reports, rebuilt in our own code from excerpts of each thread. `fixed` holds only the files that differ.
# Model-labelled; no repair was tried against a service.
- name: aws-viewer-function-removed-under-distribution
  source: https://github.com/hashicorp/terraform-provider-aws/issues/25249
  provider: aws
  mechanism: removal before its user is updated
  happens: Dropping a CloudFront function together with its association deletes the function first, while the distribution still runs it.
  fix: Have create_before_destroy on the function, so that the distribution is updated first.
  at:
  - aws_cloudfront_function.rewrite
  - aws_cloudfront_distribution.docs
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "rewrite_urls" { default = true }

      resource "aws_cloudfront_function" "rewrite" {
        count   = var.rewrite_urls ? 1 : 0
        name    = "docs-rewrite"
        runtime = "cloudfront-js-2.0"
        code    = "function handler(e) { return e.request; }"
      }

      resource "aws_cloudfront_distribution" "docs" {
        enabled = true

        origin {
          origin_id   = "docs"
          domain_name = "docs-origin.s3.eu-west-1.amazonaws.com"
        }

        default_cache_behavior {
          target_origin_id       = "docs"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          viewer_protocol_policy = "https-only"
          cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"

          dynamic "function_association" {
            for_each = aws_cloudfront_function.rewrite
            content {
              event_type   = "viewer-request"
              function_arn = function_association.value.arn
            }
          }
        }

        restrictions {
          geo_restriction {
            restriction_type = "none"
          }
        }

        viewer_certificate {
          cloudfront_default_certificate = true
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "rewrite_urls" { default = true }

      resource "aws_cloudfront_function" "rewrite" {
        count   = var.rewrite_urls ? 1 : 0
        name    = "docs-rewrite"
        runtime = "cloudfront-js-2.0"
        code    = "function handler(e) { return e.request; }"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_cloudfront_distribution" "docs" {
        enabled = true

        origin {
          origin_id   = "docs"
          domain_name = "docs-origin.s3.eu-west-1.amazonaws.com"
        }

        default_cache_behavior {
          target_origin_id       = "docs"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          viewer_protocol_policy = "https-only"
          cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"

          dynamic "function_association" {
            for_each = aws_cloudfront_function.rewrite
            content {
              event_type   = "viewer-request"
              function_arn = function_association.value.arn
            }
          }
        }

        restrictions {
          geo_restriction {
            restriction_type = "none"
          }
        }

        viewer_certificate {
          cloudfront_default_certificate = true
        }
      }
- name: aws-image-recipe-replaced-under-pipeline
  source: https://github.com/hashicorp/terraform-provider-aws/issues/39985
  provider: aws
  mechanism: replacement while in use
  happens: Changing a component replaces the image recipe, whose delete is refused because the pipeline is updated in place and still names it.
  fix: Have the pipeline replaced together with the recipe.
  at:
  - aws_imagebuilder_image_recipe.base
  - aws_imagebuilder_image_pipeline.base
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "build_profile" { type = string }
      variable "component_arns" { type = list(string) }

      resource "aws_imagebuilder_image_recipe" "base" {
        name         = "base"
        version      = "2.1.0"
        parent_image = "arn:aws:imagebuilder:eu-west-1:aws:image/amazon-linux-2023-x86/x.x.x"

        dynamic "component" {
          for_each = var.component_arns
          content {
            component_arn = component.value
          }
        }
      }

      resource "aws_imagebuilder_infrastructure_configuration" "base" {
        name                  = "base"
        instance_profile_name = var.build_profile
      }

      resource "aws_imagebuilder_image_pipeline" "base" {
        name                             = "base"
        image_recipe_arn                 = aws_imagebuilder_image_recipe.base.arn
        infrastructure_configuration_arn = aws_imagebuilder_infrastructure_configuration.base.arn
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "build_profile" { type = string }
      variable "component_arns" { type = list(string) }

      resource "aws_imagebuilder_image_recipe" "base" {
        name         = "base"
        version      = "2.1.0"
        parent_image = "arn:aws:imagebuilder:eu-west-1:aws:image/amazon-linux-2023-x86/x.x.x"

        dynamic "component" {
          for_each = var.component_arns
          content {
            component_arn = component.value
          }
        }
      }

      resource "aws_imagebuilder_infrastructure_configuration" "base" {
        name                  = "base"
        instance_profile_name = var.build_profile
      }

      resource "aws_imagebuilder_image_pipeline" "base" {
        name                             = "base"
        image_recipe_arn                 = aws_imagebuilder_image_recipe.base.arn
        infrastructure_configuration_arn = aws_imagebuilder_infrastructure_configuration.base.arn

        lifecycle {
          replace_triggered_by = [aws_imagebuilder_image_recipe.base]
        }
      }
- name: aws-image-component-replaced-under-recipe
  source: https://github.com/hashicorp/terraform-provider-aws/issues/22127
  provider: aws
  mechanism: replacement while in use
  happens: A new version of an Image Builder component deletes the old one, which is refused while a recipe still contains it.
  fix: Keep old component versions with skip_destroy, and create the new one first.
  at:
  - aws_imagebuilder_component.harden
  - aws_imagebuilder_image_recipe.linux
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "release" { default = "1.4.0" }
      variable "harden" { default = true }

      resource "aws_imagebuilder_component" "harden" {
        count    = var.harden ? 1 : 0
        name     = "harden"
        platform = "Linux"
        version  = var.release

        data = yamlencode({
          schemaVersion = "1.0"
          phases = [{
            name  = "build"
            steps = [{ name = "run", action = "ExecuteBash", inputs = { commands = ["systemctl mask rpcbind"] } }]
          }]
        })
      }

      locals {
        steps = { harden = aws_imagebuilder_component.harden[0].arn }
      }

      resource "aws_imagebuilder_image_recipe" "linux" {
        name         = "linux"
        version      = var.release
        parent_image = "arn:aws:imagebuilder:eu-west-1:aws:image/amazon-linux-2023-x86/x.x.x"

        dynamic "component" {
          for_each = local.steps
          content {
            component_arn = component.value
          }
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "release" { default = "1.4.0" }
      variable "harden" { default = true }

      resource "aws_imagebuilder_component" "harden" {
        count        = var.harden ? 1 : 0
        name         = "harden"
        platform     = "Linux"
        version      = var.release
        skip_destroy = true

        data = yamlencode({
          schemaVersion = "1.0"
          phases = [{
            name  = "build"
            steps = [{ name = "run", action = "ExecuteBash", inputs = { commands = ["systemctl mask rpcbind"] } }]
          }]
        })

        lifecycle {
          create_before_destroy = true
        }
      }

      locals {
        steps = { harden = aws_imagebuilder_component.harden[0].arn }
      }

      resource "aws_imagebuilder_image_recipe" "linux" {
        name         = "linux"
        version      = var.release
        parent_image = "arn:aws:imagebuilder:eu-west-1:aws:image/amazon-linux-2023-x86/x.x.x"

        dynamic "component" {
          for_each = local.steps
          content {
            component_arn = component.value
          }
        }
      }
- name: aws-cache-parameter-group-replaced-in-use
  source: https://github.com/umotif-public/terraform-aws-elasticache-redis/issues/49
  provider: aws
  mechanism: replacement while in use
  happens: A new Redis family replaces the parameter group, and the old one cannot be deleted while the cache nodes are its members.
  fix: Put create_before_destroy back on the parameter group.
  at:
  - aws_elasticache_parameter_group.cache
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "family" { default = "redis6.x" }
      variable "engine_version" { default = "6.2" }

      resource "random_id" "suffix" {
        byte_length = 3
        keepers     = { family = var.family }
      }

      resource "aws_elasticache_parameter_group" "cache" {
        name   = "sessions-${random_id.suffix.hex}"
        family = var.family
      }

      resource "aws_elasticache_replication_group" "cache" {
        replication_group_id = "sessions"
        description          = "Session store"
        node_type            = "cache.t4g.small"
        engine_version       = var.engine_version
        parameter_group_name = aws_elasticache_parameter_group.cache.name
        apply_immediately    = true
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "family" { default = "redis6.x" }
      variable "engine_version" { default = "6.2" }

      resource "random_id" "suffix" {
        byte_length = 3
        keepers     = { family = var.family }
      }

      resource "aws_elasticache_parameter_group" "cache" {
        name   = "sessions-${random_id.suffix.hex}"
        family = var.family

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_elasticache_replication_group" "cache" {
        replication_group_id = "sessions"
        description          = "Session store"
        node_type            = "cache.t4g.small"
        engine_version       = var.engine_version
        parameter_group_name = aws_elasticache_parameter_group.cache.name
        apply_immediately    = true
      }
- name: aws-option-group-held-by-final-snapshot
  source: https://github.com/terraform-aws-modules/terraform-aws-rds/issues/371
  provider: aws
  mechanism: snapshot holds its configuration
  happens: The database's final snapshot refers to the custom option group, so the group cannot be deleted and the destroy stops.
  fix: Leave the option group in place with skip_destroy.
  at:
  - aws_db_option_group.shop
  - aws_db_instance.shop
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_db_option_group" "shop" {
        name_prefix          = "shop-"
        engine_name          = "mysql"
        major_engine_version = "8.0"

        option {
          option_name = "MARIADB_AUDIT_PLUGIN"
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_db_instance" "shop" {
        identifier                  = "shop"
        engine                      = "mysql"
        engine_version              = "8.0"
        instance_class              = "db.t4g.small"
        allocated_storage           = 20
        username                    = "shop"
        manage_master_user_password = true
        option_group_name           = aws_db_option_group.shop.name
        final_snapshot_identifier   = "shop-last"
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_db_option_group" "shop" {
        name_prefix          = "shop-"
        engine_name          = "mysql"
        major_engine_version = "8.0"
        skip_destroy         = true

        option {
          option_name = "MARIADB_AUDIT_PLUGIN"
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_db_instance" "shop" {
        identifier                  = "shop"
        engine                      = "mysql"
        engine_version              = "8.0"
        instance_class              = "db.t4g.small"
        allocated_storage           = 20
        username                    = "shop"
        manage_master_user_password = true
        option_group_name           = aws_db_option_group.shop.name
        final_snapshot_identifier   = "shop-last"
      }
- name: aws-aurora-instance-collides-with-itself
  source: https://github.com/cloudposse/terraform-aws-rds-cluster/issues/257
  provider: aws
  mechanism: create_before_destroy with a fixed name
  happens: Restoring from a snapshot replaces the Aurora instances; the new ones are created first under the same identifiers, and the names conflict.
  fix: Remove create_before_destroy from the instances.
  at:
  - aws_rds_cluster_instance.ledger
  - aws_rds_cluster.ledger
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "restore_from" {
        type    = string
        default = null
      }

      resource "aws_rds_cluster" "ledger" {
        cluster_identifier          = "ledger"
        engine                      = "aurora-postgresql"
        master_username             = "ledger"
        manage_master_user_password = true
        skip_final_snapshot         = true
        snapshot_identifier         = var.restore_from
      }

      resource "aws_rds_cluster_instance" "ledger" {
        count              = 2
        identifier         = "ledger-${count.index}"
        cluster_identifier = aws_rds_cluster.ledger.id
        engine             = aws_rds_cluster.ledger.engine
        instance_class     = "db.r6g.large"

        lifecycle {
          create_before_destroy = true
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "restore_from" {
        type    = string
        default = null
      }

      resource "aws_rds_cluster" "ledger" {
        cluster_identifier          = "ledger"
        engine                      = "aurora-postgresql"
        master_username             = "ledger"
        manage_master_user_password = true
        skip_final_snapshot         = true
        snapshot_identifier         = var.restore_from
      }

      resource "aws_rds_cluster_instance" "ledger" {
        count              = 2
        identifier         = "ledger-${count.index}"
        cluster_identifier = aws_rds_cluster.ledger.id
        engine             = aws_rds_cluster.ledger.engine
        instance_class     = "db.r6g.large"
      }
- name: aws-aurora-parameter-group-replaced-on-upgrade
  source: https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/353
  provider: aws
  mechanism: replacement while in use
  happens: A major upgrade changes the family of the cluster parameter group, and the old group is deleted first, while the cluster uses it.
  fix: Have create_before_destroy on the group.
  at:
  - aws_rds_cluster_parameter_group.ledger
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "major" { default = "14" }

      resource "aws_rds_cluster_parameter_group" "ledger" {
        name_prefix = "ledger-"
        family      = "aurora-postgresql${var.major}"

        parameter {
          name  = "log_statement"
          value = "ddl"
        }
      }

      resource "aws_rds_cluster" "ledger" {
        cluster_identifier              = "ledger"
        engine                          = "aurora-postgresql"
        master_username                 = "ledger"
        manage_master_user_password     = true
        skip_final_snapshot             = true
        engine_version                  = var.major
        allow_major_version_upgrade     = true
        apply_immediately               = true
        db_cluster_parameter_group_name = aws_rds_cluster_parameter_group.ledger.name
      }

      resource "aws_rds_cluster_instance" "ledger" {
        count              = 2
        identifier         = "ledger-${count.index}"
        cluster_identifier = aws_rds_cluster.ledger.id
        engine             = aws_rds_cluster.ledger.engine
        instance_class     = "db.r6g.large"
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "major" { default = "14" }

      resource "aws_rds_cluster_parameter_group" "ledger" {
        name_prefix = "ledger-"
        family      = "aurora-postgresql${var.major}"

        parameter {
          name  = "log_statement"
          value = "ddl"
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_rds_cluster" "ledger" {
        cluster_identifier              = "ledger"
        engine                          = "aurora-postgresql"
        master_username                 = "ledger"
        manage_master_user_password     = true
        skip_final_snapshot             = true
        engine_version                  = var.major
        allow_major_version_upgrade     = true
        apply_immediately               = true
        db_cluster_parameter_group_name = aws_rds_cluster_parameter_group.ledger.name
      }

      resource "aws_rds_cluster_instance" "ledger" {
        count              = 2
        identifier         = "ledger-${count.index}"
        cluster_identifier = aws_rds_cluster.ledger.id
        engine             = aws_rds_cluster.ledger.engine
        instance_class     = "db.r6g.large"
      }
- name: aws-sagemaker-domain-leaves-file-system
  source: https://github.com/singlestore-labs/private-llm-aws/issues/9
  provider: aws
  mechanism: service-made leftovers block the network
  happens: SageMaker makes an EFS volume and security groups in the VPC; they outlive the domain and block the delete of the network.
  fix: Set the domain's retention policy to delete the home file system.
  at:
  - aws_sagemaker_domain.studio
  - aws_subnet.studio
  - aws_vpc.ml
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "execution_role_arn" { type = string }

      resource "aws_vpc" "ml" {
        cidr_block = "10.40.0.0/16"
      }

      resource "aws_subnet" "studio" {
        vpc_id     = aws_vpc.ml.id
        cidr_block = "10.40.1.0/24"
      }

      resource "aws_sagemaker_domain" "studio" {
        domain_name = "studio"
        auth_mode   = "IAM"
        vpc_id      = aws_vpc.ml.id
        subnet_ids  = [aws_subnet.studio.id]

        default_user_settings {
          execution_role = var.execution_role_arn
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "execution_role_arn" { type = string }

      resource "aws_vpc" "ml" {
        cidr_block = "10.40.0.0/16"
      }

      resource "aws_subnet" "studio" {
        vpc_id     = aws_vpc.ml.id
        cidr_block = "10.40.1.0/24"
      }

      resource "aws_sagemaker_domain" "studio" {
        domain_name = "studio"
        auth_mode   = "IAM"
        vpc_id      = aws_vpc.ml.id
        subnet_ids  = [aws_subnet.studio.id]

        default_user_settings {
          execution_role = var.execution_role_arn
        }

        retention_policy {
          home_efs_file_system = "Delete"
        }
      }
- name: azure-policy-removed-under-initiative
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/15615
  provider: azurerm
  mechanism: removal before its user is updated
  happens: Dropping a custom policy and its place in a policy set deletes the definition first, which Azure refuses while the set lists it.
  fix: Have create_before_destroy on the definitions.
  at:
  - azurerm_policy_definition.tag
  - azurerm_policy_set_definition.tags
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      variable "required_tags" { default = ["owner", "budget"] }

      resource "azurerm_policy_definition" "tag" {
        for_each     = toset(var.required_tags)
        name         = "needs-${each.key}"
        display_name = "Needs the ${each.key} tag"
        policy_type  = "Custom"
        mode         = "Indexed"

        policy_rule = jsonencode({
          "if"   = { field = "tags['${each.key}']", exists = "false" }
          "then" = { effect = "audit" }
        })
      }

      resource "azurerm_policy_set_definition" "tags" {
        name         = "tags"
        display_name = "Tagging"
        policy_type  = "Custom"

        dynamic "policy_definition_reference" {
          for_each = azurerm_policy_definition.tag
          content {
            policy_definition_id = policy_definition_reference.value.id
          }
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      variable "required_tags" { default = ["owner", "budget"] }

      resource "azurerm_policy_definition" "tag" {
        for_each     = toset(var.required_tags)
        name         = "needs-${each.key}"
        display_name = "Needs the ${each.key} tag"
        policy_type  = "Custom"
        mode         = "Indexed"

        policy_rule = jsonencode({
          "if"   = { field = "tags['${each.key}']", exists = "false" }
          "then" = { effect = "audit" }
        })

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "azurerm_policy_set_definition" "tags" {
        name         = "tags"
        display_name = "Tagging"
        policy_type  = "Custom"

        dynamic "policy_definition_reference" {
          for_each = azurerm_policy_definition.tag
          content {
            policy_definition_id = policy_definition_reference.value.id
          }
        }
      }
- name: azure-automation-link-removed-under-solutions
  source: https://github.com/Azure/Azure-Landing-Zones/issues/3873
  provider: azurerm
  mechanism: missing order
  happens: The workspace's link to the Automation account is deleted while the update and change tracking solutions still exist, and Azure answers with a conflict.
  fix: Make the solutions depend on the link.
  at:
  - azurerm_log_analytics_linked_service.automation
  - azurerm_log_analytics_solution.updates
  - azurerm_log_analytics_solution.changes
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_log_analytics_workspace" "logs" {
        name                = "log-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
      }

      resource "azurerm_automation_account" "ops" {
        name                = "aa-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        sku_name            = "Basic"
      }

      resource "azurerm_log_analytics_linked_service" "automation" {
        resource_group_name = azurerm_resource_group.main.name
        workspace_id        = azurerm_log_analytics_workspace.logs.id
        read_access_id      = azurerm_automation_account.ops.id
      }

      resource "azurerm_log_analytics_solution" "updates" {
        solution_name         = "Updates"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        workspace_resource_id = azurerm_log_analytics_workspace.logs.id
        workspace_name        = azurerm_log_analytics_workspace.logs.name

        plan {
          publisher = "Microsoft"
          product   = "OMSGallery/Updates"
        }
      }

      resource "azurerm_log_analytics_solution" "changes" {
        solution_name         = "ChangeTracking"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        workspace_resource_id = azurerm_log_analytics_workspace.logs.id
        workspace_name        = azurerm_log_analytics_workspace.logs.name

        plan {
          publisher = "Microsoft"
          product   = "OMSGallery/ChangeTracking"
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_log_analytics_workspace" "logs" {
        name                = "log-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
      }

      resource "azurerm_automation_account" "ops" {
        name                = "aa-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        sku_name            = "Basic"
      }

      resource "azurerm_log_analytics_linked_service" "automation" {
        resource_group_name = azurerm_resource_group.main.name
        workspace_id        = azurerm_log_analytics_workspace.logs.id
        read_access_id      = azurerm_automation_account.ops.id
      }

      resource "azurerm_log_analytics_solution" "updates" {
        solution_name         = "Updates"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        workspace_resource_id = azurerm_log_analytics_workspace.logs.id
        workspace_name        = azurerm_log_analytics_workspace.logs.name

        plan {
          publisher = "Microsoft"
          product   = "OMSGallery/Updates"
        }

        depends_on = [azurerm_log_analytics_linked_service.automation]
      }

      resource "azurerm_log_analytics_solution" "changes" {
        solution_name         = "ChangeTracking"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        workspace_resource_id = azurerm_log_analytics_workspace.logs.id
        workspace_name        = azurerm_log_analytics_workspace.logs.name

        plan {
          publisher = "Microsoft"
          product   = "OMSGallery/ChangeTracking"
        }

        depends_on = [azurerm_log_analytics_linked_service.automation]
      }
- name: azure-subnet-removed-under-web-app
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/21901
  provider: azurerm
  mechanism: removal before its user is updated
  happens: Switching network integration off deletes the subnet before the web app has let go of it, and the subnet's delete fails.
  fix: Have create_before_destroy on the subnet, so that the app is updated first.
  at:
  - azurerm_subnet.apps
  - azurerm_linux_web_app.portal
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      variable "integrate" { default = true }

      resource "azurerm_virtual_network" "main" {
        count               = var.integrate ? 1 : 0
        name                = "vnet-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        address_space       = ["10.8.0.0/16"]
      }

      resource "azurerm_subnet" "apps" {
        count                = var.integrate ? 1 : 0
        name                 = "apps"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main[0].name
        address_prefixes     = ["10.8.1.0/24"]

        delegation {
          name = "web"
          service_delegation {
            name = "Microsoft.Web/serverFarms"
          }
        }
      }

      resource "azurerm_service_plan" "portal" {
        name                = "plan-portal"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        os_type             = "Linux"
        sku_name            = "B1"
      }

      resource "azurerm_linux_web_app" "portal" {
        name                      = "demo-portal"
        location                  = azurerm_resource_group.main.location
        resource_group_name       = azurerm_resource_group.main.name
        service_plan_id           = azurerm_service_plan.portal.id
        virtual_network_subnet_id = one(azurerm_subnet.apps[*].id)

        site_config {}
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      variable "integrate" { default = true }

      resource "azurerm_virtual_network" "main" {
        count               = var.integrate ? 1 : 0
        name                = "vnet-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        address_space       = ["10.8.0.0/16"]
      }

      resource "azurerm_subnet" "apps" {
        count                = var.integrate ? 1 : 0
        name                 = "apps"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main[0].name
        address_prefixes     = ["10.8.1.0/24"]

        delegation {
          name = "web"
          service_delegation {
            name = "Microsoft.Web/serverFarms"
          }
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "azurerm_service_plan" "portal" {
        name                = "plan-portal"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        os_type             = "Linux"
        sku_name            = "B1"
      }

      resource "azurerm_linux_web_app" "portal" {
        name                      = "demo-portal"
        location                  = azurerm_resource_group.main.location
        resource_group_name       = azurerm_resource_group.main.name
        service_plan_id           = azurerm_service_plan.portal.id
        virtual_network_subnet_id = one(azurerm_subnet.apps[*].id)

        site_config {}
      }
- name: azure-interface-updated-while-machine-goes
  source: https://github.com/PaloAltoNetworks/terraform-azurerm-vmseries-modules/issues/199
  provider: azurerm
  mechanism: concurrent deletes conflict
  happens: The interface's backend pool association is removed while its machine is being deleted, and Azure refuses to update a machine in that state.
  fix: Make the machine depend on the association.
  at:
  - azurerm_network_interface_backend_address_pool_association.host
  - azurerm_linux_virtual_machine.host
  - azurerm_network_interface.host
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "vnet-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        address_space       = ["10.8.0.0/16"]
      }

      resource "azurerm_subnet" "hosts" {
        name                 = "hosts"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.8.1.0/24"]
      }

      resource "azurerm_network_interface" "host" {
        name                = "nic-host"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.hosts.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      variable "ssh_key" { type = string }

      resource "azurerm_lb" "inside" {
        name                = "lb-inside"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        frontend_ip_configuration {
          name      = "inside"
          subnet_id = azurerm_subnet.hosts.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "hosts" {
        name            = "hosts"
        loadbalancer_id = azurerm_lb.inside.id
      }

      resource "azurerm_network_interface_backend_address_pool_association" "host" {
        network_interface_id    = azurerm_network_interface.host.id
        ip_configuration_name   = "primary"
        backend_address_pool_id = azurerm_lb_backend_address_pool.hosts.id
      }

      resource "azurerm_linux_virtual_machine" "host" {
        name                  = "vm-host"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        size                  = "Standard_B2s"
        admin_username        = "ops"
        network_interface_ids = [azurerm_network_interface.host.id]

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }

        source_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "vnet-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        address_space       = ["10.8.0.0/16"]
      }

      resource "azurerm_subnet" "hosts" {
        name                 = "hosts"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.8.1.0/24"]
      }

      resource "azurerm_network_interface" "host" {
        name                = "nic-host"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.hosts.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      variable "ssh_key" { type = string }

      resource "azurerm_lb" "inside" {
        name                = "lb-inside"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        frontend_ip_configuration {
          name      = "inside"
          subnet_id = azurerm_subnet.hosts.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "hosts" {
        name            = "hosts"
        loadbalancer_id = azurerm_lb.inside.id
      }

      resource "azurerm_network_interface_backend_address_pool_association" "host" {
        network_interface_id    = azurerm_network_interface.host.id
        ip_configuration_name   = "primary"
        backend_address_pool_id = azurerm_lb_backend_address_pool.hosts.id
      }

      resource "azurerm_linux_virtual_machine" "host" {
        name                  = "vm-host"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        size                  = "Standard_B2s"
        admin_username        = "ops"
        network_interface_ids = [azurerm_network_interface.host.id]

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }

        source_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        depends_on = [azurerm_network_interface_backend_address_pool_association.host]
      }
- name: azure-balancer-rule-races-availability-set
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/111
  provider: azurerm
  mechanism: concurrent deletes conflict
  happens: A load balancer rule is removed while the machines behind it are being deleted; their availability set is updating, so the balancer's update is refused.
  fix: Order the machine after the rule, so that the rule is removed once the machine is gone.
  at:
  - azurerm_lb_rule.web
  - azurerm_linux_virtual_machine.host
  - azurerm_availability_set.web
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "vnet-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        address_space       = ["10.8.0.0/16"]
      }

      resource "azurerm_subnet" "hosts" {
        name                 = "hosts"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.8.1.0/24"]
      }

      resource "azurerm_network_interface" "host" {
        name                = "nic-host"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.hosts.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      variable "ssh_key" { type = string }

      resource "azurerm_availability_set" "web" {
        name                = "avail-web"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
      }

      resource "azurerm_lb" "web" {
        name                = "lb-web"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        frontend_ip_configuration {
          name      = "inside"
          subnet_id = azurerm_subnet.hosts.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "web" {
        name            = "web"
        loadbalancer_id = azurerm_lb.web.id
      }

      resource "azurerm_lb_rule" "web" {
        name                           = "http"
        loadbalancer_id                = azurerm_lb.web.id
        protocol                       = "Tcp"
        frontend_port                  = 80
        backend_port                   = 80
        frontend_ip_configuration_name = "inside"
        backend_address_pool_ids       = [azurerm_lb_backend_address_pool.web.id]
      }

      resource "azurerm_network_interface_backend_address_pool_association" "host" {
        network_interface_id    = azurerm_network_interface.host.id
        ip_configuration_name   = "primary"
        backend_address_pool_id = azurerm_lb_backend_address_pool.web.id
      }

      resource "azurerm_linux_virtual_machine" "host" {
        name                  = "vm-host"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        size                  = "Standard_B2s"
        admin_username        = "ops"
        network_interface_ids = [azurerm_network_interface.host.id]
        availability_set_id   = azurerm_availability_set.web.id

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }

        source_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        depends_on = [azurerm_network_interface_backend_address_pool_association.host]
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "vnet-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        address_space       = ["10.8.0.0/16"]
      }

      resource "azurerm_subnet" "hosts" {
        name                 = "hosts"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.8.1.0/24"]
      }

      resource "azurerm_network_interface" "host" {
        name                = "nic-host"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.hosts.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      variable "ssh_key" { type = string }

      resource "azurerm_availability_set" "web" {
        name                = "avail-web"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
      }

      resource "azurerm_lb" "web" {
        name                = "lb-web"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name

        frontend_ip_configuration {
          name      = "inside"
          subnet_id = azurerm_subnet.hosts.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "web" {
        name            = "web"
        loadbalancer_id = azurerm_lb.web.id
      }

      resource "azurerm_lb_rule" "web" {
        name                           = "http"
        loadbalancer_id                = azurerm_lb.web.id
        protocol                       = "Tcp"
        frontend_port                  = 80
        backend_port                   = 80
        frontend_ip_configuration_name = "inside"
        backend_address_pool_ids       = [azurerm_lb_backend_address_pool.web.id]
      }

      resource "azurerm_network_interface_backend_address_pool_association" "host" {
        network_interface_id    = azurerm_network_interface.host.id
        ip_configuration_name   = "primary"
        backend_address_pool_id = azurerm_lb_backend_address_pool.web.id
      }

      resource "azurerm_linux_virtual_machine" "host" {
        name                  = "vm-host"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        size                  = "Standard_B2s"
        admin_username        = "ops"
        network_interface_ids = [azurerm_network_interface.host.id]
        availability_set_id   = azurerm_availability_set.web.id

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }

        source_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        depends_on = [azurerm_network_interface_backend_address_pool_association.host, azurerm_lb_rule.web]
      }
- name: azure-container-insights-solution-left
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/16621
  provider: azurerm
  mechanism: service-made leftovers block the group
  happens: A container monitoring solution stays beside the cluster's workspace after destroy, so the resource group is not empty.
  fix: Manage the ContainerInsights solution, and create it before the cluster can.
  at:
  - azurerm_resource_group.main
  - azurerm_kubernetes_cluster.main
  - azurerm_log_analytics_workspace.logs
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_log_analytics_workspace" "logs" {
        name                = "log-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
      }

      resource "azurerm_kubernetes_cluster" "main" {
        name                = "aks-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        dns_prefix          = "demo"

        default_node_pool {
          name       = "system"
          node_count = 1
          vm_size    = "Standard_D2s_v5"
        }

        identity {
          type = "SystemAssigned"
        }

        oms_agent {
          log_analytics_workspace_id = azurerm_log_analytics_workspace.logs.id
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-demo"
        location = "northeurope"
      }

      resource "azurerm_log_analytics_workspace" "logs" {
        name                = "log-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
      }

      resource "azurerm_log_analytics_solution" "containers" {
        solution_name         = "ContainerInsights"
        location              = azurerm_resource_group.main.location
        resource_group_name   = azurerm_resource_group.main.name
        workspace_resource_id = azurerm_log_analytics_workspace.logs.id
        workspace_name        = azurerm_log_analytics_workspace.logs.name

        plan {
          publisher = "Microsoft"
          product   = "OMSGallery/ContainerInsights"
        }
      }

      resource "azurerm_kubernetes_cluster" "main" {
        name                = "aks-demo"
        location            = azurerm_resource_group.main.location
        resource_group_name = azurerm_resource_group.main.name
        dns_prefix          = "demo"

        default_node_pool {
          name       = "system"
          node_count = 1
          vm_size    = "Standard_D2s_v5"
        }

        identity {
          type = "SystemAssigned"
        }

        oms_agent {
          log_analytics_workspace_id = azurerm_log_analytics_workspace.logs.id
        }

        depends_on = [azurerm_log_analytics_solution.containers]
      }
- name: azuread-caller-gives-up-ownership-first
  source: https://github.com/hashicorp/terraform-provider-azuread/issues/1335
  provider: azuread
  mechanism: access removed before its user
  happens: The caller's own ownership is a separate resource and is removed first, after which the caller may not delete the application.
  fix: Name the owners on the application itself.
  at:
  - azuread_application_owner.deployer
  - azuread_application_registration.billing
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "azuread" {}

      data "azuread_client_config" "me" {}

      resource "azuread_application_registration" "billing" {
        display_name = "billing"
      }

      resource "azuread_application_owner" "deployer" {
        application_id  = azuread_application_registration.billing.id
        owner_object_id = data.azuread_client_config.me.object_id
      }
  fixed:
    main.tf: |
      provider "azuread" {}

      data "azuread_client_config" "me" {}

      resource "azuread_application" "billing" {
        display_name = "billing"
        owners       = [data.azuread_client_config.me.object_id]
      }
- name: google-dataform-repository-has-children
  source: https://github.com/GoogleCloudPlatform/marketing-analytics-jumpstart/issues/157
  provider: google
  mechanism: container not empty
  happens: The Dataform repository has gained nested resources in use, so its delete is refused.
  fix: Set deletion_policy to FORCE.
  at:
  - google_dataform_repository.reports
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "google-beta" {
        project = "demo-project"
        region  = "europe-west4"
      }

      resource "google_dataform_repository" "reports" {
        provider = google-beta
        name     = "reports"

        workspace_compilation_overrides {
          default_database = "demo-project"
        }
      }
  fixed:
    main.tf: |
      provider "google-beta" {
        project = "demo-project"
        region  = "europe-west4"
      }

      resource "google_dataform_repository" "reports" {
        provider        = google-beta
        name            = "reports"
        deletion_policy = "FORCE"

        workspace_compilation_overrides {
          default_database = "demo-project"
        }
      }
- name: google-schedule-policy-replaced-under-instance
  source: https://github.com/hashicorp/terraform-provider-google/issues/12579
  provider: google
  mechanism: replacement while in use
  happens: Changing the start time replaces the resource policy, which cannot be deleted while the instance has it attached.
  fix: Derive the name from the schedule and use create_before_destroy.
  at:
  - google_compute_resource_policy.hours
  - google_compute_instance.build
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      variable "start" { default = "0 7 * * 1-5" }

      resource "google_compute_resource_policy" "hours" {
        name = "office-hours"

        instance_schedule_policy {
          time_zone = "Europe/Amsterdam"

          vm_start_schedule {
            schedule = var.start
          }
        }
      }

      resource "google_compute_instance" "build" {
        name              = "build"
        zone              = "europe-west4-a"
        machine_type      = "e2-small"
        resource_policies = [google_compute_resource_policy.hours.self_link]

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      variable "start" { default = "0 7 * * 1-5" }

      resource "google_compute_resource_policy" "hours" {
        name = "office-hours-${substr(sha1(var.start), 0, 6)}"

        instance_schedule_policy {
          time_zone = "Europe/Amsterdam"

          vm_start_schedule {
            schedule = var.start
          }
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "google_compute_instance" "build" {
        name              = "build"
        zone              = "europe-west4-a"
        machine_type      = "e2-small"
        resource_policies = [google_compute_resource_policy.hours.self_link]

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
- name: google-template-removed-under-group-manager
  source: https://github.com/hashicorp/terraform-provider-google/issues/10365
  provider: google
  mechanism: removal before its user is updated
  happens: Pointing a managed group at another template and dropping the old one in the same apply deletes the template first, which is refused.
  fix: Have create_before_destroy on the templates.
  at:
  - google_compute_instance_template.worker
  - google_compute_instance_group_manager.workers
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      variable "templates" { default = { blue = "e2-small", green = "e2-medium" } }
      variable "active" { default = "blue" }

      resource "google_compute_instance_template" "worker" {
        for_each     = var.templates
        name         = "worker-${each.key}"
        machine_type = each.value

        disk {
          source_image = "debian-cloud/debian-12"
        }

        network_interface {
          network = "default"
        }
      }

      resource "google_compute_instance_group_manager" "workers" {
        name               = "workers"
        zone               = "europe-west4-a"
        base_instance_name = "worker"
        target_size        = 2

        version {
          instance_template = google_compute_instance_template.worker[var.active].id
        }
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      variable "templates" { default = { blue = "e2-small", green = "e2-medium" } }
      variable "active" { default = "blue" }

      resource "google_compute_instance_template" "worker" {
        for_each     = var.templates
        name_prefix  = "worker-${each.key}-"
        machine_type = each.value

        disk {
          source_image = "debian-cloud/debian-12"
        }

        network_interface {
          network = "default"
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "google_compute_instance_group_manager" "workers" {
        name               = "workers"
        zone               = "europe-west4-a"
        base_instance_name = "worker"
        target_size        = 2

        version {
          instance_template = google_compute_instance_template.worker[var.active].id
        }
      }
- name: google-zone-holds-external-dns-records
  source: https://github.com/niallthomson/tanzu-playground/issues/7
  provider: google
  mechanism: container not empty
  happens: external-dns is removed before it has cleared its records, so the managed zone is not empty and cannot be deleted.
  fix: Set force_destroy on the zone.
  at:
  - google_dns_managed_zone.apps
  - helm_release.external_dns
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      provider "helm" {
        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "google_dns_managed_zone" "apps" {
        name     = "apps"
        dns_name = "apps.example.com."
      }

      resource "helm_release" "external_dns" {
        name       = "external-dns"
        repository = "https://kubernetes-sigs.github.io/external-dns"
        chart      = "external-dns"

        values = [yamlencode({
          provider      = { name = "google" }
          policy        = "sync"
          domainFilters = [google_dns_managed_zone.apps.dns_name]
        })]
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      provider "helm" {
        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "google_dns_managed_zone" "apps" {
        name          = "apps"
        dns_name      = "apps.example.com."
        force_destroy = true
      }

      resource "helm_release" "external_dns" {
        name       = "external-dns"
        repository = "https://kubernetes-sigs.github.io/external-dns"
        chart      = "external-dns"

        values = [yamlencode({
          provider      = { name = "google" }
          policy        = "sync"
          domainFilters = [google_dns_managed_zone.apps.dns_name]
        })]
      }
- name: google-table-protected-by-default
  source: https://github.com/hashicorp/terraform-provider-google/issues/10861
  provider: google
  mechanism: deletion protection
  happens: Destroying a BigQuery module stops at a table, whose deletion protection is on unless the resource switches it off.
  fix: Set deletion_protection to false on the table.
  at:
  - google_bigquery_table.visits
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      variable "deletion_protection" { default = false }

      resource "google_bigquery_dataset" "web" {
        dataset_id = "web"
        location   = "EU"
      }

      resource "google_bigquery_table" "visits" {
        dataset_id = google_bigquery_dataset.web.dataset_id
        table_id   = "visits"
        schema     = jsonencode([{ name = "path", type = "STRING" }])
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-project"
        region  = "europe-west4"
      }

      variable "deletion_protection" { default = false }

      resource "google_bigquery_dataset" "web" {
        dataset_id = "web"
        location   = "EU"
      }

      resource "google_bigquery_table" "visits" {
        dataset_id          = google_bigquery_dataset.web.dataset_id
        table_id            = "visits"
        schema              = jsonencode([{ name = "path", type = "STRING" }])
        deletion_protection = var.deletion_protection
      }
- name: helm-tiller-loses-its-binding-first
  source: https://github.com/hashicorp/terraform-provider-helm/issues/247
  provider: helm
  mechanism: access removed before its user
  happens: Tiller's cluster role binding is deleted alongside the releases, so Tiller no longer has the right to uninstall them.
  fix: Make the releases depend on the binding.
  at:
  - helm_release.metrics
  - kubernetes_cluster_role_binding.tiller
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        version         = "~> 0.10"
        service_account = kubernetes_service_account.tiller.metadata[0].name

        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "kubernetes_service_account" "tiller" {
        metadata {
          name      = "helm-server"
          namespace = "kube-system"
        }
      }

      resource "kubernetes_cluster_role_binding" "tiller" {
        metadata {
          name = "helm-server-admin"
        }

        subject {
          kind      = "ServiceAccount"
          name      = kubernetes_service_account.tiller.metadata[0].name
          namespace = "kube-system"
        }

        role_ref {
          api_group = "rbac.authorization.k8s.io"
          kind      = "ClusterRole"
          name      = "cluster-admin"
        }
      }

      resource "helm_release" "metrics" {
        name      = "metrics"
        chart     = "stable/metrics-server"
        namespace = "kube-system"
      }
  fixed:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        version         = "~> 0.10"
        service_account = kubernetes_service_account.tiller.metadata[0].name

        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "kubernetes_service_account" "tiller" {
        metadata {
          name      = "helm-server"
          namespace = "kube-system"
        }
      }

      resource "kubernetes_cluster_role_binding" "tiller" {
        metadata {
          name = "helm-server-admin"
        }

        subject {
          kind      = "ServiceAccount"
          name      = kubernetes_service_account.tiller.metadata[0].name
          namespace = "kube-system"
        }

        role_ref {
          api_group = "rbac.authorization.k8s.io"
          kind      = "ClusterRole"
          name      = "cluster-admin"
        }
      }

      resource "helm_release" "metrics" {
        name      = "metrics"
        chart     = "stable/metrics-server"
        namespace = "kube-system"

        depends_on = [kubernetes_cluster_role_binding.tiller]
      }
- name: helm-argo-applications-hold-namespace
  source: https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1307
  provider: helm
  mechanism: finalizers outlive their controller
  happens: Argo CD is uninstalled while Applications with finalizers remain, so its namespace never finishes terminating and the destroy times out.
  fix: Strip the finalizers in a destroy-time provisioner.
  at:
  - kubernetes_namespace_v1.argocd
  - helm_release.argocd
  - helm_release.apps
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "kubernetes_namespace_v1" "argocd" {
        metadata {
          name = "argocd"
        }
      }

      resource "helm_release" "argocd" {
        name       = "argocd"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argo-cd"
        namespace  = kubernetes_namespace_v1.argocd.metadata[0].name
      }

      resource "helm_release" "apps" {
        name       = "apps"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argocd-apps"
        namespace  = helm_release.argocd.namespace

        values = [yamlencode({
          applications = {
            addons = {
              project     = "default"
              finalizers  = ["resources-finalizer.argocd.argoproj.io"]
              source      = { repoURL = "https://git.example.com/addons.git", path = "apps" }
              destination = { server = "https://kubernetes.default.svc", namespace = "argocd" }
              syncPolicy  = { automated = { prune = true } }
            }
          }
        })]
      }
  fixed:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "kubernetes_namespace_v1" "argocd" {
        metadata {
          name = "argocd"
        }
      }

      resource "helm_release" "argocd" {
        name       = "argocd"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argo-cd"
        namespace  = kubernetes_namespace_v1.argocd.metadata[0].name
      }

      resource "helm_release" "apps" {
        name       = "apps"
        repository = "https://argoproj.github.io/argo-helm"
        chart      = "argocd-apps"
        namespace  = helm_release.argocd.namespace

        values = [yamlencode({
          applications = {
            addons = {
              project     = "default"
              finalizers  = ["resources-finalizer.argocd.argoproj.io"]
              source      = { repoURL = "https://git.example.com/addons.git", path = "apps" }
              destination = { server = "https://kubernetes.default.svc", namespace = "argocd" }
              syncPolicy  = { automated = { prune = true } }
            }
          }
        })]
      }

      resource "terraform_data" "release_applications" {
        input = helm_release.apps.namespace

        provisioner "local-exec" {
          when    = destroy
          command = <<-SH
            for app in $(kubectl -n ${self.input} get applications.argoproj.io -o name); do
              kubectl -n ${self.input} patch "$app" --type merge -p '{"metadata":{"finalizers":[]}}'
            done
          SH
        }
      }
- name: kubectl-flux-namespace-stays-terminating
  source: https://github.com/fluxcd/terraform-provider-flux/issues/67
  provider: kubectl
  mechanism: finalizers outlive their controller
  happens: Flux's controllers are deleted together with its sync objects, whose finalizers then keep the flux-system namespace in Terminating.
  fix: Order the sync objects after the controllers and wait for their deletion.
  at:
  - kubernetes_namespace.flux
  - kubectl_manifest.sync
  - kubectl_manifest.controllers
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          flux    = { source = "fluxcd/flux", version = "~> 0.2" }
          kubectl = { source = "gavinbunney/kubectl" }
        }
      }

      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "kubectl" {
        config_path = "~/.kube/config"
      }

      data "flux_install" "this" {
        target_path = "clusters/test"
      }

      data "flux_sync" "this" {
        target_path = "clusters/test"
        url         = "https://git.example.com/fleet.git"
      }

      data "kubectl_file_documents" "controllers" {
        content = data.flux_install.this.content
      }

      data "kubectl_file_documents" "sync" {
        content = data.flux_sync.this.content
      }

      resource "kubernetes_namespace" "flux" {
        metadata {
          name = "flux-system"
        }
      }

      resource "kubectl_manifest" "controllers" {
        for_each  = data.kubectl_file_documents.controllers.manifests
        yaml_body = each.value

        depends_on = [kubernetes_namespace.flux]
      }

      resource "kubectl_manifest" "sync" {
        for_each  = data.kubectl_file_documents.sync.manifests
        yaml_body = each.value

        depends_on = [kubernetes_namespace.flux]
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          flux    = { source = "fluxcd/flux", version = "~> 0.2" }
          kubectl = { source = "gavinbunney/kubectl" }
        }
      }

      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "kubectl" {
        config_path = "~/.kube/config"
      }

      data "flux_install" "this" {
        target_path = "clusters/test"
      }

      data "flux_sync" "this" {
        target_path = "clusters/test"
        url         = "https://git.example.com/fleet.git"
      }

      data "kubectl_file_documents" "controllers" {
        content = data.flux_install.this.content
      }

      data "kubectl_file_documents" "sync" {
        content = data.flux_sync.this.content
      }

      resource "kubernetes_namespace" "flux" {
        metadata {
          name = "flux-system"
        }
      }

      resource "kubectl_manifest" "controllers" {
        for_each  = data.kubectl_file_documents.controllers.manifests
        yaml_body = each.value

        depends_on = [kubernetes_namespace.flux]
      }

      resource "kubectl_manifest" "sync" {
        for_each  = data.kubectl_file_documents.sync.manifests
        yaml_body = each.value
        wait      = true

        depends_on = [kubernetes_namespace.flux, kubectl_manifest.controllers]
      }
- name: helm-uninstall-finds-no-nodes
  source: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1883
  provider: helm
  mechanism: nodes removed before workloads
  happens: The release depends only on the cluster's id, so the node groups go first and the pod that its uninstall needs cannot start.
  fix: Depend on the node group outputs too.
  at:
  - helm_release.cert_manager
  - module.eks
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "vpc_id" { type = string }
      variable "subnet_ids" { type = list(string) }

      module "eks" {
        source  = "terraform-aws-modules/eks/aws"
        version = "18.7.2"

        cluster_name = "tools"
        vpc_id       = var.vpc_id
        subnet_ids   = var.subnet_ids

        self_managed_node_groups = {
          main = { instance_type = "m5.large", desired_size = 2 }
        }
      }

      provider "helm" {
        kubernetes {
          host                   = module.eks.cluster_endpoint
          cluster_ca_certificate = base64decode(module.eks.cluster_certificate_authority_data)

          exec {
            api_version = "client.authentication.k8s.io/v1beta1"
            command     = "aws"
            args        = ["eks", "get-token", "--cluster-name", module.eks.cluster_id]
          }
        }
      }

      resource "helm_release" "cert_manager" {
        name             = "cert-manager"
        repository       = "https://charts.jetstack.io"
        chart            = "cert-manager"
        namespace        = "cert-manager"
        create_namespace = true

        values = [yamlencode({ podLabels = { cluster = module.eks.cluster_id } })]
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "vpc_id" { type = string }
      variable "subnet_ids" { type = list(string) }

      module "eks" {
        source  = "terraform-aws-modules/eks/aws"
        version = "18.7.2"

        cluster_name = "tools"
        vpc_id       = var.vpc_id
        subnet_ids   = var.subnet_ids

        self_managed_node_groups = {
          main = { instance_type = "m5.large", desired_size = 2 }
        }
      }

      provider "helm" {
        kubernetes {
          host                   = module.eks.cluster_endpoint
          cluster_ca_certificate = base64decode(module.eks.cluster_certificate_authority_data)

          exec {
            api_version = "client.authentication.k8s.io/v1beta1"
            command     = "aws"
            args        = ["eks", "get-token", "--cluster-name", module.eks.cluster_id]
          }
        }
      }

      resource "helm_release" "cert_manager" {
        name             = "cert-manager"
        repository       = "https://charts.jetstack.io"
        chart            = "cert-manager"
        namespace        = "cert-manager"
        create_namespace = true

        values = [yamlencode({ podLabels = { cluster = module.eks.cluster_id } })]

        depends_on = [module.eks.self_managed_node_groups]
      }
- name: keycloak-scope-deleted-under-resource
  source: https://github.com/keycloak/terraform-provider-keycloak/issues/419
  provider: keycloak
  mechanism: reference by literal name
  happens: An authorization scope is deleted while a resource still lists it, which Keycloak refuses; a second destroy succeeds.
  fix: Refer to the scope's name attribute.
  at:
  - keycloak_openid_client_authorization_scope.read
  - keycloak_openid_client_authorization_resource.invoices
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          keycloak = { source = "keycloak/keycloak" }
        }
      }

      resource "keycloak_realm" "shop" {
        realm = "shop"
      }

      resource "keycloak_openid_client" "api" {
        realm_id                 = keycloak_realm.shop.id
        client_id                = "api"
        access_type              = "CONFIDENTIAL"
        service_accounts_enabled = true

        authorization {
          policy_enforcement_mode = "ENFORCING"
        }
      }

      resource "keycloak_openid_client_authorization_scope" "read" {
        realm_id           = keycloak_realm.shop.id
        resource_server_id = keycloak_openid_client.api.resource_server_id
        name               = "read"
      }

      resource "keycloak_openid_client_authorization_resource" "invoices" {
        realm_id           = keycloak_realm.shop.id
        resource_server_id = keycloak_openid_client.api.resource_server_id
        name               = "invoices"
        scopes             = ["read"]
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          keycloak = { source = "keycloak/keycloak" }
        }
      }

      resource "keycloak_realm" "shop" {
        realm = "shop"
      }

      resource "keycloak_openid_client" "api" {
        realm_id                 = keycloak_realm.shop.id
        client_id                = "api"
        access_type              = "CONFIDENTIAL"
        service_accounts_enabled = true

        authorization {
          policy_enforcement_mode = "ENFORCING"
        }
      }

      resource "keycloak_openid_client_authorization_scope" "read" {
        realm_id           = keycloak_realm.shop.id
        resource_server_id = keycloak_openid_client.api.resource_server_id
        name               = "read"
      }

      resource "keycloak_openid_client_authorization_resource" "invoices" {
        realm_id           = keycloak_realm.shop.id
        resource_server_id = keycloak_openid_client.api.resource_server_id
        name               = "invoices"
        scopes             = [keycloak_openid_client_authorization_scope.read.name]
      }
- name: okta-group-removed-before-assignments
  source: https://github.com/okta/terraform-provider-okta/issues/1885
  provider: okta
  mechanism: removal before its user is updated
  happens: Dropping a group deletes it before the app's assignment list is updated, and removing the vanished assignment then fails.
  fix: Have create_before_destroy on the groups.
  at:
  - okta_group.team
  - okta_app_group_assignments.wiki
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          okta = { source = "okta/okta" }
        }
      }

      variable "teams" { default = ["sales", "support"] }
      variable "wiki_app_id" { type = string }

      resource "okta_group" "team" {
        for_each = toset(var.teams)
        name     = "wiki-${each.value}"
      }

      resource "okta_app_group_assignments" "wiki" {
        app_id = var.wiki_app_id

        dynamic "group" {
          for_each = okta_group.team
          content {
            id = group.value.id
          }
        }
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          okta = { source = "okta/okta" }
        }
      }

      variable "teams" { default = ["sales", "support"] }
      variable "wiki_app_id" { type = string }

      resource "okta_group" "team" {
        for_each = toset(var.teams)
        name     = "wiki-${each.value}"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "okta_app_group_assignments" "wiki" {
        app_id = var.wiki_app_id

        dynamic "group" {
          for_each = okta_group.team
          content {
            id = group.value.id
          }
        }
      }
- name: grafana-contact-point-removed-under-policy
  source: https://github.com/grafana/grafana/issues/64229
  provider: grafana
  mechanism: removal before its user is updated
  happens: Dropping a contact point and its route deletes the contact point first, which is refused while the notification policy uses it.
  fix: Have create_before_destroy on the contact points.
  at:
  - grafana_contact_point.team
  - grafana_notification_policy.root
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          grafana = { source = "grafana/grafana" }
        }
      }

      variable "teams" { default = { web = "web@example.com", data = "data@example.com" } }

      resource "grafana_contact_point" "team" {
        for_each = var.teams
        name     = each.key

        email {
          addresses = [each.value]
        }
      }

      resource "grafana_notification_policy" "root" {
        contact_point = "grafana-default-email"
        group_by      = ["alertname"]

        dynamic "policy" {
          for_each = grafana_contact_point.team
          content {
            contact_point = policy.value.name

            matcher {
              label = "team"
              match = "="
              value = policy.key
            }
          }
        }
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          grafana = { source = "grafana/grafana" }
        }
      }

      variable "teams" { default = { web = "web@example.com", data = "data@example.com" } }

      resource "grafana_contact_point" "team" {
        for_each = var.teams
        name     = each.key

        email {
          addresses = [each.value]
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "grafana_notification_policy" "root" {
        contact_point = "grafana-default-email"
        group_by      = ["alertname"]

        dynamic "policy" {
          for_each = grafana_contact_point.team
          content {
            contact_point = policy.value.name

            matcher {
              label = "team"
              match = "="
              value = policy.key
            }
          }
        }
      }
- name: openstack-router-interface-goes-before-floating-ip
  source: https://github.com/hashicorp/terraform/issues/2343
  provider: openstack
  mechanism: missing order
  happens: The router interface is deleted while a floating IP still routes through it, which Neutron refuses.
  fix: Make the floating IP depend on the router interface.
  at:
  - openstack_networking_router_interface_v2.lan
  - openstack_networking_floatingip_v2.gate
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      terraform {
        required_providers {
          openstack = { source = "terraform-provider-openstack/openstack" }
        }
      }

      variable "external_network_id" { type = string }

      resource "openstack_networking_network_v2" "lan" {
        name = "lan"
      }

      resource "openstack_networking_subnet_v2" "lan" {
        network_id = openstack_networking_network_v2.lan.id
        cidr       = "192.168.20.0/24"
      }

      resource "openstack_networking_router_v2" "edge" {
        name                = "edge"
        external_network_id = var.external_network_id
      }

      resource "openstack_networking_router_interface_v2" "lan" {
        router_id = openstack_networking_router_v2.edge.id
        subnet_id = openstack_networking_subnet_v2.lan.id
      }

      resource "openstack_networking_port_v2" "gate" {
        network_id = openstack_networking_network_v2.lan.id

        fixed_ip {
          subnet_id = openstack_networking_subnet_v2.lan.id
        }
      }

      resource "openstack_compute_instance_v2" "gate" {
        name        = "gate"
        image_name  = "debian-12"
        flavor_name = "m1.small"

        network {
          port = openstack_networking_port_v2.gate.id
        }
      }

      resource "openstack_networking_floatingip_v2" "gate" {
        pool    = "public"
        port_id = openstack_networking_port_v2.gate.id
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          openstack = { source = "terraform-provider-openstack/openstack" }
        }
      }

      variable "external_network_id" { type = string }

      resource "openstack_networking_network_v2" "lan" {
        name = "lan"
      }

      resource "openstack_networking_subnet_v2" "lan" {
        network_id = openstack_networking_network_v2.lan.id
        cidr       = "192.168.20.0/24"
      }

      resource "openstack_networking_router_v2" "edge" {
        name                = "edge"
        external_network_id = var.external_network_id
      }

      resource "openstack_networking_router_interface_v2" "lan" {
        router_id = openstack_networking_router_v2.edge.id
        subnet_id = openstack_networking_subnet_v2.lan.id
      }

      resource "openstack_networking_port_v2" "gate" {
        network_id = openstack_networking_network_v2.lan.id

        fixed_ip {
          subnet_id = openstack_networking_subnet_v2.lan.id
        }
      }

      resource "openstack_compute_instance_v2" "gate" {
        name        = "gate"
        image_name  = "debian-12"
        flavor_name = "m1.small"

        network {
          port = openstack_networking_port_v2.gate.id
        }
      }

      resource "openstack_networking_floatingip_v2" "gate" {
        pool    = "public"
        port_id = openstack_networking_port_v2.gate.id

        depends_on = [openstack_networking_router_interface_v2.lan]
      }
- name: keycloak-bound-flow-cannot-be-deleted
  source: https://github.com/keycloak/terraform-provider-keycloak/issues/847
  provider: keycloak
  mechanism: reference by literal name
  happens: A custom password reset flow is deleted before its realm, which still has it bound, and the delete fails.
  fix: Bind the flow in a separate resource, which is undone before the flow is deleted.
  at:
  - keycloak_authentication_flow.reset
  - keycloak_realm.tenant
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          keycloak = { source = "keycloak/keycloak" }
        }
      }

      resource "keycloak_realm" "tenant" {
        realm                  = "tenant"
        reset_credentials_flow = "reset-with-code"
      }

      resource "keycloak_authentication_flow" "reset" {
        realm_id = keycloak_realm.tenant.id
        alias    = "reset-with-code"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          keycloak = { source = "keycloak/keycloak" }
        }
      }

      resource "keycloak_realm" "tenant" {
        realm = "tenant"
      }

      resource "keycloak_authentication_flow" "reset" {
        realm_id = keycloak_realm.tenant.id
        alias    = "reset-with-code"
      }

      resource "keycloak_authentication_bindings" "tenant" {
        realm_id               = keycloak_realm.tenant.id
        reset_credentials_flow = keycloak_authentication_flow.reset.alias
      }
- name: pagerduty-schedule-removed-under-escalation
  source: https://github.com/PagerDuty/terraform-provider-pagerduty/issues/619
  provider: pagerduty
  mechanism: removal before its user is updated
  happens: Dropping a schedule and its escalation rule deletes the schedule first; that is refused over open incidents of the policy that still uses it.
  fix: Have create_before_destroy on the schedules, so that the policy is updated first; incidents that are already open must still be resolved.
  at:
  - pagerduty_schedule.tier
  - pagerduty_escalation_policy.ops
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          pagerduty = { source = "PagerDuty/pagerduty" }
        }
      }

      variable "tiers" { default = ["first", "second"] }
      variable "user_ids" { type = list(string) }

      resource "pagerduty_schedule" "tier" {
        for_each  = toset(var.tiers)
        name      = "ops-${each.key}"
        time_zone = "Europe/Lisbon"

        layer {
          start                        = "2024-01-01T09:00:00Z"
          rotation_virtual_start       = "2024-01-01T09:00:00Z"
          rotation_turn_length_seconds = 604800
          users                        = var.user_ids
        }
      }

      resource "pagerduty_escalation_policy" "ops" {
        name = "ops"

        dynamic "rule" {
          for_each = pagerduty_schedule.tier
          content {
            escalation_delay_in_minutes = 10

            target {
              type = "schedule_reference"
              id   = rule.value.id
            }
          }
        }
      }

      resource "pagerduty_service" "checkout" {
        name              = "checkout"
        escalation_policy = pagerduty_escalation_policy.ops.id
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          pagerduty = { source = "PagerDuty/pagerduty" }
        }
      }

      variable "tiers" { default = ["first", "second"] }
      variable "user_ids" { type = list(string) }

      resource "pagerduty_schedule" "tier" {
        for_each  = toset(var.tiers)
        name      = "ops-${each.key}"
        time_zone = "Europe/Lisbon"

        layer {
          start                        = "2024-01-01T09:00:00Z"
          rotation_virtual_start       = "2024-01-01T09:00:00Z"
          rotation_turn_length_seconds = 604800
          users                        = var.user_ids
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "pagerduty_escalation_policy" "ops" {
        name = "ops"

        dynamic "rule" {
          for_each = pagerduty_schedule.tier
          content {
            escalation_delay_in_minutes = 10

            target {
              type = "schedule_reference"
              id   = rule.value.id
            }
          }
        }
      }

      resource "pagerduty_service" "checkout" {
        name              = "checkout"
        escalation_policy = pagerduty_escalation_policy.ops.id
      }
