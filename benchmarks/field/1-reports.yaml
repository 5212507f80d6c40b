# Public bug reports, rebuilt in our own code from excerpts of each thread. `fixed` holds only the files that differ.
# Model-labelled; no repair was tried against a service.
- name: aws-gateway-detached-under-public-instances
  source: https://github.com/hashicorp/terraform/issues/497
  provider: aws
  mechanism: missing ordering
  happens: The internet gateway is detached while an instance still holds a public address, and the detach is refused.
  fix: Make the instance depend on the gateway.
  at:
  - aws_internet_gateway.edge
  - aws_instance.web
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "ami" { type = string }

      resource "aws_vpc" "lab" {
        cidr_block = "10.20.0.0/16"
      }

      resource "aws_internet_gateway" "edge" {
        vpc_id = aws_vpc.lab.id
      }

      resource "aws_subnet" "public" {
        vpc_id                  = aws_vpc.lab.id
        cidr_block              = "10.20.1.0/24"
        map_public_ip_on_launch = true
      }

      resource "aws_route" "out" {
        route_table_id         = aws_vpc.lab.main_route_table_id
        destination_cidr_block = "0.0.0.0/0"
        gateway_id             = aws_internet_gateway.edge.id
      }

      resource "aws_instance" "web" {
        ami           = var.ami
        instance_type = "t3.micro"
        subnet_id     = aws_subnet.public.id
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "ami" { type = string }

      resource "aws_vpc" "lab" {
        cidr_block = "10.20.0.0/16"
      }

      resource "aws_internet_gateway" "edge" {
        vpc_id = aws_vpc.lab.id
      }

      resource "aws_subnet" "public" {
        vpc_id                  = aws_vpc.lab.id
        cidr_block              = "10.20.1.0/24"
        map_public_ip_on_launch = true
      }

      resource "aws_route" "out" {
        route_table_id         = aws_vpc.lab.main_route_table_id
        destination_cidr_block = "0.0.0.0/0"
        gateway_id             = aws_internet_gateway.edge.id
      }

      resource "aws_instance" "web" {
        ami           = var.ami
        instance_type = "t3.micro"
        subnet_id     = aws_subnet.public.id

        depends_on = [aws_internet_gateway.edge]
      }
- name: aws-certificate-replaced-under-listener
  source: https://github.com/hashicorp/terraform-provider-aws/issues/4537
  provider: aws
  mechanism: replacement while in use
  happens: Replacing the certificate deletes the old one first, which is refused because the listener still serves it.
  fix: Add create_before_destroy to the certificate.
  at:
  - aws_acm_certificate.shop
  - aws_lb_listener.https
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "hostname" { type = string }

      resource "aws_acm_certificate" "shop" {
        domain_name       = var.hostname
        validation_method = "DNS"
      }

      resource "aws_acm_certificate_validation" "shop" {
        certificate_arn = aws_acm_certificate.shop.arn
      }

      resource "aws_lb" "shop" {
        name    = "shop"
        subnets = var.subnet_ids
      }

      resource "aws_lb_listener" "https" {
        load_balancer_arn = aws_lb.shop.arn
        port              = 443
        protocol          = "HTTPS"
        certificate_arn   = aws_acm_certificate_validation.shop.certificate_arn

        default_action {
          type = "fixed-response"
          fixed_response {
            content_type = "text/plain"
            status_code  = "404"
          }
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "hostname" { type = string }

      resource "aws_acm_certificate" "shop" {
        domain_name       = var.hostname
        validation_method = "DNS"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_acm_certificate_validation" "shop" {
        certificate_arn = aws_acm_certificate.shop.arn
      }

      resource "aws_lb" "shop" {
        name    = "shop"
        subnets = var.subnet_ids
      }

      resource "aws_lb_listener" "https" {
        load_balancer_arn = aws_lb.shop.arn
        port              = 443
        protocol          = "HTTPS"
        certificate_arn   = aws_acm_certificate_validation.shop.certificate_arn

        default_action {
          type = "fixed-response"
          fixed_response {
            content_type = "text/plain"
            status_code  = "404"
          }
        }
      }
- name: aws-batch-environment-removed-under-queue
  source: https://github.com/hashicorp/terraform-provider-aws/issues/13221
  provider: aws
  mechanism: removal before its user is updated
  happens: Lowering the number of compute environments deletes one before the job queue lets go of it, and Batch refuses.
  fix: Have create_before_destroy on the environments, so that the queue is updated first.
  at:
  - aws_batch_compute_environment.pool
  - aws_batch_job_queue.jobs
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "security_group_id" { type = string }

      variable "pools" { default = 2 }

      resource "aws_batch_compute_environment" "pool" {
        count       = var.pools
        name_prefix = "pool-"
        type        = "MANAGED"

        compute_resources {
          type               = "FARGATE"
          max_vcpus          = 16
          subnets            = var.subnet_ids
          security_group_ids = [var.security_group_id]
        }
      }

      resource "aws_batch_job_queue" "jobs" {
        name     = "jobs"
        state    = "ENABLED"
        priority = 1

        dynamic "compute_environment_order" {
          for_each = aws_batch_compute_environment.pool[*].arn
          content {
            order               = compute_environment_order.key
            compute_environment = compute_environment_order.value
          }
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "security_group_id" { type = string }

      variable "pools" { default = 2 }

      resource "aws_batch_compute_environment" "pool" {
        count       = var.pools
        name_prefix = "pool-"
        type        = "MANAGED"

        compute_resources {
          type               = "FARGATE"
          max_vcpus          = 16
          subnets            = var.subnet_ids
          security_group_ids = [var.security_group_id]
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_batch_job_queue" "jobs" {
        name     = "jobs"
        state    = "ENABLED"
        priority = 1

        dynamic "compute_environment_order" {
          for_each = aws_batch_compute_environment.pool[*].arn
          content {
            order               = compute_environment_order.key
            compute_environment = compute_environment_order.value
          }
        }
      }
- name: aws-batch-role-loses-policy-first
  source: https://github.com/hashicorp/terraform-cdk/issues/1297
  provider: aws
  mechanism: access removed before its user
  happens: The policy is detached from the service role before the compute environment is gone, so Batch cannot finish the delete.
  fix: Make the environment depend on the attachment.
  at:
  - aws_batch_compute_environment.render
  - aws_iam_policy_attachment.batch
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "security_group_id" { type = string }

      resource "aws_iam_role" "batch" {
        name = "render-batch"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "batch.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "batch" {
        name       = "render-batch"
        roles      = [aws_iam_role.batch.name]
        policy_arn = "arn:aws:iam::aws:policy/service-role/AWSBatchServiceRole"
      }

      resource "aws_batch_compute_environment" "render" {
        name         = "render"
        type         = "MANAGED"
        service_role = aws_iam_role.batch.arn

        compute_resources {
          type               = "FARGATE"
          max_vcpus          = 16
          subnets            = var.subnet_ids
          security_group_ids = [var.security_group_id]
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "security_group_id" { type = string }

      resource "aws_iam_role" "batch" {
        name = "render-batch"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "batch.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "batch" {
        name       = "render-batch"
        roles      = [aws_iam_role.batch.name]
        policy_arn = "arn:aws:iam::aws:policy/service-role/AWSBatchServiceRole"
      }

      resource "aws_batch_compute_environment" "render" {
        name         = "render"
        type         = "MANAGED"
        service_role = aws_iam_role.batch.arn

        compute_resources {
          type               = "FARGATE"
          max_vcpus          = 16
          subnets            = var.subnet_ids
          security_group_ids = [var.security_group_id]
        }

        depends_on = [aws_iam_policy_attachment.batch]
      }
- name: aws-shared-policy-detached-from-everyone
  source: https://github.com/hashicorp/terraform-provider-aws/issues/10459
  provider: aws
  mechanism: authoritative resource takes too much
  happens: Destroying the attachment also takes the shared policy away from roles that this configuration never managed.
  fix: Attach with aws_iam_role_policy_attachment.
  at:
  - aws_iam_policy_attachment.audit
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_iam_role" "scanner" {
        name = "scanner"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "audit" {
        name       = "audit"
        roles      = [aws_iam_role.scanner.name]
        policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_iam_role" "scanner" {
        name = "scanner"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "audit" {
        role       = aws_iam_role.scanner.name
        policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
      }
- name: aws-api-deployment-replaced-under-stage
  source: https://github.com/hashicorp/terraform/issues/25495
  provider: aws
  mechanism: replacement while in use
  happens: Each API change replaces the deployment, and the old one cannot be deleted while the stage points at it.
  fix: Add create_before_destroy to the deployment.
  at:
  - aws_api_gateway_deployment.current
  - aws_api_gateway_stage.live
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_api_gateway_rest_api" "docs" {
        name = "docs"
      }

      resource "aws_api_gateway_method" "get" {
        rest_api_id   = aws_api_gateway_rest_api.docs.id
        resource_id   = aws_api_gateway_rest_api.docs.root_resource_id
        http_method   = "GET"
        authorization = "NONE"
      }

      resource "aws_api_gateway_integration" "get" {
        rest_api_id = aws_api_gateway_rest_api.docs.id
        resource_id = aws_api_gateway_method.get.resource_id
        http_method = aws_api_gateway_method.get.http_method
        type        = "MOCK"
      }

      resource "aws_api_gateway_deployment" "current" {
        rest_api_id = aws_api_gateway_rest_api.docs.id
        triggers = {
          api = sha1(jsonencode([aws_api_gateway_method.get, aws_api_gateway_integration.get]))
        }
      }

      resource "aws_api_gateway_stage" "live" {
        rest_api_id   = aws_api_gateway_rest_api.docs.id
        deployment_id = aws_api_gateway_deployment.current.id
        stage_name    = "live"
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_api_gateway_rest_api" "docs" {
        name = "docs"
      }

      resource "aws_api_gateway_method" "get" {
        rest_api_id   = aws_api_gateway_rest_api.docs.id
        resource_id   = aws_api_gateway_rest_api.docs.root_resource_id
        http_method   = "GET"
        authorization = "NONE"
      }

      resource "aws_api_gateway_integration" "get" {
        rest_api_id = aws_api_gateway_rest_api.docs.id
        resource_id = aws_api_gateway_method.get.resource_id
        http_method = aws_api_gateway_method.get.http_method
        type        = "MOCK"
      }

      resource "aws_api_gateway_deployment" "current" {
        rest_api_id = aws_api_gateway_rest_api.docs.id
        triggers = {
          api = sha1(jsonencode([aws_api_gateway_method.get, aws_api_gateway_integration.get]))
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_api_gateway_stage" "live" {
        rest_api_id   = aws_api_gateway_rest_api.docs.id
        deployment_id = aws_api_gateway_deployment.current.id
        stage_name    = "live"
      }
- name: aws-mounted-volume-will-not-detach
  source: https://github.com/hashicorp/terraform/issues/16167
  provider: aws
  mechanism: detach from a running machine
  happens: The attachment is destroyed while the instance runs with the volume mounted, and the detach times out.
  fix: Stop the instance before detaching.
  at:
  - aws_volume_attachment.home
  - aws_instance.ci
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "ami" { type = string }

      data "aws_ebs_volume" "home" {
        filter {
          name   = "tag:Name"
          values = ["ci-home"]
        }
      }

      resource "aws_instance" "ci" {
        ami               = var.ami
        instance_type     = "t3.medium"
        availability_zone = data.aws_ebs_volume.home.availability_zone
      }

      resource "aws_volume_attachment" "home" {
        device_name = "/dev/sdf"
        instance_id = aws_instance.ci.id
        volume_id   = data.aws_ebs_volume.home.id
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "ami" { type = string }

      data "aws_ebs_volume" "home" {
        filter {
          name   = "tag:Name"
          values = ["ci-home"]
        }
      }

      resource "aws_instance" "ci" {
        ami               = var.ami
        instance_type     = "t3.medium"
        availability_zone = data.aws_ebs_volume.home.availability_zone
      }

      resource "aws_volume_attachment" "home" {
        device_name = "/dev/sdf"
        instance_id = aws_instance.ci.id
        volume_id   = data.aws_ebs_volume.home.id

        stop_instance_before_detaching = true
      }
- name: aws-target-group-renamed-under-listener
  source: https://github.com/hashicorp/terraform-provider-aws/issues/1315
  provider: aws
  mechanism: replacement while in use
  happens: Renaming the target group deletes it first, which is refused because the listener forwards to it.
  fix: Use create_before_destroy and a generated name.
  at:
  - aws_alb_target_group.api
  - aws_alb_listener.http
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "vpc_id" { type = string }

      resource "aws_alb" "front" {
        name    = "front"
        subnets = var.subnet_ids
      }

      resource "aws_alb_target_group" "api" {
        name     = "orders-api"
        port     = 8080
        protocol = "HTTP"
        vpc_id   = var.vpc_id
      }

      resource "aws_alb_listener" "http" {
        load_balancer_arn = aws_alb.front.arn
        port              = 80

        default_action {
          type             = "forward"
          target_group_arn = aws_alb_target_group.api.arn
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "vpc_id" { type = string }

      resource "aws_alb" "front" {
        name    = "front"
        subnets = var.subnet_ids
      }

      resource "aws_alb_target_group" "api" {
        name_prefix = "api-"
        port        = 8080
        protocol    = "HTTP"
        vpc_id      = var.vpc_id

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_alb_listener" "http" {
        load_balancer_arn = aws_alb.front.arn
        port              = 80

        default_action {
          type             = "forward"
          target_group_arn = aws_alb_target_group.api.arn
        }
      }
- name: aws-final-snapshot-outlasts-delete-timeout
  source: https://github.com/hashicorp/terraform/issues/5161
  provider: aws
  mechanism: delete outlasts its timeout
  happens: The final snapshot of a large database takes longer than the default delete timeout, so the destroy gives up.
  fix: Raise the delete timeout.
  at:
  - aws_db_instance.ledger
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_db_instance" "ledger" {
        identifier                  = "ledger"
        engine                      = "postgres"
        instance_class              = "db.m5.large"
        allocated_storage           = 800
        username                    = "ledger"
        manage_master_user_password = true
        skip_final_snapshot         = false
        final_snapshot_identifier   = "ledger-last"
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_db_instance" "ledger" {
        identifier                  = "ledger"
        engine                      = "postgres"
        instance_class              = "db.m5.large"
        allocated_storage           = 800
        username                    = "ledger"
        manage_master_user_password = true
        skip_final_snapshot         = false
        final_snapshot_identifier   = "ledger-last"

        timeouts {
          delete = "4h"
        }
      }
- name: azure-vault-policy-removed-before-secret
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/4971
  provider: azure
  mechanism: access removed before its user
  happens: Nothing orders the secret after the caller's access policy, so the policy goes first and deleting the secret gets a 403.
  fix: Make the secret depend on the access policy.
  at:
  - azurerm_key_vault_secret.admin
  - azurerm_key_vault_access_policy.deployer
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }

      data "azurerm_client_config" "me" {}

      resource "random_password" "admin" {
        length = 32
      }

      resource "azurerm_key_vault" "app" {
        name                = "app-secrets-4417"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        tenant_id           = data.azurerm_client_config.me.tenant_id
        sku_name            = "standard"
      }

      resource "azurerm_key_vault_access_policy" "deployer" {
        key_vault_id       = azurerm_key_vault.app.id
        tenant_id          = data.azurerm_client_config.me.tenant_id
        object_id          = data.azurerm_client_config.me.object_id
        secret_permissions = ["Get", "List", "Set", "Delete", "Purge", "Recover"]
      }

      resource "azurerm_key_vault_secret" "admin" {
        name         = "admin"
        value        = random_password.admin.result
        key_vault_id = azurerm_key_vault.app.id
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }

      data "azurerm_client_config" "me" {}

      resource "random_password" "admin" {
        length = 32
      }

      resource "azurerm_key_vault" "app" {
        name                = "app-secrets-4417"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        tenant_id           = data.azurerm_client_config.me.tenant_id
        sku_name            = "standard"
      }

      resource "azurerm_key_vault_access_policy" "deployer" {
        key_vault_id       = azurerm_key_vault.app.id
        tenant_id          = data.azurerm_client_config.me.tenant_id
        object_id          = data.azurerm_client_config.me.object_id
        secret_permissions = ["Get", "List", "Set", "Delete", "Purge", "Recover"]
      }

      resource "azurerm_key_vault_secret" "admin" {
        name         = "admin"
        value        = random_password.admin.result
        key_vault_id = azurerm_key_vault.app.id

        depends_on = [azurerm_key_vault_access_policy.deployer]
      }
- name: azure-public-ip-removed-under-load-balancer
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/17885
  provider: azure
  mechanism: removal before its user is updated
  happens: Dropping one frontend deletes its public IP before the load balancer is updated, and Azure refuses.
  fix: Add create_before_destroy to the public IPs.
  at:
  - azurerm_public_ip.site
  - azurerm_lb.edge
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }

      variable "sites" {
        type    = set(string)
        default = ["blog", "shop"]
      }

      resource "azurerm_public_ip" "site" {
        for_each            = var.sites
        name                = "pip-${each.key}"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        allocation_method   = "Static"
        sku                 = "Standard"
      }

      resource "azurerm_lb" "edge" {
        name                = "edge"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        sku                 = "Standard"

        dynamic "frontend_ip_configuration" {
          for_each = var.sites
          iterator = site
          content {
            name                 = site.key
            public_ip_address_id = azurerm_public_ip.site[site.key].id
          }
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }

      variable "sites" {
        type    = set(string)
        default = ["blog", "shop"]
      }

      resource "azurerm_public_ip" "site" {
        for_each            = var.sites
        name                = "pip-${each.key}"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        allocation_method   = "Static"
        sku                 = "Standard"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "azurerm_lb" "edge" {
        name                = "edge"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        sku                 = "Standard"

        dynamic "frontend_ip_configuration" {
          for_each = var.sites
          iterator = site
          content {
            name                 = site.key
            public_ip_address_id = azurerm_public_ip.site[site.key].id
          }
        }
      }
- name: azure-template-holds-undeletable-setting
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/22551
  provider: azure
  mechanism: object has no delete
  happens: Destroying the template deployment tries to delete a SQL server setting that accepts no DELETE.
  fix: Turn off the deletion of nested items in the provider features.
  at:
  - azurerm_resource_group_template_deployment.scan
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }
      variable "sql_password" { type = string }

      resource "azurerm_mssql_server" "app" {
        name                         = "app-sql-4417"
        resource_group_name          = azurerm_resource_group.app.name
        location                     = azurerm_resource_group.app.location
        version                      = "12.0"
        administrator_login          = "dba"
        administrator_login_password = var.sql_password
      }

      resource "azurerm_resource_group_template_deployment" "scan" {
        name                = "scan"
        resource_group_name = azurerm_resource_group.app.name
        deployment_mode     = "Incremental"
        template_content = jsonencode({
          "$schema"      = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
          contentVersion = "1.0.0.0"
          resources = [{
            type       = "Microsoft.Sql/servers/sqlVulnerabilityAssessments"
            apiVersion = "2022-05-01-preview"
            name       = "${azurerm_mssql_server.app.name}/default"
            properties = { state = "Enabled" }
          }]
        })
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {
          template_deployment {
            delete_nested_items_during_deletion = false
          }
        }
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }
      variable "sql_password" { type = string }

      resource "azurerm_mssql_server" "app" {
        name                         = "app-sql-4417"
        resource_group_name          = azurerm_resource_group.app.name
        location                     = azurerm_resource_group.app.location
        version                      = "12.0"
        administrator_login          = "dba"
        administrator_login_password = var.sql_password
      }

      resource "azurerm_resource_group_template_deployment" "scan" {
        name                = "scan"
        resource_group_name = azurerm_resource_group.app.name
        deployment_mode     = "Incremental"
        template_content = jsonencode({
          "$schema"      = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
          contentVersion = "1.0.0.0"
          resources = [{
            type       = "Microsoft.Sql/servers/sqlVulnerabilityAssessments"
            apiVersion = "2022-05-01-preview"
            name       = "${azurerm_mssql_server.app.name}/default"
            properties = { state = "Enabled" }
          }]
        })
      }
- name: azapi-eligibility-request-has-no-delete
  source: https://github.com/Azure/terraform-provider-azapi/issues/685
  provider: azure
  mechanism: object has no delete
  happens: 'A role eligibility request managed as azapi_resource cannot be destroyed: the API answers DELETE with 405.'
  fix: Send the request with azapi_resource_action, and a removal request at destroy time.
  at:
  - azapi_resource.eligible
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      terraform {
        required_providers {
          azapi = { source = "Azure/azapi" }
        }
      }

      variable "scope" { type = string }
      variable "principal_id" { type = string }
      variable "role_definition_id" { type = string }

      resource "random_uuid" "request" {
        count = 2
      }

      resource "azapi_resource" "eligible" {
        type      = "Microsoft.Authorization/roleEligibilityScheduleRequests@2020-10-01"
        name      = random_uuid.request[0].result
        parent_id = var.scope
        body = {
          properties = {
            principalId      = var.principal_id
            roleDefinitionId = var.role_definition_id
            requestType      = "AdminAssign"
          }
        }
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          azapi = { source = "Azure/azapi" }
        }
      }

      variable "scope" { type = string }
      variable "principal_id" { type = string }
      variable "role_definition_id" { type = string }

      resource "random_uuid" "request" {
        count = 2
      }

      resource "azapi_resource_action" "grant" {
        type        = "Microsoft.Authorization/roleEligibilityScheduleRequests@2020-10-01"
        resource_id = "${var.scope}/providers/Microsoft.Authorization/roleEligibilityScheduleRequests/${random_uuid.request[0].result}"
        method      = "PUT"
        when        = "apply"
        body = {
          properties = {
            principalId      = var.principal_id
            roleDefinitionId = var.role_definition_id
            requestType      = "AdminAssign"
          }
        }
      }

      resource "azapi_resource_action" "revoke" {
        type        = "Microsoft.Authorization/roleEligibilityScheduleRequests@2020-10-01"
        resource_id = "${var.scope}/providers/Microsoft.Authorization/roleEligibilityScheduleRequests/${random_uuid.request[1].result}"
        method      = "PUT"
        when        = "destroy"
        body = {
          properties = {
            principalId      = var.principal_id
            roleDefinitionId = var.role_definition_id
            requestType      = "AdminRemove"
          }
        }
      }
- name: azure-lock-outlives-role-assignments
  source: https://github.com/hashicorp/terraform/issues/15111
  provider: azure
  mechanism: lock removed too late
  happens: A lock on the resource group is still there when role assignments inside it are deleted, which fails with ScopeLocked. Reported in
    a comment.
  fix: Make the lock depend on everything it covers, so that it goes first.
  at:
  - azurerm_management_lock.keep
  - azurerm_role_assignment.pull
  - azurerm_container_registry.images
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }
      variable "principal_id" { type = string }

      resource "azurerm_management_lock" "keep" {
        name       = "keep"
        scope      = azurerm_resource_group.app.id
        lock_level = "CanNotDelete"
      }

      resource "azurerm_container_registry" "images" {
        name                = "appimages4417"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        sku                 = "Basic"
      }

      resource "azurerm_role_assignment" "pull" {
        scope                = azurerm_container_registry.images.id
        role_definition_name = "AcrPull"
        principal_id         = var.principal_id
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }
      variable "principal_id" { type = string }

      resource "azurerm_management_lock" "keep" {
        name       = "keep"
        scope      = azurerm_resource_group.app.id
        lock_level = "CanNotDelete"

        depends_on = [azurerm_container_registry.images, azurerm_role_assignment.pull]
      }

      resource "azurerm_container_registry" "images" {
        name                = "appimages4417"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location
        sku                 = "Basic"
      }

      resource "azurerm_role_assignment" "pull" {
        scope                = azurerm_container_registry.images.id
        role_definition_name = "AcrPull"
        principal_id         = var.principal_id
      }
- name: azure-nic-removed-under-machine
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/18915
  provider: azure
  mechanism: removal before its user is updated
  happens: Dropping one address deletes its network interface while the machine still has it attached.
  fix: Have create_before_destroy on the interfaces, so that the machine is updated first.
  at:
  - azurerm_network_interface.port
  - azurerm_linux_virtual_machine.router
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }
      variable "subnet_id" { type = string }
      variable "ssh_key" { type = string }
      variable "image_id" { type = string }

      variable "addresses" {
        type    = set(string)
        default = ["10.4.0.10", "10.4.0.11"]
      }

      resource "azurerm_network_interface" "port" {
        for_each            = var.addresses
        name                = "router-${each.key}"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location

        ip_configuration {
          name                          = "main"
          subnet_id                     = var.subnet_id
          private_ip_address_allocation = "Static"
          private_ip_address            = each.key
        }
      }

      resource "azurerm_linux_virtual_machine" "router" {
        name                  = "router"
        resource_group_name   = azurerm_resource_group.app.name
        location              = azurerm_resource_group.app.location
        size                  = "Standard_D4s_v5"
        admin_username        = "ops"
        source_image_id       = var.image_id
        network_interface_ids = [for port in azurerm_network_interface.port : port.id]

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "app" {
        name     = "app"
        location = "westeurope"
      }
      variable "subnet_id" { type = string }
      variable "ssh_key" { type = string }
      variable "image_id" { type = string }

      variable "addresses" {
        type    = set(string)
        default = ["10.4.0.10", "10.4.0.11"]
      }

      resource "azurerm_network_interface" "port" {
        for_each            = var.addresses
        name                = "router-${each.key}"
        resource_group_name = azurerm_resource_group.app.name
        location            = azurerm_resource_group.app.location

        ip_configuration {
          name                          = "main"
          subnet_id                     = var.subnet_id
          private_ip_address_allocation = "Static"
          private_ip_address            = each.key
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "azurerm_linux_virtual_machine" "router" {
        name                  = "router"
        resource_group_name   = azurerm_resource_group.app.name
        location              = azurerm_resource_group.app.location
        size                  = "Standard_D4s_v5"
        admin_username        = "ops"
        source_image_id       = var.image_id
        network_interface_ids = [for port in azurerm_network_interface.port : port.id]

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }
      }
- name: google-backend-removed-under-url-map
  source: https://github.com/hashicorp/terraform-provider-google/issues/4543
  provider: google
  mechanism: removal before its user is updated
  happens: Dropping a backend deletes the backend service before the URL map stops routing to it, which is refused.
  fix: Give the URL map a name that changes with the set of backends, and create_before_destroy.
  at:
  - google_compute_backend_service.app
  - google_compute_url_map.router
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "apps" {
        type    = set(string)
        default = ["home", "wiki"]
      }

      resource "google_compute_backend_service" "app" {
        for_each = var.apps
        name     = each.key
      }

      resource "google_compute_url_map" "router" {
        name            = "router"
        default_service = google_compute_backend_service.app["home"].id

        dynamic "host_rule" {
          for_each = var.apps
          content {
            hosts        = ["${host_rule.key}.example.org"]
            path_matcher = host_rule.key
          }
        }

        dynamic "path_matcher" {
          for_each = var.apps
          content {
            name            = path_matcher.key
            default_service = google_compute_backend_service.app[path_matcher.key].id
          }
        }
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "apps" {
        type    = set(string)
        default = ["home", "wiki"]
      }

      resource "google_compute_backend_service" "app" {
        for_each = var.apps
        name     = each.key
      }

      resource "google_compute_url_map" "router" {
        name            = "router-${random_id.routes.hex}"
        default_service = google_compute_backend_service.app["home"].id

        dynamic "host_rule" {
          for_each = var.apps
          content {
            hosts        = ["${host_rule.key}.example.org"]
            path_matcher = host_rule.key
          }
        }

        dynamic "path_matcher" {
          for_each = var.apps
          content {
            name            = path_matcher.key
            default_service = google_compute_backend_service.app[path_matcher.key].id
          }
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "random_id" "routes" {
        byte_length = 2
        keepers     = { apps = join(",", var.apps) }
      }
- name: google-certificate-rotated-under-proxy
  source: https://github.com/terraform-google-modules/terraform-google-lb-http/issues/21
  provider: google
  mechanism: replacement while in use
  happens: A new key or certificate replaces the SSL certificate, and the old one cannot be deleted while the proxy holds it.
  fix: Use name_prefix and create_before_destroy.
  at:
  - google_compute_ssl_certificate.edge
  - google_compute_target_https_proxy.edge
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "key_pem" { type = string }
      variable "chain_pem" { type = string }
      variable "url_map" { type = string }

      resource "google_compute_ssl_certificate" "edge" {
        name        = "edge-cert"
        private_key = var.key_pem
        certificate = var.chain_pem
      }

      resource "google_compute_target_https_proxy" "edge" {
        name             = "edge"
        url_map          = var.url_map
        ssl_certificates = [google_compute_ssl_certificate.edge.self_link]
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "key_pem" { type = string }
      variable "chain_pem" { type = string }
      variable "url_map" { type = string }

      resource "google_compute_ssl_certificate" "edge" {
        name_prefix = "edge-"
        private_key = var.key_pem
        certificate = var.chain_pem

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "google_compute_target_https_proxy" "edge" {
        name             = "edge"
        url_map          = var.url_map
        ssl_certificates = [google_compute_ssl_certificate.edge.self_link]
      }
- name: google-postgres-user-owns-objects
  source: https://github.com/hashicorp/terraform-provider-google/issues/7677
  provider: google
  mechanism: role still owns objects
  happens: The Cloud SQL user cannot be deleted once it owns objects in PostgreSQL, which blocks the destroy of the instance.
  fix: Abandon the user; it goes with the instance.
  at:
  - google_sql_user.app
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "password" { type = string }

      resource "google_sql_database_instance" "main" {
        database_version    = "POSTGRES_15"
        deletion_protection = false

        settings {
          tier = "db-g1-small"
        }
      }

      resource "google_sql_database" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
      }

      resource "google_sql_user" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
        password = var.password
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "password" { type = string }

      resource "google_sql_database_instance" "main" {
        database_version    = "POSTGRES_15"
        deletion_protection = false

        settings {
          tier = "db-g1-small"
        }
      }

      resource "google_sql_database" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
      }

      resource "google_sql_user" "app" {
        name     = "app"
        instance = google_sql_database_instance.main.name
        password = var.password

        deletion_policy = "ABANDON"
      }
- name: google-shared-vpc-host-disabled-first
  source: https://github.com/hashicorp/terraform-provider-google/issues/6177
  provider: google
  mechanism: missing ordering
  happens: The shared VPC host is disabled while a service project is still attached, which is refused.
  fix: Take the host project from the host resource, so that the attachment goes first.
  at:
  - google_compute_shared_vpc_host_project.net
  - google_compute_shared_vpc_service_project.team
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "host_project" { type = string }
      variable "team_project" { type = string }

      resource "google_compute_shared_vpc_host_project" "net" {
        project = var.host_project
      }

      resource "google_compute_shared_vpc_service_project" "team" {
        host_project    = var.host_project
        service_project = var.team_project
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "host_project" { type = string }
      variable "team_project" { type = string }

      resource "google_compute_shared_vpc_host_project" "net" {
        project = var.host_project
      }

      resource "google_compute_shared_vpc_service_project" "team" {
        host_project    = google_compute_shared_vpc_host_project.net.project
        service_project = var.team_project
      }
- name: google-key-ring-survives-destroy
  source: https://github.com/konstructio/kubefirst/issues/1741
  provider: google
  mechanism: name stays taken after destroy
  happens: The key ring stays in the project after destroy, so the next apply fails because the name exists.
  fix: Add a random suffix to the name of the ring.
  at:
  - google_kms_key_ring.unseal
  - google_kms_crypto_key.unseal
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "cluster" { default = "platform" }

      resource "google_kms_key_ring" "unseal" {
        name     = "unseal-${var.cluster}"
        location = "global"
      }

      resource "google_kms_crypto_key" "unseal" {
        name     = "unseal"
        key_ring = google_kms_key_ring.unseal.id
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "demo-4417"
        region  = "europe-west1"
      }

      variable "cluster" { default = "platform" }

      resource "google_kms_key_ring" "unseal" {
        name     = "unseal-${var.cluster}-${random_id.ring.hex}"
        location = "global"
      }

      resource "google_kms_crypto_key" "unseal" {
        name     = "unseal"
        key_ring = google_kms_key_ring.unseal.id
      }

      resource "random_id" "ring" {
        byte_length = 4
      }
- name: kubernetes-claim-deleted-under-pods
  source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1747
  provider: kubernetes
  mechanism: missing ordering
  happens: The volume claim waits on its protection finalizer until the timeout, because the pods that mount it are not removed first.
  fix: Refer to the claim resource from the workload.
  at:
  - kubernetes_persistent_volume_claim.metrics
  - kubernetes_deployment.metrics
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      resource "kubernetes_persistent_volume_claim" "metrics" {
        metadata {
          name = "metrics-data"
        }
        spec {
          access_modes = ["ReadWriteOnce"]
          resources {
            requests = { storage = "20Gi" }
          }
        }
      }

      resource "kubernetes_deployment" "metrics" {
        metadata {
          name = "metrics"
        }
        spec {
          selector {
            match_labels = { app = "metrics" }
          }
          template {
            metadata {
              labels = { app = "metrics" }
            }
            spec {
              container {
                name  = "prometheus"
                image = "prom/prometheus:v2.36.0"
                volume_mount {
                  name       = "data"
                  mount_path = "/prometheus"
                }
              }
              volume {
                name = "data"
                persistent_volume_claim {
                  claim_name = "metrics-data"
                }
              }
            }
          }
        }
      }
  fixed:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      resource "kubernetes_persistent_volume_claim" "metrics" {
        metadata {
          name = "metrics-data"
        }
        spec {
          access_modes = ["ReadWriteOnce"]
          resources {
            requests = { storage = "20Gi" }
          }
        }
      }

      resource "kubernetes_deployment" "metrics" {
        metadata {
          name = "metrics"
        }
        spec {
          selector {
            match_labels = { app = "metrics" }
          }
          template {
            metadata {
              labels = { app = "metrics" }
            }
            spec {
              container {
                name  = "prometheus"
                image = "prom/prometheus:v2.36.0"
                volume_mount {
                  name       = "data"
                  mount_path = "/prometheus"
                }
              }
              volume {
                name = "data"
                persistent_volume_claim {
                  claim_name = kubernetes_persistent_volume_claim.metrics.metadata[0].name
                }
              }
            }
          }
        }
      }
- name: helm-ingress-controller-gone-before-chart
  source: https://github.com/opendatacube/datacube-k8s-eks/issues/45
  provider: kubernetes
  mechanism: controller removed before its objects
  happens: The ingress controller is uninstalled alongside the monitoring chart, so the chart's load balancer stays and keeps the certificate
    in use.
  fix: Make the chart depend on the controller (tried in the thread, not enough alone) and pause between the two.
  at:
  - helm_release.monitoring
  - helm_release.lb_controller
  - aws_acm_certificate.grafana
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      variable "cluster" { type = string }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        namespace  = "kube-system"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        values     = [yamlencode({ clusterName = var.cluster })]
      }

      resource "aws_acm_certificate" "grafana" {
        domain_name       = "grafana.example.org"
        validation_method = "DNS"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "helm_release" "monitoring" {
        name       = "monitoring"
        repository = "https://prometheus-community.github.io/helm-charts"
        chart      = "kube-prometheus-stack"
        values = [yamlencode({
          grafana = {
            ingress = {
              enabled = true
              hosts   = ["grafana.example.org"]
              annotations = {
                "kubernetes.io/ingress.class"               = "alb"
                "alb.ingress.kubernetes.io/certificate-arn" = aws_acm_certificate.grafana.arn
              }
            }
          }
        })]
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      variable "cluster" { type = string }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        namespace  = "kube-system"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        values     = [yamlencode({ clusterName = var.cluster })]
      }

      resource "aws_acm_certificate" "grafana" {
        domain_name       = "grafana.example.org"
        validation_method = "DNS"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "helm_release" "monitoring" {
        name       = "monitoring"
        repository = "https://prometheus-community.github.io/helm-charts"
        chart      = "kube-prometheus-stack"
        values = [yamlencode({
          grafana = {
            ingress = {
              enabled = true
              hosts   = ["grafana.example.org"]
              annotations = {
                "kubernetes.io/ingress.class"               = "alb"
                "alb.ingress.kubernetes.io/certificate-arn" = aws_acm_certificate.grafana.arn
              }
            }
          }
        })]

        depends_on = [time_sleep.release]
      }

      resource "time_sleep" "release" {
        destroy_duration = "3m"
        depends_on       = [helm_release.lb_controller, aws_acm_certificate.grafana]
      }
- name: helm-gateway-leaves-security-groups
  source: https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1843
  provider: kubernetes
  mechanism: controller removed before its cleanup ends
  happens: The Istio gateway and the load balancer controller are uninstalled moments apart; security groups remain and the VPC cannot be deleted.
  fix: Order the gateway after the controller with a pause at destroy. The thread uninstalls the gateway by hand first.
  at:
  - helm_release.gateway
  - helm_release.lb_controller
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      variable "cluster" { type = string }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        namespace  = "kube-system"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        values     = [yamlencode({ clusterName = var.cluster })]
      }

      resource "helm_release" "gateway" {
        name             = "istio-ingress"
        namespace        = "istio-ingress"
        create_namespace = true
        repository       = "https://istio-release.storage.googleapis.com/charts"
        chart            = "gateway"
        values = [yamlencode({
          service = {
            annotations = {
              "service.beta.kubernetes.io/aws-load-balancer-type"            = "external"
              "service.beta.kubernetes.io/aws-load-balancer-nlb-target-type" = "ip"
            }
          }
        })]
      }
  fixed:
    main.tf: |
      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      variable "cluster" { type = string }

      resource "helm_release" "lb_controller" {
        name       = "aws-load-balancer-controller"
        namespace  = "kube-system"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        values     = [yamlencode({ clusterName = var.cluster })]
      }

      resource "helm_release" "gateway" {
        name             = "istio-ingress"
        namespace        = "istio-ingress"
        create_namespace = true
        repository       = "https://istio-release.storage.googleapis.com/charts"
        chart            = "gateway"
        values = [yamlencode({
          service = {
            annotations = {
              "service.beta.kubernetes.io/aws-load-balancer-type"            = "external"
              "service.beta.kubernetes.io/aws-load-balancer-nlb-target-type" = "ip"
            }
          }
        })]

        depends_on = [time_sleep.release]
      }

      resource "time_sleep" "release" {
        destroy_duration = "3m"
        depends_on       = [helm_release.lb_controller]
      }
- name: karpenter-removed-before-nodes-end
  source: https://github.com/aws/karpenter-provider-aws/issues/4223
  provider: kubernetes
  mechanism: controller removed before its cleanup ends
  happens: Karpenter is uninstalled right after its provisioner is deleted, before it has ended its nodes, and an instance is left running.
  fix: Pause at destroy between the provisioner and the controller.
  at:
  - kubernetes_manifest.provisioner
  - helm_release.karpenter
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      variable "cluster" { type = string }
      variable "role_arn" { type = string }

      resource "helm_release" "karpenter" {
        name             = "karpenter"
        namespace        = "karpenter"
        create_namespace = true
        repository       = "https://charts.karpenter.sh"
        chart            = "karpenter"
        version          = "0.16.3"
        values = [yamlencode({
          clusterName    = var.cluster
          serviceAccount = { annotations = { "eks.amazonaws.com/role-arn" = var.role_arn } }
        })]
      }

      resource "kubernetes_manifest" "provisioner" {
        manifest = {
          apiVersion = "karpenter.sh/v1alpha5"
          kind       = "Provisioner"
          metadata   = { name = "general" }
          spec = {
            ttlSecondsAfterEmpty = 30
            provider = {
              subnetSelector        = { "karpenter.sh/discovery" = var.cluster }
              securityGroupSelector = { "karpenter.sh/discovery" = var.cluster }
            }
          }
        }

        depends_on = [helm_release.karpenter]
      }
  fixed:
    main.tf: |
      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      variable "cluster" { type = string }
      variable "role_arn" { type = string }

      resource "helm_release" "karpenter" {
        name             = "karpenter"
        namespace        = "karpenter"
        create_namespace = true
        repository       = "https://charts.karpenter.sh"
        chart            = "karpenter"
        version          = "0.16.3"
        values = [yamlencode({
          clusterName    = var.cluster
          serviceAccount = { annotations = { "eks.amazonaws.com/role-arn" = var.role_arn } }
        })]
      }

      resource "kubernetes_manifest" "provisioner" {
        manifest = {
          apiVersion = "karpenter.sh/v1alpha5"
          kind       = "Provisioner"
          metadata   = { name = "general" }
          spec = {
            ttlSecondsAfterEmpty = 30
            provider = {
              subnetSelector        = { "karpenter.sh/discovery" = var.cluster }
              securityGroupSelector = { "karpenter.sh/discovery" = var.cluster }
            }
          }
        }

        depends_on = [time_sleep.drain]
      }

      resource "time_sleep" "drain" {
        destroy_duration = "5m"
        depends_on       = [helm_release.karpenter]
      }
- name: helm-istio-definitions-block-reinstall
  source: https://github.com/magic7s/k8s-hybrid-cloud/issues/5
  provider: kubernetes
  mechanism: uninstall leaves objects behind
  happens: Uninstalling Istio leaves its custom resource definitions, and the next install fails because they exist.
  fix: Delete the definitions after the uninstall; the thread does so by hand.
  at:
  - helm_release.istio
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      resource "helm_release" "istio" {
        name       = "istio"
        namespace  = "istio-system"
        repository = "https://storage.googleapis.com/istio-release/releases/1.0.5/charts"
        chart      = "istio"
      }
  fixed:
    main.tf: |
      provider "helm" {
        kubernetes = {
          config_path = "~/.kube/config"
        }
      }

      resource "helm_release" "istio" {
        name       = "istio"
        namespace  = "istio-system"
        repository = "https://storage.googleapis.com/istio-release/releases/1.0.5/charts"
        chart      = "istio"

        depends_on = [terraform_data.definitions]
      }

      resource "terraform_data" "definitions" {
        provisioner "local-exec" {
          when    = destroy
          command = "kubectl get crd -o name | grep istio.io | xargs -r kubectl delete"
        }
      }
- name: postgresql-role-dropped-before-default-privileges
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/issues/381
  provider: postgresql
  mechanism: missing ordering
  happens: The default privileges name the reader role through a variable, so the role is dropped while they still exist; a second destroy works.
  fix: Refer to the role resource.
  at:
  - postgresql_role.reader
  - postgresql_default_privileges.reader
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          postgresql = { source = "cyrilgdn/postgresql" }
        }
      }

      variable "host" { type = string }
      variable "password" { type = string }

      provider "postgresql" {
        host      = var.host
        username  = "postgres"
        password  = var.password
        database  = "postgres"
        superuser = false
      }

      variable "database" { default = "etl" }
      variable "owner" { default = "etl" }
      variable "reader" { default = "etl_reader" }

      resource "postgresql_role" "owner" {
        name  = var.owner
        login = true
      }

      resource "postgresql_role" "reader" {
        name  = var.reader
        login = true
      }

      resource "postgresql_database" "etl" {
        name  = var.database
        owner = postgresql_role.owner.name
      }

      resource "postgresql_default_privileges" "reader" {
        role        = var.reader
        owner       = var.owner
        database    = var.database
        schema      = "public"
        object_type = "table"
        privileges  = ["SELECT"]

        depends_on = [postgresql_database.etl]
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          postgresql = { source = "cyrilgdn/postgresql" }
        }
      }

      variable "host" { type = string }
      variable "password" { type = string }

      provider "postgresql" {
        host      = var.host
        username  = "postgres"
        password  = var.password
        database  = "postgres"
        superuser = false
      }

      variable "database" { default = "etl" }
      variable "owner" { default = "etl" }
      variable "reader" { default = "etl_reader" }

      resource "postgresql_role" "owner" {
        name  = var.owner
        login = true
      }

      resource "postgresql_role" "reader" {
        name  = var.reader
        login = true
      }

      resource "postgresql_database" "etl" {
        name  = var.database
        owner = postgresql_role.owner.name
      }

      resource "postgresql_default_privileges" "reader" {
        role        = postgresql_role.reader.name
        owner       = var.owner
        database    = var.database
        schema      = "public"
        object_type = "table"
        privileges  = ["SELECT"]

        depends_on = [postgresql_database.etl]
      }
- name: postgresql-owner-removed-before-publication-update
  source: https://github.com/cyrilgdn/terraform-provider-postgresql/issues/435
  provider: postgresql
  mechanism: removal before its user is updated
  happens: Removing a role together with its ownership of a publication in another database drops the role first, which is refused.
  fix: Have create_before_destroy on the role, so that the publication is updated first.
  at:
  - postgresql_role.publisher
  - postgresql_publication.changes
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          postgresql = { source = "cyrilgdn/postgresql" }
        }
      }

      variable "host" { type = string }
      variable "password" { type = string }

      provider "postgresql" {
        host      = var.host
        username  = "postgres"
        password  = var.password
        database  = "postgres"
        superuser = false
      }

      variable "own_publisher" { default = true }

      resource "postgresql_database" "sales" {
        name = "sales"
      }

      resource "postgresql_role" "publisher" {
        count = var.own_publisher ? 1 : 0
        name  = "sales_publisher"
      }

      resource "postgresql_publication" "changes" {
        name     = "changes"
        database = postgresql_database.sales.name
        owner    = var.own_publisher ? postgresql_role.publisher[0].name : "postgres"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          postgresql = { source = "cyrilgdn/postgresql" }
        }
      }

      variable "host" { type = string }
      variable "password" { type = string }

      provider "postgresql" {
        host      = var.host
        username  = "postgres"
        password  = var.password
        database  = "postgres"
        superuser = false
      }

      variable "own_publisher" { default = true }

      resource "postgresql_database" "sales" {
        name = "sales"
      }

      resource "postgresql_role" "publisher" {
        count = var.own_publisher ? 1 : 0
        name  = "sales_publisher"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "postgresql_publication" "changes" {
        name     = "changes"
        database = postgresql_database.sales.name
        owner    = var.own_publisher ? postgresql_role.publisher[0].name : "postgres"
      }
- name: datadog-monitor-removed-under-objective
  source: https://github.com/DataDog/terraform-provider-datadog/issues/439
  provider: datadog
  mechanism: removal before its user is updated
  happens: Removing a monitor and its place in a service level objective in one apply deletes the monitor first, which is refused.
  fix: Set force_delete on the monitors.
  at:
  - datadog_monitor.latency
  - datadog_monitor.errors
  - datadog_service_level_objective.checkout
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          datadog = { source = "DataDog/datadog" }
        }
      }

      resource "datadog_monitor" "latency" {
        name    = "Checkout latency"
        type    = "metric alert"
        message = "Checkout needs attention."
        query   = "avg(last_5m):avg:checkout.latency{*} > 2"
      }

      resource "datadog_monitor" "errors" {
        name    = "Checkout errors"
        type    = "metric alert"
        message = "Checkout needs attention."
        query   = "avg(last_5m):avg:checkout.errors{*} > 2"
      }

      resource "datadog_service_level_objective" "checkout" {
        name        = "Checkout"
        type        = "monitor"
        monitor_ids = [datadog_monitor.latency.id, datadog_monitor.errors.id]

        thresholds {
          timeframe = "30d"
          target    = 99.5
        }
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          datadog = { source = "DataDog/datadog" }
        }
      }

      resource "datadog_monitor" "latency" {
        name    = "Checkout latency"
        type    = "metric alert"
        message = "Checkout needs attention."
        query   = "avg(last_5m):avg:checkout.latency{*} > 2"

        force_delete = true
      }

      resource "datadog_monitor" "errors" {
        name    = "Checkout errors"
        type    = "metric alert"
        message = "Checkout needs attention."
        query   = "avg(last_5m):avg:checkout.errors{*} > 2"

        force_delete = true
      }

      resource "datadog_service_level_objective" "checkout" {
        name        = "Checkout"
        type        = "monitor"
        monitor_ids = [datadog_monitor.latency.id, datadog_monitor.errors.id]

        thresholds {
          timeframe = "30d"
          target    = 99.5
        }
      }
- name: vault-auth-config-path-has-no-delete
  source: https://github.com/hashicorp/vault-plugin-auth-kubernetes/issues/13
  provider: vault
  mechanism: object has no delete
  happens: A generic secret writes the Kubernetes auth method's config path, which does not support delete, so the destroy fails.
  fix: Write it with vault_generic_endpoint and disable_delete.
  at:
  - vault_generic_secret.cluster
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "vault" {}

      variable "api_server" { type = string }
      variable "ca_pem" { type = string }

      resource "vault_generic_secret" "cluster" {
        path = "auth/kubernetes/config"
        data_json = jsonencode({
          kubernetes_host    = var.api_server
          kubernetes_ca_cert = var.ca_pem
        })
      }
  fixed:
    main.tf: |
      provider "vault" {}

      variable "api_server" { type = string }
      variable "ca_pem" { type = string }

      resource "vault_generic_endpoint" "cluster" {
        path = "auth/kubernetes/config"
        data_json = jsonencode({
          kubernetes_host    = var.api_server
          kubernetes_ca_cert = var.ca_pem
        })

        disable_delete = true
      }
- name: github-archived-repository-refuses-child-deletes
  source: https://github.com/integrations/terraform-provider-github/issues/877
  provider: github
  mechanism: parent is read-only
  happens: The repository is archived and so read-only; removing its collaborator gets a 403 and the destroy stops.
  fix: Unarchive the repository before destroying it.
  at:
  - github_repository.legacy
  - github_repository_collaborator.contractor
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          github = { source = "integrations/github" }
        }
      }

      provider "github" {
        owner = "example"
      }

      resource "github_repository" "legacy" {
        name       = "legacy-billing"
        visibility = "private"
        archived   = true
      }

      resource "github_repository_collaborator" "contractor" {
        repository = github_repository.legacy.name
        username   = "example-contractor"
        permission = "push"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          github = { source = "integrations/github" }
        }
      }

      provider "github" {
        owner = "example"
      }

      resource "github_repository" "legacy" {
        name       = "legacy-billing"
        visibility = "private"
        archived   = false
      }

      resource "github_repository_collaborator" "contractor" {
        repository = github_repository.legacy.name
        username   = "example-contractor"
        permission = "push"
      }
- name: github-archive-on-destroy-loses-branches
  source: https://github.com/integrations/terraform-provider-github/issues/2449
  provider: github
  mechanism: children deleted from a retained parent
  happens: The repository is archived instead of deleted, but its managed branches are deleted first, so the archive holds no code.
  fix: Stop managing the branch, without destroying it.
  at:
  - github_branch.develop
  - github_repository.tool
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          github = { source = "integrations/github" }
        }
      }

      provider "github" {
        owner = "example"
      }

      resource "github_repository" "tool" {
        name               = "tool"
        visibility         = "private"
        auto_init          = true
        archive_on_destroy = true
      }

      resource "github_branch" "develop" {
        repository = github_repository.tool.name
        branch     = "develop"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          github = { source = "integrations/github" }
        }
      }

      provider "github" {
        owner = "example"
      }

      resource "github_repository" "tool" {
        name               = "tool"
        visibility         = "private"
        auto_init          = true
        archive_on_destroy = true
      }

      removed {
        from = github_branch.develop

        lifecycle {
          destroy = false
        }
      }
- name: databricks-binding-removed-before-location
  source: https://github.com/databricks/terraform-provider-databricks/issues/3903
  provider: databricks
  mechanism: access removed before its user
  happens: The binding to the provider's own workspace is destroyed first; the isolated external location is then out of reach and cannot be deleted.
  fix: Do not manage the binding to the workspace that creates the location.
  at:
  - databricks_external_location.landing
  - databricks_workspace_binding.landing
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          databricks = { source = "databricks/databricks" }
        }
      }

      variable "credential" { type = string }
      variable "workspace_resource_group" { type = string }

      provider "azurerm" {
        features {}
      }

      data "azurerm_databricks_workspace" "main" {
        name                = "analytics"
        resource_group_name = var.workspace_resource_group
      }

      provider "databricks" {
        host = data.azurerm_databricks_workspace.main.workspace_url
      }

      resource "databricks_external_location" "landing" {
        name            = "landing"
        url             = "abfss://landing@examplelake.dfs.core.windows.net/"
        credential_name = var.credential
        isolation_mode  = "ISOLATION_MODE_ISOLATED"
        force_destroy   = true
      }

      resource "databricks_workspace_binding" "landing" {
        securable_name = databricks_external_location.landing.name
        securable_type = "external_location"
        workspace_id   = data.azurerm_databricks_workspace.main.workspace_id
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          databricks = { source = "databricks/databricks" }
        }
      }

      variable "credential" { type = string }
      variable "workspace_resource_group" { type = string }

      provider "azurerm" {
        features {}
      }

      data "azurerm_databricks_workspace" "main" {
        name                = "analytics"
        resource_group_name = var.workspace_resource_group
      }

      provider "databricks" {
        host = data.azurerm_databricks_workspace.main.workspace_url
      }

      resource "databricks_external_location" "landing" {
        name            = "landing"
        url             = "abfss://landing@examplelake.dfs.core.windows.net/"
        credential_name = var.credential
        isolation_mode  = "ISOLATION_MODE_ISOLATED"
        force_destroy   = true
      }
- name: oci-instance-configuration-replaced-under-pool
  source: https://github.com/oracle-quickstart/oci-hpc/issues/11
  provider: oci
  mechanism: replacement while in use
  happens: Editing the stack replaces the instance configuration, and deleting the old one gets a 409 because a pool uses it.
  fix: Add create_before_destroy to the configuration.
  at:
  - oci_core_instance_configuration.node
  - oci_core_instance_pool.nodes
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          oci = { source = "oracle/oci" }
        }
      }

      variable "compartment_id" { type = string }
      variable "image_id" { type = string }
      variable "subnet_id" { type = string }
      variable "availability_domain" { type = string }

      resource "oci_core_instance_configuration" "node" {
        compartment_id = var.compartment_id

        instance_details {
          instance_type = "compute"
          launch_details {
            compartment_id = var.compartment_id
            shape          = "VM.Standard2.4"
            source_details {
              source_type = "image"
              image_id    = var.image_id
            }
          }
        }
      }

      resource "oci_core_instance_pool" "nodes" {
        compartment_id            = var.compartment_id
        instance_configuration_id = oci_core_instance_configuration.node.id
        size                      = 2

        placement_configurations {
          availability_domain = var.availability_domain
          primary_subnet_id   = var.subnet_id
        }
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          oci = { source = "oracle/oci" }
        }
      }

      variable "compartment_id" { type = string }
      variable "image_id" { type = string }
      variable "subnet_id" { type = string }
      variable "availability_domain" { type = string }

      resource "oci_core_instance_configuration" "node" {
        compartment_id = var.compartment_id

        instance_details {
          instance_type = "compute"
          launch_details {
            compartment_id = var.compartment_id
            shape          = "VM.Standard2.4"
            source_details {
              source_type = "image"
              image_id    = var.image_id
            }
          }
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "oci_core_instance_pool" "nodes" {
        compartment_id            = var.compartment_id
        instance_configuration_id = oci_core_instance_configuration.node.id
        size                      = 2

        placement_configurations {
          availability_domain = var.availability_domain
          primary_subnet_id   = var.subnet_id
        }
      }
- name: scaleway-certificate-replaced-under-frontend
  source: https://github.com/scaleway/terraform-provider-scaleway/issues/1249
  provider: scaleway
  mechanism: replacement while in use
  happens: Adding a name replaces the certificate, and the old one cannot be deleted while a frontend uses it.
  fix: Add create_before_destroy to the certificate.
  at:
  - scaleway_lb_certificate.site
  - scaleway_lb_frontend.https
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          scaleway = { source = "scaleway/scaleway" }
        }
      }

      resource "scaleway_lb_ip" "site" {}

      resource "scaleway_lb" "site" {
        ip_ids = [scaleway_lb_ip.site.id]
        type   = "LB-S"
      }

      resource "scaleway_lb_backend" "web" {
        lb_id            = scaleway_lb.site.id
        forward_protocol = "http"
        forward_port     = 80
      }

      resource "scaleway_lb_certificate" "site" {
        lb_id = scaleway_lb.site.id
        name  = "site"

        letsencrypt {
          common_name              = "example.org"
          subject_alternative_name = ["www.example.org"]
        }
      }

      resource "scaleway_lb_frontend" "https" {
        lb_id           = scaleway_lb.site.id
        backend_id      = scaleway_lb_backend.web.id
        inbound_port    = 443
        certificate_ids = [scaleway_lb_certificate.site.id]
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          scaleway = { source = "scaleway/scaleway" }
        }
      }

      resource "scaleway_lb_ip" "site" {}

      resource "scaleway_lb" "site" {
        ip_ids = [scaleway_lb_ip.site.id]
        type   = "LB-S"
      }

      resource "scaleway_lb_backend" "web" {
        lb_id            = scaleway_lb.site.id
        forward_protocol = "http"
        forward_port     = 80
      }

      resource "scaleway_lb_certificate" "site" {
        lb_id = scaleway_lb.site.id
        name  = "site"

        letsencrypt {
          common_name              = "example.org"
          subject_alternative_name = ["www.example.org"]
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "scaleway_lb_frontend" "https" {
        lb_id           = scaleway_lb.site.id
        backend_id      = scaleway_lb_backend.web.id
        inbound_port    = 443
        certificate_ids = [scaleway_lb_certificate.site.id]
      }
