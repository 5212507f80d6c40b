# Self-managed workers up to 17.x.

variable "worker_groups" { default = [] }
variable "worker_groups_launch_template" { default = [] }
variable "workers_group_defaults" { default = {} }
variable "worker_create_security_group" { default = true }
variable "worker_security_group_id" { default = "" }
variable "worker_additional_security_group_ids" { default = [] }
variable "manage_worker_iam_resources" { default = true }
variable "workers_additional_policies" { default = [] }

locals {
  create_worker_role        = var.create_eks && var.manage_worker_iam_resources
  worker_security_group_id  = var.worker_create_security_group ? aws_security_group.workers[0].id : var.worker_security_group_id
  worker_security_group_ids = concat([local.worker_security_group_id], var.worker_additional_security_group_ids)
}

resource "aws_autoscaling_group" "workers" {
  count = var.create_eks ? length(var.worker_groups) : 0

  name_prefix           = aws_eks_cluster.this[0].name
  vpc_zone_identifier   = try(var.worker_groups[count.index].subnets, var.workers_group_defaults.subnets, var.subnets)
  max_size              = try(var.worker_groups[count.index].asg_max_size, var.workers_group_defaults.asg_max_size, 3)
  protect_from_scale_in = try(var.worker_groups[count.index].protect_from_scale_in, var.workers_group_defaults.protect_from_scale_in, false)
  force_delete          = try(var.worker_groups[count.index].asg_force_delete, var.workers_group_defaults.asg_force_delete, false)
  suspended_processes   = try(var.worker_groups[count.index].suspended_processes, var.workers_group_defaults.suspended_processes, [])
  launch_configuration  = aws_launch_configuration.workers[count.index].id
}

resource "aws_autoscaling_group" "workers_launch_template" {
  count = var.create_eks ? length(var.worker_groups_launch_template) : 0

  name_prefix           = aws_eks_cluster.this[0].name
  vpc_zone_identifier   = try(var.worker_groups_launch_template[count.index].subnets, var.workers_group_defaults.subnets, var.subnets)
  max_size              = try(var.worker_groups_launch_template[count.index].asg_max_size, var.workers_group_defaults.asg_max_size, 3)
  protect_from_scale_in = try(var.worker_groups_launch_template[count.index].protect_from_scale_in, var.workers_group_defaults.protect_from_scale_in, false)
  force_delete          = try(var.worker_groups_launch_template[count.index].asg_force_delete, var.workers_group_defaults.asg_force_delete, false)
  suspended_processes   = try(var.worker_groups_launch_template[count.index].suspended_processes, var.workers_group_defaults.suspended_processes, [])

  launch_template {
    id = aws_launch_template.workers_launch_template[count.index].id
  }
}

resource "aws_launch_configuration" "workers" {
  count = var.create_eks ? length(var.worker_groups) : 0

  security_groups = local.worker_security_group_ids
  depends_on      = [aws_iam_role.workers, var.workers_group_defaults]

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_launch_template" "workers_launch_template" {
  count = var.create_eks ? length(var.worker_groups_launch_template) : 0

  vpc_security_group_ids = local.worker_security_group_ids
  depends_on             = [aws_iam_role.workers, var.workers_group_defaults]
}

resource "aws_security_group" "workers" {
  count = var.create_eks && var.worker_create_security_group ? 1 : 0

  vpc_id = var.vpc_id
}

resource "aws_iam_role" "workers" {
  count = local.create_worker_role ? 1 : 0

  name_prefix = aws_eks_cluster.this[0].name
}

resource "aws_iam_role_policy_attachment" "workers_AmazonEKSWorkerNodePolicy" {
  count = local.create_worker_role ? 1 : 0

  role       = aws_iam_role.workers[0].name
  policy_arn = "arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy"
}

resource "aws_iam_role_policy_attachment" "workers_AmazonEKS_CNI_Policy" {
  count = local.create_worker_role ? 1 : 0

  role       = aws_iam_role.workers[0].name
  policy_arn = "arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"
}

resource "aws_iam_role_policy_attachment" "workers_additional_policies" {
  count = local.create_worker_role ? length(var.workers_additional_policies) : 0

  role       = aws_iam_role.workers[0].name
  policy_arn = var.workers_additional_policies[count.index]
}

output "workers_asg_names" { value = concat(aws_autoscaling_group.workers[*].id, aws_autoscaling_group.workers_launch_template[*].id) }
output "workers_asg_arns" { value = concat(aws_autoscaling_group.workers[*].arn, aws_autoscaling_group.workers_launch_template[*].arn) }
output "worker_security_group_id" { value = local.worker_security_group_id }
output "worker_iam_role_name" { value = aws_iam_role.workers[0].name }
output "worker_iam_role_arn" { value = aws_iam_role.workers[0].arn }
