variable "worker_groups" { default = [{ name = "default" }] }
variable "worker_groups_launch_template" { default = [{ name = "default" }] }

resource "aws_autoscaling_group" "workers" { count = var.worker_group_count }
resource "aws_launch_configuration" "workers" { count = var.worker_group_count }
resource "aws_autoscaling_group" "workers_launch_template" { count = var.worker_group_launch_template_count }
resource "aws_launch_template" "workers_launch_template" { count = var.worker_group_launch_template_count }
resource "aws_cloudwatch_log_group" "this" { count = 0 }
