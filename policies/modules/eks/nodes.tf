# Compute and add-ons from 18.0.0. The submodules are called at their oldest release so that they
# add no provider bound beyond this module's own.

variable "eks_managed_node_group_defaults" { default = {} }
variable "self_managed_node_group_defaults" { default = {} }
variable "fargate_profile_defaults" { default = {} }
variable "create_node_security_group" { default = true }
variable "node_security_group_id" { default = "" }
variable "node_security_group_additional_rules" { default = {} }

variable "eks_managed_node_groups" {
  default  = {}
  nullable = false
}

variable "self_managed_node_groups" {
  default  = {}
  nullable = false
}

variable "fargate_profiles" {
  default  = {}
  nullable = false
}

locals {
  node_security_group_id = var.create_node_security_group ? aws_security_group.node[0].id : var.node_security_group_id
}

resource "aws_security_group" "node" {
  count = var.create && var.create_node_security_group ? 1 : 0

  vpc_id = var.vpc_id
  tags   = var.tags

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_security_group_rule" "node" {
  count = var.create && var.create_node_security_group ? 1 : 0

  security_group_id        = aws_security_group.node[0].id
  source_security_group_id = local.cluster_security_group_id
  depends_on               = [var.node_security_group_additional_rules]
}

module "eks_managed_node_group" {
  source   = "terraform-aws-modules/eks/aws//modules/eks-managed-node-group"
  version  = "18.0.0"
  for_each = { for key, group in var.eks_managed_node_groups : key => group if var.create }

  create                     = try(each.value.create, true)
  cluster_name               = aws_eks_cluster.this[0].name
  subnet_ids                 = try(each.value.subnet_ids, var.eks_managed_node_group_defaults.subnet_ids, var.subnet_ids)
  create_iam_role            = try(each.value.create_iam_role, var.eks_managed_node_group_defaults.create_iam_role, true)
  iam_role_arn               = try(each.value.iam_role_arn, var.eks_managed_node_group_defaults.iam_role_arn, null)
  use_custom_launch_template = try(each.value.use_custom_launch_template, var.eks_managed_node_group_defaults.use_custom_launch_template, true)
  create_launch_template     = try(each.value.create_launch_template, var.eks_managed_node_group_defaults.create_launch_template, true)
  block_device_mappings      = try(each.value.block_device_mappings, var.eks_managed_node_group_defaults.block_device_mappings, null)
  network_interfaces         = try(each.value.network_interfaces, var.eks_managed_node_group_defaults.network_interfaces, null)
  vpc_security_group_ids     = [local.node_security_group_id]
  tags                       = var.tags
}

module "self_managed_node_group" {
  source   = "terraform-aws-modules/eks/aws//modules/self-managed-node-group"
  version  = "18.0.0"
  for_each = { for key, group in var.self_managed_node_groups : key => group if var.create }

  create                   = try(each.value.create, true)
  create_autoscaling_group = try(each.value.create_autoscaling_group, var.self_managed_node_group_defaults.create_autoscaling_group, true)
  cluster_name             = aws_eks_cluster.this[0].name
  subnet_ids               = try(each.value.subnet_ids, var.self_managed_node_group_defaults.subnet_ids, var.subnet_ids)
  max_size                 = try(each.value.max_size, var.self_managed_node_group_defaults.max_size, 3)
  protect_from_scale_in    = try(each.value.protect_from_scale_in, var.self_managed_node_group_defaults.protect_from_scale_in, false)
  force_delete             = try(each.value.force_delete, var.self_managed_node_group_defaults.force_delete, null)
  suspended_processes      = try(each.value.suspended_processes, var.self_managed_node_group_defaults.suspended_processes, [])
  initial_lifecycle_hooks  = try(each.value.initial_lifecycle_hooks, var.self_managed_node_group_defaults.initial_lifecycle_hooks, [])
  delete_timeout           = try(each.value.timeouts.delete, each.value.delete_timeout, var.self_managed_node_group_defaults.delete_timeout, null)
  create_launch_template   = try(each.value.create_launch_template, var.self_managed_node_group_defaults.create_launch_template, true)
  block_device_mappings    = try(each.value.block_device_mappings, var.self_managed_node_group_defaults.block_device_mappings, null)
  network_interfaces       = try(each.value.network_interfaces, var.self_managed_node_group_defaults.network_interfaces, null)
  vpc_security_group_ids   = [local.node_security_group_id]
  tags                     = var.tags
}

module "fargate_profile" {
  source   = "terraform-aws-modules/eks/aws//modules/fargate-profile"
  version  = "18.0.0"
  for_each = { for key, profile in var.fargate_profiles : key => profile if var.create }

  create          = try(each.value.create, true)
  cluster_name    = aws_eks_cluster.this[0].name
  subnet_ids      = try(each.value.subnet_ids, var.fargate_profile_defaults.subnet_ids, var.subnet_ids)
  create_iam_role = try(each.value.create_iam_role, var.fargate_profile_defaults.create_iam_role, true)
  iam_role_arn    = try(each.value.iam_role_arn, var.fargate_profile_defaults.iam_role_arn, null)
  tags            = var.tags
}

resource "aws_eks_addon" "this" {
  for_each = { for key, addon in local.addons : key => addon if var.create && !try(addon.before_compute, false) }

  cluster_name             = aws_eks_cluster.this[0].name
  addon_name               = try(each.value.name, each.key)
  preserve                 = try(each.value.preserve, true)
  service_account_role_arn = try(each.value.service_account_role_arn, null)
  depends_on               = [module.eks_managed_node_group, module.self_managed_node_group, module.fargate_profile]
}

# Only a delay puts these first on create: the nodes have no edge to them.
resource "aws_eks_addon" "before_compute" {
  for_each = { for key, addon in local.addons : key => addon if var.create && try(addon.before_compute, false) }

  cluster_name             = aws_eks_cluster.this[0].name
  addon_name               = try(each.value.name, each.key)
  preserve                 = try(each.value.preserve, true)
  service_account_role_arn = try(each.value.service_account_role_arn, null)
}
