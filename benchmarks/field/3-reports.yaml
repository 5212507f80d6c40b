# Public bug reports, rebuilt in our own code from excerpts of each thread. `fixed` holds only the files that differ.
# Model-labelled; no repair was tried against a service.
- name: aws-target-group-replaced-under-listener
  source: https://github.com/hashicorp/terraform/issues/19630
  provider: aws
  mechanism: replacement while in use
  happens: Replacing a target group deletes the old one first, and the delete waits and fails because a listener still forwards to it.
  fix: Have create_before_destroy on the group, with a name that changes with the settings that force replacement.
  at:
  - aws_lb_target_group.api
  - aws_lb_listener.https
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "vpc_id" { type = string }
      variable "subnet_ids" { type = list(string) }
      variable "certificate_arn" { type = string }
      variable "port" { default = 8443 }

      resource "random_id" "group" {
        byte_length = 2
      }

      resource "aws_lb" "api" {
        name    = "api"
        subnets = var.subnet_ids
      }

      resource "aws_lb_target_group" "api" {
        name        = "api-${random_id.group.hex}"
        vpc_id      = var.vpc_id
        port        = var.port
        protocol    = "HTTPS"
        target_type = "ip"
      }

      resource "aws_lb_listener" "https" {
        load_balancer_arn = aws_lb.api.arn
        port              = 443
        protocol          = "HTTPS"
        certificate_arn   = var.certificate_arn

        default_action {
          type             = "forward"
          target_group_arn = aws_lb_target_group.api.arn
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "vpc_id" { type = string }
      variable "subnet_ids" { type = list(string) }
      variable "certificate_arn" { type = string }
      variable "port" { default = 8443 }

      resource "random_id" "group" {
        byte_length = 2
        keepers     = { port = var.port, vpc = var.vpc_id }
      }

      resource "aws_lb" "api" {
        name    = "api"
        subnets = var.subnet_ids
      }

      resource "aws_lb_target_group" "api" {
        name        = "api-${random_id.group.hex}"
        vpc_id      = var.vpc_id
        port        = var.port
        protocol    = "HTTPS"
        target_type = "ip"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_lb_listener" "https" {
        load_balancer_arn = aws_lb.api.arn
        port              = 443
        protocol          = "HTTPS"
        certificate_arn   = var.certificate_arn

        default_action {
          type             = "forward"
          target_group_arn = aws_lb_target_group.api.arn
        }
      }
- name: aws-exclusive-attachment-strips-other-roles
  source: https://github.com/hashicorp/terraform/issues/23046
  provider: aws
  mechanism: authoritative resource takes too much
  happens: Destroying an exclusive attachment of a shared policy detaches that policy from roles that this configuration never managed.
  fix: Attach the policy with aws_iam_role_policy_attachment.
  at:
  - aws_iam_policy_attachment.reports
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_iam_role" "reports" {
        name = "reports"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "reports" {
        name       = "reports"
        roles      = ["reports"]
        policy_arn = "arn:aws:iam::111122223333:policy/SharedReadAccess"

        depends_on = [aws_iam_role.reports]
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_iam_role" "reports" {
        name = "reports"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "reports" {
        role       = "reports"
        policy_arn = "arn:aws:iam::111122223333:policy/SharedReadAccess"

        depends_on = [aws_iam_role.reports]
      }
- name: aws-cluster-inherits-create-before-destroy
  source: https://github.com/hashicorp/terraform-provider-aws/issues/14866
  provider: aws
  mechanism: inherited create_before_destroy with a fixed name
  happens: A change that replaces the cluster creates the new one first, because the workers pass create_before_destroy on to it, and the name
    is taken.
  fix: Drop create_before_destroy from what depends on the cluster.
  at:
  - aws_eks_cluster.main
  - aws_launch_template.workers
  - aws_autoscaling_group.workers
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "cluster_role_arn" { type = string }
      variable "worker_ami" { type = string }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = var.subnet_ids
        }
      }

      resource "aws_launch_template" "workers" {
        name_prefix   = "platform-workers-"
        image_id      = var.worker_ami
        instance_type = "m5.large"
        user_data     = base64encode("#!/bin/sh\n/etc/eks/bootstrap.sh ${aws_eks_cluster.main.name} --apiserver-endpoint ${aws_eks_cluster.main.endpoint}\n")

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "aws_autoscaling_group" "workers" {
        name_prefix         = "platform-workers-"
        min_size            = 1
        max_size            = 3
        vpc_zone_identifier = var.subnet_ids

        launch_template {
          id      = aws_launch_template.workers.id
          version = aws_launch_template.workers.latest_version
        }

        lifecycle {
          create_before_destroy = true
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "cluster_role_arn" { type = string }
      variable "worker_ami" { type = string }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = var.subnet_ids
        }
      }

      resource "aws_launch_template" "workers" {
        name_prefix   = "platform-workers-"
        image_id      = var.worker_ami
        instance_type = "m5.large"
        user_data     = base64encode("#!/bin/sh\n/etc/eks/bootstrap.sh ${aws_eks_cluster.main.name} --apiserver-endpoint ${aws_eks_cluster.main.endpoint}\n")
      }

      resource "aws_autoscaling_group" "workers" {
        name_prefix         = "platform-workers-"
        min_size            = 1
        max_size            = 3
        vpc_zone_identifier = var.subnet_ids

        launch_template {
          id      = aws_launch_template.workers.id
          version = aws_launch_template.workers.latest_version
        }
      }
- name: aws-permission-lost-with-replaced-function
  source: https://github.com/hashicorp/terraform-provider-aws/issues/20598
  provider: aws
  mechanism: replacement silently removes a child
  happens: Replacing a function deletes its resource policy, but the permission refers to an unchanged name and is not made again, so callers
    are refused.
  fix: Have the permission replaced together with the function.
  at:
  - aws_lambda_function.orders
  - aws_lambda_permission.gateway
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "api_execution_arn" { type = string }

      resource "aws_iam_role" "orders" {
        name = "orders"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
        })
      }

      resource "aws_lambda_function" "orders" {
        function_name = "orders"
        role          = aws_iam_role.orders.arn
        runtime       = "python3.12"
        handler       = "app.handle"
        s3_bucket     = "example-builds"
        s3_key        = "orders.zip"
      }

      resource "aws_lambda_permission" "gateway" {
        statement_id  = "gateway"
        function_name = aws_lambda_function.orders.function_name
        action        = "lambda:InvokeFunction"
        principal     = "apigateway.amazonaws.com"
        source_arn    = "${var.api_execution_arn}/*"
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "api_execution_arn" { type = string }

      resource "aws_iam_role" "orders" {
        name = "orders"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
        })
      }

      resource "aws_lambda_function" "orders" {
        function_name = "orders"
        role          = aws_iam_role.orders.arn
        runtime       = "python3.12"
        handler       = "app.handle"
        s3_bucket     = "example-builds"
        s3_key        = "orders.zip"
      }

      resource "aws_lambda_permission" "gateway" {
        statement_id  = "gateway"
        function_name = aws_lambda_function.orders.function_name
        action        = "lambda:InvokeFunction"
        principal     = "apigateway.amazonaws.com"
        source_arn    = "${var.api_execution_arn}/*"

        lifecycle {
          replace_triggered_by = [aws_lambda_function.orders]
        }
      }
- name: aws-notebook-created-before-its-namesake-is-gone
  source: https://github.com/SebastianUA/terraform-aws-sagemaker/issues/18
  provider: aws
  mechanism: create_before_destroy with a fixed name
  happens: Replacing a named notebook instance fails as a duplicate, because the module creates the new one first.
  fix: Remove create_before_destroy.
  at:
  - module.notebook.aws_sagemaker_notebook_instance.this
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      resource "aws_iam_role" "notebook" {
        name = "notebook"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "sagemaker.amazonaws.com" } }]
        })
      }

      module "notebook" {
        source   = "./modules/notebook"
        name     = "research"
        role_arn = aws_iam_role.notebook.arn
      }
    modules/notebook/main.tf: |
      variable "enabled" { default = true }
      variable "name" { default = "" }
      variable "stage" { default = "dev" }
      variable "role_arn" { type = string }

      resource "aws_sagemaker_notebook_instance" "this" {
        count = var.enabled ? 1 : 0

        name          = var.name == "" ? "notebook-${var.stage}" : var.name
        role_arn      = var.role_arn
        instance_type = "ml.t3.medium"

        lifecycle {
          create_before_destroy = true
        }
      }
  fixed:
    modules/notebook/main.tf: |
      variable "enabled" { default = true }
      variable "name" { default = "" }
      variable "stage" { default = "dev" }
      variable "role_arn" { type = string }

      resource "aws_sagemaker_notebook_instance" "this" {
        count = var.enabled ? 1 : 0

        name          = var.name == "" ? "notebook-${var.stage}" : var.name
        role_arn      = var.role_arn
        instance_type = "ml.t3.medium"
      }
- name: aws-versioned-and-log-buckets-not-empty
  source: https://github.com/airbnb/binaryalert/issues/78
  provider: aws
  mechanism: non-empty container
  happens: Destroy fails on a versioned upload bucket and on the bucket for its access logs, since both hold objects.
  fix: Set force_destroy on both.
  at:
  - aws_s3_bucket.samples
  - aws_s3_bucket.access_logs
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "prefix" { default = "scanner" }

      resource "aws_s3_bucket" "access_logs" {
        bucket = "${var.prefix}-samples-logs"
      }

      resource "aws_s3_bucket" "samples" {
        bucket = "${var.prefix}-samples"
      }

      resource "aws_s3_bucket_versioning" "samples" {
        bucket = aws_s3_bucket.samples.id

        versioning_configuration {
          status = "Enabled"
        }
      }

      resource "aws_s3_bucket_logging" "samples" {
        bucket        = aws_s3_bucket.samples.id
        target_bucket = aws_s3_bucket.access_logs.id
        target_prefix = "samples/"
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "prefix" { default = "scanner" }

      resource "aws_s3_bucket" "access_logs" {
        bucket        = "${var.prefix}-samples-logs"
        force_destroy = true
      }

      resource "aws_s3_bucket" "samples" {
        bucket        = "${var.prefix}-samples"
        force_destroy = true
      }

      resource "aws_s3_bucket_versioning" "samples" {
        bucket = aws_s3_bucket.samples.id

        versioning_configuration {
          status = "Enabled"
        }
      }

      resource "aws_s3_bucket_logging" "samples" {
        bucket        = aws_s3_bucket.samples.id
        target_bucket = aws_s3_bucket.access_logs.id
        target_prefix = "samples/"
      }
- name: aws-airflow-log-groups-left-behind
  source: https://github.com/aws-ia/terraform-aws-mwaa/issues/64
  provider: aws
  mechanism: runtime-created leftovers
  happens: The Airflow environment creates a log group for each enabled log type, and these remain after destroy.
  fix: Declare the log groups, and have the environment depend on them.
  at:
  - aws_mwaa_environment.main
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "name" { default = "pipelines" }
      variable "dag_bucket_arn" { type = string }
      variable "execution_role_arn" { type = string }
      variable "subnet_ids" { type = list(string) }
      variable "security_group_ids" { type = list(string) }

      resource "aws_mwaa_environment" "main" {
        name               = var.name
        source_bucket_arn  = var.dag_bucket_arn
        dag_s3_path        = "dags"
        execution_role_arn = var.execution_role_arn

        network_configuration {
          subnet_ids         = var.subnet_ids
          security_group_ids = var.security_group_ids
        }

        logging_configuration {
          scheduler_logs {
            enabled   = true
            log_level = "INFO"
          }
          task_logs {
            enabled   = true
            log_level = "INFO"
          }
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "name" { default = "pipelines" }
      variable "dag_bucket_arn" { type = string }
      variable "execution_role_arn" { type = string }
      variable "subnet_ids" { type = list(string) }
      variable "security_group_ids" { type = list(string) }

      resource "aws_cloudwatch_log_group" "airflow" {
        for_each          = toset(["Scheduler", "Task"])
        name              = "airflow-${var.name}-${each.key}"
        retention_in_days = 14
      }

      resource "aws_mwaa_environment" "main" {
        name               = var.name
        source_bucket_arn  = var.dag_bucket_arn
        dag_s3_path        = "dags"
        execution_role_arn = var.execution_role_arn

        network_configuration {
          subnet_ids         = var.subnet_ids
          security_group_ids = var.security_group_ids
        }

        logging_configuration {
          scheduler_logs {
            enabled   = true
            log_level = "INFO"
          }
          task_logs {
            enabled   = true
            log_level = "INFO"
          }
        }

        depends_on = [aws_cloudwatch_log_group.airflow]
      }
- name: aws-service-role-emptied-before-tasks-stop
  source: https://github.com/cloudposse/terraform-aws-ecs-alb-service-task/issues/182
  provider: aws
  mechanism: access removed before its user
  happens: The rights of the service's role are removed while its tasks are still stopping, and the tasks stay in deprovisioning until the rights
    return.
  fix: Have the service depend on the role's policy.
  at:
  - aws_ecs_service.web
  - aws_iam_role_policy.balancer
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "cluster_arn" { type = string }
      variable "target_group_arn" { type = string }

      resource "aws_iam_role" "service" {
        name = "service"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy" "balancer" {
        role = aws_iam_role.service.id
        policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect   = "Allow"
            Action   = ["ec2:Describe*", "elasticloadbalancing:Describe*", "elasticloadbalancing:RegisterTargets", "elasticloadbalancing:DeregisterTargets"]
            Resource = "*"
          }]
        })
      }

      resource "aws_ecs_task_definition" "web" {
        family                = "web"
        container_definitions = jsonencode([{ name = "web", image = "nginx:1.27", memory = 256, portMappings = [{ containerPort = 80 }] }])
      }

      resource "aws_ecs_service" "web" {
        name            = "web"
        cluster         = var.cluster_arn
        task_definition = aws_ecs_task_definition.web.arn
        desired_count   = 2
        iam_role        = aws_iam_role.service.arn

        load_balancer {
          target_group_arn = var.target_group_arn
          container_name   = "web"
          container_port   = 80
        }
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "cluster_arn" { type = string }
      variable "target_group_arn" { type = string }

      resource "aws_iam_role" "service" {
        name = "service"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy" "balancer" {
        role = aws_iam_role.service.id
        policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect   = "Allow"
            Action   = ["ec2:Describe*", "elasticloadbalancing:Describe*", "elasticloadbalancing:RegisterTargets", "elasticloadbalancing:DeregisterTargets"]
            Resource = "*"
          }]
        })
      }

      resource "aws_ecs_task_definition" "web" {
        family                = "web"
        container_definitions = jsonencode([{ name = "web", image = "nginx:1.27", memory = 256, portMappings = [{ containerPort = 80 }] }])
      }

      resource "aws_ecs_service" "web" {
        name            = "web"
        cluster         = var.cluster_arn
        task_definition = aws_ecs_task_definition.web.arn
        desired_count   = 2
        iam_role        = aws_iam_role.service.arn

        load_balancer {
          target_group_arn = var.target_group_arn
          container_name   = "web"
          container_port   = 80
        }

        depends_on = [aws_iam_role_policy.balancer]
      }
- name: azure-template-deployment-keeps-subnet-busy
  source: https://github.com/hashicorp/terraform/issues/18814
  provider: azure
  mechanism: delete leaves what it created
  happens: Deleting the template deployment removes only its record, so the interface that it made stays and the subnet cannot be deleted.
  fix: Use azurerm_resource_group_template_deployment, which deletes what the template made.
  at:
  - azurerm_template_deployment.appliance
  - azurerm_subnet.main
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "~> 2.99" }
        }
      }

      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      resource "azurerm_template_deployment" "appliance" {
        name                = "appliance"
        resource_group_name = azurerm_resource_group.main.name
        deployment_mode     = "Incremental"

        template_body = jsonencode({
          "$schema"      = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
          contentVersion = "1.0.0.0"
          resources = [{
            type       = "Microsoft.Network/networkInterfaces"
            apiVersion = "2020-11-01"
            name       = "appliance"
            location   = "[resourceGroup().location]"
            properties = {
              ipConfigurations = [{ name = "primary", properties = { subnet = { id = azurerm_subnet.main.id } } }]
            }
          }]
        })
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "~> 2.99" }
        }
      }

      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      resource "azurerm_resource_group_template_deployment" "appliance" {
        name                = "appliance"
        resource_group_name = azurerm_resource_group.main.name
        deployment_mode     = "Incremental"

        template_content = jsonencode({
          "$schema"      = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
          contentVersion = "1.0.0.0"
          resources = [{
            type       = "Microsoft.Network/networkInterfaces"
            apiVersion = "2020-11-01"
            name       = "appliance"
            location   = "[resourceGroup().location]"
            properties = {
              ipConfigurations = [{ name = "primary", properties = { subnet = { id = azurerm_subnet.main.id } } }]
            }
          }]
        })
      }
- name: azure-os-disk-blob-outlives-machine
  source: https://github.com/hashicorp/terraform/issues/11878
  provider: azure
  mechanism: disk left behind
  happens: Destroy leaves the machine's OS disk blob, and the next apply fails because that disk exists.
  fix: Set delete_os_disk_on_termination.
  at:
  - azurerm_virtual_machine.build
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      variable "disk_container_url" { default = "https://exampledisks.blob.core.windows.net/vhds" }
      variable "admin_password" { sensitive = true }

      resource "azurerm_network_interface" "build" {
        name                = "build"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.main.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      resource "azurerm_virtual_machine" "build" {
        name                  = "build"
        resource_group_name   = azurerm_resource_group.main.name
        location              = azurerm_resource_group.main.location
        vm_size               = "Standard_B2s"
        network_interface_ids = [azurerm_network_interface.build.id]

        storage_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        storage_os_disk {
          name          = "build-os"
          vhd_uri       = "${var.disk_container_url}/build-os.vhd"
          create_option = "FromImage"
        }

        os_profile {
          computer_name  = "build"
          admin_username = "builder"
          admin_password = var.admin_password
        }

        os_profile_linux_config {
          disable_password_authentication = false
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      variable "disk_container_url" { default = "https://exampledisks.blob.core.windows.net/vhds" }
      variable "admin_password" { sensitive = true }

      resource "azurerm_network_interface" "build" {
        name                = "build"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.main.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      resource "azurerm_virtual_machine" "build" {
        name                  = "build"
        resource_group_name   = azurerm_resource_group.main.name
        location              = azurerm_resource_group.main.location
        vm_size               = "Standard_B2s"
        network_interface_ids = [azurerm_network_interface.build.id]

        delete_os_disk_on_termination = true

        storage_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        storage_os_disk {
          name          = "build-os"
          vhd_uri       = "${var.disk_container_url}/build-os.vhd"
          create_option = "FromImage"
        }

        os_profile {
          computer_name  = "build"
          admin_username = "builder"
          admin_password = var.admin_password
        }

        os_profile_linux_config {
          disable_password_authentication = false
        }
      }
- name: azure-frontend-address-deleted-before-balancer-update
  source: https://github.com/PaloAltoNetworks/terraform-azurerm-swfw-modules/issues/74
  provider: azure
  mechanism: removal before its user is updated
  happens: Renaming a frontend deletes its public address before the load balancer has let go of it, which Azure refuses.
  fix: Have create_before_destroy on the addresses, so that the balancer is updated first.
  at:
  - azurerm_public_ip.frontend
  - azurerm_lb.public
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      variable "frontends" {
        default = {
          shop = { address_name = "public-shop" }
        }
      }

      resource "azurerm_public_ip" "frontend" {
        for_each = var.frontends

        name                = each.value.address_name
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        allocation_method   = "Static"
        sku                 = "Standard"
      }

      resource "azurerm_lb" "public" {
        name                = "public"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        sku                 = "Standard"

        dynamic "frontend_ip_configuration" {
          for_each = var.frontends
          content {
            name                 = frontend_ip_configuration.key
            public_ip_address_id = azurerm_public_ip.frontend[frontend_ip_configuration.key].id
          }
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      variable "frontends" {
        default = {
          shop = { address_name = "public-shop" }
        }
      }

      resource "azurerm_public_ip" "frontend" {
        for_each = var.frontends

        name                = each.value.address_name
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        allocation_method   = "Static"
        sku                 = "Standard"

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "azurerm_lb" "public" {
        name                = "public"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        sku                 = "Standard"

        dynamic "frontend_ip_configuration" {
          for_each = var.frontends
          content {
            name                 = frontend_ip_configuration.key
            public_ip_address_id = azurerm_public_ip.frontend[frontend_ip_configuration.key].id
          }
        }
      }
- name: azure-backend-pool-replaced-under-scale-set
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/25158
  provider: azure
  mechanism: replacement while in use
  happens: Replacing a backend pool deletes it while a scale set is still a member, which is refused.
  fix: Have create_before_destroy on the pool; the rename that replaces it also keeps the names apart.
  at:
  - azurerm_lb_backend_address_pool.web
  - azurerm_linux_virtual_machine_scale_set.web
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      variable "pool_name" { default = "web" }
      variable "ssh_key" { type = string }

      resource "azurerm_lb" "web" {
        name                = "web"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        sku                 = "Standard"

        frontend_ip_configuration {
          name      = "internal"
          subnet_id = azurerm_subnet.main.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "web" {
        name            = var.pool_name
        loadbalancer_id = azurerm_lb.web.id
      }

      resource "azurerm_linux_virtual_machine_scale_set" "web" {
        name                = "web"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        sku                 = "Standard_B2s"
        instances           = 2
        admin_username      = "ops"
        upgrade_mode        = "Automatic"

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        source_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }

        network_interface {
          name    = "primary"
          primary = true

          ip_configuration {
            name                                   = "primary"
            primary                                = true
            subnet_id                              = azurerm_subnet.main.id
            load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.web.id]
          }
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      variable "pool_name" { default = "web" }
      variable "ssh_key" { type = string }

      resource "azurerm_lb" "web" {
        name                = "web"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        sku                 = "Standard"

        frontend_ip_configuration {
          name      = "internal"
          subnet_id = azurerm_subnet.main.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "web" {
        name            = var.pool_name
        loadbalancer_id = azurerm_lb.web.id

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "azurerm_linux_virtual_machine_scale_set" "web" {
        name                = "web"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        sku                 = "Standard_B2s"
        instances           = 2
        admin_username      = "ops"
        upgrade_mode        = "Automatic"

        admin_ssh_key {
          username   = "ops"
          public_key = var.ssh_key
        }

        source_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Standard_LRS"
        }

        network_interface {
          name    = "primary"
          primary = true

          ip_configuration {
            name                                   = "primary"
            primary                                = true
            subnet_id                              = azurerm_subnet.main.id
            load_balancer_backend_address_pool_ids = [azurerm_lb_backend_address_pool.web.id]
          }
        }
      }
- name: azure-pool-association-removed-while-machine-deletes
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/9412
  provider: azure
  mechanism: unordered deletes conflict
  happens: The machine and its interface's pool association are deleted at once, and the interface cannot be updated while the machine is being
    deleted.
  fix: Have the machine depend on the association.
  at:
  - azurerm_virtual_machine.app
  - azurerm_network_interface_backend_address_pool_association.app
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      variable "admin_password" { sensitive = true }

      resource "azurerm_lb" "app" {
        name                = "app"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location

        frontend_ip_configuration {
          name      = "internal"
          subnet_id = azurerm_subnet.main.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "app" {
        name            = "app"
        loadbalancer_id = azurerm_lb.app.id
      }

      resource "azurerm_network_interface" "app" {
        name                = "app"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.main.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      resource "azurerm_network_interface_backend_address_pool_association" "app" {
        network_interface_id    = azurerm_network_interface.app.id
        ip_configuration_name   = "primary"
        backend_address_pool_id = azurerm_lb_backend_address_pool.app.id
      }

      resource "azurerm_virtual_machine" "app" {
        name                  = "app"
        resource_group_name   = azurerm_resource_group.main.name
        location              = azurerm_resource_group.main.location
        vm_size               = "Standard_B2s"
        network_interface_ids = [azurerm_network_interface.app.id]

        delete_os_disk_on_termination = true

        storage_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        storage_os_disk {
          name              = "app-os"
          managed_disk_type = "Standard_LRS"
          create_option     = "FromImage"
        }

        os_profile {
          computer_name  = "app"
          admin_username = "ops"
          admin_password = var.admin_password
        }

        os_profile_linux_config {
          disable_password_authentication = false
        }
      }
  fixed:
    main.tf: |
      provider "azurerm" {
        features {}
      }

      resource "azurerm_resource_group" "main" {
        name     = "workload"
        location = "northeurope"
      }

      resource "azurerm_virtual_network" "main" {
        name                = "workload"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        address_space       = ["10.4.0.0/16"]
      }

      resource "azurerm_subnet" "main" {
        name                 = "machines"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.4.1.0/24"]
      }

      variable "admin_password" { sensitive = true }

      resource "azurerm_lb" "app" {
        name                = "app"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location

        frontend_ip_configuration {
          name      = "internal"
          subnet_id = azurerm_subnet.main.id
        }
      }

      resource "azurerm_lb_backend_address_pool" "app" {
        name            = "app"
        loadbalancer_id = azurerm_lb.app.id
      }

      resource "azurerm_network_interface" "app" {
        name                = "app"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location

        ip_configuration {
          name                          = "primary"
          subnet_id                     = azurerm_subnet.main.id
          private_ip_address_allocation = "Dynamic"
        }
      }

      resource "azurerm_network_interface_backend_address_pool_association" "app" {
        network_interface_id    = azurerm_network_interface.app.id
        ip_configuration_name   = "primary"
        backend_address_pool_id = azurerm_lb_backend_address_pool.app.id
      }

      resource "azurerm_virtual_machine" "app" {
        name                  = "app"
        resource_group_name   = azurerm_resource_group.main.name
        location              = azurerm_resource_group.main.location
        vm_size               = "Standard_B2s"
        network_interface_ids = [azurerm_network_interface.app.id]

        delete_os_disk_on_termination = true

        storage_image_reference {
          publisher = "Debian"
          offer     = "debian-12"
          sku       = "12"
          version   = "latest"
        }

        storage_os_disk {
          name              = "app-os"
          managed_disk_type = "Standard_LRS"
          create_option     = "FromImage"
        }

        os_profile {
          computer_name  = "app"
          admin_username = "ops"
          admin_password = var.admin_password
        }

        os_profile_linux_config {
          disable_password_authentication = false
        }

        depends_on = [azurerm_network_interface_backend_address_pool_association.app]
      }
- name: google-certificate-replaced-under-proxy
  source: https://github.com/hashicorp/terraform/issues/10546
  provider: google
  mechanism: replacement while in use
  happens: New key material replaces the certificate, whose delete is refused while the HTTPS proxy uses it.
  fix: Use name_prefix and create_before_destroy.
  at:
  - google_compute_ssl_certificate.edge
  - google_compute_target_https_proxy.edge
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "stage" { default = "test" }
      variable "certificate_pem" { type = string }
      variable "key_pem" { sensitive = true }
      variable "backend_service" { type = string }

      resource "google_compute_ssl_certificate" "edge" {
        name        = "edge-${var.stage}"
        certificate = var.certificate_pem
        private_key = var.key_pem
      }

      resource "google_compute_url_map" "edge" {
        name            = "edge-${var.stage}"
        default_service = var.backend_service
      }

      resource "google_compute_target_https_proxy" "edge" {
        name             = "edge-${var.stage}"
        url_map          = google_compute_url_map.edge.self_link
        ssl_certificates = [google_compute_ssl_certificate.edge.self_link]
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "stage" { default = "test" }
      variable "certificate_pem" { type = string }
      variable "key_pem" { sensitive = true }
      variable "backend_service" { type = string }

      resource "google_compute_ssl_certificate" "edge" {
        name_prefix = "edge-${var.stage}-"
        certificate = var.certificate_pem
        private_key = var.key_pem

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "google_compute_url_map" "edge" {
        name            = "edge-${var.stage}"
        default_service = var.backend_service
      }

      resource "google_compute_target_https_proxy" "edge" {
        name             = "edge-${var.stage}"
        url_map          = google_compute_url_map.edge.self_link
        ssl_certificates = [google_compute_ssl_certificate.edge.self_link]
      }
- name: google-instance-group-replaced-under-backend
  source: https://github.com/hashicorp/terraform-provider-google/issues/6376
  provider: google
  mechanism: replacement while in use
  happens: An instance group manager cannot be replaced or removed, because its delete comes before the update of the backend service that uses
    it.
  fix: Give the manager a random suffix and create_before_destroy.
  at:
  - google_compute_instance_group_manager.web
  - google_compute_backend_service.web
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "zone" { default = "europe-west1-b" }
      variable "instance_template" { type = string }

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        zone               = var.zone
        base_instance_name = "web"
        target_size        = 2

        version {
          instance_template = var.instance_template
        }
      }

      resource "google_compute_health_check" "web" {
        name = "web"

        http_health_check {
          port = 80
        }
      }

      resource "google_compute_backend_service" "web" {
        name          = "web"
        health_checks = [google_compute_health_check.web.id]

        backend {
          group = google_compute_instance_group_manager.web.instance_group
        }
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "zone" { default = "europe-west1-b" }
      variable "instance_template" { type = string }

      resource "random_id" "group" {
        byte_length = 2
        keepers     = { zone = var.zone }
      }

      resource "google_compute_instance_group_manager" "web" {
        name               = "web-${random_id.group.hex}"
        zone               = var.zone
        base_instance_name = "web"
        target_size        = 2

        version {
          instance_template = var.instance_template
        }

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "google_compute_health_check" "web" {
        name = "web"

        http_health_check {
          port = 80
        }
      }

      resource "google_compute_backend_service" "web" {
        name          = "web"
        health_checks = [google_compute_health_check.web.id]

        backend {
          group = google_compute_instance_group_manager.web.instance_group
        }
      }
- name: google-sql-user-with-grants-cannot-be-dropped
  source: https://github.com/hashicorp/terraform-provider-google/issues/7304
  provider: google
  mechanism: owner of objects cannot be dropped
  happens: Destroy cannot delete a PostgreSQL user that has been given privileges inside the database.
  fix: Abandon the user, which goes with the instance.
  at:
  - google_sql_user.app
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "password" { sensitive = true }

      resource "google_sql_database_instance" "main" {
        database_version    = "POSTGRES_15"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"
        }
      }

      resource "google_sql_database" "app" {
        name     = "ledger"
        instance = google_sql_database_instance.main.name
      }

      resource "google_sql_user" "app" {
        name     = "ledger"
        instance = google_sql_database_instance.main.name
        password = var.password
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "password" { sensitive = true }

      resource "google_sql_database_instance" "main" {
        database_version    = "POSTGRES_15"
        deletion_protection = false

        settings {
          tier = "db-custom-1-3840"
        }
      }

      resource "google_sql_database" "app" {
        name     = "ledger"
        instance = google_sql_database_instance.main.name
      }

      resource "google_sql_user" "app" {
        name     = "ledger"
        instance = google_sql_database_instance.main.name
        password = var.password

        deletion_policy = "ABANDON"
      }
- name: google-identity-pool-id-held-after-destroy
  source: https://github.com/hashicorp/terraform-provider-google/issues/12002
  provider: google
  mechanism: soft delete blocks re-creation
  happens: A destroyed workload identity pool is only soft-deleted, so the next apply finds its ID taken.
  fix: Give the pool ID a random suffix.
  at:
  - google_iam_workload_identity_pool.partner
  - google_iam_workload_identity_pool_provider.partner
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "tenant_id" { type = string }

      resource "google_iam_workload_identity_pool" "partner" {
        workload_identity_pool_id = "partner"
      }

      resource "google_iam_workload_identity_pool_provider" "partner" {
        workload_identity_pool_id          = google_iam_workload_identity_pool.partner.workload_identity_pool_id
        workload_identity_pool_provider_id = "entra"
        attribute_mapping                  = { "google.subject" = "assertion.sub" }

        oidc {
          issuer_uri = "https://sts.windows.net/${var.tenant_id}/"
        }
      }
  fixed:
    main.tf: |
      provider "google" {
        project = "example-project"
        region  = "europe-west1"
      }

      variable "tenant_id" { type = string }

      resource "random_id" "pool" {
        byte_length = 3
      }

      resource "google_iam_workload_identity_pool" "partner" {
        workload_identity_pool_id = "partner-${random_id.pool.hex}"
      }

      resource "google_iam_workload_identity_pool_provider" "partner" {
        workload_identity_pool_id          = google_iam_workload_identity_pool.partner.workload_identity_pool_id
        workload_identity_pool_provider_id = "entra"
        attribute_mapping                  = { "google.subject" = "assertion.sub" }

        oidc {
          issuer_uri = "https://sts.windows.net/${var.tenant_id}/"
        }
      }
- name: google-interdependent-apis-disabled-together
  source: https://github.com/hashicorp/terraform-provider-google/issues/9612
  provider: google
  mechanism: API disabled on destroy
  happens: Destroy disables a list of APIs in no order, fails on those that others depend on, and never reaches the project.
  fix: Leave the APIs enabled at destroy; they go with the project.
  at:
  - google_project_service.enabled
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "~> 3.61" }
        }
      }

      variable "folder_id" { type = string }
      variable "billing_account" { type = string }
      variable "disable_apis_on_destroy" {
        default = true
      }

      resource "random_id" "project" {
        byte_length = 2
      }

      resource "google_project" "tools" {
        name            = "tools"
        project_id      = "example-tools-${random_id.project.hex}"
        folder_id       = var.folder_id
        billing_account = var.billing_account
      }

      resource "google_project_service" "enabled" {
        for_each = toset(["bigquery", "bigquerystorage", "compute", "container", "file", "storage-api"])

        project                    = google_project.tools.project_id
        service                    = "${each.key}.googleapis.com"
        disable_on_destroy         = var.disable_apis_on_destroy
        disable_dependent_services = true
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "~> 3.61" }
        }
      }

      variable "folder_id" { type = string }
      variable "billing_account" { type = string }
      variable "disable_apis_on_destroy" {
        default = false
      }

      resource "random_id" "project" {
        byte_length = 2
      }

      resource "google_project" "tools" {
        name            = "tools"
        project_id      = "example-tools-${random_id.project.hex}"
        folder_id       = var.folder_id
        billing_account = var.billing_account
      }

      resource "google_project_service" "enabled" {
        for_each = toset(["bigquery", "bigquerystorage", "compute", "container", "file", "storage-api"])

        project                    = google_project.tools.project_id
        service                    = "${each.key}.googleapis.com"
        disable_on_destroy         = var.disable_apis_on_destroy
        disable_dependent_services = true
      }
- name: kubernetes-installer-binding-removed-before-release
  source: https://github.com/hashicorp/terraform-provider-helm/issues/116
  provider: kubernetes
  mechanism: access removed before its user
  happens: The role binding of the account that Helm acts as is deleted alongside the release, so the uninstall is forbidden.
  fix: Have the release depend on the binding.
  at:
  - helm_release.wiki
  - kubernetes_cluster_role_binding.installer
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "~> 0.10" }
        }
      }

      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        service_account = "tiller"

        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "kubernetes_service_account" "installer" {
        metadata {
          namespace = "kube-system"
          name      = "tiller"
        }
      }

      resource "kubernetes_cluster_role_binding" "installer" {
        metadata {
          name = "installer-admin"
        }

        subject {
          kind      = "ServiceAccount"
          namespace = "kube-system"
          name      = kubernetes_service_account.installer.metadata[0].name
        }

        role_ref {
          api_group = "rbac.authorization.k8s.io"
          kind      = "ClusterRole"
          name      = "cluster-admin"
        }
      }

      resource "helm_release" "wiki" {
        name      = "wiki"
        chart     = "stable/dokuwiki"
        namespace = "wiki"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "~> 0.10" }
        }
      }

      provider "kubernetes" {
        config_path = "~/.kube/config"
      }

      provider "helm" {
        service_account = "tiller"

        kubernetes {
          config_path = "~/.kube/config"
        }
      }

      resource "kubernetes_service_account" "installer" {
        metadata {
          namespace = "kube-system"
          name      = "tiller"
        }
      }

      resource "kubernetes_cluster_role_binding" "installer" {
        metadata {
          name = "installer-admin"
        }

        subject {
          kind      = "ServiceAccount"
          namespace = "kube-system"
          name      = kubernetes_service_account.installer.metadata[0].name
        }

        role_ref {
          api_group = "rbac.authorization.k8s.io"
          kind      = "ClusterRole"
          name      = "cluster-admin"
        }
      }

      resource "helm_release" "wiki" {
        name      = "wiki"
        chart     = "stable/dokuwiki"
        namespace = "wiki"

        depends_on = [kubernetes_cluster_role_binding.installer]
      }
- name: kubernetes-token-expires-before-auth-map-delete
  source: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/1572
  provider: kubernetes
  mechanism: credentials expire during destroy
  happens: Destroy sometimes fails on the auth config map, which is reached only after the node group, when the token read at the start has expired.
  fix: Have the provider fetch tokens with exec.
  at:
  - kubernetes_config_map.auth
  - data.aws_eks_cluster_auth.main
  - provider.kubernetes
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "cluster_role_arn" { type = string }
      variable "node_role_arn" { type = string }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = var.subnet_ids
        }
      }

      data "aws_eks_cluster_auth" "main" {
        name = aws_eks_cluster.main.name
      }

      provider "kubernetes" {
        host                   = aws_eks_cluster.main.endpoint
        cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)
        token                  = data.aws_eks_cluster_auth.main.token
      }

      resource "kubernetes_config_map" "auth" {
        metadata {
          name      = "aws-auth"
          namespace = "kube-system"
        }

        data = {
          mapRoles = yamlencode([{
            rolearn  = var.node_role_arn
            username = "system:node:{{EC2PrivateDNSName}}"
            groups   = ["system:bootstrappers", "system:nodes"]
          }])
        }
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = aws_eks_cluster.main.name
        node_role_arn = var.node_role_arn
        subnet_ids    = var.subnet_ids

        scaling_config {
          min_size     = 1
          desired_size = 2
          max_size     = 3
        }

        depends_on = [kubernetes_config_map.auth]
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "cluster_role_arn" { type = string }
      variable "node_role_arn" { type = string }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = var.subnet_ids
        }
      }

      provider "kubernetes" {
        host                   = aws_eks_cluster.main.endpoint
        cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)

        exec {
          api_version = "client.authentication.k8s.io/v1beta1"
          command     = "aws"
          args        = ["eks", "get-token", "--cluster-name", aws_eks_cluster.main.name]
        }
      }

      resource "kubernetes_config_map" "auth" {
        metadata {
          name      = "aws-auth"
          namespace = "kube-system"
        }

        data = {
          mapRoles = yamlencode([{
            rolearn  = var.node_role_arn
            username = "system:node:{{EC2PrivateDNSName}}"
            groups   = ["system:bootstrappers", "system:nodes"]
          }])
        }
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = aws_eks_cluster.main.name
        node_role_arn = var.node_role_arn
        subnet_ids    = var.subnet_ids

        scaling_config {
          min_size     = 1
          desired_size = 2
          max_size     = 3
        }

        depends_on = [kubernetes_config_map.auth]
      }
- name: kubernetes-manifest-keyed-by-its-own-text
  source: https://github.com/aws-ia/terraform-aws-eks-blueprints/issues/1192
  provider: kubernetes
  mechanism: unstable key turns an edit into a delete
  happens: The provisioner's instance key is its whole YAML text, so any edit deletes and re-creates it and all its nodes are lost at once.
  fix: Iterate over manifests, which are keyed by object identity, instead of documents.
  at:
  - kubectl_manifest.provisioner
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      terraform {
        required_providers {
          kubectl = { source = "gavinbunney/kubectl" }
        }
      }

      provider "kubectl" {
        config_path = "~/.kube/config"
      }

      data "kubectl_path_documents" "provisioners" {
        pattern = "${path.module}/provisioners/*.yaml"
        vars    = { cluster = "platform" }
      }

      resource "kubectl_manifest" "provisioner" {
        for_each  = toset(data.kubectl_path_documents.provisioners.documents)
        yaml_body = each.value
      }
    provisioners/general.yaml: |
      apiVersion: karpenter.sh/v1alpha5
      kind: Provisioner
      metadata:
        name: general
      spec:
        ttlSecondsAfterEmpty: 60
        provider:
          subnetSelector:
            karpenter.sh/discovery: ${cluster}
          securityGroupSelector:
            karpenter.sh/discovery: ${cluster}
  fixed:
    main.tf: |
      terraform {
        required_providers {
          kubectl = { source = "gavinbunney/kubectl" }
        }
      }

      provider "kubectl" {
        config_path = "~/.kube/config"
      }

      data "kubectl_path_documents" "provisioners" {
        pattern = "${path.module}/provisioners/*.yaml"
        vars    = { cluster = "platform" }
      }

      resource "kubectl_manifest" "provisioner" {
        for_each  = data.kubectl_path_documents.provisioners.manifests
        yaml_body = each.value
      }
- name: kubernetes-orphaned-balancer-holds-gateway
  source: https://github.com/hashicorp/terraform/issues/21850
  provider: kubernetes
  mechanism: controller removed before its dependents
  happens: The load balancer that the ingress controller made for a release is not cleaned up, and the internet gateway then cannot be detached.
  fix: Have the release depend on the controller, with a pause between them at destroy.
  at:
  - helm_release.shop
  - helm_release.balancer_controller
  - aws_internet_gateway.main
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "cluster_role_arn" { type = string }
      variable "node_role_arn" { type = string }

      resource "aws_vpc" "main" {
        cidr_block = "10.8.0.0/16"
      }

      resource "aws_internet_gateway" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route" "internet" {
        route_table_id         = aws_vpc.main.main_route_table_id
        destination_cidr_block = "0.0.0.0/0"
        gateway_id             = aws_internet_gateway.main.id
      }

      resource "aws_subnet" "public" {
        count                   = 2
        vpc_id                  = aws_vpc.main.id
        cidr_block              = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
        availability_zone       = ["eu-west-1a", "eu-west-1b"][count.index]
        map_public_ip_on_launch = true
        tags                    = { "kubernetes.io/role/elb" = "1" }
      }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = aws_subnet.public[*].id
        }
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = aws_eks_cluster.main.name
        node_role_arn = var.node_role_arn
        subnet_ids    = aws_subnet.public[*].id

        scaling_config {
          min_size     = 1
          desired_size = 2
          max_size     = 3
        }

        depends_on = [aws_route.internet]
      }

      provider "helm" {
        kubernetes {
          host                   = aws_eks_cluster.main.endpoint
          cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)

          exec {
            api_version = "client.authentication.k8s.io/v1beta1"
            command     = "aws"
            args        = ["eks", "get-token", "--cluster-name", aws_eks_cluster.main.name]
          }
        }
      }

      resource "helm_release" "balancer_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        namespace  = "kube-system"
        values     = [yamlencode({ clusterName = aws_eks_cluster.main.name })]

        depends_on = [aws_eks_node_group.main]
      }

      resource "helm_release" "shop" {
        name       = "shop"
        repository = "https://charts.example.com"
        chart      = "shop"
        values = [yamlencode({
          ingress = {
            enabled = true
            annotations = {
              "kubernetes.io/ingress.class"      = "alb"
              "alb.ingress.kubernetes.io/scheme" = "internet-facing"
            }
          }
        })]

        depends_on = [aws_eks_node_group.main]
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "cluster_role_arn" { type = string }
      variable "node_role_arn" { type = string }

      resource "aws_vpc" "main" {
        cidr_block = "10.8.0.0/16"
      }

      resource "aws_internet_gateway" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route" "internet" {
        route_table_id         = aws_vpc.main.main_route_table_id
        destination_cidr_block = "0.0.0.0/0"
        gateway_id             = aws_internet_gateway.main.id
      }

      resource "aws_subnet" "public" {
        count                   = 2
        vpc_id                  = aws_vpc.main.id
        cidr_block              = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
        availability_zone       = ["eu-west-1a", "eu-west-1b"][count.index]
        map_public_ip_on_launch = true
        tags                    = { "kubernetes.io/role/elb" = "1" }
      }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = aws_subnet.public[*].id
        }
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = aws_eks_cluster.main.name
        node_role_arn = var.node_role_arn
        subnet_ids    = aws_subnet.public[*].id

        scaling_config {
          min_size     = 1
          desired_size = 2
          max_size     = 3
        }

        depends_on = [aws_route.internet]
      }

      provider "helm" {
        kubernetes {
          host                   = aws_eks_cluster.main.endpoint
          cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)

          exec {
            api_version = "client.authentication.k8s.io/v1beta1"
            command     = "aws"
            args        = ["eks", "get-token", "--cluster-name", aws_eks_cluster.main.name]
          }
        }
      }

      resource "helm_release" "balancer_controller" {
        name       = "aws-load-balancer-controller"
        repository = "https://aws.github.io/eks-charts"
        chart      = "aws-load-balancer-controller"
        namespace  = "kube-system"
        values     = [yamlencode({ clusterName = aws_eks_cluster.main.name })]

        depends_on = [aws_eks_node_group.main]
      }

      resource "time_sleep" "balancer_cleanup" {
        destroy_duration = "120s"
        depends_on       = [helm_release.balancer_controller]
      }

      resource "helm_release" "shop" {
        name       = "shop"
        repository = "https://charts.example.com"
        chart      = "shop"
        values = [yamlencode({
          ingress = {
            enabled = true
            annotations = {
              "kubernetes.io/ingress.class"      = "alb"
              "alb.ingress.kubernetes.io/scheme" = "internet-facing"
            }
          }
        })]

        depends_on = [time_sleep.balancer_cleanup]
      }
- name: kubernetes-autoscaler-nodes-outlive-cluster
  source: https://github.com/aws/karpenter-provider-aws/issues/1382
  provider: kubernetes
  mechanism: runtime-created leftovers
  happens: Destroy removes Karpenter and the cluster, and the instances that Karpenter launched keep running.
  fix: Add a destroy-time hook that deletes Karpenter's nodes while the controller still runs.
  at:
  - helm_release.karpenter
  - aws_eks_cluster.main
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "cluster_role_arn" { type = string }
      variable "node_role_arn" { type = string }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = var.subnet_ids
        }
      }

      variable "controller_role_arn" { type = string }

      resource "aws_eks_node_group" "system" {
        cluster_name  = aws_eks_cluster.main.name
        node_role_arn = var.node_role_arn
        subnet_ids    = var.subnet_ids

        scaling_config {
          min_size     = 1
          desired_size = 2
          max_size     = 3
        }
      }

      provider "helm" {
        kubernetes {
          host                   = aws_eks_cluster.main.endpoint
          cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)

          exec {
            api_version = "client.authentication.k8s.io/v1beta1"
            command     = "aws"
            args        = ["eks", "get-token", "--cluster-name", aws_eks_cluster.main.name]
          }
        }
      }

      resource "helm_release" "karpenter" {
        name             = "karpenter"
        repository       = "https://charts.karpenter.sh"
        chart            = "karpenter"
        namespace        = "karpenter"
        create_namespace = true
        values = [yamlencode({
          clusterName     = aws_eks_cluster.main.name
          clusterEndpoint = aws_eks_cluster.main.endpoint
          serviceAccount  = { annotations = { "eks.amazonaws.com/role-arn" = var.controller_role_arn } }
        })]

        depends_on = [aws_eks_node_group.system]
      }
  fixed:
    main.tf: |
      provider "aws" {
        region = "eu-west-1"
      }

      variable "subnet_ids" { type = list(string) }
      variable "cluster_role_arn" { type = string }
      variable "node_role_arn" { type = string }

      resource "aws_eks_cluster" "main" {
        name     = "platform"
        role_arn = var.cluster_role_arn

        vpc_config {
          subnet_ids = var.subnet_ids
        }
      }

      variable "controller_role_arn" { type = string }

      resource "aws_eks_node_group" "system" {
        cluster_name  = aws_eks_cluster.main.name
        node_role_arn = var.node_role_arn
        subnet_ids    = var.subnet_ids

        scaling_config {
          min_size     = 1
          desired_size = 2
          max_size     = 3
        }
      }

      provider "helm" {
        kubernetes {
          host                   = aws_eks_cluster.main.endpoint
          cluster_ca_certificate = base64decode(aws_eks_cluster.main.certificate_authority[0].data)

          exec {
            api_version = "client.authentication.k8s.io/v1beta1"
            command     = "aws"
            args        = ["eks", "get-token", "--cluster-name", aws_eks_cluster.main.name]
          }
        }
      }

      resource "helm_release" "karpenter" {
        name             = "karpenter"
        repository       = "https://charts.karpenter.sh"
        chart            = "karpenter"
        namespace        = "karpenter"
        create_namespace = true
        values = [yamlencode({
          clusterName     = aws_eks_cluster.main.name
          clusterEndpoint = aws_eks_cluster.main.endpoint
          serviceAccount  = { annotations = { "eks.amazonaws.com/role-arn" = var.controller_role_arn } }
        })]

        depends_on = [aws_eks_node_group.system]
      }

      resource "null_resource" "drain" {
        triggers = { context = aws_eks_cluster.main.arn }

        provisioner "local-exec" {
          when    = destroy
          command = "kubectl --context ${self.triggers.context} delete provisioners --all && kubectl --context ${self.triggers.context} delete nodes -l karpenter.sh/provisioner-name"
        }

        depends_on = [helm_release.karpenter]
      }
- name: vault-connection-removed-before-leases-are-revoked
  source: https://github.com/hashicorp/terraform-provider-vault/issues/622
  provider: vault
  mechanism: access removed before its user
  happens: The database connection is deleted before the mount, which then cannot revoke its leases and cannot be unmounted.
  fix: Declare the connection inside vault_database_secrets_mount, so that it lasts until the unmount.
  at:
  - vault_mount.database
  - vault_database_secret_backend_connection.orders
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      variable "connection_url" { sensitive = true }

      resource "vault_mount" "database" {
        path = "orders/database"
        type = "database"
      }

      resource "vault_database_secret_backend_connection" "orders" {
        backend       = vault_mount.database.path
        name          = "orders"
        allowed_roles = ["reader"]

        postgresql {
          connection_url = var.connection_url
        }
      }

      resource "vault_database_secret_backend_role" "reader" {
        name                = "reader"
        backend             = vault_mount.database.path
        db_name             = vault_database_secret_backend_connection.orders.name
        creation_statements = ["CREATE USER \"{{name}}\" PASSWORD '{{password}}' IN ROLE readers;"]
      }
  fixed:
    main.tf: |
      variable "connection_url" { sensitive = true }

      resource "vault_database_secrets_mount" "database" {
        path = "orders/database"

        postgresql {
          name           = "orders"
          allowed_roles  = ["reader"]
          connection_url = var.connection_url
        }
      }

      resource "vault_database_secret_backend_role" "reader" {
        name                = "reader"
        backend             = vault_database_secrets_mount.database.path
        db_name             = vault_database_secrets_mount.database.postgresql[0].name
        creation_statements = ["CREATE USER \"{{name}}\" PASSWORD '{{password}}' IN ROLE readers;"]
      }
- name: snowflake-network-rule-dropped-while-in-policy
  source: https://github.com/snowflakedb/terraform-provider-snowflake/issues/2858
  provider: snowflake
  mechanism: removal before its user is updated
  happens: Removing a network rule tries to drop it while the policy still lists it; Snowflake refuses and the rule stays.
  fix: Have create_before_destroy on the rules, so that the policy is updated first.
  at:
  - snowflake_network_rule.site
  - snowflake_network_policy.known
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          snowflake = { source = "snowflakedb/snowflake" }
        }
      }

      variable "sites" {
        default = {
          OFFICE = ["192.0.2.0/24"]
          VPN    = ["198.51.100.0/24"]
        }
      }

      resource "snowflake_network_rule" "site" {
        for_each = var.sites

        database   = "SECURITY"
        schema     = "NETWORK"
        name       = each.key
        type       = "IPV4"
        mode       = "INGRESS"
        value_list = each.value
      }

      resource "snowflake_network_policy" "known" {
        name                      = "KNOWN_SITES"
        allowed_network_rule_list = [for rule in snowflake_network_rule.site : rule.fully_qualified_name]
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          snowflake = { source = "snowflakedb/snowflake" }
        }
      }

      variable "sites" {
        default = {
          OFFICE = ["192.0.2.0/24"]
          VPN    = ["198.51.100.0/24"]
        }
      }

      resource "snowflake_network_rule" "site" {
        for_each = var.sites

        database   = "SECURITY"
        schema     = "NETWORK"
        name       = each.key
        type       = "IPV4"
        mode       = "INGRESS"
        value_list = each.value

        lifecycle {
          create_before_destroy = true
        }
      }

      resource "snowflake_network_policy" "known" {
        name                      = "KNOWN_SITES"
        allowed_network_rule_list = [for rule in snowflake_network_rule.site : rule.fully_qualified_name]
      }
- name: datadog-monitor-replaced-under-composite
  source: https://github.com/DataDog/terraform-provider-datadog/issues/1452
  provider: datadog
  mechanism: replacement while in use
  happens: Changing a monitor's type replaces it, and the delete is refused because a composite monitor refers to it.
  fix: Set force_delete on the monitors that the composite uses.
  at:
  - datadog_monitor.restarts
  - datadog_monitor.deploys
  - datadog_monitor.unexplained
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          datadog = { source = "DataDog/datadog" }
        }
      }

      resource "datadog_monitor" "restarts" {
        name    = "Pods restart"
        type    = "query alert"
        query   = "sum(last_10m):sum:kubernetes.containers.restarts{env:prod} > 5"
        message = "Pods are restarting."
      }

      resource "datadog_monitor" "deploys" {
        name    = "Deploy running"
        type    = "event-v2 alert"
        query   = "events(\"source:deploy\").rollup(\"count\").last(\"10m\") > 0"
        message = "A deploy is running."
      }

      resource "datadog_monitor" "unexplained" {
        name    = "Restarts outside a deploy"
        type    = "composite"
        query   = "${datadog_monitor.restarts.id} && !${datadog_monitor.deploys.id}"
        message = "Restarts with no deploy. @oncall"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          datadog = { source = "DataDog/datadog" }
        }
      }

      resource "datadog_monitor" "restarts" {
        name         = "Pods restart"
        type         = "query alert"
        query        = "sum(last_10m):sum:kubernetes.containers.restarts{env:prod} > 5"
        message      = "Pods are restarting."
        force_delete = true
      }

      resource "datadog_monitor" "deploys" {
        name         = "Deploy running"
        type         = "event-v2 alert"
        query        = "events(\"source:deploy\").rollup(\"count\").last(\"10m\") > 0"
        message      = "A deploy is running."
        force_delete = true
      }

      resource "datadog_monitor" "unexplained" {
        name    = "Restarts outside a deploy"
        type    = "composite"
        query   = "${datadog_monitor.restarts.id} && !${datadog_monitor.deploys.id}"
        message = "Restarts with no deploy. @oncall"
      }
- name: oci-instance-configuration-replaced-under-pool
  source: https://github.com/oracle/terraform-provider-oci/issues/1574
  provider: oci
  mechanism: replacement while in use
  happens: A new image or user data replaces the instance configuration, whose delete is refused while a pool uses it.
  fix: Have create_before_destroy on the configuration.
  at:
  - oci_core_instance_configuration.worker
  - oci_core_instance_pool.workers
  evidence: stated
  fix_from: thread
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

      resource "oci_core_instance_configuration" "worker" {
        compartment_id = var.compartment_id
        display_name   = "worker"

        instance_details {
          instance_type = "compute"

          launch_details {
            compartment_id = var.compartment_id
            shape          = "VM.Standard2.1"
            metadata       = { user_data = base64encode("#!/bin/sh\nsystemctl start worker\n") }

            source_details {
              source_type = "image"
              image_id    = var.image_id
            }
          }
        }
      }

      resource "oci_core_instance_pool" "workers" {
        compartment_id            = var.compartment_id
        instance_configuration_id = oci_core_instance_configuration.worker.id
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

      resource "oci_core_instance_configuration" "worker" {
        compartment_id = var.compartment_id
        display_name   = "worker"

        instance_details {
          instance_type = "compute"

          launch_details {
            compartment_id = var.compartment_id
            shape          = "VM.Standard2.1"
            metadata       = { user_data = base64encode("#!/bin/sh\nsystemctl start worker\n") }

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

      resource "oci_core_instance_pool" "workers" {
        compartment_id            = var.compartment_id
        instance_configuration_id = oci_core_instance_configuration.worker.id
        size                      = 2

        placement_configurations {
          availability_domain = var.availability_domain
          primary_subnet_id   = var.subnet_id
        }
      }
- name: databricks-external-location-replaced-under-catalog
  source: https://github.com/databricks/terraform-provider-databricks/issues/3344
  provider: databricks
  mechanism: replacement while in use
  happens: An external location cannot be replaced while a catalog is stored under it, and creating the new one first fails on the overlapping
    URL.
  fix: Set force_destroy on the location.
  at:
  - databricks_external_location.lake
  - databricks_catalog.sales
  evidence: stated
  fix_from: thread
  files:
    main.tf: |
      terraform {
        required_providers {
          databricks = { source = "databricks/databricks" }
        }
      }

      variable "role_arn" { type = string }
      variable "location_name" { default = "lake" }

      resource "databricks_storage_credential" "lake" {
        name = "lake"

        aws_iam_role {
          role_arn = var.role_arn
        }
      }

      resource "databricks_external_location" "lake" {
        name            = var.location_name
        url             = "s3://example-lake/managed"
        credential_name = databricks_storage_credential.lake.name
      }

      resource "databricks_catalog" "sales" {
        name         = "sales"
        storage_root = "${databricks_external_location.lake.url}/sales"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          databricks = { source = "databricks/databricks" }
        }
      }

      variable "role_arn" { type = string }
      variable "location_name" { default = "lake" }

      resource "databricks_storage_credential" "lake" {
        name = "lake"

        aws_iam_role {
          role_arn = var.role_arn
        }
      }

      resource "databricks_external_location" "lake" {
        name            = var.location_name
        url             = "s3://example-lake/managed"
        credential_name = databricks_storage_credential.lake.name
        force_destroy   = true
      }

      resource "databricks_catalog" "sales" {
        name         = "sales"
        storage_root = "${databricks_external_location.lake.url}/sales"
      }
- name: digitalocean-first-vpc-becomes-undeletable-default
  source: https://github.com/digitalocean/terraform-provider-digitalocean/issues/472
  provider: digitalocean
  mechanism: resource cannot be deleted
  happens: The first VPC made in a region becomes its default, which cannot be deleted, so destroy retries and fails.
  fix: Keep the region's default VPC outside this configuration, and require that it exists before making another.
  at:
  - digitalocean_vpc.project
  evidence: inferred
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          digitalocean = { source = "digitalocean/digitalocean" }
        }
      }

      variable "region" { default = "sfo3" }

      resource "digitalocean_vpc" "project" {
        name     = "project"
        region   = var.region
        ip_range = "10.40.0.0/24"
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          digitalocean = { source = "digitalocean/digitalocean" }
        }
      }

      variable "region" { default = "sfo3" }

      data "digitalocean_vpc" "default" {
        region = var.region
      }

      resource "digitalocean_vpc" "project" {
        name     = "project"
        region   = data.digitalocean_vpc.default.region
        ip_range = "10.40.0.0/24"
      }
- name: hetzner-subnet-replaced-under-servers
  source: https://github.com/hetznercloud/terraform-provider-hcloud/issues/506
  provider: hetzner
  mechanism: replacement while in use
  happens: A new range replaces the subnet while servers are attached; the delete hangs, and the old subnet is left outside the state.
  fix: Attach the servers with hcloud_server_network by subnet ID, so that they are detached first.
  at:
  - hcloud_network_subnet.nodes
  - hcloud_server.node
  evidence: stated
  fix_from: ours
  files:
    main.tf: |
      terraform {
        required_providers {
          hcloud = { source = "hetznercloud/hcloud" }
        }
      }

      variable "node_range" { default = "10.20.1.0/24" }

      resource "hcloud_network" "main" {
        name     = "main"
        ip_range = "10.20.0.0/16"
      }

      resource "hcloud_network_subnet" "nodes" {
        network_id   = hcloud_network.main.id
        type         = "cloud"
        network_zone = "eu-central"
        ip_range     = var.node_range
      }

      resource "hcloud_server" "node" {
        count       = 2
        name        = "node-${count.index}"
        server_type = "cx22"
        image       = "debian-12"
        location    = "fsn1"

        network {
          network_id = hcloud_network.main.id
          ip         = cidrhost(hcloud_network_subnet.nodes.ip_range, 10 + count.index)
        }
      }
  fixed:
    main.tf: |
      terraform {
        required_providers {
          hcloud = { source = "hetznercloud/hcloud" }
        }
      }

      variable "node_range" { default = "10.20.1.0/24" }

      resource "hcloud_network" "main" {
        name     = "main"
        ip_range = "10.20.0.0/16"
      }

      resource "hcloud_network_subnet" "nodes" {
        network_id   = hcloud_network.main.id
        type         = "cloud"
        network_zone = "eu-central"
        ip_range     = var.node_range
      }

      resource "hcloud_server" "node" {
        count       = 2
        name        = "node-${count.index}"
        server_type = "cx22"
        image       = "debian-12"
        location    = "fsn1"
      }

      resource "hcloud_server_network" "node" {
        count     = 2
        server_id = hcloud_server.node[count.index].id
        subnet_id = hcloud_network_subnet.nodes.id
        ip        = cidrhost(hcloud_network_subnet.nodes.ip_range, 10 + count.index)
      }
