# There is no `asg_force_delete` before 2.2.0.
resource "aws_autoscaling_group" "workers" { force_delete = null }
resource "aws_autoscaling_group" "workers_launch_template" { force_delete = null }
